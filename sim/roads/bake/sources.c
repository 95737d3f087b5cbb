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
    const road *all = baked->roads.items;
    through_ends *ends = baked->through_ends;
    size_t count = 0;
    for (uint32_t i = 0; i < baked->roads.count; i++)
        if (all[i].is_end)
            reached[count++] = ends[i].sink = i;
    for (size_t i = 0; i < count; i++) {
        const uint32_t *first = &baked->first_arrival[all[reached[i]].from];
        for (uint32_t k = first[0]; k < first[1]; k++) {
            uint32_t from = baked->arrivals[k];
            if (ends[from].sink != NONE || !leads_to(baked, &all[from], reached[i]))
                continue;
            ends[from].sink = ends[reached[i]].sink;
            reached[count++] = from;
        }
    }
}

/* A search in breadth from all starts at once, so each road gets the one fewest junctions away. */
bool bake_sources(roads *baked)
{
    if (!baked->catalogue->through_traffic)
        return true;
    through_ends *ends = baked->through_ends =
        memory_calloc(baked->allocator, baked->roads.count + 1, sizeof *ends);
    uint32_t *reached =
        ends ? memory_calloc(baked->allocator, baked->roads.count + 1, sizeof *reached) : NULL;
    if (!reached)
        return false;
    for (size_t i = 0; i < baked->roads.count; i++)
        ends[i] = (through_ends){NONE, NONE};
    size_t count = 0;
    for (size_t i = 0; i < baked->starts.count; i++)
        reached[count++] = ends[baked->starts.items[i]].source = baked->starts.items[i];
    for (size_t i = 0; i < count; i++) {
        const road *from = &baked->roads.items[reached[i]];
        for (uint32_t k = 0; k < from->movement_count; k++) {
            uint32_t to = baked->movements.items[from->first_movement + k].to;
            if (ends[to].source != NONE)
                continue;
            ends[to].source = ends[reached[i]].source;
            reached[count++] = to;
        }
    }
    find_sinks(baked, reached);
    memory_free(baked->allocator, reached);
    return true;
}
