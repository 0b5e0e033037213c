/* Writes pgn, ogn and playstrategy. */
#include "format/capacity.h"
#include "format/pgn/page.h"

enum { LINE_WIDTH = 79 };

static void break_line(Page *page) {
    if (page->out->length > page->line_start)
        buffer_char(page->out, '\n');
    page->line_start = page->out->length;
}

/* Makes way for a token, and says whether it starts a line. */
static bool make_room(Page *page, size_t width) {
    size_t used = page->out->length - page->line_start;
    if (used + !page->glued + width > LINE_WIDTH && page->notation != NOTATION_SQUARES)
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

/* Other programs drop a line that starts with %, and a code fence is no part of a record. */
static bool may_start_line(const char *word) {
    return *word != '%' && strncmp(word, "```", 3) != 0 && strncmp(word, "~~~", 3) != 0;
}

/* In braces, it would be a record of JSON or YAML: a quote starts it, or one word and a colon. */
static bool looks_keyed(const char *text) {
    text_next_word(&text);
    size_t words = 0;
    for (const char *at = text; *at && *at != ':'; at++)
        words += is_alnum(*at) && (at == text || !is_name_character(at[-1]) || words == 0);
    return (*text == '"' && (strstr(text, "\":") || (words <= 1 && strchr(text, ':')))) ||
           ((words <= 1 || *text == '"') && (strstr(text, "moves:") || strstr(text, "start:")));
}

/* Braces cannot stand inside braces, so such a comment is written after semicolons. */
static void write_comment(Page *page, TextRef comment) {
    const char *text = record_text(page->record, comment);
    bool braced = !strpbrk(text, "{}") && !looks_keyed(text);
    bool roomy = page->notation == NOTATION_SQUARES;
    bool first = true;
    bool after_key = false; /* a line that ends there would open a record of JSON */
    /* After the move B, figures between semicolons would start a position. */
    if (!braced && text_next_word(&text) > 0 && is_digit(*text))
        break_line(page);
    for (size_t length; (length = text_next_word(&text)) > 0; text += length, first = false) {
        bool held = braced && !first && (after_key || !may_start_line(text));
        after_key = first && *text == '"' && text[length - 1] == '"';
        bool fresh = !held && make_room(page, length + 2);
        if (held)
            buffer_char(page->out, ' ');
        if (first || (fresh && !braced))
            buffer_text(page->out, !braced ? "; " : roomy ? "{ " : "{");
        text_add_safe(page->out, text, length);
    }
    if (!first && braced)
        buffer_text(page->out, roomy ? " }" : "}");
    else if (!first)
        break_line(page);
}

static void spell_token(Page *page, const Event *event) {
    Buffer *token = &page->writing->scratch;
    int gain = event->gained;
    buffer_text(token, spell_event(verdict_dialect(page->verdict, page->notation), event).text);
    if (page->notation == NOTATION_LETTERS && gain > 0)
        buffer_printf(token, "+%d", gain);
    else if (page->notation == NOTATION_PAIRS && event->made_tuzdyk)
        buffer_char(token, 'X');
    else if (page->notation == NOTATION_PAIRS && event->captured > 0)
        buffer_printf(token, "(%d)", event->store_after);
    else if (page->notation == NOTATION_SQUARES && hole_is_store(event->last))
        fault_set(
            &page->writing->fault, FAULT_UNWRITABLE, page->record->place,
            "playstrategy has no square for a store, so it cannot hold a move that ends in one; try --to ogn or --to moves");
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
        bool opens = (Side)game->position.turn == BOTTOM && count.previous != BOTTOM;
        Count next = {count.number + (opens && count.previous == TOP), (Side)game->position.turn};
        buffer_clear(token);
        if (opens || resumes)
            buffer_printf(token, opens ? "%u. " : "%u... ", next.number);

        /* The variations come after the move, but are played from the position before it. */
        Event event;
        Game played;
        game_preview(game, move, &played, &event);
        spell_token(page, &event);
        write_token(page, token->data, token->length);
        write_marks(page, note.marks);
        write_comment(page, note.comment);
        write_variations(page, game, note.first_variation, count);
        game_advance(game, &played);
        resumes = note.first_variation || (note.comment && page->notation == NOTATION_SQUARES);
        count = next;
    }
}

static void write_game(Writing *writing, const Verdict *verdict, Notation notation,
                       const char *name) {
    const Record *record = verdict->record;
    Page page = {writing, &writing->out, verdict, record, notation, 0, false};
    Game game;
    if (!writing_fits_game(writing, verdict, name))
        return;
    pgn_write_tags(&page);
    buffer_char(page.out, '\n');
    page.line_start = page.out->length;
    write_comment(&page, record->comment);
    game_start(&game, &verdict->rules, &verdict->start, &writing->history);
    write_line(&page, &game, MAIN_LINE, (Count){1, NO_SIDE});
    Label result = result_text(verdict, notation == NOTATION_LETTERS);
    write_token(&page, result.text, strlen(result.text));
    write_comment(&page, record->end_comment);
    break_line(&page);
    buffer_char(page.out, '\n');
}

static void write_pgn(Writing *writing, const Verdict *verdict) {
    if (writing_fits_digits(writing, verdict, "pgn"))
        write_game(writing, verdict, NOTATION_PAIRS, "pgn");
}

static void write_ogn(Writing *writing, const Verdict *verdict) {
    write_game(writing, verdict, NOTATION_LETTERS, "ogn");
    if (!writing->fault.code)
        auale_check(writing, verdict);
}

static void write_playstrategy(Writing *writing, const Verdict *verdict) {
    write_game(writing, verdict, NOTATION_SQUARES, "playstrategy");
}

const Format format_pgn = {"pgn", "togyzkumalak PGN as PlayOK saves it: 1. 87(10) 87(10)", TAGGED,
                           .write_record = write_pgn};
const Format format_ogn = {"ogn", "Oware Game Notation as Aual\u00E9 saves it: 1. A f+2", TAGGED,
                           .write_record = write_ogn};
const Format format_playstrategy = {"playstrategy", "PGN as PlayStrategy saves it: 1. c1f2 b2c1",
                                    TAGGED, .write_record = write_playstrategy};
