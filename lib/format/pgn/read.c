/* Walks through the tokens of pgn and ogn, and finds where one game ends and the next begins. */
#include "format/pgn/parser.h"
#include "notation/ply.h"
#include "notation/results.h"

void pgn_free_state(void *state) {
    Parser *parser = state;
    keyset_free(&parser->header.seen);
    buffer_free(&parser->header.value);
    buffer_free(&parser->comments);
    buffer_free(&parser->marks);
}

enum { MOST_TAGS_AHEAD = 64 };

static bool read_result(Parser *parser) {
    Result result;
    if (!result_scan(&parser->scan, &result))
        return false;
    if (parser->depth > 0)
        return true;
    if (result.scored && pgn_rows(parser)->waiting) {
        fault_set(
            &parser->record->fault, FAULT_SYNTAX, result.place,
            "%u-%u has the form of a score, but stands where a move should; put only a space between moves",
            result.score[BOTTOM], result.score[TOP]);
        return true;
    }
    pgn_settle_gap(parser, false);
    pgn_settle_words(parser);
    result_claim(parser->record, result);
    parser->phase = AFTER_RESULT;
    return true;
}

/* Other figures in brackets are rather a clock or the score so far. */
static bool read_bracketed_result(Parser *parser) {
    Scan ahead = parser->scan;
    Result result;
    ahead.at++;
    if (parser->depth > 0 || !result_scan(&ahead, &result) || !scan_char(&ahead, ')') ||
        !scan_rest_is_empty(&ahead))
        return false;
    size_t length = (size_t)(ahead.at - parser->scan.at);
    if (is_digit(parser->scan.at[1]) && (result.scored || memchr(parser->scan.at, ':', length)))
        return false;
    parser->scan.at++;
    read_result(parser);
    parser->scan = ahead;
    return true;
}

/* Whether a move 1 here is another game's. In a variation that shows only if it is never closed. */
static bool restarts(Parser *parser, MoveNumber number) {
    const Rows *rows = pgn_rows(parser);
    if (number.value != 1)
        return false;
    if (parser->depth > 0)
        return !number.resumes && rows->written.value > 0;
    bool begun =
        parser->has_moves || (parser->record->fault.code && parser->header.seen.count == 0);
    return begun && (!number.resumes || rows->written.value > 1);
}

/* Without its full stop a number is one of a sheet, whose first is 1 at the start of a line. */
static bool scan_row_number(const Parser *parser, Scan *scan, MoveNumber *number) {
    bool starts_line = parser->line_is_fresh && parser->depth == 0;
    if (!move_number_scan(scan, number))
        return starts_line && (parser->undotted || !parser->has_moves) &&
               pgn_scan_spaced_row(scan, number) && (number->value == 1 || parser->undotted);
    if (number->dotted)
        return true;
    bool in_sheet = parser->undotted ? starts_line || (number->bracketed && parser->depth == 0)
                                     : starts_line && number->value == 1;
    return in_sheet && (!is_digit(scan->at[0]) || is_digit(scan->at[1]) || scan->at[1] == '.');
}

/* False if the token starts another game. */
static bool read_digits(Parser *parser) {
    Scan ahead = parser->scan;
    MoveNumber number;
    Rows *rows = pgn_rows(parser);
    if (!scan_row_number(parser, &ahead, &number)) {
        if (!read_result(parser))
            pgn_read_move(parser);
        return true;
    }
    /* As in "1. 76 {good} 1. ... 98". */
    number.resumes |= *ahead.at == '.' && number.value == rows->current;
    if (restarts(parser, number))
        return false;
    pgn_settle_gap(parser, rows->plies + rows->halved == 1 && number.value != rows->current);
    parser->undotted |= !number.dotted;
    rows_number(rows, number, scan_place(&parser->scan));
    parser->phase = IN_MOVES;
    parser->scan = ahead;
    return true;
}

/* After a blank line, tags are another game's if they start as a game does or repeat one of ours.
 */
static bool tags_start_game(Parser *parser) {
    Source *source = &parser->reading->source;
    Look look;
    look_at(&look, source, 0);
    bool starts = parser->tags_adjoin && text_is(look.text, strlen("[Event "), "[Event ");
    for (int tags = 0; tags < MOST_TAGS_AHEAD && !starts && tag_starts(look_scan(&look)); tags++) {
        starts = tag_is_known(&parser->header, look_scan(&look));
        if (!look_below(&look, &look))
            break;
    }
    source_line(source, &parser->scan);
    scan_blanks(&parser->scan);
    return starts;
}

static bool read_tag(Parser *parser) {
    Header *header = &parser->header;
    Original *original = &parser->reading->original;
    if (parser->phase != IN_TAGS) {
        if (tag_starts(parser->scan) || parser->line_is_fresh)
            return false;
        pgn_read_move(parser);
        return true;
    }
    bool follows_tag = header->seen.count > 0;
    if (follows_tag && parser->after_blank && tags_start_game(parser))
        return false;
    parser->tags_adjoin |= follows_tag && !parser->after_blank;
    if (!tag_read(parser->reading, header, &parser->scan))
        return false;
    /* Rules go below the tags, as tools that split a file look for the first of them. */
    if (*original->rules.after) {
        original->rules.place = scan_place(&parser->scan);
        original->rules.before = "\n[Variant \"";
        original->rules.after = "\"]";
    }
    return true;
}

static void read_other(Parser *parser) {
    const char *at = parser->scan.at;
    bool is_move = is_letter_move(at) || is_square_move(at) || is_post_move(at);
    if (!is_move && (read_result(parser) || pgn_read_sign(parser)))
        return;
    if (is_move || parser->phase != IN_TAGS || parser->header.seen.count == 0)
        pgn_read_move(parser);
    else
        pgn_unexpected(parser, "a tag or a move number");
}

/* False if the token belongs to the next game. */
static bool read_token(Parser *parser) {
    Scan *scan = &parser->scan;
    if (*scan->at == ',' || (*scan->at == '.' && scan->at[1] != '.')) {
        scan->at++;
        return true;
    }
    if (parser->phase == AFTER_RESULT && *scan->at != ';') {
        if (parser->line_is_fresh || pgn_opens_game(*scan))
            return false;
        pgn_unexpected(parser, "the end of the game after its result");
        return true;
    }
    if (is_alnum(*scan->at) && pgn_read_tight_moves(parser))
        return true;
    if (is_digit(*scan->at))
        return read_digits(parser);
    switch (*scan->at) {
    case '[':
        return read_tag(parser);
    case ';':
        pgn_read_line_comment(parser);
        return true;
    case '(':
        if (read_bracketed_result(parser))
            return true;
        pgn_open_variation(parser);
        return !(parser->next_game.offset && parser->record->fault.code == FAULT_LIMIT);
    case ')':
        pgn_close_variation(parser);
        return true;
    default:
        read_other(parser);
        return true;
    }
}

/* JSON that cat has joined to a file with no newline at its end. */
static bool is_joined_on(const Parser *parser) {
    return !parser->line_is_fresh && !is_blank(parser->scan.at[-1]) && !parser->reading->asked &&
           pgn_is_json(parser->scan);
}

/* Reads the current line. False if the game ends in it. */
static bool read_line(Parser *parser) {
    Source *source = &parser->reading->source;
    Scan *scan = &parser->scan;
    parser->line_is_fresh = true;
    if (parser->depth > 0 && !parser->next_game.offset && pgn_opens_game(*scan))
        parser->next_game = source->cursor;
    for (scan_blanks(scan); !scan_done(scan); scan_blanks(scan)) {
        if (*scan->at == '{' && !is_joined_on(parser)) {
            if (!pgn_read_comment(parser))
                return false;
        } else if (*scan->at == '{' || !read_token(parser)) {
            if (!parser->line_is_fresh)
                source_advance(source, scan);
            return false;
        }
        parser->line_is_fresh = parser->after_blank = false;
    }
    return true;
}

/* A list of squares with no tags or numbers has its line to itself, as in the one-line formats. */
static bool is_bare_list(const Parser *parser) {
    return parser->record->notation == NOTATION_SQUARES && parser->header.seen.count == 0 &&
           parser->levels[0].rows.written.value == 0 && parser->depth == 0;
}

/* Whether the line starts as nearly all of a game's do: with a tag, a move number or a pair. */
static inline bool plainly_goes_on(const Parser *parser) {
    const char *at = parser->scan.at;
    if (at != parser->scan.counted || !is_digit(*at))
        return at[0] == '[' && is_letter(at[1]);
    at += 1 + is_digit(at[1]);
    return (*at == '(' || *at == ' ' || (*at == '.' && at[1] == ' ')) &&
           (parser->has_moves || parser->header.seen.count > 0);
}

static void read_game(Parser *parser) {
    Source *source = &parser->reading->source;
    Scan *scan = &parser->scan;
    for (bool first = true; !is_bare_list(parser) && source_line(source, scan); first = false) {
        if (!scan_rest_is_empty(scan) && *scan->at != '%') {
            if ((!first && !plainly_goes_on(parser) && pgn_ends_here(parser)) || !read_line(parser))
                return;
        } else if (scan_done(scan)) {
            if (parser->phase == AFTER_RESULT)
                return;
            parser->after_blank = true;
        }
        source_next_line(source);
    }
}

bool pgn_read(Reading *reading) {
    Parser *parser = reading_state(reading, sizeof *parser);
    if (!parser || !reading_begin(reading))
        return false;
    memset(&parser->reading, 0, sizeof *parser - offsetof(Parser, reading));
    parser->reading = reading;
    parser->record = &reading->record;
    parser->levels[0].rows = (Rows){0};
    Header *header = &parser->header;
    header->says_ogn = header->says_pgn = header->says_playstrategy = header->says_oware = false;
    keyset_truncate(&header->seen, 0);
    buffer_clear(&parser->comments);
    buffer_clear(&parser->marks);
    reading->original.rules.place = reading->record.place;
    reading->original.rules.before = "[Variant \"";
    reading->original.rules.after = "\"]\n";
    read_game(parser);
    return pgn_finish(parser);
}

void pgn_recover(Reading *reading) {
    Source *source = &reading->source;
    const Parser *parser = reading_state(reading, sizeof *parser);
    bool in_tags = parser->phase == IN_TAGS;
    Scan line;
    for (source_drop_line(source); source_peek(source, 0) >= 0; source_drop_line(source)) {
        if (!source_line(source, &line))
            continue;
        scan_blanks(&line);
        if (tag_starts(line) ? !in_tags || tag_starts_game(&parser->header, line)
                             : !in_tags && pgn_opens_game(line))
            return;
        in_tags &= tag_starts(line);
    }
}
