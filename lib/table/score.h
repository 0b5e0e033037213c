/* How many games were won, drawn and lost, and the four columns that say so. */
#ifndef TABLE_SCORE_H
#define TABLE_SCORE_H

#include "select/facts.h"
#include "table/sheet.h"

typedef struct Score {
    uint64_t count[UNDECIDED + 1]; /* by Fortune */
} Score;

static inline uint64_t score_games(const Score *score) {
    return score->count[WIN] + score->count[DRAW] + score->count[LOSS] + score->count[UNDECIDED];
}

static inline void score_add_columns(Sheet *sheet) {
    static const char *const names[] = {"games", "wins", "draws", "losses"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        sheet_column(sheet, names[i], ALIGN_RIGHT);
}

static inline void score_write(Sheet *sheet, const Score *score) {
    sheet_number(sheet, score_games(score));
    for (Fortune fortune = WIN; fortune <= LOSS; fortune++)
        sheet_number(sheet, score->count[fortune]);
}

#endif
