/* Writes pgn and ogn. */
#include <stdio.h>

#include "catalog/rules_text.h"
#include "format/capacity.h"
#include "format/pgn/pgn.h"
#include "notation/positions.h"

enum { LINE_WIDTH = 79 };

typedef struct Page {
    Writing *writing;
    Buffer *out;
    const Verdict *verdict;
    const Record *record;
    bool ogn;
    size_t line_start; /* where the current line begins in the output */
    bool glued;        /* the next token follows without a space */
} Page;

static void write_tag(Page *page, const char *name, const char *value) {
    buffer_printf(page->out, "[%s \"", name);
    while (*value) {
        size_t run = strcspn(value, "\"\\");
        text_add_safe(page->out, value, run);
        value += run;
        if (*value)
            buffer_printf(page->out, "\\%c", *value++);
    }
    buffer_text(page->out, "\"]\n");
}

/* A tag's name is changed only as far as it must be, to be read back as a tag of its own. */
static void write_other_tag(Page *page, const char *name, const char *value) {
    Buffer *safe = &page->writing->scratch;
    buffer_clear(safe);
    for (const char *at = name, *end = name + strlen(name); at < end;) {
        uint32_t c = utf8_next(&at, end);
        utf8_add(safe, tag_name_may_hold(c) && !is_control(c) ? c : '_');
    }
    bool changed = strcmp(buffer_string(safe), name) != 0;
    if (safe->length == 0 || roster_find(safe->data, safe->length) ||
        special_tag(safe->data, safe->length) != TAG_ORDINARY) {
        buffer_char(safe, '_');
        changed = true;
    }
    size_t stem = safe->length;
    KeySet *used = &page->writing->names;
    for (uint32_t n = used->count + 2; changed && !safe->failed; n++) {
        if (!record_tag(page->record, buffer_string(safe)) &&
            keyset_add(used, safe->data, safe->length, NULL) != KEY_PRESENT)
            break;
        safe->length = stem;
        buffer_number(safe, n, 1, ' ');
    }
    write_tag(page, buffer_string(safe), value);
}

/* The tag that fills a place in the roster: the model's own, or else one that a YAML record has
 * under a PGN name. The count of tags if there is none. */
static uint32_t roster_tag(const Record *record, const RosterTag *usual) {
    const KeySet *names = &record->tag_names;
    uint32_t number = 0;
    if (!keyset_find(names, usual->model, strlen(usual->model), &number))
        while (number < names->count &&
               roster_find(keyset_key(names, number), names->entries[number].length) != usual)
            number++;
    return number;
}

Label result_text(const Verdict *verdict, bool ogn) {
    const Result *result = &verdict->record->result;
    Label label;
    unsigned bottom =
        result->scored ? result->score[BOTTOM] : (unsigned)position_score(&verdict->final, BOTTOM);
    unsigned top =
        result->scored ? result->score[TOP] : (unsigned)position_score(&verdict->final, TOP);
    /* In pgn a score is written only where the moves would not give it back. */
    bool has_score =
        verdict->ending ? ogn && verdict->rules.value[KEY_GOAL] == GOAL_MOST : result->scored;
    if (has_score)
        (void)snprintf(label.text, sizeof label.text, "%u-%u", bottom, top);
    else
        (void)snprintf(label.text, sizeof label.text, "%s", outcome_figures(verdict->outcome));
    return label;
}

RulesText variant_text(const Rules *rules) {
    return rules_are_plain(rules, OWARE) ? (RulesText){"Oware Abapa"} : rules_text(rules);
}

static void write_tags(Page *page) {
    const Record *record = page->record;
    const Verdict *verdict = page->verdict;
    if (page->ogn)
        write_tag(page, "Variant", variant_text(&verdict->rules).text);
    uint32_t usual[ROSTER_SIZE];
    for (size_t i = 0; i < ROSTER_SIZE; i++) {
        usual[i] = roster_tag(record, &roster[i]);
        write_tag(page, page->ogn ? roster[i].ogn : roster[i].pgn,
                  usual[i] < record->tag_names.count
                      ? record_text(record, record->tag_values[usual[i]])
                      : "?");
    }
    write_tag(page, "Result", result_text(verdict, page->ogn).text);
    if (!page->ogn && !rules_are_plain(&verdict->rules, TOGYZKUMALAK))
        write_tag(page, "Variant", rules_text(&verdict->rules).text);
    if (!verdict_starts_as_usual(verdict, rules_first(&verdict->rules))) {
        buffer_text(page->out, "[FEN \"");
        position_write(page->out, &verdict->start, SPELT_FEN);
        buffer_text(page->out, "\"]\n");
    }
    keyset_truncate(&page->writing->names, 0);
    for (uint32_t i = 0; i < record->tag_names.count; i++) {
        bool written = false;
        for (size_t place = 0; place < ROSTER_SIZE; place++)
            written |= usual[place] == i;
        if (!written)
            write_other_tag(page, keyset_key(&record->tag_names, i),
                            record_text(record, record->tag_values[i]));
    }
}

static void break_line(Page *page) {
    if (page->out->length > page->line_start)
        buffer_char(page->out, '\n');
    page->line_start = page->out->length;
}

/* Makes way for a token, and says whether it starts a line. */
static bool make_room(Page *page, size_t width) {
    size_t used = page->out->length - page->line_start;
    if (used + !page->glued + width > LINE_WIDTH)
        break_line(page);
    else if (used > 0 && !page->glued)
        buffer_char(page->out, ' ');
    page->glued = false;
    return page->out->length == page->line_start;
}

static void write_token(Page *page, const char *token, size_t length) {
    make_room(page, length);
    buffer_add(page->out, token, length);
}

/* Braces cannot stand inside braces, so such a comment is written after semicolons. */
static void write_comment(Page *page, TextRef comment) {
    const char *text = record_text(page->record, comment);
    bool braced = !strpbrk(text, "{}");
    bool first = true;
    for (size_t length; (length = text_next_word(&text)) > 0; text += length, first = false) {
        bool fresh = make_room(page, length + 2);
        if (first || (fresh && !braced))
            buffer_text(page->out, braced ? "{" : "; ");
        text_add_safe(page->out, text, length);
    }
    if (!first && braced)
        buffer_char(page->out, '}');
    else if (!first)
        break_line(page);
}

static void spell_token(Page *page, const Game *after, const Event *event) {
    Buffer *token = &page->writing->scratch;
    int gain = after->position.store[event->from.side] - event->store_before;
    buffer_text(token, spell_event(verdict_dialect(page->verdict,
                                                   page->ogn ? NOTATION_LETTERS : NOTATION_PAIRS),
                                   event)
                           .text);
    if (page->ogn && gain > 0)
        buffer_printf(token, "+%d", gain);
    else if (!page->ogn && event->made_tuzdyk)
        buffer_char(token, 'X');
    else if (!page->ogn && event->captured > 0)
        buffer_printf(token, "(%d)", event->store_after);
}

static void write_marks(Page *page, TextRef marks) {
    const char *text = record_text(page->record, marks);
    bool first = true;
    for (size_t length; (length = text_next_word(&text)) > 0; text += length, first = false) {
        page->glued = first && *text != '$';
        write_token(page, text, length);
    }
}

/* A number counts one turn of Bottom's and the reply, extra turns included. */
typedef struct Count {
    unsigned number;
    Side previous;
} Count;

static void write_line(Page *page, Game *game, uint32_t line_number, Count count);

static void write_variations(Page *page, const Game *game, uint32_t line, Count count) {
    for (; line; line = record_view(page->record, line)->next) {
        Game branch = game_branch(game);
        make_room(page, 16);
        buffer_char(page->out, '(');
        page->glued = true;
        write_line(page, &branch, line, count);
        page->glued = true;
        write_token(page, ")", 1);
        game_close_branch(&branch);
    }
}

static void write_line(Page *page, Game *game, uint32_t line_number, Count count) {
    const Line *line = record_view(page->record, line_number);
    Buffer *token = &page->writing->scratch;
    bool resumes = true;
    for (uint32_t i = 0; i < line->count; i++) {
        Move move = verdict_line(page->verdict, line_number)[i];
        Note note = record_note(page->record, &line->moves[i]);
        bool opens = move_side(move) == BOTTOM && count.previous != BOTTOM;
        Count next = {count.number + (opens && count.previous == TOP), move_side(move)};
        buffer_clear(token);
        if (opens || resumes)
            buffer_printf(token, opens ? "%u. " : "%u... ", next.number);

        /* The variations come after the move, but are played from the position before it. */
        Event event;
        Game played;
        game_preview(game, move, &played, &event);
        spell_token(page, &played, &event);
        write_token(page, token->data, token->length);
        write_marks(page, note.marks);
        write_comment(page, note.comment);
        write_variations(page, game, note.first_variation, count);
        game_advance(game, &played);
        resumes = note.first_variation != 0;
        count = next;
    }
}

static void write_game(Writing *writing, const Verdict *verdict, bool ogn) {
    const Record *record = verdict->record;
    Page page = {writing, &writing->out, verdict, record, ogn, 0, false};
    Game game;
    if (!writing_fits_game(writing, verdict, ogn ? "ogn" : "pgn"))
        return;
    write_tags(&page);
    buffer_char(page.out, '\n');
    page.line_start = page.out->length;
    write_comment(&page, record->comment);
    game_start(&game, &verdict->rules, &verdict->start, &writing->history);
    write_line(&page, &game, MAIN_LINE, (Count){1, NO_SIDE});
    Label result = result_text(verdict, ogn);
    write_token(&page, result.text, strlen(result.text));
    write_comment(&page, record->end_comment);
    break_line(&page);
    buffer_char(page.out, '\n');
}

static void write_pgn(Writing *writing, const Verdict *verdict) {
    if (writing_fits_digits(writing, verdict, "pgn"))
        write_game(writing, verdict, false);
}

static void write_ogn(Writing *writing, const Verdict *verdict) {
    write_game(writing, verdict, true);
}

#define TAGGED                                                                                     \
    .starts = pgn_starts, .read = pgn_read, .recover = pgn_recover, .free_state = pgn_free_state,  \
    .takes_title = true, .keeps_notes = true

const Format format_pgn = {"pgn", "togyzkumalak PGN as PlayOK saves it: 1. 87(10) 87(10)", TAGGED,
                           .write_record = write_pgn};
const Format format_ogn = {"ogn", "Oware Game Notation as Aual\u00E9 saves it: 1. A f+2", TAGGED,
                           .write_record = write_ogn};
const Format format_playstrategy = {"playstrategy", "PGN as PlayStrategy saves it: 1. c1f2 b2c1",
                                    TAGGED};
