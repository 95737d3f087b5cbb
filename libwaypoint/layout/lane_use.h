/* Which ways the lanes before a junction are for. */
#ifndef WAYPOINT_LAYOUT_LANE_USE_H
#define WAYPOINT_LAYOUT_LANE_USE_H

#include "layout/graph.h"

#include <waypoint/graph.h>

static inline wpt_turn near_side_turn(const wpt_layout *layout)
{
    return layout->kerb_side == LEFT ? WPT_TURN_LEFT : WPT_TURN_RIGHT;
}

/* Between two arms of one junction, as the driver sees it. */
wpt_turn arms_turn(const wpt_layout *layout, const arm *in, const arm *out);

/*
 * These give wpt_turn bits for each inbound lane, or 0 where there is no choice to make. The first
 * goes by the lanes' marks, or else by what drivers expect. The second heeds connections too.
 */
void arm_usual_turns(wpt_layout *layout, arm *approach, uint8_t turns[WPT_MAX_LANES]);
void arm_lane_turns(wpt_layout *layout, arm *approach, uint8_t turns[WPT_MAX_LANES]);

#endif
