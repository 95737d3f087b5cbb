/* Moving words between memory and an archive. */
#include "base/archive.h"

#include "base/maths.h"

#include <string.h>

/* Each of these steps can be undone, so a change to any one word changes the hash. */
static uint64_t hash_words(uint64_t hash, const uint8_t *bytes, size_t size)
{
    for (size_t at = 0; at + 4 <= size; at += 4) {
        uint32_t word;
        memcpy(&word, bytes + at, 4);
        hash = (hash + word + 1) * 0x9e3779b97f4a7c15U;
        hash ^= hash >> 29;
    }
    return hash;
}

/* What the source lacks reads as zeroes. */
static void read_words(archive *state, uint8_t *words, size_t bytes)
{
    size_t held = MIN(bytes, state->size - state->position);
    state->damaged |= held < bytes;
    memcpy(words, state->source + state->position, held);
    memset(words + held, 0, bytes - held);
    state->position += held;
}

void archive_words(archive *state, void *words, size_t bytes)
{
    if (bytes == 0)
        return;
    if (state->source) {
        read_words(state, words, bytes);
        return;
    }
    if (!state->target)
        state->hash = hash_words(state->hash, words, bytes);
    else if (state->position + bytes <= state->size)
        memcpy(state->target + state->position, words, bytes);
    state->position += bytes;
}

void archive_wide(archive *state, void *values, size_t count)
{
    archive_words(state, values, 8 * count);
}

void archive_bytes(archive *state, uint8_t *bytes, size_t count)
{
    size_t rest = count % 4;
    archive_words(state, bytes, count - rest);
    if (rest == 0)
        return;
    uint8_t last[4] = {0};
    memcpy(last, bytes + count - rest, rest);
    ARCHIVE(state, last);
    if (state->source)
        memcpy(bytes + count - rest, last, rest);
}

const uint8_t *archive_take(archive *state, size_t count, size_t item_size)
{
    state->damaged |= item_size > 0 && count > (state->size - state->position) / item_size;
    if (state->damaged)
        return NULL;
    state->position += count * item_size;
    return state->source + state->position - count * item_size;
}

uint64_t archive_checksum(const void *bytes, size_t size)
{
    return hash_words(0, bytes, size);
}
