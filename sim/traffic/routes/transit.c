/* Transit-node routing (Bast and others, 2007): two short lists and a table replace a search. */
#include "traffic/routes/transit.h"
#include "base/prefetch.h"

/* The access nodes of all the roads that a route may start on. */
typedef struct entrances {
    uint32_t costs[128], cores[128];
    core_access ways[128];
    uint32_t count;
} entrances;

static road_bounds area_of(const hierarchy *tiers, const workspace *work, uint32_t way)
{
    const access_table *table = &tiers->access[way];
    const climber *search = &work->climbers[way];
    road_bounds area = table->lists[search->starts->level].area;
    for (const climb *start = search->starts; start < search->starts + search->start_count;
         start++) {
        const access_list *list = &table->lists[start->level];
        area = road_bounds_union(area, list->area);
        PREFETCH(&table->nodes.items[list->first]);
        PREFETCH(&table->nodes.items[list->first + list->count]);
    }
    return area;
}

static bool overlap(road_bounds a, road_bounds b)
{
    return a.low_x <= b.high_x && b.low_x <= a.high_x && a.low_y <= b.high_y && b.low_y <= a.high_y;
}

/* False if they are too many. */
static bool list_entrances(const hierarchy *tiers, const climber *search, entrances *found)
{
    const access_table *table = &tiers->access[CLIMBS_ONWARD];
    found->count = 0;
    for (const climb *start = search->starts; start < search->starts + search->start_count;
         start++) {
        const access_list *list = &table->lists[start->level];
        if (list->count > COUNT_OF(found->ways) - found->count)
            return false;
        const access_node *node = &table->nodes.items[list->first];
        for (const access_node *end = node + list->count; node < end; node++) {
            found->costs[found->count] = add_costs(start->cost, node->cost);
            found->cores[found->count] = node->core;
            found->ways[found->count++] = (core_access){start, node};
        }
    }
    return true;
}

/* The least cost from any of them to a level of the core, and in the low half which it is. */
static uint64_t best_entrance(const hierarchy *tiers, const entrances *known, uint32_t level)
{
    const uint32_t *across = core_costs_to(tiers, level);
    uint64_t best = NO_LABEL;
    for (uint32_t i = 0; i < known->count; i++)
        best = MIN(best, (uint64_t)(known->costs[i] + across[known->cores[i]]) << 32 | i);
    return best;
}

bool find_transit(const hierarchy *tiers, const workspace *work, core_access ends[CLIMB_WAYS])
{
    const climber *onward = &work->climbers[CLIMBS_ONWARD], *back = &work->climbers[CLIMBS_BACK];
    entrances known;
    if (!onward->start_count || !back->start_count ||
        overlap(area_of(tiers, work, CLIMBS_ONWARD), area_of(tiers, work, CLIMBS_BACK)) ||
        !list_entrances(tiers, onward, &known))
        return false;
    const access_table *table = &tiers->access[CLIMBS_BACK];
    uint64_t least = UNREACHABLE;
    for (const climb *start = back->starts; start < back->starts + back->start_count; start++) {
        const access_list *list = &table->lists[start->level];
        const access_node *node = &table->nodes.items[list->first];
        for (const access_node *end = node + list->count; node < end; node++) {
            uint64_t best = best_entrance(tiers, &known, access_level(tiers, node));
            uint64_t cost = (best >> 32) + node->cost + start->cost;
            if (cost < least) {
                least = cost;
                ends[CLIMBS_ONWARD] = known.ways[(uint32_t)best];
                ends[CLIMBS_BACK] = (core_access){start, node};
            }
        }
    }
    return least < UNREACHABLE;
}

const access_node *find_access_node(const hierarchy *tiers, uint32_t way, uint32_t level,
                                    const access_node *node)
{
    const access_list *list = &tiers->access[way].lists[level];
    const access_node *own = &tiers->access[way].nodes.items[list->first];
    for (const access_node *end = own + list->count; own < end; own++)
        if (own->core == node->core)
            return own;
    return NULL;
}
