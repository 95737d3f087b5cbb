/* What the vehicles, the people and the boats of one simulation have in common. */
#ifndef SIM_BASE_WORLD_H
#define SIM_BASE_WORLD_H

#include "base/crossing.h"
#include "base/events.h"
#include "base/habitat.h"
#include "base/jobs.h"
#include "base/maths.h"
#include "base/random.h"
#include "support/memory.h"

#include <waypoint/scene.h>

/* The network's agent types and orders, as a map keeps them. They point into its network. */
typedef struct catalogue {
    wpt_agent_type types[WPT_MAX_AGENT_TYPES];
    size_t type_count;
    uint64_t baked; /* bit n: agents of type n may be added */
    wpt_order *orders;
    uint32_t *order_types; /* for each order, the type that follows it, or NONE */
    size_t order_count;
    bool through_traffic; /* trips too may leave at a one-way end, and go on from a start */
    const wpt_allocator *allocator;
} catalogue;

/* The index of the order with this id, or NONE. */
static inline uint32_t catalogue_find_order(const catalogue *known, int32_t id)
{
    for (uint32_t i = 0; i < known->order_count; i++)
        if (known->orders[i].id == id)
            return i;
    return NONE;
}

/* The simulation owns it, and changes it only between steps. */
typedef struct world {
    const catalogue *catalogue;
    uint64_t seed; /* an agent's stream is random_start(seed, its id) */
    uint64_t step_count;
    float step; /* seconds */
    wpt_mode mode;
    float local_share, local_radius;
    const job_runner *jobs;
    event_queue *events;
    const wpt_body *bodies;
    size_t body_count;
    crossing_state *crossings;
    uint64_t *busy_crossings; /* a bit for each: the crowd sets it, and the traffic clears it */
    const habitat *habitats[WPT_KIND_WATERWAY + 1]; /* by kind: one for each focus */
    size_t habitat_count;
    uint64_t trips; /* populations add to it, from the stepping thread */
} world;

/* What is drawn once for an agent, apart from its stream, so that it never needs saving. */
static inline uint64_t agent_birthmark(const world *shared, wpt_agent_id id)
{
    return hash_mix(~shared->seed, id);
}

#endif
