/*
 * The tile cache. Each zoom has a sheet of tiles, whose pixel (0, 0) is the world's origin. The
 * main thread only collects scenes, within a budget; the tile painter does the rest.
 */
#include "canvas/tiles.h"

#include "canvas/tile-job.h"

#include <math.h>

enum {
    MOST_PENDING_AREAS = 32,
    MOST_JOBS = 48,
    COLLECT_MICROSECONDS = 1500,
    /* A repaint that is ready by then is shown in the frame of its edit. */
    REPAINT_MICROSECONDS = 3000,
};

static const WpRect whole_tile = {0, 0, WP_TILE_SIZE, WP_TILE_SIZE};
/* A stand-in is stretched or shrunk by at most this. */
static const double most_stretch = 40;

typedef struct {
    double zoom;
    gint64 column, row;
} TileKey;

typedef struct {
    TileKey key;
    GBytes *pixels; /* NULL, with the texture, where there is nothing to show */
    GdkTexture *texture;
    WpRect stale; /* in the tile's pixels */
    WpTileJob *job;
    guint64 last_wanted; /* a frame */
    bool painted;
} Tile;

struct WpTiles {
    WpTilePainter *painter;
    GHashTable *all;   /* of Tile, which it owns */
    GPtrArray *wanted; /* in and round the view, from its middle outwards */
    GPtrArray *busy;   /* those with a job */
    GArray *pending;   /* WpRect: parts of the world that changed since the last update */
    guint64 frame;
    int scale;
};

static guint hash_key(const void *data)
{
    const TileKey *key = data;
    return (guint)key->column * 7919U + (guint)key->row * 104729U + g_double_hash(&key->zoom);
}

static gboolean keys_equal(const void *first, const void *second)
{
    const TileKey *a = first;
    const TileKey *b = second;
    return a->zoom == b->zoom && a->column == b->column && a->row == b->row;
}

static void free_tile(void *data)
{
    Tile *tile = data;
    g_clear_pointer(&tile->job, wp_tile_job_release);
    g_clear_pointer(&tile->pixels, g_bytes_unref);
    g_clear_object(&tile->texture);
    g_free(tile);
}

WpTiles *wp_tiles_new(void)
{
    WpTiles *tiles = g_new0(WpTiles, 1);
    tiles->painter = wp_tile_painter_new();
    tiles->all = g_hash_table_new_full(hash_key, keys_equal, free_tile, NULL);
    tiles->wanted = g_ptr_array_new();
    tiles->busy = g_ptr_array_new();
    tiles->pending = g_array_new(FALSE, FALSE, sizeof(WpRect));
    return tiles;
}

void wp_tiles_free(WpTiles *tiles)
{
    g_hash_table_unref(tiles->all);
    g_ptr_array_unref(tiles->wanted);
    g_ptr_array_unref(tiles->busy);
    g_array_unref(tiles->pending);
    wp_tile_painter_free(tiles->painter);
    g_free(tiles);
}

void wp_tiles_clear(WpTiles *tiles)
{
    g_ptr_array_set_size(tiles->wanted, 0);
    g_ptr_array_set_size(tiles->busy, 0);
    g_array_set_size(tiles->pending, 0);
    g_hash_table_remove_all(tiles->all);
}

void wp_tiles_invalidate(WpTiles *tiles, WpRect world)
{
    if (wp_rect_is_empty(world))
        return;
    if (tiles->pending->len < MOST_PENDING_AREAS) {
        g_array_append_val(tiles->pending, world);
        return;
    }
    WpRect *last = &g_array_index(tiles->pending, WpRect, MOST_PENDING_AREAS - 1);
    *last = wp_rect_union(*last, world);
}

void wp_tiles_invalidate_all(WpTiles *tiles)
{
    wp_tiles_invalidate(tiles, (WpRect){-1e30, -1e30, 1e30, 1e30});
}

/* The camera whose picture is the tile. */
static WpCamera tile_camera(const Tile *tile, const WpCamera *view)
{
    WpCamera camera = *view;
    const double side = WP_TILE_SIZE / tile->key.zoom;
    camera.zoom = tile->key.zoom;
    camera.width = camera.height = WP_TILE_SIZE;
    camera.centre = (WpVec){((double)tile->key.column + 0.5) * side,
                            ((double)tile->key.row + 0.5) * (view->y_down ? side : -side)};
    return camera;
}

/* Where the sheet's pixel (0, 0) lies in the view: on a whole pixel, so that tiles stay sharp. */
static WpVec sheet_origin(const WpCamera *view)
{
    const WpVec origin = wp_camera_to_screen(view, (WpVec){0, 0});
    return (WpVec){round(origin.x), round(origin.y)};
}

static WpRect tile_place(const Tile *tile, const WpCamera *view)
{
    const WpVec origin = sheet_origin(view);
    const double side = WP_TILE_SIZE * (view->zoom / tile->key.zoom);
    const WpVec corner = {origin.x + (double)tile->key.column * side,
                          origin.y + (double)tile->key.row * side};
    return (WpRect){corner.x, corner.y, corner.x + side, corner.y + side};
}

static void mark_stale(WpTiles *tiles, const WpCamera *view)
{
    GHashTableIter iterator;
    void *data = NULL;
    g_hash_table_iter_init(&iterator, tiles->all);
    while (tiles->pending->len > 0 && g_hash_table_iter_next(&iterator, &data, NULL)) {
        Tile *tile = data;
        const WpCamera camera = tile_camera(tile, view);
        const WpRect seen =
            wp_rect_grow(wp_camera_visible(&camera), wp_scene_reach(&camera) / camera.zoom);
        for (guint i = 0; i < tiles->pending->len; i++) {
            const WpRect world = g_array_index(tiles->pending, WpRect, i);
            if (!wp_rect_overlaps(world, seen))
                continue;
            const WpRect area =
                wp_rect_grow(wp_camera_rect_to_screen(&camera, world), wp_scene_reach(&camera));
            const WpRect whole_pixels = {floor(area.min_x), floor(area.min_y), ceil(area.max_x),
                                         ceil(area.max_y)};
            tile->stale =
                wp_rect_union(tile->stale, wp_rect_intersection(whole_pixels, whole_tile));
        }
    }
    g_array_set_size(tiles->pending, 0);
}

static double distance_from_middle(const Tile *tile, const WpCamera *view)
{
    const WpRect place = tile_place(tile, view);
    const bool in_view = wp_rect_overlaps(place, (WpRect){0, 0, view->width, view->height});
    return fabs(place.min_x + place.max_x - view->width) +
           fabs(place.min_y + place.max_y - view->height) + (in_view ? 0 : 1e6);
}

static int compare_distances(const void *first, const void *second, void *view)
{
    const double a = distance_from_middle(*(Tile *const *)first, view);
    const double b = distance_from_middle(*(Tile *const *)second, view);
    return (a > b) - (a < b);
}

/* A ring of tiles round the view is wanted too, so that a pan finds them ready. */
static void list_wanted(WpTiles *tiles, WpCamera view)
{
    const WpVec origin = sheet_origin(&view);
    const gint64 left = (gint64)floor(-origin.x / WP_TILE_SIZE) - 1;
    const gint64 top = (gint64)floor(-origin.y / WP_TILE_SIZE) - 1;
    const gint64 right = (gint64)floor((view.width - origin.x) / WP_TILE_SIZE) + 1;
    const gint64 bottom = (gint64)floor((view.height - origin.y) / WP_TILE_SIZE) + 1;
    g_ptr_array_set_size(tiles->wanted, 0);
    for (gint64 row = top; row <= bottom; row++) {
        for (gint64 column = left; column <= right; column++) {
            const TileKey key = {view.zoom, column, row};
            Tile *tile = g_hash_table_lookup(tiles->all, &key);
            if (!tile) {
                tile = g_new(Tile, 1);
                *tile = (Tile){.key = key, .stale = whole_tile};
                g_hash_table_add(tiles->all, tile);
            }
            tile->last_wanted = tiles->frame;
            g_ptr_array_add(tiles->wanted, tile);
        }
    }
    g_ptr_array_sort_with_data(tiles->wanted, compare_distances, &view);
}

static void set_pixels(Tile *tile, GBytes *pixels, int scale)
{
    const int side = WP_TILE_SIZE * scale;
    g_clear_pointer(&tile->pixels, g_bytes_unref);
    g_clear_object(&tile->texture);
    if (pixels) {
        tile->pixels = g_bytes_ref(pixels);
        tile->texture =
            gdk_memory_texture_new(side, side, GDK_MEMORY_DEFAULT, pixels, (gsize)side * 4);
    }
    tile->painted = true;
}

/*
 * Takes in finished jobs and drops those no longer wanted. Repaints are shown all at once, or a
 * dragged road would tear at the edges of tiles. Returns whether some are still under way.
 */
static bool take_results(WpTiles *tiles, gint64 deadline)
{
    bool repainting = false;
    for (guint i = 0; i < tiles->busy->len; i++) {
        const Tile *tile = tiles->busy->pdata[i];
        if (tile->painted && tile->last_wanted == tiles->frame)
            repainting |= !wp_tile_job_wait(tile->job, deadline);
    }
    for (guint i = tiles->busy->len; i-- > 0;) {
        Tile *tile = tiles->busy->pdata[i];
        if (wp_tile_job_wait(tile->job, 0) && !(tile->painted && repainting))
            set_pixels(tile, wp_tile_job_pixels(tile->job), tiles->scale);
        else if (tile->last_wanted != tiles->frame)
            tile->stale = whole_tile;
        else
            continue;
        g_clear_pointer(&tile->job, wp_tile_job_release);
        g_ptr_array_remove_index_fast(tiles->busy, i);
    }
    return repainting;
}

static void start_job(WpTiles *tiles, Tile *tile, WpScene *scene)
{
    tile->stale = wp_rect_empty();
    if (wp_scene_is_empty(scene) && !tile->pixels) {
        set_pixels(tile, NULL, tiles->scale);
        wp_scene_free(scene);
        return;
    }
    tile->job = wp_tile_job_start(tiles->painter, scene, tile->pixels, tiles->scale);
    g_ptr_array_add(tiles->busy, tile);
}

static gboolean is_forgettable(void *key, void *value, void *oldest_kept)
{
    const Tile *tile = key;
    return !tile->job && tile->last_wanted < *(const guint64 *)oldest_kept;
}

static int compare_ages(const void *first, const void *second)
{
    const guint64 a = (*(Tile *const *)first)->last_wanted;
    const guint64 b = (*(Tile *const *)second)->last_wanted;
    return (a < b) - (a > b);
}

/* Keeps about four views' worth of painted tiles. */
static void forget_old(WpTiles *tiles)
{
    g_autoptr(GPtrArray) painted = g_ptr_array_new();
    GHashTableIter iterator;
    void *data = NULL;
    g_hash_table_iter_init(&iterator, tiles->all);
    while (g_hash_table_iter_next(&iterator, &data, NULL)) {
        const Tile *tile = data;
        if (tile->painted)
            g_ptr_array_add(painted, data);
        else if (tile->last_wanted != tiles->frame)
            g_hash_table_iter_remove(&iterator);
    }
    const guint kept = 4 * tiles->wanted->len;
    if (painted->len <= kept + tiles->wanted->len / 4)
        return;
    g_ptr_array_sort(painted, compare_ages);
    guint64 oldest_kept = MIN(((Tile *)painted->pdata[kept])->last_wanted + 1, tiles->frame);
    g_hash_table_foreach_remove(tiles->all, is_forgettable, &oldest_kept);
}

bool wp_tiles_update(WpTiles *tiles, wpt_network *network, const WpCamera *camera, int scale,
                     const WpPaintOptions *options)
{
    const gint64 start = g_get_monotonic_time();
    if (scale != tiles->scale)
        wp_tiles_clear(tiles);
    tiles->scale = scale;
    tiles->frame++;
    mark_stale(tiles, camera);
    list_wanted(tiles, *camera);
    const bool repainting = take_results(tiles, 0);

    bool may_start = true;
    bool complete = true;
    for (guint i = 0; i < tiles->wanted->len; i++) {
        Tile *tile = tiles->wanted->pdata[i];
        if (wp_rect_is_empty(tile->stale))
            continue;
        if (!may_start || tile->job || (tile->painted && repainting)) {
            complete = false;
            continue;
        }
        const WpCamera own = tile_camera(tile, camera);
        start_job(tiles, tile, wp_scene_collect(network, &own, tile->stale, options));
        may_start =
            tiles->busy->len < MOST_JOBS && g_get_monotonic_time() - start < COLLECT_MICROSECONDS;
    }
    take_results(tiles, repainting ? 0 : start + REPAINT_MICROSECONDS);
    forget_old(tiles);
    return complete && tiles->busy->len == 0;
}

/* Adds the painted tiles of other zooms that lie in the view. */
static void list_stand_ins(WpTiles *tiles, const WpCamera *view, GPtrArray *stand_ins)
{
    GHashTableIter iterator;
    void *data = NULL;
    g_hash_table_iter_init(&iterator, tiles->all);
    while (g_hash_table_iter_next(&iterator, &data, NULL)) {
        const Tile *tile = data;
        const double stretch = view->zoom / tile->key.zoom;
        if (tile->painted && stretch != 1 && stretch < most_stretch && stretch > 1 / most_stretch &&
            wp_rect_overlaps(tile_place(tile, view), (WpRect){0, 0, view->width, view->height}))
            g_ptr_array_add(stand_ins, data);
    }
}

/* The zoom whose tiles cover most of `gap`; of those that cover it all, the nearest. */
static double choose_stand_in(const GPtrArray *stand_ins, const WpCamera *view, WpRect gap)
{
    double best_zoom = 0;
    double best_score = 0;
    double cover = 0;
    for (guint i = 0; i < stand_ins->len; i++) {
        const Tile *tile = stand_ins->pdata[i];
        const WpRect part = wp_rect_intersection(tile_place(tile, view), gap);
        if (!wp_rect_is_empty(part))
            cover += (part.max_x - part.min_x) * (part.max_y - part.min_y);
        if (i + 1 < stand_ins->len && ((Tile *)stand_ins->pdata[i + 1])->key.zoom == tile->key.zoom)
            continue;
        const double score = cover * (1 - 0.05 * fabs(log2(view->zoom / tile->key.zoom)));
        if (score > best_score) {
            best_score = score;
            best_zoom = tile->key.zoom;
        }
        cover = 0;
    }
    return best_zoom;
}

static int compare_zooms(const void *first, const void *second)
{
    const double a = (*(Tile *const *)first)->key.zoom;
    const double b = (*(Tile *const *)second)->key.zoom;
    return (a > b) - (a < b);
}

void wp_tiles_show(WpTiles *tiles, const WpCamera *camera, WpTileVisitor visit, void *data)
{
    g_autoptr(GPtrArray) stand_ins = g_ptr_array_new();
    list_stand_ins(tiles, camera, stand_ins);
    g_ptr_array_sort(stand_ins, compare_zooms);
    for (guint i = 0; i < tiles->wanted->len; i++) {
        const Tile *tile = tiles->wanted->pdata[i];
        const WpRect place = tile_place(tile, camera);
        const WpRect gap =
            wp_rect_intersection(place, (WpRect){0, 0, camera->width, camera->height});
        if (wp_rect_is_empty(gap))
            continue;
        if (tile->texture)
            visit(tile->texture, place, place, data);
        if (tile->painted)
            continue;
        const double zoom = choose_stand_in(stand_ins, camera, gap);
        for (guint k = 0; k < stand_ins->len; k++) {
            const Tile *other = stand_ins->pdata[k];
            if (other->key.zoom == zoom && other->texture &&
                wp_rect_overlaps(tile_place(other, camera), gap))
                visit(other->texture, tile_place(other, camera), gap, data);
        }
    }
}
