/* Polygon work in the plane, done by GEOS. */
#pragma once

#include "patch.h"

typedef struct Polygons Polygons;
typedef struct GEOSGeom_t Polygon;

Polygons *polygons_new(void);
void polygons_free(Polygons *polygons);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Polygons, polygons_free)

/* After a failure the calls give less than they should. This says why, or is NULL. */
const char *polygons_failure(const Polygons *polygons);

/* Adds a line through these points, which are two or more, for polygons_visit_faces(). */
void polygons_add_line(Polygons *polygons, const vector *points, size_t count);

/* The face lasts until it returns. `inside` is a point well within it. */
typedef void (*FaceVisitor)(const Polygon *face, vector inside, void *data);

/*
 * Visits each face that the lines cut the plane into, and forgets the lines. Every corner is on the
 * grid, and faces that meet have the same corners along their common edge.
 */
void polygons_visit_faces(Polygons *polygons, FaceVisitor visit, void *data);

/* These append vectors: two for each edge, with the face on its left; three for each triangle,
 * anticlockwise. */
void polygons_edges(Polygons *polygons, const Polygon *face, GArray *ends);
void polygons_triangulate(Polygons *polygons, const Polygon *face, GArray *corners);

/* As polygons_triangulate(), for what `others` leave of a patch. */
void polygons_triangulate_rest(Polygons *polygons, const Patch *patch, const GPtrArray *others,
                               GArray *corners);
