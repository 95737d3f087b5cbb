/* Reading a wpt_connection after its roads have changed. The simulation's bake uses this too. */
#ifndef WAYPOINT_JUNCTION_CONNECTION_H
#define WAYPOINT_JUNCTION_CONNECTION_H

#include "support/minmax.h"

#include <waypoint/junction.h>

/* Fills `fitted`, where the last lane stands in for any that have gone. False if it is a ban. */
static inline bool connection_fit(const uint16_t lanes[WPT_MAX_LANES], int from_lanes, int to_lanes,
                                  uint16_t fitted[WPT_MAX_LANES])
{
    unsigned any = 0, all = (1U << to_lanes) - 1;
    for (int lane = 0; lane < WPT_MAX_LANES; lane++)
        fitted[lane] = 0;
    for (int lane = 0; lane < WPT_MAX_LANES; lane++) {
        unsigned gone = lanes[lane] & ~all ? 1U << (to_lanes - 1) : 0;
        fitted[MIN(lane, from_lanes - 1)] |= (uint16_t)((lanes[lane] & all) | gone);
        any |= lanes[lane];
    }
    return any != 0;
}

#endif
