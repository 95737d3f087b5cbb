/* Makes the triangles of cells on every processor, and hands them back in the order they came. */
#pragma once

#include "cells.h"
#include "tile.h"

typedef struct Workers Workers;

/* The network and the cells' patches must outlast it. */
Workers *workers_new(const wpt_network *network);
void workers_free(Workers *workers);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Workers, workers_free)

/* Takes `part`, an empty tile, to be filled with the cell. */
void workers_add(Workers *workers, const Cell *cell, MeshTile *part);

/* Whether they have enough cells in hand, and whether they have none. */
bool workers_are_busy(const Workers *workers);
bool workers_are_idle(const Workers *workers);

/* Waits for the oldest cell. The caller frees the part, also after a failure. */
wpt_status workers_take(Workers *workers, MeshTile **part, wpt_error *error);
