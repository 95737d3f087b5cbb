/*
 * Climbs only lead up, so taking the levels in order settles each, and no heap is needed. Which of
 * two ways is cheaper cannot be foreseen, so a label holds both its cost and where it came from,
 * and the choice takes no branch.
 */
#include "traffic/routes/climbing.h"
#include "base/maths.h"
#include "base/prefetch.h"
#include "traffic/routes/transit.h"

static inline void offer(uint64_t *labels, uint64_t *pending, uint32_t level, uint64_t label)
{
    labels[level] = MIN(labels[level], label);
    pending[level / 64] |= (uint64_t)1 << level % 64;
}

void start_climbing(workspace *work, uint32_t way)
{
    work->climbers[way].start_count = 0;
    work->climbers[way].is_finished = false;
}

void climb_from(const hierarchy *tiers, workspace *work, uint32_t way, uint32_t road_index,
                uint32_t cost)
{
    climber *search = &work->climbers[way];
    uint32_t level = tiers->levels.items[road_index];
    search->starts[search->start_count++] = (climb){level, cost};
    PREFETCH(&tiers->access[way].lists[level]);
}

static void forget_labels(climber *search)
{
    for (uint32_t i = 0; i < search->reached_count; i++)
        search->labels[search->reached[i]] = NO_LABEL;
    search->reached_count = 0;
    search->is_finished = false;
}

static void set_label(climber *search, uint32_t level, uint32_t cost, uint32_t below)
{
    if (search->labels[level] == NO_LABEL)
        search->reached[search->reached_count++] = level;
    search->labels[level] = (uint64_t)cost << 32 | below;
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
    if (search->is_finished)
        return;
    forget_labels(search);
    search->is_finished = true;
    if (way == CLIMBS_BACK)
        work->exit_count = 0;
    for (const climb *start = search->starts; start < search->starts + search->start_count; start++)
        offer(labels, pending, start->level, (uint64_t)start->cost << 32 | NONE);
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

/* Takes only the climbs that lead to an access node. Returns its level, or NONE. */
static uint32_t climb_to_core(const hierarchy *tiers, workspace *work, uint32_t way,
                              core_access end)
{
    climber *search = &work->climbers[way];
    uint32_t level = end.start->level;
    forget_labels(search);
    set_label(search, level, end.start->cost, NONE);
    for (const access_node *node = end.node; level != access_level(tiers, end.node);) {
        if (!node)
            return NONE;
        climb up = climbs_from(tiers, level, way)[node->climb];
        set_label(search, up.level, add_costs(climbed_cost(work, way, level), up.cost), level);
        PREFETCH(&tiers->ways[way].parts.items[tiers->ways[way].first[level] + node->climb]);
        level = up.level;
        node = find_access_node(tiers, way, level, node);
    }
    return level;
}

/* The levels at which the two searches have to be joined: the same one, or two in the core. */
static bool find_ends(const hierarchy *tiers, workspace *work, uint32_t ends[CLIMB_WAYS])
{
    core_access transit[CLIMB_WAYS];
    if (find_transit(tiers, work, transit)) {
        for (uint32_t way = 0; way < CLIMB_WAYS; way++)
            ends[way] = climb_to_core(tiers, work, way, transit[way]);
        return ends[CLIMBS_ONWARD] != NONE && ends[CLIMBS_BACK] != NONE;
    }
    finish_climbing(tiers, work, CLIMBS_ONWARD);
    finish_climbing(tiers, work, CLIMBS_BACK);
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
        set_label(&work->climbers[way], taken.level,
                  add_costs(climbed_cost(work, way, level), taken.cost), level);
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
