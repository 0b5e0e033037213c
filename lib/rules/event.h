/* What one move did. Notations, drawings and explanations are all made from this. */
#ifndef RULES_EVENT_H
#define RULES_EVENT_H

#include "rules/move.h"

typedef enum Ending {
    NOT_OVER,
    ENDED_BY_MAJORITY,
    ENDED_BY_FEW,
    ENDED_BY_EMPTY_ROW,
    ENDED_BY_NO_MOVE,
    ENDED_BY_REPETITION,
} Ending;

/* The rule behind a FAULT_FORBIDDEN_MOVE. */
typedef enum Ban {
    BAN_CLAIMED_PIT,
    BAN_SINGLE,
    BAN_REACH,
    BAN_GRAND_SLAM,
    BAN_BACKWARDS,
    BAN_SWAP,
    BAN_NO_CHOICE, /* it makes one that does not arise */
} Ban;

typedef struct Event {
    int16_t taken[ALL_PITS]; /* `captured`, by the pit it came from */
    Side mover;
    Hole from;         /* for a swap, both of these are the mover's store */
    Hole last;         /* where the last stone fell */
    int sown;          /* the stones lifted from `from` */
    int relays;        /* the handfuls after the first */
    int captured;      /* the stones that last stones won for the mover */
    int in_passing[2]; /* the stones each side won on the way: fours, or stones in a tuzdyk */
    int forfeited;     /* the mover's stones that a grand slam gave to the opponent */
    int store_before;  /* the mover's store before the move */
    int store_after;   /* and after it, but before any sweep */
    int gained;        /* by that store, with any sweep */
    Side taker;        /* who took a four or captured last; the mover if nobody did */
    Ending ending;
    Ban ban;
    Move move;
    bool backwards; /* by choice or by the rules */
    bool may_turn;  /* the mover chose that */
    bool in_empty_pit;
    bool again;  /* it earned another move */
    bool passed; /* the turn then went to the other side, for want of a move */
    bool made_tuzdyk;
    bool made_claim; /* of any other kind */
    bool spared;     /* the capture would have taken every stone, and so took none */
} Event;

/* One handful of a move, as it is put down. */
typedef struct Handful {
    Hole from;
    Hole last;
    int step; /* FORWARDS or BACKWARDS */
    int sown;
    int gained[2];            /* by each store, in any way */
    const int16_t *taken;     /* the move's, so far */
    const Position *position; /* after it, and after what it captured */
} Handful;

typedef void HandfulVisitor(void *context, const Handful *handful);

#endif
