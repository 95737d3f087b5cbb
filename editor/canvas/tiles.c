/* Keeps the tiles up to date. The main thread only collects scenes, within a budget. */
#include "canvas/tile-sheet.h"

#include <waypoint/spatial.h>

enum {
    MOST_PENDING_AREAS = 32,
    MOST_JOBS = 48,
    COLLECT_MICROSECONDS = 1200,
    /* Far out a tile may hold a whole city, so it is collected in pieces of up to this many. */
    PIECE_WAYPOINTS = 500,
};

static const WpRect whole_tile = {0, 0, WP_TILE_SIZE, WP_TILE_SIZE};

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
    tile->pixels = g_bytes_ref(pixels);
    tile->texture = gdk_memory_texture_new(side, side, GDK_MEMORY_DEFAULT, pixels, (gsize)side * 4);
    tile->painted = true;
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
            repainting |= !wp_tile_job_pixels(tile->job);
    }
    const guint busy = tiles->busy->len;
    for (guint i = busy; i-- > 0;) {
        Tile *tile = tiles->busy->pdata[i];
        if (wp_tile_job_pixels(tile->job) && !(tile->painted && repainting))
            set_pixels(tile, wp_tile_job_pixels(tile->job), tiles->scale);
        else if (tile->last_wanted != tiles->frame)
            tile->stale = whole_tile;
        else
            continue;
        g_clear_pointer(&tile->job, wp_tile_job_release);
        g_ptr_array_remove_index_fast(tiles->busy, i);
    }
    tiles->results += busy - tiles->busy->len;
    return repainting;
}

static bool count_waypoint(wpt_id id, void *count)
{
    return ++*(int *)count < PIECE_WAYPOINTS;
}

static bool is_quick_to_collect(wpt_network *network, const WpCamera *camera, WpRect piece)
{
    int count = 0;
    if (MAX(piece.max_x - piece.min_x, piece.max_y - piece.min_y) > 2 * wp_scene_reach(camera))
        wpt_network_waypoints_in(network,
                                 wp_rect_to_network(wp_camera_rect_to_world(camera, piece)),
                                 count_waypoint, &count);
    return count < PIECE_WAYPOINTS;
}

/* Halves the last of `areas` until it is quick to collect, and takes it off the list. */
static WpRect cut_piece(wpt_network *network, const WpCamera *camera, GArray *areas)
{
    WpRect piece = g_array_index(areas, WpRect, areas->len - 1);
    g_array_set_size(areas, areas->len - 1);
    while (!is_quick_to_collect(network, camera, piece)) {
        WpRect rest = piece;
        if (piece.max_x - piece.min_x > piece.max_y - piece.min_y)
            rest.min_x = piece.max_x = floor((piece.min_x + piece.max_x) / 2);
        else
            rest.min_y = piece.max_y = floor((piece.min_y + piece.max_y) / 2);
        g_array_append_val(areas, rest);
    }
    return piece;
}

static void free_scene(void *scene)
{
    wp_scene_free(scene);
}

/* Collects the next piece of what is stale. After the last, it starts the job. */
static void collect_piece(WpTiles *tiles, Tile *tile, wpt_network *network, const WpCamera *view,
                          const WpPaintOptions *options)
{
    const WpCamera camera = tile_camera(tile, view);
    if (!tile->scenes) {
        tile->scenes = g_ptr_array_new_with_free_func(free_scene);
        tile->uncollected = g_array_new(FALSE, FALSE, sizeof(WpRect));
        g_array_append_val(tile->uncollected, tile->stale);
        tile->stale = wp_rect_empty();
    }
    g_autoptr(WpScene) scene =
        wp_scene_collect(network, &camera, cut_piece(network, &camera, tile->uncollected), options);
    if (tile->pixels || !wp_scene_is_empty(scene))
        g_ptr_array_add(tile->scenes, g_steal_pointer(&scene));
    if (tile->uncollected->len > 0)
        return;
    g_clear_pointer(&tile->uncollected, g_array_unref);
    if (tile->scenes->len == 0) {
        g_clear_pointer(&tile->scenes, g_ptr_array_unref);
        tile->painted = true;
        return;
    }
    tile->job = wp_tile_job_start(tiles->painter, g_steal_pointer(&tile->scenes), tile->pixels,
                                  tiles->scale);
    g_ptr_array_add(tiles->busy, tile);
}

static bool needs_collecting(const Tile *tile)
{
    return tile->scenes || !wp_rect_is_empty(tile->stale);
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
    const bool repainting = take_results(tiles);

    bool may_start = true;
    bool complete = true;
    for (guint i = 0; i < tiles->wanted->len; i++) {
        Tile *tile = tiles->wanted->pdata[i];
        while (may_start && needs_collecting(tile) && !tile->job &&
               !(tile->painted && repainting)) {
            collect_piece(tiles, tile, network, camera, options);
            may_start = tiles->busy->len < MOST_JOBS &&
                        g_get_monotonic_time() - start < COLLECT_MICROSECONDS;
        }
        complete = complete && !needs_collecting(tile);
    }
    forget_old(tiles);
    return complete && tiles->busy->len == 0;
}

guint64 wp_tiles_count_results(const WpTiles *tiles)
{
    return tiles->results;
}
