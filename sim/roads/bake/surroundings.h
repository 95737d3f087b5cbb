/* Which waypoints have the same roads round them, so that the layout of one holds for all. */
#ifndef SIM_ROADS_BAKE_SURROUNDINGS_H
#define SIM_ROADS_BAKE_SURROUNDINGS_H

#include "map/graph.h"

/*
 * Writes a hash for each point, of all that lies within the layout's reach. It is 0 where the links
 * are too short to tell. False without memory.
 */
bool hash_surroundings(const link_graph *graph, const wpt_network *network, uint64_t *hashes);

#endif
