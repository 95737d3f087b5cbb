/* The layout's outlines and markings, for the baked JSON. */
#ifndef WAYPOINT_EXPORT_SHAPES_H
#define WAYPOINT_EXPORT_SHAPES_H

#include "support/json.h"

#include <waypoint/axes.h>
#include <waypoint/network.h>

/* Writes the keys "outlines" and "markings" into the object that is open. */
wpt_status write_layout_shapes(json_writer *json, const wpt_network *network,
                               const wpt_frame *frame, wpt_error *error);

#endif
