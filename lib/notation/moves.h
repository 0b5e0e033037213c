/* Runs of moves, in the notations that fit on a line. */
#ifndef NOTATION_MOVES_H
#define NOTATION_MOVES_H

#include "record/record.h"

/* The side of a move such as T4. The fifth bit tells T from B without a branch. */
static inline uint8_t post_side(const char *at) {
    return (unsigned char)*at >> 4 & 1;
}

static inline bool is_post_move(const char *at) {
    return (*at | 0x20) == "bt"[post_side(at)] && is_digit(at[1]);
}

/* Takes "top", "bottom" or "draw", or the same in figures; NO_OUTCOME if none of them is there. */
Outcome outcome_scan(Scan *scan);

/* Takes one move in the record's notation into a line, if one is there. */
bool move_scan(Scan *scan, Record *record, uint32_t line);

/* Takes moves, and the spaces and commas between and after them. Says if a comma came last. */
bool moves_scan(Scan *scan, Record *record, uint32_t line);

/* Takes the "??." or "." that may end a list, and says if there was one. */
bool moves_scan_ending(Scan *scan);

#endif
