/* Advice to the system about large arrays. */
#ifndef WAYPOINT_SUPPORT_PAGES_H
#define WAYPOINT_SUPPORT_PAGES_H

#include <stddef.h>
#include <stdint.h>

#ifdef __linux__
#include <sys/mman.h>
#endif

#ifdef MADV_HUGEPAGE
/* For the whole blocks of `page` bytes in an array. It is only advice, so it cannot fail. */
static inline void advise_pages(void *array, size_t size, size_t page, int advice)
{
    size_t skipped = (page - (uintptr_t)array % page) % page;
    if (array && size >= skipped + page)
        madvise((char *)array + skipped, (size - skipped) / page * page, advice);
}
#else
#define advise_pages(array, size, page, advice) ((void)(array), (void)(size))
#endif

/*
 * For an array that is about to be filled, and then read all over. On a large map, finding the
 * page costs as much as the cache miss does.
 */
static inline void prefer_large_pages(void *array, size_t size)
{
    advise_pages(array, size, (size_t)2 << 20, MADV_HUGEPAGE);
}

/* For an array from the C library that holds only zeroes, which it will still seem to. */
static inline void release_zeroed_pages(void *array, size_t size)
{
    advise_pages(array, size, (size_t)64 << 10, MADV_DONTNEED);
}

#define PREFER_LARGE_PAGES(items, count) prefer_large_pages(items, (count) * sizeof *(items))

#endif
