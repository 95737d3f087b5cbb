/* The network in metres, with the two directions of a link taken as one. */
#pragma once

#include "patch.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(wpt_network, wpt_network_free)

enum {
    MOST_ADJACENT = 2 * WPT_MAX_NEIGHBOURS
};

typedef enum {
    KINDS_ROAD = 1 << WPT_KIND_ROAD,
    KINDS_LAND = KINDS_ROAD | 1 << WPT_KIND_FOOTPATH,
    KINDS_ALL = KINDS_LAND | 1 << WPT_KIND_WATERWAY,
} Kinds;

wpt_point waypoint_metres(const wpt_network *network, wpt_id id);

/* From a to b if there is that direction, or else from b to a. */
bool link_between(const wpt_network *network, wpt_id a, wpt_id b, wpt_link *link);

/* The waypoints that share a link of one of these kinds with `id`. */
size_t links_adjacent(const wpt_network *network, wpt_id id, Kinds kinds,
                      wpt_id ids[MOST_ADJACENT]);

/* A wpt_link for each, in the order of the waypoints. The caller unrefs it. */
GArray *links_list(const wpt_network *network);

/* A set of wpt_link_ends, in which direction counts. Adding gives false if it was there. */
GHashTable *link_set_new(void);
bool link_set_add(GHashTable *set, wpt_id from, wpt_id to);
