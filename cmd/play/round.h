/* One game, from a position to wherever it stops. */
#ifndef PLAY_ROUND_H
#define PLAY_ROUND_H

#include "play/player.h"

typedef struct Round {
    Board board;
    Player *players[2]; /* by MancalaSide */
    size_t last_ply;    /* at which it is left unfinished */
    /* Called now and then, when a terminal can show progress. */
    void (*show_progress)(const void *context, size_t ply);
    const void *context;

    MancalaOutcome claim; /* a result that the board does not show */
    Buffer termination;   /* why it stopped, unless by the rules or by quitting */
    bool quit;            /* no more games are wanted */
    bool failed;          /* or possible, as has been said */
} Round;

/* Plays the board's game on, and gives the record its moves and its result. */
void round_play(Round *round);

#endif
