/* Several lanes, turn lanes, lane changes, and the turns and links that a vehicle keeps off. */
#include "sim/watch.h"

#include <waypoint/junction.h>

#include <stdlib.h>

#define LANE (2 * HALF_LANE)

enum {
    FORK = 2,
    LEFT,
    AHEAD,
    RIGHT
};

static int lane_of(wpt_agent_id id)
{
    wpt_track track;
    ck_assert(wpt_map_get_track(wpt_sim_map(sim), agent(id).track, &track, sizeof track));
    return track.lane;
}

/* Three one-way lanes eastwards, one for each turn at the fork, and ways back to their start. */
static void lay_turn_lanes(void)
{
    lay_street(2, 300, false);
    set_lanes(1, FORK, 3);
    SET_LINK(1, FORK, WPT_LINK_TURNS, .turns = {WPT_TURN_RIGHT, WPT_TURN_STRAIGHT, WPT_TURN_LEFT});
    extend(FORK, 300, 100, false);
    extend(FORK, 400, 0, false);
    extend(FORK, 300, -100, false);
    one_way(AHEAD, LEFT);
    wpt_id back = point(-80, 0);
    one_way(extend(LEFT, -80, 100, false), back);
    one_way(extend(RIGHT, -80, -100, false), back);
    one_way(back, 1);
}

START_TEST(lanes_share_the_width_and_all_are_used)
{
    lay_street(2, 600, true);
    set_lanes(1, 2, 3);
    START(.cars = 60);
    int seen[6] = {0};
    for (const wpt_pose *pose = poses; pose < poses + pose_count; pose++) {
        double lane = pose->position.y / LANE + 2.5;
        if (fabs(pose->position.x - 300) > 250)
            continue;
        ck_assert_double_eq_tol(lane, round(lane), 0.01);
        ck_assert((lane < 2.5) == (cosf(pose->heading) > 0));
        seen[lround(lane)]++;
    }
    for (int lane = 0; lane < 6; lane++)
        ck_assert_int_gt(seen[lane], 0);
    run(120);
}

START_TEST(a_car_changes_to_the_lane_of_its_turn)
{
    int from_lane = _i % 3;
    wpt_id exit = LEFT + _i / 3;
    lay_turn_lanes();
    START(0);
    wpt_agent_id car = add_car(30, (from_lane - 1) * LANE);
    ck_assert_int_eq(lane_of(car), from_lane);
    send_to(car, exit);
    RUN_UNTIL(agent(car).position.x > 280, 30);
    ck_assert_int_eq(lane_of(car), RIGHT - exit);
    RUN_UNTIL(has_arrived(car, exit), 20);
}

START_TEST(a_lane_change_is_a_smooth_curve)
{
    lay_turn_lanes();
    START(0);
    wpt_agent_id car = add_car(60, -LANE); /* past the taper at the start */
    send_to(car, AHEAD);
    double seconds = 0, widest = 0;
    while (poses[0].position.x < 280) {
        step_towards(30, "at the fork", __LINE__);
        double x = poses[0].position.x - poses_before[0].position.x;
        double y = poses[0].position.y - poses_before[0].position.y;
        double heading = (poses[0].heading + poses_before[0].heading) / 2;
        ASSERT_BETWEEN(y, -0.02, 0.25); /* the centre swings a little wide of the rear axle */
        double about_rear_axle = 1.0 * (poses[0].heading - poses_before[0].heading);
        ASSERT_BETWEEN(y - x * tan(heading) - about_rear_axle, -0.02, 0.02);
        ASSERT_BETWEEN(poses[0].heading - poses_before[0].heading, -0.06, 0.06);
        seconds += y > 1e-4 ? 0.1 : 0;
        widest = fmax(widest, heading);
    }
    ck_assert_double_eq_tol(poses[0].position.y, 0, 0.01);
    ASSERT_BETWEEN(seconds, 2, 10);
    ASSERT_BETWEEN(widest, 0.03, 0.5);
}

START_TEST(a_car_that_misses_its_lane_takes_another_way_without_waiting)
{
    lay_turn_lanes();
    START(0);
    wpt_agent_id car = add_car(280, -LANE);
    send_to(car, LEFT);
    run(1);
    while (!has_arrived(car, LEFT)) {
        ASSERT_BETWEEN(agent(car).speed, 0.5, LIMIT);
        ASSERT_BETWEEN(agent(car).destination, LEFT, LEFT);
        step_towards(200, "there", __LINE__);
    }
    ck_assert_double_gt(now(), 25);
}

/* Waypoint 2 is a junction, and the fork at 3 comes too soon after it for two changes of lane. */
static wpt_id lay_sudden_fork(double spacing)
{
    lay_nothing(WPT_KIND_ROAD);
    wpt_id start = point(0, 0);
    wpt_id junction = extend(start, 300, 0, false);
    wpt_id fork = extend(junction, 300 + spacing, 0, false);
    set_lanes(start, junction, 3);
    set_lanes(junction, fork, 3);
    SET_LINK(junction, fork, WPT_LINK_TURNS,
             .turns = {WPT_TURN_RIGHT, WPT_TURN_RIGHT, WPT_TURN_LEFT});
    wpt_id exit = extend(fork, 300 + spacing, 100, false);
    wpt_id side = extend(junction, 300, -100, false);
    one_way(extend(fork, 300 + spacing, -100, false), side);
    wpt_id back = point(-80, 0);
    one_way(extend(exit, -80, 100, false), back);
    one_way(extend(side, -80, -100, false), back);
    one_way(back, start);
    return exit;
}

START_TEST(a_car_gets_into_lane_for_the_turn_after_next)
{
    wpt_id exit = lay_sudden_fork(100);
    START(0);
    wpt_agent_id car = add_car(20, -LANE);
    send_to(car, exit);
    RUN_UNTIL(agent(car).position.x > 280, 30);
    ck_assert_int_eq(lane_of(car), 2);
    RUN_UNTIL(has_arrived(car, exit), 30);
}

START_TEST(a_car_that_has_missed_its_lane_gets_into_it_earlier_next_time)
{
    wpt_id exit = lay_sudden_fork(400);
    START(0);
    wpt_agent_id car = add_car(_i ? 685 : 20, -LANE);
    run(0.1);
    send_to(car, exit);
    RUN_UNTIL(fabs(agent(car).position.x - 250) < 2 && fabs(agent(car).position.y) < 10, 200);
    ck_assert_int_eq(lane_of(car), _i ? 2 : 0);
}

static void connect_lanes(wpt_id from, wpt_id via, wpt_id to, uint16_t kerb, uint16_t inner)
{
    const uint16_t lanes[WPT_MAX_LANES] = {kerb, inner};
    OK(wpt_network_set_connection(network, (wpt_movement){from, via, via, to}, lanes, &failure));
}

/*
 * A short way and a long one each feed one lane of a bend that is too tight to change lane in. Only
 * the long way's lane leads on to the waypoint that this returns. All ways lead round again.
 */
static wpt_id lay_lane_that_needs_a_detour(void)
{
    lay_nothing(WPT_KIND_ROAD);
    wpt_id fork = point(-200, 0), join = extend(fork, 0, 0, false);
    wpt_id round = extend(extend(fork, -200, -80, false), 0, -80, false);
    one_way(round, join);
    wpt_id first = 0, before = 0, last = join;
    for (int i = 1; i <= 12; i++) {
        before = last;
        last = extend(last, 40 * sin(i * M_PI / 12), 40 - 40 * cos(i * M_PI / 12), false);
        set_lanes(before, last, 2);
        first = first ? first : last;
    }
    wpt_id back = extend(last, -260, 80, false), north = extend(last, 0, 160, false);
    wpt_id goal = extend(north, -130, 160, false);
    one_way(extend(goal, -260, 160, false), back);
    one_way(extend(back, -260, 0, false), fork);
    connect_lanes(fork, join, first, 1, 0);
    connect_lanes(round, join, first, 2, 0);
    connect_lanes(before, last, back, 1, 0);
    connect_lanes(before, last, north, 0, 1);
    return goal;
}

START_TEST(a_car_that_keeps_missing_a_lane_finds_a_way_that_leads_into_it)
{
    wpt_id goal = lay_lane_that_needs_a_detour();
    START(.step = 0.25);
    wpt_agent_id car = add_car(-150, 0);
    send_to(car, goal);
    run(100);
    ck_assert(!has_arrived(car, goal));
    RUN_UNTIL(has_arrived(car, goal), 300);
}

START_TEST(a_car_passes_a_slow_vehicle_only_where_there_is_a_second_lane)
{
    lay_street(2, 1500, false);
    set_lanes(1, 2, _i);
    size_t slow = add_slow_type(3);
    START(.extra_types = 1U << slow);
    wpt_agent_id tractor = add_agent(slow, 150, -HALF_LANE), car = add_car(20, -HALF_LANE);
    run(50);
    ck_assert((agent(car).position.x > agent(tractor).position.x + 50) == (_i == 2));
}

START_TEST(cars_merge_where_lanes_end)
{
    lay_street(4, 200, false);
    set_lanes(1, 2, 3);
    set_lanes(2, 3, 2);
    START(0);
    for (int i = 0; i < 30; i++)
        add_car(20 + 4 * i, (i % 3 - 1) * LANE);
    run(150);
    for (wpt_agent_id id = 0; id < 30; id++)
        ck_assert_uint_ge(count_events(WPT_EVENT_WENT_AWAY, id, 4), 1);
}

START_TEST(two_queues_merge_in_turn)
{
    lay_street(3, 300, false);
    set_lanes(1, 2, 2);
    set_lanes(2, 3, 1);
    START(0);
    for (int i = 0; i < 24; i++)
        add_car(200 - 7 * (i - i % 2) * 0.5, (i % 2 - 0.5) * LANE);
    run(150);
    /* A car's id is even in one lane, and odd in the other. */
    int lead = 0, gone = 0;
    for (size_t i = 0; i < event_count && gone < 24; i++) {
        if (events[i].type != WPT_EVENT_WENT_AWAY)
            continue;
        gone++;
        lead += events[i].agent % 2 ? 1 : -1;
        ck_assert_int_le(abs(lead), 2);
    }
    ck_assert_int_eq(gone, 24);
}

START_TEST(two_long_queues_merge_without_stopping_at_the_taper)
{
    lay_street(3, 600, false);
    for (wpt_id id = 1; id <= 3; id++)
        SET_WAYPOINT(id, WPT_FIELD_SPEED, .speed = 30);
    set_lanes(1, 2, 2);
    set_lanes(2, 3, 1);
    START(.seed = (uint32_t)_i);
    for (int i = 0; i < 80; i++)
        add_car(500 - 7 * (i - i % 2) * 0.5, (i % 2 - 0.5) * LANE);
    run(60);
    int before = count_events(WPT_EVENT_WENT_AWAY, ANY, ANY);
    run(90);
    /* Taking turns from a standstill passes 34 in this time. */
    ck_assert_int_ge(count_events(WPT_EVENT_WENT_AWAY, ANY, ANY) - before, 42);
}

START_TEST(a_busy_grid_of_avenues_serves_everyone)
{
    lay_grid(3, 160);
    for (int i = 0; i < 2; i++) {
        set_lanes(4 + i, 5 + i, 3);
        set_lanes(2 + 3 * i, 5 + 3 * i, 2);
    }
    add_signal(5);
    set_drive((wpt_drive)_i);
    START(.cars = 50, .buses = 4, .mode = WPT_MODE_TRIPS, .step = 0.2);
    run(600);
    for (wpt_agent_id id = 0; id < pose_count; id++)
        ck_assert_uint_ge(agent(id).trips, 2);
}

START_TEST(nobody_makes_a_banned_turn)
{
    lay_crossroads(WPT_KIND_ROAD, 80);
    OK(wpt_network_set_banned(network, WEST, CENTRE, NORTH, true, &failure));
    START(0);
    trail passed = follow(approach(WPT_TYPE_CAR, WEST, 50, NORTH), NORTH);
    ck_assert(trail_has(&passed, EAST) || trail_has(&passed, SOUTH));

    START(.cars = 8);
    int turns_from_west = 0;
    DURING(400)
    {
        for (wpt_agent_id id = 0; id < pose_count; id++) {
            wpt_track track;
            wpt_map_get_track(wpt_sim_map(sim), agent(id).track, &track, sizeof track);
            if (track.role == WPT_TRACK_TURN && track.from == WEST && track.to == NORTH)
                ck_abort_msg("car %u makes the banned turn", (unsigned)id);
            turns_from_west += track.role == WPT_TRACK_TURN && track.from == WEST;
        }
    }
    ck_assert_int_gt(turns_from_west, 0);
}

START_TEST(a_type_keeps_off_a_link_that_is_closed_to_it)
{
    lay_grid(4, 90);
    SET_LINK(6, 7, WPT_LINK_CLOSED, .closed_to = 1 << WPT_TYPE_BUS);
    START(.cars = 8, .buses = 8, .mode = (wpt_mode)_i, .step = 0.25);
    int seen[2] = {0};
    DURING(600)
    for (const wpt_pose *pose = poses; pose < poses + pose_count; pose++)
        seen[pose->type] += distance_between(pose->position, (wpt_point){135, 90 - HALF_LANE}) < 2;
    ck_assert_int_gt(seen[WPT_TYPE_CAR], 0);
    ck_assert_int_eq(seen[WPT_TYPE_BUS], 0);
}

START_TEST(a_bus_keeps_out_of_a_dead_end_in_which_it_cannot_turn)
{
    lay_grid(3, 90);
    wpt_id dead_end = extend(6, 280, 90, true);
    START(.cars = 6, .buses = 4, .step = 0.25);
    double farthest[2] = {0};
    DURING(600)
    for (const wpt_pose *pose = poses; pose < poses + pose_count; pose++)
        farthest[pose->type] = fmax(farthest[pose->type], pose->position.x);
    ASSERT_BETWEEN(farthest[WPT_TYPE_CAR], 270, 290);
    ASSERT_BETWEEN(farthest[WPT_TYPE_BUS], 170, 190);
    ck_assert_uint_eq(agent(0).type, WPT_TYPE_BUS);
    ck_assert_int_eq(wpt_sim_set_destination(sim, 0, dead_end, NULL), WPT_ERROR_NOT_FOUND);
}

START_TEST(a_bend_that_no_bus_drives_holds_no_car_up)
{
    lay_grid(2, 100);
    wpt_id last = extend(2, 600, 0, true);
    last = extend(extend(extend(last, 625, 25, true), 660, 25, true), 1000, 25, true);
    for (wpt_id id = 5; id <= last; id++)
        SET_WAYPOINT(id, WPT_FIELD_WIDTH, .width = 5.5);
    START(.extra_types = 1U << WPT_TYPE_BUS);
    for (int i = 0; i < 10; i++)
        send_to(add_car(400 - 20 * i, -HALF_LANE), last);
    run(90);
    ck_assert_int_eq(count_events(WPT_EVENT_ARRIVED, ANY, last), 10);
}

START_TEST(a_bus_never_turns_tighter_than_it_can)
{
    lay_grid(3, 90);
    START(.buses = 6);
    assert_turns_within_radius(WPT_TYPE_BUS, 200);
}

TEST_SUITE(lanes)
{
    tcase_add_test(tests, lanes_share_the_width_and_all_are_used);
    tcase_add_loop_test(tests, a_car_changes_to_the_lane_of_its_turn, 0, 9);
    tcase_add_test(tests, a_lane_change_is_a_smooth_curve);
    tcase_add_test(tests, a_car_that_misses_its_lane_takes_another_way_without_waiting);
    tcase_add_test(tests, a_car_gets_into_lane_for_the_turn_after_next);
    tcase_add_loop_test(tests, a_car_that_has_missed_its_lane_gets_into_it_earlier_next_time, 0, 2);
    tcase_add_loop_test(tests, a_car_passes_a_slow_vehicle_only_where_there_is_a_second_lane, 1, 3);
    tcase_add_test(tests, a_car_that_keeps_missing_a_lane_finds_a_way_that_leads_into_it);
    tcase_add_test(tests, a_bend_that_no_bus_drives_holds_no_car_up);
    tcase_add_test(tests, two_queues_merge_in_turn);
    tcase_add_loop_test(tests, two_long_queues_merge_without_stopping_at_the_taper, 1, 3);
    tcase_add_test(tests, cars_merge_where_lanes_end);
    tcase_add_loop_test(tests, a_busy_grid_of_avenues_serves_everyone, 0, 2);
    tcase_add_test(tests, nobody_makes_a_banned_turn);
    tcase_add_loop_test(tests, a_type_keeps_off_a_link_that_is_closed_to_it, 0, 2);
    tcase_add_test(tests, a_bus_keeps_out_of_a_dead_end_in_which_it_cannot_turn);
    tcase_add_test(tests, a_bus_never_turns_tighter_than_it_can);
}
