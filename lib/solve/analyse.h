/* Analyses a game within a budget. */
#ifndef SOLVE_ANALYSE_H
#define SOLVE_ANALYSE_H

#include "solve/analysis.h"
#include "solve/crew.h"

typedef struct Budget {
    double seconds; /* for each position; 0 for no limit */
    int depth;      /* 0 for no limit */
    int nodes;      /* likewise */
    size_t memory;
    int threads;
    bool every_line; /* even against the clock, each is searched to the depth */
    bool exact;      /* search to the end, but prove only the best move */
} Budget;

/* Set `budget` and what you like of the next four, and leave the rest zero. */
typedef struct Analyser {
    Budget budget;
    bool (*progress)(void *context, const Analysis *so_far); /* false stops the search */
    void *context;
    const Weights *weights; /* in place of the fitted ones; read once for each kind of game */
    bool plain;             /* never use a quick board; for tests that compare the two */

    bool remembers; /* the tables hold what earlier choices found */
    Analysis analysis;
    Crew crew;
    Terrain *terrain;
    KeySet history;
    /* Two of each list, as the next is made while the last can still be read. */
    Buffer candidates;
    Buffer values;
    Buffer lines;
    size_t table_bytes; /* as they were asked for */
} Analyser;

void analyser_free(Analyser *analyser);

typedef enum Aim {
    AIM_EVERY_MOVE, /* or with `exact`, as the next */
    AIM_BEST_MOVE,
    AIM_TO_PLAY, /* the same, but a win outranks every estimate, and the tables are kept */
} Aim;

typedef struct Request {
    Aim aim;
    const Move
        *wanted; /* unless NULL, a move whose value and line are needed though it is not best */
    int lines;   /* above 1, every move gets a value, and so many a line */
    const Move *among; /* unless NULL, the only moves to consider: legal ones, and each once */
    int among_count;
} Request;

/* The result lasts until the next call, and is NULL if memory ran out. */
const Analysis *analyse(Analyser *analyser, const Game *game, Request request);

#endif
