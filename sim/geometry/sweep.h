/* Where two bodies, each sliding along a piece, could touch. */
#ifndef SIM_GEOMETRY_SWEEP_H
#define SIM_GEOMETRY_SWEEP_H

#include "geometry/trailing.h"

#include <stdbool.h>
#include <stddef.h>

/* Metres kept clear all round each body. */
#define SWEEP_MARGIN 0.04

/* A rectangle that is centred on the path. */
typedef struct footprint {
    double half_length, half_width;
} footprint;

typedef struct sweep {
    const piece *piece;
    vector origin;   /* to which the piece is relative */
    double start;    /* the position at which the piece starts */
    double from, to; /* the positions of the body's centre, within the piece */
    footprint body;
    const piece_slip *slip; /* NULL if the body points along the piece */
} sweep;

/* Over the whole piece, with positions in metres along its path. */
static inline sweep piece_sweep(const piece *on, const piece_slip *slip, vector origin,
                                footprint body)
{
    double start = to_metres(on->from);
    bool slips =
        slip && (on->curvature != 0 || slip->own != 0 || slip->brought.low != slip->brought.high);
    return (sweep){on, origin, start, start, start + on->length, body, slips ? slip : NULL};
}

/* Bounds on all pairs of positions at which the bodies touch. Starts as {0}, and only grows. */
typedef struct contact {
    bool found;
    double from[2], to[2];
    double lag[2]; /* the least that this side's position minus the other's can be */
    /* If it is one-sided, only the first's `from` and `to` are wanted, where not within `known`. */
    bool is_one_sided;
    double known[2];
} contact;

/* Bodies that follow each other: pairs with |second + shift - first| <= reach do not count. */
typedef struct in_line {
    double shifts[2];
    int shift_count;
    double reach;
} in_line;

/* The bounds can fall short of the truth by this much; contact_pad() makes up for it. */
#define CONTACT_TOLERANCE 0.4

/* Adds to `found`, and returns the work done. `following` may be NULL. */
uint64_t sweep_touch(const sweep *first, const sweep *second, const in_line *following,
                     contact *found);
void contact_pad(contact *found);

#endif
