/* Makes a task of a position in which the one good move was missed. */
#ifndef COACH_PUZZLE_H
#define COACH_PUZZLE_H

#include "coach/annotate.h"

/* Fills an empty record if move `ply` of a good one, counted from 1, makes a puzzle, and says
 * whether it does. Sets the puzzle's fault on failure. */
bool puzzle_make(const Coach *coach, const Verdict *verdict, uint32_t ply, Record *puzzle);

#endif
