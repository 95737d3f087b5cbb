/* Baking a map, and sharing it. */
#include "map/map.h"

#include "support/sized.h"

#include <stdlib.h>
#include <waypoint/graph.h>

#define LARGEST_VEHICLE 1000 /* metres, so that sums of places fit in a `fixed` */
#define MOST_LINKS 50000000  /* so that a road's index fits in a route search's key */

void wpt_map_options_defaults(wpt_map_options *options, size_t size)
{
    sized_give(options, size, &(wpt_map_options){0}, sizeof(wpt_map_options));
}

static wpt_status check_limits(const wpt_map *map, const wpt_network *network, wpt_error *error)
{
    const catalogue *known = &map->catalogue;
    for (size_t i = 0; i < known->type_count; i++) {
        const wpt_agent_type *type = &known->types[i];
        if (known->baked >> i & 1 &&
            MAX(MAX(type->length, type->width), type->turning_radius) > LARGEST_VEHICLE)
            return FAIL(error, WPT_ERROR_LIMIT,
                        _("The length, width and turning radius of “%s” must not pass %d m"),
                        type->name, LARGEST_VEHICLE);
    }
    if (wpt_network_link_count(network) > MOST_LINKS)
        return FAIL(error, WPT_ERROR_LIMIT,
                    _("A network of more than %d links cannot be simulated"), MOST_LINKS);
    return WPT_OK;
}

static bool list_ids(wpt_map *map, const wpt_network *network)
{
    map->id_count = wpt_network_waypoint_count(network);
    map->ids = malloc((map->id_count + 1) * sizeof *map->ids);
    bool is_in_order = true;
    for (size_t i = 0; map->ids && i < map->id_count; i++) {
        map->ids[i] = wpt_network_id_at(network, i);
        is_in_order &= i == 0 || map->ids[i - 1] < map->ids[i];
    }
    if (!is_in_order)
        array_sort(map->ids, map->id_count, sizeof *map->ids, compare_int32);
    return map->ids != NULL;
}

static bool index_points(box_tree *tree, const link_graph *graph)
{
    box *boxes = malloc((graph->point_count + 1) * sizeof *boxes);
    for (uint32_t i = 0; boxes && i < graph->point_count; i++)
        boxes[i] = box_around(graph->points[i].at, 0);
    bool has_memory = boxes && box_tree_build(tree, boxes, graph->point_count);
    free(boxes);
    return has_memory;
}

static wpt_status bake_footpaths(crossing_list *crossings, const wpt_network *network,
                                 const roads *laid, wpt_error *error)
{
    wpt_map *map = crossings->context;
    TRY(foot_map_bake(network, &map->graphs[WPT_KIND_FOOTPATH], laid, &map->footpaths, error));
    crossings->count = foot_map_crossing_count(map->footpaths);
    crossings->span_count = foot_map_spans(map->footpaths, &crossings->spans);
    return WPT_OK;
}

static wpt_status bake(wpt_map *map, const wpt_network *network, uint64_t types, wpt_error *error)
{
    wpt_network_get_scene(network, &map->scene, sizeof map->scene);
    if (!catalogue_copy(&map->catalogue, network, types))
        return FAIL_MEMORY(error);
    TRY(check_limits(map, network, error));
    if (!list_ids(map, network))
        return FAIL_MEMORY(error);
    size_t left = wpt_network_link_count(network);
    for (int kind = 0; kind < KINDS; kind++) {
        if (!graph_build(&map->graphs[kind], network, map->ids, left ? map->id_count : 0,
                         (wpt_kind)kind) ||
            !index_points(&map->point_trees[kind], &map->graphs[kind]))
            return FAIL_MEMORY(error);
        left -= map->graphs[kind].link_count;
    }
    crossing_list crossings = {.find = bake_footpaths, .context = map};
    TRY(roads_bake(&map->ways[0], network, &map->graphs[WPT_KIND_ROAD], &map->catalogue, map->rules,
                   WPT_KIND_ROAD, crossings, error));
    TRY(roads_bake(&map->ways[1], network, &map->graphs[WPT_KIND_WATERWAY], &map->catalogue,
                   map->rules, WPT_KIND_WATERWAY, (crossing_list){0}, error));
    for (size_t i = 0; i < COUNT_OF(map->ways); i++)
        if (!junction_names_build(&map->junctions[i], &map->ways[i],
                                  &map->point_trees[i ? WPT_KIND_WATERWAY : WPT_KIND_ROAD]))
            return FAIL_MEMORY(error);
    map->fingerprint = bake_fingerprint(map, map->catalogue.type_count);
    map->network_fingerprint = network_fingerprint(network, map->ids, map->id_count);
    return wpt_network_copy(network, &map->network, error);
}

wpt_status map_bake(const wpt_network *network, uint64_t types, const bake_rules *rules,
                    wpt_map **map, wpt_error *error)
{
    *map = NULL;
    wpt_map *made = calloc(1, sizeof *made);
    if (!made)
        return FAIL_MEMORY(error);
    atomic_init(&made->shares, 1);
    made->rules = rules;
    wpt_status status = bake(made, network, types, error);
    if (status == WPT_OK)
        *map = made;
    else
        wpt_map_free(made);
    return status;
}

wpt_status wpt_map_bake(const wpt_network *network, const wpt_map_options *options, wpt_map **map,
                        wpt_error *error)
{
    wpt_map_options chosen = {0};
    *map = NULL;
    if (options)
        TRY(sized_take(&chosen, sizeof chosen, options, error));
    return map_bake(network, started_types(network) | chosen.extra_types, &current_bake_rules, map,
                    error);
}

static void free_bake(wpt_map *map)
{
    for (size_t i = 0; i < COUNT_OF(map->ways); i++) {
        roads_free(&map->ways[i]);
        junction_names_free(&map->junctions[i]);
    }
    if (map->footpaths)
        foot_map_free(map->footpaths);
    for (int kind = 0; kind < KINDS; kind++) {
        graph_free(&map->graphs[kind]);
        box_tree_free(&map->point_trees[kind]);
    }
    free(map->ids);
    catalogue_free(&map->catalogue);
    wpt_network_free(map->network);
    free(map);
}

void wpt_map_free(wpt_map *map)
{
    while (map && atomic_fetch_sub(&map->shares, 1) == 1) {
        wpt_map *source = map->source;
        free_bake(map);
        map = source;
    }
}

bool wpt_map_has_type(const wpt_map *map, size_t type)
{
    return type < map->catalogue.type_count && map->catalogue.baked >> type & 1;
}

size_t wpt_map_starting_count(const wpt_map *map, size_t type)
{
    const catalogue *known = &map->catalogue;
    if (!wpt_map_has_type(map, type))
        return 0;
    size_t ordered = 0;
    for (size_t i = 0; i < known->order_count && ordered < WPT_MAX_AGENTS; i++)
        if (known->order_types[i] == type)
            ordered += (size_t)catalogue_order_agents(known, i);
    return MAX((size_t)known->types[type].count, MIN(ordered, WPT_MAX_AGENTS));
}

void give_item(void *items, size_t index, size_t item_size, const void *ours, size_t our_size)
{
    char *theirs = (char *)items + index * item_size;
    memcpy(theirs, ours, MIN(item_size, our_size));
    if (item_size > our_size)
        memset(theirs + our_size, 0, item_size - our_size);
}
