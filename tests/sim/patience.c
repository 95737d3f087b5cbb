/* What drivers hold out for in a jam, and who goes first there. */
#include "sim/watch.h"

#include <waypoint/junction.h>

#define LANE (2 * HALF_LANE)

/* A lone light whose cycle starts with its green, at the offset. */
static void add_light(wpt_id id, double green, double red, double offset)
{
    wpt_signal light = {sizeof light, green, red, .amber = 2, .clearance = 0, .offset = offset};
    OK(wpt_network_set_signal(network, id, &light, &failure));
}

enum {
    FORK = 2,
    RIGHT,
    AHEAD,
    BEYOND, /* the right turn's light, where the way round comes in */
};

/*
 * One-way eastwards to a fork at 300 m. The right turn has a light after 60 m. The way ahead comes
 * round to the same place after `extra` metres more. With two lanes, each has its own turn.
 */
static void lay_fork(int lanes, double extra)
{
    lay_street(2, 300, false);
    extend(FORK, 300, -60, false);
    extend(FORK, 400 + extra / 2, 0, false);
    extend(RIGHT, 300, -200, false);
    one_way(extend(AHEAD, 400 + extra / 2, -200, false), BEYOND);
    one_way(extend(extend(BEYOND, -80, -200, false), -80, 0, false), 1);
    if (lanes == 2) {
        set_lanes(1, FORK, 2);
        SET_LINK(1, FORK, WPT_LINK_TURNS, .turns = {WPT_TURN_RIGHT, WPT_TURN_STRAIGHT});
    }
}

/* Nose to tail from `x` westwards. */
static void add_column(int count, double x, double y, wpt_id destination)
{
    for (int i = 0; i < count; i++)
        send_to(add_car(x - 6.6 * i, y), destination);
}

START_TEST(a_car_is_let_into_a_full_lane_unless_missing_it_costs_little)
{
    bool is_dear = _i;
    lay_fork(2, is_dear ? 12000 : 0);
    add_light(RIGHT, 60, 60, 60);
    START(0);
    add_column(26, 285, -LANE / 2, BEYOND);
    run(25);
    wpt_agent_id car = add_car(200, LANE / 2);
    send_to(car, BEYOND);
    bool was_explained = false;
    while (agent(car).position.x < 305 && agent(car).position.y > -10) {
        was_explained |= agent(car).speed == 0 && agent(car).wait == WPT_WAIT_CROSSING;
        step_towards(is_dear ? 120 : 55, "past the fork", __LINE__);
    }
    ck_assert(was_explained);
    ck_assert((agent(car).position.y <= -10) == is_dear);
    RUN_UNTIL(has_arrived(25, BEYOND), 200);
}

/* Its own lane may be waiting, by way of other roads, for the very one who hangs back. */
START_TEST(nobody_hangs_back_for_good_for_a_car_that_is_stuck_in_its_own_lane)
{
    lay_fork(2, 0);
    add_light(AHEAD, 10, 600, 600);
    START(0);
    add_column(17, 290, LANE / 2, AHEAD);
    run(60);
    ck_assert(agent(16).speed == 0 && agent(16).position.x < 285);
    wpt_agent_id stuck = add_car(agent(16).position.x - 6.6, LANE / 2);
    wpt_agent_id polite = add_car(150, -LANE / 2);
    send_to(stuck, BEYOND);
    send_to(polite, BEYOND);
    run(25);
    ck_assert(agent(stuck).speed == 0 && agent(stuck).position.y > 0);
    ck_assert(agent(polite).speed == 0 && agent(polite).position.x < agent(stuck).position.x);
    RUN_UNTIL(has_arrived(polite, BEYOND), 60);
    ck_assert(agent(stuck).speed == 0);
}

START_TEST(two_full_lanes_that_want_each_others_turns_all_make_them)
{
    lay_fork(2, 12000);
    START(0);
    add_column(12, 240, -LANE / 2, AHEAD);
    add_column(12, 240, LANE / 2, RIGHT);
    DURING(200)
    for (size_t i = 0; i < pose_count; i++)
        ck_assert(has_arrived(poses[i].id, RIGHT) ||
                  (i < 12 ? poses[i].position.y > -10 : poses[i].position.x < 310));
    ck_assert_uint_eq(count_events(WPT_EVENT_ARRIVED, ANY, RIGHT), 12);
}

/* It takes 50 minutes to get to the fork, or none. */
START_TEST(only_a_car_on_a_long_trip_holds_out_against_a_long_detour)
{
    bool is_dear = _i & 1, is_long = _i & 2;
    lay_fork(1, is_dear ? 24000 : 0);
    wpt_id far = point(-39000, 0);
    one_way(far, BEYOND + 3);
    one_way(extend(BEYOND + 2, -39000, -200, false), far);
    add_light(RIGHT, 30, 3500, 3500);
    START(.step = 0.25);
    add_column(14, is_long ? -38800 : 280, 0, BEYOND);
    for (wpt_agent_id id = 0; id < 14; id++)
        OK(wpt_sim_set_pace(sim, id, id ? 1 : 0.95, &failure));
    RUN_UNTIL(agent(0).position.y < -10 && agent(0).speed == 0, 3300);
    wpt_agent_id car = 0;
    run(20);
    while (agent(car).wait != WPT_WAIT_ROOM)
        car++;
    double since = now();
    RUN_UNTIL(agent(car).position.x > 305, 190);
    ck_assert((now() - since > 70) == (is_dear && is_long));
}

enum {
    MERGE = 1,
    FROM_WEST,
    FROM_NORTH,
    BOTTLENECK,
    GOAL
};

/* An hour's drive, which makes a trip late. */
#define LONG_WAY 45000

/* A one-way street from the west meets one of 400 m, 100 m before the bottleneck. */
static void lay_merge(double west)
{
    lay_nothing(WPT_KIND_ROAD);
    point(0, 0);
    one_way(point(-west, 0), MERGE);
    one_way(point(0, 400), MERGE);
    extend(extend(MERGE, 100, 0, false), 300, 0, false);
    one_way(extend(GOAL, 300, 400, false), FROM_NORTH);
    one_way(extend(extend(GOAL, 300, -300, false), -west, -300, false), FROM_WEST);
}

START_TEST(a_late_trip_gets_a_free_place_before_one_that_came_first)
{
    bool is_late = _i;
    double west = is_late ? LONG_WAY : 1200;
    lay_merge(west);
    SET_WAYPOINT(BOTTLENECK, WPT_FIELD_STOP, .has_stop = true);
    START(.step = 0.25);
    wpt_agent_id second = add_car(30 - west, 0);
    send_to(second, GOAL);
    RUN_UNTIL(agent(second).position.x > -1100, 4000);
    put_barrier(120, 0, 0, 0);
    for (int i = 0; i < 20; i++)
        send_to(add_car(0, 20 + 6.6 * i), GOAL);
    run(70);
    wpt_agent_id first = second + 1;
    while (agent(first).position.y < 5)
        first++;
    RUN_UNTIL(agent(second).position.x > -10 && agent(second).speed == 0, 60);
    clear_bodies();
    RUN_UNTIL(agent(first).position.x > 5 || agent(second).position.x > 5, 120);
    ck_assert((agent(second).position.x > 5) == is_late);
}

/* The bottleneck has green, and so makes room, only while the west has red. */
START_TEST(late_trips_get_room_that_comes_free_during_their_red)
{
    lay_merge(LONG_WAY);
    add_signal(MERGE);
    const wpt_phase phases[] = {{sizeof *phases, 40, (wpt_id[]){FROM_NORTH}, 1},
                                {sizeof *phases, 21, (wpt_id[]){FROM_WEST}, 1}};
    OK(wpt_network_set_phases(network, MERGE, phases, 2, sizeof *phases, &failure));
    add_light(BOTTLENECK, 12, 56, 0);
    START(.step = 0.25);
    add_column(50, 400 - LONG_WAY, 0, GOAL);
    for (wpt_agent_id id = 0; id < 50; id++) /* so that they get there together */
        OK(wpt_sim_set_pace(sim, id, id ? 1 : 0.95, &failure));
    RUN_UNTIL(agent(0).position.x > -800, 4000);
    for (int i = 0; i < 50; i++)
        send_to(add_car(0, 20 + 6.6 * i), GOAL);
    RUN_UNTIL(count_events(WPT_EVENT_ARRIVED, ANY, GOAL) >= 60, 1200);
    size_t from_west = 0;
    for (wpt_agent_id id = 0; id < 50; id++)
        from_west += has_arrived(id, GOAL);
    ck_assert_uint_ge(from_west, 28);
}

TEST_SUITE(patience)
{
    tcase_add_loop_test(tests, a_car_is_let_into_a_full_lane_unless_missing_it_costs_little, 0, 2);
    tcase_add_test(tests, nobody_hangs_back_for_good_for_a_car_that_is_stuck_in_its_own_lane);
    tcase_add_test(tests, two_full_lanes_that_want_each_others_turns_all_make_them);
    tcase_add_loop_test(tests, only_a_car_on_a_long_trip_holds_out_against_a_long_detour, 0, 4);
    tcase_add_loop_test(tests, a_late_trip_gets_a_free_place_before_one_that_came_first, 0, 2);
    tcase_add_test(tests, late_trips_get_room_that_comes_free_during_their_red);
}
