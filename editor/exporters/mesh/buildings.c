/* Scenery as blocks. Each lies whole in the tile of its first corner. */
#include "level.h"
#include "polygons.h"

#include <waypoint/scene.h>

enum {
    DISC_CORNERS = 16
};

typedef struct {
    int32_t row, column, id;
} Plot;

typedef struct {
    MeshTile *tile;
    Polygons *polygons;
    GArray *points; /* of vector: scratch */
    double base, top;
} Builder;

static wpt_obstacle get_obstacle(const wpt_network *network, int32_t id)
{
    wpt_obstacle obstacle = {0};
    wpt_network_get_obstacle(network, id, &obstacle, sizeof obstacle);
    return obstacle;
}

static vector corner_of(const wpt_network *network, const wpt_obstacle *obstacle, size_t index)
{
    wpt_point corner =
        obstacle->point_count > 0
            ? obstacle->points[index % obstacle->point_count]
            : point_along(
                  obstacle->position,
                  plane_direction(2 * HALF_TURN * (double)(index % DISC_CORNERS) / DISC_CORNERS),
                  obstacle->radius);
    return point_in_plane(wpt_network_to_metres(network, corner));
}

static void raise_face(const Polygon *face, vector inside, void *data)
{
    const Builder *builder = data;
    polygons_edges(builder->polygons, face, g_array_set_size(builder->points, 0));
    const vector *ends = (const vector *)builder->points->data;
    for (guint i = 0; i + 1 < builder->points->len; i += 2)
        mesh_tile_add_wall(builder->tile, MATERIAL_BUILDING,
                           (wpt_point){ends[i].x, ends[i].y, builder->top},
                           (wpt_point){ends[i + 1].x, ends[i + 1].y, builder->top},
                           (double[]){builder->base, builder->base});
    polygons_triangulate(builder->polygons, face, g_array_set_size(builder->points, 0));
    for (guint i = 0; i + 2 < builder->points->len; i += 3) {
        const vector *corners = &g_array_index(builder->points, vector, i);
        wpt_point roof[3];
        for (size_t k = 0; k < 3; k++)
            roof[k] = (wpt_point){corners[k].x, corners[k].y, builder->top};
        mesh_tile_add_triangle(builder->tile, MATERIAL_BUILDING, roof);
    }
}

/* An outline that crosses itself falls into several faces. */
static void raise_building(Builder *builder, const wpt_network *network, int32_t id)
{
    const wpt_obstacle obstacle = get_obstacle(network, id);
    builder->base = obstacle.position.z * wpt_network_scale(network);
    builder->top = builder->base + obstacle.height * wpt_network_scale(network);
    size_t count = obstacle.point_count > 0 ? obstacle.point_count : DISC_CORNERS;
    vector *ring = (vector *)g_array_set_size(builder->points, (guint)count + 1)->data;
    for (size_t i = 0; i <= count; i++)
        ring[i] = corner_of(network, &obstacle, i);
    polygons_add_line(builder->polygons, ring, count + 1);
    polygons_visit_faces(builder->polygons, raise_face, builder);
}

static int compare_tiles(const void *left, const void *right)
{
    const Plot *a = left, *b = right;
    return a->row != b->row ? (a->row > b->row) - (a->row < b->row)
                            : (a->column > b->column) - (a->column < b->column);
}

static GArray *list_plots(const wpt_network *network, double tile_size)
{
    GArray *plots = g_array_new(FALSE, FALSE, sizeof(Plot));
    for (size_t i = 0; i < wpt_network_obstacle_count(network); i++) {
        const wpt_obstacle obstacle = get_obstacle(network, wpt_network_obstacle_id_at(network, i));
        const vector at = vector_scale(corner_of(network, &obstacle, 0), 1 / tile_size);
        const Plot plot = {(int32_t)CLAMP(floor(at.y), INT32_MIN, INT32_MAX),
                           (int32_t)CLAMP(floor(at.x), INT32_MIN, INT32_MAX), obstacle.id};
        if (obstacle.scenery)
            g_array_append_val(plots, plot);
    }
    g_array_sort(plots, compare_tiles);
    return plots;
}

wpt_status level_make_buildings(const wpt_network *network, double tile_size, const LevelSink *sink,
                                wpt_error *error)
{
    g_autoptr(GArray) list = list_plots(network, tile_size);
    g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(vector));
    g_autoptr(Polygons) polygons = polygons_new();
    const Plot *plots = (const Plot *)list->data;
    for (guint first = 0, end = 0; first < list->len; first = end) {
        g_autoptr(MeshTile) tile =
            mesh_tile_new(DETAIL_VISIBLE, plots[first].column, plots[first].row, tile_size);
        Builder builder = {tile, polygons, points};
        for (; end < list->len && compare_tiles(&plots[first], &plots[end]) == 0; end++)
            raise_building(&builder, network, plots[end].id);
        if (polygons_failure(polygons))
            return export_fail(error, WPT_ERROR_FORMAT,
                               _("A building’s outline could not be filled: %s"),
                               polygons_failure(polygons));
        TRY(sink->add_tile(tile, sink->data, error));
    }
    return WPT_OK;
}
