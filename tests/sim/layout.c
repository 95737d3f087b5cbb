/* Vehicles drive where the layout puts the road, and at its speed. */
#include "sim/watch.h"

#define FAST 28.0

static void set_limits_to(double speed)
{
    for (size_t i = 0; i < wpt_network_waypoint_count(network); i++)
        SET_WAYPOINT(wpt_network_id_at(network, i), WPT_FIELD_SPEED, .speed = speed);
}

/* The lowest speed of the only car, from one x to another. */
static double slowest_between(double from, double to)
{
    double slowest = INFINITY;
    RUN_UNTIL(poses[0].position.x > from, 60);
    while (poses[0].position.x < to) {
        slowest = fmin(slowest, poses[0].speed);
        step_towards(120, "at the end", __LINE__);
    }
    return slowest;
}

START_TEST(a_taper_costs_no_speed)
{
    static const int lanes[][3] = {{2, 3, 2}, {3, 2, 1}, {1, 3, 1}};
    lay_street(4, 500, false);
    set_limits_to(FAST);
    for (int i = 0; i < 3; i++)
        set_lanes(i + 1, i + 2, lanes[_i][i]);
    START(0);
    add_car(10, -10);
    ck_assert_double_gt(slowest_between(400, 1200), 0.91 * FAST);
}

START_TEST(a_slip_road_joins_an_empty_road_at_speed)
{
    lay_street(3, 600, false);
    wpt_id ramp = point(0, -52);
    one_way(ramp, 2);
    set_limits_to(FAST);
    set_lanes(1, 2, 2);
    set_lanes(2, 3, 2 + _i);
    set_lanes(ramp, 2, 1);
    SET_WAYPOINT(ramp, WPT_FIELD_RANK, .rank = 0);
    START(0);
    add_car(10, -51);
    ck_assert_double_gt(slowest_between(400, 680), 0.91 * FAST);
    ck_assert_double_eq_tol(poses[0].position.y, -HALF_LANE * (1 + _i), 0.01);
}

/* On a slip road that joins, and on one that leaves. */
START_TEST(a_car_arrives_at_a_waypoint_within_a_merge_area)
{
    lay_street(3, 600, false);
    wpt_id goal = _i ? extend(2, 630, -2.6, false) : extend(point(0, -52), 570, -2.6, false);
    if (_i)
        extend(goal, 1200, -52, false);
    else
        one_way(goal, 2);
    set_limits_to(FAST);
    set_lanes(1, 2, 2);
    set_lanes(2, 3, 2);
    START(0);
    wpt_agent_id car = add_car(10, _i ? -HALF_LANE : -51);
    send_to(car, goal);
    RUN_UNTIL(has_arrived(car, goal), 60);
    ck_assert_double_lt(distance_to(car, goal), 12);
}

START_TEST(a_car_turns_round_in_the_turning_circle)
{
    lay_street(2, 100, true);
    START(.cars = 1);
    assert_turns_within_radius(WPT_TYPE_CAR, 90);
}

START_TEST(a_car_waits_just_before_the_painted_line)
{
    lay_crossroads(WPT_KIND_ROAD, 100);
    add_signal(CENTRE);
    set_lanes(CENTRE, NORTH, 1 + _i % 3);
    wpt_layout *layout;
    wpt_layout_link link;
    OK(wpt_layout_new(network, &layout, &failure));
    OK(wpt_layout_get_link(layout, WEST, CENTRE, &link, sizeof link, &failure));
    wpt_layout_free(layout);
    /* That there may be buses changes nothing for cars. */
    START(.cars = 12, .extra_types = _i < 3 ? 0 : 1 << WPT_TYPE_BUS);
    double nearest = INFINITY;
    DURING(300)
    for (const wpt_pose *pose = poses; pose < poses + pose_count; pose++) {
        double nose = -pose->position.x - 4.5 / 2;
        if (pose->speed == 0 && pose->heading == 0 && nose > link.line - 0.3)
            nearest = fmin(nearest, nose - link.line);
    }
    ASSERT_BETWEEN(nearest, 0, 1);
}

START_TEST(a_car_keeps_to_the_height_of_a_sloping_junction)
{
    lay_crossroads(WPT_KIND_ROAD, 60);
    SET_WAYPOINT(EAST, WPT_FIELD_Z, .position.z = 7);
    SET_WAYPOINT(NORTH, WPT_FIELD_Z, .position.z = -5);
    wpt_layout *layout;
    OK(wpt_layout_new(network, &layout, &failure));
    START(.cars = 6);
    double worst = -1;
    DURING(200)
    for (const wpt_pose *pose = poses; pose < poses + pose_count; pose++) {
        wpt_point at = pose->position;
        if (hypot(at.x, at.y) < 6.5)
            worst = fmax(worst, fabs(at.z - wpt_layout_height(layout, WPT_KIND_ROAD, CENTRE,
                                                              WPT_NO_ID, at.x, at.y)));
    }
    wpt_layout_free(layout);
    ASSERT_BETWEEN(worst, 0, 0.08);
}

/* A level slip road runs in under the kerb of a wide road that is still coming down. */
START_TEST(no_car_falls_off_a_cliff_where_arms_of_different_heights_overlap)
{
    lay_nothing(WPT_KIND_ROAD);
    wpt_id top = point(-135, -4), side = point(-29, -1), foot = point(0, 0), beyond = point(80, 3);
    wpt_id slip = point(-88, -81), near = point(-22, -19), last = point(-11, -9);
    SET_WAYPOINT(top, WPT_FIELD_Z, .position.z = 10);
    SET_WAYPOINT(side, WPT_FIELD_Z, .position.z = 2.6);
    SET_WAYPOINT(foot, WPT_FIELD_Z, .position.z = 0.5);
    const wpt_id main_road[] = {top, side, foot, beyond}, slip_road[] = {slip, near, last, foot};
    for (int i = 0; i < 3; i++) {
        two_way(main_road[i], main_road[i + 1]);
        set_lanes(main_road[i], main_road[i + 1], 3);
        one_way(slip_road[i], slip_road[i + 1]);
        set_lanes(slip_road[i], slip_road[i + 1], 3);
    }
    extend(side, -17, 12, true);
    extend(near, 55, -99, false);
    START(.cars = 30);
    double steepest = 0;
    DURING(300)
    for (size_t i = 0; i < pose_count; i++) {
        wpt_point from = poses_before[i].position, to = poses[i].position;
        double moved = distance_between(from, to);
        if (moved > 0.2 && moved < 3)
            steepest = fmax(steepest, fabs(to.z - from.z) / moved);
    }
    ASSERT_BETWEEN(steepest, 0.1, 0.7);
}

START_TEST(a_bus_takes_a_corner_at_which_lanes_begin)
{
    lay_street(2, 150, false);
    one_way(extend(extend(2, 150, 100, false), 0, 100, false), 1);
    set_lanes(1, 2, 1);
    set_lanes(2, 3, 3);
    START(.buses = 1, .mode = WPT_MODE_TRIPS);
    assert_turns_within_radius(WPT_TYPE_BUS, 120);
}

START_TEST(buses_pass_each_other_on_a_narrow_street)
{
    lay_grid(3, 80);
    for (wpt_id id = 1; id <= 9; id++)
        SET_WAYPOINT(id, WPT_FIELD_WIDTH, .width = 5);
    START(.buses = 6, .mode = WPT_MODE_TRIPS);
    run(200);
    ck_assert_uint_gt(count_events(WPT_EVENT_ARRIVED, ANY, ANY), 12);
}

TEST_SUITE(layout)
{
    tcase_add_test(tests, buses_pass_each_other_on_a_narrow_street);
    tcase_add_loop_test(tests, a_taper_costs_no_speed, 0, 3);
    tcase_add_loop_test(tests, a_slip_road_joins_an_empty_road_at_speed, 0, 2);
    tcase_add_loop_test(tests, a_car_arrives_at_a_waypoint_within_a_merge_area, 0, 2);
    tcase_add_test(tests, a_car_turns_round_in_the_turning_circle);
    tcase_add_loop_test(tests, a_car_waits_just_before_the_painted_line, 0, 6);
    tcase_add_test(tests, a_car_keeps_to_the_height_of_a_sloping_junction);
    tcase_add_test(tests, no_car_falls_off_a_cliff_where_arms_of_different_heights_overlap);
    tcase_add_test(tests, a_bus_takes_a_corner_at_which_lanes_begin);
}
