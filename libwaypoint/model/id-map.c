/* The hash table from ids to indices: open addressing, at most half full. */
#include "model/id-map.h"

#include "support/memory.h"

#include <string.h>

bool id_map_reserve(id_map *map, size_t count)
{
    if (count * 2 <= map->size)
        return true;
    id_map grown = {.size = 16, .allocator = map->allocator};
    while (grown.size < count * 2)
        grown.size *= 2;
    grown.slots = memory_alloc(map->allocator, grown.size * sizeof *grown.slots);
    if (!grown.slots)
        return false;
    memset(grown.slots, 0xFF, grown.size * sizeof *grown.slots);
    for (size_t i = 0; i < map->size; i++)
        if (map->slots[i].id != WPT_NO_ID)
            id_map_set(&grown, map->slots[i].id, map->slots[i].index);
    memory_free(map->allocator, map->slots);
    *map = grown;
    return true;
}

/* Later entries move back into the gap, so that no search stops short of them. */
void id_map_remove(id_map *map, wpt_id id)
{
    size_t mask = map->size - 1;
    size_t gap = (size_t)(id_map_slot(map, id) - map->slots);
    for (size_t at = (gap + 1) & mask; map->slots[at].id != WPT_NO_ID; at = (at + 1) & mask) {
        size_t home = id_map_home(map, map->slots[at].id);
        if (((at - home) & mask) >= ((at - gap) & mask)) {
            map->slots[gap] = map->slots[at];
            gap = at;
        }
    }
    map->slots[gap].id = WPT_NO_ID;
}
