/*
 * One description of a bake serves to measure, write and read it: a function that passes each of
 * its parts to a packer. Items go as they lie in memory, so they must hold no pointer, size_t or
 * long. Each array has its item's size in front, and a machine that disagrees bakes again.
 */
#ifndef SIM_PACKED_PACKER_H
#define SIM_PACKED_PACKER_H

#include "base/archive.h"
#include "support/array.h"

/* The bytes must be aligned to 8, and a target zeroed. Arrays that are read point into them. */
typedef struct packer {
    archive bytes;
} packer;

/*
 * `items` is the address of a pointer. In reading, the count must be `*count` unless that is
 * SIZE_MAX. In writing, it returns where the copy lies, if there is one.
 */
void *pass_items(packer *pack, void *items, size_t *count, size_t item_size);

/* Whatever lies between fields would make equal maps give different files. */
#ifdef __has_builtin
#if __has_builtin(__builtin_clear_padding)
#define PACKER_CLEARS_PADDING 1
#define CLEAR_PADDING(copy, items, count)                                                          \
    for (size_t nth = 0; (copy) && nth < (count); nth++)                                           \
    __builtin_clear_padding((__typeof__(items))(copy) + nth)
#endif
#endif
#ifndef CLEAR_PADDING
#define CLEAR_PADDING(copy, items, count) (void)(copy)
#endif

/* A plain array, whose count follows from what has been passed before. */
#define PASS_ITEMS(pack, items, count)                                                             \
    do {                                                                                           \
        size_t wanted = (pack)->bytes.damaged ? 0 : (count);                                       \
        void *copy = pass_items(pack, &(items), &wanted, sizeof *(items));                         \
        CLEAR_PADDING(copy, items, wanted);                                                        \
    } while (0)

/* An ARRAY(). */
#define PASS_ARRAY(pack, array)                                                                    \
    do {                                                                                           \
        size_t found = archive_is_restoring(&(pack)->bytes) ? SIZE_MAX : (array).count;            \
        void *copy = pass_items(pack, &(array).items, &found, ITEM_SIZE(array));                   \
        CLEAR_PADDING(copy, (array).items, found);                                                 \
        if (archive_is_restoring(&(pack)->bytes))                                                  \
            (array).count = (array).capacity = found;                                              \
    } while (0)

/* A number of 32 or 64 bits. */
#define PASS_NUMBER(pack, number) ARCHIVE(&(pack)->bytes, number)

void pass_flag(packer *pack, bool *flag);

#endif
