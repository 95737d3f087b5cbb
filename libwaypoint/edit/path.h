/* The steps of inserting and removing, for the shapes that lay waypoints. All run within an edit.
 */
#ifndef WAYPOINT_EDIT_PATH_H
#define WAYPOINT_EDIT_PATH_H

#include <waypoint/graph.h>

/*
 * A waypoint with the lower speed and rank and the narrower width of a link's ends, so that both
 * halves of the link would keep its values.
 */
wpt_waypoint path_values_for_link(const wpt_network *network, const wpt_link *link);

/*
 * Routes the link between two waypoints through `middle`, which is linked to neither. The path runs
 * from `before` to `after` unless recorded otherwise.
 */
wpt_status path_thread(wpt_network *network, wpt_id before, wpt_id after, wpt_id middle,
                       wpt_error *error);

/* The same, and `middle` joins any curve or ring that the link is part of. */
wpt_status path_put_between(wpt_network *network, wpt_id before, wpt_id after, wpt_id middle,
                            wpt_error *error);

/*
 * Adds a link past `middle`, if traffic runs through it that way. The new link is like the first
 * half, and arrives like the second.
 */
wpt_status path_bridge(wpt_network *network, wpt_id from, wpt_id middle, wpt_id to,
                       wpt_error *error);

#endif
