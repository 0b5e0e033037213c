#include "syntax/moves.h"

#include "syntax/positions.h"

Outcome outcome_scan(Scan *scan) {
    for (Outcome outcome = BOTTOM_WINS; outcome <= DRAWN; outcome++)
        if (scan_word(scan, outcome_word(outcome)))
            return outcome;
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
    /* Arithmetic, not a branch: the side is as good as random. */
    return record_add_move(record, line, place, (Side)((*start | 0x20) == 't'), number);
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

bool moves_scan(Scan *scan, Record *record, uint32_t line) {
    bool comma = false;
    if (record->notation == NOTATION_POST) {
        Scan local = *scan; /* which the compiler can keep in registers */
        while (scan_post_move(&local, record, line))
            comma = scan_separator(&local);
        *scan = local;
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
