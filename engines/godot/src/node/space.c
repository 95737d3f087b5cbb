/* Between the simulation's metres and a scene's positions, in 3D or 2D. */
#include "space.h"

#include <math.h>

static const wpt_point ZERO = {0, 0, 0};

static double dot(wpt_point a, wpt_point b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static wpt_point cross(wpt_point a, wpt_point b)
{
    return (wpt_point){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static double volume(const Space *space)
{
    return dot(space->east, cross(space->north, space->up));
}

static wpt_point widen(Vector3 vector)
{
    return (wpt_point){vector.x, vector.y, vector.z};
}

static Vector3 narrow(wpt_point point)
{
    return (Vector3){(float)point.x, (float)point.y, (float)point.z};
}

static Vector3 column(const Transform3D *transform, int index)
{
    return (Vector3){transform->rows[0][index], transform->rows[1][index],
                     transform->rows[2][index]};
}

static Vector3 origin_of(const Argument *transform, bool flat)
{
    const float *origin = flat ? transform->transform2d.origin : transform->transform3d.origin;
    return (Vector3){origin[0], origin[1], flat ? 0 : origin[2]};
}

Space space_local(bool flat)
{
    return flat ? (Space){true, {1, 0, 0}, {0, -1, 0}, {0, 0, 1}, ZERO}
                : (Space){false, {1, 0, 0}, {0, 0, -1}, {0, 1, 0}, ZERO};
}

bool space_place(Space *space, const Argument *transform)
{
    Space placed = space_local(space->flat);
    placed.origin = widen(origin_of(transform, space->flat));
    if (space->flat) {
        const Transform2D *flat = &transform->transform2d;
        placed.east = (wpt_point){flat->x[0], flat->x[1], 0};
        placed.north = (wpt_point){-flat->y[0], -flat->y[1], 0};
    } else {
        placed.east = widen(column(&transform->transform3d, 0));
        placed.up = widen(column(&transform->transform3d, 1));
        placed.north = point_along(ZERO, widen(column(&transform->transform3d, 2)), -1);
    }
    if (!isnormal(volume(&placed)))
        return false;
    *space = placed;
    return true;
}

/* Cramer's rule. */
static wpt_point solve(const Space *space, wpt_point vector)
{
    double whole = volume(space);
    return (wpt_point){dot(vector, cross(space->north, space->up)) / whole,
                       dot(vector, cross(space->up, space->east)) / whole,
                       dot(vector, cross(space->east, space->north)) / whole};
}

wpt_point space_vector_to_map(const Space *space, Vector3 vector)
{
    return solve(space, widen(vector));
}

wpt_point space_point_to_map(const Space *space, Vector3 point)
{
    return solve(space, point_along(widen(point), space->origin, -1));
}

static wpt_point combine(const Space *space, wpt_point start, wpt_point metres)
{
    start = point_along(start, space->east, metres.x);
    start = point_along(start, space->north, metres.y);
    return point_along(start, space->up, metres.z);
}

Vector3 space_point(const Space *space, wpt_point point)
{
    return narrow(combine(space, space->origin, point));
}

Vector3 space_vector(const Space *space, wpt_point vector)
{
    return narrow(combine(space, ZERO, vector));
}

Variant space_wrap(const Space *space, Vector3 vector)
{
    return variant_wrap(type_resolve(TYPE_VECTOR, space->flat), &vector);
}

/* Single precision is as much as the engine takes, and this runs for every agent in every frame. */
Axes stance_axes(Stance stance)
{
    double east = cosf((float)stance.heading), north = sinf((float)stance.heading);
    Axes axes = {{east, north, 0}, {-north, east, 0}, {0, 0, 1}};
    if (stance.pitch != 0) {
        double level = cosf((float)stance.pitch), rise = sinf((float)stance.pitch);
        axes.forward = (wpt_point){east * level, north * level, rise};
        axes.up = cross(axes.forward, axes.left);
    }
    if (stance.roll != 0) {
        axes.left = point_along(point_along(ZERO, axes.left, cosf((float)stance.roll)), axes.up,
                                sinf((float)stance.roll));
        axes.up = cross(axes.forward, axes.left);
    }
    return axes;
}

Stance pose_stance(const wpt_pose *pose)
{
    return (Stance){pose->position, pose->heading, pose->pitch, pose->roll};
}

static Vector3 unit_vector(const Space *space, wpt_point direction)
{
    wpt_point vector = combine(space, ZERO, direction);
    return narrow(point_along(ZERO, vector, 1 / sqrt(dot(vector, vector))));
}

Variant space_transform(const Space *space, Stance stance)
{
    Vector3 at = space_point(space, stance.position);
    if (space->flat) {
        Vector3 x = unit_vector(space, (wpt_point){cos(stance.heading), sin(stance.heading), 0});
        return variant_wrap(TYPE_TRANSFORM2D,
                            &(Transform2D){{x.x, x.y}, {-x.y, x.x}, {at.x, at.y}});
    }
    Axes axes = stance_axes(stance);
    Vector3 x = unit_vector(space, axes.left);
    Vector3 y = unit_vector(space, axes.up);
    Vector3 z = unit_vector(space, axes.forward);
    return variant_wrap(
        TYPE_TRANSFORM3D,
        &(Transform3D){{{x.x, y.x, z.x}, {x.y, y.y, z.y}, {x.z, y.z, z.z}}, {at.x, at.y, at.z}});
}

Stance space_stance(const Space *space, const Argument *transform)
{
    const float *flat = transform->transform2d.x;
    wpt_point forward = space_vector_to_map(
        space, space->flat ? (Vector3){flat[0], flat[1], 0} : column(&transform->transform3d, 2));
    Stance stance = {space_point_to_map(space, origin_of(transform, space->flat)),
                     atan2(forward.y, forward.x), atan2(forward.z, hypot(forward.x, forward.y)), 0};
    if (!space->flat) {
        Axes upright = stance_axes(stance);
        wpt_point left = space_vector_to_map(space, column(&transform->transform3d, 0));
        stance.roll = atan2(dot(left, upright.up), dot(left, upright.left));
    }
    return stance;
}
