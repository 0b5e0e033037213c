/* One move, and the end of a game, in words. All is told from events; no rule is applied twice. */
#ifndef NOTATION_TELLING_H
#define NOTATION_TELLING_H

#include "record/spelling.h"
#include "rules/game.h"

/* What follows the move's name in a sentence: "lands in the empty T1 and takes 5 from B6". */
void tell_event(Buffer *out, Dialect dialect, const Event *event);

/* Which way a move goes: "backwards", or for Bao's players "left" or "right kichwa". */
const char *tell_direction(Dialect dialect, const Event *event);

/* A line for each handful of a move from `before`, each begun with a newline. */
void tell_handfuls(Buffer *out, Dialect dialect, const Game *before, Move move);

/* Why a game or a match ended, and a line for each side that swept stones up. */
void tell_ending(Buffer *out, const Game *game);

/* "Round 1: Bottom wins 59-39." And if the match goes on, which pits were lost and who begins. The
 * game is as the round's last move left it. */
void tell_round(Buffer *out, Dialect dialect, const Game *game);

#endif
