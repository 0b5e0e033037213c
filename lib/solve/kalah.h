/* A faster proof for Kalah and the post's game on up to six pits. What is still to be won there
 * depends on the pits alone, so all positions with the same pits share one entry. */
#ifndef SOLVE_KALAH_H
#define SOLVE_KALAH_H

#include "solve/crew.h"

/* As prove_bound, but to any depth, with the crew's `kalah`. */
Job kalah_bound;

#endif
