/* A thread that does slow jobs in the order given, so that no frame waits for them. Only the thread
 * that opened a worker may call these. */
#ifndef PLATFORM_OS_WORKER_H
#define PLATFORM_OS_WORKER_H

#include <SDL.h>
#include <stdbool.h>

/* The first member of a struct that holds the job's data. From worker_add until the job is given
 * back, whatever `run` writes is the worker's alone. */
typedef struct Job {
    void (*run)(struct Job *job);
    struct Job *next;
} Job;

/* It starts as all zero, and must stay where it is. Its thread starts with its first job. */
typedef struct Worker {
    SDL_Thread *thread; /* NULL if there can be none, as in a browser */
    SDL_sem *added;
    SDL_sem *done;
    Job *oldest; /* of those that have not been given back */
    Job *newest;
    SDL_mutex *lock; /* guards the links, and what follows */
    Job *to_run;
} Worker;

void worker_add(Worker *worker, Job *job);

/* Whether any job has yet to be given back. */
bool worker_is_busy(const Worker *worker);

/* Whether jobs are done in the background, as far as is known since the first was added. */
bool worker_has_thread(const Worker *worker);

/* Gives back the oldest job if it is done, and otherwise NULL. Where there are no threads it first
 * does that job itself, so a caller that asks once a frame spreads them over the frames. */
Job *worker_collect(Worker *worker);

/* The same, but it waits. NULL only if there is no job. */
Job *worker_await(Worker *worker);

/* Every job must have been given back. */
void worker_close(Worker *worker);

#endif
