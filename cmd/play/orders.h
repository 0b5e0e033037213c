/* The words that a human may type in place of a move. */
#ifndef PLAY_ORDERS_H
#define PLAY_ORDERS_H

#include "base/nearest.h"
#include "play/turn.h"

typedef Reply Order(const Board *board);

/* NULL if there is none, and `nearest` has then been offered them all. */
Order *order_named(const char *word, Nearest *nearest);

#endif
