/* Sowing: lifting a pit's stones and dropping them round the board. */
#ifndef RULES_SOW_H
#define RULES_SOW_H

#include "rules/event.h"
#include "rules/rules.h"

/* A move in the making. */
typedef struct Hand {
    const Rules *rules;
    Position *position;
    Event *event;
    Side mover;
    int step; /* 1 forwards, -1 backwards */
} Hand;

/* The pit that is one `step` on, over the stores and round both rows. */
static inline Hole next_pit(int pits, Hole pit, int step) {
    int index = pit.index + step;
    if (index >= 0 && index < pits)
        return (Hole){pit.side, index};
    return (Hole){opponent(pit.side), index < 0 ? pits - 1 : 0};
}

/* Moves stones from a pit to a store. */
static inline void bank(Position *position, Hole pit, unsigned stones, Side side) {
    uint16_t *count = &position->pit[pit.side][pit.index];
    *count = (uint16_t)(*count - stones);
    position->store[side] = (uint16_t)(position->store[side] + stones);
}

/* Sows the stones of a pit that has some, and returns where the last one fell. */
Hole sow(const Hand *hand, Hole origin);

#endif
