/*
 * Checks of an unpacked bake, behind the file's checksum: that indices lie in their arrays, that
 * parts which refer to each other agree, and that numbers are of a size that a bake can give.
 */
#ifndef SIM_PACKED_SOUND_H
#define SIM_PACKED_SOUND_H

#include "map/map.h"

/* sound_routes.c, sound_tracks.c and sound_footpaths.c. Each relies on those before it. */
bool routes_are_sound(const roads *baked);
bool tracks_are_sound(const roads *baked);
bool footpaths_are_sound(const foot_map *paths, const roads *ways);

/* Returns false from the calling function unless the condition holds. */
#define EXPECT(condition)                                                                          \
    do {                                                                                           \
        if (!(condition))                                                                          \
            return false;                                                                          \
    } while (0)

#define FARTHEST 1e16 /* metres: the limit of a coordinate, at the largest scale */
#define LONGEST 1e6   /* metres, of a path */

static inline bool is_index_or_none(uint32_t index, size_t count)
{
    return index < count || index == NONE;
}

static inline bool is_range(uint32_t first, uint32_t length, size_t count)
{
    return (uint64_t)first + length <= count;
}

/* False for a NaN. */
static inline bool is_between(double value, double least, double most)
{
    return value >= least && value <= most;
}

static inline bool is_within(double value, double bound)
{
    return fabs(value) <= bound;
}

static inline bool is_place(vector at, double bound)
{
    return fabs(at.x) <= bound && fabs(at.y) <= bound;
}

static inline bool is_direction(vector direction)
{
    return is_between(vector_dot(direction, direction), 0.98, 1.02);
}

/* It looks at the byte, since reading any other value as a bool is undefined. */
static inline bool is_flag(const bool *flag)
{
    return *(const unsigned char *)flag <= 1;
}

static inline bool are_indices(const uint32_t *indices, size_t length, size_t count)
{
    for (size_t i = 0; i < length; i++)
        EXPECT(indices[i] < count);
    return true;
}

/* `count` + 1 offsets that rise from 0 to `total`. */
static inline bool are_offsets(const uint32_t *offsets, size_t count, size_t total)
{
    for (size_t i = 0; i < count; i++)
        EXPECT(offsets[i] <= offsets[i + 1]);
    return offsets[0] == 0 && offsets[count] == total;
}

static inline bool tree_is_sound(const box_tree *tree, size_t item_count)
{
    return tree->count <= item_count && are_indices(tree->items, tree->count, item_count);
}

#endif
