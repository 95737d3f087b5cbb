/* Who can get where: round trips, one-way ends and their starts, and traps. */
#include "crowd/map/bake.h"

#include "base/buckets.h"
#include "support/sets.h"

typedef struct reach_work {
    foot_map *map;
    uint32_t *keys;                /* one for each link or node, to sort them by */
    uint32_t *first_in, *incoming; /* the usable links into each node */
    uint32_t *stack, *finished, *cursor;
    uint32_t *islands; /* sets of the nodes that are joined, whichever way */
} reach_work;

static bool is_end(const foot_map *map, uint32_t node)
{
    return slice_count(map->nodes.items[node].links) == 0;
}

/* Lists the nodes in the order in which a depth-first search is done with them. */
static void order_by_finish(reach_work *work)
{
    const foot_map *map = work->map;
    uint32_t done = 0;
    for (uint32_t root = 0; root < map->nodes.count; root++) {
        uint32_t depth = work->cursor[root] == 0;
        work->stack[0] = root;
        work->cursor[root] += depth;
        while (depth > 0) {
            uint32_t node = work->stack[depth - 1];
            slice links = map->nodes.items[node].links;
            if (work->cursor[node] > slice_count(links)) {
                work->finished[done++] = node;
                depth--;
                continue;
            }
            const foot_link *link = &map->links.items[links.first + work->cursor[node]++ - 1];
            if (!link->blocked && work->cursor[link->to] == 0) {
                work->cursor[link->to] = 1;
                work->stack[depth++] = link->to;
            }
        }
    }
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

/* Kosaraju's algorithm. */
static bool find_components(reach_work *work)
{
    foot_map *map = work->map;
    order_by_finish(work);
    clear_keys(work);
    for (size_t i = map->nodes.count; i-- > 0;) {
        if (work->keys[work->finished[i]] != NONE)
            continue;
        flood_backwards(work, work->keys, work->finished[i], (uint32_t)map->components.count);
        if (!ARRAY_PUSH(map->components, (foot_component){{0, 0}, {0, 0}}))
            return false;
    }
    for (size_t i = 0; i < map->nodes.count; i++)
        map->nodes.items[i].component = work->keys[i];
    return true;
}

/* A road's waypoints are destinations only where people have no others. */
static bool list_destinations(reach_work *work)
{
    foot_map *map = work->map;
    uint32_t *has_footpath = work->cursor, *first;
    for (size_t i = 0; i < map->components.count; i++)
        has_footpath[i] = false;
    for (size_t i = 0; i < map->nodes.count; i++)
        has_footpath[map->nodes.items[i].component] |= !map->nodes.items[i].on_road;
    for (size_t i = 0; i < map->nodes.count; i++) {
        const foot_node *node = &map->nodes.items[i];
        work->keys[i] = node->on_road && has_footpath[node->component] ? NONE : node->component;
    }
    bool ok = buckets_fill(work->keys, sizeof(uint32_t), map->nodes.count,
                           (uint32_t)map->components.count, &first, &map->destinations);
    for (size_t i = 0; ok && i < map->components.count; i++)
        map->components.items[i].destinations = (slice){first[i], first[i + 1]};
    free(first);
    return ok;
}

static bool list_starts(reach_work *work)
{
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
    bool ok = buckets_fill(work->keys, sizeof(uint32_t), count, count, &first, &map->starts);
    for (uint32_t i = 0; ok && i < count; i++) {
        foot_node *node = &map->nodes.items[i];
        uint32_t island = sets_find(work->islands, i);
        map->components.items[node->component].starts = (slice){first[island], first[island + 1]};
        node->drains = node->drains && first[island] < first[island + 1];
    }
    free(first);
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
    bool ok = buckets_fill(work->keys, sizeof(uint32_t), map->links.count,
                           (uint32_t)map->nodes.count, &first, &incoming);
    work->first_in = first;
    work->incoming = incoming;
    return ok;
}

bool bake_reachability(foot_map *map)
{
    size_t count = map->nodes.count;
    reach_work work = {
        .map = map,
        .keys = calloc(count + map->links.count, sizeof(uint32_t)),
        .stack = calloc(count, sizeof(uint32_t)),
        .finished = calloc(count, sizeof(uint32_t)),
        .cursor = calloc(count, sizeof(uint32_t)),
        .islands = sets_new(count),
    };
    bool ok = work.keys && work.stack && work.finished && work.cursor && work.islands &&
              list_incoming(&work) && find_components(&work) && list_destinations(&work) &&
              list_starts(&work);
    free(work.keys);
    free(work.first_in);
    free(work.incoming);
    free(work.stack);
    free(work.finished);
    free(work.cursor);
    free(work.islands);
    return ok;
}
