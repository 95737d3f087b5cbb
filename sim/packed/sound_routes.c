/* Checks the graph of an unpacked bake: its roads, movements and territories. */
#include "packed/sound.h"

static bool is_cost(uint32_t cost)
{
    return cost <= UNREACHABLE;
}

/* Its links lead from the first to the last, through waypoints that have no other way on. */
static bool links_are_chained(const roads *baked, uint32_t index)
{
    const road *street = &baked->roads.items[index];
    uint32_t link = street->first_link;
    for (uint32_t left = baked->graph->link_count; left > 0; left--) {
        EXPECT(link < baked->graph->link_count && baked->link_road[link] == index);
        if (link == street->last_link)
            return true;
        EXPECT(baked->point_bundle[baked->graph->links[link].to] == street->run);
        link = roads_next_link(baked, link);
    }
    return false;
}

static bool movement_is_sound(const roads *baked, const road *from, const movement *move)
{
    EXPECT(move->to < baked->roads.count && baked->roads.items[move->to].from == from->to);
    EXPECT(move->cost > 0 && is_cost(move->cost) && move->via < baked->via_links.count);
    return move->turn_count > 0 &&
           is_range(move->first_turn, move->turn_count, baked->small_track_count);
}

static bool road_is_sound(const roads *baked, uint32_t index)
{
    const road *street = &baked->roads.items[index];
    EXPECT(street->run < baked->run_count && street->from < baked->node_count &&
           street->to < baked->node_count && is_cost(street->cost) && street->appeal >= 0);
    EXPECT(street->lane_count >= 1 && street->lane_count <= WPT_MAX_LANES);
    through_ends ends = road_through_ends(baked, index);
    EXPECT(is_index_or_none(street->signal, baked->signals.count) &&
           is_index_or_none(ends.source, baked->roads.count) &&
           is_index_or_none(ends.sink, baked->roads.count));
    EXPECT(is_flag(&street->is_backward) && is_flag(&street->is_on_ring) &&
           is_flag(&street->ends_in_merge) && is_flag(&street->is_start) &&
           is_flag(&street->is_end) && is_flag(&street->ends_in_stop));
    EXPECT(street->movement_count <= MOST_WAYS_ON &&
           is_range(street->first_movement, street->movement_count, baked->movements.count));
    for (uint32_t i = 0; i < street->movement_count; i++)
        EXPECT(
            movement_is_sound(baked, street, &baked->movements.items[street->first_movement + i]));
    return links_are_chained(baked, index);
}

static bool graph_is_covered(const roads *baked)
{
    const link_graph *graph = baked->graph;
    for (uint32_t i = 0; i < graph->link_count; i++)
        EXPECT(is_index_or_none(baked->link_road[i], baked->roads.count));
    EXPECT(are_indices(baked->point_bundle, graph->point_count, small_bundle_count(baked)));
    for (uint32_t i = 0; i < graph->point_count; i++) {
        const graph_point *point = &graph->points[i];
        if (baked->point_bundle[i] >= baked->run_count)
            continue;
        EXPECT(point[1].first_link - point[0].first_link <= 2);
        for (uint32_t link = point[0].first_link; link < point[1].first_link; link++)
            EXPECT(baked->link_road[link] != NONE);
    }
    for (size_t i = 0; i < baked->via_links.count; i++)
        EXPECT(is_index_or_none(baked->via_links.items[i], graph->link_count));
    return baked->via_links.count == 0 ||
           baked->via_links.items[baked->via_links.count - 1] == NONE;
}

static bool territory_is_sound(const roads *baked, const territory *land)
{
    for (size_t i = 0; i <= baked->roads.count; i++)
        EXPECT(is_index_or_none(land->region[i], land->region_count));
    for (uint32_t i = 0; i < baked->lane_count; i++)
        EXPECT(is_flag(&land->usable[i]));
    for (uint32_t i = 0; i < land->region_count; i++)
        EXPECT(is_flag(&land->populated[i]) && land->first_goal[i] < land->first_goal[i + 1]);
    uint32_t goal_count = land->first_goal[land->region_count];
    return are_indices(land->goals, goal_count, baked->graph->point_count);
}

/* Parts that lie lower are what makes unpacking a shortcut end. */
static bool parts_are_sound(const roads *baked, climb_parts parts, uint32_t level)
{
    const climb_table *ways = baked->hierarchy.ways;
    return parts.second == NONE ? parts.first < baked->movements.count
                                : parts.first < ways[CLIMBS_BACK].first[level] &&
                                      parts.second < ways[CLIMBS_ONWARD].first[level];
}

static bool access_is_sound(const hierarchy *tiers, uint32_t way, uint32_t level)
{
    const access_table *table = &tiers->access[way];
    const access_list *list = &table->lists[level];
    const uint32_t *climbs = &tiers->ways[way].first[level];
    EXPECT(is_range(list->first, list->count, table->nodes.count));
    for (uint32_t i = list->first; i < list->first + list->count; i++) {
        const access_node *node = &table->nodes.items[i];
        EXPECT(is_cost(node->cost) && node->core < tiers->core_size &&
               (access_level(tiers, node) == level || node->climb < climbs[1] - climbs[0]));
    }
    return true;
}

/* Climbs that only lead up are what makes a search of it end. */
static bool hierarchy_is_sound(const roads *baked)
{
    const hierarchy *tiers = &baked->hierarchy;
    size_t count = baked->roads.count;
    EXPECT(tiers->levels.count == count && are_indices(tiers->levels.items, count, count));
    EXPECT(tiers->core_size <= count);
    for (size_t i = 0; i < (size_t)tiers->core_size * tiers->core_size; i++)
        EXPECT(is_cost(tiers->core_costs[i]));
    for (const climb_table *way = tiers->ways; way < tiers->ways + CLIMB_WAYS; way++)
        EXPECT(are_offsets(way->first, count, way->climbs.count) &&
               way->parts.count == way->climbs.count);
    for (const climb_table *way = tiers->ways; way < tiers->ways + CLIMB_WAYS; way++) {
        for (uint32_t level = 0; level < count; level++) {
            EXPECT(access_is_sound(tiers, (uint32_t)(way - tiers->ways), level));
            for (uint32_t i = way->first[level]; i < way->first[level + 1]; i++) {
                climb up = way->climbs.items[i];
                EXPECT(up.level > level && up.level < count && is_cost(up.cost) &&
                       parts_are_sound(baked, way->parts.items[i], level));
            }
        }
    }
    return true;
}

bool routes_are_sound(const roads *baked)
{
    EXPECT(baked->run_count <= baked->roads.count &&
           baked->node_count <= baked->graph->point_count &&
           baked->small_track_count <= baked->tracks.count);
    EXPECT(graph_is_covered(baked));
    size_t lanes = 0, movements = 0;
    for (uint32_t i = 0; i < baked->roads.count; i++) {
        EXPECT(road_is_sound(baked, i) && baked->roads.items[i].first_lane == lanes);
        lanes += baked->roads.items[i].lane_count;
        movements += baked->roads.items[i].movement_count;
    }
    EXPECT(lanes == baked->lane_count && movements == baked->movements.count);
    EXPECT(are_offsets(baked->first_arrival, baked->node_count, baked->roads.count) &&
           are_indices(baked->arrivals, baked->roads.count, baked->roads.count) &&
           are_indices(baked->starts.items, baked->starts.count, baked->roads.count));
    for (size_t i = 0; !has_hierarchy(baked) && i < baked->roads.count * LANDMARKS; i++)
        EXPECT(is_cost(baked->landmark_costs[i]));
    EXPECT(!has_hierarchy(baked) || hierarchy_is_sound(baked));
    for (uint32_t type = 0; type < baked->catalogue->type_count; type++)
        for (int mode = 0; mode < 2 && roads_have_type(baked, type); mode++)
            EXPECT(territory_is_sound(baked, &baked->territories[type][mode]));
    return true;
}
