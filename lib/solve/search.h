/* One question, asked of a game: is its value at least beta? */
#ifndef SOLVE_SEARCH_H
#define SOLVE_SEARCH_H

#include "base/clock.h"
#include "rules/game.h"
#include "solve/table.h"

/* At least beta: the value is at least this. Below beta: it is at most this. */
typedef struct Bound {
    int value;
    bool proven; /* nothing that it rests on was cut short by the depth */
} Bound;

typedef struct Search {
    Table table;
    uint64_t nodes;
    double deadline; /* 0 for none */
    bool stopped;    /* time ran out, and the bounds found since mean nothing */
    /* Optional: called now and then with the count of positions searched. */
    void (*tick)(uint64_t nodes);
    struct KalahSearch *kalah; /* the faster search for these rules, or NULL */
} Search;

/* Looks at the clock, and ticks. */
void search_look_up(Search *search);

/* Counts a node, and says whether the search may go on. */
static inline bool search_goes_on(Search *search) {
    if (++search->nodes % 1024 == 0)
        search_look_up(search);
    return !search->stopped;
}

static inline Finding finding_start(int depth, uint64_t nodes) {
    return (Finding){
        .value = -2 * MAX_STONES, .proven = true, .move = -1, .depth = depth, .nodes = nodes};
}

/* One move that reaches beta proves a lower bound; an upper bound needs them all. */
static inline void finding_add(Finding *finding, int move, Bound bound, int beta) {
    finding->is_lower = bound.value >= beta;
    finding->proven = bound.proven && (finding->proven || finding->is_lower);
    finding->value =
        finding->is_lower || bound.value > finding->value ? bound.value : finding->value;
    finding->move = finding->is_lower ? move : -1;
}

static inline Bound search_conclude(Search *search, TableKey key, Finding finding) {
    if (search->stopped)
        return (Bound){0, false};
    finding.nodes = search->nodes - finding.nodes;
    table_store(&search->table, key, finding);
    return (Bound){finding.value, finding.proven};
}

static inline int game_margin(const Game *game) {
    return game->position.store[game->position.turn] -
           game->position.store[opponent(game->position.turn)];
}

static inline FaultCode pit_play(Game *game, int index, Event *event) {
    return index < 0 ? FAULT_NO_SUCH_PIT
                     : game_play(game, move_from((Hole){game->position.turn, index}, false), event);
}

static inline FaultCode pit_preview(const Game *game, int index, Event *event) {
    Game after;
    return index < 0 ? FAULT_NO_SUCH_PIT
                     : game_preview(game, move_from((Hole){game->position.turn, index}, false),
                                    &after, event);
}

/* A game in the search, with what its value depends on besides the board. */
typedef struct Branch {
    Game game;
    TableKey path; /* stands for the positions that could still be repeated */
} Branch;

/* Plays a move in a branch of `parent`. Unless it is illegal, close the child's game later. */
bool branch_play(const Branch *parent, int index, Branch *child);

/* Asks about the value for the side to move, looking `depth` moves ahead. */
Bound search_test(Search *search, const Branch *branch, int depth, int beta);

/* The same, for the side that moved from `parent` to `child`. */
Bound search_test_move(Search *search, const Branch *parent, const Branch *child, int depth,
                       int beta);

/* The move that did best here so far, or -1. */
int search_hint(const Search *search, const Branch *branch);

#endif
