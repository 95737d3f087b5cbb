/* What a focus sees of one kind of agent. */
#ifndef SIM_FOCUS_SIGHT_H
#define SIM_FOCUS_SIGHT_H

#include "base/maths.h"

#include <waypoint/focus.h>

typedef struct sight {
    vector eye, gaze;
    vector edge; /* of the cone, if the gaze were along +x */
    double inner_radius, distance;
} sight;

static inline sight sight_of(const wpt_focus *focus, const wpt_population *kind)
{
    return (sight){{focus->position.x, focus->position.y},
                   vector_from_angle(focus->heading),
                   vector_from_angle(focus->view_angle / 2),
                   kind->inner_radius,
                   focus->view_angle > 0 ? kind->view_distance : 0};
}

static inline bool is_within(vector offset, double radius)
{
    return vector_dot(offset, offset) < radius * radius;
}

/* Whether any of a disc may be seen. */
static inline bool sight_touches(const sight *view, vector centre, double radius)
{
    vector offset = vector_subtract(centre, view->eye);
    if (is_within(offset, view->inner_radius + radius))
        return true;
    vector folded = {vector_dot(offset, view->gaze), fabs(vector_cross(view->gaze, offset))};
    return is_within(offset, view->distance + radius) && vector_cross(view->edge, folded) <= radius;
}

#endif
