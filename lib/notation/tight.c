#include "notation/tight.h"

#include "notation/ply.h"

/* Those of one digit and no choices, for as long as the line has room. */
static void take_short_moves(Scan *scan, Record *record, Line *line) {
    uint32_t room = record_room(record, line);
    if (room == 0)
        return;
    Place place = scan_place(scan);
    const char *at = scan->at;
    size_t most = (size_t)(scan->end - at) / 3;
    Ply *first = line->moves + line->count;
    Ply *move = first;
    for (const Ply *full = first + (most < room ? most : room); move < full;
         move++, at += 3, place.column += 3) {
        unsigned side = at[0] == 'T';
        unsigned number = (unsigned char)at[1] - (unsigned)'0';
        if (!(side | (at[0] == 'B')) || number > 9 || at[2] != ',')
            break;
        memset(move, 0, sizeof *move);
        move->place = place;
        move->said_side = (uint8_t)side;
        move->number = (uint8_t)number;
    }
    line->count += (uint32_t)(move - first);
    record->move_total += (uint32_t)(move - first);
    scan->at = at;
}

/* Any move of the post's that has no choice but to go backwards. Returns its end. */
static inline const char *tight_post(const char *at, Ply *move) {
    bool wide = is_digit(at[2]);
    bool backwards = at[2 + wide] == 'r';
    *move = (Ply){.choices = backwards ? choice_to_turn(0) : 0,
                  .said_side = post_side(at),
                  .number = (uint8_t)(wide ? 10 * (at[1] - '0') + at[2] - '0' : at[1] - '0'),
                  .form = backwards ? FORM_CHOSEN : FORM_SOW};
    return at + 2 + wide + backwards;
}

static void take_wide_moves(Scan *scan, Record *record, Line *line) {
    Place place = scan_place(scan);
    const char *at = scan->at;
    uint32_t count = line->count;
    for (uint32_t full = count + record_room(record, line); count < full && is_post_move(at);
         count++) {
        const char *end = tight_post(at, &line->moves[count]);
        if (*end != ',')
            break;
        line->moves[count].place = (Place){place.line, place.column + (uint32_t)(at - scan->at)};
        at = end + 1;
    }
    record->move_total += count - line->count;
    line->count = count;
    scan->at = at;
}

bool tight_move(Scan *scan, Record *record, uint32_t line, char stop) {
    Scan ahead = *scan;
    Ply ply;
    if (!is_post_move(ahead.at))
        return false;
    const char *end = tight_post(ahead.at, &ply);
    if (is_alnum(*end) && ply_scan(&ahead, NOTATION_POST, &ply, &record->fault))
        end = ahead.at;
    ply.place = scan_place(scan);
    scan->at = *end == stop && record_add_ply(record, line, ply) ? end : scan->at;
    return scan->at == end;
}

bool tight_list(Scan *scan, Record *record, uint32_t line) {
    const char *start = scan->at;
    for (;; scan->at++) {
        take_short_moves(scan, record, record_line(record, line));
        if (!is_post_move(scan->at) || scan->at[2] == '.')
            return scan->at > start;
        take_wide_moves(scan, record, record_line(record, line));
        if (!tight_move(scan, record, line, ','))
            return scan->at > start;
    }
}

/* Reads up to three digits and then `stop`. Returns what follows, or NULL. */
static inline const char *tight_number(const char *at, char stop, unsigned *number) {
    if (!is_digit(*at))
        return NULL;
    *number = (unsigned)(*at++ - '0');
    if (is_digit(*at))
        *number = *number * 10 + (unsigned)(*at++ - '0');
    if (*at == stop)
        return at + 1;
    *number = *number * 10 + (unsigned)(*at - '0');
    return is_digit(*at) && at[1] == stop ? at + 2 : NULL;
}

/* These fill in a move, and return its end, or NULL. */
static inline const char *tight_pair(const char *at, Ply *move) {
    if (!is_digit(at[0]) || !is_digit(at[1]))
        return NULL;
    *move = (Ply){.landing = (uint8_t)(at[1] - '0'),
                  .claims = CLAIMS_LANDING,
                  .said_side = NO_SIDE,
                  .number = (uint8_t)(at[0] - '0')};
    at += 2;
    if (*at == '(') {
        unsigned score;
        if (!(at = tight_number(at + 1, ')', &score)))
            return NULL;
        move->amount = (uint16_t)score;
        move->claims = CLAIMS_LANDING | CLAIMS_STORE;
    } else if (*at == 'X') {
        move->claims = CLAIMS_LANDING | CLAIMS_TUZDYK;
        at++;
    }
    return at;
}

static inline const char *tight_letter(const char *at, Ply *move) {
    if (!is_pit_letter(*at))
        return NULL;
    *move = (Ply){.said_side = is_upper(*at) ? BOTTOM : TOP, .number = (uint8_t)(*at & 0x1F)};
    if (at[1] != '+' || !is_digit(at[2]))
        return at + 1;
    move->claims = CLAIMS_GAIN;
    move->amount = (uint16_t)(is_digit(at[3]) ? 10 * (at[2] - '0') + at[3] - '0' : at[2] - '0');
    return at + 3 + is_digit(at[3]);
}

static inline bool tight_square(const char *at) {
    return (unsigned)(at[0] - 'a') < MAX_PITS && (unsigned)(at[1] - '1') < 2;
}

static inline const char *tight_squares(const char *at, Ply *move) {
    if (!tight_square(at) || !tight_square(at + 2))
        return NULL;
    *move = (Ply){.landing = square_landing(at[3] == '1' ? BOTTOM : TOP, at[2] - 'a' + 1),
                  .claims = CLAIMS_LANDING,
                  .said_side = at[1] == '1' ? BOTTOM : TOP,
                  .number = (uint8_t)(at[0] - 'a' + 1)};
    return at + 4;
}

/* The next move's column is its offset from `origin`. */
typedef struct Cursory {
    const char *at;
    const char *origin;
    uint32_t line;
} Cursory;

/* Takes the one space or newline after a token. */
static inline bool take_space(Cursory *cursor, const char *at) {
    if (*at == '\n') {
        cursor->origin = at;
        cursor->line++;
    } else if (*at != ' ') {
        return false;
    }
    cursor->at = at + 1;
    return true;
}

static inline __attribute__((always_inline)) bool take_move(Cursory *cursor, Notation notation,
                                                            Ply *move) {
    const char *at = cursor->at;
    const char *end = notation == NOTATION_PAIRS     ? tight_pair(at, move)
                      : notation == NOTATION_LETTERS ? tight_letter(at, move)
                                                     : tight_squares(at, move);
    move->place = (Place){cursor->line, (uint32_t)(at - cursor->origin)};
    return end && take_space(cursor, end);
}

/* Inlined, so that each notation has a loop of its own. */
static inline __attribute__((always_inline)) void take_rows(Scan *scan, Record *record,
                                                            Notation notation) {
    Line *line = &record->main;
    Cursory done = {scan->at, scan->at - 1, scan->place.line};
    uint32_t count = 0;
    for (unsigned row = 1, number; count + 2 <= line->capacity && count + 2 <= MAX_MOVES; row++) {
        Cursory cursor = done;
        Ply *moves = line->moves + count;
        const char *after = tight_number(cursor.at, '.', &number);
        if (!after || number != row || *cursor.at == '0' || !take_space(&cursor, after) ||
            !take_move(&cursor, notation, moves))
            break;
        moves->row = row;
        done = cursor;
        count++;
        if (!take_move(&cursor, notation, moves + 1))
            break;
        done = cursor;
        count++;
    }
    record->move_total = line->count = count;
    *scan = (Scan){done.at, scan->end, done.origin + 1, {done.line, 1}, true};
}

void tight_rows(Scan *scan, Record *record) {
    if (record->notation == NOTATION_PAIRS)
        take_rows(scan, record, NOTATION_PAIRS);
    else if (record->notation == NOTATION_LETTERS)
        take_rows(scan, record, NOTATION_LETTERS);
    else if (record->notation == NOTATION_SQUARES)
        take_rows(scan, record, NOTATION_SQUARES);
}
