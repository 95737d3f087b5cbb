/* The corners at which two edges cross: kerb radii and noses. */
#ifndef WAYPOINT_LAYOUT_FILLETS_H
#define WAYPOINT_LAYOUT_FILLETS_H

#include "layout/corners.h"

#define DEGREE (PI / 180)

#define SHALLOW_ANGLE (35 * DEGREE)

/* Metres beyond a waypoint's circle within which vehicles make their turns. */
#define LONGEST_TURN 10

/* The corner from the first arm's left edge to the second's right; `wedge` is their angle. */
corner fit_fillet(wpt_layout *layout, arm *const pair[2], double wedge);

/* The farthest station that a corner may reach. */
double arm_room(wpt_layout *layout, arm *way);

/* Whether traffic goes from either of two arms of a vertex to the other. */
bool arms_are_joined(const wpt_layout *layout, const arm *a, const arm *b);

#endif
