/*
 * Colour refinement: each waypoint starts with a hash of itself and its links, and each round mixes
 * in those of its neighbours. Whatever the layout reads of a network must count here.
 */
#include "roads/bake/surroundings.h"
#include "base/random.h"
#include "roads/bake/bake.h"

#include <waypoint/graph.h>

/* Links that are too short to span the reach in this many are seldom alike. */
#define MOST_ROUNDS 20

typedef struct colour {
    uint64_t hash;
    float radius; /* metres along the ways, within which the hash tells of everything */
} colour;

static uint64_t mix_link(uint64_t hash, const link_graph *graph, const graph_link *link)
{
    vector span =
        snap_vector(vector_subtract(graph->points[link->to].at, graph->points[link->from].at));
    uint64_t marks = (uint64_t)(uint32_t)link->rank << 32 | (uint32_t)link->lanes << 8 |
                     (uint32_t)link->gives_way << 2 | (link->reverse == NONE) << 1 |
                     (link->from < link->to);
    hash = hash_mix_number(hash_mix_number(hash, span.x), span.y);
    return hash_mix(hash_mix_number(hash_mix_number(hash, link->speed), link->width), marks);
}

/* Whether the layout reads more of a waypoint than the graph has. It is then like no other. */
static bool has_details(const link_graph *graph, const wpt_network *network,
                        const graph_point *point)
{
    wpt_stop stop;
    for (uint32_t i = point[0].first_link; i < point[1].first_link; i++)
        if (graph->links[i].has_margins)
            return true;
    return wpt_network_neighbours(network, point->id, NULL) !=
               point[1].first_link - point[0].first_link ||
           wpt_network_incoming(network, point->id, NULL) !=
               point[1].first_incoming - point[0].first_incoming ||
           point[1].first_ban > point[0].first_ban ||
           wpt_network_connections(network, point->id, NULL) ||
           wpt_network_phase_count(network, point->id) ||
           wpt_network_get_stop(network, point->id, &stop, sizeof stop);
}

static uint64_t own_hash(const link_graph *graph, const wpt_network *network,
                         const graph_point *point)
{
    uint64_t hash =
        has_details(graph, network, point) ? (uint64_t)point->id + 2 : point->has_signal;
    hash = hash_mix_number(hash_mix_number(hash_mix(0, hash), point->z), point->width);
    for (uint32_t i = point[0].first_link; i < point[1].first_link; i++)
        hash = mix_link(hash, graph, &graph->links[i]);
    /* A link back is among those of the neighbour that it leaves. */
    for (uint32_t i = point[0].first_incoming; i < point[1].first_incoming; i++)
        if (graph->links[graph->incoming[i]].reverse == NONE)
            hash = mix_link(~hash, graph, &graph->links[graph->incoming[i]]);
    return hash;
}

static void mix_neighbour(colour *own, colour other, float distance)
{
    own->hash = hash_mix(own->hash, other.hash);
    own->radius = MIN(own->radius, distance + other.radius);
}

/* Returns whether every point's hash now spans the reach. */
static bool refine(const link_graph *graph, const colour *before, colour *after)
{
    for (uint32_t i = 0; i < graph->point_count; i++)
        after[i] = (colour){hash_mix(0, before[i].hash), INFINITY};
    for (const graph_link *link = graph->links; link < graph->links + graph->link_count; link++)
        mix_neighbour(&after[link->from], before[link->to], link->length);
    for (const graph_link *link = graph->links; link < graph->links + graph->link_count; link++)
        if (link->reverse == NONE)
            mix_neighbour(&after[link->to], before[link->from], link->length);
    for (uint32_t i = 0; i < graph->point_count; i++)
        if (after[i].radius <= WPT_LAYOUT_REACH)
            return false;
    return true;
}

bool hash_surroundings(const link_graph *graph, const wpt_network *network, uint64_t *hashes)
{
    const wpt_allocator *allocator = graph->allocator;
    size_t count = graph->point_count;
    colour *colours = memory_calloc(allocator, 2 * count, sizeof *colours);
    if (!colours)
        return false;
    colour *latest = colours, *spare = colours + count;
    for (size_t i = 0; i < count; i++)
        latest[i].hash = own_hash(graph, network, &graph->points[i]);
    bool is_done = false;
    for (int round = 0; !is_done && round < MOST_ROUNDS; round++) {
        colour *before = latest;
        latest = spare;
        spare = before;
        is_done = refine(graph, before, latest);
    }
    for (size_t i = 0; i < count; i++)
        hashes[i] = latest[i].radius > WPT_LAYOUT_REACH ? latest[i].hash | 1 : 0;
    memory_free(allocator, colours);
    return true;
}
