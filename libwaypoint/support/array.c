/* Growable arrays. */
#include "support/array.h"

#include <stdint.h>
#include <string.h>

bool array_grow(const wpt_allocator *allocator, void *items, size_t *capacity, size_t wanted,
                size_t item_size)
{
    if (wanted <= *capacity)
        return true;
    if (wanted > SIZE_MAX / 2 / item_size)
        return false;
    size_t grown = *capacity * 2 > wanted ? *capacity * 2 : wanted;
    void *memory;
    memcpy(&memory, items, sizeof memory);
    memory = memory_grow(allocator, memory, *capacity * item_size, grown * item_size);
    if (!memory)
        return false;
    memcpy(items, &memory, sizeof memory);
    *capacity = grown;
    return true;
}

void array_open_gap(void *items, size_t count, size_t index, size_t item_size)
{
    char *gap = (char *)items + index * item_size;
    memmove(gap + item_size, gap, (count - index) * item_size);
}

void array_close_gap(void *items, size_t count, size_t index, size_t item_size)
{
    char *gap = (char *)items + index * item_size;
    memmove(gap, gap + item_size, (count - index - 1) * item_size);
}

void *array_copy(const void *items, size_t count, size_t item_size)
{
    return memory_copy(NULL, items, count, item_size);
}

int compare_int32(const void *a, const void *b)
{
    int32_t first = *(const int32_t *)a;
    int32_t second = *(const int32_t *)b;
    return (first > second) - (first < second);
}
