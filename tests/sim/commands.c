/* Telling one driver how to drive, and how driving looks. */
#include "sim/watch.h"

#include <stdlib.h>

#define QUARRY 3

static void put_quarry(double x, double y)
{
    wpt_body walker = {{x, y, 0}, .radius = 0.4, .height = 1.8, .id = QUARRY};
    OK(wpt_sim_set_bodies(sim, &walker, 1, sizeof walker, &failure));
    allow_passing();
}

/* On the very same bake, or through its records on a new one. */
static void save_and_restore(bool is_exact)
{
    size_t size = wpt_sim_save(sim, NULL, 0);
    void *saved = malloc(size);
    wpt_sim_save(sim, saved, size);
    if (is_exact) {
        OK(wpt_sim_restore(sim, saved, size, &failure));
    } else {
        extend(point(5000, 5000), 5100, 5000, true);
        rebake();
    }
    free(saved);
}

START_TEST(a_pace_scales_the_limit_until_it_is_given_back)
{
    lay_street(2, 3000, false);
    START(0);
    wpt_agent_id car = add_car(20, 0);
    OK(wpt_sim_set_pace(sim, car, 0.5, &failure));
    run(15);
    ck_assert_double_eq_tol(agent(car).speed, LIMIT / 2, 0.05);
    OK(wpt_sim_set_pace(sim, car, 0, &failure));
    run(15);
    ASSERT_BETWEEN(agent(car).speed, 0.9 * LIMIT, LIMIT);
    OK(wpt_sim_set_pace(sim, car, 1.5, &failure));
    for (int i = 0; i < 150; i++)
        wpt_sim_step(sim);
    ck_assert_double_eq_tol(agent(car).speed, 1.5 * LIMIT, 0.05);
    ck_assert_int_eq(wpt_sim_set_pace(sim, car, NAN, &failure), WPT_ERROR_ARGUMENT);
    ck_assert_int_eq(wpt_sim_set_pace(sim, car + 1, 1, &failure), WPT_ERROR_NOT_FOUND);
}

START_TEST(others_pass_a_held_car_until_it_is_let_go)
{
    lay_street(2, 900, true);
    START(0);
    wpt_agent_id held = add_car(50, -HALF_LANE), behind = add_car(40, -HALF_LANE);
    allow_passing();
    run(10);
    OK(wpt_sim_set_held(sim, held, true, &failure));
    RUN_UNTIL(agent(held).state == WPT_STATE_STOPPED, 10);
    ck_assert_uint_eq(poses[0].cues & ~WPT_CUE_BRAKE_LIGHTS,
                      WPT_CUE_LEFT_INDICATOR | WPT_CUE_RIGHT_INDICATOR);
    wpt_point spot = agent(held).position;
    save_and_restore(_i);
    RUN_UNTIL(agent(behind).position.x > spot.x + 40, 25);
    ck_assert_double_lt(distance_between(agent(held).position, spot), 0.01);
    OK(wpt_sim_set_held(sim, held, false, &failure));
    RUN_UNTIL(agent(held).speed > 10, 10);
}

START_TEST(a_taxi_drives_to_the_kerb_waits_and_goes_on)
{
    lay_grid(3, 150);
    set_lanes(8, 9, 1 + _i / 2);
    START(.cars = 12);
    allow_passing();
    OK(wpt_sim_pull_over(sim, 0, NULL, (wpt_point){220, 310, 0}, 30, &failure));
    run(3);
    save_and_restore(_i % 2);
    RUN_UNTIL(count_events(WPT_EVENT_STOPPED, 0, WPT_NO_ID), 300);
    ck_assert_double_eq_tol(agent(0).position.x, 220, 1);
    ck_assert_double_eq_tol(agent(0).position.y, 300 + 3.5 * (1 + (_i >= 2)) - 1, 0.1);
    save_and_restore(_i % 2);
    DURING(29)
    ck_assert_int_eq(agent(0).state, WPT_STATE_STOPPED);
    RUN_UNTIL(agent(0).speed > 5, 30);
    ck_assert_int_eq(wpt_sim_pull_over(sim, 0, NULL, (wpt_point){900, 900, 0}, 1, &failure),
                     WPT_ERROR_NOT_FOUND);
}

START_TEST(a_car_with_an_order_pulls_over_in_another_street_and_goes_back_to_it)
{
    lay_grid(3, 150);
    add_order("car", 1, true, (wpt_id[]){1, 3}, 2);
    START(.cars = 1);
    allow_passing();
    OK(wpt_sim_pull_over(sim, 0, NULL, (wpt_point){220, 310, 0}, 5, &failure));
    RUN_UNTIL(count_events(WPT_EVENT_STOPPED, 0, WPT_NO_ID), 300);
    size_t arrivals = count_events(WPT_EVENT_ARRIVED, 0, 3);
    RUN_UNTIL(count_events(WPT_EVENT_ARRIVED, 0, 3) > arrivals, 300);
}

START_TEST(a_chaser_finds_a_body_and_one_who_flees_keeps_away)
{
    lay_grid(5, 120);
    START(0);
    wpt_agent_id chaser = add_car(40, -HALF_LANE), runaway = add_car(280, 360 - HALF_LANE);
    wpt_point body = {420, 480 - HALF_LANE, 0};
    put_quarry(body.x, body.y);
    OK(wpt_sim_chase(sim, chaser, QUARRY, &failure));
    OK(wpt_sim_flee(sim, runaway, QUARRY, &failure));
    run(60);
    save_and_restore(_i);
    DURING(90)
    ck_assert_double_gt(distance_between(agent(runaway).position, body), 300);
    ASSERT_BETWEEN(distance_between(agent(chaser).position, body), 3, 15);
    OK(wpt_sim_carry_on(sim, chaser, &failure));
    RUN_UNTIL(distance_between(agent(chaser).position, body) > 50, 30);
}

START_TEST(traffic_makes_way_for_a_siren)
{
    lay_street(2, 2500, true);
    set_lanes(1, 2, 1 + _i);
    START(0);
    double y = -HALF_LANE * (1 + 2 * _i);
    wpt_agent_id ambulance = add_car(30, y);
    for (int i = 0; i < 4; i++)
        OK(wpt_sim_set_pace(sim, add_car(100 + 40 * i, y), 0.7, &failure));
    add_car(900, -y);
    allow_passing();
    OK(wpt_sim_set_siren(sim, ambulance, true, &failure));
    RUN_UNTIL(agent(ambulance).position.x > agent(4).position.x + 20, 120);
    ck_assert(poses[0].cues & WPT_CUE_SIREN);
    run(30);
    for (wpt_agent_id id = 0; id < 6; id++)
        ck_assert_double_gt(agent(id).speed, 5);
}

START_TEST(a_siren_slows_for_a_red_light_and_then_crosses)
{
    lay_crossroads(WPT_KIND_ROAD, 300);
    add_signal(CENTRE);
    START(0);
    OK(wpt_sim_force_signal(sim, CENTRE, WPT_PHASE_ALL_RED, &failure));
    wpt_agent_id ambulance = approach(WPT_TYPE_CAR, WEST, 200, EAST);
    wpt_agent_id other = approach(WPT_TYPE_CAR, SOUTH, 150, NORTH);
    OK(wpt_sim_set_siren(sim, ambulance, true, &failure));
    RUN_UNTIL(agent(ambulance).position.x > -10, 30);
    ASSERT_BETWEEN(agent(ambulance).speed, 0.5, 6);
    RUN_UNTIL(agent(ambulance).position.x > 30, 10);
    ck_assert_int_eq(agent(other).wait, WPT_WAIT_SIGNAL);
}

/* A car and a bus, from a standstill round a corner to the left. */
START_TEST(a_turn_is_smooth_and_shows_in_the_pose)
{
    lay_grid(3, 150);
    START(WITH_BUSES);
    wpt_agent_id id = add_agent(_i ? WPT_TYPE_BUS : WPT_TYPE_CAR, 30, 150 - HALF_LANE);
    send_to(id, 8);
    double rear = 0.225 * agent(id).length, steering = 0, roll = 0, indicated = 0;
    uint16_t variant = poses[0].variant;
    bool has_braked = false;
    while (poses[0].position.y < 190) {
        step_towards(60, "round the corner", __LINE__);
        const wpt_pose *at = &poses[0], *before = &poses_before[0];
        double heading = (at->heading + before->heading) / 2.0;
        double x = at->position.x - before->position.x, y = at->position.y - before->position.y;
        double slide = y * cos(heading) - x * sin(heading) - rear * (at->heading - before->heading);
        ck_assert_double_le(fabs(slide), 0.052 * hypot(x, y) + 1e-3);
        ASSERT_BETWEEN(at->acceleration - before->acceleration, -0.41, 0.41);
        ck_assert_double_eq_tol(at->acceleration, (at->speed - before->speed) * 10, 0.01);
        ck_assert(!(at->cues & WPT_CUE_RIGHT_INDICATOR) && at->variant == variant);
        has_braked |= at->acceleration < -1 && at->cues & WPT_CUE_BRAKE_LIGHTS;
        indicated += at->heading < 0.001 && at->cues & WPT_CUE_LEFT_INDICATOR ? 0.1 : 0;
        steering = fmax(steering, at->steering);
        roll = fmax(roll, at->roll);
    }
    ck_assert(has_braked && poses[0].cues == 0);
    ASSERT_BETWEEN(indicated, 2, 10);
    ASSERT_BETWEEN(steering, 0.15, 0.7);
    ASSERT_BETWEEN(roll, 0.015, 0.06);
}

START_TEST(a_car_indicates_passes_on_the_proper_side_and_moves_back)
{
    double kerb = _i ? HALF_LANE : -HALF_LANE;
    lay_street(2, 3000, false);
    set_lanes(1, 2, 2);
    set_drive(_i ? WPT_DRIVE_LEFT : WPT_DRIVE_RIGHT);
    START(0);
    wpt_agent_id car = add_car(40, kerb), slow = add_car(140, -kerb);
    OK(wpt_sim_set_pace(sim, slow, 0.6, &failure));
    RUN_UNTIL(poses[0].cues & (_i ? WPT_CUE_RIGHT_INDICATOR : WPT_CUE_LEFT_INDICATOR), 40);
    DURING(0.5)
    ck_assert_double_eq_tol(agent(car).position.y, kerb, 0.001);
    RUN_UNTIL(agent(car).position.x > agent(slow).position.x, 30);
    ck_assert_double_eq_tol(agent(car).position.y, -kerb, 0.01);
    ck_assert_double_eq_tol(agent(slow).position.y, kerb, 0.01);
    RUN_UNTIL(fabs(agent(car).position.y - kerb) < 0.01, 15);
}

TEST_SUITE(commands)
{
    tcase_add_test(tests, a_pace_scales_the_limit_until_it_is_given_back);
    tcase_add_loop_test(tests, others_pass_a_held_car_until_it_is_let_go, 0, 2);
    tcase_add_loop_test(tests, a_taxi_drives_to_the_kerb_waits_and_goes_on, 0, 4);
    tcase_add_test(tests, a_car_with_an_order_pulls_over_in_another_street_and_goes_back_to_it);
    tcase_add_loop_test(tests, a_chaser_finds_a_body_and_one_who_flees_keeps_away, 0, 2);
    tcase_add_loop_test(tests, traffic_makes_way_for_a_siren, 0, 2);
    tcase_add_test(tests, a_siren_slows_for_a_red_light_and_then_crosses);
    tcase_add_loop_test(tests, a_turn_is_smooth_and_shows_in_the_pose, 0, 2);
    tcase_add_loop_test(tests, a_car_indicates_passes_on_the_proper_side_and_moves_back, 0, 2);
}
