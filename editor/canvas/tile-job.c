/*
 * Lays scenes out and paints them into tiles. The threads read a mirror of the network, so that the
 * window's thread never pays for the road layout.
 */
#include "canvas/tile-job.h"

#include "document/mirror.h"
#include "paint/layers/stack.h"
#include "paint/scene/decks.h"
#include "paint/scene/shapes.h"
#include "paint/stamp.h"

/* A layout remembers all that it has worked out, so it is replaced after so many links. */
enum {
    MOST_LINKS_LAID_OUT = 40000
};

struct WpTilePainter {
    GThreadPool *pool;
    Mirror *mirror;
    Reflection *reflection;
    uint64_t revision; /* of the network, as last passed on */

    /* Under the reflection's lock. */
    wpt_layout *layout;
    guint64 layout_version;
    guint links_laid_out;
};

/* Counted: the caller and the pool each hold a reference. */
struct WpTileJob {
    GPtrArray *scenes;
    WpRect stale;
    WpTileImage image;
    int scale;
    int done, released; /* atomic */
};

static void clear_job(void *data)
{
    WpTileJob *job = data;
    g_ptr_array_unref(job->scenes);
    g_clear_pointer(&job->image.pixels, g_bytes_unref);
}

static void lay_out(WpTilePainter *painter, WpScene *scene)
{
    guint64 version = 0;
    const wpt_network *network = reflection_lock(painter->reflection, &version);
    if (version != painter->layout_version || painter->links_laid_out > MOST_LINKS_LAID_OUT) {
        wpt_layout_free(painter->layout);
        painter->layout = wp_layout_new(network);
        painter->layout_version = version;
        painter->links_laid_out = 0;
    }
    painter->links_laid_out += scene->links->len;
    wp_scene_lay_out(scene, network, painter->layout);
    reflection_unlock(painter->reflection);
    wp_scene_find_decks(scene);
}

/* Shrinks the scene's area to what must be painted. Returns false if that is nothing. */
static bool find_changes(WpTilePainter *painter, WpTileJob *job, WpScene *scene)
{
    WpRect changed = wp_rect_intersection(job->stale, scene->area);
    if (wp_scene_shows_layout(scene)) {
        lay_out(painter, scene);
        changed = wp_rect_union(changed, wp_fingerprint_update(&job->image.fingerprint, scene));
    }
    scene->area = changed;
    return !wp_rect_is_empty(changed);
}

static void paint_scene(cairo_t *cr, const WpScene *scene)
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

static void paint(WpTilePainter *painter, WpTileJob *job)
{
    const int side = WP_TILE_SIZE * job->scale;
    const size_t size = (size_t)side * (size_t)side * 4;
    WpImage image = {NULL, side, side, job->scale};
    GBytes *before = job->image.pixels;
    for (guint i = 0; i < job->scenes->len && !g_atomic_int_get(&job->released); i++) {
        if (!find_changes(painter, job, job->scenes->pdata[i]))
            continue;
        if (!image.pixels)
            image.pixels =
                before ? g_memdup2(g_bytes_get_data(before, NULL), size) : g_malloc0(size);
        cairo_t *cr = wp_image_begin(&image);
        paint_scene(cr, job->scenes->pdata[i]);
        cairo_destroy(cr);
    }
    g_ptr_array_set_size(job->scenes, 0);
    if (image.pixels) {
        g_clear_pointer(&job->image.pixels, g_bytes_unref);
        job->image.pixels = g_bytes_new_take(image.pixels, size);
    }
}

static void run_job(void *data, void *painter)
{
    WpTileJob *job = data;
    paint(painter, job);
    g_atomic_int_set(&job->done, 1);
    g_atomic_rc_box_release_full(job, clear_job);
}

WpTilePainter *wp_tile_painter_new(wpt_network *network)
{
    WpTilePainter *painter = g_new0(WpTilePainter, 1);
    painter->mirror = mirror_new(network);
    /* The first reflection copies the whole network, so it is not left until a frame needs it. */
    painter->reflection = mirror_reflect(painter->mirror);
    painter->revision = wpt_network_revision(network);
    /* The threads are its own for good, since Pango loads its fonts anew for each thread. */
    const int spare_cores = (int)g_get_num_processors() - 1;
    painter->pool = g_thread_pool_new(run_job, painter, CLAMP(spare_cores, 1, 4), TRUE, NULL);
    return painter;
}

void wp_tile_painter_free(WpTilePainter *painter)
{
    g_thread_pool_free(painter->pool, FALSE, TRUE);
    wpt_layout_free(painter->layout);
    reflection_release(painter->reflection);
    mirror_free(painter->mirror);
    g_free(painter);
}

static void pass_on_edits(WpTilePainter *painter)
{
    const uint64_t revision = wpt_network_revision(mirror_get_network(painter->mirror));
    if (revision != painter->revision)
        reflection_release(mirror_reflect(painter->mirror));
    painter->revision = revision;
}

WpTileJob *wp_tile_job_start(WpTilePainter *painter, GPtrArray *scenes, WpRect stale,
                             const WpTileImage *before, int scale)
{
    if (wp_scene_shows_layout(scenes->pdata[0]))
        pass_on_edits(painter);
    WpTileJob *job = g_atomic_rc_box_new(WpTileJob);
    *job = (WpTileJob){.scenes = scenes, .stale = stale, .image = *before, .scale = scale};
    if (before->pixels)
        g_bytes_ref(before->pixels);
    g_thread_pool_push(painter->pool, g_atomic_rc_box_acquire(job), NULL);
    return job;
}

const WpTileImage *wp_tile_job_result(WpTileJob *job)
{
    return g_atomic_int_get(&job->done) ? &job->image : NULL;
}

void wp_tile_job_release(WpTileJob *job)
{
    g_atomic_int_set(&job->released, 1);
    g_atomic_rc_box_release_full(job, clear_job);
}
