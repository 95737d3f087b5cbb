/* Routes whose ends are so far apart that they must cross the hierarchy's core. */
#ifndef SIM_TRAFFIC_ROUTES_TRANSIT_H
#define SIM_TRAFFIC_ROUTES_TRANSIT_H

#include "traffic/state/workspace.h"

/* How one end of a route gets to the core. */
typedef struct core_access {
    const climb *start; /* among those of its climber */
    const access_node *node;
} core_access;

/*
 * Finds the best of the access nodes at each end. False if the two searches could meet below the
 * core, or no route is known; they must then climb.
 */
bool find_transit(const hierarchy *tiers, const workspace *work, core_access ends[CLIMB_WAYS]);

/* The entry of a level for the same level of the core as `node`, or NULL. */
const access_node *find_access_node(const hierarchy *tiers, uint32_t way, uint32_t level,
                                    const access_node *node);

#endif
