/* Keeps a selected stretch of a curve whole when the curve is laid again. */
#ifndef EDITOR_FILLERS_H
#define EDITOR_FILLERS_H

#include "document/selection.h"

#include <waypoint/waypoint.h>

/* wpt_network_update_shapes(), which also selects what it adds between selected waypoints. */
wpt_status fillers_update(wpt_network *network, Selection *selection, wpt_error *error);

#endif
