#include "format/html/article.h"

#include "format/diagram/layout.h"
#include "format/html/heading.h"
#include "format/html/walk.h"
#include "format/svg/markup.h"
#include "notation/cells.h"
#include "notation/telling.h"

/* It sets the rows apart, where numbers and moves are all digits. */
#define EN_SPACE "\u2002"

typedef struct Diagram {
    Buffer *out;
    const View *view;
    const Position *position;
    int rows;
    int first, last; /* the columns that are drawn, any stores included */
} Diagram;

static void write_labels(const Diagram *diagram, int row) {
    buffer_text(diagram->out, "<tr>");
    for (int column = diagram->first; column <= diagram->last; column++) {
        Hole hole = layout_at(diagram->view, (Spot){row, column});
        bool has_label = hole != NO_HOLE && !hole_is_store(hole);
        markup_element(diagram->out, "<th>",
                       has_label ? spell_pit(diagram->view->dialect, hole).text : "", "</th>");
    }
    buffer_text(diagram->out, "</tr>");
}

/* An inner row has its labels in its cells. */
static void write_row(const Diagram *diagram, int row) {
    Buffer *out = diagram->out;
    buffer_text(out, "<tr>");
    for (int column = diagram->first; column <= diagram->last; column++) {
        Hole end = layout_end(diagram->view, column);
        Hole hole = end != NO_HOLE ? end : layout_at(diagram->view, (Spot){row, column});
        if (end != NO_HOLE && row > 0)
            continue;
        if (end != NO_HOLE)
            buffer_printf(out, "<td rowspan=\"%d\">", diagram->rows);
        else
            buffer_text(out, "<td>");
        count_write(out, diagram->position, hole, 1, ' ');
        if (row > 0 && row < diagram->rows - 1)
            markup_element(out, "<small>", spell_pit(diagram->view->dialect, hole).text,
                           "</small>");
        buffer_text(out, "</td>");
    }
    buffer_text(out, "</tr>");
}

static void write_diagram(Writing *writing, const Verdict *verdict, const Position *position,
                          uint32_t ply) {
    Buffer *out = &writing->out;
    int stores = layout_has_stores(verdict);
    Diagram diagram = {out,      &writing->view,
                       position, geometry_rows(position->geometry),
                       -stores,  layout_columns(position->geometry) - 1 + stores};
    buffer_text(out, "<table><caption>");
    if (ply > 0)
        buffer_printf(out, "After %u move%s", ply, plural(ply));
    else
        buffer_text(out, "The start");
    buffer_printf(out, "%s</caption>", writing->view.flipped ? ", from Top's side" : "");
    write_labels(&diagram, 0);
    for (int row = 0; row < diagram.rows; row++)
        write_row(&diagram, row);
    write_labels(&diagram, diagram.rows - 1);
    buffer_text(out, "</table>\n");
}

static void write_comment(Buffer *out, const Record *record, TextRef comment) {
    if (*record_text(record, comment))
        markup_element(out, " <i>", record_text(record, comment), "</i>");
}

/* What goes before a move. `opens` says that it is the first of a paragraph or a variation. */
static void write_number(Buffer *out, const Walk *walk, bool opens) {
    bool leads = walk->row.last_mover == walk_leader(walk->verdict);
    bool goes_on = walk->row.last_mover == walk->row_before.last_mover;
    bool resumes = opens || walk->follows_variation;
    bool numbered = resumes || (leads && !goes_on);
    if (!opens)
        buffer_text(out, numbered ? EN_SPACE : goes_on ? ", " : " ");
    if (numbered)
        buffer_printf(out, "%u%s\u00A0", walk->row.number, leads ? "." : "…");
}

/* Adds the caption as text, and empties it. */
static void write_caption(Writing *writing) {
    markup_text(&writing->out, buffer_string(&writing->caption));
    buffer_clear(&writing->caption);
}

static void write_move(Writing *writing, const Walk *walk, bool opens) {
    const Record *record = walk->verdict->record;
    Buffer *out = &writing->out;
    write_number(out, walk, opens);
    walk_spell(walk, writing->view.dialect, &writing->caption);
    walk_spell_marks(walk, &writing->caption);
    write_caption(writing);
    if (walk->event.round.number) {
        buffer_text(out, " <b>");
        tell_round(&writing->caption, writing->view.dialect, &walk->after);
        write_caption(writing);
        buffer_text(out, "</b>");
    }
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
static void write_moves(Writing *writing, Walk *walk) {
    const Verdict *verdict = walk->verdict;
    Buffer *out = &writing->out;
    bool parts = is_asked(writing, 0) || !(verdict_starts_as_usual(verdict, BOTTOM) ||
                                           verdict_starts_as_usual(verdict, TOP));
    while (walk_step(walk)) {
        bool opens = parts || walk->taken == 1;
        if (parts)
            write_diagram(writing, verdict, &walk->before.position, walk->taken - 1);
        buffer_text(out, opens ? "<p>" : "");
        write_move(writing, walk, opens);
        parts = is_asked(writing, walk->taken);
        buffer_text(out, parts || walk->taken == verdict->length ? "</p>\n" : "");
    }
}

static void write_fault(Buffer *out, Walk *walk) {
    const Verdict *verdict = walk->verdict;
    const Record *record = verdict->record;
    buffer_printf(out, "<p class=\"fault\"><b>Fault in line %u:</b> ", verdict->fault.place.line);
    markup_element(out, "", verdict->fault.message, "</p>\n");
    for (const Ply *ply; (ply = walk_past_fault(walk));) {
        bool opens = walk->taken == verdict->length + 1;
        bool is_wrong = walk_is_at_fault(walk);
        buffer_text(out, opens ? "<p><span>" : "");
        write_number(out, walk, opens);
        markup_element(out, is_wrong ? "<mark>" : "", record_spell(record, ply).text,
                       is_wrong ? "</mark>" : "");
        write_comment(out, record, walk->note.comment);
        buffer_text(out, walk->taken == record->main.count ? "</span></p>\n" : "");
    }
}

static void write_preface(Buffer *out, const Record *record) {
    if (*record_text(record, record->comment))
        markup_element(out, "<p><i>", record_text(record, record->comment), "</i></p>\n");
}

static void write_game(Writing *writing, Walk *walk) {
    const Verdict *verdict = walk->verdict;
    Buffer *out = &writing->out;
    write_preface(out, verdict->record);
    write_moves(writing, walk);
    write_diagram(writing, verdict, &verdict->final, verdict->length);
    if (verdict->fault.code)
        write_fault(out, walk);
    buffer_text(out, "<p class=\"end\"><b>");
    heading_status(&writing->caption, writing->view.dialect, verdict);
    write_caption(writing);
    buffer_text(out, "</b>");
    write_comment(out, verdict->record, verdict->record->end_comment);
    buffer_text(out, "</p>\n");
}

/* The script copies the answers to the last page when it prints. */
static void write_puzzle(Writing *writing, Walk *walk) {
    const Record *record = walk->verdict->record;
    Buffer *out = &writing->out;
    write_diagram(writing, walk->verdict, &walk->after.position, 0);
    buffer_printf(out,
                  "<details><summary>The answer</summary><p class=\"answer\"><b>Puzzle %llu</b>",
                  (unsigned long long)writing->count + 1);
    write_comment(out, record, record->comment);
    buffer_text(out, EN_SPACE);
    while (walk_step(walk))
        write_move(writing, walk, walk->taken == 1);
    write_comment(out, record, record->end_comment);
    buffer_text(out, "</p></details>\n");
}

void article_write(Writing *writing, const Verdict *verdict) {
    Walk walk = walk_game(verdict, &writing->history);
    buffer_clear(&writing->caption);
    heading_write(&writing->out, writing->view.dialect, verdict, writing->count + 1);
    if (puzzle_task(verdict))
        write_puzzle(writing, &walk);
    else
        write_game(writing, &walk);
}
