/* What a player is shown, and what it may answer. */
#ifndef PLAY_TURN_H
#define PLAY_TURN_H

#include "base/buffer.h"
#include "mancala.h"

typedef struct Board {
    MancalaGame *game;
    MancalaRecord *record; /* has its rules and tags, and gets its moves at the end */
    bool human[2];         /* by MancalaSide */
} Board;

static inline bool board_has_human(const Board *board) {
    return board->human[MANCALA_BOTTOM] || board->human[MANCALA_TOP];
}

static inline bool board_has_two_humans(const Board *board) {
    return board->human[MANCALA_BOTTOM] && board->human[MANCALA_TOP];
}

/* What a search may spend on a move; 0 is no limit. */
typedef struct Allowance {
    double seconds;
    uint32_t nodes;
} Allowance;

typedef enum Act {
    ACT_NONE, /* ask again */
    ACT_MOVE,
    ACT_UNDO, /* a human takes back `count` moves */
    ACT_DRAW, /* agreed */
    ACT_LOSE, /* resigns or forfeits, and `reason` says which */
    ACT_QUIT,
    ACT_FAIL, /* we cannot go on, and `reason` says why */
} Act;

typedef struct Reply {
    Act act;
    MancalaMove move;
    size_t count;
    const char *reason; /* valid until the player is next asked */
} Reply;

#endif
