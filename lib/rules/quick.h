/* A fast path for programs that play move by move, and do not ask what a move did. */
#ifndef RULES_QUICK_H
#define RULES_QUICK_H

#include "rules/game.h"

/* Whether it takes the game's rules and board. */
bool quick_applies(const Game *game);

/* Plays a pit of the side to move, if that is plainly legal and cannot end the game. Otherwise it
 * changes nothing, and leaves the move to game_play. */
bool quick_play(Game *game, int index);

#endif
