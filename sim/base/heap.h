/* A binary heap of 64-bit keys, smallest first, in memory that its owner provides. */
#ifndef SIM_BASE_HEAP_H
#define SIM_BASE_HEAP_H

#include <stddef.h>
#include <stdint.h>

typedef struct heap {
    uint64_t *keys; /* room for one more than it will ever hold */
    size_t count;
} heap;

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
