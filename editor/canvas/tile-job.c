/* Paints scenes into tiles on threads of its own. */
#include "canvas/tile-job.h"

#include "paint/stamp.h"

#include <string.h>

struct WpTilePainter {
    GThreadPool *pool;
    GMutex lock; /* guards every job's `after` */
    GCond finished;
};

/* Counted: the caller and the pool each hold a reference. */
struct WpTileJob {
    WpTilePainter *painter;
    WpScene *scene;
    GBytes *before, *after;
    int scale;
    int released; /* atomic */
};

static void clear_job(void *data)
{
    WpTileJob *job = data;
    wp_scene_free(job->scene);
    g_clear_pointer(&job->before, g_bytes_unref);
    g_clear_pointer(&job->after, g_bytes_unref);
}

static GBytes *paint(const WpTileJob *job)
{
    const int side = WP_TILE_SIZE * job->scale;
    const size_t size = (size_t)side * (size_t)side * 4;
    const WpImage image = {g_malloc0(size), side, side, job->scale};
    const WpRect area = job->scene->area;
    if (job->before)
        memcpy(image.pixels, g_bytes_get_data(job->before, NULL), size);
    cairo_t *cr = wp_image_begin(&image);
    cairo_rectangle(cr, area.min_x, area.min_y, area.max_x - area.min_x, area.max_y - area.min_y);
    cairo_clip(cr);
    cairo_set_operator(cr, CAIRO_OPERATOR_CLEAR);
    cairo_paint(cr);
    cairo_set_operator(cr, CAIRO_OPERATOR_OVER);
    wp_scene_draw(job->scene, cr);
    cairo_destroy(cr);
    return g_bytes_new_take(image.pixels, size);
}

static void run_job(void *data, void *pool_data)
{
    WpTileJob *job = data;
    WpTilePainter *painter = pool_data;
    if (!g_atomic_int_get(&job->released)) {
        GBytes *after = paint(job);
        g_clear_pointer(&job->scene, wp_scene_free);
        g_mutex_lock(&painter->lock);
        job->after = after;
        g_cond_broadcast(&painter->finished);
        g_mutex_unlock(&painter->lock);
    }
    g_atomic_rc_box_release_full(job, clear_job);
}

WpTilePainter *wp_tile_painter_new(void)
{
    WpTilePainter *painter = g_new0(WpTilePainter, 1);
    g_mutex_init(&painter->lock);
    g_cond_init(&painter->finished);
    const int spare_cores = (int)g_get_num_processors() - 1;
    painter->pool = g_thread_pool_new(run_job, painter, CLAMP(spare_cores, 1, 4), FALSE, NULL);
    return painter;
}

void wp_tile_painter_free(WpTilePainter *painter)
{
    g_thread_pool_free(painter->pool, FALSE, TRUE);
    g_mutex_clear(&painter->lock);
    g_cond_clear(&painter->finished);
    g_free(painter);
}

WpTileJob *wp_tile_job_start(WpTilePainter *painter, WpScene *scene, GBytes *before, int scale)
{
    WpTileJob *job = g_atomic_rc_box_new0(WpTileJob);
    job->painter = painter;
    job->scene = scene;
    job->before = before ? g_bytes_ref(before) : NULL;
    job->scale = scale;
    g_thread_pool_push(painter->pool, g_atomic_rc_box_acquire(job), NULL);
    return job;
}

bool wp_tile_job_wait(WpTileJob *job, gint64 deadline)
{
    WpTilePainter *painter = job->painter;
    g_mutex_lock(&painter->lock);
    while (!job->after && g_get_monotonic_time() < deadline)
        g_cond_wait_until(&painter->finished, &painter->lock, deadline);
    const bool done = job->after != NULL;
    g_mutex_unlock(&painter->lock);
    return done;
}

GBytes *wp_tile_job_pixels(const WpTileJob *job)
{
    return job->after;
}

void wp_tile_job_release(WpTileJob *job)
{
    g_atomic_int_set(&job->released, 1);
    g_atomic_rc_box_release_full(job, clear_job);
}
