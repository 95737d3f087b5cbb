/* What the public calls on pavements share. */
#ifndef WAYPOINT_SHAPE_PAVING_H
#define WAYPOINT_SHAPE_PAVING_H

#include "shape/pavement/streets.h"

/* The streets round a caller's waypoints. Starts as {{work}}. */
typedef struct paving {
    streets area;
    id_array chosen; /* with the crossings between them */
    id_array course; /* the waypoints of one arm */
} paving;

/* Also traces the streets that those of a pavement lie beside. */
wpt_status paving_trace(paving *job, const wpt_id *ids, size_t count);
void paving_free(paving *job);

/* Fills `course`, and says whether the arm has a link among the chosen. */
wpt_status paving_follow(paving *job, const arm *road, bool *has_chosen_link);

/* Sets the sides of the road between two waypoints, as seen from the first. */
wpt_status pave_link(const shaping *work, wpt_id from, wpt_id to, double width,
                     const bool sides[2]);

#endif
