/* The board, as a human is shown it. */
#ifndef PLAY_SCREEN_H
#define PLAY_SCREEN_H

#include "play/turn.h"

/* With the last move in words, or with where each legal move would land. */
void screen_show(const Board *board);
void screen_guide(const Board *board);

/* Adds a legal move, as the board is labelled. */
void screen_add_move(Buffer *out, const MancalaGame *game, MancalaMove move);

#endif
