/* The value of a position and of its moves: the final margin for the side to move. In a match it is
 * that of the round under way. */
#ifndef SOLVE_ANALYSIS_H
#define SOLVE_ANALYSIS_H

#include "solve/evaluate.h"

typedef struct Value {
    int score;
    bool exact;   /* proven, and no estimate */
    bool at_most; /* only known to be no better than this */
    int lowest;   /* the proven range, in stones */
    int highest;
} Value;

static inline int value_stones(Value value) {
    return (value.score + (value.score < 0 ? -STONE : STONE) / 2) / STONE;
}

typedef struct ValuedMove {
    Move move;
    Value value;
    int order; /* among equals */
} ValuedMove;

enum { MAX_LINE = 200 };

/* A move, and the play that is expected to follow. */
typedef struct Sequel {
    int length;
    Move moves[MAX_LINE];
} Sequel;

typedef struct MancalaAnalysis {
    Game game; /* without its history */
    Value value;
    int depth;
    uint64_t nodes;
    const char *doubt; /* why a proof was given up, or NULL */
    int move_count;
    ValuedMove *moves; /* the best first */
    int line_count;
    Sequel *lines; /* of the first moves */
    Sequel wanted; /* of the move that was asked about, if one was */
} Analysis;

/* The entry of a move that was analysed. */
static inline const ValuedMove *analysis_find(const Analysis *analysis, Move move) {
    const ValuedMove *found = analysis->moves;
    while (!move_equal(found->move, move))
        found++;
    return found;
}

#endif
