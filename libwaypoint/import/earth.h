/* Places on Earth, as (longitude, latitude) in degrees: boxes of them, and laying them flat. */
#ifndef WAYPOINT_IMPORT_EARTH_H
#define WAYPOINT_IMPORT_EARTH_H

#include "geometry/plane.h"

#include <waypoint/import.h>

/* Up to this many kilometres from the origin, a flat map shortens lengths by under 3%. */
enum {
    FARTHEST_KILOMETRES = 1500
};

static inline bool box_is_given(wpt_map_box box)
{
    return box.west != 0 || box.south != 0 || box.east != 0 || box.north != 0;
}

/* Whether it lies on Earth and has an area. */
bool box_is_valid(wpt_map_box box);
wpt_point box_middle(wpt_map_box box);
bool box_is_near(wpt_map_box box, wpt_point place, double metres);

static inline bool box_keeps(wpt_map_box box, wpt_point place)
{
    return !box_is_given(box) || box_is_near(box, place, 0);
}

/* The part of a line that is in the box, as shares of its length. False if there is none. */
bool box_clip(wpt_map_box box, wpt_point from, wpt_point to, double within[2]);

/* The short way round. */
wpt_point earth_between(wpt_point from, wpt_point to, double share);

/* In metres on the plane that touches the Earth at `origin`. False if it is too far from there. */
bool earth_project(wpt_point origin, wpt_point place, wpt_point *flat);

#endif
