#include "play/jobs.h"

#include <signal.h>
#include <stdlib.h>

#include "play/talk.h"

static void work_on(Jobs *jobs, uint32_t job, uint64_t first, uint64_t end) {
    for (uint64_t task = first; task < end; task++)
        jobs->work(jobs->context, job, task);
}

static void *serve(void *context) {
    Job *job = context;
    Jobs *jobs = job->jobs;
    pthread_mutex_lock(&jobs->lock);
    while (jobs->taken < jobs->offered || !jobs->ending) {
        uint64_t first = jobs->taken;
        uint64_t waiting = jobs->offered - first;
        if (waiting == 0) {
            pthread_cond_wait(&jobs->more_offered, &jobs->lock);
            continue;
        }
        uint64_t end = jobs->taken += waiting < jobs->handful ? waiting : jobs->handful;
        job->task = first;
        pthread_mutex_unlock(&jobs->lock);
        work_on(jobs, (uint32_t)(job - jobs->each), first, end);
        pthread_mutex_lock(&jobs->lock);
        job->task = UINT64_MAX;
        pthread_cond_signal(&jobs->more_done);
    }
    pthread_mutex_unlock(&jobs->lock);
    return NULL;
}

void jobs_start(Jobs *jobs) {
    if (jobs->count == 1)
        return;
    need_memory(pthread_mutex_init(&jobs->lock, NULL) == 0 &&
                pthread_cond_init(&jobs->more_offered, NULL) == 0 &&
                pthread_cond_init(&jobs->more_done, NULL) == 0);
    /* Signals must come to the caller, to end its wait for input. */
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    for (Job *job = jobs->each; job < jobs->each + jobs->count; job++) {
        *job = (Job){.jobs = jobs, .task = UINT64_MAX};
        int error = pthread_create(&job->thread, NULL, serve, job);
        if (error) {
            say("%s: cannot start a job: %s\n", command_name(), strerror(error));
            exit(EXIT_TROUBLE);
        }
    }
    pthread_sigmask(SIG_SETMASK, &before, NULL);
}

void jobs_offer(Jobs *jobs, uint64_t count) {
    if (jobs->count == 1) {
        work_on(jobs, 0, jobs->offered, count);
        jobs->offered = count;
        return;
    }
    pthread_mutex_lock(&jobs->lock);
    jobs->offered = count;
    pthread_cond_broadcast(&jobs->more_offered);
    pthread_mutex_unlock(&jobs->lock);
}

static uint64_t first_undone(const Jobs *jobs) {
    uint64_t first = jobs->taken;
    for (uint32_t i = 0; i < jobs->count; i++)
        if (jobs->each[i].task < first)
            first = jobs->each[i].task;
    return first;
}

uint64_t jobs_await(Jobs *jobs, uint64_t task) {
    if (jobs->count == 1)
        return jobs->offered;
    uint64_t first;
    pthread_mutex_lock(&jobs->lock);
    while ((first = first_undone(jobs)) <= task)
        pthread_cond_wait(&jobs->more_done, &jobs->lock);
    pthread_mutex_unlock(&jobs->lock);
    return first;
}

void jobs_end(Jobs *jobs) {
    if (jobs->count == 1)
        return;
    pthread_mutex_lock(&jobs->lock);
    jobs->ending = true;
    pthread_cond_broadcast(&jobs->more_offered);
    pthread_mutex_unlock(&jobs->lock);
    for (uint32_t i = 0; i < jobs->count; i++)
        pthread_join(jobs->each[i].thread, NULL);
}
