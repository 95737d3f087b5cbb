/* The ground of one cell, as triangles. */
#pragma once

#include "cells.h"
#include "polygons.h"
#include "tile.h"

/* Anticlockwise from above. */
typedef struct {
    wpt_point corners[3];
    wpt_rect box;
} RoadTriangle;

/*
 * Adds the faces that cuts_add() has prepared, on all their levels and with their walls. Appends
 * each RoadTriangle among them to `road`.
 */
void ground_add(MeshTile *tile, const Cell *cell, wpt_layout *layout, Polygons *polygons,
                GArray *road);

/* Lays the cell's paint just above that road. */
void paint_add(MeshTile *tile, const Cell *cell, wpt_layout *layout, Polygons *polygons,
               const GArray *road);
