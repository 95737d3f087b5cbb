/* Runs the stages of baking, and holds the tools that they share. */
#include "crowd/map/bake.h"

#include "roads/roads.h"
#include "support/error.h"

static void note_found(void *context, uint32_t item)
{
    index_array *found = context;
    found->items[found->count++] = item;
}

void baker_search(foot_baker *baker, const box_tree *tree, box area)
{
    baker->found.count = 0;
    box_tree_query(tree, area, note_found, &baker->found);
    array_sort(baker->found.items, baker->found.count, sizeof(uint32_t), compare_int32);
}

static wpt_status run_stages(foot_baker *baker, const struct roads *lanes, wpt_error *error)
{
    if (!bake_graph(baker))
        return FAIL_MEMORY(error);
    if (baker->map->links.count == 0)
        return bake_lookups(baker->map) ? WPT_OK : FAIL_MEMORY(error);
    if (!bake_obstacles(baker) || !bake_roads(baker) || !bake_laid_kerbs(baker) ||
        !bake_swings(baker, lanes))
        return FAIL_MEMORY(error);
    bake_nodes_off_roads(baker);
    bake_ways(baker->map);
    TRY(bake_walls(baker, error));
    if (!bake_detours(baker) || !bake_crossings(baker) || !bake_reachability(baker->map) ||
        !bake_exits(baker->map) || !bake_corners(baker->map))
        return FAIL_MEMORY(error);
    bake_narrows(baker->map);
    return bake_lookups(baker->map) ? WPT_OK : FAIL_MEMORY(error);
}

wpt_status foot_map_bake(const wpt_network *network, const link_graph *footpaths,
                         const struct roads *lanes, wpt_layout *layout, foot_map **map,
                         wpt_error *error)
{
    const wpt_allocator *allocator = lanes->allocator;
    foot_baker baker = {.rules = lanes->rules,
                        .network = network,
                        .footpaths = footpaths,
                        .layout = layout,
                        .map = foot_map_new(lanes->allocator),
                        .roads.allocator = allocator,
                        .road_tree.allocator = allocator,
                        .found.allocator = allocator};
    if (!baker.map)
        return FAIL_MEMORY(error);
    wpt_status status = run_stages(&baker, lanes, error);
    ARRAY_FREE(baker.roads);
    ARRAY_FREE(baker.found);
    box_tree_free(&baker.road_tree);
    if (status == WPT_OK)
        *map = baker.map;
    else
        foot_map_free(baker.map);
    return status;
}
