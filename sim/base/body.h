/* The shape of one of the game's bodies, seen from above. */
#ifndef SIM_BASE_BODY_H
#define SIM_BASE_BODY_H

#include "base/maths.h"

#include <waypoint/simulation.h>

/* A box with a margin round it. A disc is all margin, and a box has none. */
typedef struct body_shape {
    vector centre, direction;
    double half_length, half_width, radius;
} body_shape;

static inline body_shape shape_of_body(const wpt_body *body)
{
    vector centre = {body->position.x, body->position.y};
    if (body->length == 0)
        return (body_shape){centre, {1, 0}, 0, 0, body->radius};
    return (body_shape){centre, vector_from_angle(body->heading), body->length / 2, body->width / 2,
                        0};
}

static inline vector body_velocity(const wpt_body *body)
{
    return (vector){body->velocity_x, body->velocity_y};
}

/* No part of it is farther than this from its centre. */
static inline double body_reach(const wpt_body *body)
{
    return body->length == 0 ? body->radius
                             : vector_length((vector){body->length, body->width}) / 2;
}

/* Half its extent along a unit vector. */
static inline double shape_extent(const body_shape *shape, vector axis)
{
    return shape->half_length * fabs(vector_dot(shape->direction, axis)) +
           shape->half_width * fabs(vector_cross(shape->direction, axis)) + shape->radius;
}

/* From its surface to a point, below 0 inside; and the unit vector that leads straight out. */
static inline double shape_gap(const body_shape *shape, vector point, vector *outwards)
{
    vector offset = vector_subtract(point, shape->centre);
    vector local = {vector_dot(offset, shape->direction), vector_cross(shape->direction, offset)};
    vector beyond = {fabs(local.x) - shape->half_length, fabs(local.y) - shape->half_width};
    vector out = {MAX(beyond.x, 0), MAX(beyond.y, 0)};
    double distance = vector_length(out);
    if (distance > 0) {
        out = vector_scale(out, 1 / distance);
    } else {
        distance = MAX(beyond.x, beyond.y);
        out = beyond.x > beyond.y ? (vector){1, 0} : (vector){0, 1};
    }
    *outwards = vector_rotate((vector){copysign(out.x, local.x), copysign(out.y, local.y)},
                              shape->direction);
    return distance - shape->radius;
}

static inline double body_gap(const wpt_body *body, vector point)
{
    body_shape shape = shape_of_body(body);
    vector outwards;
    return shape_gap(&shape, point, &outwards);
}

/* The same where it comes nearest to the point, as it moves on by `travel`. */
static inline double body_gap_in_passing(const wpt_body *body, vector travel, vector point)
{
    vector start = {body->position.x, body->position.y};
    double share = segment_nearest(start, vector_add(start, travel), point);
    return body_gap(body, vector_along(point, travel, -share));
}

/* Whether a shape overlaps a box, which has no margin. */
static inline bool shape_touches_box(const body_shape *shape, const body_shape *outline)
{
    vector outwards;
    if (shape->radius > 0)
        return shape_gap(outline, shape->centre, &outwards) < shape->radius;
    const vector axes[] = {shape->direction, vector_left(shape->direction), outline->direction,
                           vector_left(outline->direction)};
    for (int i = 0; i < 4; i++)
        if (fabs(vector_dot(vector_subtract(outline->centre, shape->centre), axes[i])) >=
            shape_extent(shape, axes[i]) + shape_extent(outline, axes[i]))
            return false;
    return true;
}

#endif
