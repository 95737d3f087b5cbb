/* Working through a level's cells, and gathering them into tiles. */
#include "level.h"

#include "plan.h"
#include "workers.h"

/* Metres. A larger tile is made of several cells, whose cost grows faster than their area. */
static const double LARGEST_CELL = 256;

typedef struct {
    Detail detail;
    double tile_size;
    int32_t cells_per_side;
    const LevelSink *sink;
    Workers *workers;
    MeshTile *tile; /* the one being gathered, or NULL */
    size_t work, work_done;
    wpt_status status;
    wpt_error *error;
} Tiler;

static wpt_status finish_tile(Tiler *tiler)
{
    if (!tiler->tile)
        return WPT_OK;
    wpt_status status = tiler->sink->add_tile(tiler->tile, tiler->sink->data, tiler->error);
    mesh_tile_free(g_steal_pointer(&tiler->tile));
    return status;
}

static wpt_status gather_part(Tiler *tiler)
{
    g_autoptr(MeshTile) part = NULL;
    TRY(workers_take(tiler->workers, &part, tiler->error));
    if (tiler->tile && tiler->tile->column == part->column && tiler->tile->row == part->row) {
        mesh_tile_append(tiler->tile, part);
        return WPT_OK;
    }
    TRY(finish_tile(tiler));
    tiler->tile = g_steal_pointer(&part);
    return WPT_OK;
}

static wpt_status start_cell(Tiler *tiler, const Cell *cell)
{
    if (!tiler->sink->progress((double)tiler->work_done / (double)tiler->work, tiler->sink->data))
        return export_fail(tiler->error, WPT_ERROR_CANCELLED, _("The export was cancelled"));
    tiler->work_done += cell->patches->len;
    int32_t column = (int32_t)floor((double)cell->column / tiler->cells_per_side);
    int32_t row = (int32_t)floor((double)cell->row / tiler->cells_per_side);
    workers_add(tiler->workers, cell, mesh_tile_new(tiler->detail, column, row, tiler->tile_size));
    return workers_are_busy(tiler->workers) ? gather_part(tiler) : WPT_OK;
}

static bool visit_cell(const Cell *cell, void *data)
{
    Tiler *tiler = data;
    tiler->status = start_cell(tiler, cell);
    return tiler->status == WPT_OK;
}

static bool count_work(const Cell *cell, void *data)
{
    ((Tiler *)data)->work += cell->patches->len;
    return true;
}

wpt_status level_make_tiles(wpt_network *network, wpt_layout *layout, Detail detail,
                            double tile_size, const LevelSink *sink, wpt_error *error)
{
    g_autoptr(GPtrArray) patches = g_ptr_array_new_with_free_func(g_free);
    TRY(plan_gather(network, layout, detail, patches, error));
    g_autoptr(Workers) workers = workers_new(network);
    Tiler tiler = {detail, tile_size, 1, sink, workers, .error = error};
    while (tile_size / tiler.cells_per_side > LARGEST_CELL)
        tiler.cells_per_side *= 2;
    double cell_size = snap(tile_size / tiler.cells_per_side);
    tiler.tile_size = cell_size * tiler.cells_per_side;
    cells_visit(patches, cell_size, count_work, &tiler);
    cells_visit(patches, cell_size, visit_cell, &tiler);
    while (tiler.status == WPT_OK && !workers_are_idle(workers))
        tiler.status = gather_part(&tiler);
    if (tiler.status == WPT_OK)
        return finish_tile(&tiler);
    g_clear_pointer(&tiler.tile, mesh_tile_free);
    return tiler.status;
}
