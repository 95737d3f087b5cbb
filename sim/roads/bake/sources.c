/* For through traffic: the one-way start by which to get to each road, and the end to leave by. */
#include "roads/bake/bake.h"

static bool leads_to(const roads *baked, const road *from, uint32_t to)
{
    for (uint32_t k = 0; k < from->movement_count; k++)
        if (baked->movements.items[from->first_movement + k].to == to)
            return true;
    return false;
}

/* The same search as for the sources, backwards. */
static void find_sinks(roads *baked, uint32_t *reached)
{
    road *all = baked->roads.items;
    size_t count = 0;
    for (uint32_t i = 0; i < baked->roads.count; i++)
        if (all[i].is_end)
            reached[count++] = all[i].sink = i;
    for (size_t i = 0; i < count; i++) {
        const uint32_t *first = &baked->first_arrival[all[reached[i]].from];
        for (uint32_t k = first[0]; k < first[1]; k++) {
            uint32_t from = baked->arrivals[k];
            if (all[from].sink != NONE || !leads_to(baked, &all[from], reached[i]))
                continue;
            all[from].sink = all[reached[i]].sink;
            reached[count++] = from;
        }
    }
}

/* A search in breadth from all starts at once, so each road gets the one fewest junctions away. */
bool bake_sources(roads *baked)
{
    road *all = baked->roads.items;
    for (size_t i = 0; i < baked->roads.count; i++)
        all[i].source = all[i].sink = NONE;
    if (!baked->catalogue->through_traffic)
        return true;
    uint32_t *reached = memory_calloc(baked->allocator, baked->roads.count + 1, sizeof *reached);
    if (!reached)
        return false;
    size_t count = 0;
    for (size_t i = 0; i < baked->starts.count; i++)
        reached[count++] = all[baked->starts.items[i]].source = baked->starts.items[i];
    for (size_t i = 0; i < count; i++) {
        const road *from = &all[reached[i]];
        for (uint32_t k = 0; k < from->movement_count; k++) {
            uint32_t to = baked->movements.items[from->first_movement + k].to;
            if (all[to].source != NONE)
                continue;
            all[to].source = from->source;
            reached[count++] = to;
        }
    }
    find_sinks(baked, reached);
    memory_free(baked->allocator, reached);
    return true;
}
