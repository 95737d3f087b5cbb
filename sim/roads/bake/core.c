/* The table of costs between the highest levels of the hierarchy. */
#include "roads/bake/bake.h"

/* The table grows with the map, up to 4 MB. */
#define CORE_FOR_ROOT 4
#define LARGEST_CORE 1024U

/* A quickest route between two levels starts or ends with a climb from the lower of them. */
static void cost_level(hierarchy *made, uint32_t level)
{
    uint32_t first = first_core_level(made);
    uint32_t own = level - first;
    uint32_t *row = &made->core_costs[(size_t)own * made->core_size];
    row[own] = 0;
    for (uint32_t other = own + 1; other < made->core_size; other++) {
        uint32_t *other_row = &made->core_costs[(size_t)other * made->core_size];
        uint32_t onward = UNREACHABLE;
        const climb *end = climbs_from(made, level + 1, CLIMBS_ONWARD);
        for (const climb *up = climbs_from(made, level, CLIMBS_ONWARD); up < end; up++)
            onward = MIN(onward, up->cost + other_row[up->level - first]);
        other_row[own] = onward;
        row[other] = UNREACHABLE;
    }
    const climb *end = climbs_from(made, level + 1, CLIMBS_BACK);
    for (const climb *up = climbs_from(made, level, CLIMBS_BACK); up < end; up++)
        for (uint32_t other = own + 1; other < made->core_size; other++)
            row[other] = MIN(row[other], core_cost(made, first + other, up->level) + up->cost);
}

bool bake_core(roads *baked)
{
    hierarchy *made = &baked->hierarchy;
    uint32_t count = (uint32_t)made->levels.count;
    made->core_size = MIN(MIN((uint32_t)(CORE_FOR_ROOT * sqrt(count)), LARGEST_CORE), count);
    made->core_costs = memory_alloc(baked->allocator,
                                    (size_t)made->core_size * made->core_size * sizeof(uint32_t));
    for (uint32_t level = count; made->core_costs && level-- > first_core_level(made);)
        cost_level(made, level);
    return made->core_costs != NULL;
}
