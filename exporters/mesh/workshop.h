/* Makes the triangles of cells on every processor, and hands them back in the order they came. */
#pragma once

#include "cells.h"
#include "tile.h"

typedef struct Workshop Workshop;

/* The network and the cells' patches must outlast it. */
Workshop *workshop_new(const wpt_network *network);
void workshop_free(Workshop *workshop);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Workshop, workshop_free)

/* Takes `part`, an empty tile, to be filled with the cell. */
void workshop_add(Workshop *workshop, const Cell *cell, MeshTile *part);

/* Whether it has enough to do, and whether it has anything at all. */
bool workshop_is_full(const Workshop *workshop);
bool workshop_is_empty(const Workshop *workshop);

/* Waits for the oldest cell. The caller frees the part, also after a failure. */
wpt_status workshop_take(Workshop *workshop, MeshTile **part, wpt_error *error);
