/* Single moves on a packed board, for the search and for games that are played move by move. */
#ifndef PACKED_PACKED_H
#define PACKED_PACKED_H

#include "packed/board.h"

/* Plays a move from one of packed_pits, and gives the turn on. */
Played packed_sow(const Packing *packing, const Packed *before, Move move, Packed *after);

/* The same, and looks for a pass, and for any end but repetition. The
 * scores of a board that is over include the sweep, and the higher wins. */
Played packed_next(const Packing *packing, const Packed *before, Move move, Packed *after);

/* The pits of a game's legal moves, if each has just the one, from the mover's own half. Otherwise,
 * or if it is unsure of any, none. */
uint32_t packed_plain_moves(const Packing *packing, const Game *game);

/* As game_play, for a game by the packing's rules. False, with the game as it was, if the move is
 * for the plain engine. */
bool packed_play_game(Packing *packing, Game *game, Move move);

#endif
