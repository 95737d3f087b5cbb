/* Where things lie on a way: its joints, its lanes, and the part of it that is in the picture. */
#pragma once

#include "paint/scene.h"

/* A stretch of a way, in pixels from its first end. Empty when from >= to. */
typedef struct {
    double from, to;
} WpSpan;

/* Fills in the joints of every way. The scene must have its arms. */
void wp_layout_ways(WpScene *scene);

/* How far along `arm` its edge meets the edge of `other`; 0 if they run on nearly straight. */
double wp_layout_corner(const WpSceneArm *arm, const WpSceneArm *other);
/* How far a kerb's curve runs on from such a corner. */
double wp_layout_kerb(const WpScene *scene, const WpSceneArm *arm, const WpSceneArm *other);

/* The part of a segment within `area`. Cairo's coordinates overflow on a long link seen close. */
WpSpan wp_layout_clip(vector start, vector direction, double length, WpRect area);
WpSpan wp_way_visible(const WpScene *scene, const WpSceneWay *way);

/* The point `along` the way and `offset` to its right, following the bends at its ends. */
vector wp_way_point(const WpSceneWay *way, double along, double offset);
/* Adds such a line to the path. */
void wp_way_trace(cairo_t *cr, const WpSceneWay *way, WpSpan span, double offset);
/* Adds the straight centre line to the path. */
void wp_way_trace_straight(cairo_t *cr, const WpSceneWay *way, WpSpan span);

/* The offset `lanes` lane widths in from the kerb of the traffic that leaves `end`. */
double wp_way_lane_offset(const WpScene *scene, const WpSceneWay *way, int end, double lanes);
