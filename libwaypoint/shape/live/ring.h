/* What making a roundabout and laying it again agree on. */
#ifndef WAYPOINT_SHAPE_RING_H
#define WAYPOINT_SHAPE_RING_H

#include "shape/live/shaping.h"

#define RING_STEP (25 * DEGREE) /* at most, between the waypoints of a new ring */

/* 1 where traffic circles anticlockwise as seen from above, otherwise -1. */
double ring_sense(const wpt_network *network);

/* Whether the link between two waypoints is part of a ring. */
bool is_ring_link(const wpt_network *network, wpt_id a, wpt_id b);

/* If a waypoint lies on a round one-way loop of loose waypoints, that becomes a ring. */
wpt_status ring_adopt(const shaping *work, wpt_id id, bool *adopted);

/* In metres, and metres a second. */
double ring_width(int32_t lanes);
double ring_speed(double radius);

#endif
