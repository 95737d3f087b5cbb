/* For each level of the hierarchy: where its quickest routes may enter the core, or leave it. */
#include "roads/bake/bake.h"

#include <string.h>

/* Real towns have about ten. A level with more than this is searched from instead. */
#define MOST_ACCESS_NODES 40

static const road_bounds nowhere = {INFINITY, INFINITY, -INFINITY, -INFINITY};
static const road_bounds everywhere = {-INFINITY, -INFINITY, INFINITY, INFINITY};

typedef struct access_finder {
    const hierarchy *tiers;
    access_table *table;
    uint32_t way;
    uint64_t *offers;     /* for each level of the core: the least cost, and the climb for that */
    uint64_t *candidates; /* a cost, and a level of the core that has an offer */
    uint32_t candidate_count;
} access_finder;

static void gather_candidates(access_finder *finder, uint32_t level)
{
    const access_table *table = finder->table;
    const climb *first = climbs_from(finder->tiers, level, finder->way);
    const climb *end = climbs_from(finder->tiers, level + 1, finder->way);
    road_bounds *area = &table->lists[level].area;
    finder->candidate_count = 0;
    for (const climb *up = first; up < end; up++) {
        const access_list *above = &table->lists[up->level];
        *area = up - first > UINT16_MAX ? everywhere : road_bounds_union(*area, above->area);
        const access_node *node = &table->nodes.items[above->first];
        for (const access_node *last = node + above->count; node < last; node++) {
            uint64_t *offer = &finder->offers[node->core];
            finder->candidates[finder->candidate_count] = node->core;
            finder->candidate_count += *offer == UINT64_MAX;
            *offer = MIN(*offer, (uint64_t)add_costs(up->cost, node->cost) << 32 | (up - first));
        }
    }
}

static void sort_by_cost(access_finder *finder)
{
    uint64_t *keys = finder->candidates;
    for (uint32_t i = 0; i < finder->candidate_count; i++) {
        uint64_t key = finder->offers[keys[i]] >> 32 << 32 | keys[i];
        uint32_t place = i;
        for (; place > 0 && keys[place - 1] > key; place--)
            keys[place] = keys[place - 1];
        keys[place] = key;
    }
}

/* Whether one of the nodes leads on to another as quickly as that is reached by its own climbs. */
static bool is_dominated(const access_finder *finder, const access_list *kept, access_node other)
{
    const hierarchy *tiers = finder->tiers;
    const access_node *node = &finder->table->nodes.items[kept->first];
    for (const access_node *end = node + kept->count; node < end; node++) {
        uint32_t own = access_level(tiers, node), far = access_level(tiers, &other);
        if (node->cost + (finder->way == CLIMBS_ONWARD ? core_cost(tiers, own, far)
                                                       : core_cost(tiers, far, own)) <=
            other.cost)
            return true;
    }
    return false;
}

static bool list_level(access_finder *finder, uint32_t level)
{
    access_table *table = finder->table;
    access_list *list = &table->lists[level];
    gather_candidates(finder, level);
    sort_by_cost(finder);
    if (!ARRAY_RESERVE(table->nodes, table->nodes.count + finder->candidate_count))
        return false;
    list->first = (uint32_t)table->nodes.count;
    for (uint32_t i = 0; i < finder->candidate_count; i++) {
        uint16_t core = (uint16_t)finder->candidates[i];
        access_node node = {(uint32_t)(finder->offers[core] >> 32), core,
                            (uint16_t)finder->offers[core]};
        finder->offers[core] = UINT64_MAX;
        if (!is_dominated(finder, list, node))
            table->nodes.items[list->first + list->count++] = node;
    }
    if (list->count > MOST_ACCESS_NODES || list->area.low_x == everywhere.low_x)
        *list = (access_list){everywhere, 0, 0};
    table->nodes.count += list->count;
    return true;
}

/* A level of the core is its own access node. */
static bool list_levels(const roads *baked, access_finder *finder)
{
    access_table *table = finder->table;
    uint32_t core = first_core_level(finder->tiers);
    for (uint32_t i = 0; i < baked->roads.count; i++) {
        vector at = baked->bundles[baked->run_count + baked->roads.items[i].to].origin;
        table->lists[finder->tiers->levels.items[i]] =
            (access_list){{(float)at.x, (float)at.y, (float)at.x, (float)at.y}, 0, 0};
    }
    for (uint32_t i = 0; i < finder->tiers->core_size; i++) {
        table->lists[core + i] = (access_list){nowhere, i, 1};
        if (!ARRAY_PUSH(table->nodes, (access_node){.core = (uint16_t)i}))
            return false;
    }
    for (uint32_t level = core; level-- > 0;)
        if (!list_level(finder, level))
            return false;
    return true;
}

bool bake_access_nodes(roads *baked)
{
    hierarchy *made = &baked->hierarchy;
    uint64_t *offers = memory_alloc(baked->allocator, (2 * made->core_size + 1) * sizeof *offers);
    bool has_memory = offers != NULL;
    if (has_memory)
        memset(offers, UINT8_MAX, made->core_size * sizeof *offers);
    for (uint32_t way = 0; has_memory && way < CLIMB_WAYS; way++) {
        access_table *table = &made->access[way];
        table->lists = memory_alloc(baked->allocator, made->levels.count * sizeof *table->lists);
        access_finder finder = {made, table, way, offers, offers + made->core_size, 0};
        has_memory = table->lists && list_levels(baked, &finder);
    }
    memory_free(baked->allocator, offers);
    return has_memory;
}
