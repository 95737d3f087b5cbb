/* Who stops or gives way at a vertex, where they wait, and where people cross. */
#ifndef WAYPOINT_LAYOUT_CONTROLS_H
#define WAYPOINT_LAYOUT_CONTROLS_H

#include "layout/graph.h"

/* Metres from a junction's waypoint within which its lines lie. */
#define FARTHEST_LINE 140

/* Sets the arm's `control` and `line`. Without a control, the line is where lane lines end. */
void arm_find_control(wpt_layout *layout, arm *way);

/* The junction that the signal of a plain vertex belongs to, or NULL for a lone light. */
vertex *vertex_signalled_junction(wpt_layout *layout, vertex *at);

typedef struct zebra {
    double half_length; /* along the road; 0 if there is no zebra */
    double skew;        /* metres along the road for each metre to its left */
} zebra;

/* The zebra at a plain vertex of a road, which has one if footpaths leave it on both sides. */
zebra vertex_zebra(wpt_layout *layout, vertex *at);

/* Metres along the road from a plain vertex to the farthest corner of its zebra, or 0. */
double zebra_reach(wpt_layout *layout, vertex *at);

#endif
