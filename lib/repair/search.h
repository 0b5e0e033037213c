/* Looks for all the ways to make a record valid with the fewest edits. */
#ifndef REPAIR_SEARCH_H
#define REPAIR_SEARCH_H

#include "referee/verdict.h"
#include "repair/bounds.h"
#include "repair/fix.h"

/* What else could explain the record, so that any repair is a guess. */
enum {
    RIVAL_RESULT = 1, /* these two are edits that are never made, and would serve as well */
    RIVAL_CUT = 2,
    RIVAL_SLIP = 4, /* the record says too little to rule out one more slip */
};

/* All zeros is none. */
typedef struct Findings {
    Repairs repairs; /* the likeliest first; no two give the same moves */
    KeySet games;    /* the moves of the line, by a repair's `game` */
    unsigned edits;  /* that each of them takes, or the most that were tried */
    unsigned rivals;
} Findings;

void findings_free(Findings *found);

/* The record was read to its end, and has a start. Moves may be borrowed from `other`, the other
 * player's sheet, unless that is NULL. `found` is all zeros. */
Halt search_repairs(const Verdict *verdict, const Record *other, unsigned most_edits,
                    Findings *found);

#endif
