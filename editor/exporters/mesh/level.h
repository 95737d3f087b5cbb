/*
 * A network's ways as triangles, tile by tile.
 *
 * The plan (plan.h) is a list of overlapping polygons. In each cell, all their edges on all levels
 * cut the plane into faces (cuts.h). A face is triangulated once and lifted to each level at which
 * something covers it (strata.h, ground.h), and walls close the steps (walls.h). So no surface lies
 * on another, neighbours share their corners, and no way has to be given a level of its own.
 */
#pragma once

#include "../failure.h"
#include "links.h"
#include "tile.h"

typedef struct {
    /* The tile lasts until it returns. */
    wpt_status (*add_tile)(const MeshTile *tile, void *data, wpt_error *error);
    wpt_import_progress progress;
    void *data;
} LevelSink;

/* Refuses a network whose mesh would be past the limits. */
wpt_status level_check_size(const wpt_network *network, wpt_error *error);

/* The error for too many ways on each other. */
wpt_status level_fail_crowded(vector place, wpt_error *error);

wpt_status level_make_tiles(wpt_network *network, wpt_layout *layout, Detail detail,
                            double tile_size, const LevelSink *sink, wpt_error *error);

/* The scenery as blocks with flat roofs, in tiles of their own. */
wpt_status level_make_buildings(const wpt_network *network, double tile_size, const LevelSink *sink,
                                wpt_error *error);
