#include "format/html/bulletin.h"

#include "catalog/rules_text.h"
#include "format/html/walk.h"
#include "format/svg/markup.h"
#include "notation/cells.h"
#include "notation/remark.h"

/* It sets the rows apart, where numbers and moves are all digits. */
#define EN_SPACE "\u2002"

static const char *const side_tags[] = {[BOTTOM] = "bottom", [TOP] = "top"};

/* PGN fills an unknown tag with question marks, as in ????.??.?? */
static bool is_known(const char *value) {
    return value && value[strspn(value, "?. ")] != '\0';
}

static const char *player(const Record *record, Side side) {
    const char *name = record_tag(record, side_tags[side]);
    return is_known(name) ? name : side_name(side);
}

void bulletin_title(Buffer *out, const Record *record) {
    const char *event = record_tag(record, "event");
    if (is_known(event)) {
        markup_text(out, event);
        buffer_text(out, ": ");
    }
    markup_text(out, player(record, BOTTOM));
    buffer_text(out, " – ");
    markup_text(out, player(record, TOP));
}

static void write_element(Buffer *out, const char *open, const char *text, const char *close) {
    buffer_text(out, open);
    markup_text(out, text);
    buffer_text(out, close);
}

static void write_tag(Buffer *out, const char *name, const char *value) {
    write_element(out, "<dt>", name, "</dt>");
    write_element(out, "<dd>", value, "</dd>");
}

/* The script takes its headings and its list from here. */
static void write_heading(Buffer *out, const Verdict *verdict) {
    const Record *record = verdict->record;
    buffer_printf(out, "<header data-moves=\"%u\"><h2>", verdict->length);
    write_element(out, "<bdi>", player(record, BOTTOM), "</bdi> – ");
    write_element(out, "<bdi>", player(record, TOP), "</bdi> ");
    write_element(out, "<b>", outcome_figures(verdict->outcome), "</b></h2>\n<dl>");
    write_tag(out, "rules", rules_text(&verdict->rules).text);
    for (uint32_t i = 0; i < record->tag_names.count; i++) {
        const char *name = keyset_key(&record->tag_names, i);
        const char *value = record_text(record, record->tag_values[i]);
        if (is_known(value) && strcmp(name, side_tags[BOTTOM]) != 0 &&
            strcmp(name, side_tags[TOP]) != 0)
            write_tag(out, name, value);
    }
    buffer_text(out, "</dl></header>\n");
}

static void write_labels(Buffer *out, const View *view, Side side) {
    buffer_text(out, "<tr><th></th>");
    for (int column = 0; column < view->dialect.pits; column++)
        write_element(out, "<th>", spell_pit(view->dialect, view_pit(view, side, column)).text,
                      "</th>");
    buffer_text(out, "<th></th></tr>");
}

static void write_count(Buffer *out, const Position *position, Hole hole) {
    buffer_text(out, hole.index == STORE ? "<td rowspan=\"2\">" : "<td>");
    count_write(out, position, hole, 1, ' ');
    buffer_text(out, "</td>");
}

static void write_row(Buffer *out, const View *view, const Position *position, Side side) {
    for (int column = 0; column < position->pits; column++)
        write_count(out, position, view_pit(view, side, column));
}

static void write_diagram(Buffer *out, const View *view, const Position *position, uint32_t ply) {
    Side upper = view_upper(view);
    buffer_text(out, "<table><caption>");
    if (ply > 0)
        buffer_printf(out, "After %u move%s", ply, plural(ply));
    else
        buffer_text(out, "The start");
    buffer_printf(out, "%s</caption>", view->flipped ? ", from Top's side" : "");
    write_labels(out, view, upper);
    buffer_text(out, "<tr>");
    write_count(out, position, (Hole){view_left(view), STORE});
    write_row(out, view, position, upper);
    write_count(out, position, (Hole){opponent(view_left(view)), STORE});
    buffer_text(out, "</tr><tr>");
    write_row(out, view, position, opponent(upper));
    buffer_text(out, "</tr>");
    write_labels(out, view, opponent(upper));
    buffer_text(out, "</table>\n");
}

static void write_comment(Buffer *out, const Record *record, TextRef comment) {
    if (*record_text(record, comment))
        write_element(out, " <i>", record_text(record, comment), "</i>");
}

/* `opens` says that it is the first of a paragraph or a variation. */
static void write_move(Writing *writing, const Walk *walk, bool opens) {
    const Record *record = walk->verdict->record;
    Buffer *out = &writing->out;
    bool leads = walk->row.last_mover == walk_leader(walk->verdict);
    bool goes_on = walk->row.last_mover == walk->row_before.last_mover;
    bool resumes = opens || walk->follows_variation;
    bool numbered = resumes || (leads && !goes_on);
    if (!opens)
        buffer_text(out, numbered ? EN_SPACE : goes_on ? ", " : " ");
    if (numbered)
        buffer_printf(out, "%u%s\u00A0", walk->row.number, leads ? "." : "…");
    buffer_clear(&writing->caption);
    walk_spell(walk, writing->view.dialect, &writing->caption);
    out->failed |= writing->caption.failed;
    markup_text(out, buffer_string(&writing->caption));
    write_comment(out, record, walk->note.comment);
    for (uint32_t line = walk->note.first_variation; line; line = record_view(record, line)->next) {
        Walk branch = walk_variation(walk, line);
        buffer_text(out, " <span>(");
        while (walk_step(&branch))
            write_move(writing, &branch, branch.taken == 1);
        buffer_text(out, ")</span>");
    }
}

static bool is_asked(const Writing *writing, uint32_t ply) {
    for (size_t i = 0; i < writing->at.count; i++)
        if (writing->at.plies[i] == ply)
            return true;
    return false;
}

/* Diagrams part the moves into paragraphs. The last position has its own. */
static void write_moves(Writing *writing, const Verdict *verdict) {
    Buffer *out = &writing->out;
    Walk walk = walk_game(verdict, &writing->history);
    bool parts = is_asked(writing, 0) || !(verdict_starts_as_usual(verdict, BOTTOM) ||
                                           verdict_starts_as_usual(verdict, TOP));
    while (walk_step(&walk)) {
        bool opens = parts || walk.taken == 1;
        if (parts)
            write_diagram(out, &writing->view, &walk.before.position, walk.taken - 1);
        buffer_text(out, opens ? "<p>" : "");
        write_move(writing, &walk, opens);
        parts = is_asked(writing, walk.taken);
        buffer_text(out, parts || walk.taken == verdict->length ? "</p>\n" : "");
    }
}

/* Where play stopped early, the result and any score are the record's word. */
static void write_status(Buffer *out, const Verdict *verdict) {
    if (verdict->ending || verdict->outcome == UNFINISHED) {
        Scene scene = scene_final(verdict);
        remark_write_status(out, &scene);
        return;
    }
    const Result *result = &verdict->record->result;
    Side ahead = verdict->outcome == TOP_WINS ? TOP : BOTTOM;
    buffer_text(out, outcome_phrase(verdict->outcome));
    if (result->scored && verdict->outcome != BOTH_LOSE)
        buffer_printf(out, " %u-%u", result->score[ahead], result->score[opponent(ahead)]);
}

static void write_end(Buffer *out, const Verdict *verdict) {
    const Record *record = verdict->record;
    buffer_text(out, "<p class=\"end\"><b>");
    write_status(out, verdict);
    buffer_text(out, ".</b>");
    if (verdict->length == record->main.count)
        write_comment(out, record, record->end_comment);
    buffer_text(out, "</p>\n");
    if (verdict->fault.code) {
        buffer_printf(out, "<p class=\"fault\"><b>Fault in line %u:</b> ",
                      verdict->fault.place.line);
        write_element(out, "", verdict->fault.message, "</p>\n");
    }
}

void bulletin_write(Writing *writing, const Verdict *verdict) {
    Buffer *out = &writing->out;
    const char *comment = record_text(verdict->record, verdict->record->comment);
    write_heading(out, verdict);
    if (*comment)
        write_element(out, "<p class=\"preface\"><i>", comment, "</i></p>\n");
    write_moves(writing, verdict);
    write_diagram(out, &writing->view, &verdict->final, verdict->length);
    write_end(out, verdict);
}
