/* From turn restrictions, which name ways, to banned turns, which name waypoints. */
#include "import/mesh.h"
#include "support/error.h"

#include <waypoint/junction.h>

/* Two ends at one vertex. */
typedef struct turn {
    uint32_t in, out;
} turn;

/* The one end of a road at a vertex that can be arrived, or else left, by; or NONE. */
static uint32_t find_end(const mesh *graph, uint32_t vertex, int64_t way_id, bool arriving)
{
    uint32_t found = NONE;
    if (vertex == NONE)
        return NONE;
    FOR_EACH_END (graph, vertex, end) {
        if (!edge_is(graph, end, WPT_KIND_ROAD) ||
            graph->map->ways.items[graph->ends.items[end].way].identity.id != way_id ||
            !end_leads_out(graph, arriving ? other_end(end) : end))
            continue;
        if (found != NONE)
            return NONE;
        found = end;
    }
    return found;
}

static turn find_turn(const mesh *graph, uint32_t vertex, int64_t from, int64_t to)
{
    return (turn){find_end(graph, vertex, from, true), find_end(graph, vertex, to, false)};
}

static bool exists(turn found)
{
    return found.in != NONE && found.out != NONE;
}

/* The other roads at an end's vertex that can be arrived, or else left, by. */
static size_t count_others(const mesh *graph, uint32_t own, bool arriving)
{
    size_t count = 0;
    FOR_EACH_END (graph, end_vertex(graph, own), end)
        count += end != own && edge_is(graph, end, WPT_KIND_ROAD) &&
                 end_leads_out(graph, arriving ? other_end(end) : end);
    return count;
}

/*
 * A ban knows only one waypoint, so a restriction through a way is kept only where one of its two
 * turns implies the other.
 */
static turn find_turn_through_way(const mesh *graph, const osm_restriction *restriction,
                                  int64_t from, int64_t to)
{
    const osm_way *via = osm_find_way(graph->map, restriction->via_ways.ids[0]);
    for (size_t side = 0; via && via->reference_count > 1 && side < 2; side++) {
        const int64_t *nodes = graph->map->references.items + via->first_reference;
        uint32_t ends[2] = {mesh_node_vertex(graph, nodes[0]),
                            mesh_node_vertex(graph, nodes[via->reference_count - 1])};
        turn onto = find_turn(graph, ends[side], from, via->identity.id);
        turn off = find_turn(graph, ends[1 - side], via->identity.id, to);
        if (!exists(onto) || !exists(off))
            continue;
        if (restriction->rule == RULE_ONLY || count_others(graph, off.in, false) == 1)
            return onto;
        if (count_others(graph, onto.out, true) == 1)
            return off;
    }
    return (turn){NONE, NONE};
}

/* Bans nothing, and says so, if that would leave the approach without a way on. */
static wpt_status ban(const mesh *graph, turn named, restriction_rule rule, wpt_network *network,
                      bool *applied, wpt_error *error)
{
    uint32_t vertex = end_vertex(graph, named.in);
    wpt_id from = far_id(graph, named.in);
    wpt_id via = graph->vertices.items[vertex].id;
    wpt_id banned[MOST_EDGES_AT_A_VERTEX];
    size_t count = 0;
    bool has_way_on = false;
    FOR_EACH_END (graph, vertex, end) {
        if (end == named.in || !edge_is(graph, end, WPT_KIND_ROAD) || !end_leads_out(graph, end))
            continue;
        if ((end == named.out) == (rule == RULE_NO))
            banned[count++] = far_id(graph, end);
        else if (!wpt_network_is_banned(network, from, via, far_id(graph, end)))
            has_way_on = true;
    }
    for (size_t i = 0; has_way_on && i < count; i++)
        TRY(wpt_network_set_banned(network, from, via, banned[i], true, error));
    *applied = *applied || has_way_on;
    return WPT_OK;
}

static wpt_status emit_restriction(const mesh *graph, const osm_restriction *restriction,
                                   wpt_network *network, bool *applied, wpt_error *error)
{
    if (restriction->rule == RULE_NOT_FOR_CARS ||
        restriction->via_nodes.count + restriction->via_ways.count != 1)
        return WPT_OK;
    for (size_t i = 0; i < restriction->from.count; i++)
        for (size_t j = 0; j < restriction->to.count; j++) {
            int64_t from = restriction->from.ids[i];
            int64_t to = restriction->to.ids[j];
            turn named =
                restriction->via_ways.count
                    ? find_turn_through_way(graph, restriction, from, to)
                    : find_turn(graph, mesh_node_vertex(graph, restriction->via_nodes.ids[0]), from,
                                to);
            if (exists(named))
                TRY(ban(graph, named, restriction->rule, network, applied, error));
        }
    return WPT_OK;
}

static bool is_covered(const mesh *graph, const osm_restriction *restriction)
{
    return restriction->via_nodes.count > 0
               ? mesh_covers_node(graph, restriction->via_nodes.ids[0])
               : mesh_covers_way(graph, osm_find_way(graph->map, restriction->from.ids[0]));
}

wpt_status mesh_emit_restrictions(const mesh *graph, wpt_network *network, wpt_error *error)
{
    for (size_t i = 0; i < graph->map->restrictions.count; i++) {
        bool applied = false;
        const osm_restriction *restriction = &graph->map->restrictions.items[i];
        if (!is_covered(graph, restriction))
            continue;
        TRY(emit_restriction(graph, restriction, network, &applied, error));
        graph->counted->counts[applied ? TALLY_RESTRICTIONS : LEFT_RESTRICTIONS]++;
    }
    return WPT_OK;
}
