/* A faster proof for Kalah and the post's game on up to six pits. What is still to be won there
 * depends on the pits alone, so all positions with the same pits share one entry. */
#ifndef SOLVE_KALAH_H
#define SOLVE_KALAH_H

#include "solve/crew.h"

typedef struct Kalah Kalah;

bool kalah_applies(const Game *game);

/* Whether so few stones are left that a proof is worth trying against the clock. */
bool kalah_is_near(const Game *game);

/* Makes `*kalah`, which may be NULL, ready for a search that needs about `needed` of its `bytes`.
 * False if memory ran out. */
bool kalah_begin(Kalah **kalah, const Game *game, size_t bytes, size_t needed, bool forget);
void kalah_free(Kalah *kalah);

/* As prove_bound, but to any depth. */
Job kalah_bound;

#endif
