/* Working through a level's cells, and gathering them into tiles. */
#include "level.h"

#include "plan.h"
#include "workshop.h"

/* Metres. A larger tile is made of several cells, whose cost grows faster than their area. */
static const double LARGEST_CELL = 256;

enum {
    MOST_KILOMETRES = 10000, /* of all ways together, and from the origin */
    WIDEST_WAY = 2000,       /* metres */
};

typedef struct {
    Detail detail;
    double tile_size;
    int32_t cells_per_side;
    const LevelSink *sink;
    Workshop *workshop;
    MeshTile *tile; /* the one being gathered, or NULL */
    size_t work, work_done;
    wpt_status status;
    wpt_error *error;
} Maker;

static bool is_far(wpt_point point)
{
    return fmax(fmax(fabs(point.x), fabs(point.y)), fabs(point.z)) > MOST_KILOMETRES * 1000.0;
}

wpt_status level_check_size(const wpt_network *network, wpt_error *error)
{
    g_autoptr(GArray) links = links_list(network);
    double length = 0;
    for (guint i = 0; i < links->len; i++) {
        const wpt_link *link = &g_array_index(links, wpt_link, i);
        wpt_point from = waypoint_metres(network, link->from);
        wpt_point to = waypoint_metres(network, link->to);
        if (is_far(from) || is_far(to))
            return export_fail(
                error, WPT_ERROR_LIMIT,
                _("Waypoint %d is too far from the origin for a mesh: the limit is %d km"),
                is_far(from) ? link->from : link->to, MOST_KILOMETRES);
        if ((link->width + link->median + 2 * link->shoulder) * wpt_network_scale(network) >
            WIDEST_WAY)
            return export_fail(
                error, WPT_ERROR_LIMIT,
                _("The link from %d to %d is too wide for a mesh: the limit is %d m"), link->from,
                link->to, WIDEST_WAY);
        length += plane_distance(from, to);
    }
    if (length > MOST_KILOMETRES * 1000.0)
        return export_fail(error, WPT_ERROR_LIMIT,
                           _("The ways are too long for one mesh: the limit is %d km in all"),
                           MOST_KILOMETRES);
    return WPT_OK;
}

static wpt_status finish_tile(Maker *maker)
{
    if (!maker->tile)
        return WPT_OK;
    wpt_status status = maker->sink->add_tile(maker->tile, maker->sink->data, maker->error);
    mesh_tile_free(g_steal_pointer(&maker->tile));
    return status;
}

static wpt_status gather_part(Maker *maker)
{
    g_autoptr(MeshTile) part = NULL;
    TRY(workshop_take(maker->workshop, &part, maker->error));
    if (maker->tile && maker->tile->column == part->column && maker->tile->row == part->row) {
        mesh_tile_append(maker->tile, part);
        return WPT_OK;
    }
    TRY(finish_tile(maker));
    maker->tile = g_steal_pointer(&part);
    return WPT_OK;
}

static wpt_status start_cell(Maker *maker, const Cell *cell)
{
    if (!maker->sink->progress((double)maker->work_done / (double)maker->work, maker->sink->data))
        return export_fail(maker->error, WPT_ERROR_CANCELLED, _("The export was cancelled"));
    maker->work_done += cell->patches->len;
    int32_t column = (int32_t)floor((double)cell->column / maker->cells_per_side);
    int32_t row = (int32_t)floor((double)cell->row / maker->cells_per_side);
    workshop_add(maker->workshop, cell,
                 mesh_tile_new(maker->detail, column, row, maker->tile_size));
    return workshop_is_full(maker->workshop) ? gather_part(maker) : WPT_OK;
}

static bool visit_cell(const Cell *cell, void *data)
{
    Maker *maker = data;
    maker->status = start_cell(maker, cell);
    return maker->status == WPT_OK;
}

static bool count_work(const Cell *cell, void *data)
{
    ((Maker *)data)->work += cell->patches->len;
    return true;
}

wpt_status level_make_tiles(wpt_network *network, wpt_layout *layout, Detail detail,
                            double tile_size, const LevelSink *sink, wpt_error *error)
{
    g_autoptr(GPtrArray) patches = g_ptr_array_new_with_free_func(g_free);
    TRY(plan_gather(network, layout, detail, patches, error));
    g_autoptr(Workshop) workshop = workshop_new(network);
    Maker maker = {detail, tile_size, 1, sink, workshop, .error = error};
    while (tile_size / maker.cells_per_side > LARGEST_CELL)
        maker.cells_per_side *= 2;
    double cell_size = snap(tile_size / maker.cells_per_side);
    maker.tile_size = cell_size * maker.cells_per_side;
    cells_visit(patches, cell_size, count_work, &maker);
    cells_visit(patches, cell_size, visit_cell, &maker);
    while (maker.status == WPT_OK && !workshop_is_empty(workshop))
        maker.status = gather_part(&maker);
    if (maker.status == WPT_OK)
        return finish_tile(&maker);
    g_clear_pointer(&maker.tile, mesh_tile_free);
    return maker.status;
}
