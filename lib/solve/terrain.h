/* What stays the same through a game, or through one round of a match. */
#ifndef SOLVE_TERRAIN_H
#define SOLVE_TERRAIN_H

#include "solve/evaluate.h"

/* How many captures are played out beyond the depth. */
enum { MOST_AFTERMATH = 8 };

typedef struct Terrain {
    Rules given;
    Rules rules; /* the same, but a round is the whole game */
    Game model;  /* by those rules, with no history and no swap to come */
    int most;    /* no margin is larger */
    int aftermath;
    bool fits_bytes; /* a packed board holds its positions */
    bool quick;      /* and plays by its rules */
    bool is_simple;  /* the margin is that of the scores, and only the stones in play change it */
    const Weights *weights;
    Packing packing;
    Evaluator evaluator;
} Terrain;

/* Rules by which a game ends where a round of a match would, with the same scores. */
Rules one_round(const Rules *rules);

/* `plain` keeps off the packed board, for tests that compare the two. */
void terrain_init(Terrain *terrain, const Game *game, const Weights *weights, bool plain);
bool terrain_fits(const Terrain *terrain, const Game *game);

/* The margin for the side to move. Where the goal is not the most stones, a win counts as all; and
 * a game that is drawn for want of a target counts as none. */
int game_margin(const Game *game);

#endif
