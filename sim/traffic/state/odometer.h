/* Distances driven and moments in time. Both wrap, so only their differences mean anything. */
#ifndef SIM_TRAFFIC_STATE_ODOMETER_H
#define SIM_TRAFFIC_STATE_ODOMETER_H

#include "geometry/piece.h"

/* The distance that a vehicle has driven, as a `fixed`. */
typedef uint32_t odometer;

/* A step's number. */
typedef uint32_t moment;

/*
 * The one measure of who has waited longest. Whoever is in the way of one who waits inherits its
 * priority, and hands it on in turn.
 */
typedef struct priority {
    moment since; /* what they are served by: when the wait began, less a start for an old trip */
    moment began; /* the wait, in fact */
    moment heard; /* when that vehicle was last known to be waiting */
} priority;

#define FAR_AHEAD (50000 * FIXED_METRE)
#define NEVER 0x3fffffff /* steps */

/* How far, or how long, `a` is after `b`. */
static inline int32_t after(uint32_t a, uint32_t b)
{
    return (int32_t)(a - b);
}

static inline uint32_t earlier(uint32_t a, uint32_t b)
{
    return after(a, b) < 0 ? a : b;
}

static inline uint32_t later(uint32_t a, uint32_t b)
{
    return after(a, b) > 0 ? a : b;
}

static inline float metres_between(odometer ahead, odometer behind)
{
    return (float)after(ahead, behind) * (1.0F / FIXED_METRE);
}

/* For distances that speeds give, which need not fit in a `fixed`. */
static inline uint32_t fixed_ahead(float metres)
{
    return (uint32_t)(MIN(metres, 40000) * FIXED_METRE);
}

#endif
