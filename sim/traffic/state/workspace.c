/* Making and freeing the memory for route searches. */
#include "traffic/state/workspace.h"

#include <string.h>

bool workspace_init(workspace *work, const roads *baked)
{
    const wpt_allocator *allocator = baked->allocator;
    size_t levels = baked->hierarchy.levels.count + 1;
    work->nodes = memory_calloc(allocator, baked->lane_count + 1, sizeof *work->nodes);
    /* A search offers each turn once, each lane from either side, and its start again. */
    work->open.keys =
        memory_alloc(allocator, 2 * ((size_t)baked->small_track_count + baked->lane_count + 1) *
                                    sizeof *work->open.keys);
    work->movements = memory_alloc(allocator, levels * sizeof *work->movements);
    work->pending = memory_calloc(allocator, levels / 64 + 1, sizeof *work->pending);
    /* One for each climb to the summit, and one for each level of a shortcut below that. */
    work->packed = memory_alloc(allocator, 2 * levels * sizeof *work->packed);
    work->level_costs = memory_calloc(allocator, levels, sizeof *work->level_costs);
    work->ascents = memory_alloc(allocator, levels * sizeof *work->ascents);
    work->exits = memory_alloc(allocator, (baked->hierarchy.core_size + 1) * sizeof *work->exits);
    for (climber *search = work->climbers; search < work->climbers + CLIMB_WAYS; search++) {
        search->starts = memory_alloc(allocator, (levels + MOST_WAYS_ON) * sizeof *search->starts);
        search->labels = memory_alloc(allocator, levels * sizeof *search->labels);
        search->reached = memory_alloc(allocator, levels * sizeof *search->reached);
        if (!search->starts || !search->labels || !search->reached)
            return false;
        memset(search->labels, UINT8_MAX, levels * sizeof *search->labels);
    }
    return work->nodes && work->open.keys && work->movements && work->pending && work->packed &&
           work->level_costs && work->ascents && work->exits;
}

void workspace_free(workspace *work, const wpt_allocator *allocator)
{
    void *arrays[] = {work->nodes,  work->open.keys,   work->movements, work->pending,
                      work->packed, work->level_costs, work->ascents,   work->exits};
    for (size_t i = 0; i < COUNT_OF(arrays); i++)
        memory_free(allocator, arrays[i]);
    for (climber *search = work->climbers; search < work->climbers + CLIMB_WAYS; search++) {
        memory_free(allocator, search->starts);
        memory_free(allocator, search->labels);
        memory_free(allocator, search->reached);
    }
}
