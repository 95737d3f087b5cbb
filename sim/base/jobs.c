/* A pool whose threads spin for a moment between the phases of a step, and sleep between steps. */
#include "base/jobs.h"

#include "base/maths.h"
#include "base/prefetch.h"
#include "base/threads.h"
#include "support/error.h"

#include <stdatomic.h>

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
    *jobs =
        (job_runner){.count = count, .run = run, .context = context, .allocator = jobs->allocator};
    if (run || count == 1)
        return WPT_OK;
    thread_pool *pool =
        memory_calloc(jobs->allocator, 1, sizeof *pool + (count - 1) * sizeof(worker));
    if (!pool || !monitor_start(&pool->sleep)) {
        memory_free(jobs->allocator, pool);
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
    memory_free(jobs->allocator, pool);
    jobs->pool = NULL;
}

static void run_on_pool(thread_pool *pool, wpt_job job, void *work)
{
    pool->job = job;
    pool->work = work;
    atomic_store(&pool->working, pool->started);
    unsigned round = count_up(pool, &pool->round);
    job(work, 0);
    await_value(pool, &pool->finished, round);
}

uint32_t jobs_part_count(const job_runner *jobs, uint32_t items, uint32_t least)
{
    if (jobs->count <= 1)
        return 1;
    uint32_t most = items / least;
    if (most <= jobs->count)
        return MAX(most, 1);
    /* A job gets several only if they are large, and all jobs get as many. */
    return jobs->count * CLAMP(most / jobs->count / 4, 1, PARTS_PER_JOB);
}

typedef struct shared_run {
    part_worker do_part;
    void *work;
    uint32_t parts, items, job_count;
    struct {
        _Alignas(CACHE_LINE) atomic_uint part;
    } next[WPT_MAX_THREADS]; /* among each job's own */
} shared_run;

static void take_parts(void *context, uint32_t job)
{
    shared_run *run = context;
    for (uint32_t i = 0; i < run->job_count; i++) {
        uint32_t owner = (job + i) % run->job_count;
        uint32_t end = part_start(owner + 1, run->job_count, run->parts);
        for (uint32_t part; (part = atomic_fetch_add(&run->next[owner].part, 1)) < end;)
            run->do_part(run->work, (work_part){part, part_start(part, run->parts, run->items),
                                                part_start(part + 1, run->parts, run->items), job});
    }
}

void jobs_run(const job_runner *jobs, uint32_t parts, uint32_t items, part_worker do_part,
              void *work)
{
    if (parts == 1) {
        do_part(work, (work_part){.end = items});
        return;
    }
    shared_run run = {
        .do_part = do_part, .work = work, .parts = parts, .items = items, .job_count = jobs->count};
    for (uint32_t job = 0; job < jobs->count; job++)
        atomic_init(&run.next[job].part, part_start(job, jobs->count, parts));
    if (jobs->pool)
        run_on_pool(jobs->pool, take_parts, &run);
    else
        jobs->run(jobs->context, take_parts, &run, jobs->count);
}
