/* How many games were won, drawn and lost, and the four columns that say so. */
#ifndef TABLE_SCORE_H
#define TABLE_SCORE_H

#include "select/facts.h"
#include "table/grid.h"

typedef struct Score {
    uint64_t count[UNDECIDED + 1]; /* by Fortune */
} Score;

static inline uint64_t score_games(const Score *score) {
    return score->count[WIN] + score->count[DRAW] + score->count[LOSS] + score->count[UNDECIDED];
}

static inline void score_add_columns(Grid *grid) {
    static const char *const names[] = {"games", "wins", "draws", "losses"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        grid_column(grid, names[i], ALIGN_RIGHT);
}

static inline void score_write(Grid *grid, const Score *score) {
    grid_number(grid, score_games(score));
    for (Fortune fortune = WIN; fortune <= LOSS; fortune++)
        grid_number(grid, score->count[fortune]);
}

#endif
