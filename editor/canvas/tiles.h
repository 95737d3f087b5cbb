/* The network as a cache of painted tiles, which only edits make stale. Needs no display. */
#pragma once

#include "paint/picture/picture.h"

#include <gdk/gdk.h>

typedef struct WpTiles WpTiles;

/* The network must outlast the tiles. */
WpTiles *wp_tiles_new(wpt_network *network);
void wp_tiles_free(WpTiles *tiles);

/* Forgets every tile: for when what they show would mislead even for a moment. */
void wp_tiles_clear(WpTiles *tiles);
/* Stale tiles stay in view until they are repainted. */
void wp_tiles_invalidate(WpTiles *tiles, WpRect world);
void wp_tiles_invalidate_all(WpTiles *tiles);

/*
 * Does a frame's share of the work, a few milliseconds, towards what the camera sees on a screen
 * of `scale` device pixels to one. Returns false while there is more to do.
 */
bool wp_tiles_update(WpTiles *tiles, const WpCamera *camera, int scale,
                     const WpPaintOptions *options);

/* Shows `texture` over `place`, but only within `clip`. Both are in the camera's pixels. */
typedef void (*WpTileVisitor)(GdkTexture *texture, WpRect place, WpRect clip, void *data);

/* After an update with the same camera. Tiles of another zoom stand in for those not yet painted.
 */
void wp_tiles_show(WpTiles *tiles, const WpCamera *camera, WpTileVisitor visit, void *data);

/* Grows whenever an update has taken in something new to show. */
guint64 wp_tiles_count_results(const WpTiles *tiles);
