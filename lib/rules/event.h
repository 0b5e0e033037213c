/* What one move did. Notations, drawings and explanations are all made from this. */
#ifndef RULES_EVENT_H
#define RULES_EVENT_H

#include "board/position.h"

typedef enum Ending {
    NOT_OVER,
    ENDED_BY_MAJORITY,
    ENDED_BY_EMPTY_ROW,
    ENDED_BY_NO_MOVE,
    ENDED_BY_REPETITION,
} Ending;

typedef struct Event {
    Hole from;
    Hole last;         /* where the last stone fell */
    int sown;          /* the stones lifted from `from` */
    int relays;        /* the times the sowing went on from where it ended */
    int captured;      /* the stones that the last stone won for the mover */
    int in_passing[2]; /* the stones each side won on the way: fours, or stones in a tuzdyk */
    int store_before;  /* the mover's store before the move */
    int store_after;   /* and after it, but before any sweep */
    uint16_t taken[2][MAX_PITS]; /* `captured`, by the pit it came from */
    bool in_empty_pit;
    bool again;
    bool made_tuzdyk;
    bool spared; /* the capture would have taken every stone, and so took none */
} Event;

#endif
