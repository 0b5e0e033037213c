/* What a last stone captures on a board of four rows: the opponent's pits in its column. */
#ifndef RULES_COLUMN_H
#define RULES_COLUMN_H

#include "rules/rules.h"

/* The pits whose stones are taken by a last stone that makes `count` in `pit`. */
static inline Pits column_find(const Rules *rules, const Position *position, Hole pit, int count) {
    const uint16_t *keys = rules->value;
    if (!hole_is_front(pit) || !keys[count == 1 ? KEY_EMPTY : KEY_OCCUPIED] || position->truce)
        return 0;
    Hole opposite = geometry_opposite(position->geometry, pit);
    Hole behind = geometry_behind(position->geometry, opposite);
    Pits front = position->stones[opposite] ? pit_bit(opposite) : 0;
    Pits back = position->stones[behind] ? pit_bit(behind) : 0;
    switch (keys[KEY_COLUMN]) {
    case COLUMN_FRONT:
        return front;
    case COLUMN_BEHIND:
        return front ? front | back : 0;
    case COLUMN_BOTH:
        return front && back ? front | back : 0;
    default:
        return front | back;
    }
}

/* The same for a handful that is yet to be sown. One of a whole lap or more must have been lifted.
 */
static inline Pits column_foresee(const Rules *rules, const Position *position, Hole from,
                                  int stones, int step) {
    Hole last = geometry_ahead(position->geometry, from, step * stones);
    int laps = (stones - 1) / geometry_side_pits(position->geometry);
    return column_find(rules, position, last, position->stones[last] + laps + 1);
}

#endif
