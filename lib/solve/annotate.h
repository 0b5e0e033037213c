/* Finds where a game was lost. */
#ifndef SOLVE_ANNOTATE_H
#define SOLVE_ANNOTATE_H

#include "referee/verdict.h"
#include "solve/analyse.h"

/* Gives each move that lost ground a comment and the better variation. Sets the record's fault
 * on failure. */
bool annotate(Analyser *analyser, Record *record, const Verdict *verdict, KeySet *history);

#endif
