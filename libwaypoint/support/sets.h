/* Disjoint sets in an array of parents. A set is known by its lowest member. */
#ifndef WAYPOINT_SUPPORT_SETS_H
#define WAYPOINT_SUPPORT_SETS_H

#include "support/memory.h"

#include <stdint.h>

/* Each member alone, in an array to memory_free(). NULL without memory. */
static inline uint32_t *sets_new(const wpt_allocator *allocator, size_t count)
{
    uint32_t *parents = memory_calloc(allocator, count + 1, sizeof *parents);
    for (size_t i = 0; parents && i < count; i++)
        parents[i] = (uint32_t)i;
    return parents;
}

static inline uint32_t sets_find(uint32_t *parents, uint32_t member)
{
    while (parents[member] != member) {
        parents[member] = parents[parents[member]];
        member = parents[member];
    }
    return member;
}

static inline uint32_t sets_join(uint32_t *parents, uint32_t a, uint32_t b)
{
    a = sets_find(parents, a);
    b = sets_find(parents, b);
    parents[a] = parents[b] = a < b ? a : b;
    return parents[a];
}

#endif
