/* Adding a lane to the stretch of road that leads to or from a junction. */
#ifndef WAYPOINT_JUNCTION_EXTRA_LANE_H
#define WAYPOINT_JUNCTION_EXTRA_LANE_H

#include "shape/toolkit.h"

typedef struct extra_lane {
    wpt_id junction, neighbour; /* the link at the junction */
    bool leaves;                /* its traffic goes from the junction, and not to it */
    bool is_inner;              /* it is the lane farthest from the kerb, and not the nearest */
    double length;              /* metres */
} extra_lane;

/* Within a transaction. `far_end` gets the waypoint at which the lane begins or ends. */
wpt_status add_extra_lane(wpt_network *network, extra_lane lane, wpt_id *far_end, wpt_error *error);

/* In the file's units. */
double link_lane_width(const wpt_network *network, const wpt_link *link);

#endif
