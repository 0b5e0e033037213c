/* The end of a game: whether the stones call for it, where they then go, and who has won. */
#ifndef RULES_ENDING_H
#define RULES_ENDING_H

#include "rules/event.h"
#include "rules/rules.h"

/* The ending that the counts alone decide, whatever moves are legal. `rows` has the free stones. */
static inline Ending ending_by_counts(const Rules *rules, const Position *position,
                                      const int rows[2], int total) {
    const uint16_t *keys = rules->value;
    int left = rows[BOTTOM] + rows[TOP];
    bool few = left > 0 && left <= keys[KEY_FEW];
    if (few && keys[KEY_FEW_SWEEP] != FEW_SWEEP)
        return ENDED_BY_FEW;
    if (keys[KEY_MAJORITY] &&
        (2 * position_score(position, BOTTOM) > total || 2 * position_score(position, TOP) > total))
        return ENDED_BY_MAJORITY;
    if (few)
        return ENDED_BY_FEW;
    bool empty = keys[KEY_END] == END_EITHER ? !rows[BOTTOM] || !rows[TOP] : left == 0;
    return empty ? ENDED_BY_EMPTY_ROW : NOT_OVER;
}

typedef struct Finish {
    Ending ending;
    Side last_mover;
    Side taker; /* as the last move's event has it */
    Side began;
    const int *rows; /* the free stones of each */
} Finish;

/* Sweeps as the rules say, and returns the winner, or NO_SIDE for a draw. */
Side finish_game(const Rules *rules, Position *position, const Finish *finish);

/* Gives the stones of each row, and of each claimed pit, to its owner. */
void sweep_rows(Position *position);

#endif
