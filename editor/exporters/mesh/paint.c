/* Draping paint over the road's own triangles, so that it neither sinks in nor overhangs. */
#include "ground.h"

static const double PAINT_LIFT = 0.015625; /* metres */
static const double SMALLEST_PIECE = 1e-6; /* square metres */

/* What is left of a triangle within another. Rounding could double the corners at each cut. */
typedef struct {
    wpt_point corners[3 * 2 * 2 * 2];
    size_t count;
} Piece;

typedef struct {
    MeshTile *tile;
    wpt_layout *layout;
    const Patch *paint;
    GPtrArray *road; /* the triangles near that paint */
    GArray *pieces;
} Painter;

/* Keeps the part to the left of the line from a to b. */
static Piece clip(const Piece *piece, wpt_point a, wpt_point b)
{
    Piece kept = {.count = 0};
    for (size_t i = 0; i < piece->count; i++) {
        wpt_point p = piece->corners[i];
        wpt_point q = piece->corners[(i + 1) % piece->count];
        double p_side = plane_cross(point_minus(b, a), point_minus(p, a));
        double q_side = plane_cross(point_minus(b, a), point_minus(q, a));
        if (p_side >= 0)
            kept.corners[kept.count++] = p;
        if (p_side * q_side < 0)
            kept.corners[kept.count++] = point_between(p, q, p_side / (p_side - q_side));
    }
    return kept;
}

static double triangle_area(wpt_point a, wpt_point b, wpt_point c)
{
    return plane_cross(point_minus(b, a), point_minus(c, a)) / 2;
}

static double piece_area(const Piece *piece)
{
    double area = 0;
    for (size_t i = 2; i < piece->count; i++)
        area += triangle_area(piece->corners[0], piece->corners[i - 1], piece->corners[i]);
    return area;
}

static void add_piece(MeshTile *tile, const Piece *piece)
{
    for (size_t i = 2; i < piece->count; i++) {
        wpt_point corners[3] = {piece->corners[0], piece->corners[i - 1], piece->corners[i]};
        for (size_t j = 0; j < 3; j++)
            corners[j] = (wpt_point){snap(corners[j].x), snap(corners[j].y),
                                     snap(corners[j].z) + PAINT_LIFT};
        if (triangle_area(corners[0], corners[1], corners[2]) > 0)
            mesh_tile_add_triangle(tile, MATERIAL_MARKING, corners);
    }
}

/* Cuts the road's triangles down to one of the paint's, so that the pieces keep the road's heights.
 */
static void drape(Painter *painter, const vector places[3])
{
    Piece whole = {.count = 3};
    for (size_t i = 0; i < 3; i++)
        whole.corners[i] = (wpt_point){places[i].x, places[i].y, 0};
    wpt_rect box = box_with(box_between(whole.corners[0], whole.corners[1]), whole.corners[2]);
    double uncovered = piece_area(&whole);
    double low = INFINITY;
    double high = -INFINITY;
    g_array_set_size(painter->pieces, 0);
    for (guint i = 0; i < painter->road->len; i++) {
        const RoadTriangle *road = painter->road->pdata[i];
        if (!boxes_meet(road->box, box))
            continue;
        Piece piece = {{road->corners[0], road->corners[1], road->corners[2]}, 3};
        for (size_t j = 0; j < 3; j++)
            piece = clip(&piece, whole.corners[j], whole.corners[(j + 1) % 3]);
        if (piece_area(&piece) < SMALLEST_PIECE ||
            fabs(piece.corners[0].z - patch_height(painter->paint, painter->layout,
                                                   point_in_plane(piece.corners[0]))) > SAME_LEVEL)
            continue;
        uncovered -= piece_area(&piece);
        for (size_t j = 0; j < piece.count; j++) {
            low = fmin(low, piece.corners[j].z);
            high = fmax(high, piece.corners[j].z);
        }
        g_array_append_val(painter->pieces, piece);
    }
    if (low == high && uncovered < 10 * SMALLEST_PIECE) {
        whole.corners[0].z = whole.corners[1].z = whole.corners[2].z = low;
        add_piece(painter->tile, &whole);
        return;
    }
    for (guint i = 0; i < painter->pieces->len; i++)
        add_piece(painter->tile, &g_array_index(painter->pieces, Piece, i));
}

/* Whether an edge of `a` has all of `a` on its left, and none of `b`. */
static bool shuts_out(const Patch *a, const Patch *b)
{
    for (size_t i = 0; i < a->count; i++) {
        wpt_point from = patch_point(a, i);
        wpt_point to = patch_point(a, i + 1);
        bool divides = true;
        for (size_t j = 0; divides && j < b->count; j++)
            divides = triangle_area(from, to, patch_point(b, j)) <= 0;
        for (size_t j = 0; divides && j < a->count; j++)
            divides = triangle_area(from, to, patch_point(a, j)) >= 0;
        if (divides)
            return true;
    }
    return false;
}

static bool may_overlap(const Patch *a, const Patch *b, wpt_layout *layout)
{
    if (b->role != ROLE_PAINT || !boxes_meet(a->box, b->box) || shuts_out(a, b))
        return false;
    vector place = {fmax(a->box.min_x, b->box.min_x), fmax(a->box.min_y, b->box.min_y)};
    return fabs(patch_height(a, layout, place) - patch_height(b, layout, place)) < SAME_LEVEL;
}

void paint_add(MeshTile *tile, const Cell *cell, wpt_layout *layout, Polygons *polygons,
               const GArray *road)
{
    g_autoptr(GPtrArray) near = g_ptr_array_new();
    g_autoptr(GPtrArray) earlier = g_ptr_array_new();
    g_autoptr(GArray) pieces = g_array_new(FALSE, FALSE, sizeof(Piece));
    g_autoptr(GArray) places = g_array_new(FALSE, FALSE, sizeof(vector));
    for (guint i = 0; i < cell->patches->len; i++) {
        const Patch *paint = cell->patches->pdata[i];
        if (paint->role != ROLE_PAINT)
            continue;
        g_ptr_array_set_size(near, 0);
        for (guint j = 0; j < road->len; j++)
            if (boxes_meet(g_array_index(road, RoadTriangle, j).box, paint->box))
                g_ptr_array_add(near, &g_array_index(road, RoadTriangle, j));
        g_ptr_array_set_size(earlier, 0);
        for (guint j = 0; j < i; j++)
            if (may_overlap(paint, cell->patches->pdata[j], layout))
                g_ptr_array_add(earlier, cell->patches->pdata[j]);
        polygons_triangulate_rest(polygons, paint, earlier, g_array_set_size(places, 0));
        for (guint j = 0; j < places->len; j += 3)
            drape(&(Painter){tile, layout, paint, near, pieces}, &g_array_index(places, vector, j));
    }
}
