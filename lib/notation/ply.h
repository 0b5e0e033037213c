/* One move as text, in each notation. */
#ifndef NOTATION_PLY_H
#define NOTATION_PLY_H

#include "record/record.h"

/* The side of a move such as T4. The fifth bit tells T from B without a branch. */
static inline uint8_t post_side(const char *at) {
    return (unsigned char)*at >> 4 & 1;
}

static inline bool is_post_move(const char *at) {
    return (*at | 0x20) == "bt"[post_side(at)] && is_digit(at[1]);
}

static inline bool is_pit_letter(char c) {
    return to_lower(c) >= 'a' && to_lower(c) < 'a' + MAX_PITS;
}

static inline bool is_square(const char *at) {
    return is_pit_letter(at[0]) && (at[1] == '1' || at[1] == '2');
}

/* Such as c1f2. With capitals, B1B2 is two moves of the post's. */
static inline bool is_square_move(const char *at) {
    return is_square(at) && is_square(at + 2) && !is_alnum(at[4]) &&
           !(is_upper(*at) && is_post_move(at) && is_post_move(at + 2));
}

/* A letter that stands alone. */
static inline bool is_letter_move(const char *at) {
    return is_letter(*at) && !is_alnum(at[1]);
}

/* Two digits that stand alone, as a pit and its landing do. */
static inline bool is_pair_move(const char *at) {
    return is_digit(at[0]) && at[0] != '0' && is_digit(at[1]) &&
           (!is_alnum(at[2]) || (to_lower(at[2]) == 'x' && !is_alnum(at[3])));
}

/* The notation that a move here would be in. False if none starts so. Numbers are never guessed. */
bool notation_at(const char *at, Notation *notation);

/* The rules that are usual where a notation is used. */
RuleSetId notation_rules(Notation notation);

/* Takes a move and what it claims, if one is there in that notation. It sets the fault, and still
 * takes the move, if a number in it is too large for any board. */
bool ply_scan(Scan *scan, Notation notation, Ply *ply, Fault *fault);

/* Takes a mark such as !?, $1 or +-, and spells it as the record keeps it. False if none is there.
 */
bool mark_scan(Scan *scan, const char **text, size_t *length);

/* The length of a run of ?, - or full stops, which may stand for a move that is not known. */
size_t gap_length(const char *at);

#endif
