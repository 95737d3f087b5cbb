/* From the finished graph to waypoints and links, with their signals, stops and buildings. */
#include "import/mesh.h"
#include "support/error.h"
#include "support/number.h"

#include <string.h>
#include <waypoint/waypoint.h>

/* Seconds for which a light that faces one way is green, and red. */
static const double LONE_GREEN = 25, LONE_RED = 12;

static double centimetres(double metres)
{
    return number_round(metres, 2);
}

/* An edge has more lanes than its way where it took over the other direction from another. */
static double edge_width(const mesh *graph, uint32_t end)
{
    const way_profile *way = edge_profile(graph, end);
    int lanes = graph->ends.items[end].lanes + graph->ends.items[other_end(end)].lanes;
    double beside = way->median + 2 * way->shoulder;
    return centimetres((way->width - beside) * lanes / (way->lanes[0] + way->lanes[1]) + beside);
}

/* A waypoint takes the greatest values among its ways, since a link takes its ends' least. */
static wpt_waypoint describe_vertex(const mesh *graph, uint32_t index)
{
    const mesh_vertex *vertex = &graph->vertices.items[index];
    wpt_waypoint waypoint;
    wpt_waypoint_defaults(&waypoint, sizeof waypoint);
    waypoint.position =
        (wpt_point){centimetres(vertex->position.x), centimetres(vertex->position.y),
                    centimetres(vertex->position.z)};
    bool on_road = mesh_count_edges(graph, index, WPT_KIND_ROAD) > 0;
    bool on_footpath = mesh_count_edges(graph, index, WPT_KIND_FOOTPATH) > 0;
    waypoint.kind = on_road ? WPT_KIND_ROAD : edge_profile(graph, vertex->first_end)->kind;
    waypoint.width = waypoint.speed = waypoint.rank = 0;
    FOR_EACH_END (graph, index, end) {
        const way_profile *way = edge_profile(graph, end);
        if (way->kind != waypoint.kind)
            continue;
        waypoint.width = fmax(waypoint.width, edge_width(graph, end));
        waypoint.speed = fmax(waypoint.speed, centimetres(fmax(way->speeds[0], way->speeds[1])));
        waypoint.rank = way->rank > waypoint.rank ? way->rank : waypoint.rank;
    }
    waypoint.has_signal =
        on_road && vertex->marks & (MARK_SIGNAL | (on_footpath ? MARK_CROSSING_SIGNAL : 0));
    waypoint.has_stop = on_road && vertex->marks & MARK_STOP && !waypoint.has_signal;
    waypoint.has_building = !on_road && vertex->marks & MARK_ENTRANCE;

    size_t *counts = graph->counted->counts;
    counts[TALLY_SIGNALS] += waypoint.has_signal;
    counts[TALLY_STOPS] += waypoint.has_stop;
    counts[TALLY_CROSSINGS] += on_road && on_footpath;
    counts[TALLY_ENTRANCES] += waypoint.has_building;
    counts[LEFT_ENTRANCES] += on_road && vertex->marks & MARK_ENTRANCE;
    return waypoint;
}

/*
 * The arrows on the lanes that arrive at an end. They are for the junction where the way finishes,
 * and not for the side streets that it passes.
 */
static void mark_lanes(const mesh *graph, uint32_t end, wpt_link *link)
{
    const mesh_end *arrival = &graph->ends.items[end];
    const osm_way *way = &graph->map->ways.items[arrival->way];
    size_t last = way->first_reference + (arrival->is_head ? way->reference_count - 1 : 0);
    if (link->lanes > 1 &&
        mesh_node_vertex(graph, graph->map->references.items[last]) == arrival->vertex)
        memcpy(link->turns, way->profile.turns[!arrival->is_head], MOST_LANES);
}

/* Overrides only what the link would not get from its ends. */
static wpt_status emit_overrides(const mesh *graph, uint32_t end, wpt_network *network,
                                 wpt_error *error)
{
    const way_profile *way = edge_profile(graph, end);
    wpt_link given;
    if (!wpt_network_get_link(network, far_id(graph, other_end(end)), far_id(graph, end), &given,
                              sizeof given))
        return WPT_OK;
    wpt_link wanted = given;
    wanted.kind = way->kind;
    wanted.lanes = graph->ends.items[end].lanes;
    wanted.speed = centimetres(graph->ends.items[end].speed);
    wanted.width = edge_width(graph, end);
    wanted.median = centimetres(way->median);
    wanted.shoulder = centimetres(way->shoulder);
    wanted.rank = way->rank;
    /* Nobody outranks another at a mini-roundabout. */
    wpt_waypoint ahead;
    if (way->kind == WPT_KIND_ROAD &&
        graph->vertices.items[far_vertex(graph, end)].marks & MARK_MINI_ROUNDABOUT &&
        wpt_network_get_waypoint(network, given.to, &ahead, sizeof ahead))
        wanted.rank = ahead.rank;
    mark_lanes(graph, other_end(end), &wanted);
    uint32_t fields = (memcmp(wanted.turns, given.turns, MOST_LANES) != 0 ? WPT_LINK_TURNS : 0) |
                      (wanted.kind != given.kind ? WPT_LINK_KIND : 0) |
                      (wanted.lanes != given.lanes ? WPT_LINK_LANES : 0) |
                      (wanted.speed != given.speed ? WPT_LINK_SPEED : 0) |
                      (wanted.width != given.width ? WPT_LINK_WIDTH : 0) |
                      (wanted.median != given.median ? WPT_LINK_MEDIAN : 0) |
                      (wanted.shoulder != given.shoulder ? WPT_LINK_SHOULDER : 0) |
                      (wanted.rank != given.rank ? WPT_LINK_RANK : 0);
    if (fields)
        TRY(wpt_network_set_link(network, given.from, given.to, &wanted, fields, error));
    const char *name = edge_name(graph, end);
    return *name ? wpt_network_set_link_property(network, given.from, given.to, WPT_STREET_NAME,
                                                 name, error)
                 : WPT_OK;
}

static wpt_status emit_edge(const mesh *graph, uint32_t even_end, wpt_network *network,
                            wpt_error *error)
{
    uint32_t end = end_leads_out(graph, even_end) ? even_end : other_end(even_end);
    TRY(wpt_network_connect(network, far_id(graph, other_end(end)), far_id(graph, end),
                            end_leads_in(graph, end), error));
    TRY(emit_overrides(graph, end, network, error));
    graph->counted->metres[edge_profile(graph, end)->kind] += edge_length(graph, end);
    return emit_overrides(graph, other_end(end), network, error);
}

/* Pedestrians do not halt for a stop sign, so where they cross it names the roads too. */
static wpt_status emit_stop(const mesh *graph, uint32_t vertex, wpt_network *network,
                            wpt_error *error)
{
    wpt_waypoint waypoint;
    if (!wpt_network_get_waypoint(network, graph->vertices.items[vertex].id, &waypoint,
                                  sizeof waypoint) ||
        !waypoint.has_stop)
        return WPT_OK;
    wpt_id from[MOST_EDGES_AT_A_VERTEX];
    size_t count = 0;
    FOR_EACH_END (graph, vertex, end)
        if (edge_is(graph, end, WPT_KIND_ROAD) && end_leads_in(graph, end) &&
            mesh_sign_faces(graph, end))
            from[count++] = far_id(graph, end);
    if (count == 0 || count == wpt_network_incoming(network, waypoint.id, NULL))
        return WPT_OK;
    return wpt_network_set_stop_from(network, waypoint.id, from, count, error);
}

/* Where all give way, as at an all-way stop, that says nothing. */
static wpt_status emit_priorities(const mesh *graph, uint32_t vertex, wpt_network *network,
                                  wpt_error *error)
{
    const mesh_vertex *at = &graph->vertices.items[vertex];
    bool has_major = false;
    FOR_EACH_END (graph, vertex, end)
        has_major |= edge_is(graph, end, WPT_KIND_ROAD) && end_leads_in(graph, end) &&
                     !graph->ends.items[end].gives_way;
    FOR_EACH_END (graph, vertex, end)
        if (has_major && graph->ends.items[end].gives_way && !(at->marks & MARK_MINI_ROUNDABOUT))
            TRY(wpt_network_set_gives_way(network, far_id(graph, end), at->id, true, error));
    return WPT_OK;
}

/* A light that faces one way gets two phases, and the other direction has green in both. */
static wpt_status emit_signal(const mesh *graph, uint32_t vertex, wpt_network *network,
                              wpt_error *error)
{
    const mesh_vertex *at = &graph->vertices.items[vertex];
    wpt_signal signal;
    if (!wpt_network_get_signal(network, at->id, &signal, sizeof signal))
        return WPT_OK;
    signal.sensors = at->marks & MARK_SENSORS;
    signal.turn_on_red = at->marks & MARK_TURN_ON_RED;
    TRY(wpt_network_set_signal(network, at->id, &signal, error));
    wpt_id from[2] = {WPT_NO_ID, WPT_NO_ID}; /* the free direction, and the one that it faces */
    FOR_EACH_END (graph, vertex, end)
        if (at->degree == 2 && edge_is(graph, end, WPT_KIND_ROAD) && end_leads_in(graph, end))
            from[mesh_sign_faces(graph, end)] = far_id(graph, end);
    if (from[0] == WPT_NO_ID || from[1] == WPT_NO_ID)
        return WPT_OK;
    const wpt_phase phases[] = {{sizeof(wpt_phase), LONE_GREEN, from, 2},
                                {sizeof(wpt_phase), LONE_RED, from, 1}};
    return wpt_network_set_phases(network, at->id, phases, COUNT_OF(phases), sizeof *phases, error);
}

static wpt_status emit_rules(const mesh *graph, uint32_t vertex, wpt_network *network,
                             wpt_error *error)
{
    unsigned marks = graph->vertices.items[vertex].marks;
    if (marks & MARK_STOP)
        TRY(emit_stop(graph, vertex, network, error));
    if (marks & MARK_SIGNAL)
        TRY(emit_signal(graph, vertex, network, error));
    return emit_priorities(graph, vertex, network, error);
}

wpt_status mesh_emit(mesh *graph, wpt_network *network, wpt_error *error)
{
    for (uint32_t i = 0; i < graph->vertices.count; i++) {
        mesh_vertex *vertex = &graph->vertices.items[i];
        vertex->id = WPT_NO_ID;
        if (vertex->degree == 0) {
            graph->counted->counts[LEFT_ENTRANCES] += (vertex->marks & MARK_ENTRANCE) != 0;
            continue;
        }
        wpt_waypoint waypoint = describe_vertex(graph, i);
        TRY(wpt_network_add_waypoint(network, &waypoint, &vertex->id, error));
    }
    for (uint32_t end = 0; end < graph->ends.count; end += 2)
        if (end_vertex(graph, end) != NONE)
            TRY(emit_edge(graph, end, network, error));
    for (uint32_t i = 0; i < graph->vertices.count; i++)
        TRY(emit_rules(graph, i, network, error));
    return WPT_OK;
}
