/* A hash table with open addressing over copies of its keys. */
#include "base/intern.h"

#include "base/maths.h"
#include "base/random.h"

#include <string.h>

static uint64_t take_word(uint64_t sum, const char *bytes)
{
    uint64_t word;
    memcpy(&word, bytes, sizeof word);
    return ((sum << 23 | sum >> 41) ^ word) * 0x9e3779b97f4a7c15U;
}

/* Words go to two sums in turn, so that each multiplication need not wait for the last. */
static uint64_t hash_key(const char *key, size_t size)
{
    uint64_t even = size, odd = size % 16 ? take_word(0, key + size - 8) : 0;
    for (const char *end = key + size / 16 * 16; key < end; key += 16) {
        even = take_word(even, key);
        odd = take_word(odd, key + 8);
    }
    return hash_mix(hash_mix(0, odd), even);
}

static bool grow(intern_table *table)
{
    table->bytes.allocator = table->entries.allocator = table->allocator;
    size_t count = MAX(64, table->slot_count * 2);
    uint32_t *slots = memory_alloc(table->allocator, count * sizeof *slots);
    if (!slots)
        return false;
    memset(slots, 0xff, count * sizeof *slots);
    for (uint32_t i = 0; i < table->entries.count; i++) {
        size_t slot = table->entries.items[i].hash & (count - 1);
        while (slots[slot] != NONE)
            slot = (slot + 1) & (count - 1);
        slots[slot] = i;
    }
    memory_free(table->allocator, table->slots);
    table->slots = slots;
    table->slot_count = count;
    return true;
}

uint32_t intern(intern_table *table, const void *key, size_t size)
{
    if (table->entries.count * 2 >= table->slot_count && !grow(table))
        return NONE;
    uint64_t hash = hash_key(key, size);
    size_t slot = hash & (table->slot_count - 1);
    for (; table->slots[slot] != NONE; slot = (slot + 1) & (table->slot_count - 1)) {
        const intern_entry *entry = &table->entries.items[table->slots[slot]];
        if (entry->hash == hash && entry->size == size &&
            memcmp(table->bytes.items + entry->start, key, size) == 0)
            return table->slots[slot];
    }
    if (!ARRAY_RESERVE(table->bytes, table->bytes.count + size + 1) ||
        !ARRAY_PUSH(table->entries, (intern_entry){hash, table->bytes.count, size}))
        return NONE;
    memcpy(table->bytes.items + table->bytes.count, key, size);
    table->bytes.count += size;
    table->slots[slot] = (uint32_t)table->entries.count - 1;
    return table->slots[slot];
}

void intern_free(intern_table *table)
{
    ARRAY_FREE(table->bytes);
    ARRAY_FREE(table->entries);
    memory_free(table->allocator, table->slots);
    *table = (intern_table){0};
}
