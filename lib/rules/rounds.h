/* What keeps a game going when its stones have run out: a new round, or a reseeded row. */
#ifndef RULES_ROUNDS_H
#define RULES_ROUNDS_H

#include "rules/rules.h"

/* Sets the board for the next round from the stores, which hold all the stones. False, with nothing
 * changed, if a player has too few to go on. */
bool round_refill(const Rules *rules, Position *position);

/* Who begins the next round. `winner` is NO_SIDE after a draw. */
Side round_opener(const Rules *rules, Side began, Side winner, Side last_mover);

/* Pays for a stone in each pit of the side to move. False if the store cannot. */
bool reseed(const Rules *rules, Position *position);

#endif
