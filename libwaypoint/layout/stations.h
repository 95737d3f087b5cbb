/* Where to cut a link so that what lies between the cuts is as good as straight, or one arc. */
#ifndef WAYPOINT_LAYOUT_STATIONS_H
#define WAYPOINT_LAYOUT_STATIONS_H

#include "layout/graph.h"

/* Metres by which a chord may stray. With `plan` INFINITY, each bend is left whole. */
typedef struct tolerances {
    double plan, height;
} tolerances;

/* The first cut after a station, which is the link's length at the latest. */
double arm_next_station(wpt_layout *layout, arm *way, double station, tolerances most);

/* The number of chords that follow an arc closely enough. */
int arc_steps(double length, double curvature, double tolerance);

#endif
