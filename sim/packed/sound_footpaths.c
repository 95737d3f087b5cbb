/* Checks the footpaths of an unpacked bake. */
#include "crowd/map/map.h"
#include "packed/sound.h"

static bool is_slice(slice part, size_t count)
{
    return part.first <= part.end && part.end <= count;
}

static bool is_capsule(const capsule *shape)
{
    return is_place(shape->start, FARTHEST) && is_direction(shape->direction) &&
           is_between(shape->length, 0, FARTHEST) && is_between(shape->radius, 0, FARTHEST);
}

static bool is_span(interval span)
{
    return is_within(span.low, FARTHEST) && is_within(span.high, FARTHEST);
}

static bool node_is_sound(const foot_map *map, uint32_t index)
{
    const foot_node *node = &map->nodes.items[index];
    EXPECT(is_place(node->position, FARTHEST) && is_place(node->drawn_at, FARTHEST) &&
           is_within(node->z, FARTHEST) && is_between(node->shift, 0, LONGEST) &&
           is_between(node->half_width, 0, LONGEST) && is_between(node->branch_ratio, 0, 1) &&
           is_within(node->stop_wait, 1e6) && is_within(node->building_wait, 1e6) &&
           is_between(node->density, 0, 1000));
    EXPECT(
        is_slice(node->links, map->links.count) && slice_count(node->links) <= WPT_MAX_NEIGHBOURS &&
        is_index_or_none(node->light, map->lights.count) &&
        is_index_or_none(node->crossing, map->crossings.count) &&
        is_index_or_none(node->corner, map->corners.count) &&
        is_index_or_none(node->exit, map->links.count) && node->component < map->components.count);
    for (uint32_t i = node->links.first; i < node->links.end; i++)
        EXPECT(map->links.items[i].from == index);
    return is_flag(&node->on_road) && is_flag(&node->has_signal) && is_flag(&node->drains);
}

static bool link_is_sound(const foot_map *map, const foot_link *link)
{
    EXPECT(is_capsule(&link->way) && is_within(link->z, FARTHEST) &&
           is_within(link->slope, FARTHEST) && is_between(link->stray, 0, LONGEST) &&
           is_span(link->open) && !isnan(link->narrows.low) && !isnan(link->narrows.high) &&
           is_between(link->speed, 0.01, 1e4) && link->appeal >= 0);
    EXPECT(is_slice(link->obstacles, map->walls.count) && is_slice(link->kerbs, map->walls.count) &&
           link->obstacles.end == link->kerbs.first && is_slice(link->gates, map->gates.count) &&
           is_slice(link->detours, map->detours.count));
    return link->from < map->nodes.count && link->to < map->nodes.count &&
           is_index_or_none(link->reverse, map->links.count) && is_flag(&link->branch) &&
           is_flag(&link->stops) && is_flag(&link->blocked);
}

static bool obstacles_are_sound(const foot_map *map)
{
    for (size_t i = 0; i < map->walls.count; i++)
        EXPECT(is_capsule(&map->walls.items[i].shape));
    for (size_t i = 0; i < map->outlines.count; i++)
        EXPECT(is_capsule(&map->outlines.items[i]));
    for (size_t i = 0; i < map->obstacles.count; i++)
        EXPECT(is_slice(map->obstacles.items[i].outline, map->outlines.count));
    for (size_t i = 0; i < map->detours.count; i++) {
        const detour_point *point = &map->detours.items[i];
        EXPECT(is_place(point->position, FARTHEST) && is_place(point->outwards, 2) &&
               point->remaining >= 0 && is_index_or_none(point->next, map->detours.count));
    }
    return tree_is_sound(&map->obstacle_tree, map->obstacles.count);
}

static bool crossings_are_sound(const foot_map *map)
{
    for (size_t i = 0; i < map->gates.count; i++) {
        const foot_gate *gate = &map->gates.items[i];
        EXPECT(is_span(gate->span) && gate->crossing < map->crossings.count &&
               is_index_or_none(gate->corner, map->corners.count) &&
               is_index_or_none(gate->far_corner, map->corners.count));
    }
    for (size_t i = 0; i < map->corners.count; i++)
        EXPECT(is_between(map->corners.items[i].area, 0, FARTHEST) &&
               is_flag(&map->corners.items[i].has_kerb));
    for (size_t i = 0; i < map->crossings.count; i++)
        EXPECT(is_slice(map->crossings.items[i].areas, map->areas.count));
    for (size_t i = 0; i < map->areas.count; i++)
        EXPECT(is_capsule(&map->areas.items[i]));
    for (size_t i = 0; i < map->kerbs.count; i++)
        EXPECT(map->kerbs.items[i].crossing < map->crossings.count);
    for (size_t i = 0; i < map->lights.count; i++) {
        const foot_light *light = &map->lights.items[i];
        EXPECT(light->node < map->nodes.count && is_between(light->cycle, 1e-9, FARTHEST) &&
               is_within(light->green, FARTHEST) && is_within(light->offset, FARTHEST));
    }
    return true;
}

bool footpaths_are_sound(const foot_map *paths, const roads *ways)
{
    size_t node_count = paths->nodes.count;
    EXPECT(paths->crossings.count == ways->crossings.count && is_within(paths->side, 1) &&
           is_between(paths->top_speed, 0, 1e4));
    for (uint32_t i = 0; i < node_count; i++)
        EXPECT(node_is_sound(paths, i) &&
               is_index_or_none(paths->nodes.items[i].stop.order, ways->catalogue->order_count));
    for (size_t i = 0; i < paths->links.count; i++)
        EXPECT(link_is_sound(paths, &paths->links.items[i]));
    for (size_t i = 0; i < paths->components.count; i++) {
        const foot_component *part = &paths->components.items[i];
        EXPECT(is_slice(part->destinations, node_count) && is_slice(part->starts, node_count) &&
               is_between(part->length, 0, FARTHEST));
    }
    return are_indices(paths->destinations, node_count, node_count) &&
           are_indices(paths->starts, node_count, node_count) &&
           tree_is_sound(&paths->link_tree, paths->links.count) && obstacles_are_sound(paths) &&
           crossings_are_sound(paths);
}
