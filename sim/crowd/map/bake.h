/* The stages of baking footpaths, in their order. Those that give a bool fail only for memory. */
#ifndef SIM_CROWD_MAP_BAKE_H
#define SIM_CROWD_MAP_BAKE_H

#include "crowd/map/map.h"
#include "map/graph.h"
#include "map/rules.h"

/* Roads this far from a footpath's edge cannot bring a vehicle onto it. */
#define NEAR_FOOTPATH 10.0

/* How far from a path people will go to get round what blocks it. */
#define LONGEST_DETOUR 30.0

/* A road link, once for both directions, or a bulge beside one: a kerb, or a vehicle's swing. */
typedef struct carriageway {
    capsule shape;
    double z, slope;
    wpt_id from, to;
    capsule link;    /* the whole of the link */
    double overhang; /* of a bulge, beyond the link's side */
} carriageway;

typedef ARRAY(uint32_t) index_array;

typedef struct foot_baker {
    const bake_rules *rules;
    const wpt_network *network;
    const link_graph *footpaths;
    wpt_layout *layout; /* borrowed, or NULL */
    foot_map *map;
    ARRAY(carriageway) roads;
    box_tree road_tree;
    index_array found; /* by the last search; it has room for every road and obstacle */
} foot_baker;

bool bake_graph(foot_baker *baker);
bool bake_obstacles(foot_baker *baker);
bool bake_roads(foot_baker *baker);
bool bake_laid_kerbs(foot_baker *baker);
bool bake_swings(foot_baker *baker, const struct roads *lanes);
void bake_nodes_off_roads(foot_baker *baker);
void bake_ways(foot_map *map);
wpt_status bake_walls(foot_baker *baker, wpt_error *error);
bool bake_detours(foot_baker *baker);
bool bake_gates(foot_map *map);
bool bake_crossings(foot_baker *baker);
bool bake_reachability(foot_map *map);
bool bake_lookups(foot_map *map);
bool bake_exits(foot_map *map);
bool bake_corners(foot_map *map);
void bake_narrows(foot_map *map);

/* Makes the tree of the roads, again if need be. */
bool bake_road_index(foot_baker *baker);

/* Fills `found` with the items whose boxes meet `area`. */
void baker_search(foot_baker *baker, const box_tree *tree, box area);

/* Adds a wall for each stretch of carriageway near a link and on its level. */
bool bake_kerbs_of(foot_baker *baker, const foot_link *link, double range);

static inline double road_height(const carriageway *street, vector position)
{
    double along = capsule_along(&street->shape, position);
    return street->z + street->slope * CLAMP(along, 0, street->shape.length);
}

/* Whether this is the direction that is baked for both. */
static inline bool link_leads(const foot_link *link)
{
    return link->reverse == NONE || link->from < link->to;
}

#endif
