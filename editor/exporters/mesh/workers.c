/* A pool of threads, each of which works out one cell at a time with a layout of its own. */
#include "workers.h"

#include "cuts.h"
#include "ground.h"
#include "level.h"

enum {
    MOST_THREADS = 16,
    JOBS_PER_THREAD = 8, /* in hand, so that a slow cell does not hold the others up */
};

typedef struct {
    Cell cell;
    MeshTile *part;
    wpt_status status;
    wpt_error error;
    GAsyncQueue *done; /* gets the job itself */
} CellJob;

struct Workers {
    GThreadPool *pool;
    GQueue jobs;
    guint threads;
};

static wpt_status make_cell(const wpt_network *network, const Cell *cell, MeshTile *part,
                            wpt_error *error)
{
    g_autoptr(wpt_layout) layout = NULL;
    TRY(wpt_layout_new(network, &layout, error));
    g_autoptr(Polygons) polygons = polygons_new();
    vector middle = box_middle(cell->box);
    if (!cuts_add(cell, part->detail, polygons))
        return level_fail_crowded(middle, error);
    g_autoptr(GArray) road = g_array_new(FALSE, FALSE, sizeof(RoadTriangle));
    ground_add(part, cell, layout, polygons, road);
    paint_add(part, cell, layout, polygons, road);
    const char *failure = polygons_failure(polygons);
    if (failure)
        return export_fail(error, WPT_ERROR_ARGUMENT,
                           _("The mesh could not be made near %.0f m east, %.0f m north: %s"),
                           middle.x, middle.y, failure);
    return WPT_OK;
}

static void do_job(gpointer data, gpointer network)
{
    CellJob *job = data;
    g_autoptr(GAsyncQueue) done = g_async_queue_ref(job->done);
    job->status = make_cell(network, &job->cell, job->part, &job->error);
    g_async_queue_push(done, job);
}

static void free_job(gpointer data)
{
    CellJob *job = data;
    g_ptr_array_unref(job->cell.patches);
    g_async_queue_unref(job->done);
    g_clear_pointer(&job->part, mesh_tile_free);
    g_free(job);
}

Workers *workers_new(const wpt_network *network)
{
    /* GEOS sets up what its contexts share as the first is made, and takes no lock for that. */
    polygons_free(polygons_new());
    Workers *workers = g_new0(Workers, 1);
    workers->threads = MIN(g_get_num_processors(), MOST_THREADS);
    workers->pool =
        g_thread_pool_new(do_job, (gpointer)network, (gint)workers->threads, FALSE, NULL);
    return workers;
}

void workers_free(Workers *workers)
{
    g_thread_pool_free(workers->pool, TRUE, TRUE);
    g_queue_clear_full(&workers->jobs, free_job);
    g_free(workers);
}

void workers_add(Workers *workers, const Cell *cell, MeshTile *part)
{
    CellJob *job = g_new(CellJob, 1);
    *job = (CellJob){*cell, part, .done = g_async_queue_new()};
    g_ptr_array_ref(job->cell.patches);
    g_queue_push_tail(&workers->jobs, job);
    g_thread_pool_push(workers->pool, job, NULL);
}

bool workers_are_busy(const Workers *workers)
{
    return workers->jobs.length >= workers->threads * JOBS_PER_THREAD;
}

bool workers_are_idle(const Workers *workers)
{
    return workers->jobs.length == 0;
}

wpt_status workers_take(Workers *workers, MeshTile **part, wpt_error *error)
{
    CellJob *job = g_queue_pop_head(&workers->jobs);
    g_async_queue_pop(job->done);
    wpt_status status = job->status;
    if (status != WPT_OK)
        *error = job->error;
    *part = g_steal_pointer(&job->part);
    free_job(job);
    return status;
}
