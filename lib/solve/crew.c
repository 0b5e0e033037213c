#include "solve/crew.h"

#include <signal.h>
#include <stdlib.h>

#include "base/clock.h"

enum {
    QUICK_NODES_PER_LOOK = 1024,
    /* A move on the referee's board may be a relay of thousands of handfuls, and each of a search's
       first may wait for a new page of the table. */
    SLOW_NODES_PER_LOOK = 16,
    FIRST_NODES = 4096,
    /* Until a search has come this far, its questions are too small to be worth a thread. */
    NODES_ALONE = 50000,
    STACK_BYTES = 8 << 20,
};

static const double seconds_per_tick = 0.002;

void crew_free(Crew *crew) {
    for (int i = 0; i < crew->size; i++)
        walk_free(&crew->workers[i].walk);
    free(crew->workers);
    crew->workers = NULL;
    crew->size = 0;
}

bool crew_prepare(Crew *crew, int size, const Terrain *terrain, size_t history) {
    if (size != crew->size) {
        crew_free(crew);
        crew->workers = aligned_alloc(_Alignof(Worker), (size_t)size * sizeof(Worker));
        for (; crew->workers && crew->size < size; crew->size++)
            crew->workers[crew->size].walk = (Walk){0};
    }
    bool ready = crew->workers;
    for (int i = 0; ready && i < size; i++) {
        Worker *worker = &crew->workers[i];
        *worker = (Worker){.crew = crew, .walk = worker->walk};
        ready = walk_prepare(&worker->walk, terrain, history);
    }
    crew->terrain = terrain;
    crew->deadline = crew->next_tick = 0;
    crew->quota = crew->last_node = 0;
    crew->stopped = crew->failed = false;
    word_put(&crew->helped, 0);
    return ready;
}

uint64_t crew_nodes(const Crew *crew) {
    return crew->workers->walk.nodes + word_get(&crew->helped);
}

static bool must_stop(Crew *crew) {
    double now = clock_seconds();
    crew->stopped |= crew->deadline > 0 && now > crew->deadline;
    crew->stopped |= crew->last_node && crew_nodes(crew) > crew->last_node;
    if (crew->tick && now > crew->next_tick && !crew->stopped) {
        crew->next_tick = now + seconds_per_tick;
        crew->stopped = !crew->tick(crew->context);
    }
    return crew->stopped || (crew->quota && crew_nodes(crew) >= crew->quota);
}

void worker_look_up(Worker *worker) {
    Crew *crew = worker->crew;
    if (worker != crew->workers) {
        atomic_fetch_add_explicit(&crew->helped, worker->walk.nodes, memory_order_relaxed);
        worker->walk.nodes = 0;
    } else {
        worker->halted |= must_stop(crew);
    }
    bool is_quick = crew->terrain->quick && (worker->shares || worker->walk.nodes > FIRST_NODES);
    worker->next_look =
        worker->walk.nodes + (is_quick ? QUICK_NODES_PER_LOOK : SLOW_NODES_PER_LOOK);
    worker->halted |= atomic_load_explicit(&crew->answered, memory_order_relaxed);
}

/* Returns the worker if the answer is its own. */
static void *work(void *argument) {
    Worker *worker = argument;
    Crew *crew = worker->crew;
    Bound answer = crew->job(worker, crew->question);
    if (atomic_exchange(&crew->answered, true) || worker->halted)
        return NULL;
    crew->answer = answer;
    return worker;
}

/* Returns how many are then at work. A thread that cannot be had only costs speed. */
static int start_helpers(Crew *crew) {
    pthread_attr_t attributes;
    sigset_t all;
    sigset_t before;
    int count = 1;
    if (pthread_attr_init(&attributes) != 0)
        return count;
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    /* Signals are the program's business, and go to its own threads. */
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    while (count < crew->size && pthread_create(&crew->workers[count].thread, &attributes, work,
                                                &crew->workers[count]) == 0)
        count++;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    pthread_attr_destroy(&attributes);
    return count;
}

bool crew_ask(Crew *crew, Job *job, Question question, Bound *answer) {
    bool shares = crew->size > 1 && crew_nodes(crew) > NODES_ALONE;
    if (crew->stopped || (crew->quota && crew_nodes(crew) >= crew->quota))
        return false;
    crew->job = job;
    crew->question = question;
    atomic_store(&crew->answered, false);
    for (int i = 0; i < crew->size; i++) {
        crew->workers[i].halted = false;
        crew->workers[i].shares = shares;
    }
    int count = shares ? start_helpers(crew) : 1;
    bool answered = work(crew->workers);
    for (int i = 1; i < count; i++) {
        void *result = NULL;
        pthread_join(crew->workers[i].thread, &result);
        answered |= result != NULL;
    }
    for (int i = 0; i < count; i++)
        crew->stopped |= crew->failed |= crew->workers[i].walk.failed;
    *answer = crew->answer;
    return answered && !crew->failed;
}
