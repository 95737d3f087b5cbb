/* Arithmetic on positions in the plane. */
#ifndef EDITOR_POINT_H
#define EDITOR_POINT_H

#include "../../libwaypoint/geometry/plane.h"
#include "document/units.h"

#include <math.h>

/* From `from` to `to`, with no change of height. */
static inline wpt_point point_offset(wpt_point from, wpt_point to)
{
    return (wpt_point){to.x - from.x, to.y - from.y, 0};
}

/* The sum, without the noise in its last digits that would otherwise end up in the file. */
static inline wpt_point point_shifted(wpt_point point, wpt_point offset)
{
    return (wpt_point){
        offset.x == 0 ? point.x : units_tidy(point.x + offset.x, 1e-6),
        offset.y == 0 ? point.y : units_tidy(point.y + offset.y, 1e-6),
        offset.z == 0 ? point.z : units_tidy(point.z + offset.z, 1e-6),
    };
}

/* The rectangle that reaches this far from `centre`. */
static inline wpt_rect point_surroundings(wpt_point centre, double reach_x, double reach_y)
{
    return (wpt_rect){centre.x - reach_x, centre.y - reach_y, centre.x + reach_x,
                      centre.y + reach_y};
}

#define RECT_NOWHERE ((wpt_rect){INFINITY, INFINITY, -INFINITY, -INFINITY})

static inline wpt_rect rect_joined(wpt_rect a, wpt_rect b)
{
    return (wpt_rect){MIN(a.min_x, b.min_x), MIN(a.min_y, b.min_y), MAX(a.max_x, b.max_x),
                      MAX(a.max_y, b.max_y)};
}

static inline bool rect_holds(wpt_rect outer, wpt_rect inner)
{
    return inner.min_x >= outer.min_x && inner.max_x <= outer.max_x && inner.min_y >= outer.min_y &&
           inner.max_y <= outer.max_y;
}

#endif
