/* The score of a series, for the player who began it at the bottom. */
#ifndef PLAY_SCORE_H
#define PLAY_SCORE_H

#include "base/buffer.h"
#include "mancala.h"

typedef struct Tally {
    uint64_t wins;
    uint64_t draws;
    uint64_t losses;
} Tally;

typedef struct Score {
    Tally as[2]; /* by the side at which the player sat */
    uint64_t both_lost;
    uint64_t unfinished;
} Score;

void score_add(Score *score, MancalaOutcome outcome, MancalaSide side);

/* The line "Score: Ann 6.5, Bob 3.5 (+6 =1 -3)". */
void score_write(Buffer *out, const Score *score, const char *first, const char *second);

/* The rest write nothing until a game is finished. This is `before` and "65.0% ± 26.2%": the share
 * of the points, and its error at 95% confidence. */
void score_write_share(Buffer *out, const char *before, const Score *score);

/* Lines of that share, the Elo difference and the score by side. */
void score_write_details(Buffer *out, const Score *score, const char *first);

#endif
