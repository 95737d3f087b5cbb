/* Advice to the system about large arrays. */
#ifndef WAYPOINT_SUPPORT_PAGES_H
#define WAYPOINT_SUPPORT_PAGES_H

#include <stddef.h>
#include <stdint.h>

#ifdef __linux__
#include <sys/mman.h>
#endif

/*
 * For an array that is about to be filled, and then read all over. On a large map, finding the
 * page costs as much as the cache miss does. It is only advice, so it cannot fail.
 */
static inline void prefer_large_pages(void *array, size_t size)
{
#ifdef MADV_HUGEPAGE
    const size_t page = (size_t)2 << 20;
    size_t skipped = (page - (uintptr_t)array % page) % page;
    if (array && size >= skipped + page)
        madvise((char *)array + skipped, (size - skipped) / page * page, MADV_HUGEPAGE);
#else
    (void)array;
    (void)size;
#endif
}

#define PREFER_LARGE_PAGES(items, count) prefer_large_pages(items, (count) * sizeof *(items))

#endif
