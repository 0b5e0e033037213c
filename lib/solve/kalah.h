/* A faster search for Kalah and the post's game on up to six pits. What is still to be won there
 * depends on the pits alone, so all positions with the same pits share one entry. */
#ifndef SOLVE_KALAH_H
#define SOLVE_KALAH_H

#include "solve/search.h"

bool kalah_applies(const Game *game);

/* Makes `search->kalah` ready for a game, with at most `bytes` for endgames. False if memory ran
 * out. */
bool kalah_open(Search *search, const Game *game, size_t bytes);
void kalah_close(Search *search);

/* As search_test, but of the stones still to be won: the stores count for nothing. */
Bound kalah_test(Search *search, const Position *position, int depth, int beta);
TableKey kalah_key(const Position *position);

#endif
