/*
 * Climbs only lead up, so taking the levels in order settles each, and no heap is needed. Which of
 * two ways is cheaper cannot be foreseen, so a label holds both its cost and where it came from,
 * and the choice takes no branch.
 */
#include "traffic/routes/climbing.h"
#include "base/maths.h"
#include "base/prefetch.h"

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
    if (way == CLIMBS_BACK)
        work->exit_count = 0;
}

void climb_from(const hierarchy *tiers, workspace *work, uint32_t way, uint32_t road_index,
                uint32_t cost)
{
    offer(work->climbers[way].labels, work->pending, tiers->levels.items[road_index],
          (uint64_t)cost << 32 | NONE);
}

uint64_t leave_core(const hierarchy *tiers, const workspace *work, uint32_t level)
{
    uint64_t best = NO_LABEL;
    uint32_t column = level - first_core_level(tiers);
    for (const core_exit *exit = work->exits; exit < work->exits + work->exit_count; exit++)
        best = MIN(best, ((uint64_t)exit->costs[column] << 32) + exit->label);
    return best;
}

/* Most of the levels at which a search comes to the core are best left by way of another. */
static void add_exit(const hierarchy *tiers, workspace *work, uint32_t level)
{
    uint64_t cost = climbed_cost(work, CLIMBS_BACK, level);
    if (cost < leave_core(tiers, work, level) >> 32)
        work->exits[work->exit_count++] =
            (core_exit){core_costs_to(tiers, level), cost << 32 | level};
}

void finish_climbing(const hierarchy *tiers, workspace *work, uint32_t way)
{
    climber *search = &work->climbers[way];
    uint64_t *labels = search->labels;
    uint64_t *pending = work->pending;
    uint32_t *reached = search->reached;
    uint32_t core = first_core_level(tiers);
    for (uint32_t word = 0, words = (uint32_t)(tiers->levels.count + 63) / 64; word < words;
         word++) {
        while (pending[word]) {
            uint32_t level = 64 * word + lowest_bit(pending[word]);
            pending[word] &= pending[word] - 1;
            *reached++ = level;
            if (level >= core) {
                if (way == CLIMBS_BACK)
                    add_exit(tiers, work, level);
                continue;
            }
            uint64_t here = MIN(labels[level] >> 32, UNREACHABLE) << 32 | level;
            const climb *end = climbs_from(tiers, level + 1, way);
            for (const climb *up = climbs_from(tiers, level, way); up < end; up++) {
                offer(labels, pending, up->level, here + ((uint64_t)up->cost << 32));
                PREFETCH(climbs_from(tiers, up->level, way));
            }
        }
    }
    search->reached_count = (uint32_t)(reached - search->reached);
}

/* The levels at which the two searches have to be joined: the same one, or two in the core. */
static bool find_ends(const hierarchy *tiers, const workspace *work, uint32_t ends[CLIMB_WAYS])
{
    const climber *onward = &work->climbers[CLIMBS_ONWARD];
    uint64_t least = UNREACHABLE;
    for (uint32_t i = 0; i < onward->reached_count; i++) {
        uint32_t level = onward->reached[i];
        uint64_t rest = level < first_core_level(tiers)
                            ? (uint64_t)climbed_cost(work, CLIMBS_BACK, level) << 32 | level
                            : leave_core(tiers, work, level);
        uint64_t cost = climbed_cost(work, CLIMBS_ONWARD, level) + (rest >> 32);
        if (cost < least) {
            least = cost;
            ends[CLIMBS_ONWARD] = level;
            ends[CLIMBS_BACK] = (uint32_t)rest;
        }
    }
    return least < UNREACHABLE;
}

/* The lower end climbs on as the table says, until they meet. Returns where, or NONE. */
static uint32_t find_summit(const hierarchy *tiers, workspace *work)
{
    uint32_t ends[CLIMB_WAYS] = {0};
    if (!find_ends(tiers, work, ends))
        return NONE;
    while (ends[CLIMBS_ONWARD] != ends[CLIMBS_BACK]) {
        uint32_t way = ends[CLIMBS_ONWARD] < ends[CLIMBS_BACK] ? CLIMBS_ONWARD : CLIMBS_BACK;
        uint32_t level = ends[way];
        const climb *first = climbs_from(tiers, level, way);
        const climb *end = climbs_from(tiers, level + 1, way);
        uint64_t best = NO_LABEL;
        for (const climb *up = first; up < end; up++) {
            uint64_t cost = up->cost + (way == CLIMBS_ONWARD
                                            ? core_cost(tiers, up->level, ends[CLIMBS_BACK])
                                            : core_cost(tiers, ends[CLIMBS_ONWARD], up->level));
            best = MIN(best, cost << 32 | (uint32_t)(up - first));
        }
        if (best == NO_LABEL)
            return NONE;
        climb taken = first[(uint32_t)best];
        climber *search = &work->climbers[way];
        if (search->labels[taken.level] == NO_LABEL)
            search->reached[search->reached_count++] = taken.level;
        search->labels[taken.level] =
            (uint64_t)add_costs(climbed_cost(work, way, level), taken.cost) << 32 | level;
        ends[way] = taken.level;
    }
    return ends[CLIMBS_ONWARD];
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
    uint32_t start = find_summit(tiers, work);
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
