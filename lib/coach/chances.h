/* What a value means for the result. */
#ifndef COACH_CHANCES_H
#define COACH_CHANCES_H

#include "solve/analysis.h"

/* The share of the stones that are in no store. */
double game_stage(const Game *game);

/* The lead that wins 73% of the points, as a share of all the stones, at evenly spaced stages from
 * 0 to 1; and what any lead wins by them. */
enum { STAGES = 6 };
typedef struct Spreads {
    double at[STAGES];
} Spreads;
double chances_by_lead(const Spreads *spreads, double stage, double lead);

/* The score that the side to move may expect. It is 0 or 1 only if that is proven. */
double chances_of(const Game *game, Value value);

/* The same in whole per cents. */
int per_cent(double chances);

/* How many of those a move loses against the best. */
int chances_lost(const Game *game, Value best, Value other);

#endif
