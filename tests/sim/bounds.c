/* What steers a route search, against a plain search over the baked movements. */
#include "sim/watch.h"

#include "map/map.h"
#include "traffic/routes/bounds.h"
#include "traffic/routes/climbing.h"
#include "traffic/routes/routes.h"
#include "traffic/routes/transit.h"

#include <stdlib.h>

enum {
    SIDE = 14
};

/* Mixed limits; and for a town, a third of the streets one-way. The rim stays two-way. */
static void lay_streets(uint32_t seed, bool is_town)
{
    lay_grid(SIDE, 90);
    for (wpt_id id = SIDE + 1; id < SIDE * (SIDE - 1); id++) {
        if (id % SIDE < 2)
            continue;
        SET_LINK(id, id + 1, WPT_LINK_SPEED, .speed = 5 + draw(&seed, 1500) / 100.0);
        if (is_town && draw(&seed, 3))
            OK(wpt_network_disconnect(network, id + (id % 2 ? 1 : SIDE), id, false, &failure));
    }
}

/* Bellman and Ford's search, from the end of each road to the end of one. */
static void find_costs(const roads *baked, uint32_t goal, uint32_t *costs)
{
    for (uint32_t i = 0; i < baked->roads.count; i++)
        costs[i] = i == goal ? 0 : UNREACHABLE;
    for (bool has_changed = true; has_changed;) {
        has_changed = false;
        for (uint32_t i = 0; i < baked->roads.count; i++) {
            const road *from = &baked->roads.items[i];
            for (uint32_t k = 0; k < from->movement_count; k++) {
                const movement *move = &baked->movements.items[from->first_movement + k];
                has_changed |= move->cost + costs[move->to] < costs[i];
                costs[i] = MIN(costs[i], move->cost + costs[move->to]);
            }
        }
    }
}

/* Of the hierarchy's own route, once it is aimed at the goal. Its movements must join up. */
static uint32_t cost_of_climbing(const roads *baked, workspace *work, uint32_t from, uint32_t goal)
{
    uint32_t count, cost = 0;
    start_climbing(work, CLIMBS_ONWARD);
    climb_from(&baked->hierarchy, work, CLIMBS_ONWARD, from, 0);
    if (join_climbs(&baked->hierarchy, work, &count) != baked->hierarchy.levels.items[from])
        return UNREACHABLE;
    for (uint32_t i = 0; i < count; i++) {
        if (movement_origin(baked, work->movements[i]) != &baked->roads.items[from])
            return UNREACHABLE;
        cost += baked->movements.items[work->movements[i]].cost;
        from = baked->movements.items[work->movements[i]].to;
    }
    return from == goal ? cost : UNREACHABLE;
}

START_TEST(a_towns_bounds_and_routes_are_exact_and_a_grids_never_too_high)
{
    bool is_town = _i > 0;
    uint32_t seed = (uint32_t)_i;
    lay_streets(seed, is_town);
    wpt_map *map = bake(0);
    const roads *baked = &map->ways[0];
    uint32_t count = (uint32_t)baked->roads.count;
    ck_assert(has_hierarchy(baked) == is_town);
    uint32_t *costs = calloc(count, sizeof *costs);
    workspace work = {0};
    ck_assert(workspace_init(&work, baked));
    const uint32_t *region = baked->territories[WPT_TYPE_CAR][WPT_MODE_TRIPS].region;
    uint32_t wrong = 0, tried = 0, by_transit = 0;
    for (int round = 0; round < 20; round++) {
        uint32_t goal = draw(&seed, count);
        find_costs(baked, goal, costs);
        target aim = aim_at(baked, &work, GOAL_IS_ROAD | goal, NONE);
        for (uint32_t i = 0; i < count; i++) {
            if (region[i] == NONE || region[i] != region[goal])
                continue;
            uint32_t least = bound(baked, &work, &aim, i);
            wrong += is_town ? least != costs[i] : least > costs[i];
            wrong += is_town && cost_of_climbing(baked, &work, i, goal) != costs[i];
            by_transit +=
                is_town && find_transit(&baked->hierarchy, &work, (core_access[CLIMB_WAYS]){0});
            tried++;
        }
    }
    ck_assert_uint_eq(wrong, 0);
    ck_assert_uint_gt(tried, 10 * count);
    ck_assert(!is_town || (by_transit > tried / 10 && by_transit < tried));
    free(costs);
    workspace_free(&work, baked->allocator);
    wpt_map_free(map);
}

TEST_SUITE(bounds)
{
    tcase_add_loop_test(tests, a_towns_bounds_and_routes_are_exact_and_a_grids_never_too_high, 0,
                        3);
}
