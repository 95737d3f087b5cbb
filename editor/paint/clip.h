/* Cuts lines and polygons down to the picture: cairo's coordinates overflow on a long road seen
 * close. All is in pixels. */
#pragma once

#include "paint/camera.h"

#include <cairo.h>

/* A stretch of a line, by the distance from its start. Empty when from >= to. */
typedef struct {
    double from, to;
} WpSpan;

/* The part of a line that is within `area`. */
WpSpan wp_clip_line(vector start, vector direction, double length, WpRect area);

/* These add to the path what lies within `area`, and perhaps more. They ignore heights. */
void wp_trace_polyline(cairo_t *cr, const wpt_point *points, size_t count, WpRect area);
void wp_trace_polygon(cairo_t *cr, const wpt_point *points, size_t count, WpRect area);
