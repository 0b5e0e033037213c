/* Looks for all the ways to make a record valid with the fewest edits. */
#ifndef REPAIR_SEARCH_H
#define REPAIR_SEARCH_H

#include "referee/verdict.h"
#include "repair/bounds.h"
#include "repair/fix.h"

/* Edits that are never made. Where one would serve as well, any other repair is a guess. */
enum { RIVAL_RESULT = 1, RIVAL_CUT = 2 };

typedef struct Findings {
    Repairs repairs; /* no two give the same moves */
    unsigned edits;  /* that each of them takes, or the most that were tried */
    unsigned rivals;
} Findings;

/* The record was read to its end, and has a start. `found` is all zeros. */
Halt search_repairs(const Verdict *verdict, unsigned most_edits, Findings *found);

#endif
