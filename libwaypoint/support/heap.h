/* A binary heap of 64-bit keys, smallest first, for searches that spread through a graph. */
#ifndef WAYPOINT_SUPPORT_HEAP_H
#define WAYPOINT_SUPPORT_HEAP_H

#include "support/array.h"

#include <stdint.h>
#include <string.h>

/* Its owner provides `keys`, or starts with {0} and lets heap_add() do so, and frees them. */
typedef struct heap {
    uint64_t *keys; /* room for one more than it will ever hold */
    size_t count;
    size_t capacity; /* this and the allocator are for heap_add() alone */
    const wpt_allocator *allocator;
} heap;

/* A key that sorts by cost and then by item. A cast to uint32_t gives the item back. */
static inline uint64_t heap_key(float cost, uint32_t item)
{
    const uint32_t sign = UINT32_C(1) << 31;
    uint32_t bits;
    memcpy(&bits, &cost, sizeof bits);
    return (uint64_t)(bits & sign ? ~bits : bits | sign) << 32 | item;
}

static inline void heap_rise(uint64_t *keys, size_t at, uint64_t key)
{
    for (; at > 0 && keys[(at - 1) / 2] > key; at = (at - 1) / 2)
        keys[at] = keys[(at - 1) / 2];
    keys[at] = key;
}

static inline void heap_push(heap *open, uint64_t key)
{
    heap_rise(open->keys, open->count++, key);
}

/* Pushes onto a heap that grows as needed. False without memory. */
static inline bool heap_add(heap *open, uint64_t key)
{
    if (open->count + 2 > open->capacity &&
        !array_grow(open->allocator, &open->keys, &open->capacity, open->count + 2,
                    sizeof *open->keys))
        return false;
    heap_push(open, key);
    return true;
}

/* Sinks the hole to a leaf first, which needs no branch that the processor could not foresee. */
static inline uint64_t heap_pop(heap *open)
{
    uint64_t *keys = open->keys;
    uint64_t smallest = keys[0];
    size_t count = --open->count;
    size_t at = 0;
    for (size_t child = 1; child < count; child = 2 * at + 1) {
        child += keys[child + 1] < keys[child];
        keys[at] = keys[child];
        at = child;
    }
    heap_rise(keys, at, keys[count]);
    return smallest;
}

#endif
