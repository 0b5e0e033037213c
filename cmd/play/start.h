/* The positions at which games begin. */
#ifndef PLAY_START_H
#define PLAY_START_H

#include "base/chance.h"
#include "mancala.h"

/* The start of a record with `side` to move; as it is, if that side would have no move. */
MancalaGame *start_with_turn(const MancalaRecord *record, MancalaSide side);

/* Plays up to `count` random moves, and none that ends the game. */
void start_open(MancalaGame *game, uint32_t count, Chance *chance);

#endif
