/* Weaker play, for people to play against. */
#ifndef SOLVE_LEVEL_H
#define SOLVE_LEVEL_H

#include "base/chance.h"
#include "solve/analyse.h"

enum { TOP_LEVEL = 9 };

/* As `analyse` to play, at a level below the top one and within the budget. The move that it has
 * chosen is put first. */
const Analysis *level_choose(Analyser *analyser, const Game *game, Request request, int level,
                             Chance *chance);

#endif
