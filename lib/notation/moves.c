#include "notation/moves.h"

#include "notation/positions.h"

Outcome outcome_scan(Scan *scan) {
    for (Outcome outcome = BOTTOM_WINS; outcome <= DRAWN && !scan_done(scan); outcome++) {
        Scan ahead = *scan;
        if ((scan_word(&ahead, outcome_word(outcome)) ||
             scan_word(&ahead, outcome_figures(outcome))) &&
            *ahead.at != '-') {
            *scan = ahead;
            return outcome;
        }
    }
    return NO_OUTCOME;
}

static inline bool scan_post_move(Scan *scan, Record *record, uint32_t line) {
    const char *start = scan->at;
    if (!is_post_move(start))
        return false;
    Place place = scan_place(scan);
    unsigned number = (unsigned)(start[1] - '0');
    scan->at += 2;
    if (is_digit(*scan->at)) {
        scan->at--;
        scan_number(scan, &number);
        if (number > 99)
            return fault_set(&record->fault, FAULT_NO_SUCH_PIT, place,
                             "%s: there is no such pit on any board",
                             quote(start, (size_t)(scan->at - start)).text);
    }

    return record_add_move(record, line, place, post_side(start), number);
}

/* Whether a word starts here that is a result or a position, and so not a run of moves. */
static bool ends_run(const Scan *scan) {
    Scan ahead = *scan;
    return outcome_scan(&ahead) != NO_OUTCOME || position_spelling(scan) != NO_POSITION;
}

bool move_scan(Scan *scan, Record *record, uint32_t line) {
    if (record->notation == NOTATION_POST)
        return scan_post_move(scan, record, line);
    char c = *scan->at;
    bool letters = record->notation == NOTATION_LETTERS;
    if (letters ? !is_letter(c) || is_digit(scan->at[1]) : !is_digit(c))
        return false;
    Place place = scan_place(scan);
    scan->at++;
    if (letters)
        return record_add_move(record, line, place, is_upper(c) ? BOTTOM : TOP,
                               (unsigned)(to_lower(c) - 'a' + 1));
    return record_add_move(record, line, place, NO_SIDE, (unsigned)(c - '0'));
}

static inline bool scan_separator(Scan *scan) {
    scan_blanks(scan);
    bool comma = scan_char(scan, ',');
    scan_blanks(scan);
    return comma;
}

/* Takes "T4," for as long as the text is exactly that and the line has room: the form that
 * programs write, and nearly all of any big file. Says whether it took anything. */
static bool scan_tight_moves(Scan *scan, Record *record, uint32_t line_number) {
    Line *line = record_line(record, line_number);
    uint32_t room = record_room(record, line);
    if (room == 0)
        return false;
    Place place = scan_place(scan);
    const char *at = scan->at;
    size_t most = (size_t)(scan->end - at) / 3;
    Ply *first = line->moves + line->count;
    Ply *move = first;
    for (const Ply *full = first + (most < room ? most : room); move < full;
         move++, at += 3, place.column += 3) {
        uint8_t side = post_side(at);
        uint8_t number = (uint8_t)(at[1] - '0');
        if (at[0] != 'B' + ('T' - 'B') * side || number > 9 || at[2] != ',')
            break;
        memset(move, 0, sizeof *move);
        move->place = place;
        move->said_side = side;
        move->number = number;
    }
    uint32_t taken = (uint32_t)(move - first);
    line->count += taken;
    record->move_total += taken;
    scan->at = at;
    return taken > 0;
}

bool moves_scan(Scan *scan, Record *record, uint32_t line) {
    bool comma = false;
    if (record->notation == NOTATION_POST) {
        comma = scan_tight_moves(scan, record, line);
        scan_blanks(scan);
        while (scan_post_move(scan, record, line))
            comma = scan_separator(scan);
        return comma;
    }
    while (!ends_run(scan) && move_scan(scan, record, line)) {
        while (move_scan(scan, record, line))
            continue;
        comma = scan_separator(scan);
    }
    return comma;
}

bool moves_scan_ending(Scan *scan) {
    bool open = scan_text(scan, "??");
    scan_blanks(scan);
    bool stop = scan_char(scan, '.');
    scan_blanks(scan);
    return open || stop;
}
