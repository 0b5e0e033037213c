/* Builds a record's lines from the moves, marks, comments and brackets of the movetext. */
#include "format/pgn/parser.h"

static void add_word(Buffer *stack, size_t start, const char *word, size_t length) {
    if (stack->length > start)
        buffer_char(stack, ' ');
    buffer_add(stack, word, length);
}

/* Comments are reflowed when written, so the white space in them is not kept. */
void pgn_add_comment(Parser *parser, const char *text, const char *end) {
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

void pgn_unexpected(Parser *parser, const char *what) {
    Scan *scan = &parser->scan;
    scan_expected(scan, &parser->record->fault, what);
    do
        scan->at++;
    while (!scan_done(scan) && !is_one_of(*scan->at, " \t{()["));
}

static Ply *add_move(Parser *parser, Notation notation, Place place, Side side, unsigned number) {
    Record *record = parser->record;
    Level *level = &parser->levels[parser->depth];
    if (parser->has_moves && record->notation != notation)
        fault_set(&record->fault, FAULT_SYNTAX, place,
                  "this game's moves are %s, but this one is not",
                  notation == NOTATION_PAIRS ? "letters" : "digits");
    parser->has_moves = true;
    parser->awaits_move = false;
    parser->stray_number.line = 0;
    parser->phase = IN_MOVES;
    if (record->fault.code)
        return NULL;
    record->notation = notation;
    if (parser->comments.length > 0 || parser->marks.length > 0)
        pgn_settle_words(parser);
    if (parser->depth > 0 && level->line == 0)
        level->line = record_add_variation(record, level_move(parser, parser->depth - 1));
    return record->fault.code ? NULL : record_add_move(record, level->line, place, side, number);
}

static void claim_amount(Parser *parser, Ply *move, uint8_t claim, unsigned amount) {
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

/* The Latin letter, the multiplication sign, or the Cyrillic letter that looks like them. Saved as
 * Windows-1251, that one arrives as an o with a tilde. */
static bool scan_tuzdyk(Scan *scan) {
    if ((unsigned char)*scan->at >= 0x80)
        return scan_text(scan, "\u0445") || scan_text(scan, "\u0425") ||
               scan_text(scan, "\u00D7") || scan_text(scan, "\u00F5") || scan_text(scan, "\u00D5");
    return scan_char(scan, 'X') || scan_char(scan, 'x');
}

void pgn_read_pair(Parser *parser) {
    Scan *scan = &parser->scan;
    const char *digits = scan->at;
    Ply *move =
        add_move(parser, NOTATION_PAIRS, scan_place(scan), NO_SIDE, (unsigned)(digits[0] - '0'));
    Ply ignored = {0};
    Ply *claims = move ? move : &ignored;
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

void pgn_read_letter(Parser *parser) {
    Scan *scan = &parser->scan;
    char letter = *scan->at;
    Ply *move = add_move(parser, NOTATION_LETTERS, scan_place(scan),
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

/* Reads up to four digits and then `stop`. Returns what follows, or NULL. */
static inline const char *tight_number(const char *at, char stop, unsigned *number) {
    const char *start = at;
    for (*number = 0; is_digit(*at); at++)
        *number = *number * 10 + (unsigned)(*at - '0');
    return *at == stop && at > start && at - start <= 4 ? at + 1 : NULL;
}

/* Moves past the space before another number, or stays at the end of the line; else NULL. */
static inline const char *tight_gap(const char *at) {
    return *at == ' ' && is_digit(at[1]) ? at + 1 : *at == '\n' ? at : NULL;
}

/* Reads on through "12. 87(10) 68 " for as long as the text is exactly that: the form that
 * programs write, and nearly all of any big file. Says whether it read anything. */
bool pgn_read_tight_pairs(Parser *parser) {
    Record *record = parser->record;
    if (parser->depth > 0 || record->fault.code || parser->number == 0 ||
        record->notation != NOTATION_PAIRS || parser->stray_number.line > 0 ||
        parser->comments.length + parser->marks.length > 0)
        return false;
    const Place place = scan_place(&parser->scan);
    const char *start = parser->scan.at;
    const char *at = start;
    Ply *first = record->main.moves + record->main.count;
    Ply *move = first;
    for (const Ply *full = first + record_room(record, &record->main);
         move < full && *at != '\n';) {
        unsigned number = 0;
        const char *next;
        if (is_digit(at[1]) && at[2] != '.' && !is_digit(at[2])) {
            bool scored = at[2] == '(';
            next = scored ? tight_number(at + 3, ')', &number) : at + 2;
            if (!next || !(next = tight_gap(next)))
                break;
            *move++ = (Ply){.place = {place.line, place.column + (uint32_t)(at - start)},
                            .amount = (uint16_t)number,
                            .landing = (uint8_t)(at[1] - '0'),
                            .claims = scored ? CLAIMS_LANDING | CLAIMS_STORE : CLAIMS_LANDING,
                            .said_side = NO_SIDE,
                            .number = (uint8_t)(at[0] - '0')};
        } else {
            next = tight_number(at, '.', &number);
            if (!next || number != parser->number + 1 || !(next = tight_gap(next)))
                break;
            parser->number = number;
        }
        at = next;
    }
    record->main.count += (uint32_t)(move - first);
    record->move_total += (uint32_t)(move - first);
    parser->scan.at = at;
    if (at != start)
        parser->awaits_move = at[-1] == '.' || at[-2] == '.';
    return at != start;
}

void pgn_read_mark(Parser *parser) {
    Scan *scan = &parser->scan;
    size_t length =
        *scan->at == '$' ? 1 + strspn(scan->at + 1, "0123456789") : strspn(scan->at, "!?");
    if (!level_move(parser, parser->depth) || (*scan->at == '$' && length == 1)) {
        pgn_unexpected(parser, "a move");
        return;
    }
    add_word(&parser->marks, parser->levels[parser->depth].marks_start, scan->at, length);
    scan->at += length;
}

void pgn_open_variation(Parser *parser) {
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

void pgn_close_variation(Parser *parser) {
    if (parser->depth == 0) {
        fault_set(&parser->record->fault, FAULT_SYNTAX, scan_place(&parser->scan),
                  "this ')' closes no variation");
    } else {
        pgn_settle_words(parser);
        /* The words of a variation without moves join those of the move before it. */
        size_t start = parser->levels[parser->depth--].comment_start;
        if (start < parser->comments.length && start > parser->levels[parser->depth].comment_start)
            buffer_insert(&parser->comments, start, " ");
    }
    parser->scan.at++;
}
