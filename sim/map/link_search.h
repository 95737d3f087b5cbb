/* Quickest ways over the plain graph of links, for one agent type. */
#ifndef SIM_MAP_LINK_SEARCH_H
#define SIM_MAP_LINK_SEARCH_H

#include "map/map.h"
#include "support/heap.h"

typedef struct link_search {
    const link_graph *graph;
    const roads *baked; /* NULL for those on foot */
    size_t type;
    double *seconds; /* to the end of each link, turns included; 0 until it is reached */
    uint32_t *before;
    bool *is_done;
    heap open;
    bool minds_radius;
    uint32_t came_by; /* the link by which it came to its start, or NONE */
} link_search;

/* False without memory; end it either way. */
bool link_search_begin(link_search *search, const wpt_map *map, size_t type);
void link_search_end(link_search *search);

/*
 * Finds a way between two points, and gives its last link, from which `before` leads back.
 * `came_by` is the link that led to the start, and `arrive_by` the one to end on; either may be
 * NONE.
 */
wpt_status link_search_run(link_search *search, uint32_t came_by, uint32_t from, uint32_t to,
                           uint32_t arrive_by, uint32_t *last);

/* Gives a route room for its `waypoint_count`, as wpt_route_free() expects. False without memory.
 */
bool route_allocate(wpt_route *route, const wpt_allocator *allocator);

#endif
