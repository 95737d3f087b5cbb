/* Points on lines and arcs. */
#include "geometry/piece.h"

/* By the half angle, which stays exact for the gentlest of bends. */
static inline pose pose_on_arc(const piece *own, vector half, double z)
{
    vector chord = vector_rotate(own->start.direction, half);
    return (pose){vector_along(own->start.at, chord, 2 * half.y / own->curvature),
                  vector_rotate(chord, half), z};
}

pose piece_pose(const piece *own, double along)
{
    const pose *start = &own->start;
    double z = start->z + own->slope * along;
    if (own->curvature == 0)
        return (pose){vector_along(start->at, start->direction, along), start->direction, z};
    /* A bake asks for a million of these, and a call would take as long as the rest. */
    double half = own->curvature * along / 2;
    return fabs(half) < SMALL_ANGLE ? pose_on_arc(own, vector_from_small_angle(half), z)
                                    : pose_on_arc(own, vector_from_angle(half), z);
}

piece piece_part(const piece *own, double from, double to)
{
    piece part = *own;
    part.start = piece_pose(own, from);
    part.length = to - from;
    return part;
}

piece piece_beside(const piece *own, double left)
{
    piece beside = *own;
    double stretch = 1 - own->curvature * left;
    beside.start.at = vector_along(own->start.at, vector_left(own->start.direction), left);
    beside.length *= stretch;
    beside.curvature /= stretch;
    beside.slope = (float)(own->slope / stretch);
    return beside;
}

piece piece_reversed(const piece *own)
{
    piece reversed = *own;
    reversed.start = piece_pose(own, own->length);
    reversed.start.direction = vector_scale(reversed.start.direction, -1);
    reversed.curvature = -own->curvature;
    reversed.slope = -own->slope;
    return reversed;
}

double piece_nearest(const piece *own, vector point)
{
    /* Measured from the middle, so that beyond either end the nearer end wins. */
    pose middle = piece_pose(own, own->length / 2);
    vector offset = vector_subtract(point, middle.at);
    double along = vector_dot(offset, middle.direction);
    if (own->curvature != 0) {
        double aside = vector_cross(middle.direction, offset);
        along = vector_angle((vector){1 - aside * own->curvature, along * own->curvature}) /
                own->curvature;
    }
    return CLAMP(own->length / 2 + along, 0, own->length);
}
