/* Copying one kind of link out of a network. */
#include "map/graph.h"

#include "support/array.h"

#include <stdlib.h>
#include <waypoint/waypoint.h>

typedef struct graph_builder {
    link_graph *graph;
    const wpt_network *network;
    wpt_kind kind;
    const wpt_id *ids; /* of all waypoints, in order */
    uint32_t *point;   /* for each index in the network, its point or NONE */
    ARRAY(graph_link) links;
    ARRAY(uint64_t) closures;
    ARRAY(graph_ban) bans;
} graph_builder;

static stop_rule read_stop_rule(const wpt_network *network, wpt_id id)
{
    wpt_stop stop = {.order = ""};
    wpt_network_get_stop(network, id, &stop, sizeof stop);
    stop_rule rule = {stop.types ? stop.types : UINT64_MAX, NONE, stop.place};
    if (!*stop.order)
        return rule;
    wpt_order order;
    for (rule.order = 0; wpt_network_get_order(
             network, wpt_network_order_id_at(network, rule.order), &order, sizeof order);
         rule.order++)
        if (strcmp(order.name, stop.order) == 0)
            return rule;
    return (stop_rule){0, NONE, stop.place};
}

/* Its ends are indices in the network until the points are numbered. */
static bool copy_link(graph_builder *builder, const wpt_link *link)
{
    const wpt_network *network = builder->network;
    wpt_waypoint target;
    wpt_network_get_waypoint(network, link->to, &target, sizeof target);
    double scale = wpt_network_scale(network);
    graph_link copy = {
        .from = (uint32_t)wpt_network_index_of(network, link->from),
        .to = (uint32_t)wpt_network_index_of(network, link->to),
        .speed = (float)CLAMP(link->speed * scale, 0.1, 1000),
        .width = (float)CLAMP(link->width * scale, 0.1, 1000),
        .rank = link->rank,
        .appeal = link->own & WPT_LINK_RANK ? link->rank : target.rank,
        .lanes = (uint8_t)link->lanes,
        .branch = link->branch,
        .stops = target.has_stop && wpt_network_stops_from(network, link->from, link->to),
        .gives_way = wpt_network_gives_way(network, link->from, link->to),
        .has_margins = link->median != 0 || link->shoulder != 0,
    };
    builder->point[copy.from] = builder->point[copy.to] = 0;
    while (link->closed_to && builder->closures.count <= builder->links.count)
        if (!ARRAY_PUSH(builder->closures,
                        builder->closures.count == builder->links.count ? link->closed_to : 0))
            return false;
    return ARRAY_PUSH(builder->links, copy);
}

static bool copy_links(graph_builder *builder, size_t waypoint_count, uint8_t *kinds)
{
    for (size_t i = 0; i < waypoint_count; i++) {
        const wpt_id *neighbours;
        size_t count = wpt_network_neighbours(builder->network, builder->ids[i], &neighbours);
        for (size_t k = 0; k < count; k++, kinds++) {
            if (builder->kind != WPT_KIND_ROAD && *kinds != builder->kind)
                continue;
            wpt_link link;
            wpt_network_get_link(builder->network, builder->ids[i], neighbours[k], &link,
                                 sizeof link);
            *kinds = (uint8_t)link.kind;
            if (link.kind == builder->kind && link.from != link.to &&
                !(link.faults & WPT_LINK_ROAD_TO_WATER) && !copy_link(builder, &link))
                return false;
        }
    }
    return true;
}

static graph_point copy_point(const wpt_network *network, wpt_id id)
{
    wpt_waypoint waypoint;
    wpt_group group = {.density = 1};
    wpt_network_get_waypoint(network, id, &waypoint, sizeof waypoint);
    wpt_network_get_group(network, waypoint.group, &group, sizeof group);
    wpt_point at = wpt_network_to_metres(network, waypoint.position);
    return (graph_point){
        .at = {at.x, at.y},
        .stop = read_stop_rule(network, id),
        .z = (float)at.z,
        .width = (float)CLAMP(waypoint.width * wpt_network_scale(network), 0.1, 1000),
        .branch_ratio = (float)waypoint.branch_ratio,
        .stop_wait = (float)MIN(waypoint.stop_wait, 1e6),
        .building_wait = (float)MIN(waypoint.building_wait, 1e6),
        .density = (float)group.density,
        .id = id,
        .has_building = waypoint.has_building,
        .has_signal = waypoint.has_signal,
    };
}

static uint32_t link_between(const link_graph *graph, uint32_t from, uint32_t to)
{
    for (uint32_t i = graph->points[from].first_link; i < graph->points[from + 1].first_link; i++)
        if (graph->links[i].to == to)
            return i;
    return NONE;
}

static void index_links(link_graph *graph, const uint32_t *point)
{
    graph_point *points = graph->points;
    for (uint32_t i = 0; i < graph->link_count; i++) {
        graph_link *link = &graph->links[i];
        link->from = point[link->from];
        link->to = point[link->to];
        link->length = (float)vector_distance(points[link->from].at, points[link->to].at);
        points[link->from + 1].first_link++;
        points[link->to].first_incoming++;
    }
    for (uint32_t i = 1; i <= graph->point_count; i++) {
        points[i].first_link += points[i - 1].first_link;
        points[i].first_incoming += points[i - 1].first_incoming;
    }
    for (uint32_t i = graph->link_count; i-- > 0;) {
        graph_link *link = &graph->links[i];
        graph->incoming[--points[link->to].first_incoming] = i;
        link->reverse = link_between(graph, link->to, link->from);
        points[link->from].degree++;
        points[link->to].degree += link->reverse == NONE;
    }
}

static int compare_bans(const void *left, const void *right)
{
    const graph_ban *a = left;
    const graph_ban *b = right;
    return a->in != b->in ? (a->in > b->in) - (a->in < b->in)
                          : (a->out > b->out) - (a->out < b->out);
}

static bool copy_bans(graph_builder *builder)
{
    link_graph *graph = builder->graph;
    for (uint32_t i = 0; i < graph->point_count; i++) {
        const wpt_ban *bans;
        wpt_id via = graph->points[i].id;
        size_t count = wpt_network_bans(builder->network, via, &bans);
        size_t first = builder->bans.count;
        for (size_t k = 0; k < count; k++) {
            graph_ban ban = {graph_find_link(graph, bans[k].from, via),
                             graph_find_link(graph, via, bans[k].to)};
            if (ban.in != NONE && ban.out != NONE && !ARRAY_PUSH(builder->bans, ban))
                return false;
        }
        if (builder->bans.count > first)
            array_sort(builder->bans.items + first, builder->bans.count - first, sizeof(graph_ban),
                       compare_bans);
        graph->points[i + 1].first_ban = (uint32_t)builder->bans.count;
    }
    return true;
}

static void find_dead_ends(link_graph *graph)
{
    for (uint32_t in = 0; in < graph->link_count; in++) {
        const graph_point *end = &graph->points[graph->links[in].to];
        uint32_t out = end[0].first_link;
        while (out < end[1].first_link && !graph_may_turn(graph, in, out))
            out++;
        graph->links[in].turns_round = out == end[1].first_link;
    }
}

static bool fill(graph_builder *builder, size_t count, uint8_t *link_kinds)
{
    link_graph *graph = builder->graph;
    for (size_t i = 0; i < count; i++)
        builder->point[i] = NONE;
    bool copied = copy_links(builder, count, link_kinds);
    graph->links = builder->links.items;
    graph->link_count = (uint32_t)builder->links.count;
    graph->closures = builder->closures.items;
    graph->closure_count = (uint32_t)builder->closures.count;
    graph->points = memory_calloc(graph->allocator, MIN(count, 2 * builder->links.count) + 1,
                                  sizeof *graph->points);
    graph->incoming =
        memory_alloc(graph->allocator, (builder->links.count + 1) * sizeof *graph->incoming);
    if (!copied || !graph->points || !graph->incoming)
        return false;
    for (size_t i = 0; i < count; i++) {
        uint32_t *point = &builder->point[wpt_network_index_of(builder->network, builder->ids[i])];
        if (*point != NONE) {
            *point = graph->point_count++;
            graph->points[*point] = copy_point(builder->network, builder->ids[i]);
        }
    }
    index_links(graph, builder->point);
    copied = copy_bans(builder);
    graph->bans = builder->bans.items;
    if (copied)
        find_dead_ends(graph);
    return copied;
}

bool graph_build(link_graph *graph, const wpt_network *network, const wpt_id *ids, size_t count,
                 wpt_kind kind, uint8_t *link_kinds)
{
    const wpt_allocator *allocator = graph->allocator;
    *graph = (link_graph){.allocator = graph->allocator};
    graph_builder builder = {.graph = graph,
                             .network = network,
                             .kind = kind,
                             .ids = ids,
                             .point = memory_alloc(allocator, (count + 1) * sizeof(uint32_t)),
                             .links.allocator = allocator,
                             .closures.allocator = allocator,
                             .bans.allocator = allocator};
    /* Roads come first, and are most of the links of most networks. */
    size_t expected = kind == WPT_KIND_ROAD ? wpt_network_link_count(network) : 0;
    bool built = builder.point && ARRAY_RESERVE(builder.links, expected + 1) &&
                 fill(&builder, count, link_kinds);
    memory_free(allocator, builder.point);
    return built;
}

void graph_free(link_graph *graph)
{
    const wpt_allocator *allocator = graph->allocator;
    memory_free(allocator, graph->points);
    memory_free(allocator, graph->links);
    memory_free(allocator, graph->closures);
    memory_free(allocator, graph->incoming);
    memory_free(allocator, graph->bans);
}

uint32_t graph_find_point(const link_graph *graph, wpt_id id)
{
    uint32_t low = 0;
    for (uint32_t high = graph->point_count; low < high;) {
        uint32_t middle = (low + high) / 2;
        if (graph->points[middle].id < id)
            low = middle + 1;
        else
            high = middle;
    }
    return low < graph->point_count && graph->points[low].id == id ? low : NONE;
}

uint32_t graph_find_link(const link_graph *graph, wpt_id from, wpt_id to)
{
    uint32_t start = graph_find_point(graph, from);
    return start == NONE ? NONE : link_between(graph, start, graph_find_point(graph, to));
}

bool graph_may_turn(const link_graph *graph, uint32_t in, uint32_t out)
{
    const graph_link *link = &graph->links[in];
    const graph_point *via = &graph->points[link->to];
    size_t bans = via[1].first_ban - via[0].first_ban;
    if (out == link->reverse && !link->turns_round)
        return false;
    return !bans || !graph->bans ||
           !bsearch(&(graph_ban){in, out}, graph->bans + via->first_ban, bans, sizeof(graph_ban),
                    compare_bans);
}

uint32_t graph_stop_approach(const link_graph *graph, uint32_t point)
{
    const graph_point *at = &graph->points[point];
    uint32_t found = NONE;
    for (uint32_t i = at[0].first_incoming; is_bus_stop(&at->stop) && i < at[1].first_incoming;
         i++) {
        if (!graph->links[graph->incoming[i]].stops)
            continue;
        if (found != NONE)
            return NONE;
        found = graph->incoming[i];
    }
    return found;
}

double graph_turn_cost(const link_graph *graph, uint32_t in, uint32_t out)
{
    /* About what slowing for a right angle and speeding up again loses in a town. */
    static const double right_angle_seconds = 4;
    const graph_link *links = graph->links;
    const graph_point *via = &graph->points[links[in].to];
    vector before = vector_subtract(via->at, graph->points[links[in].from].at);
    vector after = vector_subtract(graph->points[links[out].to].at, via->at);
    double lengths = (double)links[in].length * links[out].length;
    double cosine = lengths > 0 ? vector_dot(before, after) / lengths : 1;
    bool is_bend = via->degree == 2 && out != links[in].reverse;
    return is_bend || cosine > 0.87 ? 0 : right_angle_seconds * MAX(1 - cosine, 0.5);
}
