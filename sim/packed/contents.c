/*
 * What a packed bake holds: a line for each array and number of the ways and the footpaths. The
 * catalogue, the graphs and the junctions' names are quick to make again, and are left out.
 */
#include "crowd/map/map.h"
#include "packed/packed.h"

static void pass_tree(packer *pack, box_tree *tree)
{
    PASS_NUMBER(pack, tree->count);
    if (archive_is_restoring(&pack->bytes))
        box_tree_plan(tree);
    PASS_ITEMS(pack, tree->groups, tree->group_count);
    PASS_ITEMS(pack, tree->items, tree->count);
}

static void pass_territory(packer *pack, const roads *baked, territory *land)
{
    bool has_serving = land->serving != NULL;
    pass_flag(pack, &has_serving);
    pass_flag(pack, &land->has_dead_lanes);
    pass_flag(pack, &land->is_restricted);
    PASS_NUMBER(pack, land->region_count);
    PASS_ITEMS(pack, land->region, baked->roads.count + 1);
    PASS_ITEMS(pack, land->usable, baked->lane_count);
    if (has_serving)
        PASS_ITEMS(pack, land->serving, baked->movements.count);
    PASS_ITEMS(pack, land->populated, land->region_count);
    PASS_ITEMS(pack, land->first_goal, (size_t)land->region_count + 1);
    PASS_ITEMS(pack, land->goals, land->first_goal[land->region_count]);
}

static void pass_territories(packer *pack, roads *baked)
{
    for (uint32_t type = 0; type < baked->catalogue->type_count; type++) {
        if (!roads_have_type(baked, type))
            continue;
        territory *modes = baked->territories[type];
        bool is_shared = modes[WPT_MODE_WANDER].is_shared;
        pass_flag(pack, &is_shared);
        pass_territory(pack, baked, &modes[WPT_MODE_TRIPS]);
        if (!is_shared) {
            pass_territory(pack, baked, &modes[WPT_MODE_WANDER]);
        } else if (archive_is_restoring(&pack->bytes)) {
            modes[WPT_MODE_WANDER] = modes[WPT_MODE_TRIPS];
            modes[WPT_MODE_WANDER].is_shared = true;
        }
    }
}

static void pass_routes(packer *pack, roads *baked)
{
    PASS_NUMBER(pack, baked->run_count);
    PASS_NUMBER(pack, baked->node_count);
    PASS_NUMBER(pack, baked->lane_count);
    PASS_ARRAY(pack, baked->roads);
    PASS_ARRAY(pack, baked->movements);
    PASS_ARRAY(pack, baked->via_links);
    PASS_ARRAY(pack, baked->starts);
    if (baked->catalogue->through_traffic)
        PASS_ITEMS(pack, baked->through_ends, baked->roads.count);
    PASS_ITEMS(pack, baked->link_road, baked->graph->link_count);
    PASS_ITEMS(pack, baked->point_bundle, baked->graph->point_count);
    PASS_ITEMS(pack, baked->first_arrival, (size_t)baked->node_count + 1);
    PASS_ITEMS(pack, baked->arrivals, baked->roads.count);
    PASS_ARRAY(pack, baked->hierarchy.levels);
    for (size_t way = 0; has_hierarchy(baked) && way < CLIMB_WAYS; way++) {
        PASS_ITEMS(pack, baked->hierarchy.ways[way].first, baked->roads.count + 1);
        PASS_ARRAY(pack, baked->hierarchy.ways[way].climbs);
        PASS_ARRAY(pack, baked->hierarchy.ways[way].parts);
        PASS_ITEMS(pack, baked->hierarchy.access[way].lists, baked->roads.count);
        PASS_ARRAY(pack, baked->hierarchy.access[way].nodes);
    }
    PASS_NUMBER(pack, baked->hierarchy.core_size);
    if (has_hierarchy(baked))
        PASS_ITEMS(pack, baked->hierarchy.core_costs,
                   (size_t)baked->hierarchy.core_size * baked->hierarchy.core_size);
    else
        PASS_ITEMS(pack, baked->landmark_costs, baked->roads.count * LANDMARKS);
    pass_territories(pack, baked);
}

static void pass_tracks(packer *pack, roads *baked)
{
    size_t sets = baked->fleet.long_types ? 2 : 1;
    PASS_ARRAY(pack, baked->pieces);
    PASS_ITEMS(pack, baked->views, baked->pieces.count);
    PASS_ITEMS(pack, baked->steps, baked->pieces.count);
    PASS_ARRAY(pack, baked->slips);
    PASS_ARRAY(pack, baked->paths);
    PASS_ITEMS(pack, baked->bundles, sets * small_bundle_count(baked));
    PASS_ARRAY(pack, baked->patches);
    pass_tree(pack, &baked->tree);
    PASS_ITEMS(pack, baked->lane_tracks, sets * ((size_t)baked->lane_count + 1));
    PASS_ARRAY(pack, baked->tracks);
    PASS_NUMBER(pack, baked->small_track_count);
    PASS_NUMBER(pack, baked->long_turn_offset);
}

static void pass_junctions(packer *pack, roads *baked)
{
    PASS_ARRAY(pack, baked->conflicts);
    PASS_ARRAY(pack, baked->queues);
    if (baked->fleet.long_types) {
        PASS_ITEMS(pack, baked->stand_queues, baked->queues.count);
        PASS_ITEMS(pack, baked->zones, baked->queues.count);
    }
    PASS_ARRAY(pack, baked->junctions);
    PASS_NUMBER(pack, baked->small_junction_count);
    PASS_NUMBER(pack, baked->grant_capacity);
    PASS_NUMBER(pack, baked->longest_passage);
    PASS_ARRAY(pack, baked->signals);
    PASS_ARRAY(pack, baked->greens);
    PASS_ARRAY(pack, baked->movement_phases);
    PASS_ARRAY(pack, baked->lights);
    PASS_ARRAY(pack, baked->bays);
    PASS_ARRAY(pack, baked->crossings);
    PASS_ARRAY(pack, baked->track_crossings);
}

static void pass_footpaths(packer *pack, foot_map *paths)
{
    PASS_ARRAY(pack, paths->nodes);
    PASS_ARRAY(pack, paths->links);
    PASS_ARRAY(pack, paths->walls);
    PASS_ARRAY(pack, paths->gates);
    PASS_ARRAY(pack, paths->detours);
    PASS_ARRAY(pack, paths->corners);
    PASS_ARRAY(pack, paths->crossings);
    PASS_ARRAY(pack, paths->areas);
    PASS_ARRAY(pack, paths->spans);
    PASS_ARRAY(pack, paths->kerbs);
    PASS_ARRAY(pack, paths->lights);
    PASS_ARRAY(pack, paths->obstacles);
    PASS_ARRAY(pack, paths->outlines);
    PASS_ARRAY(pack, paths->components);
    PASS_ITEMS(pack, paths->destinations, paths->nodes.count);
    PASS_ITEMS(pack, paths->starts, paths->nodes.count);
    pass_tree(pack, &paths->obstacle_tree);
    pass_tree(pack, &paths->link_tree);
    PASS_NUMBER(pack, paths->side);
    PASS_NUMBER(pack, paths->top_speed);
    pass_flag(pack, &paths->has_closed_links);
}

void pass_bake(packer *pack, wpt_map *map)
{
    for (size_t i = 0; i < COUNT_OF(map->ways); i++) {
        pass_routes(pack, &map->ways[i]);
        pass_tracks(pack, &map->ways[i]);
        pass_junctions(pack, &map->ways[i]);
    }
    pass_footpaths(pack, map->footpaths);
}
