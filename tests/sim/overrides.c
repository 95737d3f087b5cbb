/* The game takes the wheel: exact starts, vehicles that it borrows, limits, signals and frames. */
#include "sim/watch.h"

#include "simulation/simulation.h"

static wpt_status add_on_link(size_t type, wpt_id from, wpt_id to, int lane, double along,
                              double speed, wpt_agent_id *id)
{
    wpt_status status =
        wpt_sim_add_agent_on_link(sim, type, from, to, lane, along, speed, id, &failure);
    look_afresh();
    return status;
}

static wpt_agent_id start_car(wpt_id from, wpt_id to, double along, double speed)
{
    wpt_agent_id id;
    OK(add_on_link(WPT_TYPE_CAR, from, to, 0, along, speed, &id));
    return id;
}

START_TEST(an_agent_starts_at_exactly_the_lane_place_and_speed)
{
    lay_street(3, 200, true);
    set_lanes(1, 2, 2);
    set_lanes(2, 3, 2);
    START(0);
    wpt_agent_id inner, found;
    OK(add_on_link(WPT_TYPE_CAR, 3, 2, 1, 70, 11, &inner));
    ASSERT_BETWEEN(distance_between(agent(inner).position, (wpt_point){330, HALF_LANE}), 0, 0.01);
    ASSERT_BETWEEN(agent(inner).speed, 11, 11);
    wpt_lane_point lane;
    wpt_map_nearest_lane(wpt_sim_map(sim), WPT_KIND_ROAD, (wpt_point){60, -5}, &lane, sizeof lane);
    OK(wpt_sim_add_agent_on_track(sim, WPT_TYPE_CAR, lane.track, lane.along, 9, &found, &failure));
    look_afresh();
    ASSERT_BETWEEN(distance_between(agent(found).position, lane.position), 0, 0.01);
    DURING(5)
    ASSERT_BETWEEN(agent(found).speed, 8.9, LIMIT);
}

START_TEST(an_exact_start_fails_rather_than_go_elsewhere)
{
    lay_crossroads(WPT_KIND_ROAD, 300);
    START(0);
    start_car(WEST, CENTRE, 100, 12);
    put_body(HALF_LANE, -100, 0);
    const struct {
        wpt_id from;
        int lane;
        double along, speed;
        wpt_status status;
    } tries[] = {{WEST, 0, 102, 12, WPT_ERROR_NO_ROOM},   {WEST, 0, 110, 0, WPT_ERROR_NO_ROOM},
                 {EAST, 0, 285, 13, WPT_ERROR_NO_ROOM},   {SOUTH, 0, 200, 0, WPT_ERROR_NO_ROOM},
                 {SOUTH, 0, 190, 12, WPT_ERROR_NO_ROOM},  {EAST, 0, 299, 0, WPT_ERROR_NOT_FOUND},
                 {EAST, 1, 100, 0, WPT_ERROR_NOT_FOUND},  {EAST, 0, 400, 0, WPT_ERROR_NOT_FOUND},
                 {99, 0, 10, 0, WPT_ERROR_NOT_FOUND},     {EAST, 0, NAN, 0, WPT_ERROR_ARGUMENT},
                 {EAST, 0, 100, 500, WPT_ERROR_ARGUMENT}, {EAST, 0, 100, -1, WPT_ERROR_ARGUMENT}};
    uint64_t before = wpt_sim_hash(sim);
    for (size_t i = 0; i < COUNT(tries); i++)
        ck_assert_msg(add_on_link(WPT_TYPE_CAR, tries[i].from, CENTRE, tries[i].lane,
                                  tries[i].along, tries[i].speed, NULL) == tries[i].status,
                      "try %zu: %s", i, failure.message);
    ck_assert(wpt_sim_hash(sim) == before);
}

START_TEST(a_person_starts_at_an_exact_place_and_heeds_a_new_limit)
{
    lay_nothing(WPT_KIND_FOOTPATH);
    extend(point(0, 0), 100, 0, true);
    START(0);
    wpt_agent_id person;
    OK(add_on_link(WPT_TYPE_PEDESTRIAN, 2, 1, 0, 30, 1.2, &person));
    ASSERT_BETWEEN(distance_between(agent(person).position, (wpt_point){70, 0}), 0, 0.01);
    ASSERT_BETWEEN(agent(person).speed, 1.19, 1.21);
    ck_assert_int_eq(add_on_link(WPT_TYPE_PEDESTRIAN, 1, 2, 0, 70.2, 0, NULL), WPT_ERROR_NO_ROOM);
    OK(wpt_sim_set_link_limit(sim, 2, 1, 0.5, &failure));
    run(4);
    ASSERT_BETWEEN(agent(person).speed, 0.3, 0.51);
}

START_TEST(people_hurry_and_stand_as_they_are_told)
{
    lay_nothing(WPT_KIND_FOOTPATH);
    extend(point(0, 0), 300, 0, true);
    set_count(WPT_TYPE_PEDESTRIAN, 60);
    START(0);
    wpt_agent_id runner, held;
    OK(add_on_link(WPT_TYPE_PEDESTRIAN, 1, 2, 0, 1, 0, &runner));
    OK(add_on_link(WPT_TYPE_PEDESTRIAN, 2, 1, 0, 1, 1, &held));
    OK(wpt_sim_set_pace(sim, runner, 2, &failure));
    OK(wpt_sim_set_held(sim, held, true, &failure));
    SET_WAYPOINT(1, WPT_FIELD_NAME, .name = "Edited");
    rebake();
    run(30);
    ASSERT_BETWEEN(agent(runner).position.x, 60, 86);
    ASSERT_BETWEEN(agent(held).position.x, 296, 300);
    OK(wpt_sim_set_pace(sim, runner, 0, &failure));
    OK(wpt_sim_set_held(sim, held, false, &failure));
    run(10);
    ck_assert(agent(runner).speed < 1.41 && agent(held).position.x < 294);
}

START_TEST(those_near_a_point_come_nearest_first)
{
    lay_street(2, 400, true);
    START(0);
    const wpt_agent_id cars[] = {add_car(50, -2), add_car(110, -2), add_car(95, 2),
                                 add_car(130, 2)};
    const wpt_frame unreal = {WPT_AXES_UNREAL};
    wpt_pose near[2];
    ck_assert_uint_eq(wpt_sim_read_poses_near(sim, &unreal, 1, (wpt_point){0, 10000}, 3500, near,
                                              COUNT(near), sizeof *near),
                      3);
    ck_assert(near[0].id == cars[2] && near[1].id == cars[1]);
    ASSERT_BETWEEN(near[0].position.y, 9499, 9501);
}

/* The judge would hold the game's driving against the simulation. */
static void coast(wpt_agent_id id, const wpt_frame *frame, wpt_motion *motion, double seconds)
{
    for (int i = 0; i < seconds * 10; i++) {
        motion->position.x += motion->velocity.x / 10;
        motion->position.y += motion->velocity.y / 10;
        motion->position.z += motion->velocity.z / 10;
        OK(wpt_sim_set_motion(sim, id, frame, motion, &failure));
        wpt_sim_step(sim);
    }
}

START_TEST(a_vehicle_is_handed_over_and_taken_back_with_its_id_and_speed)
{
    const wpt_frame frame = {(wpt_axes)_i, 8, {5, 6, 7}};
    lay_street(2, 900, true);
    START(0);
    wpt_agent_id car = start_car(1, 2, 100, 10), follower = start_car(1, 2, 70, 10);
    send_to(car, 2);
    wpt_motion motion;
    OK(wpt_sim_hand_over(sim, car, &frame, &motion, sizeof motion, &failure));
    coast(car, &frame, &motion, 2);
    ck_assert(agent(car).state == WPT_STATE_HANDED_OVER && wpt_sim_agent_count(sim) == 2);
    ASSERT_BETWEEN(agent(car).position.x, 119.9, 120.1);
    OK(wpt_sim_take_back(sim, car, &failure));
    look_afresh();
    ASSERT_BETWEEN(distance_between(agent(car).position, (wpt_point){120, -HALF_LANE}), 0, 0.1);
    ASSERT_BETWEEN(agent(car).speed, 9.99, 10.01);
    ck_assert(agent(car).state == WPT_STATE_MOVING && agent(car).destination == 2);
    run(20);
    ck_assert(agent(car).position.x > 300 && agent(follower).position.x > 250);
}

START_TEST(a_wreck_is_an_obstacle_until_it_steers_back_into_its_lane)
{
    lay_street(2, 900, false);
    SET_LINK(1, 2, WPT_LINK_WIDTH, .width = 3.5);
    START(0);
    wpt_agent_id car = start_car(1, 2, 200, 10), follower = start_car(1, 2, 100, 10);
    OK(wpt_sim_hand_over(sim, car, NULL, NULL, 0, &failure));
    wpt_motion wreck = {sizeof wreck, {210, -0.7, 0}, .heading = 2};
    coast(car, NULL, &wreck, 30);
    ASSERT_BETWEEN(agent(follower).position.x, 180, 210 - 4.5 / 2 - 1);
    ck_assert_int_eq(agent(follower).wait, WPT_WAIT_BODY);
    ck_assert_int_eq(wpt_sim_take_back(sim, car, &failure), WPT_ERROR_NOT_FOUND);
    wreck.heading = 0.1;
    coast(car, NULL, &wreck, 0.1);
    OK(wpt_sim_take_back(sim, car, &failure));
    look_afresh();
    ASSERT_BETWEEN(distance_between(agent(car).position, wreck.position), 0, 0.05);
    run(15);
    ASSERT_BETWEEN(agent(car).position.y, -0.01, 0.01);
    ck_assert(agent(follower).position.x > 230);
    ck_assert_int_eq(wpt_sim_take_back(sim, car, &failure), WPT_ERROR_ARGUMENT);
}

/* The judge sees to it that nobody then overlaps, or brakes harder than they can. */
START_TEST(vehicles_are_taken_back_anywhere_in_busy_traffic)
{
    lay_town(4);
    START(.cars = 50, .buses = _i % 2 * 2, .mode = WPT_MODE_TRIPS, .seed = _i + 1);
    uint32_t seed = _i;
    int tries = 0, at_once = 0, in_junctions = 0;
    for (run(20); now() < 240; run(1)) {
        wpt_agent car = agent(draw(&seed, (uint32_t)pose_count));
        wpt_track under;
        if (!wpt_map_get_track(wpt_sim_map(sim), car.track, &under, sizeof under) ||
            car.type != WPT_TYPE_CAR)
            continue;
        OK(wpt_sim_hand_over(sim, car.id, NULL, NULL, 0, &failure));
        tries++;
        if (wpt_sim_take_back(sim, car.id, NULL) == WPT_OK) {
            ASSERT_BETWEEN(distance_between(agent(car.id).position, car.position), 0, 0.06);
            ASSERT_BETWEEN(agent(car.id).speed, car.speed - 0.01, car.speed + 0.01);
            ASSERT_BETWEEN(cos(agent(car.id).heading - car.heading), 0.9, 1);
            at_once++;
            in_junctions += under.role == WPT_TRACK_TURN;
        } else {
            OK(wpt_sim_move_agent(sim, car.id, car.position, &failure));
        }
        look_afresh();
    }
    ASSERT_BETWEEN(at_once, 0.8 * tries, tries);
    ASSERT_BETWEEN(in_junctions, 5, tries);
}

START_TEST(a_wreck_in_a_junction_drives_off_ahead_of_those_it_held_up)
{
    lay_crossroads(WPT_KIND_ROAD, 200);
    START(0);
    wpt_agent_id car = approach(WPT_TYPE_CAR, WEST, 60, EAST);
    wpt_agent_id others[] = {approach(WPT_TYPE_CAR, WEST, 120, EAST),
                             approach(WPT_TYPE_CAR, SOUTH, 120, NORTH)};
    OK(wpt_sim_hand_over(sim, car, NULL, NULL, 0, &failure));
    wpt_motion wreck = {sizeof wreck, {-3 + 2 * _i, -1.2, 0}, .heading = 0.2};
    coast(car, NULL, &wreck, 14);
    OK(wpt_sim_take_back(sim, car, &failure));
    look_afresh();
    RUN_UNTIL(has_arrived(others[0], EAST) && has_arrived(others[1], NORTH), 60);
    RUN_UNTIL(has_arrived(car, EAST), 300);
}

START_TEST(moving_or_removing_a_borrowed_vehicle_takes_its_body_away)
{
    lay_street(2, 900, false);
    SET_LINK(1, 2, WPT_LINK_WIDTH, .width = 3.5);
    START(0);
    wpt_agent_id car = start_car(1, 2, 200, 0), follower = start_car(1, 2, 100, 10);
    OK(wpt_sim_hand_over(sim, car, NULL, NULL, 0, &failure));
    OK(_i ? wpt_sim_remove_agent(sim, car, &failure)
          : wpt_sim_move_agent(sim, car, (wpt_point){600, 0}, &failure));
    ck_assert(!wpt_sim_get_motion(sim, car, NULL, &(wpt_motion){0}, sizeof(wpt_motion)));
    look_afresh();
    RUN_UNTIL(agent(follower).position.x > 250, 20);
}

START_TEST(a_changed_limit_holds_on_its_link_alone)
{
    lay_street(4, 300, true);
    START(0);
    wpt_agent_id car = start_car(1, 2, 100, 12), oncoming = start_car(3, 2, 50, 12);
    OK(wpt_sim_set_link_limit(sim, 2, 3, 5, &failure));
    RUN_UNTIL(agent(car).position.x > 200, 15);
    ck_assert(agent(car).speed > 11 && agent(oncoming).speed > 11);
    RUN_UNTIL(agent(car).position.x > 302, 20);
    while (agent(car).position.x < 595) {
        ASSERT_BETWEEN(agent(car).speed, 3.5, 5.05);
        run(1);
    }
    RUN_UNTIL(agent(car).speed > 11, 15);
    /* The judge knows only the network's limits. */
    OK(wpt_sim_set_link_limit(sim, 3, 4, 20, &failure));
    wpt_sim_advance(sim, 7);
    ASSERT_BETWEEN(agent(car).speed, LIMIT + 1, 20);
    ck_assert_int_eq(wpt_sim_set_link_limit(sim, 1, 3, 5, &failure), WPT_ERROR_NOT_FOUND);
    ck_assert_int_eq(wpt_sim_set_link_limit(sim, 1, 2, NAN, &failure), WPT_ERROR_ARGUMENT);
}

START_TEST(routes_go_round_a_slow_link_until_its_limit_is_lifted)
{
    lay_grid(3, 100);
    START(0);
    OK(wpt_sim_set_link_limit(sim, 5, 6, 1, &failure));
    if (_i)
        OK(wpt_sim_set_link_limit(sim, 5, 6, 0, &failure));
    wpt_agent_id car = start_car(4, 5, 20, 0);
    send_to(car, 6);
    trail passed = follow(car, 6);
    ck_assert_uint_eq(passed.count, _i ? 2 : 4);
}

static void read_colours(wpt_colour colours[4])
{
    wpt_light lights[4];
    ck_assert_uint_eq(wpt_sim_read_lights(sim, lights, COUNT(lights), sizeof *lights), 4);
    for (size_t i = 0; i < COUNT(lights); i++)
        colours[i] = lights[i].colour;
}

/* Returns how many are green at the end. */
static int run_through_amber(double seconds)
{
    wpt_colour before[4], after[4];
    read_colours(before);
    int green = 0;
    DURING(seconds)
    {
        read_colours(after);
        green = 0;
        for (size_t i = 0; i < COUNT(after); i++) {
            if (before[i] == WPT_GREEN && after[i] == WPT_RED)
                ck_abort_msg("light %zu skipped amber at %.1f s", i, now());
            green += (before[i] = after[i]) == WPT_GREEN;
        }
    }
    return green;
}

START_TEST(a_forced_signal_goes_through_amber_holds_and_gets_back_in_step)
{
    lay_crossroads(WPT_KIND_ROAD, 200);
    add_signal(CENTRE);
    START(.cars = 12);
    wpt_sim *untouched = sim;
    sim = NULL;
    START(.cars = 12);
    uint32_t seed = 1;
    for (int i = 0; i < 30; i++) {
        OK(wpt_sim_force_signal(sim, CENTRE, (int)draw(&seed, 4) - 2, &failure));
        run_through_amber(0.5 + draw(&seed, 6));
    }
    OK(wpt_sim_force_signal(sim, CENTRE, WPT_PHASE_ALL_RED, &failure));
    ck_assert_int_eq(run_through_amber(20), 0);
    ck_assert_int_eq(run_through_amber(60), 0);
    for (size_t i = 0; i < pose_count; i++)
        ck_assert(poses[i].speed == 0);
    OK(wpt_sim_force_signal(sim, CENTRE, 1, &failure));
    ck_assert_int_eq(run_through_amber(5), 2);
    event_count = 0;
    ck_assert_int_eq(run_through_amber(60), 2);
    ck_assert_uint_eq(count_events(WPT_EVENT_SIGNAL_CHANGED, ANY, CENTRE), 0);
    OK(wpt_sim_force_signal(sim, CENTRE, WPT_PHASE_AUTOMATIC, &failure));
    run_through_amber(300);
    wpt_sim_advance(untouched, now() - 0.01);
    DURING(60)
    {
        wpt_light ours, theirs;
        wpt_sim_step(untouched);
        wpt_sim_get_light(sim, 0, &ours, sizeof ours);
        wpt_sim_get_light(untouched, 0, &theirs, sizeof theirs);
        ASSERT_BETWEEN(ours.colour, theirs.colour, theirs.colour);
    }
    ck_assert_int_eq(wpt_sim_force_signal(sim, CENTRE, 7, &failure), WPT_ERROR_ARGUMENT);
    ck_assert_int_eq(wpt_sim_force_signal(sim, EAST, 0, &failure), WPT_ERROR_NOT_FOUND);
    wpt_sim_free(untouched);
}

START_TEST(people_step_out_only_while_their_light_is_green)
{
    lay_street(3, 100, true);
    add_signal(2);
    for (int side = -1; side <= 1; side += 2)
        SET_WAYPOINT(extend(2, 100, 20 * side, true), WPT_FIELD_KIND, .kind = WPT_KIND_FOOTPATH);
    set_count(WPT_TYPE_PEDESTRIAN, 6);
    START(.cars = 4);
    wpt_light lights[2], lane;
    int seen[3] = {0};
    DURING(200)
    {
        ASSERT_BETWEEN(wpt_sim_read_walk_lights(sim, NULL, lights, 2, sizeof *lights), 2, 2);
        wpt_sim_get_light(sim, 0, &lane, sizeof lane);
        seen[lights[0].colour]++;
        for (size_t i = 0; lights[0].colour == WPT_RED && i < pose_count; i++)
            if (poses[i].kind == WPT_KIND_FOOTPATH)
                ASSERT_BETWEEN(fabs(poses[i].position.y), 3.5, 25);
    }
    ck_assert(seen[WPT_RED] && seen[WPT_AMBER] && seen[WPT_GREEN]);
    ck_assert(lights[0].waypoint == 2 && lights[0].kind == WPT_KIND_FOOTPATH);
    ASSERT_BETWEEN(-sinf(lights[0].heading) * lights[0].position.y, 3.5, 5);
}

START_TEST(bodies_and_lights_are_the_same_in_any_frame)
{
    const wpt_frame frame = {(wpt_axes)_i, 4, {16, 32, 64}};
    const wpt_frame directions = {frame.axes, 4};
    double units = wpt_frame_units_per_metre(&frame);
    lay_crossroads(WPT_KIND_ROAD, 100);
    add_signal(CENTRE);
    START(0);
    wpt_point velocity = wpt_frame_from_metres(&directions, (wpt_point){3, 4, 0});
    wpt_body body = {wpt_frame_from_metres(&frame, (wpt_point){1, 2, 3}),
                     velocity.x,
                     velocity.y + velocity.z,
                     .height = 2 * units,
                     .length = 4 * units,
                     .width = units,
                     .heading = wpt_frame_yaw(&frame, 0.5)};
    OK(wpt_sim_set_bodies_in(sim, &frame, &body, 1, sizeof body, &failure));
    const wpt_body *kept = sim->state->world.bodies;
    const double errors[] = {kept->position.y - 2, kept->position.z - 3, kept->velocity_x - 3,
                             kept->velocity_y - 4, kept->length - 4,     kept->heading - 0.5};
    for (size_t i = 0; i < COUNT(errors); i++)
        ASSERT_BETWEEN(errors[i], -1e-9, 1e-9);
    wpt_light ours, theirs;
    wpt_sim_read_lights(sim, &ours, 1, sizeof ours);
    wpt_sim_read_lights_in(sim, &frame, &theirs, 1, sizeof theirs);
    ASSERT_BETWEEN(distance_between(wpt_frame_to_metres(&frame, theirs.position), ours.position), 0,
                   1e-9);
    ASSERT_BETWEEN(wpt_frame_heading(&frame, theirs.heading) - ours.heading, -1e-5, 1e-5);
    ASSERT_BETWEEN(theirs.width / units - ours.width, -1e-5, 1e-5);
}

START_TEST(a_hitch_costs_no_more_than_the_limit)
{
    lay_street(2, 100, true);
    START(0);
    OK(wpt_sim_set_catch_up_limit(sim, 0.3, &failure));
    rebake();
    wpt_sim_advance(sim, 5);
    ck_assert_uint_eq(wpt_sim_step_count(sim), 3);
    OK(wpt_sim_set_catch_up_limit(sim, 0, &failure));
    wpt_sim_advance(sim, 5);
    ck_assert_uint_eq(wpt_sim_step_count(sim), 53);
    ck_assert_int_eq(wpt_sim_set_catch_up_limit(sim, NAN, &failure), WPT_ERROR_ARGUMENT);
}

START_TEST(an_identical_map_changes_nothing)
{
    uint64_t hashes[2];
    for (int moves = 0; moves < 2; moves++) {
        lay_town(4);
        START(.cars = 60, .buses = 2, .mode = WPT_MODE_TRIPS);
        wpt_sim_advance(sim, 40);
        if (moves)
            rebake();
        wpt_sim_advance(sim, 40);
        hashes[moves] = wpt_sim_hash(sim);
    }
    ck_assert(hashes[0] == hashes[1]);
}

TEST_SUITE(overrides)
{
    tcase_add_test(tests, an_agent_starts_at_exactly_the_lane_place_and_speed);
    tcase_add_test(tests, an_exact_start_fails_rather_than_go_elsewhere);
    tcase_add_test(tests, a_person_starts_at_an_exact_place_and_heeds_a_new_limit);
    tcase_add_test(tests, people_hurry_and_stand_as_they_are_told);
    tcase_add_test(tests, those_near_a_point_come_nearest_first);
    tcase_add_loop_test(tests, a_vehicle_is_handed_over_and_taken_back_with_its_id_and_speed, 0,
                        WPT_AXES_SCREEN + 1);
    tcase_add_test(tests, a_wreck_is_an_obstacle_until_it_steers_back_into_its_lane);
    tcase_add_loop_test(tests, vehicles_are_taken_back_anywhere_in_busy_traffic, 0, seed_count(2));
    tcase_add_loop_test(tests, a_wreck_in_a_junction_drives_off_ahead_of_those_it_held_up, 0, 4);
    tcase_add_loop_test(tests, moving_or_removing_a_borrowed_vehicle_takes_its_body_away, 0, 2);
    tcase_add_test(tests, a_changed_limit_holds_on_its_link_alone);
    tcase_add_loop_test(tests, routes_go_round_a_slow_link_until_its_limit_is_lifted, 0, 2);
    tcase_add_test(tests, a_forced_signal_goes_through_amber_holds_and_gets_back_in_step);
    tcase_add_test(tests, people_step_out_only_while_their_light_is_green);
    tcase_add_loop_test(tests, bodies_and_lights_are_the_same_in_any_frame, 0, WPT_AXES_SCREEN + 1);
    tcase_add_test(tests, a_hitch_costs_no_more_than_the_limit);
    tcase_add_test(tests, an_identical_map_changes_nothing);
}
