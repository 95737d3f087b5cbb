/* The options of `waypoint convert` that are for a map, and the import that they describe. */
#pragma once

#include "options.h"

typedef struct {
    bool no_footpaths, no_waterways, private_roads, buildings;
    double box[4];    /* NaN if it is not given */
    double origin[2]; /* likewise */
    const char *frame_path;
    Option options[8];
} MapRequest;

/* The options point into the struct, so it must not be copied afterwards. */
void map_request_init(MapRequest *request);
bool map_request_is_given(const MapRequest *request);

/* Prints the summary; or prints why it failed, and gives NULL. `drive` may be WPT_DEFAULT. */
wpt_network *import_map(const char *path, const MapRequest *request, int drive);
