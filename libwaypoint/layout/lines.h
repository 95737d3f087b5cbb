/* What the lines along links and those through junctions have in common. */
#ifndef WAYPOINT_LAYOUT_LINES_H
#define WAYPOINT_LAYOUT_LINES_H

#include "layout/drawing.h"

/* Metres from the start of one dash to the next. */
#define DASH_PERIOD 6.0
#define FAST_DASH_PERIOD 12.0

/* Dashes that fit a stretch a whole number of times. */
typedef struct rhythm {
    double start, period;
} rhythm;

rhythm fit_rhythm(double from, double to, double period);

/* Narrows a stretch to its next dash. Start with `index` at -1. */
bool next_dash(rhythm beat, double from, double to, int64_t *index, double dash[2]);

double dash_period(const arm *way);
bool has_edge_lines(const arm *way);
double edge_line_inset(const arm *way);

void stroke_strand(pen *drawing, arm *way, double from, double to, strand line, wpt_part part);

#endif
