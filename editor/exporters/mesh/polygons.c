/* The one file that calls GEOS. */
#include "polygons.h"

#define GEOS_USE_ONLY_R_API
#include <geos_c.h>

struct Polygons {
    GEOSContextHandle_t geos;
    char *message; /* of GEOS's last error */
    bool has_failed;
    GPtrArray *lines;
    GArray *ring; /* scratch, of vector */
};

static void keep_message(const char *message, void *data)
{
    Polygons *polygons = data;
    if (polygons->has_failed)
        return;
    g_free(polygons->message);
    polygons->message = g_strdup(message);
}

Polygons *polygons_new(void)
{
    Polygons *polygons = g_new(Polygons, 1);
    *polygons = (Polygons){GEOS_init_r(), g_strdup(""), false, g_ptr_array_new(),
                           g_array_new(FALSE, FALSE, sizeof(vector))};
    GEOSContext_setErrorMessageHandler_r(polygons->geos, keep_message, polygons);
    return polygons;
}

void polygons_free(Polygons *polygons)
{
    for (guint i = 0; i < polygons->lines->len; i++)
        GEOSGeom_destroy_r(polygons->geos, polygons->lines->pdata[i]);
    GEOS_finish_r(polygons->geos);
    g_ptr_array_unref(polygons->lines);
    g_array_unref(polygons->ring);
    g_free(polygons->message);
    g_free(polygons);
}

const char *polygons_failure(const Polygons *polygons)
{
    return polygons->has_failed ? polygons->message : NULL;
}

/* Gives the result of an operation, and frees its operand. Either may be NULL. */
static GEOSGeometry *replace(Polygons *polygons, GEOSGeometry *operand, GEOSGeometry *result)
{
    if (operand)
        GEOSGeom_destroy_r(polygons->geos, operand);
    polygons->has_failed |= !result;
    return result;
}

static int count_parts(const Polygons *polygons, const GEOSGeometry *geometry)
{
    return geometry ? GEOSGetNumGeometries_r(polygons->geos, geometry) : 0;
}

static GEOSCoordSequence *new_sequence(const Polygons *polygons, const vector *points, size_t count)
{
    return GEOSCoordSeq_copyFromBuffer_r(polygons->geos, (const double *)points, (unsigned)count, 0,
                                         0);
}

void polygons_add_line(Polygons *polygons, const vector *points, size_t count)
{
    GEOSCoordSequence *sequence = new_sequence(polygons, points, count);
    GEOSGeometry *line = replace(
        polygons, NULL, sequence ? GEOSGeom_createLineString_r(polygons->geos, sequence) : NULL);
    if (line)
        g_ptr_array_add(polygons->lines, line);
}

void polygons_visit_faces(Polygons *polygons, FaceVisitor visit, void *data)
{
    GEOSContextHandle_t geos = polygons->geos;
    GEOSGeometry *all = GEOSGeom_createCollection_r(
        geos, GEOS_MULTILINESTRING, (GEOSGeometry **)polygons->lines->pdata, polygons->lines->len);
    g_ptr_array_set_size(polygons->lines, 0);
    all = replace(polygons, all, all ? GEOSUnaryUnionPrec_r(geos, all, GRID) : NULL);
    all = replace(polygons, all,
                  all ? GEOSPolygonize_r(geos, (const GEOSGeometry *[]){all}, 1) : NULL);
    for (int i = 0; i < count_parts(polygons, all); i++) {
        const GEOSGeometry *face = GEOSGetGeometryN_r(geos, all, i);
        GEOSGeometry *point = replace(polygons, NULL, GEOSPointOnSurface_r(geos, face));
        vector inside;
        if (point && GEOSGeomGetX_r(geos, point, &inside.x) == 1 &&
            GEOSGeomGetY_r(geos, point, &inside.y) == 1)
            visit(face, inside, data);
        GEOSGeom_destroy_r(geos, point);
    }
    GEOSGeom_destroy_r(geos, all);
}

/* Reads a ring, whose last point repeats its first. Gives twice its area, above 0 if anticlockwise.
 */
static double read_ring(Polygons *polygons, const GEOSGeometry *ring)
{
    const GEOSCoordSequence *sequence = GEOSGeom_getCoordSeq_r(polygons->geos, ring);
    unsigned count = 0;
    GEOSCoordSeq_getSize_r(polygons->geos, sequence, &count);
    vector *points = (vector *)g_array_set_size(polygons->ring, count)->data;
    double area = 0;
    for (unsigned i = 0; i < count; i++) {
        GEOSCoordSeq_getXY_r(polygons->geos, sequence, i, &points[i].x, &points[i].y);
        points[i] = (vector){snap(points[i].x), snap(points[i].y)};
        if (i > 1)
            area += vector_cross(vector_subtract(points[i - 1], points[0]),
                                 vector_subtract(points[i], points[0]));
    }
    return area;
}

void polygons_edges(Polygons *polygons, const Polygon *face, GArray *ends)
{
    for (int hole = -1; hole < GEOSGetNumInteriorRings_r(polygons->geos, face); hole++) {
        double area =
            read_ring(polygons, hole < 0 ? GEOSGetExteriorRing_r(polygons->geos, face)
                                         : GEOSGetInteriorRingN_r(polygons->geos, face, hole));
        const vector *points = (const vector *)polygons->ring->data;
        size_t turned = (area > 0) != (hole < 0);
        for (size_t i = 0; i + 1 < polygons->ring->len; i++)
            g_array_append_vals(ends, (vector[]){points[i + turned], points[i + 1 - turned]}, 2);
    }
}

/* Appends the ring that was read last, if it is a triangle or a convex quadrangle. */
static bool add_simple_ring(const Polygons *polygons, GArray *corners)
{
    const vector *points = (const vector *)polygons->ring->data;
    size_t count = polygons->ring->len - 1;
    if (count > 4)
        return false;
    double area =
        vector_cross(vector_subtract(points[1], points[0]), vector_subtract(points[2], points[0]));
    for (size_t i = 0; i < count; i++)
        if (area * vector_cross(vector_subtract(points[i + 1], points[i]),
                                vector_subtract(points[(i + 2) % count], points[i + 1])) <=
            0)
            return false;
    size_t turned = area < 0;
    for (size_t i = 1; i + 1 < count; i++)
        g_array_append_vals(corners,
                            (vector[]){points[0], points[i + turned], points[i + 1 - turned]}, 3);
    return true;
}

static int turn_point(double *x, double *y, void *turn)
{
    vector turned = vector_rotate((vector){*x, *y}, *(const vector *)turn);
    *x = turned.x;
    *y = turned.y;
    return 1;
}

/*
 * GEOS 3.11 fails to join some holes to their shell, depending on which way they lie. Quarter turns
 * are exact, so it gets the face in each of them until one works.
 */
static GEOSGeometry *new_triangles(Polygons *polygons, const Polygon *face)
{
    GEOSContextHandle_t geos = polygons->geos;
    GEOSGeometry *triangles = GEOSConstrainedDelaunayTriangulation_r(geos, face);
    for (vector turn = {0, 1}; !triangles && turn.x != 1; turn = vector_left(turn)) {
        GEOSGeometry *turned = GEOSGeom_transformXY_r(geos, face, turn_point, &turn);
        GEOSGeometry *found = turned ? GEOSConstrainedDelaunayTriangulation_r(geos, turned) : NULL;
        triangles =
            found ? GEOSGeom_transformXY_r(geos, found, turn_point, &(vector){turn.x, -turn.y})
                  : NULL;
        GEOSGeom_destroy_r(geos, turned);
        GEOSGeom_destroy_r(geos, found);
    }
    return replace(polygons, NULL, triangles);
}

void polygons_triangulate(Polygons *polygons, const Polygon *face, GArray *corners)
{
    read_ring(polygons, GEOSGetExteriorRing_r(polygons->geos, face));
    if (GEOSGetNumInteriorRings_r(polygons->geos, face) == 0 && add_simple_ring(polygons, corners))
        return;
    GEOSGeometry *triangles = new_triangles(polygons, face);
    for (int i = 0; i < count_parts(polygons, triangles); i++) {
        const GEOSGeometry *triangle = GEOSGetGeometryN_r(polygons->geos, triangles, i);
        read_ring(polygons, GEOSGetExteriorRing_r(polygons->geos, triangle));
        add_simple_ring(polygons, corners);
    }
    GEOSGeom_destroy_r(polygons->geos, triangles);
}

static const vector *read_patch(Polygons *polygons, const Patch *patch)
{
    vector *points = (vector *)g_array_set_size(polygons->ring, (guint)patch->count + 1)->data;
    for (size_t i = 0; i <= patch->count; i++)
        points[i] = point_in_plane(patch_point(patch, i));
    return points;
}

/* A valid geometry with the patch's area. */
static GEOSGeometry *new_area(Polygons *polygons, const Patch *patch)
{
    GEOSContextHandle_t geos = polygons->geos;
    GEOSCoordSequence *sequence =
        new_sequence(polygons, read_patch(polygons, patch), patch->count + 1);
    GEOSGeometry *ring = sequence ? GEOSGeom_createLinearRing_r(geos, sequence) : NULL;
    GEOSGeometry *area =
        replace(polygons, NULL, ring ? GEOSGeom_createPolygon_r(geos, ring, NULL, 0) : NULL);
    if (!area || GEOSisValid_r(geos, area) == 1)
        return area;
    return replace(polygons, area, GEOSBuffer_r(geos, area, 0, 1));
}

/* Frees `area`, and gives what `other` leaves of it. */
static GEOSGeometry *subtract(Polygons *polygons, GEOSGeometry *area, const GEOSGeometry *other)
{
    GEOSContextHandle_t geos = polygons->geos;
    GEOSGeometry *rest = replace(polygons, area, GEOSDifferencePrec_r(geos, area, other, GRID));
    if (!rest || GEOSGeomTypeId_r(geos, rest) != GEOS_GEOMETRYCOLLECTION)
        return rest;
    /* Slivers have collapsed into lines, and the next difference would refuse the mixture. */
    return replace(polygons, rest, GEOSBuffer_r(geos, rest, 0, 1));
}

void polygons_triangulate_rest(Polygons *polygons, const Patch *patch, const GPtrArray *others,
                               GArray *corners)
{
    GEOSContextHandle_t geos = polygons->geos;
    read_patch(polygons, patch);
    if (others->len == 0 && add_simple_ring(polygons, corners))
        return;
    GEOSGeometry *rest = new_area(polygons, patch);
    for (guint i = 0; rest && i < others->len; i++) {
        GEOSGeometry *other = new_area(polygons, others->pdata[i]);
        if (other && GEOSIntersects_r(geos, rest, other) == 1)
            rest = subtract(polygons, rest, other);
        GEOSGeom_destroy_r(geos, other);
    }
    for (int i = 0; i < count_parts(polygons, rest); i++) {
        const GEOSGeometry *part = GEOSGetGeometryN_r(geos, rest, i);
        if (GEOSGeomTypeId_r(geos, part) == GEOS_POLYGON && !GEOSisEmpty_r(geos, part))
            polygons_triangulate(polygons, part, corners);
    }
    GEOSGeom_destroy_r(geos, rest);
}
