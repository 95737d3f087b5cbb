/* Paths are made of pieces: straight lines and circular arcs that join without a kink. */
#ifndef WAYPOINT_GEOMETRY_PIECE_H
#define WAYPOINT_GEOMETRY_PIECE_H

#include "geometry/vector.h"
#include "support/minmax.h"

#include <stdint.h>

/*
 * Distances along paths are fixed-point metres, in units of about a millimetre. Sums of them are
 * exact, so two vehicles never come to disagree about how far apart they are.
 */
typedef int32_t fixed;
#define FIXED_METRE 1024

static inline fixed to_fixed(double metres)
{
    return (fixed)(metres * FIXED_METRE + (metres < 0 ? -0.5 : 0.5));
}

static inline double to_metres(fixed distance)
{
    return distance * (1.0 / FIXED_METRE);
}

typedef struct pose {
    vector at, direction;
    double z;
} pose;

typedef struct piece {
    pose start;
    double length;
    double curvature; /* above 0 to the left; no piece turns by more than a right angle */
    float slope;

    float limit;    /* as posted */
    float speed;    /* the limit, or less if the bend demands it */
    fixed from, to; /* along its path */
} piece;

pose piece_pose(const piece *own, double along);

/* The stretch between two distances along it. */
piece piece_part(const piece *own, double from, double to);

/* The parallel piece `left` metres to its left, which must stay clear of the arc's centre. */
piece piece_beside(const piece *own, double left);

piece piece_reversed(const piece *own);

/* How far along it the point nearest to `point` is. */
double piece_nearest(const piece *own, vector point);

#endif
