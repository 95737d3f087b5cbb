/*
 * Where release 1 put the lanes, before there was a layout. Only a snapshot of version 1 needs
 * this, and what it bakes must never change.
 */
#ifndef SIM_ROADS_BAKE_RELEASE_1_GEOMETRY_H
#define SIM_ROADS_BAKE_RELEASE_1_GEOMETRY_H

#include "roads/bake/bake.h"

/* Where the lanes of a run lie, in metres from its centre line towards the forward kerb. */
typedef struct lane_layout {
    double first; /* the forward kerb lane; each next lane is one pitch less */
    double pitch;
    double widest;   /* the greatest distance of any lane, to either side */
    double straying; /* how far a bend may cut inside its lane */
} lane_layout;

lane_layout lay_lanes(const roads *baked, double width, int forward, int backward);
lane_layout run_lanes(const roads *baked, const run *chain);

/* Whether a change of width, or a bend, makes a node of the point between two links. */
bool release_1_needs_node(const roads *baked, const graph_link *in, const graph_link *out);

void find_setbacks(bake_context *bake);
bool release_1_bake_lanes(bake_context *bake);

#endif
