/* The tests that mancala-select puts to a game. */
#ifndef SELECT_QUERY_H
#define SELECT_QUERY_H

#include "board/pattern.h"
#include "referee/verdict.h"

typedef enum TestKind { TEST_TAG, TEST_PLAYER, TEST_OPENING } TestKind;

typedef struct Test {
    TestKind kind;
    char *key;
    char *text; /* a glob in lower case, or moves with single spaces between them */
} Test;

/* Start from all zeros, with `most_moves` set. */
typedef struct Query {
    Test *tests;
    uint32_t test_count;
    uint32_t test_capacity;
    Watch watch; /* for the referee */
    Outcome winner;
    bool finished;
    uint32_t least_moves;
    uint32_t most_moves;
    bool unique;
    KeySet seen;
    Buffer scratch;
} Query;

void query_free(Query *query);

/* Each takes an option's argument. Letter case is folded as the locale has it. */
bool query_add_tag(Query *query, const char *text, Fault *fault);
bool query_add_player(Query *query, const char *text, Fault *fault);
bool query_add_opening(Query *query, const char *text, Fault *fault);
bool query_add_position(Query *query, const char *text, Fault *fault);

/* Whether a good record passes every test. Sets its fault if memory runs out. */
bool query_matches(Query *query, Verdict *verdict);

/* What makes a game the same as another: its rules, its start and its first `moves` moves. */
void game_identity(const Verdict *verdict, uint32_t moves, Buffer *key);

#endif
