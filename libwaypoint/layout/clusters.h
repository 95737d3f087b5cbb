/* Junctions whose surfaces overlap are one junction, a cluster, with one smooth surface. */
#ifndef WAYPOINT_LAYOUT_CLUSTERS_H
#define WAYPOINT_LAYOUT_CLUSTERS_H

#include "layout/graph.h"

enum {
    MOST_MEMBERS = 24
};

/* The vertex must be a junction. */
cluster *vertex_cluster(wpt_layout *layout, vertex *at);

/* Whether an arm of a junction leads to another member of its cluster, with no way between them. */
bool arm_is_internal(wpt_layout *layout, arm *way);

double junction_height(wpt_layout *layout, vertex *at, vector point);

/* The station up to which the junction behind an arm covers it, or 0. */
double arm_covered(wpt_layout *layout, arm *way);

/* The height of a point that is level with a station: a junction's, where one covers the link. */
double surface_height(wpt_layout *layout, arm *way, double station, vector point);

/* The same for any point, which may lie a little beyond the link, beside the next. */
double height_near_link(wpt_layout *layout, arm *way, vector point);

#endif
