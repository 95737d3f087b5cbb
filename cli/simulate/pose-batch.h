/* Goes through the agents' poses a batch at a time, since a million at once would take 64 MB. */
#pragma once

#include <waypoint/sim.h>

/* As many as stay in the cache of the processor that reads them. */
enum {
    POSES_PER_THREAD = 4096
};

/* It starts with only `poses` and their `capacity`. */
typedef struct {
    wpt_pose *poses;
    size_t capacity;
    size_t first, count; /* among all agents */
    size_t cursor;
} PoseBatch;

/* False after the last. */
static inline bool pose_batch_next(PoseBatch *batch, const wpt_sim *sim)
{
    batch->first += batch->count;
    batch->count = wpt_sim_read_pose_batch(sim, NULL, 1, &batch->cursor, batch->poses,
                                           batch->capacity, sizeof *batch->poses);
    return batch->count > 0;
}
