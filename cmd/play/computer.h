/* The library's search, as a player of some level. */
#ifndef PLAY_COMPUTER_H
#define PLAY_COMPUTER_H

#include "base/chance.h"
#include "play/turn.h"

/* Set the first two, and leave the rest zero. */
typedef struct Computer {
    int level;
    Allowance allowance; /* at the top level */
    MancalaEngine *search;
} Computer;

/* Its slips follow from `chance`, or are always the same if that is NULL. `value`, unless NULL,
 * receives the margin that it expects for the side to move. */
Reply computer_choose(Computer *computer, const MancalaGame *game, Chance *chance, int *value);
void computer_new_game(Computer *computer);
void computer_free(Computer *computer);

#endif
