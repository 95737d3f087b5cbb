/*
 * Barriers. A way that one closes ends short of it on both sides, and where people may still pass,
 * a footpath takes the place of the road between those ends.
 */
#include "import/mesh.h"

/* Metres, beyond half the way's width, that each end keeps from the barrier. */
static const double TURNING_ROOM = 5;
static const double WALKING_ROOM = 0.5;

/* Less of a road than this, between a junction and its new end, is of no use. */
static const double SHORTEST_STUB = 12;

static const double PASSAGE_WIDTH = 3;

typedef struct closing {
    mesh *graph;
    uint32_t passage; /* the way that closed edges become, or NONE if they go */
} closing;

static double length_to_junction(const mesh *graph, uint32_t end, double enough)
{
    double length = 0;
    for (uint32_t at = end; at != NONE && length < enough;) {
        length += edge_length(graph, at);
        at = mesh_onwards(graph, other_end(at));
        if (at == end) /* a ring */
            return enough;
    }
    return length;
}

static void close_edge(const closing *work, uint32_t end)
{
    if (work->passage == NONE) {
        mesh_remove_edge(work->graph, end);
        return;
    }
    for (uint32_t side = 0; side < 2; side++) {
        mesh_end *changed = &work->graph->ends.items[end ^ side];
        changed->way = work->passage;
        changed->lanes = 1;
        changed->speed = wpt_kind_default_speed(WPT_KIND_FOOTPATH);
    }
}

/* Nobody can turn round in a one-way street, so all of that is closed, back to the junction. */
static bool close_arm(const closing *work, uint32_t end)
{
    mesh *graph = work->graph;
    bool is_road = edge_is(graph, end, WPT_KIND_ROAD);
    double left = edge_profile(graph, end)->width / 2 + (is_road ? TURNING_ROOM : WALKING_ROOM);
    double needed = left + (is_road ? SHORTEST_STUB : 1);
    if (!end_leads_in(graph, end) || !end_leads_out(graph, end) ||
        length_to_junction(graph, end, needed) < needed)
        left = INFINITY;
    while (end != NONE && left > 1) {
        double length = edge_length(graph, end);
        if (length > left + 1) {
            uint32_t vertex = end_vertex(graph, end);
            wpt_point place = point_between(end_position(graph, end),
                                            end_position(graph, other_end(end)), left / length);
            if (mesh_split(graph, end & ~1U, place) == NONE)
                return false;
            end = end_vertex(graph, end) == vertex ? end : (uint32_t)graph->ends.count - 1;
            length = left;
        }
        uint32_t next = mesh_onwards(graph, other_end(end));
        close_edge(work, end);
        left -= length;
        end = next;
    }
    return true;
}

/* The ways' list stays in order of id, since this one comes last. */
static bool add_passage(closing *work, uint32_t road_end)
{
    osm_map *map = work->graph->map;
    osm_way way = map->ways.items[work->graph->ends.items[road_end].way];
    double speed = wpt_kind_default_speed(WPT_KIND_FOOTPATH);
    way.identity.id = INT64_MAX;
    way.profile = (way_profile){NOT_LEFT_OUT,
                                WPT_KIND_FOOTPATH,
                                PASSAGE_WIDTH,
                                .speeds = {speed, speed},
                                .gradient = way.profile.gradient,
                                .lanes = {1, 1},
                                .level = way.profile.level,
                                .is_structure = way.profile.is_structure,
                                .rank = 1};
    work->passage = (uint32_t)map->ways.count;
    return ARRAY_PUSH(map->ways, way);
}

/* A barrier that is mapped on a junction is meant for the side street, not for the road past it. */
static bool runs_past(const mesh *graph, uint32_t end, const uint32_t *arms, size_t count)
{
    size_t as_high = 0, same_way = 0, ending = 0;
    for (size_t i = 0; i < count; i++) {
        size_t on_its_way = 0;
        for (size_t j = 0; j < count; j++)
            on_its_way += graph->ends.items[arms[j]].way == graph->ends.items[arms[i]].way;
        ending += on_its_way == 1;
        same_way = arms[i] == end ? on_its_way : same_way;
        as_high += edge_profile(graph, arms[i])->rank >= edge_profile(graph, end)->rank;
    }
    return count > 2 && (as_high <= 2 || (same_way == 2 && ending == count - 2));
}

static bool close_ways(mesh *graph, uint32_t vertex, wpt_kind kind)
{
    uint32_t arms[MOST_EDGES_AT_A_VERTEX];
    size_t count = 0;
    FOR_EACH_END (graph, vertex, end)
        if (edge_is(graph, end, kind))
            arms[count++] = end;
    if (count < 2)
        return true;
    uint32_t spared = 0;
    for (size_t i = 0; i < count; i++)
        spared |= (uint32_t)runs_past(graph, arms[i], arms, count) << i;
    closing work = {graph, NONE};
    bool people_pass =
        graph->options->footpaths && !(graph->vertices.items[vertex].marks & MARK_NO_WALKERS);
    if (people_pass && !add_passage(&work, arms[0]))
        return false;
    graph->counted->counts[TALLY_BARRIERS]++;
    for (size_t i = 0; i < count; i++)
        if (!(spared >> i & 1) && edge_is(graph, arms[i], kind) &&
            end_vertex(graph, arms[i]) == vertex && !close_arm(&work, arms[i]))
            return false;
    return true;
}

bool mesh_close_barriers(mesh *graph)
{
    bool ok = true;
    for (uint32_t i = 0; ok && i < graph->vertices.count; i++) {
        unsigned marks = graph->vertices.items[i].marks;
        if (marks & MARK_NO_CARS)
            ok = close_ways(graph, i, WPT_KIND_ROAD);
        if (ok && marks & MARK_NO_WALKERS)
            ok = close_ways(graph, i, WPT_KIND_FOOTPATH);
        graph->vertices.items[i].marks &= (uint16_t) ~(MARK_NO_CARS | MARK_NO_WALKERS);
    }
    return ok;
}
