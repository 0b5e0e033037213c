/* The threads of a search, and what makes them stop. All are given the same question. They share
 * the tables, and put off what another is busy with; the first answer counts. */
#ifndef SOLVE_CREW_H
#define SOLVE_CREW_H

#include <pthread.h>

#include "solve/branch.h"

enum { MOST_THREADS = 64, BUSY_SLOTS = 4096 };

/* Is the value for the side to move above `alpha`, and how far, up to `beta`? */
typedef struct Question {
    const Game *game;
    int depth;
    int alpha;
    int beta;
} Question;

/* The value is at least this if that reaches beta, and at most this if that is not above alpha. */
typedef struct Bound {
    int value;
    bool proven;
} Bound;

typedef struct Worker Worker;
typedef Bound Job(Worker *worker, Question question);

struct Worker {
    _Alignas(64) struct Crew *crew;
    Walk walk;
    uint64_t next_look;      /* at the clock */
    uint64_t endings;        /* the finished games that it has met */
    bool halted;             /* and all that it has found since means nothing */
    bool shares;             /* others are at work too */
    int16_t history[HABITS]; /* how often such a move did well */
    pthread_t thread;
};

typedef struct Crew {
    Worker *workers; /* the first is the caller's own thread */
    int size;
    const Terrain *terrain;
    Table table;
    struct Kalah *kalah; /* or NULL */
    int aftermath;       /* how many captures are played out beyond the depth */
    bool selective;      /* unlikely moves may be searched less deeply */
    bool winning;        /* a win outranks every estimate */

    double deadline;             /* 0 for none */
    uint64_t last_node;          /* likewise */
    uint64_t quota;              /* the count of nodes at which a question is dropped; 0 for none */
    bool (*tick)(void *context); /* called now and then; false stops the search */
    void *context;
    double next_tick;
    bool stopped; /* by the deadline, the last node or the tick */
    bool failed;  /* memory ran out, which stops it too */

    Job *job;
    Question question;
    Bound answer;
    Word helped; /* the nodes of the other threads */
    atomic_bool answered;
    Word busy[BUSY_SLOTS];
} Crew;

/* Makes ready for a search, with all counts at zero. False if memory ran out. */
bool crew_prepare(Crew *crew, int size, const Terrain *terrain, size_t history);
void crew_free(Crew *crew);

/* False if the search was stopped or the quota ran out. */
bool crew_ask(Crew *crew, Job *job, Question question, Bound *answer);

uint64_t crew_nodes(const Crew *crew);

void worker_look_up(Worker *worker);

/* Counts a node, and says whether the search may go on. */
static inline bool worker_goes_on(Worker *worker) {
    if (++worker->walk.nodes >= worker->next_look)
        worker_look_up(worker);
    return !worker->halted;
}

/* As branch_choices. */
static inline int worker_choices(Worker *worker, const Branch *node, Choice **choices) {
    int count = branch_choices(&worker->walk, node, choices);
    worker->halted |= count == 0;
    return count;
}

static inline Word *busy_slot(const Worker *worker, uint64_t hash) {
    return &worker->crew->busy[(hash >> 24) % BUSY_SLOTS];
}

/* Marks a position as being searched. False if another thread is at it, and it `may_wait`. */
static inline bool worker_take_up(const Worker *worker, uint64_t hash, bool may_wait) {
    if (may_wait && word_get(busy_slot(worker, hash)) == hash)
        return false;
    word_put(busy_slot(worker, hash), hash);
    return true;
}

static inline void worker_put_down(const Worker *worker, uint64_t hash) {
    word_put(busy_slot(worker, hash), 0);
}

/* Plays the most promising of the choices from `first` on, which comes to stand there, and says
 * whether it is legal. If the work is shared, its position is taken up, and a choice that another
 * thread is at is put off, once. */
static inline bool worker_play_next(Worker *worker, const Branch *node, Choice *choices, int first,
                                    int count, bool shares, Branch *child) {
    for (;; choices[first].promise = INT32_MIN) {
        const Choice *choice = choice_next(choices, first, count);
        if (!branch_play(&worker->walk, node, choice, child))
            return false;
        if (!shares ||
            worker_take_up(worker, child->key.check, first > 0 && choice->promise != INT32_MIN))
            return true;
    }
}

#endif
