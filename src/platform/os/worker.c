#include "worker.h"

#include "base/require.h"

/* Being woken with nothing to run is the sign to stop. */
static int work(void *self)
{
    Worker *worker = self;
    for (;;) {
        SDL_SemWait(worker->added);
        SDL_LockMutex(worker->lock);
        Job *job = worker->to_run;
        worker->to_run = job != NULL ? job->next : NULL;
        SDL_UnlockMutex(worker->lock);
        if (job == NULL) {
            return 0;
        }
        job->run(job);
        SDL_SemPost(worker->done);
    }
}

static void start(Worker *worker)
{
    worker->lock = SDL_CreateMutex();
    worker->added = SDL_CreateSemaphore(0);
    worker->done = SDL_CreateSemaphore(0);
    if (worker->lock != NULL && worker->added != NULL && worker->done != NULL) {
        worker->thread = SDL_CreateThread(work, "worker", worker);
    }
}

void worker_add(Worker *worker, Job *job)
{
    if (worker->lock == NULL) {
        start(worker);
    }
    job->next = NULL;
    SDL_LockMutex(worker->lock);
    *(worker->oldest == NULL ? &worker->oldest : &worker->newest->next) = job;
    worker->newest = job;
    worker->to_run = worker->to_run != NULL ? worker->to_run : job;
    SDL_UnlockMutex(worker->lock);
    if (worker->thread != NULL) {
        SDL_SemPost(worker->added);
    }
}

bool worker_is_busy(const Worker *worker)
{
    return worker->oldest != NULL;
}

bool worker_has_thread(const Worker *worker)
{
    return worker->thread != NULL;
}

static Job *give_back(Worker *worker, int (*wait)(SDL_sem *))
{
    Job *job = worker->oldest;
    if (job == NULL || (worker->thread != NULL && wait(worker->done) != 0)) {
        return NULL;
    }
    worker->oldest = job->next;
    if (worker->thread == NULL) {
        job->run(job);
    }
    return job;
}

Job *worker_collect(Worker *worker)
{
    return give_back(worker, SDL_SemTryWait);
}

Job *worker_await(Worker *worker)
{
    return give_back(worker, SDL_SemWait);
}

void worker_close(Worker *worker)
{
    REQUIRE(!worker_is_busy(worker));
    if (worker->thread != NULL) {
        SDL_SemPost(worker->added);
        SDL_WaitThread(worker->thread, NULL);
    }
    SDL_DestroySemaphore(worker->added);
    SDL_DestroySemaphore(worker->done);
    SDL_DestroyMutex(worker->lock);
    *worker = (Worker){0};
}
