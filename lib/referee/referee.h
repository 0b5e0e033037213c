/* The referee: plays a record's moves and variations, and checks every claim it makes. */
#ifndef REFEREE_REFEREE_H
#define REFEREE_REFEREE_H

#include "board/pattern.h"
#include "record/record.h"

/* All zeros is a referee ready for work. */
typedef struct Referee {
    KeySet history;
    struct SowingTable *sowings;
    const Watch *watch; /* or NULL */
    bool plain;         /* never take the fast path; for tests that compare the two */
} Referee;

void referee_free(Referee *referee);

/* Judges a record by `rules`, and sets its verdict or its fault. */
bool referee_judge(Referee *referee, Record *record, const Rules *rules);

/* Says whether a record would be legal by `rules`. Its verdict and fault stay as they are, but
 * the side and index of its moves do not. */
bool referee_accepts(Referee *referee, Record *record, const Rules *rules);

#endif
