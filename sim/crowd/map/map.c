/* Questions to a baked footpath map, and freeing one. */
#include "crowd/map/map.h"

#include "base/random.h"

#include <stdlib.h>

foot_map *foot_map_new(const wpt_allocator *allocator)
{
    foot_map *map = memory_alloc(allocator, sizeof *map);
    if (map)
        *map = (foot_map){.allocator = allocator,
                          .nodes.allocator = allocator,
                          .links.allocator = allocator,
                          .walls.allocator = allocator,
                          .gates.allocator = allocator,
                          .detours.allocator = allocator,
                          .corners.allocator = allocator,
                          .crossings.allocator = allocator,
                          .areas.allocator = allocator,
                          .spans.allocator = allocator,
                          .kerbs.allocator = allocator,
                          .lights.allocator = allocator,
                          .obstacles.allocator = allocator,
                          .outlines.allocator = allocator,
                          .components.allocator = allocator,
                          .obstacle_tree.allocator = allocator,
                          .link_tree.allocator = allocator};
    return map;
}

void foot_map_free(foot_map *map)
{
    if (!map)
        return;
    const wpt_allocator *allocator = map->allocator;
    ARRAY_FREE(map->nodes);
    ARRAY_FREE(map->links);
    ARRAY_FREE(map->walls);
    ARRAY_FREE(map->gates);
    ARRAY_FREE(map->detours);
    ARRAY_FREE(map->corners);
    ARRAY_FREE(map->crossings);
    ARRAY_FREE(map->areas);
    ARRAY_FREE(map->spans);
    ARRAY_FREE(map->kerbs);
    ARRAY_FREE(map->lights);
    ARRAY_FREE(map->obstacles);
    ARRAY_FREE(map->outlines);
    ARRAY_FREE(map->components);
    memory_free(allocator, map->destinations);
    memory_free(allocator, map->starts);
    box_tree_free(&map->obstacle_tree);
    box_tree_free(&map->link_tree);
    memory_free(allocator, map);
}

uint64_t foot_map_hash(const foot_map *map, uint64_t hash)
{
    for (size_t i = 0; i < map->walls.count; i++) {
        const capsule *shape = &map->walls.items[i].shape;
        const double values[] = {shape->start.x, shape->start.y, shape->length, shape->radius};
        for (size_t j = 0; j < COUNT_OF(values); j++)
            hash = hash_mix(hash, (uint64_t)(int64_t)(values[j] * 1000));
    }
    return hash;
}

size_t foot_map_kerbs(const foot_map *map, const crossing_kerb **kerbs)
{
    *kerbs = map->kerbs.items;
    return map->kerbs.count;
}

uint32_t foot_map_crossing_count(const foot_map *map)
{
    return (uint32_t)map->crossings.count;
}

wpt_id foot_map_crossing_waypoint(const foot_map *map, uint32_t crossing)
{
    return map->crossings.items[crossing].waypoint;
}

size_t foot_map_spans(const foot_map *map, const crossing_span **spans)
{
    *spans = map->spans.items;
    return map->spans.count;
}

uint32_t map_find_node(const foot_map *map, wpt_id id)
{
    if (map->nodes.count == 0)
        return NONE;
    const foot_node *node =
        bsearch(&id, map->nodes.items, map->nodes.count, sizeof *node, compare_int32);
    return node ? (uint32_t)(node - map->nodes.items) : NONE;
}

uint32_t map_find_link(const foot_map *map, wpt_id from, wpt_id to)
{
    uint32_t node = map_find_node(map, from);
    if (node == NONE)
        return NONE;
    slice links = map->nodes.items[node].links;
    for (uint32_t i = links.first; i < links.end; i++)
        if (map->nodes.items[map->links.items[i].to].id == to)
            return i;
    return NONE;
}

typedef struct probe {
    const foot_map *map;
    vector position;
    double z, radius;
    bool obstructed;
} probe;

static bool is_clear_of(const probe *at, const foot_obstacle *obstacle)
{
    if (obstacle->top <= at->z || obstacle->base >= at->z + BODY_HEIGHT)
        return true;
    bool inside = false;
    for (uint32_t i = obstacle->outline.first; i < obstacle->outline.end; i++) {
        const capsule *edge = &at->map->outlines.items[i];
        if (capsule_gap(edge, at->position) < at->radius)
            return false;
        uint32_t next = i + 1 < obstacle->outline.end ? i + 1 : obstacle->outline.first;
        vector a = edge->start, b = at->map->outlines.items[next].start;
        if ((a.y > at->position.y) != (b.y > at->position.y))
            inside ^= at->position.x < a.x + (b.x - a.x) * (at->position.y - a.y) / (b.y - a.y);
    }
    return !inside;
}

static void probe_obstacle(void *context, uint32_t item)
{
    probe *at = context;
    at->obstructed = at->obstructed || !is_clear_of(at, &at->map->obstacles.items[item]);
}

bool map_is_obstructed(const foot_map *map, vector position, double z, double radius)
{
    probe at = {map, position, z, radius, false};
    box_tree_query(&map->obstacle_tree, box_around(position, radius), probe_obstacle, &at);
    return at.obstructed;
}

double map_wall_gap(const foot_map *map, slice walls, vector position)
{
    double least = INFINITY;
    for (uint32_t i = walls.first; i < walls.end; i++) {
        double gap = capsule_gap(&map->walls.items[i].shape, position);
        least = MIN(least, gap);
    }
    return least;
}

uint32_t map_wall_between(const foot_map *map, slice walls, vector a, vector b, double radius)
{
    capsule line = capsule_between(a, b, radius);
    for (uint32_t i = walls.first; i < walls.end; i++)
        if (capsule_separation(&line, &map->walls.items[i].shape) < 0)
            return i;
    return NONE;
}
