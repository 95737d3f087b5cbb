/* A network's points, which have a height. Lengths, angles and products look at x and y only. */
#ifndef WAYPOINT_GEOMETRY_PLANE_H
#define WAYPOINT_GEOMETRY_PLANE_H

#include "vector.h"

#include <math.h>
#include <waypoint/base.h>

#define HALF_TURN PI /* radians */
#define DEGREE (HALF_TURN / 180)

static inline vector point_in_plane(wpt_point point)
{
    return (vector){point.x, point.y};
}

static inline wpt_point point_minus(wpt_point a, wpt_point b)
{
    return (wpt_point){a.x - b.x, a.y - b.y, a.z - b.z};
}

/* From `start`, `times` the length of `step`. */
static inline wpt_point point_along(wpt_point start, wpt_point step, double times)
{
    return (wpt_point){start.x + step.x * times, start.y + step.y * times,
                       start.z + step.z * times};
}

static inline wpt_point point_between(wpt_point a, wpt_point b, double fraction)
{
    return point_along(a, point_minus(b, a), fraction);
}

static inline double plane_dot(wpt_point a, wpt_point b)
{
    return vector_dot(point_in_plane(a), point_in_plane(b));
}

static inline double plane_cross(wpt_point a, wpt_point b)
{
    return vector_cross(point_in_plane(a), point_in_plane(b));
}

static inline double plane_distance(wpt_point a, wpt_point b)
{
    return vector_distance(point_in_plane(a), point_in_plane(b));
}

static inline double plane_heading(wpt_point from, wpt_point to)
{
    return atan2(to.y - from.y, to.x - from.x);
}

static inline wpt_point plane_direction(double heading)
{
    return (wpt_point){cos(heading), sin(heading), 0};
}

/* The turn from one heading to another, from minus to plus half a turn. */
static inline double plane_turn(double from, double to)
{
    return remainder(to - from, 2 * HALF_TURN);
}

/* How far from a to b, from 0 to 1, the segment comes nearest to `point`. */
static inline double plane_nearest(wpt_point a, wpt_point b, wpt_point point)
{
    return segment_nearest(point_in_plane(a), point_in_plane(b), point_in_plane(point));
}

/* Narrows a span of 0 to 1 to where a value that runs from `first` to `last` is within bounds. */
static inline void span_keep_within(double span[2], double first, double last, double low,
                                    double high)
{
    if (first == last) {
        span[1] = first >= low && first <= high ? span[1] : -1;
        return;
    }
    double enters = (low - first) / (last - first), leaves = (high - first) / (last - first);
    span[0] = fmax(span[0], fmin(enters, leaves));
    span[1] = fmin(span[1], fmax(enters, leaves));
}

/* Whether ab and cd cross or touch, and how far along each, from 0 to 1. Parallels do not. */
static inline bool plane_intersect(wpt_point a, wpt_point b, wpt_point c, wpt_point d,
                                   double along[2])
{
    const double slack = 1e-9;
    wpt_point first = point_minus(b, a);
    wpt_point second = point_minus(d, c);
    double sine = plane_cross(first, second);
    if (sine * sine <= slack * slack * plane_dot(first, first) * plane_dot(second, second))
        return false;
    along[0] = plane_cross(point_minus(c, a), second) / sine;
    along[1] = plane_cross(point_minus(c, a), first) / sine;
    return fabs(along[0] - 0.5) <= 0.5 + slack && fabs(along[1] - 0.5) <= 0.5 + slack;
}

#endif
