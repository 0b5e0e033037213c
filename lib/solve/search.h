/* The search for an estimate: alpha-beta to a depth, and then through the captures. Unless it is
 * selective, it gives just what plain minimax would. */
#ifndef SOLVE_SEARCH_H
#define SOLVE_SEARCH_H

#include "solve/crew.h"

/* What a win is worth besides its margin, where it outranks every estimate; and more than any
 * score. */
enum { WIN = 2 * STONE * (MAX_STONES + 1), BEYOND = 2 * WIN };

/* In scores, and never proven. */
Job search_estimate;

/* The move that did best here so far. */
bool search_hint(Crew *crew, const Game *game, Move *move);

#endif
