/* Memory from a game's allocator. With an allocator of NULL these are malloc(), calloc() and
 * free(). */
#ifndef WAYPOINT_SUPPORT_MEMORY_H
#define WAYPOINT_SUPPORT_MEMORY_H

#include <waypoint/base.h>

void *memory_alloc(const wpt_allocator *allocator, size_t size);
void *memory_calloc(const wpt_allocator *allocator, size_t count, size_t item_size);

/* For an array of which little may ever be written: where it can, it takes no page until then. */
void *memory_calloc_sparse(const wpt_allocator *allocator, size_t count, size_t item_size);

/* NULL is allowed. The allocator may lie within the memory. */
void memory_free(const wpt_allocator *allocator, const void *memory);

/* As realloc(). The first `old_size` bytes are kept. */
void *memory_grow(const wpt_allocator *allocator, void *memory, size_t old_size, size_t size);

/* NULL without memory. A count of 0 is allowed. */
void *memory_copy(const wpt_allocator *allocator, const void *items, size_t count,
                  size_t item_size);

/* For an object that keeps its own copy of an allocator. Returns `copy`, or NULL for NULL. */
const wpt_allocator *allocator_keep(wpt_allocator *copy, const wpt_allocator *allocator);

/* Fails unless a caller's allocator is NULL or has both its functions. */
wpt_status allocator_check(const wpt_allocator *allocator, wpt_error *error);

#endif
