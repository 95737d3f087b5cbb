/*
 * One description of a state serves to save it, restore it and hash it: a function that passes
 * each of its parts to an archive. The bytes are little-endian 32-bit words.
 */
#ifndef SIM_BASE_ARCHIVE_H
#define SIM_BASE_ARCHIVE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(__BYTE_ORDER__) && __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#error                                                                                             \
    "Some words hold several small fields, which a big-endian machine would save in another order"
#endif

typedef struct archive {
    const uint8_t *source; /* when restoring */
    uint8_t *target;       /* when saving; NULL to measure and hash only */
    size_t size;           /* of either */
    size_t position;       /* bytes so far, which in saving may pass `size` */
    uint64_t hash;         /* of those bytes, if there is neither source nor target */
    bool damaged;          /* the source ran out, and zeroes were read */
} archive;

static inline bool archive_is_restoring(const archive *state)
{
    return state->source != NULL;
}

/* Whether the source still holds this many bytes: ask before allocating for a count just read. */
static inline bool archive_holds(const archive *state, uint64_t bytes)
{
    return !state->damaged && bytes <= state->size - state->position;
}

/* `bytes` of memory made only of 32-bit integers, enumerations and floats. */
void archive_words(archive *state, void *words, size_t bytes);
#define ARCHIVE(state, value) archive_words(state, &(value), sizeof(value))
#define ARCHIVE_ARRAY(state, items, count) archive_words(state, items, (count) * sizeof *(items))

/* `count` uint64_t or double values. */
void archive_wide(archive *state, void *values, size_t count);

/* In restoring, steps over `count` items and returns where they lie. NULL if the source ran out. */
const uint8_t *archive_take(archive *state, size_t count, size_t item_size);

/* The `hash` that an archive would have after these words. Snapshots hold it, so it must stay. */
uint64_t archive_checksum(const void *bytes, size_t size);

/* Padded to a whole word. */
void archive_bytes(archive *state, uint8_t *bytes, size_t count);

#endif
