/* Keeping stops true while the orders and agent types that they name change. */
#ifndef WAYPOINT_MODEL_STOP_H
#define WAYPOINT_MODEL_STOP_H

#include "model/store.h"

/* All give false without memory. */

/* Keeps the stop's approaches. */
bool node_set_stop(node *waypoint, const wpt_stop *stop);

/* Within an edit, before an order gets another name, or with NULL is removed. */
bool stops_follow_order(wpt_network *network, const wpt_order *order, const char *new_name);

/* Within an edit. A stop that was for this type alone goes with it. */
bool stops_forget_type(wpt_network *network, size_t index);

#endif
