/* Dijkstra's algorithm over links, since what may follow a point depends on the way in. */
#include "map/link_search.h"

/* A route may outlive its map, so it keeps the allocator in front of its waypoints. */
typedef struct route_block {
    wpt_allocator allocator; /* all NULL for the C library's */
    wpt_id waypoints[];
} route_block;

bool link_search_begin(link_search *search, const wpt_map *map, size_t type)
{
    const wpt_agent_type *agent = &map->catalogue.types[type];
    const link_graph *graph = &map->graphs[agent->kind];
    const roads *baked =
        agent->kind == WPT_KIND_FOOTPATH ? NULL : &map->ways[agent->kind == WPT_KIND_WATERWAY];
    *search = (link_search){
        .graph = graph,
        .baked = baked,
        .type = type,
        .minds_radius = baked && agent->turning_radius > baked->fleet.agile_radius,
        .seconds = memory_calloc(map->allocator, graph->link_count + 1, sizeof(double)),
        .before = memory_calloc(map->allocator, graph->link_count + 1, sizeof(uint32_t)),
        .is_done = memory_calloc(map->allocator, graph->link_count + 1, sizeof(bool)),
        .open.allocator = map->allocator};
    return search->seconds && search->before && search->is_done;
}

void link_search_end(link_search *search)
{
    memory_free(search->open.allocator, search->seconds);
    memory_free(search->open.allocator, search->before);
    memory_free(search->open.allocator, search->is_done);
    memory_free(search->open.allocator, search->open.keys);
}

static bool road_fits(const link_search *search, uint32_t link)
{
    const roads *baked = search->baked;
    if (!search->minds_radius || baked->link_road[link] == NONE)
        return true;
    const road *own = &baked->roads.items[baked->link_road[link]];
    for (uint32_t lane = 0; lane < own->lane_count; lane++)
        if (type_fits_path(baked, (uint32_t)search->type, road_lane_path(baked, own, lane)))
            return true;
    return false;
}

/* A movement is judged as it reaches the next road, by the road that it came from. */
static bool turn_fits(const link_search *search, uint32_t in, uint32_t out)
{
    const roads *baked = search->baked;
    if (!baked || baked->link_road[out] == NONE ||
        baked->roads.items[baked->link_road[out]].first_link != out)
        return true;
    while (in != NONE && baked->link_road[in] == NONE)
        in = search->before[in];
    in = in != NONE ? in : search->came_by;
    if (in == NONE || baked->link_road[in] == NONE)
        return true;
    const road *from = &baked->roads.items[baked->link_road[in]];
    for (uint32_t i = 0; i < from->movement_count; i++) {
        const movement *move = &baked->movements.items[from->first_movement + i];
        for (uint32_t k = 0; move->to == baked->link_road[out] && k < move->turn_count; k++)
            if (!search->minds_radius ||
                type_fits_path(
                    baked, (uint32_t)search->type,
                    baked->tracks
                        .items[turn_for_type(baked, (uint32_t)search->type, move->first_turn + k)]
                        .path))
                return true;
    }
    return false;
}

static bool leave_point(link_search *search, uint32_t point, uint32_t in)
{
    const link_graph *graph = search->graph;
    uint32_t came_by = in != NONE ? in : search->came_by;
    for (uint32_t out = graph->points[point].first_link; out < graph->points[point + 1].first_link;
         out++) {
        const graph_link *link = &graph->links[out];
        if (search->is_done[out] || graph_closed_to(graph, out) >> search->type & 1 ||
            !road_fits(search, out) ||
            (came_by != NONE &&
             !(graph_may_turn(graph, came_by, out) && turn_fits(search, in, out))))
            continue;
        double seconds = (double)link->length / link->speed + 1e-9;
        if (in != NONE)
            seconds += search->seconds[in];
        if (came_by != NONE && search->baked)
            seconds += graph_turn_cost(graph, came_by, out);
        if (search->seconds[out] != 0 && search->seconds[out] <= seconds)
            continue;
        search->seconds[out] = seconds;
        search->before[out] = in;
        if (!heap_add(&search->open, heap_key((float)seconds, out)))
            return false;
    }
    return true;
}

wpt_status link_search_run(link_search *search, uint32_t came_by, uint32_t from, uint32_t to,
                           uint32_t arrive_by, uint32_t *last)
{
    memset(search->seconds, 0, search->graph->link_count * sizeof *search->seconds);
    memset(search->is_done, 0, search->graph->link_count * sizeof *search->is_done);
    search->open.count = 0;
    search->came_by = came_by;
    if (!leave_point(search, from, NONE))
        return WPT_ERROR_MEMORY;
    while (search->open.count) {
        *last = (uint32_t)heap_pop(&search->open);
        if (arrive_by != NONE ? *last == arrive_by : search->graph->links[*last].to == to)
            return WPT_OK;
        if (search->is_done[*last])
            continue;
        search->is_done[*last] = true;
        if (!leave_point(search, search->graph->links[*last].to, *last))
            return WPT_ERROR_MEMORY;
    }
    return WPT_ERROR_NOT_FOUND;
}

bool route_allocate(wpt_route *route, const wpt_allocator *allocator)
{
    route_block *block =
        memory_calloc(allocator, 1, sizeof *block + route->waypoint_count * sizeof(wpt_id));
    if (!block)
        return false;
    allocator_keep(&block->allocator, allocator);
    route->waypoints = block->waypoints;
    return true;
}

void wpt_route_free(wpt_route *route)
{
    if (!route || !route->waypoints)
        return;
    const route_block *block =
        (const route_block *)((char *)route->waypoints - offsetof(route_block, waypoints));
    memory_free(block->allocator.release ? &block->allocator : NULL, block);
    route->waypoints = NULL;
    route->waypoint_count = 0;
}
