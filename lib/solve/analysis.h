/* The value of a position and of its moves: the final margin for the side to move. */
#ifndef SOLVE_ANALYSIS_H
#define SOLVE_ANALYSIS_H

#include "solve/evaluate.h"

typedef struct Value {
    int score;
    bool exact;   /* proven, and no estimate */
    bool at_most; /* only known to be no better than this */
} Value;

static inline int value_stones(Value value) {
    return (value.score + (value.score < 0 ? -STONE : STONE) / 2) / STONE;
}

typedef struct ValuedMove {
    Move move;
    Value value;
} ValuedMove;

/* The most moves of a position that the search takes. */
enum { MAX_CHOICES = 2 * MAX_PITS + 1 };

enum { MAX_LINE = 200 };

typedef struct MancalaAnalysis {
    Game game; /* without its history */
    Value value;
    int depth;
    uint64_t nodes;
    const char *doubt; /* why a proof was given up, or NULL */
    int move_count;
    ValuedMove moves[MAX_CHOICES]; /* the best first */
    int line_length;
    Move line[MAX_LINE];
} Analysis;

#endif
