/* Disjoint sets of indices, for finding the parts of a graph. */
#ifndef WAYPOINT_GEOMETRY_SETS_H
#define WAYPOINT_GEOMETRY_SETS_H

#include <stdint.h>
#include <stdlib.h>

/* Each index below `count` in a set of its own. Free it with free(); NULL without memory. */
static inline uint32_t *sets_new(size_t count)
{
    uint32_t *sets = calloc(count + 1, sizeof *sets);
    for (uint32_t i = 0; sets && i < count; i++)
        sets[i] = i;
    return sets;
}

/* The lowest index in the set. */
static inline uint32_t sets_find(uint32_t *sets, uint32_t index)
{
    while (sets[index] != index) {
        sets[index] = sets[sets[index]];
        index = sets[index];
    }
    return index;
}

static inline void sets_join(uint32_t *sets, uint32_t a, uint32_t b)
{
    a = sets_find(sets, a);
    b = sets_find(sets, b);
    sets[a > b ? a : b] = a > b ? b : a;
}

#endif
