/*
 * With through traffic, the roads go on beyond the map. So a trip may leave by a one-way end and
 * come in again at a start, where that is quicker than turning round in the town.
 */
#include "traffic/routes/routes.h"

/* The ends that one route is compared with, at most. */
#define MOST_ENDS 4

/* A start that leads to a point, though perhaps not for this type; or NONE. */
static uint32_t source_for(const traffic *all, const vehicle *driver, uint32_t goal)
{
    uint32_t pair[2];
    const uint32_t *through;
    for (uint32_t i = roads_to_point(all->roads, goal, pair, &through); i-- > 0;) {
        uint32_t source = road_through_ends(all->roads, through[i]).source;
        if (source != NONE && may_start_on(all, driver, source))
            return source;
    }
    return NONE;
}

/* What the unseen roads from an end to a start are taken to cost. */
static uint32_t cost_outside(const roads *baked, uint32_t end, uint32_t start)
{
    const link_graph *graph = baked->graph;
    vector out = graph->points[graph->links[baked->roads.items[end].last_link].to].at;
    vector in = graph->points[graph->links[baked->roads.items[start].first_link].from].at;
    return seconds_to_cost(POLICY.turning_outside +
                           vector_distance(out, in) / POLICY.speed_outside);
}

static uint32_t cost_from_source(const traffic *all, workspace *work, const vehicle *driver,
                                 uint32_t source, uint32_t goal)
{
    route onward = {.road = source, .goal = goal};
    uint32_t cost = road_has_goal(all->roads, source, goal)
                        ? 0
                        : search_roads(all, work, driver, ANY_LANE, false, &onward);
    return onward.falls_short ? UNREACHABLE : add_costs(all->roads->roads.items[source].cost, cost);
}

static uint32_t find_entry(const traffic *all, workspace *work, const vehicle *driver)
{
    const roads *baked = all->roads;
    uint32_t goal = driver->destination;
    uint32_t source = source_for(all, driver, goal);
    if (source == NONE || !all->specs[driver->type].territory->is_restricted ||
        cost_from_source(all, work, driver, source, goal) < UNREACHABLE)
        return source;
    for (size_t i = 0; i < baked->starts.count; i++) {
        uint32_t start = baked->starts.items[i];
        if (may_start_on(all, driver, start) &&
            cost_from_source(all, work, driver, start, goal) < UNREACHABLE)
            return start;
    }
    return NONE;
}

uint32_t choose_entry(traffic *all, uint32_t slot)
{
    const vehicle *driver = vehicle_at(all, slot);
    trip *journey = &all->trips[slot];
    if (driver->destination == NONE)
        return NONE;
    if (journey->entry_goal != driver->destination + 1 ||
        (journey->entry != NONE && !may_start_on(all, driver, journey->entry))) {
        journey->entry = find_entry(all, all->workspaces, driver);
        journey->entry_goal = driver->destination + 1;
    }
    return journey->entry;
}

/* It tries the ends that are nearest to the roads of the route that it has. */
uint32_t try_leaving_map(const traffic *all, workspace *work, const vehicle *driver, uint32_t lane,
                         uint32_t cost, route *found)
{
    const roads *baked = all->roads;
    if (!baked->catalogue->through_traffic || all->population.world->mode != WPT_MODE_TRIPS ||
        driver->navigation.has_order || found->goal & GOAL_IS_ROAD)
        return cost;
    uint32_t source = source_for(all, driver, found->goal);
    const route by_road = *found;
    const road *at = &baked->roads.items[by_road.road];
    uint32_t driven = 0, tried = NONE, last_part = NONE;
    for (uint32_t i = 0, left = MOST_ENDS; source != NONE && i < by_road.count && left > 0; i++) {
        const movement *move = &baked->movements.items[at->first_movement + by_road.exits[i]];
        uint32_t end = road_through_ends(baked, (uint32_t)(at - baked->roads.items)).sink;
        uint32_t so_far = driven;
        at = &baked->roads.items[move->to];
        driven = add_costs(driven, move->cost);
        if (end == NONE || end == tried)
            continue;
        tried = end;
        uint32_t rest = cost_outside(baked, end, source);
        if (add_costs(so_far, rest) >= cost)
            continue;
        if (last_part == NONE)
            last_part = cost_from_source(all, work, driver, source, by_road.goal);
        rest = add_costs(rest, last_part);
        if (add_costs(so_far, rest) >= cost)
            continue;
        left--;
        route out = {.road = by_road.road, .goal = GOAL_IS_ROAD | end};
        uint32_t whole = add_costs(search_roads(all, work, driver, lane, false, &out), rest);
        if (whole < cost) {
            cost = whole;
            found->count = out.count;
            memcpy(found->exits, out.exits, sizeof out.exits);
        }
    }
    return cost;
}
