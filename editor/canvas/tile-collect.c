/* Works out which part of a tile an edit may have changed, and collects the scenes for that part.
 */
#include "canvas/tile-sheet.h"

#include <waypoint/spatial.h>

enum {
    /* Far out a tile may hold a whole city, so it is collected in pieces of up to this many. */
    PIECE_WAYPOINTS = 250,
};

static bool shows_layout(const WpCamera *camera)
{
    return wp_camera_pixels_per_metre(camera) >= WP_ZOOM_LAYOUT;
}

/* The pixels of which a scene's sides are a multiple: a fingerprint is of whole cells. */
static double grain(const WpCamera *camera)
{
    return shows_layout(camera) ? WP_CELL_SIZE : 1;
}

/* What is within `margin` pixels of `world` and in the tile, in whole steps of pixels. */
static WpRect part_near(const WpCamera *camera, WpRect world, double margin, double step)
{
    const WpRect area = wp_rect_grow(wp_camera_rect_to_screen(camera, world), margin);
    const WpRect part = wp_rect_intersection(area, whole_tile);
    if (part.min_x >= part.max_x || part.min_y >= part.max_y)
        return wp_rect_empty();
    return (WpRect){step * floor(part.min_x / step), step * floor(part.min_y / step),
                    step * ceil(part.max_x / step), step * ceil(part.max_y / step)};
}

static bool holds(WpRect outer, WpRect inner)
{
    return wp_rect_is_empty(inner) || (outer.min_x <= inner.min_x && inner.max_x <= outer.max_x &&
                                       outer.min_y <= inner.min_y && inner.max_y <= outer.max_y);
}

/* `bounds` holds all the areas. In a drag it shows that most tiles are marked enough already. */
static void mark_tile(Tile *tile, const WpCamera *view, const GArray *areas, WpRect bounds)
{
    const WpCamera camera = tile_camera(tile, view);
    const double reach = wp_scene_reach(&camera), step = grain(&camera);
    const double far_reach =
        reach +
        (shows_layout(&camera) ? WPT_LAYOUT_REACH * wp_camera_pixels_per_metre(&camera) : 0);
    const WpRect most_suspect = part_near(&camera, bounds, far_reach, step);
    const WpRect most_stale = part_near(&camera, bounds, reach, 1);
    for (guint i = 0; i < areas->len && !holds(tile->suspect, most_suspect); i++)
        tile->suspect = wp_rect_union(
            tile->suspect, part_near(&camera, g_array_index(areas, WpRect, i), far_reach, step));
    for (guint i = 0; i < areas->len && !holds(tile->stale, most_stale); i++)
        tile->stale = wp_rect_union(tile->stale,
                                    part_near(&camera, g_array_index(areas, WpRect, i), reach, 1));
}

void wp_tiles_mark_stale(WpTiles *tiles, const WpCamera *view)
{
    WpRect bounds = wp_rect_empty();
    for (guint i = 0; i < tiles->pending->len; i++)
        bounds = wp_rect_union(bounds, g_array_index(tiles->pending, WpRect, i));
    GHashTableIter iterator;
    void *tile = NULL;
    g_hash_table_iter_init(&iterator, tiles->all);
    while (tiles->pending->len > 0 && g_hash_table_iter_next(&iterator, &tile, NULL))
        mark_tile(tile, view, tiles->pending, bounds);
    g_array_set_size(tiles->pending, 0);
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
    const double step = grain(camera);
    WpRect piece = g_array_index(areas, WpRect, areas->len - 1);
    g_array_set_size(areas, areas->len - 1);
    while (!is_quick_to_collect(network, camera, piece)) {
        WpRect rest = piece;
        if (piece.max_x - piece.min_x > piece.max_y - piece.min_y)
            rest.min_x = piece.max_x = step * floor((piece.min_x + piece.max_x) / 2 / step);
        else
            rest.min_y = piece.max_y = step * floor((piece.min_y + piece.max_y) / 2 / step);
        g_array_append_val(areas, rest);
    }
    return piece;
}

static void free_scene(void *scene)
{
    wp_scene_free(scene);
}

void wp_tiles_collect_piece(WpTiles *tiles, Tile *tile, const WpCamera *view,
                            const WpPaintOptions *options)
{
    const WpCamera camera = tile_camera(tile, view);
    wpt_network *network = tiles->network;
    if (!tile->scenes) {
        tile->scenes = g_ptr_array_new_with_free_func(free_scene);
        tile->uncollected = g_array_new(FALSE, FALSE, sizeof(WpRect));
        g_array_append_val(tile->uncollected, tile->suspect);
        tile->job_stale = tile->stale;
        tile->stale = tile->suspect = wp_rect_empty();
    }
    g_autoptr(WpScene) scene =
        wp_scene_collect(network, &camera, cut_piece(network, &camera, tile->uncollected), options);
    if (tile->image.pixels || !wp_scene_is_empty(scene))
        g_ptr_array_add(tile->scenes, g_steal_pointer(&scene));
    if (tile->uncollected->len > 0)
        return;
    g_clear_pointer(&tile->uncollected, g_array_unref);
    if (tile->scenes->len == 0) {
        g_clear_pointer(&tile->scenes, g_ptr_array_unref);
        tile->painted = true;
        return;
    }
    tile->job = wp_tile_job_start(tiles->painter, g_steal_pointer(&tile->scenes), tile->job_stale,
                                  &tile->image, tiles->scale);
    g_ptr_array_add(tiles->busy, tile);
}
