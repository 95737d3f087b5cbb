/* The index of where each waypoint and its links lie. */
#ifndef WAYPOINT_SPATIAL_INDEX_H
#define WAYPOINT_SPATIAL_INDEX_H

#include "model/node.h"

/* Gives false to end the search. */
typedef bool (*spatial_visitor)(const node *waypoint, void *data);

/*
 * Visits once each waypoint whose disc or links may meet `area`, and perhaps others. Returns
 * whether it had to look at the whole network, so that no wider search would cost more.
 */
bool spatial_search(wpt_network *network, wpt_rect area, spatial_visitor visit, void *data);

/* Follows a waypoint that has come, gone or changed, if there is an index. */
void spatial_update(wpt_network *network, wpt_id id);
void spatial_drop(wpt_network *network);

#endif
