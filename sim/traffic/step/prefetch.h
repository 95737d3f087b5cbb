/*
 * Few vehicles need attention in any one step, so nearly all that they touch is out of the cache.
 * So each phase takes them in groups, and first asks for what a group will read: one short pass for
 * each level of pointers. A wrong guess costs time and nothing else, while a mispredicted branch
 * costs as much as a miss. So where an index is NONE, the passes fetch the first item instead.
 */
#ifndef SIM_TRAFFIC_STEP_PREFETCH_H
#define SIM_TRAFFIC_STEP_PREFETCH_H

#include "base/prefetch.h"
#include "traffic/state/state.h"

/* Enough that a pass outlasts a miss, and few enough that what it fetches is still there later. */
#define PREFETCH_GROUP 48U

typedef struct index_list {
    uint32_t items[PREFETCH_GROUP], count;
} index_list;

/* For each member of a group at most once. */
static inline void list_if(index_list *list, uint32_t item, bool belongs)
{
    list->items[list->count] = item;
    list->count += belongs;
}

static inline uint32_t or_first(uint32_t index)
{
    return index == NONE ? 0 : index;
}

static inline uint32_t queue_or_first(const track *on)
{
    return on->flags & TRACK_QUEUE ? on->place : 0;
}

static inline bool is_large_fleet(const traffic *all)
{
    return all->population.slot_count > CACHED_VEHICLES;
}

PREFETCHER void prefetch_vehicle(const traffic *all, uint32_t slot, size_t bytes)
{
    for (size_t at = 0; at < bytes; at += CACHE_LINE)
        PREFETCH((const char *)vehicle_at(all, slot) + at);
}

/* The vehicle and its first yields; and all its legs, where those are few. */
PREFETCHER void prefetch_driver(const traffic *all, uint32_t slot)
{
    prefetch_vehicle(all, slot, all->leg_mask == 3 ? all->stride + 60 : 3 * CACHE_LINE);
    for (size_t i = 0; is_large_fleet(all) && i < ATTENDED_FIELDS; i++)
        PREFETCH((const uint32_t *)motion_field(&all->motion, i) + slot);
}

#endif
