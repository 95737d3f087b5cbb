/* Stops and buildings. */
#include "sim/watch.h"

static void add_stop(wpt_id id, double wait)
{
    SET_WAYPOINT(id, WPT_FIELD_STOP, .has_stop = true, .stop_wait = wait);
}

static void add_building(wpt_id id, double wait)
{
    SET_WAYPOINT(id, WPT_FIELD_BUILDING, .has_building = true, .building_wait = wait);
}

/* Runs until it has been in this state and left it again. */
static double seconds_in(wpt_agent_id id, wpt_state state, wpt_wait reason)
{
    RUN_UNTIL(agent(id).state == state, 60);
    ck_assert_int_eq(agent(id).wait, reason);
    double since = now();
    wpt_point place = agent(id).position;
    while (agent(id).state == state) {
        ASSERT_BETWEEN(distance_between(agent(id).position, place), 0, 0.1);
        step_towards(since + 120, "out of that state", __LINE__);
    }
    return now() - since;
}

START_TEST(a_car_halts_at_a_stop_for_its_wait)
{
    double wait = _i ? 7 : 2;
    lay_street(3, 100, false);
    add_stop(2, wait);
    START(0);
    wpt_agent_id car = add_car(10, 0);
    ASSERT_BETWEEN(seconds_in(car, WPT_STATE_STOPPED, WPT_WAIT_STOP), wait - 0.15, wait + 0.5);
    ASSERT_BETWEEN(distance_to(car, 2), 0, 7);
    RUN_UNTIL(agent(car).position.x > 150, 15);
    ck_assert_uint_eq(count_events(WPT_EVENT_STOPPED, car, 2), 1);
}

START_TEST(each_car_of_a_queue_makes_its_own_halt)
{
    lay_street(3, 200, false);
    add_stop(2, 4);
    START(0);
    for (int i = 0; i < 4; i++)
        add_car(150 - 8 * i, 0);
    for (wpt_agent_id id = 0; id < 4; id++) {
        ASSERT_BETWEEN(seconds_in(id, WPT_STATE_STOPPED, WPT_WAIT_STOP), 3.85, 4.5);
        ASSERT_BETWEEN(distance_to(id, 2), 0, 7);
    }
}

START_TEST(a_stop_at_a_junction_is_on_the_entry_line)
{
    lay_crossroads(WPT_KIND_ROAD, 100);
    add_stop(CENTRE, 2);
    START(0);
    wpt_agent_id car = approach(WPT_TYPE_CAR, WEST, 60, NORTH);
    seconds_in(car, WPT_STATE_STOPPED, WPT_WAIT_STOP);
    ASSERT_BETWEEN(agent(car).position.x + 4.5 / 2, -12, -3.5);
    follow(car, NORTH);
    ck_assert_uint_eq(count_events(WPT_EVENT_STOPPED, car, CENTRE), 1);
}

START_TEST(a_stop_can_be_for_some_approaches_only)
{
    lay_crossroads(WPT_KIND_ROAD, 100);
    add_stop(CENTRE, 2);
    OK(wpt_network_set_stop_from(network, CENTRE, (wpt_id[]){NORTH, EAST}, 2, &failure));
    for (wpt_id arm = EAST; arm <= SOUTH; arm++) {
        wpt_id opposite = arm < WEST ? arm + 2 : arm - 2;
        START(0);
        follow(approach(WPT_TYPE_CAR, arm, 60, opposite), opposite);
        ck_assert_uint_eq(count_events(WPT_EVENT_STOPPED, ANY, ANY), arm == NORTH || arm == EAST);
    }
}

START_TEST(a_stop_on_a_street_can_be_for_one_direction)
{
    lay_street(3, 100, true);
    add_stop(2, 2);
    OK(wpt_network_set_stop_from(network, 2, (wpt_id[]){3}, 1, &failure));
    START(0);
    wpt_agent_id car = add_car(20, -HALF_LANE);
    RUN_UNTIL(agent(car).state == WPT_STATE_STOPPED, 60);
    ck_assert_double_lt(cos(agent(car).heading), -0.99);
}

START_TEST(a_car_vanishes_into_a_building_and_comes_out_where_it_went_in)
{
    lay_street(3, 100, _i);
    add_building(2, 12);
    START(0);
    wpt_agent_id car = add_car(20, -HALF_LANE);
    ASSERT_BETWEEN(seconds_in(car, WPT_STATE_INSIDE, WPT_WAIT_BUILDING), 11.85, 13);
    ASSERT_BETWEEN(distance_to(car, 2), 0, 12);
    RUN_UNTIL(agent(car).position.x > 150, 15);
    ck_assert_uint_eq(count_events(WPT_EVENT_ENTERED_BUILDING, car, 2), 1);
    ck_assert_uint_eq(count_events(WPT_EVENT_LEFT_BUILDING, car, 2), 1);
}

START_TEST(cars_inside_a_building_are_in_nobodys_way)
{
    lay_street(3, 150, false);
    add_building(2, 60);
    START(0);
    for (int i = 0; i < 6; i++)
        add_car(100 - 10 * i, 0);
    run(55);
    for (size_t i = 0; i < pose_count; i++)
        ck_assert_int_eq(poses[i].state, WPT_STATE_INSIDE);
    RUN_UNTIL(count_events(WPT_EVENT_LEFT_BUILDING, ANY, 2) == 6, 60);
}

/* At a dead end, a junction and a one-way end; and a building at a start, which nobody approaches.
 */
START_TEST(stops_and_buildings_work_wherever_they_stand)
{
    bool is_building = _i % 2 == 0;
    wpt_id place = (const wpt_id[]){EAST, CENTRE, 3, 1}[_i / 2];
    if (_i < 4)
        lay_crossroads(WPT_KIND_ROAD, 80);
    else
        lay_street(3, 80, false);
    (is_building ? add_building : add_stop)(place, 3);
    START(.cars = 4);
    run(500);
    for (wpt_agent_id id = 0; id < 4; id++)
        ck_assert_uint_ge(
            count_events(is_building ? WPT_EVENT_LEFT_BUILDING : WPT_EVENT_STOPPED, id, place), 2);
}

TEST_SUITE(halts)
{
    tcase_add_loop_test(tests, a_car_halts_at_a_stop_for_its_wait, 0, 2);
    tcase_add_test(tests, each_car_of_a_queue_makes_its_own_halt);
    tcase_add_test(tests, a_stop_at_a_junction_is_on_the_entry_line);
    tcase_add_test(tests, a_stop_can_be_for_some_approaches_only);
    tcase_add_test(tests, a_stop_on_a_street_can_be_for_one_direction);
    tcase_add_loop_test(tests, a_car_vanishes_into_a_building_and_comes_out_where_it_went_in, 0, 2);
    tcase_add_test(tests, cars_inside_a_building_are_in_nobodys_way);
    tcase_add_loop_test(tests, stops_and_buildings_work_wherever_they_stand, 0, 7);
}
