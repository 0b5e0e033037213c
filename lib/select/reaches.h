/* Positions with stars in them, and whether a game passes through them. */
#ifndef SELECT_REACHES_H
#define SELECT_REACHES_H

#include "board/pattern.h"
#include "referee/verdict.h"

/* Reads a one-line position in which a * is any count, or either side. */
bool pattern_parse(Pattern *pattern, const char *text, Fault *fault);

/* What the referee would have put in `reached`, had it kept this watch. If memory runs out,
 * keyset_failed says so of the history. */
unsigned watch_replay(const Watch *watch, const Verdict *verdict, KeySet *history);

#endif
