/* The tree of a game as the searches see it: on the packed board where that will do, and else on
 * the referee's own moves. */
#ifndef SOLVE_BRANCH_H
#define SOLVE_BRANCH_H

#include "solve/table.h"
#include "solve/terrain.h"

enum { MAX_PLY = MAX_DEPTH + MOST_AFTERMATH + 1 };

typedef struct Branch {
    Packed board; /* with a game, only its turn is set */
    TableKey key;
    uint64_t seen;    /* stands for the position, as the rule of repetition sees it */
    uint64_t path;    /* and this for the earlier ones that could still be repeated */
    const Game *game; /* unless the board is packed */
    int margin;
    int reach; /* the most by which the margin can still change: 0 once the game is over */
    bool over;
    bool loud; /* the move that led here was */
} Branch;

/* Whether a move changes so much that an estimate should wait for it. */
static inline bool event_is_loud(const Event *event) {
    return event->captured > 0 || event->made_claim || event->again;
}

/* A move's habit is its pit, its direction and its stones, up to so many. */
enum { HABIT_STONES = 16, HABITS = ALL_PITS * 2 * HABIT_STONES };

typedef struct Choice {
    int promise;
    Move move;
    uint32_t number; /* from 1, in the order listed */
    uint16_t habit;
    bool may_win; /* false if it is surely not loud */
} Choice;

/* The moves of one ply. There may be thousands, so each has room that grows. */
typedef struct Shelf {
    Choice *choices;
    Game *games; /* after each, unless the board is packed */
    uint32_t capacity;
    uint32_t game_capacity;
    Game spare; /* after a move of which the packed board is unsure */
} Shelf;

/* One thread's way down the tree. All zeros is one that can start. */
typedef struct Walk {
    const Terrain *terrain;
    int ply;
    Shelf *shelves; /* for each ply */
    uint64_t *seen; /* a hash set of the positions on the way, if they can repeat */
    size_t seen_size;
    uint64_t nodes; /* a long relay counts as many */
    bool failed;    /* memory ran out */
} Walk;

/* Makes room for games with at most `history` positions behind them. */
bool walk_prepare(Walk *walk, const Terrain *terrain, size_t history);
void walk_free(Walk *walk);

/* The game is by the terrain's rules, and must outlive the node. */
Branch walk_start(Walk *walk, const Game *game);

/* Steps into a node, to play its moves, and out again. */
void walk_enter(Walk *walk, const Branch *node);
void walk_leave(Walk *walk, const Branch *node);

/* Lists the moves of the node last entered, and returns how many there are: none if the walk has
 * failed. Some may turn out to be illegal when played, but not all. */
int branch_choices(Walk *walk, const Branch *node, Choice **choices);

/* The child lasts until the next is played. */
bool branch_play(Walk *walk, const Branch *node, const Choice *choice, Branch *child);

/* The estimated final margin, as a score. */
int branch_estimate(const Terrain *terrain, const Branch *node);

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
