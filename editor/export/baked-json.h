/* JSON of a baked map, for games that move their own agents. */
#pragma once

#include <waypoint/sim.h>

#include <glib.h>

/* Appends the map of `network` in the frame's axes and units. The native frame is in metres. */
void wp_append_baked_json(GString *out, const wpt_network *network, const wpt_map *map,
                          const wpt_frame *frame);
