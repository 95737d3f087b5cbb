/* Rectangles. */
#ifndef WAYPOINT_MODEL_RECT_H
#define WAYPOINT_MODEL_RECT_H

#include <math.h>
#include <waypoint/network.h>

#define RECT_EMPTY ((wpt_rect){INFINITY, INFINITY, -INFINITY, -INFINITY})

static inline wpt_rect rect_around(wpt_point centre, double radius)
{
    return (wpt_rect){centre.x - radius, centre.y - radius, centre.x + radius, centre.y + radius};
}

static inline wpt_rect rect_union(wpt_rect a, wpt_rect b)
{
    return (wpt_rect){a.min_x < b.min_x ? a.min_x : b.min_x, a.min_y < b.min_y ? a.min_y : b.min_y,
                      a.max_x > b.max_x ? a.max_x : b.max_x, a.max_y > b.max_y ? a.max_y : b.max_y};
}

static inline bool rects_meet(wpt_rect a, wpt_rect b)
{
    return a.min_x <= b.max_x && b.min_x <= a.max_x && a.min_y <= b.max_y && b.min_y <= a.max_y;
}

#endif
