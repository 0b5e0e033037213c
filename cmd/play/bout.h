/* One game, from a position to wherever it stops. */
#ifndef PLAY_BOUT_H
#define PLAY_BOUT_H

#include "play/player.h"

typedef struct Bout {
    Board board;
    bool changed_sides;  /* the first player is at the top */
    uint32_t most_moves; /* that it may gain, before it is left unfinished */
    uint64_t seed;       /* of all that the players leave to chance */
    /* Unless NULL, called before each move; false is as if a player quit. */
    bool (*goes_on)(void *context, size_t ply);
    void *context;

    MancalaOutcome claim; /* a result that the board does not show */
    Buffer reason;        /* why it stopped, unless by the rules or by quitting */
    bool quit;            /* no more games are wanted */
    bool failed;          /* or possible */
} Bout;

/* Plays the board's game on, and gives the record its moves, its result and its termination. */
void bout_play(Bout *bout, Player players[2]);

#endif
