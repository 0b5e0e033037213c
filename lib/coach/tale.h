/* What happens in a line of play, in the terms in which players think. */
#ifndef COACH_TALE_H
#define COACH_TALE_H

#include "solve/analysis.h"

/* How many moves of a line a person is asked to follow. */
enum { TOLD_MOVES = 16 };

typedef struct Tale {
    Side mover; /* of the first move */
    int told;
    Event events[TOLD_MOVES];
    int gains[TOLD_MOVES][2]; /* the stones that each side won by each of those moves */
    Game games[TOLD_MOVES];   /* after it */
    int length;               /* of the whole line */
    Game end;
} Tale;

void tale_of(const Game *game, const Sequel *sequel, Tale *tale);

/* What a side wins in the first so many moves, and the mover's lead in that. */
int tale_gain(const Tale *tale, Side side, int moves);
int tale_balance(const Tale *tale, int moves);

/* Each looks for a move of a side among the first so many, and returns its index or -1: that which
 * wins it the most; the first that makes a tuzdyk or claims a pit; and the first, by either, after
 * which its house is gone. */
int tale_best_capture(const Tale *tale, Side side, int moves);
int tale_claim(const Tale *tale, Side side, int moves);
int tale_house_lost(const Tale *tale, const Game *game, Side side, int moves);

/* How many moves in a row a side could make without giving the other a stone. */
int waiting_moves(const Game *game, Side side);

#endif
