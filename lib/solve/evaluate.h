/* The estimate of what a board will still bring. Each pit has a few features, which any rules give
 * a meaning; a small network weighs them. Its weights are fitted by tests/match/fit.c. */
#ifndef SOLVE_EVALUATE_H
#define SOLVE_EVALUATE_H

#include "solve/board.h"

/* Scores count hundredths of a stone. */
enum { STONE = 100 };

/* A row of any length is divided into this many zones. */
enum { ZONES = 6 };

/* The features of one row. Most are a run with one for each zone. */
enum {
    FEATURE_FEW = 0,                        /* a run each for no stones, one and two */
    FEATURE_LAPS = FEATURE_FEW + 3 * ZONES, /* it would go right round */
    FEATURE_RIPE = FEATURE_LAPS + ZONES,    /* one more stone makes a count that is captured */
    FEATURE_SHARE = FEATURE_RIPE + ZONES,   /* how many stones it has, as a share of them all */
    FEATURE_HELD = FEATURE_SHARE + ZONES,   /* the row's owner has claimed such a pit */
    FEATURE_AIM =
        FEATURE_HELD + ZONES, /* where its last stone would fall: either row, or a store */
    AIMS = 2 * ZONES + 1,
    FEATURE_LAP_AIM = FEATURE_AIM + AIMS, /* the same, after going round */
    ROW_FEATURES = FEATURE_LAP_AIM + AIMS,
};

enum { NEURONS = 16, WEIGHT_ONE = 128, MOST_WEIGHT = 255 };

/* The output is for a game of this many stones, and grows with their number. */
enum { USUAL_STONES = 48 };

/* All zeros estimates that nothing more will be won. */
typedef struct Weights {
    int16_t input[2][ROW_FEATURES][NEURONS];
    int16_t bias[NEURONS];
    int16_t output[NEURONS];
    int16_t tempo;
} Weights;

/* The weights that were fitted to the games most like these. */
const Weights *weights_for(const Rules *rules);

typedef struct Feature {
    int number;
    int amount; /* in parts of WEIGHT_ONE */
} Feature;

enum { MOST_PIT_FEATURES = 4 };

/* What it takes to tell a pit's features. */
typedef struct Setting {
    const Rules *rules;
    int pits;
    int total;
} Setting;

/* Lists them, and returns how many there are. */
int pit_features(Setting setting, int index, int stones, Feature features[MOST_PIT_FEATURES]);
int held_feature(Setting setting, int index);

typedef int16_t Lanes __attribute__((vector_size(16)));

typedef union Sums {
    Lanes lanes[NEURONS * sizeof(int16_t) / sizeof(Lanes)];
    int16_t each[NEURONS];
} Sums;

/* The weights, summed in advance for all that a pit can hold. */
typedef struct Evaluator {
    Setting setting;
    Weights weights;
    Sums held[2][MAX_PITS];
    Sums pit[BOARD_STONES + 1][MAX_PITS][2];
} Evaluator;

void evaluator_init(Evaluator *evaluator, Setting setting, const Weights *weights);

/* The score that the side to move may expect to add to its margin. */
int evaluate(const Evaluator *evaluator, const Board *board);

#endif
