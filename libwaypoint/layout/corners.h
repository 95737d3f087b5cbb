/*
 * The kerbs of a junction. As in osm2streets, each arm is trimmed back to where its edges part from
 * its neighbours', and the corners between them are joined.
 */
#ifndef WAYPOINT_LAYOUT_CORNERS_H
#define WAYPOINT_LAYOUT_CORNERS_H

#include "layout/graph.h"

/* Metres from its waypoint that a junction can reach along an arm. */
#define LONGEST_MOUTH 120

#define TURNING_CIRCLE_RADIUS 6.75

/* Gives each arm of a junction its corner, mouth and setback. */
void vertex_fit_corners(wpt_layout *layout, vertex *at);

wpt_joint vertex_joint(wpt_layout *layout, vertex *at);

/* Whether vehicles come in by an arm that is their only way out. */
bool vertex_needs_turning_circle(const vertex *at);

void arm_find_junction(wpt_layout *layout, arm *way);

/* The junction behind an arm, with its corners fitted. */
static inline landmark arm_junction(wpt_layout *layout, arm *way)
{
    if (begin_stage(&way->done, DONE_JUNCTION))
        arm_find_junction(layout, way);
    return way->junction;
}

/* The station at which an arm of a junction is clear of its neighbour on one side. */
double arm_crossing(arm *way, int side);

/* How far, up to `limit`, a way keeps about its width, and its or the through road's direction. */
double arm_straight_reach(wpt_layout *layout, arm *way, double limit);

/* A point `outside` metres beyond one edge of the way that starts with an arm. */
pose arm_edge(wpt_layout *layout, arm *way, double station, int side, double outside);

#endif
