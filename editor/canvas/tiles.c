/* Keeps the tiles up to date. The main thread only collects scenes, within a budget. */
#include "canvas/tile-sheet.h"

enum {
    MOST_PENDING_AREAS = 32,
    MOST_JOBS = 48,
    COLLECT_MICROSECONDS = 1200,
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
    g_clear_pointer(&tile->uncollected, g_array_unref);
    g_clear_pointer(&tile->scenes, g_ptr_array_unref);
    g_clear_pointer(&tile->job, wp_tile_job_release);
    g_clear_pointer(&tile->image.pixels, g_bytes_unref);
    g_clear_object(&tile->texture);
    g_free(tile);
}

WpTiles *wp_tiles_new(wpt_network *network)
{
    WpTiles *tiles = g_new0(WpTiles, 1);
    tiles->network = network;
    tiles->painter = wp_tile_painter_new(network);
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

static bool is_in_view(const Tile *tile, const WpCamera *view)
{
    return wp_rect_overlaps(tile_place(tile, view), (WpRect){0, 0, view->width, view->height});
}

static double distance_from_middle(const Tile *tile, const WpCamera *view)
{
    const WpRect place = tile_place(tile, view);

    return fabs(place.min_x + place.max_x - view->width) +
           fabs(place.min_y + place.max_y - view->height) + (is_in_view(tile, view) ? 0 : 1e6);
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
    const vector origin = sheet_origin(&view);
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
                *tile = (Tile){.key = key, .stale = whole_tile, .suspect = whole_tile};
                g_hash_table_add(tiles->all, tile);
            }
            tile->last_wanted = tiles->frame;
            g_ptr_array_add(tiles->wanted, tile);
        }
    }
    g_ptr_array_sort_with_data(tiles->wanted, compare_distances, &view);
}

static void set_image(WpTiles *tiles, Tile *tile, const WpTileImage *image)
{
    const int side = WP_TILE_SIZE * tiles->scale;
    tile->image.fingerprint = image->fingerprint;
    tile->painted = true;
    if (image->pixels == tile->image.pixels)
        return;
    g_clear_pointer(&tile->image.pixels, g_bytes_unref);
    g_clear_object(&tile->texture);
    tile->image.pixels = g_bytes_ref(image->pixels);
    tile->texture =
        gdk_memory_texture_new(side, side, GDK_MEMORY_DEFAULT, image->pixels, (gsize)side * 4);
    tiles->results++;
}

/*
 * Takes in finished jobs and drops those no longer wanted. Repaints are shown all at once, or a
 * dragged road would tear at the edges of tiles. Returns whether some are still under way.
 */
static bool take_results(WpTiles *tiles)
{
    bool repainting = false;
    for (guint i = 0; i < tiles->busy->len; i++) {
        const Tile *tile = tiles->busy->pdata[i];
        if (tile->painted && tile->last_wanted == tiles->frame)
            repainting |= !wp_tile_job_result(tile->job);
    }
    for (guint i = tiles->busy->len; i-- > 0;) {
        Tile *tile = tiles->busy->pdata[i];
        if (wp_tile_job_result(tile->job) && !(tile->painted && repainting))
            set_image(tiles, tile, wp_tile_job_result(tile->job));
        else if (tile->last_wanted != tiles->frame)
            tile->stale = tile->suspect = whole_tile;
        else
            continue;
        g_clear_pointer(&tile->job, wp_tile_job_release);
        g_ptr_array_remove_index_fast(tiles->busy, i);
    }

    return repainting;
}

static bool needs_collecting(const Tile *tile)
{
    return tile->scenes || !wp_rect_is_empty(tile->suspect);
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

/* What an edit has changed goes before what it only may have, or a drag could keep it waiting. */
typedef enum {
    URGENCY_STALE,
    URGENCY_SUSPECT,
    URGENCY_OUT_OF_SIGHT, /* suspect, and checked only while the threads have nothing else to do */
    URGENCY_COUNT
} Urgency;

static Urgency urgency_of(const Tile *tile, const WpCamera *view)
{
    if (tile->scenes || !wp_rect_is_empty(tile->stale))
        return URGENCY_STALE;
    return is_in_view(tile, view) ? URGENCY_SUSPECT : URGENCY_OUT_OF_SIGHT;
}

static void start_jobs(WpTiles *tiles, const WpCamera *camera, const WpPaintOptions *options,
                       bool repainting, gint64 deadline)
{
    for (Urgency urgency = URGENCY_STALE; urgency < URGENCY_COUNT; urgency++) {
        const guint most_jobs = urgency == URGENCY_OUT_OF_SIGHT ? 1 : MOST_JOBS;
        for (guint i = 0; i < tiles->wanted->len && tiles->busy->len < most_jobs; i++) {
            Tile *tile = tiles->wanted->pdata[i];
            if (!needs_collecting(tile) || tile->job || (tile->painted && repainting) ||
                urgency_of(tile, camera) != urgency)
                continue;
            do {
                wp_tiles_collect_piece(tiles, tile, camera, options);
                if (g_get_monotonic_time() >= deadline)
                    return;
            } while (tile->scenes);
        }
    }
}

bool wp_tiles_update(WpTiles *tiles, const WpCamera *camera, int scale,
                     const WpPaintOptions *options)
{
    const gint64 deadline = g_get_monotonic_time() + COLLECT_MICROSECONDS;
    if (scale != tiles->scale)
        wp_tiles_clear(tiles);
    tiles->scale = scale;
    tiles->frame++;
    wp_tiles_mark_stale(tiles, camera);
    list_wanted(tiles, *camera);
    start_jobs(tiles, camera, options, take_results(tiles), deadline);
    forget_old(tiles);

    bool complete = tiles->busy->len == 0;
    for (guint i = 0; i < tiles->wanted->len && complete; i++)
        complete = !needs_collecting(tiles->wanted->pdata[i]);
    return complete;
}

guint64 wp_tiles_count_results(const WpTiles *tiles)
{
    return tiles->results;
}
