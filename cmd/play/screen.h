/* The board, as a human is shown it. */
#ifndef PLAY_SCREEN_H
#define PLAY_SCREEN_H

#include "play/turn.h"

/* With the last move in words, or with where each legal move would land. */
void screen_show(const Board *board);
void screen_guide(const Board *board);

/* The counts in the pits after the handfuls that two moves share; nothing if they share none. */
void screen_show_until_parting(const Board *board, MancalaMove one, MancalaMove other);

/* Adds a legal move, as the board is labelled. */
void screen_add_move(Buffer *out, const MancalaGame *game, MancalaMove move);

#endif
