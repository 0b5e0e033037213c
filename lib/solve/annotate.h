/* Finds where a game was lost. */
#ifndef SOLVE_ANNOTATE_H
#define SOLVE_ANNOTATE_H

#include "referee/verdict.h"
#include "solve/analyse.h"

typedef struct Coaching {
    int threshold; /* the least loss that is marked; 0 for one that suits the game */
    bool each;     /* every other move gets its value */
} Coaching;

/* Gives each mistake of a good record a mark, a comment and the better variation, in place of the
 * marks and comments of an earlier time. The verdict is then out of date. Sets the record's fault
 * on failure. */
bool annotate(Analyser *analyser, Coaching coaching, Record *record, const Verdict *verdict);

#endif
