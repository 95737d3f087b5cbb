/*
 * Vectors in the plane, with the same bits on every platform. libm's trigonometry differs between
 * platforms, so this takes nothing from it but sqrt, fabs and floor, which are exact.
 */
#ifndef WAYPOINT_GEOMETRY_VECTOR_H
#define WAYPOINT_GEOMETRY_VECTOR_H

#include <math.h>

#define PI 3.14159265358979323846

/* Ways this far apart in height, in metres, do not meet. */
#define LEVEL_CLEARANCE 2.5

typedef struct vector {
    double x, y;
} vector;

static inline vector vector_add(vector a, vector b)
{
    return (vector){a.x + b.x, a.y + b.y};
}

static inline vector vector_subtract(vector a, vector b)
{
    return (vector){a.x - b.x, a.y - b.y};
}

static inline vector vector_scale(vector a, double factor)
{
    return (vector){a.x * factor, a.y * factor};
}

/* `distance` times `direction` from `start`. */
static inline vector vector_along(vector start, vector direction, double distance)
{
    return (vector){start.x + direction.x * distance, start.y + direction.y * distance};
}

/* `share` of the way from a to b. */
static inline vector vector_between(vector a, vector b, double share)
{
    return vector_along(a, vector_subtract(b, a), share);
}

static inline double vector_dot(vector a, vector b)
{
    return a.x * b.x + a.y * b.y;
}

/* Above 0 when b points to the left of a. */
static inline double vector_cross(vector a, vector b)
{
    return a.x * b.y - a.y * b.x;
}

static inline vector vector_left(vector a)
{
    return (vector){-a.y, a.x};
}

static inline double vector_length(vector a)
{
    return sqrt(vector_dot(a, a));
}

static inline double vector_distance(vector a, vector b)
{
    return vector_length(vector_subtract(a, b));
}

/* +x for a vector without length. */
static inline vector vector_unit(vector a)
{
    double length = vector_length(a);
    return length > 1e-12 ? (vector){a.x / length, a.y / length} : (vector){1, 0};
}

/* Turns `a` by the angle of the unit vector `by`. */
static inline vector vector_rotate(vector a, vector by)
{
    return (vector){a.x * by.x - a.y * by.y, a.x * by.y + a.y * by.x};
}

/* The share of the way from a to b, 0 to 1, at which the segment is nearest to `point`. */
static inline double segment_nearest(vector a, vector b, vector point)
{
    vector span = vector_subtract(b, a);
    double square = vector_dot(span, span);
    double share = square > 0 ? vector_dot(vector_subtract(point, a), span) / square : 0;
    return share > 0 ? (share < 1 ? share : 1) : 0;
}

/* The cosine and sine, to about 1e-11. */
vector vector_from_angle(double angle);

#define SMALL_ANGLE 0.75

/* The same bits for an angle within SMALL_ANGLE, by their power series. */
static inline vector vector_from_small_angle(double x)
{
    double square = x * x;
    double sine = 1 - square * (1. / 72) * (1 - square * (1. / 110));
    sine = 1 - square * (1. / 20) * (1 - square * (1. / 42) * sine);
    sine = 1 - square * (1. / 6) * sine;
    double cosine = 1 - square * (1. / 90) * (1 - square * (1. / 132));
    cosine = 1 - square * (1. / 30) * (1 - square * (1. / 56) * cosine);
    cosine = 1 - square * (1. / 2) * (1 - square * (1. / 12) * cosine);
    return (vector){cosine, sine * x};
}

/* atan2(a.y, a.x), to about 1e-10. */
double vector_angle(vector a);

/* The turn from direction a to direction b: -pi to pi, above 0 to the left. */
static inline double vector_turn(vector a, vector b)
{
    return vector_angle((vector){vector_dot(a, b), vector_cross(a, b)});
}

/* Into -pi to pi. */
static inline double angle_wrap(double angle)
{
    return angle >= -PI && angle <= PI ? angle : angle - 2 * PI * floor(angle / (2 * PI) + 0.5);
}

#endif
