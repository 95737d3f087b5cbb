/* Listing items by a key, with a counting sort. */
#ifndef SIM_BASE_BUCKETS_H
#define SIM_BASE_BUCKETS_H

#include "support/memory.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/*
 * Makes two arrays to memory_free(), whatever it returns: the items with key k are items[first[k]]
 * up to items[first[k + 1]], in order. Keys lie `stride` bytes apart, and one of NONE is left out.
 */
bool buckets_fill(const wpt_allocator *allocator, const uint32_t *keys, size_t stride, size_t count,
                  uint32_t key_count, uint32_t **first, uint32_t **items);

#endif
