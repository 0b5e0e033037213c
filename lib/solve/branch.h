/* The tree of a game as the searches see it: on the quick board where that applies, and else on
 * the referee's own moves. */
#ifndef SOLVE_BRANCH_H
#define SOLVE_BRANCH_H

#include "solve/analysis.h"
#include "solve/evaluate.h"
#include "solve/table.h"

/* How many captures are played out beyond the depth. */
enum { MOST_AFTERMATH = 8, MAX_PLY = MAX_DEPTH + MOST_AFTERMATH + 1 };

/* What stays the same through a game. */
typedef struct Terrain {
    Rules rules;
    int total;
    bool quick;
    int aftermath;
    Sowings sowings;
    Evaluator evaluator;
} Terrain;

/* `plain` keeps off the quick board, for tests that compare the two. */
void terrain_init(Terrain *terrain, const Game *game, const Weights *weights, bool plain);

/* The margin for the side to move. Where the goal is not the most stones, a win counts as all. */
int game_margin(const Game *game);

typedef struct Branch {
    Board board;
    TableKey key;
    uint64_t path;    /* stands for the earlier positions that could still be repeated */
    const Game *game; /* unless the board is quick */
    int margin;
    int reach; /* the most by which the margin can still change: 0 once the game is over */
    bool over;
    bool loud; /* the move that led here captured, or earned another */
} Branch;

typedef struct Choice {
    int promise;
    Move move;
    uint8_t slot; /* among its ply's games */
    bool may_win; /* false if it is surely not loud */
} Choice;

typedef struct Successor {
    Game game;
    bool loud;
} Successor;

/* One thread's way down the tree. All zeros is one that can start. */
typedef struct Walk {
    const Terrain *terrain;
    int ply;
    Successor (*games)[MAX_CHOICES]; /* for each ply */
    uint64_t *seen; /* a hash set of the positions on the way, if they can repeat */
    size_t seen_size;
} Walk;

/* Makes room for games with at most `history` positions behind them. */
bool walk_prepare(Walk *walk, const Terrain *terrain, size_t history);
void walk_free(Walk *walk);

/* The game must outlive the node. */
Branch walk_start(Walk *walk, const Game *game);

/* Steps into a node, to play its moves, and out again. */
void walk_enter(Walk *walk, const Branch *node);
void walk_leave(Walk *walk, const Branch *node);

/* Lists the legal moves of the node last entered, and returns how many there are. */
int branch_choices(Walk *walk, const Branch *node, Choice choices[MAX_CHOICES]);
void branch_play(const Walk *walk, const Branch *node, const Choice *choice, Branch *child);

/* The estimated final margin, as a score. */
static inline int branch_estimate(const Terrain *terrain, const Branch *node) {
    int more = evaluate(&terrain->evaluator, &node->board);
    int most = STONE * node->reach;
    return STONE * node->margin + (more > most ? most : more < -most ? -most : more);
}

/* Under the repetition rule, the same board reached by another path is another position. */
static inline TableKey branch_path_key(const Branch *node, uint64_t salt) {
    uint64_t more = node->path + salt;
    return (TableKey){node->key.check + 3 * more, node->key.place + (uint32_t)(more >> 32)};
}

/* Moves the most promising of the choices from `first` on to that place. */
static inline const Choice *choice_next(Choice *choices, int first, int count) {
    int best = first;
    for (int i = first + 1; i < count; i++)
        best = choices[i].promise > choices[best].promise ? i : best;
    Choice choice = choices[best];
    choices[best] = choices[first];
    choices[first] = choice;
    return &choices[first];
}

#endif
