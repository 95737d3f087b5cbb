/* A hash table from ids to indices. It starts as {0}, and never shrinks. */
#ifndef WAYPOINT_MODEL_ID_MAP_H
#define WAYPOINT_MODEL_ID_MAP_H

#include <waypoint/network.h>

typedef struct id_slot {
    wpt_id id; /* WPT_NO_ID where empty */
    uint32_t index;
} id_slot;

typedef struct id_map {
    id_slot *slots; /* the owner frees them */
    size_t size;    /* a power of two */
    const wpt_allocator *allocator;
} id_map;

/* Runs of eight ids share a cache line, as waypoints with close ids are looked up together. */
static inline size_t id_map_home(const id_map *map, wpt_id id)
{
    uint64_t mixed = ((uint32_t)id >> 3) * UINT64_C(0x9E3779B97F4A7C15);
    return (size_t)((mixed >> 32 << 3) + (uint32_t)id % 8) & (map->size - 1);
}

/* The slot that holds the id, or the empty one where it would go. */
static inline id_slot *id_map_slot(const id_map *map, wpt_id id)
{
    size_t at = id_map_home(map, id);
    while (map->slots[at].id != id && map->slots[at].id != WPT_NO_ID)
        at = (at + 1) & (map->size - 1);
    return &map->slots[at];
}

static inline size_t id_map_get(const id_map *map, wpt_id id)
{
    if (id < 0 || map->size == 0)
        return WPT_NO_INDEX;
    const id_slot *slot = id_map_slot(map, id);
    return slot->id == id ? slot->index : WPT_NO_INDEX;
}

/* Room for a new id must have been reserved. */
static inline void id_map_set(id_map *map, wpt_id id, size_t index)
{
    *id_map_slot(map, id) = (id_slot){id, (uint32_t)index};
}

/* Makes room for `count` ids in all, or gives false. */
bool id_map_reserve(id_map *map, size_t count);
void id_map_remove(id_map *map, wpt_id id);

#endif
