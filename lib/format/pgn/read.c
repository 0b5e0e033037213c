/* Walks through the tokens of pgn and ogn, and finds where one game ends and the next begins. */
#include "format/pgn/parser.h"

void pgn_free_state(void *state) {
    Parser *parser = state;
    keyset_free(&parser->header.seen);
    buffer_free(&parser->header.value);
    buffer_free(&parser->comments);
    buffer_free(&parser->marks);
}

static bool is_letter_move(const char *at) {
    return is_letter(*at) && !is_alnum(at[1]);
}

/* Takes "12." or "12...", and returns the number of dots. */
static int scan_move_number(Scan *scan, unsigned *number) {
    Scan ahead = *scan;
    int dots = 0;
    if (!scan_number(&ahead, number))
        return 0;
    for (;; scan_blanks(&ahead)) {
        if (scan_char(&ahead, '.'))
            dots++;
        else if ((unsigned char)*ahead.at == 0xE2 && scan_text(&ahead, "\u2026"))
            dots += 3;
        else
            break;
    }
    if (dots > 0)
        *scan = ahead;
    return dots;
}

/* Takes "12)", or "12" and a tab as a spreadsheet has it, if a move of two digits follows. */
static bool scan_undotted_number(Scan *scan, unsigned *number) {
    Scan ahead = *scan;
    if (!scan_number(&ahead, number) || !(scan_char(&ahead, ')') || scan_char(&ahead, '\t')))
        return false;
    scan_blanks(&ahead);
    if (strspn(ahead.at, "0123456789") != 2)
        return false;
    *scan = ahead;
    return true;
}

static bool starts_numbered_move(Scan scan, unsigned *number) {
    if (scan_move_number(&scan, number) == 0)
        return scan_undotted_number(&scan, number) && *number == 1;
    size_t digits = strspn(scan.at, "0123456789");
    return is_letter_move(scan.at) || (digits > 0 && digits <= 2 && scan.at[digits] != '.');
}

bool pgn_fits(Reading *reading, Scan head) {
    unsigned number;
    (void)reading;
    bool comment = *head.at == ';' || (*head.at == '%' && !is_upper(head.at[1]));
    return comment || tag_starts(head) || starts_numbered_move(head, &number);
}

static void check_closed(Parser *parser) {
    /* A last move with a full stop after it would otherwise vanish as a number. */
    if (parser->stray_number.line > 0)
        fault_set(&parser->record->fault, FAULT_SYNTAX, parser->stray_number,
                  "%u. is read as a move number, but no move follows it", parser->number);
    if (parser->depth > 0)
        fault_set(&parser->record->fault, FAULT_SYNTAX, parser->levels[parser->depth].opened,
                  "this variation is never closed");
}

static void read_result(Parser *parser, Result result) {
    if (parser->depth > 0)
        return;
    if (result.scored && parser->awaits_move) {
        fault_set(
            &parser->record->fault, FAULT_SYNTAX, result.place,
            "%u-%u has the form of a score, but stands where a move should; put only a space between moves",
            result.score[BOTTOM], result.score[TOP]);
        return;
    }
    pgn_settle_words(parser);
    result_claim(parser->record, result);
    parser->phase = AFTER_RESULT;
}

/* False if the number starts another game. */
static bool read_move_number(Parser *parser, Scan after, unsigned number, int dots) {
    bool main = parser->depth == 0 || parser->after_blank;
    bool begun =
        parser->has_moves || (parser->record->fault.code && parser->header.seen.count == 0);
    if (main && number == 1 && begun && (dots == 1 || parser->number > 1) &&
        (parser->depth == 0 || parser->number > 1))
        return false;
    if (parser->depth == 0) {
        if (!parser->has_moves && dots > 1)
            parser->record->turn = TOP;
        if (parser->number > 0 && number - parser->number > 1)
            parser->stray_number = scan_place(&parser->scan);
        parser->number = number;
        parser->awaits_move = true;
    }
    parser->phase = IN_MOVES;
    parser->scan = after;
    return true;
}

static bool read_digits(Parser *parser) {
    const char *at = parser->scan.at;
    const char *after_two = at + 1 + is_digit(at[1]);
    Scan ahead = parser->scan;
    Result result;
    unsigned number;
    if (parser->line_is_fresh && parser->depth == 0 && scan_undotted_number(&ahead, &number) &&
        (number == 1 || parser->undotted)) {
        parser->undotted = true;
        return read_move_number(parser, ahead, number, 1);
    }
    ahead = parser->scan;
    int dots = *at == '0' ? 0 : scan_move_number(&ahead, &number);
    if (dots > 0)
        return read_move_number(parser, ahead, number, dots);
    if (result_scan(&parser->scan, &result))
        read_result(parser, result);
    else if (!is_digit(*after_two))
        pgn_read_pair(parser);
    else
        pgn_unexpected(parser, "a move of two digits");
    return true;
}

/* A comment that runs over a tag and into another comment, or off the end, has lost its brace.
 * Reading then goes back to that tag, so that the games after it are not lost as well. */
static bool read_comment(Parser *parser) {
    Source *source = &parser->reading->source;
    Scan *scan = &parser->scan;
    Place opened = scan_place(scan);
    Cursor next_game = {0};
    unsigned number;
    for (scan->at++;;) {
        const char *close = memchr(scan->at, '}', (size_t)(scan->end - scan->at));
        const char *end = close ? close : scan->end;
        if (next_game.offset && memchr(scan->at, '{', (size_t)(end - scan->at)))
            break;
        pgn_add_comment(parser, scan->at, end);
        if (close) {
            scan->at = close + 1;
            return true;
        }
        source_next_line(source);
        if (!source_line(source, scan))
            break;
        bool untagged_start =
            parser->header.seen.count == 0 && starts_numbered_move(*scan, &number) && number == 1;
        if (!next_game.offset && (tag_starts(*scan) || untagged_start))
            next_game = source->cursor;
    }
    if (next_game.offset)
        source_seek(source, next_game);
    return fault_set(&parser->record->fault, FAULT_SYNTAX, opened, "this comment is never closed");
}

static bool read_tag(Parser *parser) {
    Header *header = &parser->header;
    if (parser->phase != IN_TAGS) {
        if (tag_starts(parser->scan) || parser->line_is_fresh)
            return false;
        pgn_unexpected(parser, "a move");
        return true;
    }
    if (parser->after_blank && parser->tags_adjoin)
        return false;
    bool follows_tag = header->seen.count > 0;
    if (!follows_tag)
        parser->reading->original.rules.place = scan_place(&parser->scan);
    parser->tags_adjoin |= follows_tag && !parser->after_blank;
    if (!tag_read(parser->reading, header, &parser->scan))
        return false;
    parser->tags_apart |= follows_tag && parser->after_blank;
    return true;
}

static bool read_other(Parser *parser) {
    Result result;
    if (is_letter_move(parser->scan.at))
        pgn_read_letter(parser);
    else if (result_scan(&parser->scan, &result))
        read_result(parser, result);
    else if (parser->phase == IN_TAGS)
        pgn_unexpected(parser, "a tag or a move number");
    else
        pgn_unexpected(parser, "a move such as 87 or A");
    if (parser->phase == IN_TAGS && parser->header.seen.count == 0)
        parser->phase = IN_MOVES;
    return true;
}

/* False if the token belongs to the next game. */
static bool read_token(Parser *parser) {
    Scan *scan = &parser->scan;
    unsigned number;
    if (parser->phase == AFTER_RESULT && *scan->at != ';') {
        if (parser->line_is_fresh || tag_starts(*scan) || starts_numbered_move(*scan, &number))
            return false;
        pgn_unexpected(parser, "the end of the game after its result");
        return true;
    }
    if (is_digit(*scan->at))
        return pgn_read_tight_pairs(parser) || read_digits(parser);
    switch (*scan->at) {
    case '[':
        return read_tag(parser);
    case ';':
        pgn_add_comment(parser, scan->at + 1, scan->end);
        scan->at = scan->end;
        return true;
    case '(':
        pgn_open_variation(parser);
        return true;
    case ')':
        pgn_close_variation(parser);
        return true;
    case '!':
    case '?':
    case '$':
        pgn_read_mark(parser);
        return true;
    case ',':
    case '.':
        scan->at++;
        return true;
    default:
        return read_other(parser);
    }
}

/* Reads the current line. False if the game ends in it. */
static bool read_line(Parser *parser) {
    Source *source = &parser->reading->source;
    Scan *scan = &parser->scan;
    parser->line_is_fresh = true;
    for (scan_blanks(scan); !scan_done(scan); scan_blanks(scan)) {
        if (*scan->at == '{') {
            if (!read_comment(parser))
                return false;
        } else if (!read_token(parser)) {
            if (!parser->line_is_fresh)
                source_advance(source, scan);
            return false;
        }
        parser->line_is_fresh = parser->after_blank = false;
    }
    return true;
}

static void read_game(Parser *parser) {
    Source *source = &parser->reading->source;
    Scan *scan = &parser->scan;
    while (source_line(source, scan)) {
        if (!scan_rest_is_empty(scan) && *scan->at != '%') {
            if (!read_line(parser))
                return;
        } else if (scan_done(scan)) {
            if (parser->phase == AFTER_RESULT)
                return;
            parser->after_blank = true;
        }
        source_next_line(source);
        /* Only a comment can still follow, and that is not worth waiting for. */
        if (parser->phase == AFTER_RESULT && source_paused(source))
            return;
    }
}

static void choose_format(Parser *parser) {
    Record *record = parser->record;
    const Header *header = &parser->header;
    bool ogn = parser->reading->format == &format_ogn;
    if (parser->has_moves)
        ogn = record->notation == NOTATION_LETTERS;
    else if (record->named.set)
        ogn = record->named.set != &rule_sets[TOGYZKUMALAK];
    else if (header->says_ogn != header->says_pgn)
        ogn = header->says_ogn;
    record->notation = ogn ? NOTATION_LETTERS : NOTATION_PAIRS;
    record->fallback = ogn ? OWARE : TOGYZKUMALAK;
}

bool pgn_read(Reading *reading) {
    Record *record = &reading->record;
    if (!reading_begin(reading))
        return false;
    Parser *parser = reading_state(reading, sizeof *parser);
    if (!parser)
        return false;
    memset(&parser->reading, 0, sizeof *parser - offsetof(Parser, reading));
    parser->reading = reading;
    parser->record = record;
    parser->header.says_ogn = parser->header.says_pgn = false;
    keyset_truncate(&parser->header.seen, 0);
    buffer_clear(&parser->comments);
    buffer_clear(&parser->marks);
    reading->original.blank_after = true;
    reading->original.rules.place = record->place;
    reading->original.rules.before = "[Variant \"";
    reading->original.rules.after = "\"]\n";

    read_game(parser);
    check_closed(parser);
    /* An added Variant must keep its distance too, or the next blank line would end the game. */
    if (parser->tags_apart && *reading->original.rules.after)
        reading->original.rules.after = "\"]\n\n";
    if (parser->phase == IN_TAGS && parser->header.seen.count == 0 && !record->fault.code &&
        !reading->source.overflowed) {
        if (parser->comments.length > 0)
            reading_note(reading, record->place,
                         "this comment belongs to no game, and is left out");
        return false;
    }
    if (parser->phase == AFTER_RESULT)
        record->end_comment = pgn_pop_words(parser, &parser->comments, 0);
    else
        pgn_settle_words(parser);
    choose_format(parser);
    return true;
}

void pgn_recover(Reading *reading) {
    Source *source = &reading->source;
    const Parser *parser = reading_state(reading, sizeof *parser);
    bool in_tags = parser->phase == IN_TAGS;
    Scan line;
    unsigned number;
    for (source_drop_line(source); source_peek(source, 0) >= 0; source_drop_line(source)) {
        if (!source_line(source, &line))
            continue;
        scan_blanks(&line);
        if (tag_starts(line) ? !in_tags || tag_starts_game(&parser->header, line)
                             : !in_tags && parser->header.seen.count == 0 &&
                                   starts_numbered_move(line, &number) && number == 1)
            return;
        in_tags &= tag_starts(line);
    }
}
