/* A baked network. Roads come before waterways in the indices that the public calls use. */
#ifndef SIM_MAP_MAP_H
#define SIM_MAP_MAP_H

#include "crowd/crowd.h"
#include "map/junction_names.h"
#include "roads/roads.h"

#include <stdatomic.h>

enum {
    KINDS = WPT_KIND_WATERWAY + 1
};

struct wpt_map {
    atomic_uint shares;
    uint64_t fingerprint; /* equal for maps on which an exact state means the same */
    uint64_t network_fingerprint;
    const wpt_allocator *allocator; /* NULL, or `kept_allocator` */
    wpt_allocator kept_allocator;
    wpt_network *network;
    wpt_map *source; /* a share of the map whose network this one borrows, or NULL */
    void *packed;    /* if it was not baked: the block in which its ways and footpaths lie */
    const bake_rules *rules;
    catalogue catalogue;
    wpt_scene scene;
    link_graph graphs[KINDS];
    box_tree point_trees[KINDS];
    wpt_id *ids; /* of all waypoints, linked or not, in order */
    size_t id_count;
    roads ways[2];               /* roads, then waterways */
    junction_names junctions[2]; /* of each of the ways */
    foot_map *footpaths;
};

#define ALWAYS_BAKED (1U << WPT_TYPE_CAR | 1U << WPT_TYPE_PEDESTRIAN | 1U << WPT_TYPE_BOAT)

/* See packed/packed.h. NULL for none. */
typedef struct packed_bake {
    const void *bytes;
    size_t length;
    void **block; /* that holds the bytes, if the map may take it over and set this to NULL */
    bool is_from_same_file; /* as the network, which nobody has edited since */
} packed_bake;

/* A map with no network yet, or NULL without memory. */
wpt_map *map_new(const wpt_allocator *allocator, const bake_rules *rules);

/* Bakes its network for just these types and ALWAYS_BAKED, unless the packed bake will do. */
wpt_status map_fill(wpt_map *map, uint64_t types, packed_bake packed, wpt_error *error);

/* Bakes only what wpt_map_route() needs for one type. */
wpt_status map_fill_for_routes(wpt_map *map, size_t type, wpt_error *error);

/* Gives `made` to the caller if the status is WPT_OK, and otherwise frees it. */
wpt_status map_hand_over(wpt_map *made, wpt_status status, wpt_map **map);

/* Another bake of a map's network, by the rules of any release. */
wpt_status map_bake_again(const wpt_map *source, uint64_t types, const bake_rules *rules,
                          wpt_map **map, wpt_error *error);

/* fingerprints.c. The first is as if the network had only its first `type_count` types. */
uint64_t bake_fingerprint(const wpt_map *map, size_t type_count);
uint64_t network_fingerprint(const wpt_network *network, const wpt_id *ids, size_t id_count);

/* Turns a public index into one of `ways`, given how many the roads have. NULL if out of range. */
static inline const roads *map_ways_of(const wpt_map *map, uint32_t *index, size_t in_roads,
                                       size_t in_waterways)
{
    if (*index < in_roads)
        return &map->ways[0];
    *index -= (uint32_t)in_roads;
    return *index < in_waterways ? &map->ways[1] : NULL;
}

#define MAP_WAYS_OF(map, index, count)                                                             \
    map_ways_of(map, index, (map)->ways[0].count, (map)->ways[1].count)

/* The other way round. NONE stays NONE. */
#define MAP_INDEX(map, baked, index, count)                                                        \
    ((index) == NONE || (baked) == &(map)->ways[0] ? (index)                                       \
                                                   : (index) + (uint32_t)(map)->ways[0].count)

/* The junction with this public index, and the ways that it is on. NULL if out of range. */
const named_junction *map_junction(const wpt_map *map, uint32_t index, const roads **ways);

/* Bit n: the scene or an order starts agents of type n. */
uint64_t started_types(const wpt_network *network);

bool catalogue_copy(catalogue *copy, const wpt_network *network, uint64_t types);

/* How many agents an order asks for: none while it has no waypoints or no type. */
int32_t catalogue_order_agents(const catalogue *known, size_t order);

void catalogue_free(catalogue *known);

/* Fills item `index` of a caller's array, whose items may be shorter or longer than ours. */
void give_item(void *items, size_t index, size_t item_size, const void *ours, size_t our_size);

#endif
