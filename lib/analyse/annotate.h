/* Finds where a game was lost. */
#ifndef ANALYSE_ANNOTATE_H
#define ANALYSE_ANNOTATE_H

#include "analyse/analyse.h"
#include "record/record.h"

/* Gives each move that lost ground a comment and the better variation. Sets the record's fault
 * on failure. */
bool annotate(Analyser *analyser, Record *record, KeySet *history);

#endif
