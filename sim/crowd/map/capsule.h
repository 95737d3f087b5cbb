/* A segment with a radius: the one shape of paths, kerbs, obstacles and the game's bodies. */
#ifndef SIM_CROWD_CAPSULE_H
#define SIM_CROWD_CAPSULE_H

#include "geometry/box_tree.h"

typedef struct capsule {
    vector start;
    vector direction; /* of length 1, even where the capsule is a disc */
    double length;
    double radius;
} capsule;

/* Distances along a capsule's axis. */
typedef struct interval {
    double low, high;
} interval;

/* For sorting, by their low ends. */
int compare_intervals(const void *first, const void *second);

capsule capsule_between(vector start, vector end, double radius);

static inline vector capsule_at(const capsule *shape, double along)
{
    return vector_along(shape->start, shape->direction, along);
}

static inline vector capsule_end(const capsule *shape)
{
    return capsule_at(shape, shape->length);
}

/* How far along the axis `point` lies; below 0 or above the length beyond its ends. */
static inline double capsule_along(const capsule *shape, vector point)
{
    return vector_dot(vector_subtract(point, shape->start), shape->direction);
}

/* From the nearest point of the axis to `point`. */
static inline vector capsule_offset(const capsule *shape, vector point)
{
    double along = capsule_along(shape, point);
    return vector_subtract(point, capsule_at(shape, CLAMP(along, 0, shape->length)));
}

/* From the surface to `point`; negative inside. */
static inline double capsule_gap(const capsule *shape, vector point)
{
    return vector_length(capsule_offset(shape, point)) - shape->radius;
}

/* Between two surfaces; negative where they overlap. */
double capsule_separation(const capsule *a, const capsule *b);

/* The part of `line`'s axis that is within `margin` of `shape`. False if there is none. */
bool capsule_cut(const capsule *line, const capsule *shape, double margin, interval *part);

static inline box capsule_box(const capsule *shape, double margin)
{
    double reach = shape->radius + margin;
    return box_union(box_around(shape->start, reach), box_around(capsule_end(shape), reach));
}

capsule capsule_part(const capsule *shape, interval part);

#endif
