/* Moves as UCI carries them: as letters, which may be run together, or as words of any notation. */
#ifndef ANALYSE_MOVES_H
#define ANALYSE_MOVES_H

#include "base/buffer.h"
#include "mancala.h"

/* Takes the first move of a word. Returns 0, with the reason, unless it is legal. */
MancalaMove moves_take(const MancalaGame *game, const char **word, MancalaFault *why);

/* Adds the line of a move, by its place in an analysis of the game, which is left as it was. With
 * `between`, just its first two moves are given, with that between them. */
void moves_add_line(Buffer *out, MancalaGame *game, const MancalaAnalysis *analysis, size_t place,
                    const char *between);

#endif
