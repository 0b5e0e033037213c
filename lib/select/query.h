/* The tests that mancala-select puts to a game. */
#ifndef SELECT_QUERY_H
#define SELECT_QUERY_H

#include "referee/referee.h"
#include "select/facts.h"
#include "select/glob.h"
#include "select/opening.h"
#include "select/quantity.h"
#include "select/unique.h"

typedef enum TestKind {
    TEST_TAG,
    TEST_COMPARISON,
    TEST_PLAYER,
    TEST_WON_BY,
    TEST_LOST_BY,
    TEST_OPENING
} TestKind;

typedef struct Test {
    TestKind kind;
    char *key; /* a tag's name */
    bool of_round;
    bool of_player;
    Glob glob;
    Relation relation;
    Quantity bound;
    bool noted; /* a tag could not be compared with it */
    Opening opening;
} Test;

/* Start from all zeros, with `most_moves` set. */
typedef struct MancalaQuery {
    Test *tests;
    uint32_t test_count;
    uint32_t test_capacity;
    Watch watch;
    const Referee *watcher; /* who was asked to keep the watch, */
    const Verdict *watched; /* and where that one's verdicts go; or NULL */
    Outcome winner;
    bool finished;
    uint32_t least_moves;
    uint32_t most_moves;
    bool unique;
    bool invert;
    bool failed;  /* memory ran out in query_selects; the caller clears it */
    Teller *tell; /* or NULL */
    void *tell_context;
    bool has_aliases;
    Names names;
    Seen seen;
    KeySet history;
} Query;

void query_free(Query *query);

/* Each takes an option's argument. `kind` is TEST_PLAYER, TEST_WON_BY or TEST_LOST_BY. */
bool query_add_tag(Query *query, const char *text, Fault *fault);
bool query_add_player(Query *query, TestKind kind, const char *text, Fault *fault);
bool query_add_opening(Query *query, const char *text, Fault *fault);
bool query_add_position(Query *query, const char *text, Fault *fault);

/* Has a referee look for the positions as it judges into `verdict`, which saves a replay. */
void query_watch(Query *query, Referee *referee, Verdict *verdict);

/* Whether a good record is selected. The answer is worth nothing if `failed` is then set. */
bool query_selects(Query *query, const Verdict *verdict);

#endif
