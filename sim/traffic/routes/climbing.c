/*
 * Climbs only lead up, so taking the levels in order settles each, and no heap is needed. Which of
 * two ways is cheaper cannot be foreseen, so a label holds both its cost and where it came from,
 * and the choice takes no branch.
 */
#include "traffic/routes/climbing.h"
#include "base/maths.h"

static inline void offer(uint64_t *labels, uint64_t *pending, uint32_t level, uint64_t label)
{
    labels[level] = MIN(labels[level], label);
    pending[level / 64] |= (uint64_t)1 << level % 64;
}

void start_climbing(workspace *work, uint32_t way)
{
    climber *search = &work->climbers[way];
    for (uint32_t i = 0; i < search->reached_count; i++)
        search->labels[search->reached[i]] = NO_LABEL;
    search->reached_count = 0;
}

void climb_from(const hierarchy *tiers, workspace *work, uint32_t way, uint32_t road_index,
                uint32_t cost)
{
    offer(work->climbers[way].labels, work->pending, tiers->levels.items[road_index],
          (uint64_t)cost << 32 | NONE);
}

/* No quickest route climbs through a level to which a way down is cheaper (stall-on-demand). */
static inline bool is_stalled(const hierarchy *tiers, const uint64_t *labels, uint32_t way,
                              uint32_t level)
{
    uint64_t least = UINT64_MAX;
    const climb *end = climbs_from(tiers, level + 1, CLIMB_WAYS - 1 - way);
    for (const climb *down = climbs_from(tiers, level, CLIMB_WAYS - 1 - way); down < end; down++)
        least = MIN(least, (labels[down->level] >> 32) + down->cost);
    return least < labels[level] >> 32;
}

void finish_climbing(const hierarchy *tiers, workspace *work, uint32_t way)
{
    climber *search = &work->climbers[way];
    uint64_t *labels = search->labels;
    uint64_t *pending = work->pending;
    uint32_t *reached = search->reached;
    for (uint32_t word = 0, words = (uint32_t)(tiers->levels.count + 63) / 64; word < words;
         word++) {
        while (pending[word]) {
            uint32_t level = 64 * word + lowest_bit(pending[word]);
            pending[word] &= pending[word] - 1;
            *reached++ = level;
            if (is_stalled(tiers, labels, way, level))
                continue;
            uint64_t here = MIN(labels[level] >> 32, UNREACHABLE) << 32 | level;
            const climb *end = climbs_from(tiers, level + 1, way);
            for (const climb *up = climbs_from(tiers, level, way); up < end; up++)
                offer(labels, pending, up->level, here + ((uint64_t)up->cost << 32));
        }
    }
    search->reached_count = (uint32_t)(reached - search->reached);
}

static uint32_t find_summit(const workspace *work)
{
    const climber *onward = &work->climbers[CLIMBS_ONWARD];
    uint64_t best = (uint64_t)UNREACHABLE << 32;
    for (uint32_t i = 0; i < onward->reached_count; i++) {
        uint32_t level = onward->reached[i];
        uint64_t cost =
            climbed_cost(work, CLIMBS_ONWARD, level) + climbed_cost(work, CLIMBS_BACK, level);
        best = MIN(best, cost << 32 | level);
    }
    return best >> 32 < UNREACHABLE ? (uint32_t)best : NONE;
}

/* Gives the climb by which a search came to a level, and moves down it. False at the start. */
static bool step_down(const hierarchy *tiers, const workspace *work, uint32_t way, uint32_t *level,
                      climb_parts *taken)
{
    uint32_t below = (uint32_t)work->climbers[way].labels[*level];
    if (below == NONE)
        return false;
    const climb_table *table = &tiers->ways[way];
    uint32_t index = table->first[below];
    while (table->climbs.items[index].level != *level)
        index++;
    *level = below;
    *taken = table->parts.items[index];
    return true;
}

/* Adds the movements that the stacked climbs stand for. False if they are more than any route. */
static bool unpack(const hierarchy *tiers, workspace *work, uint32_t stacked, uint32_t *count)
{
    while (stacked > 0) {
        climb_parts parts = work->packed[--stacked];
        for (; parts.second != NONE; parts = tiers->ways[CLIMBS_BACK].parts.items[parts.first])
            work->packed[stacked++] = tiers->ways[CLIMBS_ONWARD].parts.items[parts.second];
        if (*count == tiers->levels.count)
            return false;
        work->movements[(*count)++] = parts.first;
    }
    return true;
}

uint32_t join_climbs(const hierarchy *tiers, workspace *work, uint32_t *count)
{
    uint32_t start = find_summit(work);
    uint32_t end = start;
    uint32_t stacked = 0;
    *count = 0;
    if (start == NONE)
        return NONE;
    while (step_down(tiers, work, CLIMBS_ONWARD, &start, &work->packed[stacked]))
        stacked++;
    bool is_whole = unpack(tiers, work, stacked, count);
    while (is_whole && step_down(tiers, work, CLIMBS_BACK, &end, work->packed))
        is_whole = unpack(tiers, work, 1, count);
    return is_whole ? start : NONE;
}
