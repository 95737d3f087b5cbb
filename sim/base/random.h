/* Random streams and hashing. Each agent has a stream, so no draw depends on the order of work. */
#ifndef SIM_BASE_RANDOM_H
#define SIM_BASE_RANDOM_H

#include <stdint.h>
#include <string.h>

/* Two words, so that structs which hold one are saved as plain 32-bit words. */
typedef struct random_stream {
    uint32_t low, high;
} random_stream;

/* Folds a value into a hash, with the multipliers of SplitMix64. */
static inline uint64_t hash_mix(uint64_t hash, uint64_t value)
{
    uint64_t mixed = (hash ^ value) + 0x9e3779b97f4a7c15U;
    mixed = (mixed ^ mixed >> 30) * 0xbf58476d1ce4e5b9U;
    mixed = (mixed ^ mixed >> 27) * 0x94d049bb133111ebU;
    return mixed ^ mixed >> 31;
}

static inline uint64_t hash_mix_number(uint64_t hash, double value)
{
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    return hash_mix(hash, bits);
}

static inline random_stream random_start(uint64_t seed, uint64_t stream)
{
    uint64_t state = hash_mix(hash_mix(0, seed), stream);
    return (random_stream){(uint32_t)state, (uint32_t)(state >> 32)};
}

static inline uint32_t random_next(random_stream *stream)
{
    uint64_t state = ((uint64_t)stream->high << 32 | stream->low) + 0x9e3779b97f4a7c15U;
    *stream = (random_stream){(uint32_t)state, (uint32_t)(state >> 32)};
    return (uint32_t)(hash_mix(0, state) >> 32);
}

static inline uint32_t random_below(random_stream *stream, uint32_t limit)
{
    return (uint32_t)((uint64_t)random_next(stream) * limit >> 32);
}

/* From 0 up to, but never, 1. */
static inline float random_unit(random_stream *stream)
{
    return (float)(random_next(stream) >> 8) * 0x1p-24F;
}

#endif
