/* The counting sort. */
#include "base/buckets.h"

#include "base/maths.h"

static uint32_t key_at(const uint32_t *keys, size_t stride, size_t index)
{
    return *(const uint32_t *)((const char *)keys + index * stride);
}

bool buckets_fill(const wpt_allocator *allocator, const uint32_t *keys, size_t stride, size_t count,
                  uint32_t key_count, uint32_t **first, uint32_t **items)
{
    uint32_t *ends = *first = memory_calloc(allocator, (size_t)key_count + 1, sizeof **first);
    *items = memory_calloc(allocator, count + 1, sizeof **items);
    if (!ends || !*items)
        return false;
    for (size_t i = 0; i < count; i++)
        if (key_at(keys, stride, i) != NONE)
            ends[key_at(keys, stride, i)]++;
    for (uint32_t key = 0; key < key_count; key++)
        ends[key + 1] += ends[key];
    for (size_t i = count; i-- > 0;)
        if (key_at(keys, stride, i) != NONE)
            (*items)[--ends[key_at(keys, stride, i)]] = (uint32_t)i;
    return true;
}
