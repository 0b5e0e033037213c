/* Finds where a game was lost, and says why. */
#ifndef COACH_ANNOTATE_H
#define COACH_ANNOTATE_H

#include "coach/book.h"
#include "solve/analyse.h"

typedef struct Coach {
    Analyser *analyser;
    const Book *book; /* or NULL */
    int threshold;    /* the least loss in stones that is marked; 0 to go by the chances */
    bool each;        /* every other move gets its value */
    bool (*goes_on)(void *context, size_t ply, size_t length); /* or NULL */
    void *context;
} Coach;

/* Writes the coach's remarks into a good record that has none. The verdict is then out of date.
 * Sets the record's fault on failure. */
void annotate(const Coach *coach, Record *record, const Verdict *verdict);

#endif
