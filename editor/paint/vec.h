/* Arithmetic on points of a plane. */
#pragma once

#include "camera.h"

#include <math.h>

static inline WpVec vec_add(WpVec a, WpVec b)
{
    return (WpVec){a.x + b.x, a.y + b.y};
}

static inline WpVec vec_subtract(WpVec a, WpVec b)
{
    return (WpVec){a.x - b.x, a.y - b.y};
}

static inline WpVec vec_scale(WpVec a, double factor)
{
    return (WpVec){a.x * factor, a.y * factor};
}

/* The point `distance` from `start` along `direction`. */
static inline WpVec vec_step(WpVec start, WpVec direction, double distance)
{
    return vec_add(start, vec_scale(direction, distance));
}

static inline WpVec vec_mix(WpVec from, WpVec to, double share)
{
    return vec_step(from, vec_subtract(to, from), share);
}

static inline double vec_dot(WpVec a, WpVec b)
{
    return a.x * b.x + a.y * b.y;
}

static inline double vec_cross(WpVec a, WpVec b)
{
    return a.x * b.y - a.y * b.x;
}

static inline double vec_length(WpVec a)
{
    return sqrt(vec_dot(a, a));
}

/* A vector with no length points along x. */
static inline WpVec vec_unit(WpVec a)
{
    const double length = vec_length(a);
    return length > 0 ? vec_scale(a, 1 / length) : (WpVec){1, 0};
}

/* A quarter turn to the right, as seen in a picture, whose y grows downwards. */
static inline WpVec vec_right(WpVec a)
{
    return (WpVec){-a.y, a.x};
}

/* How far along the segment its nearest point to `point` lies, 0 to 1. */
static inline double vec_nearest_share(WpVec from, WpVec to, WpVec point)
{
    const WpVec span = vec_subtract(to, from);
    const double square = vec_dot(span, span);
    const double share = square > 0 ? vec_dot(vec_subtract(point, from), span) / square : 0;
    return share < 0 ? 0 : share > 1 ? 1 : share;
}
