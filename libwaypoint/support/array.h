/*
 * Growable arrays of any type. They start as {0}, or as {.allocator = ...} where the memory may be
 * a game's. Their owner frees them with ARRAY_FREE(), or without an allocator may free() `items`.
 */
#ifndef WAYPOINT_SUPPORT_ARRAY_H
#define WAYPOINT_SUPPORT_ARRAY_H

#include "support/memory.h"

#define ARRAY(type)                                                                                \
    struct {                                                                                       \
        type *items; /* NOLINT(bugprone-macro-parentheses) */                                      \
        size_t count, capacity;                                                                    \
        const wpt_allocator *allocator;                                                            \
    }

#define COUNT_OF(fixed_array) (sizeof(fixed_array) / sizeof((fixed_array)[0]))

/* NOLINTNEXTLINE(bugprone-sizeof-expression): items may well be pointers */
#define ITEM_SIZE(array) (sizeof *(array).items)

/* These give false, and change nothing, when memory runs out. They evaluate `array` often. */
#define ARRAY_RESERVE(array, wanted)                                                               \
    ((wanted) <= (array).capacity ||                                                               \
     array_grow((array).allocator, &(array).items, &(array).capacity, wanted, ITEM_SIZE(array)))
#define ARRAY_PUSH(array, ...)                                                                     \
    (ARRAY_RESERVE(array, (array).count + 1) &&                                                    \
     ((array).items[(array).count] = (__VA_ARGS__), ++(array).count, true))
#define ARRAY_INSERT(array, index, ...)                                                            \
    (ARRAY_RESERVE(array, (array).count + 1) &&                                                    \
     (array_open_gap((array).items, (array).count++, index, ITEM_SIZE(array)),                     \
      (array).items[index] = (__VA_ARGS__), true))

#define ARRAY_FREE(array) memory_free((array).allocator, (array).items)

/* Keeps the order of the rest. */
#define ARRAY_REMOVE(array, index)                                                                 \
    array_close_gap((array).items, (array).count--, index, ITEM_SIZE(array))

/* `items` is the address of the pointer to the first item. */
bool array_grow(const wpt_allocator *allocator, void *items, size_t *capacity, size_t wanted,
                size_t item_size);
void array_open_gap(void *items, size_t count, size_t index, size_t item_size);
void array_close_gap(void *items, size_t count, size_t index, size_t item_size);

/* A copy to free(), or NULL without memory. A count of 0 is allowed. */
void *array_copy(const void *items, size_t count, size_t item_size);

/* As qsort(), but stable, and so the same on every platform. An empty array may be NULL. */
void array_sort(void *items, size_t count, size_t item_size,
                int (*compare)(const void *, const void *));

/* Orders int32_t values, such as ids, and structs that start with one. */
int compare_int32(const void *a, const void *b);

#endif
