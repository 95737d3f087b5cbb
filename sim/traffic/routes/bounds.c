/*
 * Bounds come from the hierarchy, worked out only for the roads that a search asks about
 * (CH-Potentials: Strasser and Zeitz, 2021); or from landmarks (ALT) where there is none.
 */
#include "traffic/routes/bounds.h"
#include "base/prefetch.h"
#include "traffic/routes/climbing.h"
#include "traffic/routes/routes.h"

static uint32_t cost_to_road_end(const roads *baked, uint32_t link)
{
    double seconds = 0;
    for (; link != NONE; link = roads_next_link(baked, link))
        seconds += (double)baked->graph->links[link].length / baked->graph->links[link].speed;
    return seconds_to_cost(seconds);
}

/* In the core there is no need to climb. */
static ascent start_ascent(const hierarchy *tiers, const workspace *work, uint32_t level)
{
    const climb *first = climbs_from(tiers, level, CLIMBS_ONWARD);
    const climb *end = climbs_from(tiers, level + 1, CLIMBS_ONWARD);
    if (level >= first_core_level(tiers))
        return (ascent){level, (uint32_t)MIN(leave_core(tiers, work, level) >> 32, UNREACHABLE),
                        end};
    for (const climb *up = first; up < end; up++) {
        PREFETCH(&work->level_costs[up->level]);
        PREFETCH(climbs_from(tiers, up->level, CLIMBS_ONWARD));
    }
    return (ascent){level, climbed_cost(work, CLIMBS_BACK, level), first};
}

/* The cheaper of going straight down, and of climbing first. Depth first, and remembered. */
uint32_t climb_to_target(const hierarchy *tiers, workspace *work, uint32_t level)
{
    level_cost *costs = work->level_costs;
    uint32_t done = work->aim_stamp;
    if (costs[level].stamp == done)
        return costs[level].cost;
    finish_climbing(tiers, work, CLIMBS_BACK);
    ascent *below = work->ascents;
    for (ascent at = start_ascent(tiers, work, level);;) {
        const climb *end = climbs_from(tiers, at.level + 1, CLIMBS_ONWARD);
        for (; at.next < end && costs[at.next->level].stamp == done; at.next++)
            at.cost = MIN(at.cost, at.next->cost + costs[at.next->level].cost);
        if (at.next < end) {
            *below++ = at;
            at = start_ascent(tiers, work, at.next->level);
            continue;
        }
        costs[at.level] = (level_cost){done, at.cost};
        if (below == work->ascents)
            return at.cost;
        at = *--below;
    }
}

/* Tells the bounds of a road at whose end the goal is `spare` behind. */
static void aim_through(const roads *baked, workspace *work, target *aim, uint32_t index,
                        uint32_t spare)
{
    if (has_hierarchy(baked)) {
        climb_from(&baked->hierarchy, work, CLIMBS_BACK, index, aim->lift - spare);
        return;
    }
    const uint32_t *costs = &baked->landmark_costs[(size_t)index * LANDMARKS];
    for (int k = 0; k < LANDMARKS; k++)
        aim->costs[k] = MIN(aim->costs[k], costs[k] - MIN(costs[k], spare));
}

target aim_at(const roads *baked, workspace *work, uint32_t goal, uint32_t only)
{
    target aim = {.node = NONE, .roads = {goal & ~GOAL_IS_ROAD, NONE}};
    const uint32_t *through = aim.roads;
    uint32_t count = 1;
    if (!(goal & GOAL_IS_ROAD)) {
        aim.roads[0] = NONE;
        count = roads_to_point(baked, goal, aim.roads, &through);
        if (baked->point_bundle[goal] >= baked->run_count)
            aim.node = baked->point_bundle[goal] - baked->run_count;
        for (uint32_t i = 0; aim.node == NONE && i < count; i++)
            aim.spare[i] = cost_to_road_end(baked, baked->graph->points[goal].first_link + i);
    }
    if (only != NONE) {
        aim = (target){NONE, {only, NONE}, {aim.spare[aim.roads[1] == only]}, {0}, 0};
        through = aim.roads;
        count = 1;
    }
    aim.lift = MAX(aim.spare[0], aim.spare[1]);
    for (int k = 0; k < LANDMARKS; k++)
        aim.costs[k] = UNREACHABLE;
    if (++work->aim_stamp == 0) {
        memset(work->level_costs, 0, baked->hierarchy.levels.count * sizeof *work->level_costs);
        work->aim_stamp = 1;
    }
    start_climbing(work, CLIMBS_BACK);
    for (uint32_t i = 0; i < count; i++)
        aim_through(baked, work, &aim, through[i], aim.node == NONE ? aim.spare[i] : 0);
    return aim;
}
