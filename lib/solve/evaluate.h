/* The estimate of what a two-row board will still bring: a small network weighs the features of its
 * pits. Its weights are fitted by tests/match/fit.c. */
#ifndef SOLVE_EVALUATE_H
#define SOLVE_EVALUATE_H

#include "solve/features.h"

/* Scores count hundredths of a stone. */
enum { STONE = 100 };

/* The output is for a game of this many stones, and grows with their number. */
enum { USUAL_STONES = 48 };

/* The numbers are rows, with one for each neuron: a row for each feature of the mover, and then of
 * the other side; and these. All zeros estimates that nothing more will be won. */
enum {
    ROW_BIAS,
    ROW_OUTPUT,                     /* one for each knot of the stage */
    ROW_TEMPO = ROW_OUTPUT + KNOTS, /* this has a number for each knot instead */
    LAST_ROWS,
};

typedef struct Weights {
    Grain grain;
    const int16_t *numbers;
} Weights;

static inline int weights_rows(Grain grain) {
    return 2 * features_count(grain) + LAST_ROWS;
}

/* The weights that were fitted to the games most like these, on any board; and the finer ones of a
 * much played board, or else the same. */
const Weights *weights_for(const Rules *rules);
const Weights *weights_for_board(const Rules *rules, int pits, int total);

/* What a tuzdyk scores besides, for each stone in play. */
int weights_tuzdyk_bonus(const Weights *weights);

/* Sums may wrap on their way. */
typedef uint16_t Lanes __attribute__((vector_size(16)));
typedef union Sums {
    Lanes lanes[MOST_NEURONS * sizeof(int16_t) / sizeof(Lanes)];
    int16_t each[MOST_NEURONS];
} Sums;

/* The weights, summed in advance for all that a pit, a score or the rows can hold. */
typedef struct Evaluator {
    Setting setting;
    int stones;    /* all that a board has */
    int64_t scale; /* from the network's output to a score, times 2 to the 32 */
    int tuzdyk_bonus;
    Sums bias;
    Sums held[2][MAX_PITS];
    Sums score[PACKED_STONES + 1][2];
    Sums output[PACKED_STONES + 1];
    int tempo[PACKED_STONES + 1];
    uint32_t threats[MAX_PITS][PACKED_STONES + 1];
    Sums pit[2][MAX_PITS][PACKED_STONES + 1][THREATS];
} Evaluator;

/* The rules must outlive it. */
void evaluator_init(Evaluator *evaluator, const Rules *rules, int pits, int total,
                    const Weights *weights);

/* The score that the side to move may expect to add to its margin. The board has no claimed piles.
 */
int evaluate(const Evaluator *evaluator, const Packed *board);

/* Any game on two rows as such a board, scaled down if it has too many stones. */
Packed evaluated_view(const Game *game);

#endif
