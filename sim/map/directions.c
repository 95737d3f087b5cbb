/* Questions about the way from waypoint to waypoint, answered on the plain graph of links. */
#include "map/link_search.h"
#include "support/sized.h"

#include <stdlib.h>

static wpt_status list_route(const link_search *search, wpt_id from, uint32_t last,
                             wpt_route *found)
{
    found->waypoint_count = 1;
    for (uint32_t link = last; link != NONE; link = search->before[link])
        found->waypoint_count++;
    if (!route_allocate(found, search->graph->allocator))
        return WPT_ERROR_MEMORY;
    found->waypoints[0] = from;
    size_t at = found->waypoint_count;
    for (uint32_t index = last; index != NONE; index = search->before[index]) {
        const graph_link *link = &search->graph->links[index];
        double length = vector_distance(search->graph->points[link->from].at,
                                        search->graph->points[link->to].at);
        found->waypoints[--at] = search->graph->points[link->to].id;
        found->length += length;
        found->seconds += length / link->speed;
    }
    return WPT_OK;
}

static wpt_status find_route(const wpt_map *map, size_t type, wpt_id from, wpt_id to,
                             wpt_route *found)
{
    const link_graph *graph = &map->graphs[map->catalogue.types[type].kind];
    uint32_t ends[2] = {graph_find_point(graph, from), graph_find_point(graph, to)};
    if (from != to && (ends[0] == NONE || ends[1] == NONE))
        return WPT_ERROR_NOT_FOUND;
    link_search search;
    uint32_t last = NONE;
    wpt_status status = link_search_begin(&search, map, type) ? WPT_OK : WPT_ERROR_MEMORY;
    if (status == WPT_OK && from != to)
        status = link_search_run(&search, NONE, ends[0], ends[1], NONE, &last);
    if (status == WPT_OK)
        status = list_route(&search, from, last, found);
    link_search_end(&search);
    return status;
}

wpt_status wpt_map_route(const wpt_map *map, size_t type, wpt_id from, wpt_id to, wpt_route *route,
                         size_t size, wpt_error *error)
{
    if (type >= map->catalogue.type_count)
        return FAIL(error, WPT_ERROR_ARGUMENT, _("There is no agent type %zu"), type);
    const wpt_id ends[] = {from, to};
    for (int i = 0; i < 2; i++)
        if (!bsearch(&ends[i], map->ids, map->id_count, sizeof(wpt_id), compare_int32))
            return FAIL(error, WPT_ERROR_ARGUMENT, _("There is no waypoint %d"), (int)ends[i]);
    if (size < offsetof(wpt_route, waypoint_count))
        return FAIL(error, WPT_ERROR_ARGUMENT, _("A struct is missing, or its size is not set"));
    wpt_route found = {0};
    wpt_status status = find_route(map, type, from, to, &found);
    if (status == WPT_ERROR_MEMORY)
        return FAIL_MEMORY(error);
    if (status != WPT_OK)
        return FAIL(error, status, _("There is no route from waypoint %d to %d for “%s”"),
                    (int)from, (int)to, map->catalogue.types[type].name);
    sized_give(route, size, &found, sizeof found);
    return WPT_OK;
}

wpt_status wpt_plan_route(const wpt_network *network, size_t type, wpt_id from, wpt_id to,
                          wpt_route *route, size_t size, wpt_error *error)
{
    wpt_map *map = map_new(NULL, &current_bake_rules);
    if (!map)
        return FAIL_MEMORY(error);
    map->network = (wpt_network *)network; /* only borrowed, and only read */
    wpt_status status = map_fill_for_routes(map, type, error);
    if (status == WPT_OK)
        status = wpt_map_route(map, type, from, to, route, size, error);
    map->network = NULL;
    wpt_map_free(map);
    return status;
}

/* Whether a wandering car or boat would keep out of where a link leads. */
static bool is_trap(const wpt_map *map, wpt_kind kind, uint32_t in, uint32_t out)
{
    const roads *baked = &map->ways[kind == WPT_KIND_WATERWAY];
    if (kind == WPT_KIND_FOOTPATH || baked->link_road[out] == NONE)
        return false;
    const territory *land =
        &baked->territories[kind == WPT_KIND_ROAD ? WPT_TYPE_CAR : WPT_TYPE_BOAT][WPT_MODE_WANDER];
    uint32_t to = land->region[baked->link_road[out]];
    uint32_t from =
        in == NONE || baked->link_road[in] == NONE ? NONE : land->region[baked->link_road[in]];
    return from != NONE ? to != from : to == NONE || !land->populated[to];
}

size_t wpt_map_chances(const wpt_map *map, wpt_kind kind, wpt_id from, wpt_id at,
                       wpt_chance *chances, size_t capacity, size_t item_size)
{
    uint32_t index = (unsigned)kind < KINDS ? graph_find_point(&map->graphs[kind], at) : NONE;
    if (index == NONE)
        return 0;
    const link_graph *graph = &map->graphs[kind];
    const graph_point *point = &graph->points[index];
    uint32_t in = graph_find_link(graph, from, at);
    bool is_open[WPT_MAX_NEIGHBOURS];
    size_t count = MIN(point[1].first_link - point[0].first_link, WPT_MAX_NEIGHBOURS);
    const graph_link *links = &graph->links[point->first_link];
    wander_tally tally = {0};
    for (uint32_t i = 0; i < count; i++) {
        uint32_t out = point->first_link + i;
        is_open[i] = (in == NONE || graph_may_turn(graph, in, out)) && !is_trap(map, kind, in, out);
        if (is_open[i])
            wander_add(&tally, links[i].branch, links[i].appeal);
    }
    for (size_t i = 0; i < MIN(count, capacity); i++) {
        wpt_chance own = {graph->points[links[i].to].id,
                          is_open[i] ? wander_chance(&tally, point->branch_ratio, links[i].branch,
                                                     links[i].appeal)
                                     : 0};
        give_item(chances, i, item_size, &own, sizeof own);
    }
    return count;
}

typedef struct point_search {
    const link_graph *graph;
    wpt_point position;
    wpt_id nearest;
    double distance;
} point_search;

static double measure_point(void *context, uint32_t item)
{
    point_search *search = context;
    const graph_point *own = &search->graph->points[item];
    double distance = vector_length(
        (vector){vector_distance(own->at, (vector){search->position.x, search->position.y}),
                 own->z - search->position.z});
    if (distance < search->distance) {
        search->distance = distance;
        search->nearest = own->id;
    }
    return search->distance;
}

wpt_id wpt_map_nearest_waypoint(const wpt_map *map, wpt_kind kind, wpt_point position)
{
    if ((unsigned)kind >= KINDS)
        return WPT_NO_ID;
    point_search search = {&map->graphs[kind], position, WPT_NO_ID, INFINITY};
    box_tree_nearest(&map->point_trees[kind], (vector){position.x, position.y}, measure_point,
                     &search);
    return search.nearest;
}
