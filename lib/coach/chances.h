/* What a value means for the result. */
#ifndef COACH_CHANCES_H
#define COACH_CHANCES_H

#include "solve/analysis.h"

/* The share of the stones that are in no store. */
double game_stage(const Game *game);

/* The score that the side to move may expect. It is 0 or 1 only if that is proven. */
double chances_of(const Game *game, Value value);

/* The same in whole per cents. */
int per_cent(double chances);

#endif
