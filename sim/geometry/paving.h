/* The paved ground round a junction: a union of polygons. */
#ifndef SIM_GEOMETRY_PAVING_H
#define SIM_GEOMETRY_PAVING_H

#include "geometry/box_tree.h"
#include "support/array.h"

enum {
    PAVING_BANDS = 32
};

typedef struct paved_polygon {
    size_t first, count; /* in `points` */
    box bounds;
    /* For each band of y: bit n if an edge that ends at point n, n + 64 and so on, reaches it. */
    uint64_t edges[PAVING_BANDS];
    double bands_per_metre;
} paved_polygon;

/* Starts as {0}, and its owner frees both arrays. */
typedef struct paving {
    ARRAY(vector) points;
    ARRAY(paved_polygon) polygons;
} paving;

/* Makes a polygon of the points that have been added since the last. False without memory. */
bool paving_close_polygon(paving *ground);

/* How far a point is from the paving, up to `most`; 0 on it. */
double paving_distance(const paving *ground, vector point, double most);

#endif
