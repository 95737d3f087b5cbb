/* Baking a map, and sharing it. */
#include "map/map.h"

#include "packed/packed.h"
#include "support/sized.h"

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
    map->ids = memory_alloc(map->allocator, (map->id_count + 1) * sizeof *map->ids);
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
    const wpt_allocator *allocator = graph->allocator;
    box *boxes = memory_alloc(allocator, (graph->point_count + 1) * sizeof *boxes);
    for (uint32_t i = 0; boxes && i < graph->point_count; i++)
        boxes[i] = box_around(graph->points[i].at, 0);
    bool has_memory = boxes && box_tree_build(tree, boxes, graph->point_count);
    memory_free(allocator, boxes);
    return has_memory;
}

static wpt_status bake_footpaths(crossing_list *crossings, const wpt_network *network,
                                 const roads *laid, wpt_layout *layout, wpt_error *error)
{
    wpt_map *map = crossings->context;
    TRY(foot_map_bake(network, &map->graphs[WPT_KIND_FOOTPATH], laid, layout, &map->footpaths,
                      error));
    crossings->count = foot_map_crossing_count(map->footpaths);
    crossings->span_count = foot_map_spans(map->footpaths, &crossings->spans);
    return WPT_OK;
}

static bool build_graphs(wpt_map *map)
{
    size_t left = wpt_network_link_count(map->network);
    uint8_t *link_kinds = memory_alloc(map->allocator, left);
    bool has_memory = link_kinds != NULL;
    for (int kind = 0; has_memory && kind < KINDS; kind++) {
        has_memory = graph_build(&map->graphs[kind], map->network, map->ids,
                                 left ? map->id_count : 0, (wpt_kind)kind, link_kinds) &&
                     index_points(&map->point_trees[kind], &map->graphs[kind]);
        left -= map->graphs[kind].link_count;
    }
    memory_free(map->allocator, link_kinds);
    return has_memory;
}

static wpt_status read_network(wpt_map *map, uint64_t types, wpt_error *error)
{
    const wpt_network *network = map->network;
    wpt_network_get_scene(network, &map->scene, sizeof map->scene);
    if (!catalogue_copy(&map->catalogue, network, types))
        return FAIL_MEMORY(error);
    TRY(check_limits(map, network, error));
    return list_ids(map, network) && build_graphs(map) ? WPT_OK : FAIL_MEMORY(error);
}

static void free_ways(wpt_map *map)
{
    if (map->packed) {
        memory_free(map->allocator, map->footpaths);
        memory_free(map->allocator, map->packed);
        return;
    }
    for (size_t i = 0; i < COUNT_OF(map->ways); i++)
        roads_free(&map->ways[i]);
    foot_map_free(map->footpaths);
}

static void start_ways(wpt_map *map)
{
    for (size_t i = 0; i < COUNT_OF(map->ways); i++) {
        wpt_kind kind = i ? WPT_KIND_WATERWAY : WPT_KIND_ROAD;
        roads_start(&map->ways[i], map->network, &map->graphs[kind], &map->catalogue, map->rules,
                    kind);
    }
}

static wpt_status bake_ways_anew(wpt_map *map, wpt_error *error)
{
    start_ways(map);
    crossing_list crossings = {.find = bake_footpaths,
                               .context = map,
                               .wants_layout = map->graphs[WPT_KIND_FOOTPATH].link_count > 0};
    TRY(roads_bake(&map->ways[0], map->network, crossings, BAKE_ALL, error));
    TRY(roads_bake(&map->ways[1], map->network, (crossing_list){0}, BAKE_ALL, error));
    map->fingerprint = bake_fingerprint(map, map->catalogue.type_count);
    map->network_fingerprint = network_fingerprint(map->network, map->ids, map->id_count);
    return WPT_OK;
}

static wpt_status fill_ways(wpt_map *map, packed_bake packed, wpt_error *error)
{
    if (!packed.bytes)
        return bake_ways_anew(map, error);
    start_ways(map);
    wpt_status status = bake_unpack(map, packed);
    if (status != WPT_ERROR_FORMAT)
        return status == WPT_OK ? WPT_OK : FAIL_MEMORY(error);
    free_ways(map);
    map->packed = NULL;
    map->footpaths = NULL;
    return bake_ways_anew(map, error);
}

wpt_status map_fill(wpt_map *map, uint64_t types, packed_bake packed, wpt_error *error)
{
    TRY(read_network(map, types, error));
    TRY(fill_ways(map, packed, error));
    for (size_t i = 0; i < COUNT_OF(map->ways); i++)
        if (!junction_names_build(&map->junctions[i], &map->ways[i],
                                  &map->point_trees[i ? WPT_KIND_WATERWAY : WPT_KIND_ROAD]))
            return FAIL_MEMORY(error);
    return WPT_OK;
}

wpt_status map_fill_for_routes(wpt_map *map, size_t type, wpt_error *error)
{
    uint64_t wanted = type < WPT_MAX_AGENT_TYPES ? (uint64_t)1 << type : 0;
    TRY(read_network(map, started_types(map->network) | wanted, error));
    if (type >= map->catalogue.type_count || map->catalogue.types[type].kind == WPT_KIND_FOOTPATH)
        return WPT_OK;
    start_ways(map);
    const wpt_agent_type *agent = &map->catalogue.types[type];
    roads *ways = &map->ways[agent->kind == WPT_KIND_WATERWAY];
    return roads_bake(
        ways, map->network, (crossing_list){0},
        agent->turning_radius > ways->fleet.agile_radius ? BAKE_TURNS : BAKE_MOVEMENTS, error);
}

wpt_map *map_new(const wpt_allocator *allocator, const bake_rules *rules)
{
    wpt_map *made = memory_calloc(allocator, 1, sizeof *made);
    if (!made)
        return NULL;
    atomic_init(&made->shares, 1);
    made->allocator = allocator_keep(&made->kept_allocator, allocator);
    made->rules = rules;
    made->catalogue.allocator = made->allocator;
    for (int kind = 0; kind < KINDS; kind++)
        made->graphs[kind].allocator = made->point_trees[kind].allocator = made->allocator;
    return made;
}

wpt_status map_hand_over(wpt_map *made, wpt_status status, wpt_map **map)
{
    *map = status == WPT_OK ? made : NULL;
    if (status != WPT_OK)
        wpt_map_free(made);
    return status;
}

wpt_status map_bake_again(const wpt_map *source, uint64_t types, const bake_rules *rules,
                          wpt_map **map, wpt_error *error)
{
    wpt_map *made = *map = map_new(source->allocator, rules);
    if (!made)
        return FAIL_MEMORY(error);
    made->source = (wpt_map *)source;
    atomic_fetch_add(&made->source->shares, 1);
    made->network = source->network;
    return map_hand_over(made, map_fill(made, types, (packed_bake){0}, error), map);
}

wpt_status wpt_map_bake(const wpt_network *network, const wpt_map_options *options, wpt_map **map,
                        wpt_error *error)
{
    wpt_map_options chosen = {0};
    *map = NULL;
    if (options)
        TRY(sized_take(&chosen, sizeof chosen, options, error));
    wpt_map *made = map_new(NULL, &current_bake_rules);
    if (!made)
        return FAIL_MEMORY(error);
    wpt_status status = wpt_network_copy(network, &made->network, error);
    if (status == WPT_OK)
        status = map_fill(made, started_types(network) | chosen.extra_types,
                          (packed_bake){chosen.packed_bake, chosen.packed_bake_length}, error);
    return map_hand_over(made, status, map);
}

static void free_bake(wpt_map *map)
{
    free_ways(map);
    for (size_t i = 0; i < COUNT_OF(map->ways); i++)
        junction_names_free(&map->junctions[i]);
    for (int kind = 0; kind < KINDS; kind++) {
        graph_free(&map->graphs[kind]);
        box_tree_free(&map->point_trees[kind]);
    }
    memory_free(map->allocator, map->ids);
    catalogue_free(&map->catalogue);
    if (!map->source)
        wpt_network_free(map->network);
    memory_free(map->allocator, map);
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
