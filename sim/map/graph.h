/* The links of one kind as flat arrays in metres, in an order that depends only on ids. */
#ifndef SIM_MAP_GRAPH_H
#define SIM_MAP_GRAPH_H

#include "base/maths.h"
#include "map/stop_rule.h"
#include "support/memory.h"

#include <waypoint/network.h>

typedef struct graph_point {
    vector at;
    stop_rule stop;
    float z, width;
    float branch_ratio;
    float stop_wait, building_wait;
    float density; /* of its group */
    wpt_id id;
    /* Each of these ranges ends where the next point's begins. */
    uint32_t first_link, first_incoming, first_ban;
    bool has_building, has_signal;
    uint16_t degree; /* the points that it is linked to, either way */
} graph_point;

typedef struct graph_link {
    uint32_t from, to;
    uint32_t reverse; /* or NONE */
    float length, speed, width;
    int32_t rank : 24;
    uint32_t lanes : 8;
    int32_t appeal : 24; /* its weight in a wanderer's choice */
    uint32_t branch : 1;
    uint32_t stops : 1;       /* at its end */
    uint32_t gives_way : 1;   /* there, whatever its rank */
    uint32_t turns_round : 1; /* its end offers no way on but back */
    uint32_t has_margins : 1; /* a median, or shoulders */
} graph_link;

_Static_assert(WPT_MAX_RANK < 1 << 23, "a rank fits in a link");

typedef struct graph_ban {
    uint32_t in, out; /* links */
} graph_ban;

typedef struct link_graph {
    graph_point *points; /* in order of id, with one more that ends the ranges */
    graph_link *links;
    uint32_t *incoming;
    graph_ban *bans;    /* in order of `in`, then `out`, for each point */
    uint64_t *closures; /* for each link up to the last that is closed to anybody */
    uint32_t point_count, link_count, closure_count;
    const wpt_allocator *allocator;
} link_graph;

/*
 * `ids` are all the waypoints in order. `link_kinds` has a byte for each link of the network: the
 * graph of roads is built first and fills them in, so that the others read only their own links.
 * False without memory; free it either way.
 */
bool graph_build(link_graph *graph, const wpt_network *network, const wpt_id *ids, size_t count,
                 wpt_kind kind, uint8_t *link_kinds);
void graph_free(link_graph *graph);

/* These give NONE if there is no such thing. */
uint32_t graph_find_point(const link_graph *graph, wpt_id id);
uint32_t graph_find_link(const link_graph *graph, wpt_id from, wpt_id to);

/* Whether link `out` may follow link `in`: it is not banned, and turns back only at a dead end. */
bool graph_may_turn(const link_graph *graph, uint32_t in, uint32_t out);

/* The one link by which a point's bus stop is served, or NONE if it has no such stop or several. */
uint32_t graph_stop_approach(const link_graph *graph, uint32_t point);

/* Bit n: agent type n keeps off the link. */
static inline uint64_t graph_closed_to(const link_graph *graph, size_t link)
{
    return link < graph->closure_count ? graph->closures[link] : 0;
}

static inline vector graph_direction(const link_graph *graph, uint32_t link)
{
    const graph_link *own = &graph->links[link];
    return vector_unit(vector_subtract(graph->points[own->to].at, graph->points[own->from].at));
}

/* The seconds that a route pays for turning from one link into another, so that it is no staircase.
 */
double graph_turn_cost(const link_graph *graph, uint32_t in, uint32_t out);

/* The ways out that a wanderer has: add each, then ask for the chance of each. Starts as {0}. */
typedef struct wander_tally {
    uint32_t count[2]; /* plain ways, and branches */
    double appeal[2];
} wander_tally;

static inline void wander_add(wander_tally *tally, bool branch, int32_t appeal)
{
    tally->count[branch]++;
    tally->appeal[branch] += appeal;
}

static inline double wander_chance(const wander_tally *tally, float branch_ratio, bool branch,
                                   int32_t appeal)
{
    double share = !tally->count[!branch] ? 1 : branch ? branch_ratio : 1 - (double)branch_ratio;
    return tally->appeal[branch] > 0 ? share * appeal / tally->appeal[branch]
                                     : share / tally->count[branch];
}

#endif
