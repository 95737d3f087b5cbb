/* What a pass over a network adds up to. */
#pragma once

#include <waypoint/waypoint.h>

typedef struct {
    size_t signals, stops, buildings;
    double lane_metres[WPT_KIND_WATERWAY + 1]; /* by kind, each direction counted */
} Totals;

Totals add_up(const wpt_network *network);
