/* The estimate for games that the stores do not decide, such as all those on four rows. */
#ifndef SOLVE_LASTING_H
#define SOLVE_LASTING_H

#include "solve/evaluate.h"

/* A score for the side to move, and less than a win. */
int lasting_estimate(const Game *game);

#endif
