/* Counts of games and of how they came out. */
#ifndef SELECT_TALLY_H
#define SELECT_TALLY_H

#include "referee/verdict.h"

typedef struct Tally {
    uint64_t records;
    uint64_t valid; /* the counts below are of these */
    uint64_t finished;
    uint64_t moves;
    uint64_t outcomes[BOTH_LOSE + 1];
} Tally;

void tally_add(Tally *tally, const Verdict *verdict);

/* A "name: number" line for each count. */
void tally_write(const Tally *tally, Buffer *out);

#endif
