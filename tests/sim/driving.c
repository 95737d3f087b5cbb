/* How one vehicle drives: its side, its speed, and its distance from the one ahead. */
#include "sim/watch.h"

START_TEST(cars_keep_to_the_middle_of_their_side)
{
    lay_street(2, 300, true);
    set_drive((wpt_drive)_i);
    START(.cars = 6);
    double kerb = _i == WPT_DRIVE_RIGHT ? -HALF_LANE : HALF_LANE;
    DURING(60)
    for (const wpt_pose *pose = poses; pose < poses + pose_count; pose++)
        if (fabs(pose->position.x - 150) < 120)
            ASSERT_BETWEEN(pose->position.y * cosf(pose->heading), kerb - 0.05, kerb + 0.05);
}

START_TEST(a_pixel_game_is_driven_in_metres_on_the_side_that_its_player_sees)
{
    lay_nothing(WPT_KIND_ROAD);
    wpt_settings pixels = {sizeof pixels, WPT_DRIVE_RIGHT, .scale = 0.1, .y_down = true, ""};
    OK(wpt_network_set_settings(network, &pixels, &failure));
    extend(point(0, 500), 3000, 500, true);
    SET_LINK(1, 2, WPT_LINK_SPEED, .speed = 80);
    wpt_map *map = bake(0);
    OK(wpt_sim_new(map, NULL, &sim, &failure));
    wpt_map_free(map);
    OK(wpt_sim_add_agent(sim, WPT_TYPE_CAR, (wpt_point){50, -52, 0}, NULL, &failure));
    wpt_sim_advance(sim, 10);
    ck_assert_double_eq_tol(agent(0).position.y, -50 - HALF_LANE, 0.05);
    ck_assert_double_eq_tol(agent(0).heading, 0, 0.01);
    ASSERT_BETWEEN(agent(0).speed, 7, 8.01);
}

START_TEST(a_car_has_slowed_where_a_lower_limit_begins_and_speeds_up_after_it)
{
    lay_street(4, 200, false);
    SET_LINK(2, 3, WPT_LINK_SPEED, .speed = 5);
    START(0);
    add_car(10, 0);
    double fastest[3] = {0};
    while (poses[0].position.x < 590) {
        double *stretch = &fastest[(int)(poses[0].position.x / 200)];
        *stretch = fmax(*stretch, poses[0].speed);
        step_towards(120, "at the end", __LINE__);
    }
    ASSERT_BETWEEN(fastest[0], 0.85 * LIMIT, LIMIT + 0.01);
    ASSERT_BETWEEN(fastest[1], 0.85 * 5, 5.05);
    ASSERT_BETWEEN(fastest[2], 0.85 * LIMIT, LIMIT + 0.01);
}

START_TEST(a_type_keeps_to_its_own_acceleration_and_top_speed)
{
    lay_street(2, 2000, false);
    SET_LINK(1, 2, WPT_LINK_SPEED, .speed = 40);
    START(WITH_BUSES);
    wpt_agent_id bus = add_agent(WPT_TYPE_BUS, 20, 0), car = add_car(100, 0);
    ck_assert_double_eq(agent(bus).length, 12);
    ck_assert_double_eq(agent(bus).width, 2.5);
    run(4);
    ASSERT_BETWEEN(agent(bus).speed / 4, 1, 1.21);
    ASSERT_BETWEEN(agent(car).speed / 4, 2, 2.51);
    run(30);
    ASSERT_BETWEEN(agent(bus).speed, 22, 25.01);
    ASSERT_BETWEEN(agent(car).speed, 34, 40.01);
}

static double slowest_near(wpt_agent_id id, wpt_id waypoint)
{
    double slowest = INFINITY;
    RUN_UNTIL(distance_to(id, waypoint) < 25, 60);
    for (double deadline = now() + 60; distance_to(id, waypoint) < 26;) {
        slowest = fmin(slowest, agent(id).speed);
        step_towards(deadline, "past it", __LINE__);
    }
    return slowest;
}

static double speed_through_crossroads(wpt_drive side, wpt_id exit)
{
    lay_crossroads(WPT_KIND_ROAD, 150);
    set_drive(side);
    START(0);
    return slowest_near(approach(WPT_TYPE_CAR, WEST, 120, exit), CENTRE);
}

START_TEST(the_near_side_turn_is_tighter_and_so_slower)
{
    wpt_drive side = (wpt_drive)_i;
    double near = speed_through_crossroads(side, side == WPT_DRIVE_RIGHT ? SOUTH : NORTH);
    double far = speed_through_crossroads(side, side == WPT_DRIVE_RIGHT ? NORTH : SOUTH);
    ASSERT_BETWEEN(near, 2, far - 0.3);
    ASSERT_BETWEEN(far, 3, 8);
    ASSERT_BETWEEN(speed_through_crossroads(side, EAST), 0.85 * LIMIT, LIMIT + 0.01);
}

static double speed_through_bend(double degrees)
{
    lay_street(2, 150, false);
    extend(2, 150 + 150 * cos(degrees * M_PI / 180), 150 * sin(degrees * M_PI / 180), false);
    START(0);
    return slowest_near(add_car(10, 0), 2);
}

START_TEST(a_sharper_bend_is_taken_more_slowly)
{
    double gentle = speed_through_bend(10), square = speed_through_bend(90);
    ASSERT_BETWEEN(gentle, 0.85 * LIMIT, LIMIT + 0.01);
    ASSERT_BETWEEN(square, 3, gentle - 3);
    ASSERT_BETWEEN(speed_through_bend(140), 1, square - 0.3);
}

START_TEST(a_car_follows_a_slower_one_round_bends_at_its_speed)
{
    lay_street(2, 100, false);
    extend(extend(2, 100, 40, false), 600, 40, false);
    size_t slow = add_slow_type(4);
    START(.extra_types = 1U << slow);
    wpt_agent_id leader = add_agent(slow, 60, 0), follower = add_car(10, 0);
    run(80);
    ck_assert_double_eq_tol(agent(follower).speed, agent(leader).speed, 0.1);
    ASSERT_BETWEEN(agent(leader).position.x - agent(follower).position.x, 6.5, 6.5 + 4 * 2.5);
}

static size_t add_racer(void)
{
    wpt_agent_type type;
    size_t index;
    wpt_agent_type_defaults(&type, sizeof type, WPT_KIND_ROAD);
    type.name = "racer";
    type.braking = 9;
    OK(wpt_network_add_agent_type(network, &type, &index, &failure));
    return index;
}

static double gap_when_following(size_t leader_type, size_t follower_type, uint64_t extra_types)
{
    START(.extra_types = extra_types);
    wpt_agent_id leader = add_agent(leader_type, 60, 0), follower = add_agent(follower_type, 10, 0);
    run(60);
    ck_assert_double_eq_tol(agent(follower).speed, agent(leader).speed, 0.1);
    return agent(leader).position.x - agent(follower).position.x;
}

START_TEST(a_type_that_brakes_hard_widens_no_gap_behind_others)
{
    lay_street(2, 2000, false);
    size_t slow = add_slow_type(10), racer = add_racer();
    double usual = gap_when_following(slow, WPT_TYPE_CAR, 1U << slow);
    uint64_t both = 1U << slow | 1U << racer;
    ck_assert_double_eq_tol(gap_when_following(slow, WPT_TYPE_CAR, both), usual, 0.05);
    ASSERT_BETWEEN(gap_when_following(slow, racer, both), 6.5, usual + 0.05);
}

START_TEST(a_car_stops_behind_one_that_brakes_harder)
{
    lay_street(2, 2000, false);
    size_t racer = add_racer();
    START(.extra_types = 1U << racer);
    wpt_agent_id leader = add_agent(racer, 20, 0), follower = add_car(10, 0);
    run(30);
    put_barrier(agent(leader).position.x + 16, 0, 0, 0);
    run(20);
    ck_assert_double_eq(agent(follower).speed, 0);
    ck_assert_double_ge(agent(leader).position.x - agent(follower).position.x, 6.45);
}

START_TEST(a_queue_stands_two_metres_apart)
{
    lay_street(2, 400, false);
    START(WITH_BUSES);
    wpt_agent_id first = add_car(100, 0), bus = add_agent(WPT_TYPE_BUS, 60, 0);
    wpt_agent_id last = add_car(20, 0);
    put_barrier(250, 0, 0, 0);
    run(60);
    double bodies = (4.5 + 12) / 2;
    ASSERT_BETWEEN(agent(first).position.x - agent(bus).position.x - bodies, 1.95, 2.2);
    ASSERT_BETWEEN(agent(bus).position.x - agent(last).position.x - bodies, 1.95, 2.2);
    ck_assert_int_eq(agent(last).state, WPT_STATE_WAITING);
    ck_assert_int_eq(agent(last).wait, WPT_WAIT_QUEUE);
    ck_assert_uint_eq(agent(last).waits_for, bus);
    ck_assert_uint_eq(agent(bus).waits_for, first);
}

START_TEST(the_shortest_and_the_longest_step_both_drive_soundly)
{
    lay_grid(3, 80);
    add_signal(5);
    START(.cars = 16, .buses = 2, .mode = WPT_MODE_TRIPS, .step = _i ? 1 : 0.01);
    run(_i ? 600 : 100);
    ck_assert_uint_eq(wpt_sim_step_count(sim), _i ? 600 : 10000);
    ck_assert_uint_ge(wpt_sim_trip_count(sim), _i ? 150 : 25);
}

TEST_SUITE(driving)
{
    tcase_add_loop_test(tests, cars_keep_to_the_middle_of_their_side, 0, 2);
    tcase_add_test(tests, a_pixel_game_is_driven_in_metres_on_the_side_that_its_player_sees);
    tcase_add_test(tests, a_car_has_slowed_where_a_lower_limit_begins_and_speeds_up_after_it);
    tcase_add_test(tests, a_type_keeps_to_its_own_acceleration_and_top_speed);
    tcase_add_loop_test(tests, the_near_side_turn_is_tighter_and_so_slower, 0, 2);
    tcase_add_test(tests, a_sharper_bend_is_taken_more_slowly);
    tcase_add_test(tests, a_car_follows_a_slower_one_round_bends_at_its_speed);
    tcase_add_test(tests, a_type_that_brakes_hard_widens_no_gap_behind_others);
    tcase_add_test(tests, a_car_stops_behind_one_that_brakes_harder);
    tcase_add_test(tests, a_queue_stands_two_metres_apart);
    tcase_add_loop_test(tests, the_shortest_and_the_longest_step_both_drive_soundly, 0, 2);
}
