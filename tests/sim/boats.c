/* Boats on waterways. */
#include "sim/watch.h"

#define BOAT_LIMIT 4.0

START_TEST(a_boat_gathers_way_slowly_and_keeps_its_side)
{
    lay_crossroads(WPT_KIND_WATERWAY, 300);
    set_drive((wpt_drive)_i);
    START(0);
    wpt_agent_id boat = approach(WPT_TYPE_BOAT, WEST, 250, EAST);
    ck_assert(poses[0].kind == WPT_KIND_WATERWAY && agent(boat).length == 8);
    run(5);
    ASSERT_BETWEEN(agent(boat).speed / 5, 0.3, 0.41);
    run(20);
    ASSERT_BETWEEN(agent(boat).speed, 0.85 * BOAT_LIMIT, BOAT_LIMIT + 0.01);
    ck_assert_double_eq_tol(agent(boat).position.y, _i == WPT_DRIVE_RIGHT ? -5 : 5, 0.1);
}

START_TEST(boats_turn_wide_and_take_turns_where_channels_meet)
{
    lay_crossroads(WPT_KIND_WATERWAY, 120);
    START(.boats = 12, .mode = WPT_MODE_TRIPS, .step = 0.25);
    assert_turns_within_radius(WPT_TYPE_BOAT, 1200);
    for (wpt_agent_id id = 0; id < pose_count; id++)
        ck_assert_uint_ge(agent(id).trips, 3);
}

START_TEST(a_boat_passes_under_a_bridge_on_which_a_car_stands)
{
    lay_crossroads(WPT_KIND_WATERWAY, 200);
    wpt_id banks[] = {point(-60, -80), point(-60, 80)};
    for (int i = 0; i < 2; i++)
        SET_WAYPOINT(banks[i], WPT_FIELD_KIND | WPT_FIELD_Z, .kind = WPT_KIND_ROAD,
                     .position.z = 4);
    one_way(banks[0], banks[1]);
    START(0);
    wpt_agent_id car = add_car(-60, -20), boat = approach(WPT_TYPE_BOAT, WEST, 150, EAST);
    put_barrier(-60, 0, 4, M_PI / 2);
    run(12);
    while (agent(boat).position.x < -40) {
        ASSERT_BETWEEN(agent(boat).speed, 0.85 * BOAT_LIMIT, BOAT_LIMIT + 0.01);
        step_towards(60, "past the bridge", __LINE__);
    }
    ASSERT_BETWEEN(agent(car).position.y, -12, -2);
}

START_TEST(a_boat_stops_for_a_body_and_for_a_lone_light)
{
    lay_nothing(WPT_KIND_WATERWAY);
    extend(extend(point(0, 0), 150, 0, false), 300, 0, false);
    wpt_signal lock = {sizeof lock, .green = 10, .red = 150, WPT_DEFAULT, WPT_DEFAULT};
    OK(wpt_network_set_signal(network, 2, &lock, &failure));
    START(0);
    wpt_agent_id boat = add_agent(WPT_TYPE_BOAT, 20, 0);
    put_barrier(90, 0, 0, 0);
    run(60);
    ck_assert_int_eq(agent(boat).wait, WPT_WAIT_BODY);
    ASSERT_BETWEEN(agent(boat).position.x, 70, 90 - 4.5);
    clear_bodies();
    run(60);
    ck_assert_int_eq(agent(boat).wait, WPT_WAIT_SIGNAL);
    wpt_light light;
    ck_assert(wpt_sim_get_light(sim, 0, &light, sizeof light));
    ck_assert(light.kind == WPT_KIND_WATERWAY && light.colour == WPT_RED);
    RUN_UNTIL(agent(boat).position.x > 200, 90);
}

START_TEST(a_boat_routes_round_a_closed_channel)
{
    lay_crossroads(WPT_KIND_WATERWAY, 200);
    two_way(NORTH, EAST);
    START(.step = 0.25);
    wpt_agent_id boat = approach(WPT_TYPE_BOAT, WEST, 100, EAST);
    OK(wpt_sim_set_link_closed(sim, CENTRE, EAST, true, &failure));
    RUN_UNTIL(distance_to(boat, NORTH) < 50, 150);
    RUN_UNTIL(has_arrived(boat, EAST), 150);
}

TEST_SUITE(boats)
{
    tcase_add_loop_test(tests, a_boat_gathers_way_slowly_and_keeps_its_side, 0, 2);
    tcase_add_test(tests, boats_turn_wide_and_take_turns_where_channels_meet);
    tcase_add_test(tests, a_boat_passes_under_a_bridge_on_which_a_car_stands);
    tcase_add_test(tests, a_boat_stops_for_a_body_and_for_a_lone_light);
    tcase_add_test(tests, a_boat_routes_round_a_closed_channel);
}
