/* The end of a game: whether the stones call for it, where they then go, and who has won. */
#ifndef RULES_ENDING_H
#define RULES_ENDING_H

#include "rules/event.h"
#include "rules/rules.h"

static inline bool target_is_reached(const Rules *rules, const Position *position) {
    int target = rules->value[KEY_TARGET];
    return position_score(position, BOTTOM) >= target || position_score(position, TOP) >= target;
}

/* The side with the higher score, or NO_SIDE. */
static inline Side side_ahead(const Position *position) {
    int margin = position_score(position, BOTTOM) - position_score(position, TOP);
    return margin > 0 ? BOTTOM : margin < 0 ? TOP : NO_SIDE;
}

/* A board with squares ends when both are empty, and one of four rows may when a front row is. */
Ending ending_by_board(const Rules *rules, const Position *position);

/* The ending that the counts alone decide, whatever moves are legal. `rows` has the free stones. */
static inline Ending ending_by_counts(const Rules *rules, const Position *position,
                                      const int rows[2], int total) {
    const uint16_t *keys = rules->value;
    int left = rows[BOTTOM] + rows[TOP];
    if (position->geometry.shape != TWO_ROWS)
        return ending_by_board(rules, position);
    bool few = left > 0 && left <= keys[KEY_FEW];
    if (few && keys[KEY_FEW_SWEEP] != FEW_SWEEP)
        return ENDED_BY_FEW;
    if (keys[KEY_MAJORITY] &&
        (2 * position_score(position, BOTTOM) > total || 2 * position_score(position, TOP) > total))
        return ENDED_BY_MAJORITY;
    if (keys[KEY_TARGET] && target_is_reached(rules, position))
        return ENDED_BY_TARGET;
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
