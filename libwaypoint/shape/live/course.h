/* A curve measured out: where it runs in three dimensions, and how many links it takes. */
#ifndef WAYPOINT_SHAPE_COURSE_H
#define WAYPOINT_SHAPE_COURSE_H

#include "shape/live/spline.h"

enum {
    SPAN_SAMPLES = 48
};

/* The tables run from the span's start, by equal steps of its parameter. */
typedef struct course_span {
    bezier shape;
    double start; /* the distance along the whole curve */
    double length[SPAN_SAMPLES + 1];
    double links[SPAN_SAMPLES + 1];    /* how many it takes to follow the bends */
    double progress[SPAN_SAMPLES + 1]; /* 0 to 1, by which fillers are spaced evenly */
} course_span;

/* A place at which the height is given. */
typedef struct course_level {
    double distance, height, slope;
} course_level;

/* Starts as {0}. In the file's units. */
typedef struct course {
    ARRAY(course_span) spans;
    ARRAY(course_level) levels;
} course;

/* `points` are the curve's own. Those whose `along` is not known get it here. */
wpt_status course_measure(const shaping *work, const wpt_recipe *curve, wpt_recipe_point *points,
                          course *line);
void course_free(course *line);

wpt_point course_at(const course *line, const course_span *span, double along);

/* One of a span's tables at a parameter, and the parameter at a progress. */
double course_read(const double table[SPAN_SAMPLES + 1], double along);
double course_along(const course_span *span, double progress);

#endif
