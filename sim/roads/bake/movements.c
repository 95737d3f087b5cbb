/* Which road may follow which: a search over the links within each node. */
#include "junction/connection.h"
#include "roads/bake/bake.h"

/* Of one node: each is compared with every other. */
#define MOST_TURNS 4096

typedef struct visit {
    uint32_t link;
    uint32_t before; /* the visit that led here */
} visit;

typedef struct way_finder {
    bake_context *bake;
    uint32_t *seen_by; /* for each link: the last road whose search reached it, plus 1 */
    ARRAY(visit) visits;
    way_on ways[MOST_WAYS_ON];
    size_t way_count;
    bool meets_end; /* it reached a point with no link out */
} way_finder;

/* The list at the start of `via_links` is the empty one. */
static bool list_via(way_finder *finder, uint32_t last, uint32_t *via)
{
    roads *baked = finder->bake->baked;
    size_t count = 0;
    for (uint32_t at = last; at > 0; at = finder->visits.items[at].before)
        count++;
    *via = count ? (uint32_t)baked->via_links.count : 0;
    if (!count)
        return true;
    if (!ARRAY_RESERVE(baked->via_links, *via + count + 1))
        return false;
    baked->via_links.count += count + 1;
    baked->via_links.items[*via + count] = NONE;
    for (uint32_t at = last; at > 0; at = finder->visits.items[at].before)
        baked->via_links.items[*via + --count] = finder->visits.items[at].link;
    return true;
}

static wpt_status add_way(way_finder *finder, const road *from, uint32_t at, uint32_t to)
{
    const roads *baked = finder->bake->baked;
    if (finder->way_count == MOST_WAYS_ON || baked->via_links.count >> VIA_BITS)
        return bake_too_tangled(finder->bake, baked->run_count + from->to);
    way_on way = {.road = to};
    TRY(bake_check(finder->bake, list_via(finder, at, &way.via)));
    way.connection = find_connection(finder->bake, from, way.via, to);
    if (way.connection &&
        !connection_fit(way.connection->lanes, 1, 1, (uint16_t[WPT_MAX_LANES]){0}))
        return WPT_OK;
    pose in = lane_end_pose(finder->bake, from, 0, true, NULL);
    pose out = lane_end_pose(finder->bake, &baked->roads.items[to], 0, false, NULL);
    way.angle = vector_turn(in.direction, out.direction) * baked->kerb_side;
    /* Close to a half turn, it is where the other road lies that says which way round it is. */
    if (fabs(way.angle) > 0.9 * PI) {
        double side = vector_cross(in.direction, vector_subtract(out.at, in.at)) * baked->kerb_side;
        way.angle = side > 0 ? fabs(way.angle) : -fabs(way.angle);
    }
    size_t place = finder->way_count++;
    for (; place > 0 && finder->ways[place - 1].angle < way.angle; place--)
        finder->ways[place] = finder->ways[place - 1];
    finder->ways[place] = way;
    return WPT_OK;
}

static wpt_status find_ways(way_finder *finder, uint32_t index)
{
    const roads *baked = finder->bake->baked;
    const link_graph *graph = baked->graph;
    const road *from = &baked->roads.items[index];
    finder->visits.count = finder->way_count = 0;
    finder->meets_end = false;
    TRY(bake_check(finder->bake, ARRAY_PUSH(finder->visits, (visit){from->last_link, 0})));
    for (uint32_t at = 0; at < finder->visits.count; at++) {
        uint32_t in = finder->visits.items[at].link;
        const graph_point *point = &graph->points[graph->links[in].to];
        finder->meets_end |= point[0].first_link == point[1].first_link;
        for (uint32_t out = point[0].first_link; out < point[1].first_link; out++) {
            if (finder->seen_by[out] == index + 1 || !graph_may_turn(graph, in, out))
                continue;
            finder->seen_by[out] = index + 1;
            if (baked->link_road[out] != NONE)
                TRY(add_way(finder, from, at, baked->link_road[out]));
            else
                TRY(bake_check(finder->bake, ARRAY_PUSH(finder->visits, (visit){out, at})));
        }
    }
    return WPT_OK;
}

static movement describe_way(const roads *baked, const road *from, const way_on *way)
{
    const link_graph *graph = baked->graph;
    const road *to = &baked->roads.items[way->road];
    movement made = {.to = way->road, .via = way->via};
    double seconds = 0;
    const uint32_t *next = &baked->via_links.items[way->via];
    for (uint32_t in = from->last_link; in != NONE; in = *next++) {
        uint32_t out = *next != NONE ? *next : to->first_link;
        const graph_link *link = &graph->links[in];
        seconds += graph_turn_cost(graph, in, out);
        seconds += in == from->last_link ? 0 : (double)link->length / link->speed;
        made.flags |= link->stops ? MOVEMENT_STOPS : 0;
        made.flags |= graph->points[link->to].has_building ? MOVEMENT_BUILDING : 0;
        made.flags |= graph->links[out].branch ? MOVEMENT_BRANCH : 0;
    }
    made.flags |= way->angle > PI / 4 ? MOVEMENT_NEAR_SIDE : 0;
    made.flags |= from->ends_in_merge ? MOVEMENT_MERGES : 0;
    made.cost = add_costs(seconds_to_cost(seconds), MAX(to->cost, 1U));
    return made;
}

static wpt_status add_movements(way_finder *finder, uint32_t index)
{
    bake_context *bake = finder->bake;
    roads *baked = bake->baked;
    road *from = &baked->roads.items[index];
    TRY(find_ways(finder, index));
    from->first_movement = (uint32_t)baked->movements.count;
    from->movement_count = (uint8_t)finder->way_count;
    from->is_end = finder->meets_end && !finder->way_count;
    for (size_t i = 0; i < finder->way_count; i++) {
        baked->roads.items[finder->ways[i].road].is_start = false;
        TRY(bake_check(bake,
                       ARRAY_PUSH(baked->movements, describe_way(baked, from, &finder->ways[i]))));
    }
    return bake_check(bake, !finder->way_count ||
                                assign_turn_lanes(bake, from, finder->ways, finder->way_count,
                                                  &baked->movements.items[from->first_movement]));
}

/* A road is a start until some movement is found to lead to it. */
static void presume_starts(bake_context *bake)
{
    roads *baked = bake->baked;
    for (uint32_t node = 0; node < baked->node_count; node++) {
        bool has_source = false;
        for (uint32_t i = bake->first_member[node]; i < bake->first_member[node + 1]; i++) {
            const graph_point *point = &bake->graph->points[bake->members[i]];
            has_source |= point[0].first_incoming == point[1].first_incoming;
        }
        for (uint32_t i = bake->first_departure[node]; i < bake->first_departure[node + 1]; i++)
            baked->roads.items[bake->departures[i]].is_start = has_source;
    }
}

static wpt_status add_all(way_finder *finder)
{
    bake_context *bake = finder->bake;
    roads *baked = bake->baked;
    TRY(bake_check(bake, finder->seen_by && ARRAY_PUSH(baked->via_links, NONE)));
    /* Enough for crossroads. */
    TRY(bake_check(bake, ARRAY_RESERVE(baked->movements, 3 * baked->roads.count)));
    PREFER_LARGE_PAGES(baked->movements.items, 3 * baked->roads.count);
    presume_starts(bake);
    for (uint32_t node = 0; node < baked->node_count; node++) {
        size_t first_turn = bake->turns.count;
        for (uint32_t i = baked->first_arrival[node]; i < baked->first_arrival[node + 1]; i++) {
            TRY(add_movements(finder, baked->arrivals[i]));
            if (bake->turns.count - first_turn > MOST_TURNS)
                return bake_too_tangled(bake, baked->run_count + node);
        }
        baked->bundles[baked->run_count + node].first = (uint32_t)first_turn;
        baked->bundles[baked->run_count + node].path_count =
            (uint32_t)(bake->turns.count - first_turn);
    }
    return WPT_OK;
}

static wpt_status find_movements(bake_context *bake)
{
    const wpt_allocator *allocator = bake->baked->allocator;
    bake->baked->movements.count = bake->baked->via_links.count = bake->turns.count = 0;
    way_finder finder = {
        .bake = bake,
        .seen_by = memory_calloc(allocator, bake->graph->link_count + 1, sizeof(uint32_t)),
        .visits.allocator = allocator};
    wpt_status status = add_all(&finder);
    memory_free(allocator, finder.seen_by);
    ARRAY_FREE(finder.visits);
    return status;
}

wpt_status bake_movements(bake_context *bake)
{
    TRY(find_movements(bake));
    TRY(bake_check(bake, !bake->rules->opens_lane_loops || find_lane_loops(bake)));
    return bake->joins_lanes ? find_movements(bake) : WPT_OK;
}
