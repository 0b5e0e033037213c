/* Why one move is better than another, from what happens in their lines. */
#ifndef COACH_REASON_H
#define COACH_REASON_H

#include "coach/voice.h"
#include "solve/analysis.h"

/* Adds sentences on what the analysis's wanted move allows, and what its best move does instead.
 * Returns how many moves of the best line it takes to see that. */
int reason_tell(Buffer *out, const Voice *voice, const Analysis *analysis);

#endif
