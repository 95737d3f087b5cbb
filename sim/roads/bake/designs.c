/*
 * Junctions whose turns the designer has set, by lane connections or by phases. Each becomes one
 * node, however many waypoints it has, so that each of its turns is one movement.
 */
#include "roads/bake/bake.h"

#include <string.h>
#include <waypoint/intersection.h>

bool plan_names_turns(const bake_context *bake, uint32_t point)
{
    wpt_phase phase;
    const graph_point *at = &bake->graph->points[point];
    for (size_t i = 0;
         at->has_signal && wpt_network_get_phase(bake->network, at->id, i, &phase, sizeof phase);
         i++)
        if (phase.turn_count > 0)
            return true;
    return false;
}

static void adopt(bake_context *bake, uint32_t point, const wpt_intersection *design)
{
    for (size_t i = 0; i < design->waypoint_count; i++)
        bake->design_of[graph_find_point(bake->graph, design->waypoints[i])] = point;
    uint32_t ruling =
        design->signal_count ? graph_find_point(bake->graph, *design->signal_ids) : NONE;
    if (ruling == NONE || !plan_names_turns(bake, ruling))
        return;
    /* Its plan takes the place of all its other signals. */
    for (size_t i = 1; i < design->signal_count; i++)
        bake->signal_source[graph_find_point(bake->graph, design->signal_ids[i])] = NONE;
    bake->signal_source[point] = ruling;
}

/* The layout knows nothing of links that are in error, so it may name a point that is not here. */
static bool is_in_graph(const link_graph *graph, const wpt_id *ids, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (graph_find_point(graph, ids[i]) == NONE)
            return false;
    return true;
}

bool find_designs(bake_context *bake)
{
    const link_graph *graph = bake->graph;
    for (uint32_t i = 0; bake->baked->kind == WPT_KIND_ROAD && i < graph->point_count; i++) {
        wpt_id id = graph->points[i].id;
        if (point_design(bake, i) != NONE ||
            !(wpt_network_connections(bake->network, id, NULL) || plan_names_turns(bake, i)))
            continue;
        if (!bake->design_of) {
            bake->design_of =
                memory_alloc(bake->baked->allocator, graph->point_count * sizeof *bake->design_of);
            if (!bake->design_of)
                return false;
            memset(bake->design_of, 0xff, graph->point_count * sizeof *bake->design_of);
        }
        wpt_intersection *design;
        if (wpt_network_get_intersection(bake->network, id, &design, NULL) == WPT_ERROR_MEMORY)
            return false;
        if (design && is_in_graph(graph, design->waypoints, design->waypoint_count) &&
            is_in_graph(graph, design->signal_ids, design->signal_count))
            adopt(bake, i, design);
        bake->design_of[i] = i;
        wpt_intersection_free(design);
    }
    return true;
}

static bool is_link(const link_graph *graph, uint32_t index, wpt_id from, wpt_id to)
{
    const graph_link *link = &graph->links[index];
    return graph->points[link->from].id == from && graph->points[link->to].id == to;
}

bool way_passes(const roads *baked, const road *from, uint32_t via, uint32_t to, wpt_movement named)
{
    bool has_entered = false;
    const uint32_t *next = &baked->via_links.items[via];
    for (uint32_t link = from->last_link; link != NONE; link = *next++) {
        uint32_t out = *next != NONE ? *next : baked->roads.items[to].first_link;
        has_entered |= is_link(baked->graph, link, named.from, named.entry);
        if (has_entered &&
            (named.exit == WPT_NO_ID || is_link(baked->graph, out, named.exit, named.to)))
            return true;
    }
    return false;
}

const wpt_connection *find_connection(const bake_context *bake, const road *from, uint32_t via,
                                      uint32_t to)
{
    const link_graph *graph = bake->graph;
    const uint32_t *next = &bake->baked->via_links.items[via];
    for (uint32_t link = from->last_link; bake->design_of && link != NONE; link = *next++) {
        const wpt_connection *connections;
        size_t count = wpt_network_connections(
            bake->network, graph->points[graph->links[link].to].id, &connections);
        for (size_t i = 0; i < count; i++)
            if (way_passes(bake->baked, from, via, to, connections[i].movement))
                return &connections[i];
    }
    return NULL;
}

bool ends_in_design(const bake_context *bake, const road *street)
{
    for (uint32_t i = bake->first_member[street->to];
         bake->design_of && i < bake->first_member[street->to + 1]; i++)
        if (bake->design_of[bake->members[i]] != NONE)
            return true;
    return false;
}
