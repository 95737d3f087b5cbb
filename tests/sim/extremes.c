/* Networks and requests at the edge of what makes sense. */
#include "sim/watch.h"

#include <stdlib.h>
#include <string.h>

START_TEST(a_network_without_roads_runs_and_has_no_room)
{
    lay_nothing(WPT_KIND_ROAD);
    for (int i = 0; i < _i; i++)
        add_signal(point(0, 0));
    START(0);
    run(1);
    wpt_lane_point lane;
    ck_assert(
        !wpt_map_nearest_lane(wpt_sim_map(sim), WPT_KIND_ROAD, (wpt_point){0}, &lane, sizeof lane));
    ck_assert_uint_eq(wpt_sim_worst_junctions(sim, (uint32_t[1]){0}, 1), 0);
    ck_assert_int_eq(wpt_sim_add_agents(sim, WPT_TYPE_CAR, 1, NULL, NULL), WPT_ERROR_NO_ROOM);
    ck_assert_int_eq(wpt_sim_add_agent(sim, WPT_TYPE_BOAT, (wpt_point){0}, NULL, NULL),
                     WPT_ERROR_NO_ROOM);
    rebake();
}

START_TEST(too_many_agents_are_refused_with_the_number_that_fits_and_keeps_moving)
{
    lay_grid(3, 45);
    START(.mode = (wpt_mode)_i, .step = 0.25);
    ck_assert_int_eq(wpt_sim_add_agents(sim, WPT_TYPE_CAR, WPT_MAX_AGENTS + 1, NULL, NULL),
                     WPT_ERROR_LIMIT);
    ck_assert_int_eq(wpt_sim_add_agents(sim, WPT_TYPE_CAR, 1000, NULL, &failure),
                     WPT_ERROR_NO_ROOM);
    ck_assert_uint_eq(wpt_sim_agent_count(sim), 0);
    size_t fitting = strtoul(strchr(failure.message, ';') + 1, NULL, 10);
    ASSERT_BETWEEN((double)fitting, 60, 24 * 45 / 6.5);
    ck_assert_int_eq(wpt_sim_add_agents(sim, WPT_TYPE_CAR, fitting + 1, NULL, NULL),
                     WPT_ERROR_NO_ROOM);
    OK(wpt_sim_add_agents(sim, WPT_TYPE_CAR, fitting, NULL, &failure));
    look_afresh();
    run(600);
}

START_TEST(agents_start_spread_out_as_densely_as_their_group_says)
{
    lay_street(2, 2000, true);
    wpt_group group;
    int32_t dense;
    wpt_group_defaults(&group, sizeof group);
    group.name = "Centre";
    group.density = 3;
    OK(wpt_network_add_group(network, &group, &dense, &failure));
    extend(point(0, 100), 2000, 100, true);
    for (wpt_id id = 3; id <= 4; id++)
        SET_WAYPOINT(id, WPT_FIELD_GROUP, .group = dense);
    START(.cars = 200);
    int quarters[2][2] = {0};
    for (size_t i = 0; i < pose_count; i++)
        quarters[poses[i].position.y > 50][poses[i].position.x > 1000]++;
    for (int half = 0; half < 2; half++) {
        ASSERT_BETWEEN(quarters[0][half], 15, 35);
        ASSERT_BETWEEN(quarters[1][half], 60, 90);
    }
}

START_TEST(options_out_of_range_are_refused)
{
    lay_street(2, 100, true);
    wpt_map *map = bake(0);
    wpt_sim_options options[6];
    for (size_t i = 0; i < COUNT(options); i++)
        wpt_sim_options_defaults(map, &options[i], sizeof *options);
    options[0].step = 0.009;
    options[1].step = 1.01;
    options[2].step = NAN;
    options[3].threads = WPT_MAX_THREADS + 1;
    options[4].local_share = 2;
    options[5].mode = (wpt_mode)7;
    for (size_t i = 0; i < COUNT(options); i++) {
        ck_assert_int_eq(wpt_sim_new(map, &options[i], &sim, NULL), WPT_ERROR_ARGUMENT);
        ck_assert_ptr_null(sim);
    }
    wpt_map_free(map);
}

START_TEST(a_road_of_a_thousand_kilometres_is_driven_from_end_to_end)
{
    lay_nothing(WPT_KIND_ROAD);
    extend(point(0, 0), 6e5, 8e5, true);
    for (wpt_id id = 1; id <= 2; id++)
        SET_WAYPOINT(id, WPT_FIELD_SPEED, .speed = 50);
    START(.step = 1);
    wpt_agent_id leader = add_car(122, 158), follower = add_car(62, 78);
    send_to(leader, 2);
    send_to(follower, 2);
    RUN_UNTIL(has_arrived(follower, 2), 1e6 / 40);
    ck_assert(has_arrived(leader, 2) && now() > 1e6 / 50 - 10);
    run(100);
}

START_TEST(a_town_far_from_the_origin_is_driven_as_exactly)
{
    lay_grid(3, 70);
    OK(wpt_network_move_group(network, wpt_network_group_id_at(network, 0),
                              (wpt_point){9e8, -9e8, 1000}, &failure));
    START(.cars = 20, .mode = WPT_MODE_TRIPS);
    run(100);
    ck_assert_uint_ge(wpt_sim_trip_count(sim), 30);
}

START_TEST(thousands_of_waypoints_on_one_spot_are_driven_through)
{
    lay_street(2, 100, _i);
    wpt_id last = 2;
    for (int i = 0; i < 3000; i++)
        last = extend(last, 100, 0, _i);
    extend(last, 200, 0, _i);
    START(.step = 0.5);
    wpt_agent_id car = add_car(20, -HALF_LANE);
    RUN_UNTIL(agent(car).position.x > 150, 30);
}

START_TEST(a_ring_without_a_junction_is_driven_round_and_round)
{
    lay_nothing(WPT_KIND_ROAD);
    point(40, 0);
    for (int i = 1; i < 12; i++)
        extend(i, 40 * cos(i * M_PI / 6), 40 * sin(i * M_PI / 6), _i);
    OK(wpt_network_connect(network, 12, 1, _i, &failure));
    START(.cars = 12, .mode = WPT_MODE_TRIPS);
    run(200);
    for (wpt_agent_id id = 0; id < pose_count; id++)
        ck_assert_uint_ge(agent(id).trips, 4);
}

TEST_SUITE(extremes)
{
    tcase_add_loop_test(tests, a_network_without_roads_runs_and_has_no_room, 0, 3);
    tcase_add_loop_test(
        tests, too_many_agents_are_refused_with_the_number_that_fits_and_keeps_moving, 0, 2);
    tcase_add_test(tests, agents_start_spread_out_as_densely_as_their_group_says);
    tcase_add_test(tests, options_out_of_range_are_refused);
    tcase_add_test(tests, a_road_of_a_thousand_kilometres_is_driven_from_end_to_end);
    tcase_add_test(tests, a_town_far_from_the_origin_is_driven_as_exactly);
    tcase_add_loop_test(tests, thousands_of_waypoints_on_one_spot_are_driven_through, 0, 2);
    tcase_add_loop_test(tests, a_ring_without_a_junction_is_driven_round_and_round, 0, 2);
}
