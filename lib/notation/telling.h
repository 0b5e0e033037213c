/* One move in words, told from its event; no rule is applied twice. */
#ifndef NOTATION_TELLING_H
#define NOTATION_TELLING_H

#include "record/spelling.h"
#include "rules/game.h"

/* What follows the move's name in a sentence: "lands in the empty T1 and takes 5 from B6". */
void tell_event(Buffer *out, Dialect dialect, const Event *event);

/* A line for each handful of a move from `before`, each begun with a newline. */
void tell_handfuls(Buffer *out, Dialect dialect, const Game *before, Move move);

/* Why a game ended, and a line for each side that swept stones up. */
void tell_ending(Buffer *out, const Game *game);

#endif
