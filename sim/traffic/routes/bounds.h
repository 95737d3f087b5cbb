/* The least that the rest of a route can cost, which is what steers a search to its goal. */
#ifndef SIM_TRAFFIC_ROUTES_BOUNDS_H
#define SIM_TRAFFIC_ROUTES_BOUNDS_H

#include "traffic/state/state.h"

/* A goal as a search sees it. */
typedef struct target {
    uint32_t node;               /* or NONE if it lies on a run */
    uint32_t roads[2], spare[2]; /* on a run: its roads, and the cost from it to their ends */
    uint32_t costs[LANDMARKS];   /* from the landmarks to it, if there is no hierarchy */
    uint32_t lift;               /* added to the hierarchy's costs, to keep them above 0 */
} target;

/* A bound of more than this says that there is no way. */
#define NO_WAY_BOUND (UNREACHABLE / 2)

/*
 * For a goal that must be reached by the road `only`, or by any if that is NONE. It holds until
 * the workspace is aimed again.
 */
target aim_at(const roads *baked, workspace *work, uint32_t goal, uint32_t only);

uint32_t climb_to_target(const hierarchy *tiers, workspace *work, uint32_t level);

/* From the end of a road. With a hierarchy it is the very cost on empty roads. */
static inline uint32_t bound(const roads *baked, workspace *work, const target *aim,
                             uint32_t road_index)
{
    if (has_hierarchy(baked)) {
        uint32_t cost =
            climb_to_target(&baked->hierarchy, work, baked->hierarchy.levels.items[road_index]);
        return cost == UNREACHABLE ? NO_WAY_BOUND + 1 : cost - MIN(cost, aim->lift);
    }
    const uint32_t *costs = &baked->landmark_costs[(size_t)road_index * LANDMARKS];
    int32_t most = 0;
    for (int k = 0; k < LANDMARKS; k++)
        most = MAX(most, (int32_t)(aim->costs[k] - costs[k]));
    return (uint32_t)most;
}

#endif
