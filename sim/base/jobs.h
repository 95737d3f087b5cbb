/* Splitting work over threads: our own, or the game's job system. */
#ifndef SIM_BASE_JOBS_H
#define SIM_BASE_JOBS_H

#include <waypoint/simulation.h>

typedef struct job_runner {
    uint32_t count; /* of jobs in every run */
    wpt_job_runner run;
    void *context;
    struct thread_pool *pool;
} job_runner;

/* `run` is NULL for threads of our own. */
wpt_status jobs_start(job_runner *jobs, uint32_t count, wpt_job_runner run, void *context,
                      wpt_error *error);
void jobs_stop(job_runner *jobs);

/* Calls job(work, i) for each i below jobs->count, and returns when all are done. */
void jobs_run(const job_runner *jobs, wpt_job job, void *work);

/* Where job `index` starts among `items`; it ends where the next starts. */
static inline uint32_t jobs_share(const job_runner *jobs, uint32_t index, uint32_t items)
{
    return (uint32_t)((uint64_t)items * index / jobs->count);
}

#endif
