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
    int step; /* FORWARDS or BACKWARDS */
} Hand;

/* The open pit that is one `step` on, over the stores. */
static inline Hole next_pit(const Position *position, Hole pit, int step) {
    do
        pit = geometry_next(position->geometry, pit, step);
    while (position_is(position, pit, CLOSED));
    return pit;
}

/* On two rows, sows the stones of a pit that has some, and returns where the last one fell. */
Hole sow(const Hand *hand, Hole origin);

#endif
