/* The value of a position and of its moves: the final store margin for the side to move. */
#ifndef SOLVE_ANALYSE_H
#define SOLVE_ANALYSE_H

#include "solve/search.h"

typedef struct Budget {
    double seconds; /* for each position; 0 for no limit */
    int depth;      /* 0 for no limit */
    size_t memory;
    bool best_only; /* search to the end, but prove only the best move */
} Budget;

typedef struct Value {
    int margin;
    bool exact;   /* proven, and no estimate */
    bool at_most; /* only known to be no better than this */
} Value;

typedef struct ValuedMove {
    int index;
    Value value;
} ValuedMove;

enum { MAX_LINE = 200 };

typedef struct Analysis {
    Value value;
    int depth;
    int move_count;
    ValuedMove moves[MAX_PITS]; /* the best first */
    int line_length;
    int line[MAX_LINE];
} Analysis;

/* Set `budget`, and leave the rest zero. */
typedef struct Analyser {
    Budget budget;
    bool plain; /* never use the faster search; for tests that compare the two */
    Search search;
} Analyser;

void analyser_free(Analyser *analyser);

/* `wanted` is a move whose value is needed even if it is not the best, or -1. False if memory ran
 * out. */
bool analyse(Analyser *analyser, const Game *game, int wanted, Analysis *analysis);

#endif
