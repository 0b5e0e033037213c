/* What a last stone captures on a board of four rows: the opponent's pits in its column. */
#ifndef RULES_COLUMN_H
#define RULES_COLUMN_H

#include "rules/rules.h"

/* The pits whose stones are taken by a last stone that makes `count` in `pit`. */
static inline Pits column_find(const Rules *rules, const Position *position, Hole pit, int count) {
    const uint16_t *keys = rules->value;
    Hole opposite = geometry_opposite(position->geometry, pit);
    Hole behind = geometry_behind(position->geometry, opposite);
    /* No branch asks about the stones, as it could not be predicted. */
    bool takes =
        hole_is_front(pit) & (keys[count == 1 ? KEY_EMPTY : KEY_OCCUPIED] != 0) & !position->truce;
    bool front = takes & (position->stones[opposite] > 0);
    bool back = takes & (position->stones[behind] > 0);
    switch (keys[KEY_COLUMN]) {
    case COLUMN_FRONT:
        return (Pits)front << opposite;
    case COLUMN_BEHIND:
        return (Pits)front << opposite | (Pits)(front & back) << behind;
    case COLUMN_BOTH:
        return (Pits)(front & back) << opposite | (Pits)(front & back) << behind;
    default:
        return (Pits)front << opposite | (Pits)back << behind;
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
