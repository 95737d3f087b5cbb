/* The inside of the tile cache. Each zoom has a sheet of tiles, whose pixel (0, 0) is the origin.
 */
#pragma once

#include "canvas/tile-job.h"
#include "canvas/tiles.h"

#include <math.h>

typedef struct {
    double zoom;
    gint64 column, row;
} TileKey;

typedef struct {
    TileKey key;
    WpTileImage image;
    GdkTexture *texture; /* NULL, with the image's pixels, where there is nothing to show */
    /* In the tile's pixels: what an edit has changed; and round that, what it may have. */
    WpRect stale, suspect;
    /* For the next job. */
    WpRect job_stale;
    GArray *uncollected; /* WpRect: the suspect parts that `scenes` has yet to cover */
    GPtrArray *scenes;   /* or NULL */
    WpTileJob *job;
    guint64 last_wanted; /* a frame */
    bool painted;
} Tile;

struct WpTiles {
    wpt_network *network;
    WpTilePainter *painter;
    GHashTable *all;   /* of Tile, which it owns */
    GPtrArray *wanted; /* in and round the view, from its middle outwards */
    GPtrArray *busy;   /* those with a job */
    GArray *pending;   /* WpRect: parts of the world that changed since the last update */
    guint64 frame, results;
    int scale;
};

static const WpRect whole_tile = {0, 0, WP_TILE_SIZE, WP_TILE_SIZE};

/* Applies the pending changes to the tiles of every zoom. */
void wp_tiles_mark_stale(WpTiles *tiles, const WpCamera *view);
/* Collects the next piece of what is suspect. After the last, it starts the tile's job. */
void wp_tiles_collect_piece(WpTiles *tiles, Tile *tile, const WpCamera *view,
                            const WpPaintOptions *options);

/* The camera whose picture is the tile. */
static inline WpCamera tile_camera(const Tile *tile, const WpCamera *view)
{
    WpCamera camera = *view;
    const double side = WP_TILE_SIZE / tile->key.zoom;
    camera.zoom = tile->key.zoom;
    camera.width = camera.height = WP_TILE_SIZE;
    camera.centre = (vector){((double)tile->key.column + 0.5) * side,
                             ((double)tile->key.row + 0.5) * (view->y_down ? side : -side)};
    return camera;
}

/* Where the sheet's pixel (0, 0) lies in the view: on a whole pixel, so that tiles stay sharp. */
static inline vector sheet_origin(const WpCamera *view)
{
    const vector origin = wp_camera_to_screen(view, (vector){0, 0});
    return (vector){round(origin.x), round(origin.y)};
}

static inline WpRect tile_place(const Tile *tile, const WpCamera *view)
{
    const vector origin = sheet_origin(view);
    const double side = WP_TILE_SIZE * (view->zoom / tile->key.zoom);
    const vector corner = {origin.x + (double)tile->key.column * side,
                           origin.y + (double)tile->key.row * side};
    return (WpRect){corner.x, corner.y, corner.x + side, corner.y + side};
}
