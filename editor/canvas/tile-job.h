/* Paints scenes into tiles on threads of its own. */
#pragma once

#include "paint/scene.h"

/* A tile's side, in the widget's pixels. */
#define WP_TILE_SIZE 256

typedef struct WpTilePainter WpTilePainter;
typedef struct WpTileJob WpTileJob;

WpTilePainter *wp_tile_painter_new(void);
/* Waits for the threads, so release the jobs first. */
void wp_tile_painter_free(WpTilePainter *painter);

/* Paints each scene's area anew in a copy of `before` (NULL is blank). Takes the array. */
WpTileJob *wp_tile_job_start(WpTilePainter *painter, GPtrArray *scenes, GBytes *before, int scale);
/* The ARGB32 pixels, which last as long as the job; or NULL until it is done. */
GBytes *wp_tile_job_pixels(WpTileJob *job);
/* A job that has not begun is skipped. */
void wp_tile_job_release(WpTileJob *job);
