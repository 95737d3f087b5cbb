/* A pool whose threads spin for a moment between the phases of a step, and sleep between steps. */
#include "base/jobs.h"

#include "base/threads.h"
#include "support/error.h"

#include <stdatomic.h>
#include <stdlib.h>

/* Roughly 100 microseconds: waking a sleeping thread costs as much as a whole phase. */
enum {
    SPINS = 4000
};

typedef struct worker {
    struct thread_pool *pool;
    uint32_t index;
    thread_handle thread;
} worker;

typedef struct thread_pool {
    monitor sleep;
    atomic_uint round;    /* goes up for each run */
    atomic_uint finished; /* the last round that every worker has done */
    atomic_uint working;
    wpt_job job; /* NULL tells the workers to end */
    void *work;
    uint32_t started;
    worker workers[];
} thread_pool;

static void await_value(thread_pool *pool, const atomic_uint *counter, unsigned value)
{
    for (int i = 0; i < SPINS; i++) {
        if (atomic_load(counter) == value)
            return;
        thread_relax();
    }
    monitor_lock(&pool->sleep);
    while (atomic_load(counter) != value)
        monitor_wait(&pool->sleep);
    monitor_unlock(&pool->sleep);
}

static unsigned count_up(thread_pool *pool, atomic_uint *counter)
{
    monitor_lock(&pool->sleep);
    unsigned value = atomic_fetch_add(counter, 1) + 1;
    monitor_unlock(&pool->sleep);
    monitor_wake_all(&pool->sleep);
    return value;
}

static THREAD_FUNCTION(work_until_told, argument)
{
    const worker *self = argument;
    thread_pool *pool = self->pool;
    for (unsigned round = 1;; round++) {
        await_value(pool, &pool->round, round);
        if (!pool->job)
            return THREAD_DONE;
        pool->job(pool->work, self->index);
        if (atomic_fetch_sub(&pool->working, 1) == 1)
            count_up(pool, &pool->finished);
    }
}

wpt_status jobs_start(job_runner *jobs, uint32_t count, wpt_job_runner run, void *context,
                      wpt_error *error)
{
    *jobs = (job_runner){.count = count, .run = run, .context = context};
    if (run || count == 1)
        return WPT_OK;
    thread_pool *pool = calloc(1, sizeof *pool + (count - 1) * sizeof(worker));
    if (!pool || !monitor_start(&pool->sleep)) {
        free(pool);
        return FAIL_MEMORY(error);
    }
    jobs->pool = pool;
    for (; pool->started < count - 1; pool->started++) {
        worker *next = &pool->workers[pool->started];
        *next = (worker){.pool = pool, .index = pool->started + 1};
        if (!thread_start(&next->thread, work_until_told, next)) {
            jobs_stop(jobs);
            return FAIL(error, WPT_ERROR_MEMORY, _("The system cannot start %u threads"), count);
        }
    }
    return WPT_OK;
}

void jobs_stop(job_runner *jobs)
{
    thread_pool *pool = jobs->pool;
    if (!pool)
        return;
    pool->job = NULL;
    count_up(pool, &pool->round);
    for (uint32_t i = 0; i < pool->started; i++)
        thread_join(pool->workers[i].thread);
    monitor_stop(&pool->sleep);
    free(pool);
    jobs->pool = NULL;
}

void jobs_run(const job_runner *jobs, wpt_job job, void *work)
{
    thread_pool *pool = jobs->pool;
    if (jobs->count == 1) {
        job(work, 0);
    } else if (!pool) {
        jobs->run(jobs->context, job, work, jobs->count);
    } else {
        pool->job = job;
        pool->work = work;
        atomic_store(&pool->working, pool->started);
        unsigned round = count_up(pool, &pool->round);
        job(work, 0);
        await_value(pool, &pool->finished, round);
    }
}
