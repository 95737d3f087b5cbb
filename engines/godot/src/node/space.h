/* Between the simulation's metres and a scene's positions, in 3D or 2D. */
#pragma once

#include "binding/class.h"

#include <waypoint/sim.h>

/* Where the map's axes and origin lie in the scene. In 2D the third coordinate is the height. */
typedef struct Space {
    bool flat;
    wpt_point east, north, up, origin;
} Space;

/* Where something stands, in the simulation's terms. */
typedef struct Stance {
    wpt_point position;
    double heading, pitch, roll;
} Stance;

/* That of a node's children: metres, in the engine's axes. */
Space space_local(bool flat);

/* The global one of a node with this transform. False, with no change, if it has no inverse. */
bool space_place(Space *space, const Argument *transform);

wpt_point space_point_to_map(const Space *space, Vector3 point);
wpt_point space_vector_to_map(const Space *space, Vector3 vector);
Vector3 space_point(const Space *space, wpt_point point);
Vector3 space_vector(const Space *space, wpt_point vector);

/* A Vector2 or a Vector3. */
Variant space_wrap(const Space *space, Vector3 vector);

/* Transforms have their front along +Z in 3D and +X in 2D, and no scale. */
Variant space_transform(const Space *space, Stance stance);
Stance space_stance(const Space *space, const Argument *transform);

/* The unit vectors of a stance. */
typedef struct Axes {
    wpt_point forward, left, up;
} Axes;

Axes stance_axes(Stance stance);
Stance pose_stance(const wpt_pose *pose);

static inline wpt_point point_along(wpt_point from, wpt_point direction, double times)
{
    return (wpt_point){from.x + direction.x * times, from.y + direction.y * times,
                       from.z + direction.z * times};
}
