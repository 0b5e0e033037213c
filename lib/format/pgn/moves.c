/* Builds a record's lines from the moves, marks, comments and brackets of the movetext. */
#include "format/pgn/parser.h"
#include "notation/ply.h"

TextRef pgn_pop_words(Parser *parser, Buffer *stack, size_t start) {
    if (stack->failed)
        fault_no_memory(&parser->record->fault, parser->record->place);
    size_t length = stack->length - start;
    stack->length = start;
    return length ? record_add_text(parser->record, stack->data + start, length) : 0;
}

static Ply *level_move(Parser *parser, int depth) {
    uint32_t line = parser->levels[depth].line;
    return depth > 0 && line == 0 ? NULL : record_last_move(parser->record, line);
}

/* Gives the waiting words to the move they follow. Before a variation's first move they wait on. */
void pgn_settle_words(Parser *parser) {
    const Level *level = &parser->levels[parser->depth];
    if (parser->comments.length == level->comment_start &&
        parser->marks.length == level->marks_start)
        return;
    Ply *move = level_move(parser, parser->depth);
    if (!move && parser->depth > 0)
        return;
    Note words = {.comment = pgn_pop_words(parser, &parser->comments, level->comment_start),
                  .marks = pgn_pop_words(parser, &parser->marks, level->marks_start)};
    Note *note = move ? record_annotate(parser->record, move) : NULL;
    if (note) {
        note->comment = words.comment;
        note->marks = words.marks;
    } else {
        parser->record->comment = words.comment;
    }
}

static size_t token_length(const Scan *scan) {
    size_t length = 1;
    while (scan->at + length < scan->end && !is_one_of(scan->at[length], " \t{()[;,"))
        length++;
    return length;
}

void pgn_unexpected(Parser *parser, const char *what) {
    scan_expected(&parser->scan, &parser->record->fault, what);
    parser->scan.at += token_length(&parser->scan);
}

/* Makes way for a move in the current line. False if the record has a fault. */
static bool begin_move(Parser *parser) {
    Record *record = parser->record;
    Level *level = &parser->levels[parser->depth];
    if (!parser->has_moves) {
        level->rows.starts_anywhere |= record->start.present;
        if (level->rows.waiting && level->rows.written.resumes)
            record->turn = TOP;
    }
    parser->has_moves = true;
    parser->phase = IN_MOVES;
    if (!record->fault.code && (parser->comments.length > 0 || parser->marks.length > 0))
        pgn_settle_words(parser);
    if (!record->fault.code && parser->depth > 0 && level->line == 0)
        level->line = record_add_variation(record, level_move(parser, parser->depth - 1));
    if (record->fault.code) {
        level->rows.waiting = false;
        level->rows.plies++;
    }
    return !record->fault.code;
}

static void add_unread(Parser *parser, Form form, Place place, const char *text, size_t length) {
    Level *level = &parser->levels[parser->depth];
    Ply *ply = begin_move(parser)
                   ? record_add_unread(parser->record, level->line, place, form, text, length)
                   : NULL;
    if (ply)
        rows_move(&level->rows, parser->record, ply);
}

static void add_mark(Parser *parser, const char *text, size_t length) {
    buffer_add(pgn_begin_word(&parser->marks, parser->levels[parser->depth].marks_start), text,
               length);
}

void pgn_settle_gap(Parser *parser, bool is_move) {
    const char *text = parser->gap.text;
    if (*text && is_move)
        add_unread(parser, FORM_UNKNOWN, parser->gap.place, text, strlen(text));
    else if (*text == '?')
        add_mark(parser, text, strlen(text));
    *parser->gap.text = '\0';
}

/* A figure that could not be read, as in 8? or 8b, is no mark and no move of one digit. */
static bool is_smudged(Parser *parser, const Ply *ply, const char *after) {
    const Ply *last = level_move(parser, parser->depth);
    if (is_digit(after[-1]) && is_letter(*after))
        return parser->record->notation == NOTATION_PAIRS;
    return *after == '?' && is_digit(after[-1]) && !ply->claims &&
           parser->record->notation == NOTATION_PAIRS &&
           (last ? last->claims & CLAIMS_LANDING : is_pair_move(after + strspn(after, "? \t")));
}

void pgn_read_move(Parser *parser) {
    Record *record = parser->record;
    Scan *scan = &parser->scan;
    Level *level = &parser->levels[parser->depth];
    Place place = scan_place(scan);
    Scan after = *scan;
    Notation notation;
    Ply ply;
    pgn_settle_gap(parser, *parser->gap.text == '?' && level->rows.written.value == 0);
    if (!parser->has_notation && notation_at(scan->at, &notation))
        record->notation = notation == NOTATION_DIGITS ? NOTATION_PAIRS : notation;
    if ((record->notation == NOTATION_LETTERS && !is_letter_move(scan->at)) ||
        !ply_scan(&after, record->notation, &ply, &record->fault) ||
        is_smudged(parser, &ply, after.at)) {
        if (scan_nests_too_deep(scan))
            fault_set(&record->fault, FAULT_LIMIT, place, OVER_NESTING);
        add_unread(parser, FORM_GARBLED, place, scan->at, token_length(scan));
        scan->at += token_length(scan);
        return;
    }
    *scan = after;
    parser->has_notation = true;
    Ply *added = begin_move(parser) ? ply_add(record, level->line, &ply) : NULL;
    if (added)
        rows_move(&level->rows, record, added);
}

static void read_gap(Parser *parser, size_t length) {
    Scan *scan = &parser->scan;
    Rows *rows = pgn_rows(parser);
    bool dots = *scan->at != '?' && *scan->at != '-';
    pgn_settle_gap(parser, *parser->gap.text == '?');
    if (!dots || !rows_resume(rows)) {
        size_t kept = length < sizeof parser->gap.text ? length : sizeof parser->gap.text - 1;
        memcpy(parser->gap.text, scan->at, kept);
        parser->gap.text[kept] = '\0';
        parser->gap.place = scan_place(scan);
    }
    scan->at += length;
    const char *next = scan->at + strspn(scan->at, " \t");
    bool last = *next == '*' || (is_digit(*next) && is_one_of(next[1], "-/"));
    if (rows->waiting || (*parser->gap.text == '-' && !last) || !level_move(parser, parser->depth))
        pgn_settle_gap(parser, !dots || rows->waiting);
}

bool pgn_read_sign(Parser *parser) {
    Scan *scan = &parser->scan;
    const Level *level = &parser->levels[parser->depth];
    size_t length = gap_length(scan->at);
    bool waiting = level->rows.waiting;
    bool apart = parser->line_is_fresh || is_blank(scan->at[-1]);
    bool marked = parser->marks.length > level->marks_start;
    const char *mark;
    bool is_gap = *scan->at == '?'   ? waiting || (length == 2 && apart && !marked)
                  : *scan->at == '-' ? waiting || length > 1
                                     : true;
    if (length > 0 && is_gap && (length > 1 || !is_alnum(scan->at[1]))) {
        read_gap(parser, length);
        return true;
    }
    if (!level_move(parser, parser->depth) || (waiting && *scan->at == '?') ||
        (*scan->at == '?' && apart && is_digit(scan->at[1])) || !mark_scan(scan, &mark, &length))
        return false;
    pgn_settle_gap(parser, false);
    add_mark(parser, mark, length);
    return true;
}

void pgn_open_variation(Parser *parser) {
    Place place = scan_place(&parser->scan);
    pgn_settle_gap(parser, false);
    size_t run = strspn(parser->scan.at, "(");
    parser->scan.at++;
    if ((size_t)parser->depth + run > MAX_NESTING) {
        fault_set(&parser->record->fault, FAULT_LIMIT, place, OVER_NESTING);
        parser->scan.at += run - 1;
        return;
    }
    if (!level_move(parser, parser->depth))
        fault_set(&parser->record->fault, FAULT_SYNTAX, place,
                  "a variation follows the move that it replaces");
    parser->levels[++parser->depth] =
        (Level){0, place, parser->comments.length, parser->marks.length, {.starts_anywhere = true}};
}

void pgn_close_variation(Parser *parser) {
    if (parser->depth == 0) {
        fault_set(&parser->record->fault, FAULT_SYNTAX, scan_place(&parser->scan),
                  "this ')' closes no variation");
    } else {
        pgn_settle_gap(parser, false);
        pgn_settle_words(parser);
        /* The words of a variation without moves join those of the move before it. */
        size_t start = parser->levels[parser->depth--].comment_start;
        if (start < parser->comments.length && start > parser->levels[parser->depth].comment_start)
            buffer_insert(&parser->comments, start, " ");
    }
    if (parser->depth == 0)
        parser->next_game.offset = 0;
    parser->scan.at++;
}
