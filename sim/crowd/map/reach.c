/* Who can get where: round trips, one-way ends and their starts, and traps. */
#include "crowd/map/bake.h"

#include "base/buckets.h"
#include "support/components.h"
#include "support/sets.h"

typedef struct reach_work {
    foot_map *map;
    uint32_t *keys;                /* one for each link or node, to sort them by */
    uint32_t *first_in, *incoming; /* the usable links into each node */
    uint32_t *stack;
    uint32_t *islands; /* sets of the nodes that are joined, whichever way */
} reach_work;

static bool is_end(const foot_map *map, uint32_t node)
{
    return slice_count(map->nodes.items[node].links) == 0;
}

/* Gives `mark` to all the nodes with a mark of NONE that lead to `root`. */
static void flood_backwards(reach_work *work, uint32_t *marks, uint32_t root, uint32_t mark)
{
    uint32_t depth = 1;
    work->stack[0] = root;
    marks[root] = mark;
    while (depth > 0) {
        uint32_t node = work->stack[--depth];
        for (uint32_t i = work->first_in[node]; i < work->first_in[node + 1]; i++) {
            uint32_t from = work->map->links.items[work->incoming[i]].from;
            if (marks[from] == NONE) {
                marks[from] = mark;
                work->stack[depth++] = from;
            }
        }
    }
}

static void clear_keys(reach_work *work)
{
    for (size_t i = 0; i < work->map->nodes.count; i++)
        work->keys[i] = NONE;
}

static bool read_link(const void *graph, uint32_t from, uint32_t index, uint32_t *to)
{
    const foot_map *map = graph;
    slice links = map->nodes.items[from].links;
    if (index >= slice_count(links))
        return false;
    const foot_link *link = &map->links.items[links.first + index];
    *to = link->blocked ? NONE : link->to;
    return true;
}

/* Numbers them so that no link leads to a lower number, which saved games rely on. */
static bool find_components(foot_map *map)
{
    components found;
    bool ok = components_init(map->allocator, &found, (uint32_t)map->nodes.count);
    if (ok)
        components_find(&found, (uint32_t)map->nodes.count, read_link, map);
    for (size_t i = 0; ok && i < map->nodes.count; i++)
        map->nodes.items[i].component = found.count - 1 - found.of_node[i];
    for (uint32_t i = 0; ok && i < found.count; i++)
        ok = ARRAY_PUSH(map->components, (foot_component){0});
    for (size_t i = 0; ok && i < map->links.count; i++) {
        const foot_link *link = &map->links.items[i];
        uint32_t component = map->nodes.items[link->from].component;
        if (!link->blocked && component == map->nodes.items[link->to].component)
            map->components.items[component].length += (float)link->way.length;
    }
    components_free(&found);
    return ok;
}

/* A road's waypoints are destinations only where people have no others. */
static bool list_destinations(reach_work *work)
{
    const wpt_allocator *allocator = work->map->allocator;
    foot_map *map = work->map;
    uint32_t *has_footpath = work->stack, *first;
    for (size_t i = 0; i < map->components.count; i++)
        has_footpath[i] = false;
    for (size_t i = 0; i < map->nodes.count; i++)
        has_footpath[map->nodes.items[i].component] |= !map->nodes.items[i].on_road;
    for (size_t i = 0; i < map->nodes.count; i++) {
        const foot_node *node = &map->nodes.items[i];
        work->keys[i] = node->on_road && has_footpath[node->component] ? NONE : node->component;
    }
    bool ok = buckets_fill(allocator, work->keys, sizeof(uint32_t), map->nodes.count,
                           (uint32_t)map->components.count, &first, &map->destinations);
    for (size_t i = 0; ok && i < map->components.count; i++)
        map->components.items[i].destinations = (slice){first[i], first[i + 1]};
    memory_free(allocator, first);
    return ok;
}

static bool list_starts(reach_work *work)
{
    const wpt_allocator *allocator = work->map->allocator;
    foot_map *map = work->map;
    uint32_t count = (uint32_t)map->nodes.count, *first;
    clear_keys(work);
    for (uint32_t i = 0; i < count; i++)
        if (is_end(map, i))
            flood_backwards(work, work->keys, i, 0);
    for (uint32_t i = 0; i < count; i++) {
        map->nodes.items[i].drains = work->keys[i] != NONE;
        bool start = work->first_in[i] == work->first_in[i + 1] && !is_end(map, i);
        work->keys[i] = start && map->nodes.items[i].drains ? sets_find(work->islands, i) : NONE;
    }
    bool ok =
        buckets_fill(allocator, work->keys, sizeof(uint32_t), count, count, &first, &map->starts);
    for (uint32_t i = 0; ok && i < count; i++) {
        foot_node *node = &map->nodes.items[i];
        uint32_t island = sets_find(work->islands, i);
        map->components.items[node->component].starts = (slice){first[island], first[island + 1]};
        node->drains = node->drains && first[island] < first[island + 1];
    }
    memory_free(allocator, first);
    return ok;
}

static bool list_incoming(reach_work *work)
{
    const foot_map *map = work->map;
    for (size_t i = 0; i < map->links.count; i++) {
        const foot_link *link = &map->links.items[i];
        work->keys[i] = link->blocked ? NONE : link->to;
        if (!link->blocked)
            sets_join(work->islands, link->from, link->to);
    }
    uint32_t *first, *incoming;
    bool ok = buckets_fill(work->map->allocator, work->keys, sizeof(uint32_t), map->links.count,
                           (uint32_t)map->nodes.count, &first, &incoming);
    work->first_in = first;
    work->incoming = incoming;
    return ok;
}

bool bake_reachability(foot_map *map)
{
    const wpt_allocator *allocator = map->allocator;
    size_t count = map->nodes.count;
    reach_work work = {
        .map = map,
        .keys = memory_calloc(allocator, count + map->links.count, sizeof(uint32_t)),
        .stack = memory_calloc(allocator, count, sizeof(uint32_t)),
        .islands = sets_new(allocator, count),
    };
    bool ok = work.keys && work.stack && work.islands && list_incoming(&work) &&
              find_components(map) && list_destinations(&work) && list_starts(&work);
    memory_free(allocator, work.keys);
    memory_free(allocator, work.first_in);
    memory_free(allocator, work.incoming);
    memory_free(allocator, work.stack);
    memory_free(allocator, work.islands);
    return ok;
}
