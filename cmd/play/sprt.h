/* Wald's sequential test of two Elo differences, wrong one time in twenty either way. It counts
 * pairs of games, as the two of a pair share an opening and so are not independent. */
#ifndef PLAY_SPRT_H
#define PLAY_SPRT_H

#include "base/buffer.h"

/* A pair scores from 0 to 4 half points. */
enum { PAIR_SCORES = 5 };

typedef enum Decision { UNDECIDED, FOR_ELO0, FOR_ELO1 } Decision;

/* Set `elo`, the lower first, and leave the rest zero. */
typedef struct Sprt {
    double elo[2];
    uint32_t pairs[PAIR_SCORES];
    double log_ratio;
    Decision decision;
} Sprt;

void sprt_add_pair(Sprt *sprt, int half_points);

/* "SPRT: H1 accepted (+5 rather than +0) after 412 pairs; LLR 2.97, bounds ±2.94" */
void sprt_say(const Sprt *sprt);

#endif
