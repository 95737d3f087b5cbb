/*
 * A vehicle's centre keeps to its path, and its rear axle trails behind. So in a bend it points
 * outwards of its course, by an angle called its slip: the nose swings wide, and the tail cuts in.
 */
#ifndef SIM_GEOMETRY_TRAILING_H
#define SIM_GEOMETRY_TRAILING_H

#include "geometry/piece.h"

/* From the centre to either axle, as a share of half the length. */
#define AXLE_SHARE 0.45

/* In radians, above 0 in a bend to the left. */
typedef struct slip_range {
    float low, high;
} slip_range;

/*
 * How the longest of a size class may lie on a piece. The bends of the path itself give it `own`
 * at the start of the piece. It also joins the path with some slip left from the one before, which
 * is within `brought` until `fading` metres into the piece, and dies away from there.
 */
typedef struct piece_slip {
    float own;
    slip_range brought;
    float fading;
} piece_slip;

/* What is left of a slip after this many times the distance to the rear axle. About exp(-x). */
static inline double slip_left(double x)
{
    return x <= 0 ? 1 : 1 / (1 + x * (1 + x * (0.5 + x * (1.0 / 6 + x * (1.0 / 24 + x / 90)))));
}

static inline double own_slip(const piece_slip *slip, double curvature, double rear_axle,
                              double along)
{
    double steady = curvature * rear_axle;
    return steady + (slip->own - steady) * slip_left(along / rear_axle);
}

static inline slip_range slip_at(const piece_slip *slip, double curvature, double rear_axle,
                                 double along)
{
    double own = own_slip(slip, curvature, rear_axle, along);
    double left =
        slip->brought.low == slip->brought.high ? 0 : slip_left((along - slip->fading) / rear_axle);
    return (slip_range){(float)(own + slip->brought.low * left),
                        (float)(own + slip->brought.high * left)};
}

/* Where a vehicle points on a course. The series is for the bake's innermost loop. */
static inline vector slipped(vector course, double slip)
{
    double square = slip * slip;
    return vector_rotate(
        course, square > 0.36 ? vector_from_angle(-slip)
                              : (vector){1 - square * (0.5 - square * (1.0 / 24 - square / 720)),
                                         -slip * (1 - square * (1.0 / 6 - square / 120))});
}

#endif
