/* Moving words between memory and an archive. */
#include "base/archive.h"

#include <string.h>

static uint32_t pass_word(archive *state, uint32_t word)
{
    bool fits = state->position + 4 <= state->size;
    if (state->source) {
        state->damaged |= !fits;
        if (!fits)
            return 0;
        word = 0;
        for (int i = 0; i < 4; i++)
            word |= (uint32_t)state->source[state->position + i] << 8 * i;
    } else if (fits) {
        for (int i = 0; i < 4; i++)
            state->target[state->position + i] = (uint8_t)(word >> 8 * i);
    }
    state->position += 4;
    /* Each of these steps can be undone, so a change to any one word changes the hash. */
    state->hash = (state->hash + word + 1) * 0x9e3779b97f4a7c15U;
    state->hash ^= state->hash >> 29;
    return word;
}

void archive_words(archive *state, void *words, size_t bytes)
{
    for (size_t at = 0; at < bytes; at += 4) {
        uint32_t word;
        memcpy(&word, (char *)words + at, 4);
        word = pass_word(state, word);
        if (state->source)
            memcpy((char *)words + at, &word, 4);
    }
}

void archive_wide(archive *state, void *values, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        uint64_t value;
        memcpy(&value, (char *)values + 8 * i, 8);
        uint64_t low = pass_word(state, (uint32_t)value);
        value = (uint64_t)pass_word(state, (uint32_t)(value >> 32)) << 32 | low;
        if (state->source)
            memcpy((char *)values + 8 * i, &value, 8);
    }
}

void archive_bytes(archive *state, uint8_t *bytes, size_t count)
{
    for (size_t at = 0; at < count; at += 4) {
        uint32_t word = 0;
        for (size_t i = 0; i < 4 && at + i < count; i++)
            word |= (uint32_t)bytes[at + i] << 8 * i;
        word = pass_word(state, word);
        for (size_t i = 0; state->source && i < 4 && at + i < count; i++)
            bytes[at + i] = (uint8_t)(word >> 8 * i);
    }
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
    archive state = {.source = bytes, .size = size};
    while (state.position + 4 <= size)
        pass_word(&state, 0);
    return state.hash;
}
