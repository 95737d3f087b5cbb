/* Paints scenes into tiles on threads of its own. */
#include "canvas/tile-job.h"

#include "paint/stamp.h"

#include <string.h>

struct WpTilePainter {
    GThreadPool *pool;
};

/* Counted: the caller and the pool each hold a reference. */
struct WpTileJob {
    GPtrArray *scenes;
    GBytes *before;
    GBytes *after; /* atomic */
    int scale;
    int released; /* atomic */
};

static void clear_job(void *data)
{
    WpTileJob *job = data;
    g_ptr_array_unref(job->scenes);
    g_clear_pointer(&job->before, g_bytes_unref);
    g_clear_pointer(&job->after, g_bytes_unref);
}

static void paint_scene(cairo_t *cr, WpScene *scene)
{
    const WpRect area = scene->area;
    cairo_save(cr);
    cairo_rectangle(cr, area.min_x, area.min_y, area.max_x - area.min_x, area.max_y - area.min_y);
    cairo_clip(cr);
    cairo_set_operator(cr, CAIRO_OPERATOR_CLEAR);
    cairo_paint(cr);
    cairo_set_operator(cr, CAIRO_OPERATOR_OVER);
    wp_scene_draw(scene, cr);
    cairo_restore(cr);
}

static GBytes *paint(WpTileJob *job)
{
    const int side = WP_TILE_SIZE * job->scale;
    const size_t size = (size_t)side * (size_t)side * 4;
    const WpImage image = {g_malloc0(size), side, side, job->scale};
    if (job->before)
        memcpy(image.pixels, g_bytes_get_data(job->before, NULL), size);
    cairo_t *cr = wp_image_begin(&image);
    for (guint i = 0; i < job->scenes->len && !g_atomic_int_get(&job->released); i++)
        paint_scene(cr, job->scenes->pdata[i]);
    cairo_destroy(cr);
    g_ptr_array_set_size(job->scenes, 0);
    return g_bytes_new_take(image.pixels, size);
}

static void run_job(void *data, void *pool_data)
{
    WpTileJob *job = data;
    if (!g_atomic_int_get(&job->released))
        g_atomic_pointer_set(&job->after, paint(job));
    g_atomic_rc_box_release_full(job, clear_job);
}

WpTilePainter *wp_tile_painter_new(void)
{
    WpTilePainter *painter = g_new0(WpTilePainter, 1);

    const int spare_cores = (int)g_get_num_processors() - 1;
    painter->pool = g_thread_pool_new(run_job, NULL, CLAMP(spare_cores, 1, 4), FALSE, NULL);
    return painter;
}

void wp_tile_painter_free(WpTilePainter *painter)
{
    g_thread_pool_free(painter->pool, FALSE, TRUE);

    g_free(painter);
}

WpTileJob *wp_tile_job_start(WpTilePainter *painter, GPtrArray *scenes, GBytes *before, int scale)
{
    WpTileJob *job = g_atomic_rc_box_new0(WpTileJob);
    job->scenes = scenes;
    job->before = before ? g_bytes_ref(before) : NULL;
    job->scale = scale;
    g_thread_pool_push(painter->pool, g_atomic_rc_box_acquire(job), NULL);
    return job;
}

GBytes *wp_tile_job_pixels(WpTileJob *job)
{
    return g_atomic_pointer_get(&job->after);
}

void wp_tile_job_release(WpTileJob *job)
{
    g_atomic_int_set(&job->released, 1);
    g_atomic_rc_box_release_full(job, clear_job);
}
