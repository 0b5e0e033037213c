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
    ENDED_BY_TARGET,
    ENDED_BY_SQUARES,
    ENDED_BY_EMPTY_FRONT,
    ENDED_BY_TWO_ENDS,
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
    BAN_EDGE,
    BAN_EXTRA, /* it does not take the further pits that it must */
    /* Bao's. */
    BAN_MUST_CAPTURE,
    BAN_BACK_ROW_IN_NAMUA,
    BAN_KIMBI,
    BAN_HOUSE,
    BAN_SINGLE_IN_NAMUA,
    BAN_BACK_ROW_TAKATA,
    BAN_LONE_KICHWA,
    BAN_TAKASIA,
    BAN_NO_SIDE, /* as it is written, it says neither left nor right */
} Ban;

/* How a round of a match came out. */
typedef struct RoundEnd {
    uint32_t number; /* from 1; 0 if none has ended */
    Ending ending;
    int score[2];
} RoundEnd;

/* The choices that arose in a move on four rows, whichever were made. */
typedef struct Offers {
    Pits pool; /* the opponent's pits of which `extra` are to be taken */
    int extra;
    int turns; /* the handfuls that might go backwards, under reverse */
    Hole turn_at[MOST_TURNS];
    bool safari;
} Offers;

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
    int fed; /* the stones that the first handful left in the opponent's row, under feed=most */
    Pits mandarins; /* the squares whose mandarins are in `taken` */
    Hole takasia;   /* the pit that it put under takasia, or NO_HOLE */
    Offers offers;
    RoundEnd round; /* the one that it ended */
    Ending ending;  /* of the game, or the whole match */
    Ban ban;
    Move move;
    bool backwards; /* by choice or by the rules */
    bool may_turn;  /* the mover chose that */
    bool in_empty_pit;
    bool again;  /* it earned another move */
    bool passed; /* the turn then went to the other side, for want of a move */
    bool made_tuzdyk;
    bool made_claim; /* of any other kind */
    bool gave;       /* its stones were not sown, but given to the opponent */
    bool reseeded;   /* the next to move then put stones back in an empty row */
    bool two_ends;   /* it won by capturing from both ends of a row */
    bool in_namua;
    bool takata;
    bool taxed;         /* it lifted just two stones from the house */
    bool under_takasia; /* a pit of the mover's was */
    bool spared;        /* the capture would have taken every stone, and so took none */
} Event;

/* One handful of a move, as it is put down. */
typedef struct Handful {
    Hole from; /* its first stone fell after this; in namua, the store that gave the one stone */
    Hole last;
    int step; /* FORWARDS or BACKWARDS */
    int sown;
    bool captured;            /* its stones were, and so did not come from `from` */
    int gained[2];            /* by each store, in any way */
    const int16_t *taken;     /* the move's, so far */
    const Position *position; /* after it, and after what it captured */
} Handful;

typedef void HandfulVisitor(void *context, const Handful *handful);

#endif
