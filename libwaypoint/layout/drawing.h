/* The shapes of a link and of a vertex. A link is drawn from the arm at its lower id. */
#ifndef WAYPOINT_LAYOUT_DRAWING_H
#define WAYPOINT_LAYOUT_DRAWING_H

#include "layout/pen.h"

/* surfaces.c */
void draw_way(pen *drawing, arm *way);
/* On the link that the pen is on. */
void draw_median(pen *drawing, arm *way);
void draw_junction(pen *drawing, vertex *at);
/* On the junction that the pen is on, from an arm to its mate, if the median goes through. */
void draw_junction_median(pen *drawing, arm *way);
void draw_cluster_core(pen *drawing, const cluster *group);

/* Adds the points of a junction's edge from the mouth of an arm to that of the next. */
void pen_kerb(pen *drawing, arm *way);

/*
 * Adds a line through a junction, on the left of `way` and so on the right of its mate. Stations
 * count along `way`, and below 0 along its mate. The insets are from the edge of each.
 */
void pen_through(pen *drawing, arm *way, double from, double to, const double insets[2]);

/* lines.c and junction_lines.c */
void draw_way_lines(pen *drawing, arm *way);
void draw_junction_lines(pen *drawing, vertex *at);

/* The station from which an arm has lines, clear of the junction or the zebra behind it. */
double arm_marked_from(wpt_layout *layout, arm *way);

/* crossings.c: for the traffic that comes in by an arm, and for people. */
void draw_control_lines(pen *drawing, arm *way);
void draw_zebras(pen *drawing, vertex *at);

/* bays.c: for the traffic that comes in by an arm. */
void draw_bus_stop(pen *drawing, arm *way);

/* arrows.c: for the traffic that comes in by an arm. */
void draw_arrows(pen *drawing, arm *way);

#endif
