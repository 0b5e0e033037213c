/* Holds what a record says against a game: its start, each move, and its end. */
#ifndef REFEREE_CLAIMS_H
#define REFEREE_CLAIMS_H

#include "referee/verdict.h"
#include "rules/game.h"

/* Where these take a fault, it may be NULL if a yes or no will do. */

/* Finds the position that the record starts from under `rules`. */
bool claims_start(const Record *record, const Rules *rules, Position *start, Fault *fault);

/* Previews the move that a ply stands for, and checks what the ply says of it. */
FaultCode claims_move(Dialect dialect, const Game *game, const Ply *ply, Game *after, Event *event);

/* Checks the final position and the result, when all the moves have been played. */
bool claims_end(const Record *record, const Game *game, Fault *fault);

/* How the game came out, once its claims hold. */
Outcome claims_outcome(const Record *record, const Game *game);

#endif
