/* Which way a driver goes at the end of a road: by route, or else by rank and branch ratio. */
#include "traffic/routes/routes.h"

/* Where the choice is made: the first waypoint from which a branch leads. */
static float branch_ratio(const roads *baked, const movement *branch)
{
    const link_graph *graph = baked->graph;
    const uint32_t *link = &baked->via_links.items[branch->via];
    while (*link != NONE && !graph->links[*link].branch)
        link++;
    uint32_t point = *link != NONE ? graph->links[*link].from
                                   : graph->links[baked->roads.items[branch->to].first_link].from;
    return graph->points[point].branch_ratio;
}

static int32_t appeal_of(const roads *baked, const movement *move)
{
    return baked->roads.items[move->to].appeal;
}

static uint32_t wander(const traffic *all, vehicle *driver, const road *from, uint32_t lane,
                       closure worst)
{
    const roads *baked = all->roads;
    const movement *moves = &baked->movements.items[from->first_movement];
    wander_tally tally = {0};
    uint64_t open = 0;
    float ratio = 0;
    for (uint32_t i = 0; i < from->movement_count; i++) {
        if (!(lanes_for(all, driver, from->first_movement + i) & lane_bits(lane)) ||
            movement_closure(all, &moves[i]) > worst ||
            (worst == CLOSURE_NONE && road_is_blocked(all, moves[i].to)))
            continue;
        open |= (uint64_t)1 << i;
        wander_add(&tally, moves[i].flags & MOVEMENT_BRANCH, appeal_of(baked, &moves[i]));
        if (moves[i].flags & MOVEMENT_BRANCH)
            ratio = branch_ratio(baked, &moves[i]);
    }
    uint32_t chosen = NONE;
    double left = random_unit(&driver->random);
    for (uint32_t i = 0; i < from->movement_count && left >= 0; i++) {
        double chance = open >> i & 1
                            ? wander_chance(&tally, ratio, moves[i].flags & MOVEMENT_BRANCH,
                                            appeal_of(baked, &moves[i]))
                            : 0;
        chosen = chance > 0 ? from->first_movement + i : chosen;
        left -= chance;
    }
    return chosen;
}

static uint32_t follow_route(traffic *all, workspace *work, uint32_t slot, uint32_t road_index,
                             uint32_t goal, uint32_t lane)
{
    vehicle *driver = vehicle_at(all, slot);
    const road *from = &all->roads->roads.items[road_index];
    route *kept = &all->trips[slot].route;
    bool knows_block = false;
    if (driver->navigation.has_route && kept->road == road_index && kept->goal == goal) {
        /* A count of 0 records that there is no way from here. */
        if (kept->count == 0)
            return NONE;
        uint32_t next =
            kept->next < kept->count ? from->first_movement + kept->exits[kept->next] : NONE;
        bool can = can_make(all, driver, from, next, lane);
        if (can &&
            (kept->knows_block || !road_is_blocked(all, all->roads->movements.items[next].to)))
            return next;
        if (!can && can_make(all, driver, from, next, ANY_LANE) &&
            driver->navigation.lanes_missed < 7)
            driver->navigation.lanes_missed++;
        knows_block = can;
    }
    *kept = (route){.road = road_index, .goal = goal, .knows_block = knows_block};
    driver->navigation.has_route = true;
    return search_route(all, work, driver, lane, kept) ? from->first_movement + kept->exits[0]
                                                       : NONE;
}

/* The way that ends farthest from the body. A dead end, or the body's own street, comes last. */
static uint32_t flee(const traffic *all, const vehicle *driver, const errand *task,
                     const road *from, uint32_t lane)
{
    const roads *baked = all->roads;
    uint32_t best = NONE;
    double farthest = -1;
    for (uint32_t i = from->first_movement; i < from->first_movement + from->movement_count; i++) {
        const road *next = &baked->roads.items[baked->movements.items[i].to];
        const graph_point *end = &baked->graph->points[baked->graph->links[next->last_link].to];
        double distance = vector_distance(end->at, (vector){task->x, task->y});
        if (end->degree == 1 || next->run == baked->roads.items[task->road].run)
            distance /= 1000;
        if (distance > farthest && can_make(all, driver, from, i, lane)) {
            farthest = distance;
            best = i;
        }
    }
    return best;
}

uint32_t choose_movement(traffic *all, workspace *work, uint32_t slot, uint32_t road_index,
                         uint32_t lane)
{
    vehicle *driver = vehicle_at(all, slot);
    const road *from = &all->roads->roads.items[road_index];
    const errand *task = errand_of(all, slot);
    if (task && task->kind == ERRAND_FLEE && !can_make(all, driver, from, driver->intent, lane))
        driver->intent = flee(all, driver, task, from, lane);
    uint32_t goal = !task                       ? goal_beyond(all, slot, road_index)
                    : task->kind == ERRAND_FLEE ? NONE
                                                : GOAL_IS_ROAD | task->road;
    uint32_t chosen = goal == NONE ? NONE : follow_route(all, work, slot, road_index, goal, lane);
    if (chosen != NONE)
        return chosen;
    if (!can_make(all, driver, from, driver->intent, lane))
        driver->intent = wander(all, driver, from, lane, CLOSURE_NONE);
    if (driver->intent == NONE)
        driver->intent = wander(all, driver, from, lane, CLOSURE_SHUNNED);
    return driver->intent;
}

void take_movement(traffic *all, uint32_t slot, uint32_t movement_index)
{
    vehicle *driver = vehicle_at(all, slot);
    driver->intent = NONE;
    if (!driver->navigation.has_route)
        return;
    route *kept = &all->trips[slot].route;
    if (kept->next < kept->count &&
        all->roads->roads.items[kept->road].first_movement + kept->exits[kept->next] ==
            movement_index) {
        kept->next++;
        kept->lanes = kept->knows_block = 0;
        kept->road = all->roads->movements.items[movement_index].to;
    } else {
        driver->navigation.has_route = false;
    }
}
