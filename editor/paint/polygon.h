/* Questions about polygons in the plane, whose points have heights. */
#pragma once

#include "paint/camera.h"

#include <glib.h>

/* By the non-zero rule. */
bool wp_polygon_holds(const wpt_point *points, size_t count, wpt_point at);

/* The point of its edge that is nearest to `at`, with the height there. */
wpt_point wp_polygon_nearest(const wpt_point *points, size_t count, wpt_point at);

/* Replaces an array of wpt_point with its convex hull. */
void wp_polygon_make_hull(GArray *points);
