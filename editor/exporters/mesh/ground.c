/* Lifting each face of a cell to each of the levels at which it has a surface. */
#include "ground.h"

#include "drops.h"
#include "strata.h"
#include "walls.h"

static const double PARAPET_HEIGHT = 1; /* metres */

static const Material materials[] = {
    [ROLE_ROAD] = MATERIAL_ROAD,      [ROLE_MEDIAN] = MATERIAL_ISLAND,
    [ROLE_KERB] = MATERIAL_KERB,      [ROLE_PAVEMENT] = MATERIAL_PAVEMENT,
    [ROLE_PARAPET] = MATERIAL_BRIDGE, [ROLE_ISLAND] = MATERIAL_ISLAND,
    [ROLE_WATER] = MATERIAL_WATER,
};

typedef struct {
    MeshTile *tile;
    const Cell *cell;
    Polygons *polygons;
    Strata *strata;
    GPtrArray *drops;
    GArray *rims, *road;
    /* Of the face at hand. */
    GArray *shown, *edges, *triangles;
} Ground;

static wpt_point on_level(const Ground *ground, const Patch *patch, vector place)
{
    return (wpt_point){place.x, place.y, strata_height(ground->strata, patch, place)};
}

static double top_height(const Ground *ground, Role role, wpt_point point)
{
    if (role == ROLE_ROAD || role == ROLE_WATER)
        return point.z;
    return point.z +
           (role == ROLE_PARAPET ? PARAPET_HEIGHT : drops_kerb_height(ground->drops, point));
}

static void add_rims(Ground *ground, const Patch *patch, bool is_in_cell)
{
    const vector *ends = (const vector *)ground->edges->data;
    for (guint i = 0; i < ground->edges->len; i += 2) {
        Rim rim = {.role = patch->role, .is_deck = patch->is_deck, .is_in_cell = is_in_cell};
        for (size_t end = 0; end < 2; end++) {
            rim.ends[end] = on_level(ground, patch, ends[i + end]);
            rim.tops[end] = top_height(ground, patch->role, rim.ends[end]);
        }
        g_array_append_val(ground->rims, rim);
    }
}

static void add_triangles(Ground *ground, const Patch *patch, bool has_underside)
{
    const vector *places = (const vector *)ground->triangles->data;
    for (guint i = 0; i < ground->triangles->len; i += 3) {
        RoadTriangle top;
        wpt_point underside[3];
        for (size_t j = 0; j < 3; j++) {
            wpt_point point = on_level(ground, patch, places[i + j]);
            top.corners[j] = (wpt_point){point.x, point.y, top_height(ground, patch->role, point)};
            underside[2 - j] = (wpt_point){point.x, point.y, point.z - SLAB_DEPTH};
        }
        mesh_tile_add_triangle(ground->tile, materials[patch->role], top.corners);
        if (has_underside && ground->tile->detail == DETAIL_VISIBLE)
            mesh_tile_add_triangle(ground->tile, MATERIAL_BRIDGE, underside);
        top.box = box_with(box_between(top.corners[0], top.corners[1]), top.corners[2]);
        if (patch->role == ROLE_ROAD)
            g_array_append_val(ground->road, top);
    }
}

/* An island fills only a face that its roads enclose, and a bend may stray outside their waypoints.
 */
static bool encloses_face(const Ground *ground, const Patch *island)
{
    for (guint i = 0; i < ground->edges->len; i += 2)
        if (!box_holds(island->box, g_array_index(ground->edges, vector, i)))
            return false;
    return true;
}

static void add_face(const Polygon *face, vector inside, void *data)
{
    Ground *ground = data;
    if (!box_holds(box_grow(ground->cell->box, CELL_APRON), inside))
        return;
    strata_shown(ground->strata, inside, ground->shown);
    if (ground->shown->len == 0)
        return;
    bool is_in_cell = box_holds(ground->cell->box, inside);
    g_array_set_size(ground->edges, 0);
    g_array_set_size(ground->triangles, 0);
    polygons_edges(ground->polygons, face, ground->edges);
    if (is_in_cell)
        polygons_triangulate(ground->polygons, face, ground->triangles);
    for (guint i = 0; i < ground->shown->len; i++) {
        const Patch *patch = g_array_index(ground->shown, Stratum, i).patch;
        if (patch->role == ROLE_WATER) {
            if (ground->tile->detail == DETAIL_VISIBLE)
                add_triangles(ground, patch, false);
        } else if (patch->role != ROLE_ISLAND || encloses_face(ground, patch)) {
            add_triangles(ground, patch, patch->is_deck || i > 0);
            add_rims(ground, patch, is_in_cell);
        }
    }
}

void ground_add(MeshTile *tile, const Cell *cell, wpt_layout *layout, Polygons *polygons,
                GArray *road)
{
    g_autoptr(Strata) strata = strata_new(cell, layout);
    g_autoptr(GPtrArray) drops = g_ptr_array_new();
    for (guint i = 0; i < cell->patches->len; i++)
        if (((const Patch *)cell->patches->pdata[i])->role == ROLE_DROP)
            g_ptr_array_add(drops, cell->patches->pdata[i]);
    g_autoptr(GArray) rims = g_array_new(FALSE, FALSE, sizeof(Rim));
    g_autoptr(GArray) shown = g_array_new(FALSE, FALSE, sizeof(Stratum));
    g_autoptr(GArray) edges = g_array_new(FALSE, FALSE, sizeof(vector));
    g_autoptr(GArray) triangles = g_array_new(FALSE, FALSE, sizeof(vector));
    Ground ground = {tile, cell, polygons, strata, drops, rims, road, shown, edges, triangles};
    polygons_visit_faces(polygons, add_face, &ground);
    walls_add(tile, rims);
}
