/* The score of a series, for the player who began it at the bottom. */
#ifndef PLAY_SCORE_H
#define PLAY_SCORE_H

#include "base/buffer.h"
#include "mancala.h"

typedef struct Score {
    uint64_t wins;
    uint64_t draws;
    uint64_t losses;
    uint64_t both_lost;
    uint64_t unfinished;
} Score;

void score_add(Score *score, MancalaOutcome outcome, MancalaSide side);

/* "Ann 6.5, Bob 3.5 (+6 =1 -3)" */
void score_write(Buffer *out, const Score *score, const char *first, const char *second);

/* "65.0% ± 26.2%": the share of the points in finished games, and its error at 95% confidence.
 * False if none is finished. */
bool score_write_share(Buffer *out, const Score *score);

#endif
