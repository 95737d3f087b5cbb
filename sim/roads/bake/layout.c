/*
 * Divides the graph into nodes and the runs between them. Points with no room for a vehicle between
 * them become one node, so that a driver takes one curve through them all.
 */
#include "base/buckets.h"
#include "roads/bake/bake.h"
#include "roads/bake/clumps.h"
#include "support/sets.h"

#include <string.h>

/* Metres. A lane's length must fit in a `fixed`. */
#define LONGEST_RUN 20000
#define LONGEST_LINK 1500000

/* Follows plain points from a link. Until roads are made, `link_road` only says what is taken. */
static bool trace_runs(bake_context *bake, bool *is_node, uint32_t index)
{
    const link_graph *graph = bake->graph;
    run traced = {0};
    for (;;) {
        const graph_link *link = &graph->links[index];
        if (traced.link_count++ == 0) {
            traced.first_link = (uint32_t)bake->run_links.count;
            traced.ends[0] = link->from;
            traced.width = link->width;
        }
        traced.ends[1] = link->to;
        traced.length += link->length;
        traced.width = MIN(traced.width, link->width);
        bake->baked->link_road[index] = 0;
        if (link->reverse != NONE)
            bake->baked->link_road[link->reverse] = 0;
        if (!ARRAY_PUSH(bake->run_links, index))
            return false;
        if (is_node[link->to])
            return ARRAY_PUSH(bake->runs, traced);
        if (traced.length > LONGEST_RUN) {
            is_node[link->to] = true;
            if (!ARRAY_PUSH(bake->runs, traced))
                return false;
            traced = (run){0};
        }
        index = graph->points[link->to].first_link;
        index += index == link->reverse;
    }
}

static bool find_runs(bake_context *bake, bool *is_node)
{
    const link_graph *graph = bake->graph;
    uint32_t *link_road = bake->baked->link_road;
    memset(link_road, 0xff, graph->link_count * sizeof *link_road);
    /* What the first pass leaves are rings without a node, which get one. */
    for (int pass = 0; pass < 2; pass++) {
        for (uint32_t i = 0; i < graph->link_count; i++) {
            if (link_road[i] != NONE || !(pass || is_node[graph->links[i].from]))
                continue;
            is_node[graph->links[i].from] = true;
            if (!trace_runs(bake, is_node, i))
                return false;
        }
    }
    memset(link_road, 0xff, graph->link_count * sizeof *link_road);
    return true;
}

static bool is_within_design(const bake_context *bake, const run *chain)
{
    uint32_t design = point_design(bake, chain->ends[0]);
    return design != NONE && design == point_design(bake, chain->ends[1]) && chain->link_count == 1;
}

static bool is_short(const bake_context *bake, const run *chain)
{
    const graph_point *points = bake->graph->points;
    return is_within_design(bake, chain) ||
           chain->length < MAX((points[chain->ends[0]].width + points[chain->ends[1]].width) / 2,
                               2 * bake->baked->fleet.bodies[0].half_length + 1);
}

static bool join_close_points(bake_context *bake, uint32_t *sets)
{
    const wpt_allocator *allocator = bake->baked->allocator;
    const link_graph *graph = bake->graph;
    ARRAY(clump_bond) bonds = {.allocator = allocator};
    box *bounds = memory_alloc(allocator, (graph->point_count + 1) * sizeof *bounds);
    bool has_memory = bounds != NULL;
    for (uint32_t i = 0; has_memory && i < graph->point_count; i++)
        bounds[i] = box_around(graph->points[i].at, 0);
    for (size_t i = 0; has_memory && i < bake->runs.count; i++) {
        const run *chain = &bake->runs.items[i];
        if (is_within_design(bake, chain))
            has_memory =
                ARRAY_PUSH(bonds, (clump_bond){chain->ends[0], chain->ends[1], 0, INFINITY});
        else if (is_short(bake, chain))
            has_memory =
                ARRAY_PUSH(bonds, (clump_bond){chain->ends[0], chain->ends[1], chain->length,
                                               CLAMP(1.5F * chain->width, 15, 30)});
    }
    if (has_memory)
        clumps_join(sets, bounds, bonds.items, bonds.count);
    ARRAY_FREE(bonds);
    memory_free(allocator, bounds);
    return has_memory;
}

/* Drops the runs within nodes, and gives every point its bundle. */
static void number_bundles(bake_context *bake, const bool *is_node, uint32_t *sets)
{
    roads *baked = bake->baked;
    const link_graph *graph = bake->graph;
    memset(baked->point_bundle, 0xff, graph->point_count * sizeof *baked->point_bundle);
    for (size_t i = 0; i < bake->runs.count; i++) {
        run chain = bake->runs.items[i];
        bool is_inner = is_short(bake, &chain) &&
                        sets_find(sets, chain.ends[0]) == sets_find(sets, chain.ends[1]);
        for (uint32_t k = 1; k < chain.link_count; k++) {
            uint32_t point = graph->links[bake->run_links.items[chain.first_link + k]].from;
            if (is_inner)
                sets_join(sets, point, chain.ends[0]);
            else
                baked->point_bundle[point] = baked->run_count;
        }
        if (!is_inner)
            bake->runs.items[baked->run_count++] = chain;
    }
    bake->runs.count = baked->run_count;
    for (uint32_t i = 0; i < graph->point_count; i++) {
        if (!is_node[i] && baked->point_bundle[i] != NONE)
            continue;
        uint32_t first = sets_find(sets, i);
        baked->point_bundle[i] =
            first == i ? baked->run_count + baked->node_count++ : baked->point_bundle[first];
    }
}

static bool add_road(bake_context *bake, uint32_t run_index, bool is_backward)
{
    roads *baked = bake->baked;
    run *chain = &bake->runs.items[run_index];
    road made = {.first_lane = baked->lane_count,
                 .run = run_index,
                 .from = baked->point_bundle[chain->ends[is_backward]] - baked->run_count,
                 .to = baked->point_bundle[chain->ends[!is_backward]] - baked->run_count,
                 .signal = NONE,
                 .is_backward = is_backward};
    double seconds = 0;
    chain->roads[is_backward] = (uint32_t)baked->roads.count;
    for (uint32_t i = 0; i < chain->link_count; i++) {
        const uint32_t *links = &bake->run_links.items[chain->first_link];
        uint32_t index =
            is_backward ? bake->graph->links[links[chain->link_count - 1 - i]].reverse : links[i];
        const graph_link *link = &bake->graph->links[index];
        made.first_link = i ? made.first_link : index;
        made.last_link = index;
        made.ends_in_stop = link->stops;
        made.lane_count = link->lanes;
        seconds += (double)link->length / link->speed;
        baked->link_road[index] = chain->roads[is_backward];
    }
    made.appeal = bake->graph->links[made.first_link].appeal;
    made.cost = seconds_to_cost(seconds);
    baked->lane_count += made.lane_count;
    return ARRAY_PUSH(baked->roads, made);
}

static bool add_roads(bake_context *bake)
{
    const wpt_allocator *allocator = bake->baked->allocator;
    roads *baked = bake->baked;
    if (!ARRAY_RESERVE(baked->roads, 2 * (size_t)baked->run_count + 1))
        return false;
    PREFER_LARGE_PAGES(baked->roads.items, 2 * (size_t)baked->run_count);
    for (uint32_t i = 0; i < baked->run_count; i++) {
        run *chain = &bake->runs.items[i];
        chain->roads[1] = NONE;
        bool is_two_way =
            bake->graph->links[bake->run_links.items[chain->first_link]].reverse != NONE;
        if (!add_road(bake, i, false) || (is_two_way && !add_road(bake, i, true)))
            return false;
    }
    return buckets_fill(allocator, &baked->roads.items->to, sizeof(road), baked->roads.count,
                        baked->node_count, &baked->first_arrival, &baked->arrivals) &&
           buckets_fill(allocator, &baked->roads.items->from, sizeof(road), baked->roads.count,
                        baked->node_count, &bake->first_departure, &bake->departures);
}

/* `keys` is scratch, with room for every point. */
static bool list_members(bake_context *bake, uint32_t *keys)
{
    const wpt_allocator *allocator = bake->baked->allocator;
    roads *baked = bake->baked;
    for (uint32_t i = 0; i < bake->graph->point_count; i++)
        keys[i] = baked->point_bundle[i] < baked->run_count
                      ? NONE
                      : baked->point_bundle[i] - baked->run_count;
    baked->bundles = memory_calloc(
        allocator, (baked->fleet.long_types ? 2 : 1) * (size_t)small_bundle_count(baked) + 1,
        sizeof *baked->bundles);
    PREFER_LARGE_PAGES(baked->bundles, baked->run_count + baked->node_count);
    return baked->bundles && buckets_fill(allocator, keys, sizeof *keys, bake->graph->point_count,
                                          baked->node_count, &bake->first_member, &bake->members);
}

wpt_status bake_layout(bake_context *bake)
{
    const wpt_allocator *allocator = bake->baked->allocator;
    roads *baked = bake->baked;
    const link_graph *graph = bake->graph;
    for (uint32_t i = 0; i < graph->link_count; i++)
        if (!(graph->links[i].length <= LONGEST_LINK))
            return FAIL(bake->error, WPT_ERROR_LIMIT,
                        _("The link from waypoint %d to %d is longer than %d km"),
                        (int)graph->points[graph->links[i].from].id,
                        (int)graph->points[graph->links[i].to].id, LONGEST_LINK / 1000);
    bool *is_node = memory_calloc(allocator, graph->point_count + 1, sizeof *is_node);
    uint32_t *sets = sets_new(allocator, graph->point_count);
    baked->link_road = memory_alloc(allocator, (graph->link_count + 1) * sizeof *baked->link_road);
    baked->point_bundle =
        memory_alloc(allocator, (graph->point_count + 1) * sizeof *baked->point_bundle);
    bool has_memory = is_node && sets && baked->link_road && baked->point_bundle &&
                      find_node_points(bake, is_node) && find_runs(bake, is_node) &&
                      join_close_points(bake, sets);
    if (has_memory)
        number_bundles(bake, is_node, sets);
    has_memory = has_memory && list_members(bake, sets) && add_roads(bake);
    memory_free(allocator, is_node);
    memory_free(allocator, sets);
    return bake_check(bake, has_memory);
}
