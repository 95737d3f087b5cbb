/* Which arms of a vertex are one way that carries on through it. */
#ifndef WAYPOINT_LAYOUT_MATES_H
#define WAYPOINT_LAYOUT_MATES_H

#include "layout/graph.h"

/* The arm that this one carries on as, or NULL. */
arm *arm_mate(wpt_layout *layout, arm *way);

/* Whether it is part of a roundabout: a short one-way loop without a sharp corner. */
bool arm_is_on_ring(wpt_layout *layout, arm *way);

/* Whether all the traffic that arrives by either arm has lanes to leave by on the other. */
static inline bool arms_match(const arm *a, const arm *b)
{
    return arm_has(a, INBOUND) == arm_has(b, OUTBOUND) &&
           arm_has(a, OUTBOUND) == arm_has(b, INBOUND);
}

/* The cosine of the angle by which a vehicle turns between two arms of a vertex. */
static inline double arms_straightness(const arm *a, const arm *b)
{
    return -vector_dot(a->direction, b->direction);
}

#endif
