/* The plan of a level: all of its patches, in an order that is the same on every run. */
#pragma once

#include "bridges.h"
#include "tile.h"

/* The layout's surfaces and paint, after all the steps below. `patches` owns them. */
wpt_status plan_gather(wpt_network *network, wpt_layout *layout, Detail detail, GPtrArray *patches,
                       wpt_error *error);

/* Marks the edges that two of the layout's surfaces share. */
void plan_mark_seams(GPtrArray *patches);

/* Sets has_lattice. */
void plan_mark_lattices(GPtrArray *patches, wpt_layout *layout);

/* Lines the other edges with kerbs and parapets. */
void plan_add_verges(GPtrArray *patches, const wpt_network *network, const Bridges *bridges,
                     Detail detail);

/* Fills the small and the narrow spaces beside roads, and the middles of roundabouts. */
void plan_add_islands(GPtrArray *patches, const wpt_network *network, const Bridges *bridges);
