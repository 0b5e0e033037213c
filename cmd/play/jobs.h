/* Numbered tasks, done side by side and collected in order. Only one thread calls these. */
#ifndef PLAY_JOBS_H
#define PLAY_JOBS_H

#include <pthread.h>

#include "base/buffer.h"

enum { MOST_JOBS = 128 };

typedef struct Jobs Jobs;

typedef struct Job {
    Jobs *jobs;
    pthread_t thread;
    uint64_t task; /* the first that it has in hand, or UINT64_MAX */
} Job;

/* Set the first four, and leave the rest zero. A lone job works in the caller's thread. */
struct Jobs {
    void (*work)(void *context, uint32_t job, uint64_t task);
    void *context;
    uint32_t count;
    uint32_t handful; /* how many tasks a job takes at once, if there are so many */

    Job each[MOST_JOBS];
    pthread_mutex_t lock;
    pthread_cond_t more_offered;
    pthread_cond_t more_done;
    uint64_t offered;
    uint64_t taken;
    bool ending;
};

void jobs_start(Jobs *jobs);

/* The tasks below `count` may be begun. */
void jobs_offer(Jobs *jobs, uint64_t count);

/* Waits for a task that has been offered. Returns the number of the first that is not done. */
uint64_t jobs_await(Jobs *jobs, uint64_t task);

/* Waits for all that were offered. */
void jobs_end(Jobs *jobs);

#endif
