/* The arrays that have an entry for each vehicle. */
#include "traffic/state/state.h"

#include <string.h>

/* Zeroed by the allocator, so that pages which are never used, such as wanderers' trips, cost
 * nothing. */
static bool grow(const traffic *all, void *array, size_t kept, size_t capacity, size_t item_size,
                 bool is_all_used)
{
    const wpt_allocator *allocator = all->roads->allocator;
    void *old;
    memcpy(&old, array, sizeof old);
    void *grown = is_all_used ? memory_calloc(allocator, capacity, item_size)
                              : memory_calloc_sparse(allocator, capacity, item_size);
    if (!grown)
        return false;
    if (is_all_used)
        prefer_large_pages(grown, capacity * item_size);
    if (kept)
        memcpy(grown, old, kept * item_size);
    memory_free(allocator, old);
    memcpy(array, &grown, sizeof grown);
    return true;
}

bool slots_reserve(traffic *all, size_t extra)
{
    size_t wanted = all->population.count + extra;
    if (wanted <= all->capacity)
        return true;
    size_t capacity = MAX(wanted, all->capacity + all->capacity / 2);
    size_t kept = all->population.slot_count;
    for (size_t i = 0; i < MOTION_FIELDS; i++)
        if (!grow(all, (char *)&all->motion + i * sizeof(void *), kept, capacity, sizeof(uint32_t),
                  true))
            return false;
    if (!grow(all, &all->vehicles, kept, capacity, all->stride, true) ||
        !grow(all, &all->render, kept, capacity, sizeof(render_state), true) ||
        (all->roads->pieces.count > CACHED_PIECES &&
         !grow(all, &all->placed, kept, capacity, sizeof(placed_view), true)) ||
        !grow(all, &all->trips, kept, capacity, sizeof(trip), false) ||
        !grow(all, &all->watched, (kept + 31) / 32, capacity / 32 + 1, sizeof(uint32_t), false) ||
        !grow(all, &all->alerted, 0, capacity, sizeof(uint32_t), false) ||
        !grow(all, &all->requests, 0, capacity, sizeof(request), false) ||
        !grow(all, &all->chores, 0, capacity, sizeof(chore), false))
        return false;
    all->capacity = (uint32_t)capacity;
    return true;
}

void slots_free(traffic *all)
{
    const wpt_allocator *allocator = all->roads->allocator;
    for (size_t i = 0; i < MOTION_FIELDS; i++)
        memory_free(allocator, motion_field(&all->motion, i));
    memory_free(allocator, all->vehicles);
    memory_free(allocator, all->render);
    memory_free(allocator, all->placed);
    memory_free(allocator, all->trips);
    memory_free(allocator, all->watched);
    memory_free(allocator, all->alerted);
    memory_free(allocator, all->requests);
    memory_free(allocator, all->chores);
}

void watch(traffic *all, uint32_t slot)
{
    all->watched_count += !(all->watched[slot / 32] >> slot % 32 & 1);
    all->watched[slot / 32] |= 1U << slot % 32;
    vehicle_at(all, slot)->special.is_watched = true;
}

void unwatch(traffic *all, uint32_t slot)
{
    all->watched_count -= all->watched[slot / 32] >> slot % 32 & 1;
    all->watched[slot / 32] &= ~(1U << slot % 32);
    vehicle_at(all, slot)->special.is_watched = false;
}

uint32_t next_watched(const traffic *all, uint32_t slot)
{
    while (all->watched_count && slot < all->population.slot_count) {
        uint32_t rest = all->watched[slot / 32] >> slot % 32;
        if (rest & 1)
            return slot;
        slot = rest ? slot + 1 : (slot | 31) + 1;
    }
    return NONE;
}
