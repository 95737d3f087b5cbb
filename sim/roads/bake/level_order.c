/*
 * Renumbers the levels of the hierarchy below its core, so that roads which lie close together have
 * their records close together. Any order will do in which every climb leads up.
 */
#include "roads/bake/bake.h"

typedef struct renumbering {
    uint32_t *new_level, *old_level;
    uint32_t *new_climb[CLIMB_WAYS];
} renumbering;

static uint32_t unnumbered_above(const hierarchy *tiers, const renumbering *job, uint32_t level)
{
    for (uint32_t way = 0; way < CLIMB_WAYS; way++)
        for (const climb *up = climbs_from(tiers, level, way);
             up < climbs_from(tiers, level + 1, way); up++)
            if (job->new_level[up->level] == NONE)
                return up->level;
    return NONE;
}

/* Depth first, from the top down. The stack is the part of `old_level` not yet filled in. */
static void number_levels(const hierarchy *tiers, renumbering *job)
{
    uint32_t left = first_core_level(tiers);
    for (uint32_t level = 0; level < tiers->levels.count; level++)
        job->new_level[level] = job->old_level[level] = level < left ? NONE : level;
    for (size_t i = 0; i < tiers->levels.count; i++) {
        uint32_t depth = 0;
        if (job->new_level[tiers->levels.items[i]] == NONE)
            job->old_level[depth++] = tiers->levels.items[i];
        while (depth > 0) {
            uint32_t level = job->old_level[depth - 1];
            uint32_t above = unnumbered_above(tiers, job, level);
            if (above != NONE) {
                job->old_level[depth++] = above;
                continue;
            }
            depth--;
            job->new_level[level] = --left;
            job->old_level[left] = level;
        }
    }
}

static bool move_climbs(const roads *baked, renumbering *job, uint32_t way, climb_table *table)
{
    size_t count = baked->hierarchy.levels.count;
    climb_table moved = {.first = memory_calloc(baked->allocator, count + 1, sizeof(uint32_t)),
                         .climbs.allocator = baked->allocator,
                         .parts.allocator = baked->allocator};
    bool has_memory = moved.first && ARRAY_RESERVE(moved.climbs, table->climbs.count + 1) &&
                      ARRAY_RESERVE(moved.parts, table->climbs.count);
    for (size_t level = 0; has_memory && level < count; level++) {
        const uint32_t *first = &table->first[job->old_level[level]];
        for (uint32_t i = first[0]; i < first[1]; i++) {
            climb up = table->climbs.items[i];
            job->new_climb[way][i] = (uint32_t)moved.climbs.count;
            has_memory &= ARRAY_PUSH(moved.climbs, (climb){job->new_level[up.level], up.cost}) &&
                          ARRAY_PUSH(moved.parts, table->parts.items[i]);
        }
        moved.first[level + 1] = (uint32_t)moved.climbs.count;
    }
    memory_free(baked->allocator, table->first);
    ARRAY_FREE(table->climbs);
    ARRAY_FREE(table->parts);
    *table = moved;
    return has_memory;
}

bool order_levels(roads *baked)
{
    hierarchy *made = &baked->hierarchy;
    size_t count = made->levels.count;
    size_t onward = made->ways[CLIMBS_ONWARD].climbs.count;
    uint32_t *memory =
        memory_alloc(baked->allocator,
                     (2 * count + onward + made->ways[CLIMBS_BACK].climbs.count) * sizeof *memory);
    if (!memory)
        return false;
    renumbering job = {memory, memory + count, {memory + 2 * count, memory + 2 * count + onward}};
    number_levels(made, &job);
    bool has_memory = move_climbs(baked, &job, CLIMBS_ONWARD, &made->ways[CLIMBS_ONWARD]) &&
                      move_climbs(baked, &job, CLIMBS_BACK, &made->ways[CLIMBS_BACK]);
    for (climb_table *table = made->ways; has_memory && table < made->ways + CLIMB_WAYS; table++)
        for (climb_parts *parts = table->parts.items;
             parts < table->parts.items + table->parts.count; parts++)
            if (parts->second != NONE)
                *parts = (climb_parts){job.new_climb[CLIMBS_BACK][parts->first],
                                       job.new_climb[CLIMBS_ONWARD][parts->second]};
    for (size_t i = 0; i < count; i++)
        made->levels.items[i] = job.new_level[made->levels.items[i]];
    memory_free(baked->allocator, memory);
    return has_memory;
}
