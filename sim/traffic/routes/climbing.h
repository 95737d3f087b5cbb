/* The quickest route on empty roads, found by climbing the hierarchy from both of its ends. */
#ifndef SIM_TRAFFIC_ROUTES_CLIMBING_H
#define SIM_TRAFFIC_ROUTES_CLIMBING_H

#include "traffic/state/state.h"

/* Forgets the last search in that direction. */
void start_climbing(workspace *work, uint32_t way);

/* A road at whose end the search starts, at this cost. */
void climb_from(const hierarchy *tiers, workspace *work, uint32_t way, uint32_t road_index,
                uint32_t cost);

/* Labels every level that the search can come to, unless it has already. */
void finish_climbing(const hierarchy *tiers, workspace *work, uint32_t way);

/* UNREACHABLE for a level that the search did not come to. */
static inline uint32_t climbed_cost(const workspace *work, uint32_t way, uint32_t level)
{
    return MIN((uint32_t)(work->climbers[way].labels[level] >> 32), UNREACHABLE);
}

/*
 * From a level of the core to where the search back started: the cost, and in the low half the
 * level at which that way leaves the core. NO_LABEL if that search never entered it.
 */
uint64_t leave_core(const hierarchy *tiers, const workspace *work, uint32_t level);

/*
 * Once both searches have their starts, lists the movements of the quickest route in
 * `work->movements`. Returns the level of the road that it starts from, or NONE if the searches did
 * not meet.
 */
uint32_t join_climbs(const hierarchy *tiers, workspace *work, uint32_t *count);

#endif
