/* Memory from a game's allocator, or else from the C library. */
#include "support/memory.h"

#include "support/error.h"
#include "support/pages.h"

#include <stdlib.h>
#include <string.h>

void *memory_alloc(const wpt_allocator *allocator, size_t size)
{
    size += size == 0;
    return allocator ? allocator->allocate(allocator->context, size) : malloc(size);
}

void *memory_calloc(const wpt_allocator *allocator, size_t count, size_t item_size)
{
    if (item_size > 0 && count > SIZE_MAX / item_size)
        return NULL;
    size_t size = count * item_size;
    if (!allocator)
        return calloc(size + (size == 0), 1);
    void *memory = memory_alloc(allocator, size);
    return memory ? memset(memory, 0, size) : NULL;
}

void *memory_calloc_sparse(const wpt_allocator *allocator, size_t count, size_t item_size)
{
    void *memory = memory_calloc(allocator, count, item_size);
    /* calloc() clears memory that has been used before, and so takes all of its pages. */
    if (!allocator)
        release_zeroed_pages(memory, count * item_size);
    return memory;
}

void memory_free(const wpt_allocator *allocator, const void *memory)
{
    if (!allocator)
        free((void *)memory);
    else if (memory)
        allocator->release(allocator->context, (void *)memory);
}

void *memory_grow(const wpt_allocator *allocator, void *memory, size_t old_size, size_t size)
{
    if (!allocator)
        return realloc(memory, size);
    void *grown = memory_alloc(allocator, size);
    if (grown && memory) {
        memcpy(grown, memory, old_size);
        memory_free(allocator, memory);
    }
    return grown;
}

void *memory_copy(const wpt_allocator *allocator, const void *items, size_t count, size_t item_size)
{
    void *copy = count <= SIZE_MAX / item_size ? memory_alloc(allocator, count * item_size) : NULL;
    if (copy && count > 0)
        memcpy(copy, items, count * item_size);
    return copy;
}

const wpt_allocator *allocator_keep(wpt_allocator *copy, const wpt_allocator *allocator)
{
    if (!allocator)
        return NULL;
    *copy = *allocator;
    return copy;
}

wpt_status allocator_check(const wpt_allocator *allocator, wpt_error *error)
{
    if (allocator && !(allocator->allocate && allocator->release))
        return FAIL(error, WPT_ERROR_ARGUMENT, _("An allocator needs both of its functions"));
    return WPT_OK;
}
