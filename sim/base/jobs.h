/* Splitting work over threads: our own, or the game's job system. */
#ifndef SIM_BASE_JOBS_H
#define SIM_BASE_JOBS_H

#include "support/memory.h"

#include <waypoint/simulation.h>

typedef struct job_runner {
    uint32_t count; /* of jobs in every run */
    wpt_job_runner run;
    void *context;
    struct thread_pool *pool;
    const wpt_allocator *allocator;
} job_runner;

/* `jobs` has its allocator already. `run` is NULL for threads of our own. */
wpt_status jobs_start(job_runner *jobs, uint32_t count, wpt_job_runner run, void *context,
                      wpt_error *error);
void jobs_stop(job_runner *jobs);

/* Items `first` to before `end`. Which job gets it is left to chance, so no result may depend on
 * that. */
typedef struct work_part {
    uint32_t index, first, end;
    uint32_t job;
} work_part;

typedef void (*part_worker)(void *work, work_part part);

enum {
    PARTS_PER_JOB = 8,
    MOST_PARTS = PARTS_PER_JOB * WPT_MAX_THREADS,
};

/* Into how many parts to split some items, if fewer than `least` are not worth handing over. */
uint32_t jobs_part_count(const job_runner *jobs, uint32_t items, uint32_t least);

/*
 * Calls `do_part` for each part, and returns when all are done. A job that has finished its own
 * parts takes on those of the others, so a slow core or a long route search holds up little.
 */
void jobs_run(const job_runner *jobs, uint32_t parts, uint32_t items, part_worker do_part,
              void *work);

static inline uint32_t part_start(uint32_t index, uint32_t parts, uint32_t items)
{
    return (uint32_t)((uint64_t)items * index / parts);
}

#endif
