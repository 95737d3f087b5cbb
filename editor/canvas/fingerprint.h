/*
 * Tells where in a tile the road layout has changed. An edit may change it far away, but seldom
 * does, and laying a tile out again costs much less than painting it.
 */
#pragma once

#include "paint/scene/scene.h"

/* A tile's side, and that of the cells into which it is divided, in the widget's pixels. */
#define WP_TILE_SIZE 256
#define WP_CELL_SIZE 32

/* For each cell, a hash of the shapes and decks that touch it; 0 if none does. */
typedef struct {
    guint64 cells[WP_TILE_SIZE / WP_CELL_SIZE][WP_TILE_SIZE / WP_CELL_SIZE];
} WpFingerprint;

/* Renews the cells of the scene's area, which must be whole cells. Returns the bounds of those that
 * changed. */
WpRect wp_fingerprint_update(WpFingerprint *fingerprint, const WpScene *scene);
