/* The last stage of a bake: a tree of the links, and the kerbs at which people wait to cross. */
#include "crowd/map/bake.h"

static bool index_links(foot_map *map)
{
    box *boxes = memory_alloc(map->allocator, (map->links.count + 1) * sizeof *boxes);
    for (size_t i = 0; boxes && i < map->links.count; i++)
        boxes[i] = capsule_box(&map->links.items[i].way, 0);
    bool has_memory = boxes && box_tree_build(&map->link_tree, boxes, (uint32_t)map->links.count);
    memory_free(map->allocator, boxes);
    return has_memory;
}

static bool list_kerbs(foot_map *map, const foot_link *link)
{
    /* A link that starts on the road goes on with a crossing that began before it. */
    uint32_t first = link->gates.first + (map->nodes.items[link->from].crossing != NONE);
    for (uint32_t i = first; !link->blocked && i < link->gates.end; i++) {
        const foot_gate *gate = &map->gates.items[i];
        vector at = capsule_at(&link->way, gate->span.low);
        if (!ARRAY_PUSH(map->kerbs, (crossing_kerb){{at.x, at.y, link_height(link, gate->span.low)},
                                                    vector_angle(link->way.direction),
                                                    (float)(2 * crossing_half_width(link)),
                                                    gate->crossing}))
            return false;
    }
    return true;
}

bool bake_lookups(foot_map *map)
{
    for (size_t i = 0; i < map->links.count; i++)
        if (!list_kerbs(map, &map->links.items[i]))
            return false;
    return index_links(map);
}
