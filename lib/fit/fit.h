/* Looks for the rules that explain a pile of records best. */
#ifndef FIT_FIT_H
#define FIT_FIT_H

#include "record/record.h"

enum {
    MOST_CHANGES = 2,
    MOST_FITS = 10,
    MOST_MOVES_TRIED = 10000000, /* on changed rules */
};

typedef struct Merit {
    uint32_t explained; /* the records that are valid */
    uint32_t ended;     /* those of them that the rules end at their last move */
    uint64_t moves;     /* that are legal, in all the records */
} Merit;

typedef struct Contender {
    Rules rules;
    Merit merit;
    unsigned changes;
    unsigned prior; /* how likely its board and its game are, before any move is tried */
    uint32_t order; /* in which it was found: that of a game more widely played comes first */
} Contender;

typedef struct Fitting {
    Contender
        best[MOST_FITS]; /* each explains a record, and more than it would with a change less */
    uint32_t count;
    bool gave_up; /* at the bound, before each rule set had been tried with each change */
} Fitting;

/* False if memory ran out. */
bool fit_rules(const Record *records, uint32_t count, Fitting *fitting);

/* Adds a sentence on why the first may not be the game that was played, if there is a reason. */
void fitting_tell_doubt(const Fitting *fitting, Buffer *out);

#endif
