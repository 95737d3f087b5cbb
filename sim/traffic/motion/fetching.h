/*
 * A kernel runs through more arrays at once than the processor can fetch ahead by itself. That
 * matters only to a fleet that does not fit in the cache.
 */
#ifndef SIM_TRAFFIC_MOTION_FETCHING_H
#define SIM_TRAFFIC_MOTION_FETCHING_H

#include "base/prefetch.h"
#include "traffic/state/state.h"

/* For the slots before `end`. */
static inline bool is_worth_fetching(const traffic *all, uint32_t end)
{
    return all->population.slot_count > CACHED_VEHICLES && end <= all->population.slot_count;
}

PREFETCHER void prefetch_fields(uint32_t slot, const void *const *fields, size_t count)
{
#ifdef __GNUC__
#pragma GCC unroll 8
#endif
    for (size_t i = 0; i < count; i++)
        PREFETCH((const uint32_t *)fields[i] + slot);
}

/* Takes fields of `motion`, for every eighth slot. A cache line holds sixteen. */
#define PREFETCH_FIELDS(slot, ...)                                                                 \
    do {                                                                                           \
        const void *const fields[] = {__VA_ARGS__};                                                \
        if ((slot)&8)                                                                              \
            prefetch_fields(slot, fields, COUNT_OF(fields));                                       \
    } while (0)

#endif
