/* The upright surfaces: the faces of kerbs and parapets, and the sides of the slab. */
#pragma once

#include "tile.h"

/* Metres from a road's surface to the underside of its slab. */
#define SLAB_DEPTH 0.375

/* One edge of a face on one level, with the face on its left. */
typedef struct {
    wpt_point ends[2]; /* at the level's height */
    double tops[2];    /* the face's own heights there */
    Role role;
    bool is_deck;
    bool is_in_cell; /* or else in the apron, and only there to be met */
} Rim;

/* Adds a wall at each Rim that is higher than the one it meets, or that meets none. */
void walls_add(MeshTile *tile, const GArray *rims);
