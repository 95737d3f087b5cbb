/* The stages of baking footpaths, in their order. Those that give a bool fail only for memory. */
#ifndef SIM_CROWD_MAP_BAKE_H
#define SIM_CROWD_MAP_BAKE_H

#include "crowd/map/map.h"
#include "map/graph.h"

/* A road link, once for both directions, or the rounded corner between two. */
typedef struct road {
    capsule shape;
    double z, slope;
    wpt_id from, to;
    double corner_reach; /* for a corner, how far it runs along the link from `from`; else 0 */
} road;

typedef ARRAY(uint32_t) index_array;

typedef struct foot_baker {
    const wpt_network *network;
    const link_graph *footpaths;
    foot_map *map;
    ARRAY(road) roads;
    box_tree road_tree;
    index_array found; /* by the last search; it has room for every road and obstacle */
} foot_baker;

bool bake_graph(foot_baker *baker);
bool bake_obstacles(foot_baker *baker);
bool bake_roads(foot_baker *baker);
void bake_nodes_off_roads(foot_baker *baker);
void bake_ways(foot_map *map);
wpt_status bake_walls(foot_baker *baker, wpt_error *error);
bool bake_detours(foot_baker *baker);
bool bake_gates(foot_map *map);
bool bake_crossings(foot_baker *baker);
bool bake_reachability(foot_map *map);

/* Fills `found` with the items whose boxes meet `area`. */
void baker_search(foot_baker *baker, const box_tree *tree, box area);

/* Adds a wall for each stretch of carriageway near a link and on its level. */
bool bake_kerbs_of(foot_baker *baker, const foot_link *link, double range);

/* Whether this is the direction that is baked for both. */
static inline bool link_leads(const foot_link *link)
{
    return link->reverse == NONE || link->from < link->to;
}

#endif
