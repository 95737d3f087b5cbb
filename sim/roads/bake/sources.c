/* For through traffic: the one-way start at which to come in, in order to get to each road. */
#include "roads/bake/bake.h"

/* A search in breadth from all starts at once, so each road gets the one fewest junctions away. */
bool bake_sources(roads *baked)
{
    road *all = baked->roads.items;
    for (size_t i = 0; i < baked->roads.count; i++)
        all[i].source = NONE;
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
    memory_free(baked->allocator, reached);
    return true;
}
