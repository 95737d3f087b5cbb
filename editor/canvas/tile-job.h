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

/* Paints the scene's area anew in a copy of `before` (NULL is blank). Takes the scene. */
WpTileJob *wp_tile_job_start(WpTilePainter *painter, WpScene *scene, GBytes *before, int scale);
/* Whether the job is done, after waiting for it until `deadline` (monotonic microseconds). */
bool wp_tile_job_wait(WpTileJob *job, gint64 deadline);
/* The ARGB32 pixels of a job that is done. They last as long as the job. */
GBytes *wp_tile_job_pixels(const WpTileJob *job);
/* A job that has not begun is skipped. */
void wp_tile_job_release(WpTileJob *job);
