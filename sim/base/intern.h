/* Numbers distinct strings of bytes, so that work on equal inputs is done, and stored, once. */
#ifndef SIM_BASE_INTERN_H
#define SIM_BASE_INTERN_H

#include "support/array.h"

#include <stdint.h>

typedef struct intern_entry {
    uint64_t hash;
    size_t start, size; /* in `bytes` */
} intern_entry;

/* Starts with only its allocator. */
typedef struct intern_table {
    ARRAY(char) bytes;
    ARRAY(intern_entry) entries;
    uint32_t *slots;
    size_t slot_count;
    const wpt_allocator *allocator;
} intern_table;

/*
 * The key's number, which for a new key is the count of those before it, or NONE without memory.
 * The key is a whole number of 8-byte words, without padding.
 */
uint32_t intern(intern_table *table, const void *key, size_t size);
void intern_free(intern_table *table);

#endif
