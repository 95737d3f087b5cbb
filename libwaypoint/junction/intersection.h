/* Reading a junction from the layout, in stages: its waypoints and legs, its turns, its plan. */
#ifndef WAYPOINT_JUNCTION_INTERSECTION_H
#define WAYPOINT_JUNCTION_INTERSECTION_H

#include "layout/graph.h"

#include <waypoint/intersection.h>

/* What a wpt_intersection points into. */
typedef struct junction_copy {
    wpt_intersection view; /* first, so that the caller's pointer is to both */
    ARRAY(wpt_id) waypoints, signals;
    ARRAY(wpt_leg) approaches, exits;
    ARRAY(wpt_turning) turns;
} junction_copy;

/* An arm by which a way comes into a vertex of the junction. */
typedef struct junction_step {
    arm *in;
    uint32_t before; /* the step that led here; an approach's own is itself */
} junction_step;

typedef struct junction_reader {
    wpt_layout *layout;
    junction_copy *made;
    ARRAY(junction_step) steps; /* of the search from one approach */
    bool has_crossing;
} junction_reader;

/* Whether a waypoint is within the junction. */
bool junction_holds(const junction_copy *junction, wpt_id id);

/* These give false without memory. A turn gets the designer's phases, and the plan adds the rest.
 */
bool read_turns(junction_reader *reader);
void read_plan(junction_reader *reader);

static inline vector leg_direction(const wpt_leg *leg)
{
    return (vector){leg->direction_x, leg->direction_y};
}

#endif
