/* Lays scenes out and paints them into tiles, on threads of its own. */
#pragma once

#include "canvas/fingerprint.h"

/* What a tile shows. */
typedef struct {
    GBytes *pixels; /* ARGB32; NULL is blank */
    WpFingerprint fingerprint;
} WpTileImage;

typedef struct WpTilePainter WpTilePainter;
typedef struct WpTileJob WpTileJob;

/* The network must outlast the painter. */
WpTilePainter *wp_tile_painter_new(wpt_network *network);
/* Waits for the threads, so release the jobs first. */
void wp_tile_painter_free(WpTilePainter *painter);

/*
 * Within each scene's area, paints anew what is `stale` and wherever the layout differs from that
 * of `before`. Takes the array.
 */
WpTileJob *wp_tile_job_start(WpTilePainter *painter, GPtrArray *scenes, WpRect stale,
                             const WpTileImage *before, int scale);
/* NULL until it is done. It lasts as long as the job, and has the old pixels if nothing changed. */
const WpTileImage *wp_tile_job_result(WpTileJob *job);
/* A job that has not begun is skipped. */
void wp_tile_job_release(WpTileJob *job);
