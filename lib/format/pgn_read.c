/* Reads the movetext of pgn and ogn, and finds where one game ends and the next begins. */
#include "format/pgn.h"

typedef enum Phase { IN_TAGS, IN_MOVES, AFTER_RESULT } Phase;

/* The main line or an open variation. Its last move's words wait at the top of two stacks. */
typedef struct Level {
    uint32_t line; /* for a variation, 0 until its first move */
    Place opened;
    size_t comment_start;
    size_t marks_start;
} Level;

typedef struct Parser {
    Header header;
    Buffer comments;
    Buffer marks;
    Level levels[MAX_NESTING + 1];

    Reading *reading;
    Record *record;
    Scan scan;
    int depth;
    Phase phase;
    bool has_moves;
    bool after_blank;
    bool tags_adjoin;   /* two tags stood with no blank line between them */
    bool line_is_fresh; /* no token has been read on this line */
    unsigned number;    /* the last move number in the main line */
    Place stray_number; /* one that is out of sequence, until a move follows it */
} Parser;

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

static bool starts_numbered_move(Scan scan, unsigned *number) {
    if (scan_move_number(&scan, number) == 0)
        return false;
    size_t digits = strspn(scan.at, "0123456789");
    return is_letter_move(scan.at) || (digits > 0 && digits <= 2 && scan.at[digits] != '.');
}

bool pgn_fits(Reading *reading, Scan head) {
    unsigned number;
    (void)reading;
    bool comment = *head.at == ';' || (*head.at == '%' && !is_upper(head.at[1]));
    return comment || tag_starts(head) || starts_numbered_move(head, &number);
}

static void add_word(Buffer *stack, size_t start, const char *word, size_t length) {
    if (stack->length > start)
        buffer_char(stack, ' ');
    buffer_add(stack, word, length);
}

/* Comments are reflowed when written, so the white space in them is not kept. */
static void add_comment(Parser *parser, const char *text, const char *end) {
    while (text < end) {
        const char *word = text;
        while (text < end && !is_space(*text))
            text++;
        if (text > word)
            add_word(&parser->comments, parser->levels[parser->depth].comment_start, word,
                     (size_t)(text - word));
        text += text < end;
    }
}

static TextRef pop_words(Parser *parser, Buffer *stack, size_t start) {
    if (stack->failed)
        fault_no_memory(&parser->record->fault, parser->record->place);
    size_t length = stack->length - start;
    stack->length = start;
    return length ? record_add_text(parser->record, stack->data + start, length) : 0;
}

static Move *level_move(Parser *parser, int depth) {
    uint32_t line = parser->levels[depth].line;
    return depth > 0 && line == 0 ? NULL : record_last_move(parser->record, line);
}

/* Gives the waiting words to the move they follow. Before a variation's first move they wait on. */
static void settle_words(Parser *parser) {
    const Level *level = &parser->levels[parser->depth];
    if (parser->comments.length == level->comment_start &&
        parser->marks.length == level->marks_start)
        return;
    Move *move = level_move(parser, parser->depth);
    if (!move && parser->depth > 0)
        return;
    Note words = {pop_words(parser, &parser->comments, level->comment_start),
                  pop_words(parser, &parser->marks, level->marks_start), 0, 0};
    Note *note = move ? record_annotate(parser->record, move) : NULL;
    if (note) {
        note->comment = words.comment;
        note->marks = words.marks;
    } else {
        parser->record->comment = words.comment;
    }
}

static void unexpected(Parser *parser, const char *what) {
    Scan *scan = &parser->scan;
    scan_expected(scan, &parser->record->fault, what);
    do
        scan->at++;
    while (!scan_done(scan) && !is_one_of(*scan->at, " \t{()["));
}

static Move *add_move(Parser *parser, Notation notation, Place place, Side side, unsigned number) {
    Record *record = parser->record;
    Level *level = &parser->levels[parser->depth];
    if (parser->has_moves && record->notation != notation)
        fault_set(&record->fault, FAULT_SYNTAX, place,
                  "this game's moves are %s, but this one is not",
                  notation == NOTATION_PAIRS ? "letters" : "digits");
    parser->has_moves = true;
    parser->stray_number.line = 0;
    parser->phase = IN_MOVES;
    if (record->fault.code)
        return NULL;
    record->notation = notation;
    if (parser->comments.length > 0 || parser->marks.length > 0)
        settle_words(parser);
    if (parser->depth > 0 && level->line == 0)
        level->line = record_add_variation(record, level_move(parser, parser->depth - 1));
    return record->fault.code ? NULL : record_add_move(record, level->line, place, side, number);
}

static void claim_amount(Parser *parser, Move *move, uint8_t claim, unsigned amount) {
    if (!move)
        return;
    if (amount > MAX_STONES)
        fault_set(&parser->record->fault, FAULT_LIMIT, move->place, OVER_STONES);
    move->claims |= claim;
    move->amount = (uint16_t)amount;
}

/* A number alone in brackets is a score; anything else in them is a variation. */
static bool scan_score(Scan *scan, unsigned *score) {
    Scan ahead = *scan;
    if (!scan_char(&ahead, '(') || !scan_number(&ahead, score) || !scan_char(&ahead, ')'))
        return false;
    *scan = ahead;
    return true;
}

/* The Latin letter, the Cyrillic one that looks like it, or the multiplication sign. */
static bool scan_tuzdyk(Scan *scan) {
    if ((unsigned char)*scan->at >= 0x80)
        return scan_text(scan, "\u0445") || scan_text(scan, "\u0425") || scan_text(scan, "\u00D7");
    return scan_char(scan, 'X') || scan_char(scan, 'x');
}

static void read_pair(Parser *parser) {
    Scan *scan = &parser->scan;
    const char *digits = scan->at;
    Move *move =
        add_move(parser, NOTATION_PAIRS, scan_place(scan), NO_SIDE, (unsigned)(digits[0] - '0'));
    Move ignored = {0};
    Move *claims = move ? move : &ignored;
    scan->at++;
    if (is_digit(*scan->at)) {
        claims->claims = CLAIMS_LANDING;
        claims->landing = (uint8_t)(*scan->at++ - '0');
    }
    for (unsigned score;;) {
        scan_blanks(scan);
        if (is_digit(*scan->at))
            break;
        if (!(claims->claims & CLAIMS_STORE) && scan_score(scan, &score))
            claim_amount(parser, claims, CLAIMS_STORE, score);
        else if (scan_tuzdyk(scan))
            claims->claims |= CLAIMS_TUZDYK;
        else
            break;
    }
}

static void read_letter(Parser *parser) {
    Scan *scan = &parser->scan;
    char letter = *scan->at;
    Move *move = add_move(parser, NOTATION_LETTERS, scan_place(scan),
                          is_upper(letter) ? BOTTOM : TOP, (unsigned)(to_lower(letter) - 'a' + 1));
    unsigned gain;
    scan->at++;
    scan_blanks(scan);
    if (scan->at[0] == '+' && is_digit(scan->at[1])) {
        scan->at++;
        scan_number(scan, &gain);
        claim_amount(parser, move, CLAIMS_GAIN, gain);
    }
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
    settle_words(parser);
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
    }
    parser->phase = IN_MOVES;
    parser->scan = after;
    return true;
}

/* Reads on through "12. 87(10) 68 " for as long as the text is exactly that: the form that
 * programs write, and nearly all of any big file. Says whether it read anything. */
static bool read_tight_pairs(Parser *parser) {
    Record *record = parser->record;
    Scan scan = parser->scan;
    if (parser->depth > 0 || record->fault.code || parser->number == 0 ||
        record->notation != NOTATION_PAIRS || parser->stray_number.line > 0 ||
        parser->comments.length + parser->marks.length > 0)
        return false;
    Move *first = record->main.moves + record->main.count;
    Move *move = first;
    unsigned number = parser->number;
    for (const Move *full = first + record_room(record, &record->main); move < full;) {
        const char *at = scan.at;
        unsigned value;
        if (is_digit(at[0]) && is_digit(at[1]) && (at[2] == ' ' || at[2] == '\n' || at[2] == '(')) {
            *move = (Move){.place = scan_place(&scan),
                           .said_side = NO_SIDE,
                           .claims = CLAIMS_LANDING,
                           .number = (uint8_t)(at[0] - '0'),
                           .landing = (uint8_t)(at[1] - '0')};
            scan.at += 2;
            if (at[2] == '(' && scan_score(&scan, &value) && value <= MAX_STONES) {
                move->claims |= CLAIMS_STORE;
                move->amount = (uint16_t)value;
            } else {
                scan.at = at + 2;
            }
            if (!scan_done(&scan) && !(scan_char(&scan, ' ') && is_digit(*scan.at))) {
                scan.at = at;
                break;
            }
            move++;
        } else if (scan_number(&scan, &value) && value == number + 1 && scan_char(&scan, '.') &&
                   scan_char(&scan, ' ') && is_digit(*scan.at)) {
            number = value;
        } else {
            scan.at = at;
            break;
        }
    }
    record->main.count += (uint32_t)(move - first);
    record->move_total += (uint32_t)(move - first);
    parser->number = number;
    bool moved = scan.at != parser->scan.at;
    parser->scan = scan;
    return moved;
}

static bool read_digits(Parser *parser) {
    const char *at = parser->scan.at;
    const char *after_two = at + 1 + is_digit(at[1]);
    Scan ahead = parser->scan;
    Result result;
    unsigned number;
    if (is_space(*after_two) || *after_two == '(') {
        read_pair(parser);
        return true;
    }
    int dots = *at == '0' ? 0 : scan_move_number(&ahead, &number);
    if (dots > 0)
        return read_move_number(parser, ahead, number, dots);
    if (result_scan(&parser->scan, &result))
        read_result(parser, result);
    else if (!is_digit(*after_two))
        read_pair(parser);
    else
        unexpected(parser, "a move of two digits");
    return true;
}

static void read_mark(Parser *parser) {
    Scan *scan = &parser->scan;
    size_t length =
        *scan->at == '$' ? 1 + strspn(scan->at + 1, "0123456789") : strspn(scan->at, "!?");
    if (!level_move(parser, parser->depth) || (*scan->at == '$' && length == 1)) {
        unexpected(parser, "a move");
        return;
    }
    add_word(&parser->marks, parser->levels[parser->depth].marks_start, scan->at, length);
    scan->at += length;
}

static void open_variation(Parser *parser) {
    Place place = scan_place(&parser->scan);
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
        (Level){0, place, parser->comments.length, parser->marks.length};
}

static void close_variation(Parser *parser) {
    if (parser->depth == 0) {
        fault_set(&parser->record->fault, FAULT_SYNTAX, scan_place(&parser->scan),
                  "this ')' closes no variation");
    } else {
        settle_words(parser);
        /* The words of a variation without moves join those of the move before it. */
        size_t start = parser->levels[parser->depth--].comment_start;
        if (start < parser->comments.length && start > parser->levels[parser->depth].comment_start)
            buffer_insert(&parser->comments, start, " ");
    }
    parser->scan.at++;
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
        add_comment(parser, scan->at, end);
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
        unexpected(parser, "a move");
        return true;
    }
    if (parser->after_blank && parser->tags_adjoin)
        return false;
    parser->tags_adjoin |= header->seen.count > 0 && !parser->after_blank;
    return tag_read(parser->reading, header, &parser->scan);
}

static bool read_other(Parser *parser) {
    Result result;
    if (is_letter_move(parser->scan.at))
        read_letter(parser);
    else if (result_scan(&parser->scan, &result))
        read_result(parser, result);
    else if (parser->phase == IN_TAGS)
        unexpected(parser, "a tag or a move number");
    else
        unexpected(parser, "a move such as 87 or A");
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
        unexpected(parser, "the end of the game after its result");
        return true;
    }
    if (is_digit(*scan->at))
        return read_tight_pairs(parser) || read_digits(parser);
    switch (*scan->at) {
    case '[':
        return read_tag(parser);
    case ';':
        add_comment(parser, scan->at + 1, scan->end);
        scan->at = scan->end;
        return true;
    case '(':
        open_variation(parser);
        return true;
    case ')':
        close_variation(parser);
        return true;
    case '!':
    case '?':
    case '$':
        read_mark(parser);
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
    if (parser->phase == IN_TAGS && parser->header.seen.count == 0 && !record->fault.code &&
        !reading->source.overflowed) {
        if (parser->comments.length > 0)
            reading_note(reading, record->place,
                         "this comment belongs to no game, and is left out");
        return false;
    }
    if (parser->phase == AFTER_RESULT)
        record->end_comment = pop_words(parser, &parser->comments, 0);
    else
        settle_words(parser);
    choose_format(parser);
    return true;
}

void pgn_recover(Reading *reading) {
    Source *source = &reading->source;
    const Parser *parser = reading->state;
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
