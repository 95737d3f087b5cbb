/* Giving triangles shared vertices, normals and texture coordinates. */
#include "tile.h"

/*
 * Metres after which texture coordinates start again, to stay precise as floats. Most sizes of
 * texture divide it, and so show no seam there.
 */
static const double UV_PERIOD = 3600;

MeshTile *mesh_tile_new(Detail detail, int32_t column, int32_t row, double size)
{
    MeshTile *tile = g_new(MeshTile, 1);
    *tile = (MeshTile){detail, column, row, {column * size, row * size}};
    for (size_t i = 0; i < MATERIAL_COUNT; i++)
        tile->primitives[i] = (Primitive){g_array_new(FALSE, FALSE, sizeof(Vertex)),
                                          g_array_new(FALSE, FALSE, sizeof(uint32_t)),
                                          g_array_new(FALSE, TRUE, sizeof(uint32_t))};
    return tile;
}

void mesh_tile_free(MeshTile *tile)
{
    for (size_t i = 0; i < MATERIAL_COUNT; i++) {
        g_array_unref(tile->primitives[i].slots);
        g_array_unref(tile->primitives[i].vertices);
        g_array_unref(tile->primitives[i].indices);
    }
    g_free(tile);
}

void mesh_tile_append(MeshTile *tile, const MeshTile *part)
{
    for (size_t i = 0; i < MATERIAL_COUNT; i++) {
        const Primitive *from = &part->primitives[i];
        Primitive *to = &tile->primitives[i];
        for (guint j = 0; j < from->indices->len; j++)
            g_array_append_vals(
                to->indices,
                &(uint32_t){to->vertices->len + g_array_index(from->indices, uint32_t, j)}, 1);
        g_array_append_vals(to->vertices, from->vertices->data, from->vertices->len);
    }
}

/* The slot that holds a vertex like this one, or else the free one for it. */
static uint32_t *find_slot(const Primitive *primitive, const Vertex *wanted)
{
    wpt_point point = wanted->position;
    for (guint hash = hash_numbers((double[]){point.x, point.y, point.z}, 3);; hash++) {
        uint32_t *slot = &g_array_index(primitive->slots, uint32_t, hash % primitive->slots->len);
        if (*slot == 0)
            return slot;
        const Vertex *vertex = &g_array_index(primitive->vertices, Vertex, *slot - 1);
        if (same_place(vertex->position, point) && vertex->position.z == point.z &&
            vertex->wall.x == wanted->wall.x && vertex->wall.y == wanted->wall.y)
            return slot;
    }
}

static uint32_t share_vertex(Primitive *primitive, const Vertex *wanted)
{
    GArray *vertices = primitive->vertices;
    if (2 * vertices->len >= primitive->slots->len) {
        g_array_set_size(g_array_set_size(primitive->slots, 0), 8 * vertices->len + 1024);
        for (guint i = 0; i < vertices->len; i++)
            *find_slot(primitive, &g_array_index(vertices, Vertex, i)) = i + 1;
    }
    uint32_t *slot = find_slot(primitive, wanted);
    if (*slot == 0)
        *slot = g_array_append_vals(vertices, wanted, 1)->len;
    return *slot - 1;
}

static Vertex place_vertex(const MeshTile *tile, wpt_point point, vector wall)
{
    vector start = {round(tile->corner.x / UV_PERIOD) * UV_PERIOD,
                    round(tile->corner.y / UV_PERIOD) * UV_PERIOD};
    vector place = vector_subtract(point_in_plane(point), start);
    bool is_wall = wall.x != 0 || wall.y != 0;
    return (Vertex){
        .position = {point.x - tile->corner.x, point.y - tile->corner.y, point.z},
        .uv = is_wall ? (vector){vector_dot(place, wall), -point.z} : (vector){place.x, -place.y},
        .wall = tile->detail == DETAIL_VISIBLE ? wall : (vector){0},
    };
}

/* A vertex's normal is the mean of its triangles', by their areas. */
static void add_triangle(MeshTile *tile, Material material, const wpt_point corners[3], vector wall)
{
    wpt_point a = point_minus(corners[1], corners[0]);
    wpt_point b = point_minus(corners[2], corners[0]);
    wpt_point normal = {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, plane_cross(a, b)};
    if (normal.x == 0 && normal.y == 0 && normal.z == 0)
        return;
    Primitive *primitive =
        &tile->primitives[tile->detail == DETAIL_VISIBLE ? material : MATERIAL_COLLISION];
    for (size_t i = 0; i < 3; i++) {
        Vertex wanted = place_vertex(tile, corners[i], wall);
        uint32_t index = share_vertex(primitive, &wanted);
        Vertex *vertex = &g_array_index(primitive->vertices, Vertex, index);
        vertex->normal = point_along(vertex->normal, normal, 1);
        g_array_append_val(primitive->indices, index);
    }
}

void mesh_tile_add_triangle(MeshTile *tile, Material material, const wpt_point corners[3])
{
    add_triangle(tile, material, corners, (vector){0});
}

void mesh_tile_add_wall(MeshTile *tile, Material material, wpt_point a, wpt_point b,
                        const double feet[2])
{
    wpt_point below_a = {a.x, a.y, feet[0]};
    wpt_point below_b = {b.x, b.y, feet[1]};
    vector wall = vector_unit(point_in_plane(point_minus(b, a)));
    add_triangle(tile, material, (wpt_point[]){a, below_a, below_b}, wall);
    add_triangle(tile, material, (wpt_point[]){a, below_b, b}, wall);
}
