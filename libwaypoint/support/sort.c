/*
 * A stable merge sort that allocates nothing. The C library's qsort() may call malloc(), and puts
 * equal items in an order that differs between platforms.
 */
#include "support/array.h"

#include <string.h>

enum {
    SPARE_BYTES = 4096
};

typedef struct sorter {
    size_t size; /* of an item */
    int (*compare)(const void *, const void *);
    _Alignas(double) char spare[SPARE_BYTES];
} sorter;

static void swap_blocks(sorter *sort, char *a, char *b, size_t bytes)
{
    while (bytes > 0) {
        size_t part = bytes < SPARE_BYTES ? bytes : SPARE_BYTES;
        memcpy(sort->spare, a, part);
        memcpy(a, b, part);
        memcpy(b, sort->spare, part);
        a += part, b += part, bytes -= part;
    }
}

/* Moves the `right` bytes that follow the `left` bytes at `first` in front of them. */
static void rotate(sorter *sort, char *first, size_t left, size_t right)
{
    while (left > SPARE_BYTES && right > SPARE_BYTES) {
        if (left <= right) {
            swap_blocks(sort, first, first + left, left);
            first += left;
            right -= left;
        } else {
            swap_blocks(sort, first + left - right, first + left, right);
            left -= right;
        }
    }
    if (left <= right) {
        memcpy(sort->spare, first, left);
        memmove(first, first + left, right);
        memcpy(first + right, sort->spare, left);
    } else {
        memcpy(sort->spare, first + left, right);
        memmove(first + right, first, left);
        memcpy(first, sort->spare, right);
    }
}

/* How many of the sorted items compare with `key` as less than `bound`, which is 0 or 1. */
static size_t count_before(const sorter *sort, const char *items, size_t count, const char *key,
                           int bound)
{
    size_t low = 0;
    while (low < count) {
        size_t middle = low + (count - low) / 2;
        if (sort->compare(items + middle * sort->size, key) < bound)
            low = middle + 1;
        else
            count = middle;
    }
    return low;
}

/* The left run must fit in the spare room. */
static void merge_through_spare(sorter *sort, char *out, size_t left_count, size_t right_count)
{
    size_t size = sort->size;
    const char *left = memcpy(sort->spare, out, left_count * size);
    const char *left_end = left + left_count * size;
    const char *right = out + left_count * size;
    const char *right_end = right + right_count * size;
    for (; left < left_end && right < right_end; out += size) {
        const char **next = sort->compare(left, right) > 0 ? &right : &left;
        memcpy(out, *next, size);
        *next += size;
    }
    memcpy(out, left, (size_t)(left_end - left));
}

/* Two sorted runs that lie side by side. Long ones are cut round a middle item into two pairs. */
static void merge(sorter *sort, char *items, size_t left, size_t right)
{
    size_t size = sort->size;
    char *second = items + left * size;
    if (left == 0 || right == 0 || sort->compare(second - size, second) <= 0)
        return;
    if (left * size <= SPARE_BYTES) {
        merge_through_spare(sort, items, left, right);
        return;
    }
    size_t left_cut = left / 2;
    size_t right_cut = right / 2;
    if (left >= right)
        right_cut = count_before(sort, second, right, items + left_cut * size, 0);
    else
        left_cut = count_before(sort, items, left, second + right_cut * size, 1);
    rotate(sort, items + left_cut * size, (left - left_cut) * size, right_cut * size);
    merge(sort, items, left_cut, right_cut);
    merge(sort, items + (left_cut + right_cut) * size, left - left_cut, right - right_cut);
}

static void sort_run(sorter *sort, char *items, size_t count)
{
    if (count < 2)
        return;
    size_t half = count / 2;
    sort_run(sort, items, half);
    sort_run(sort, items + half * sort->size, count - half);
    merge(sort, items, half, count - half);
}

void array_sort(void *items, size_t count, size_t item_size,
                int (*compare)(const void *, const void *))
{
    sorter sort;
    sort.size = item_size;
    sort.compare = compare;
    sort_run(&sort, items, count);
}
