/* A failed allocation is an error returned, and changes nothing. A step allocates nothing. */
#include "libwaypoint/memory/shortage.h"
#include "sim/watch.h"
#include "support/error.h"

#include <stdlib.h>

static wpt_map *other_map;
static void *snapshot;
static size_t snapshot_size;

/* It is baked hundreds of times. */
static void lay_small_town(void)
{
    lay_street(3, 60, true);
    extend(2, 60, 60, false);
    set_lanes(1, 2, 2);
    add_signal(2);
    add_order("car", 1, true, (wpt_id[]){1, 3}, 2);
    OK(wpt_network_set_banned(network, 3, 2, 4, true, &failure));
}

static wpt_status bake_and_free(const void *unused)
{
    wpt_map *map = NULL;
    wpt_status status = wpt_map_bake(network, NULL, &map, &failure);
    wpt_map_free(map);
    return status;
}

static wpt_status start_and_free(const void *unused)
{
    wpt_sim_options options;
    wpt_sim *made = NULL;
    wpt_sim_options_defaults(other_map, &options, sizeof options);
    options.threads = 2;
    wpt_status status = wpt_sim_new(other_map, &options, &made, &failure);
    wpt_sim_free(made);
    return status;
}

static wpt_status find_route(const void *unused)
{
    wpt_route route;
    TRY(wpt_map_route(other_map, WPT_TYPE_BUS, 1, 16, &route, sizeof route, &failure));
    wpt_route_free(&route);
    return WPT_OK;
}

static wpt_status plan_route(const void *unused)
{
    wpt_route route;
    TRY(wpt_plan_route(network, WPT_TYPE_BUS, 1, 16, &route, sizeof route, &failure));
    wpt_route_free(&route);
    return WPT_OK;
}

static wpt_status add_many(const void *unused)
{
    return wpt_sim_add_agents(sim, WPT_TYPE_CAR, 30, NULL, &failure);
}

static wpt_status add_one(const void *unused)
{
    return wpt_sim_add_agent(sim, WPT_TYPE_CAR, (wpt_point){50, 0, 0}, NULL, &failure);
}

static wpt_status set_map(const void *unused)
{
    return wpt_sim_set_map(sim, other_map, &failure);
}

static wpt_status restore(const void *unused)
{
    return wpt_sim_restore(sim, snapshot, snapshot_size, &failure);
}

static wpt_status set_bodies(const void *unused)
{
    wpt_body bodies[100];
    for (size_t i = 0; i < COUNT(bodies); i++)
        bodies[i] = (wpt_body){.position.y = -50, .radius = 1, .height = 2};
    return wpt_sim_set_bodies(sim, bodies, COUNT(bodies), sizeof *bodies, &failure);
}

static wpt_status close_link(const void *unused)
{
    return wpt_sim_set_link_closed(sim, 10, 11, true, &failure);
}

static wpt_status (*const calls[])(const void *) = {
    bake_and_free, start_and_free, find_route, add_many,   add_one,
    set_map,       restore,        set_bodies, close_link, plan_route};

static wpt_status call_and_compare(const void *index)
{
    uint64_t before = wpt_sim_hash(sim);
    wpt_status status = calls[*(const int *)index](NULL);
    return status == WPT_OK || wpt_sim_hash(sim) == before ? status : WPT_ERROR_ARGUMENT;
}

START_TEST(each_allocation_of_a_call_may_fail)
{
    lay_town(4);
    add_order("bus", 1, true, (wpt_id[]){6, 11}, 2);
    START(.cars = 20, .buses = 1, .boats = 1, .mode = WPT_MODE_TRIPS);
    put_body(50, 200, 0);
    snapshot = malloc(snapshot_size = wpt_sim_save(sim, NULL, 0));
    wpt_sim_save(sim, snapshot, snapshot_size);
    run(10);
    SET_WAYPOINT(11, WPT_FIELD_X, .position.x = 210);
    other_map = bake(0);
    if (calls[_i] == bake_and_free)
        lay_small_town();
    starve(call_and_compare, &_i);
    wpt_sim_advance(sim, 10);
    ck_assert_uint_ge(wpt_sim_agent_count(sim), 22);
    wpt_map_free(other_map);
    free(snapshot);
}

START_TEST(stepping_and_reading_allocate_nothing)
{
    lay_town(4);
    START(.cars = 60, .buses = 2, .boats = 2, .mode = (wpt_mode)_i);
    put_body(50, 200, 0);
    shortage_begin(0);
    for (int frame = 0; frame < 600; frame++)
        wpt_sim_read_poses_in(sim, &(wpt_frame){WPT_AXES_UNITY}, wpt_sim_advance(sim, 0.17), poses,
                              10, sizeof *poses);
    ck_assert(!shortage_end(WPT_OK));
}

TEST_SUITE(memory)
{
    tcase_add_loop_test(tests, each_allocation_of_a_call_may_fail, 0, COUNT(calls));
    tcase_add_loop_test(tests, stepping_and_reading_allocate_nothing, 0, 2);
}
