/* What a game does to running traffic: bodies, closed links, and adding and removing vehicles. */
#include "sim/watch.h"

static void set_closed(wpt_id from, wpt_id to, bool is_closed)
{
    OK(wpt_sim_set_link_closed(sim, from, to, is_closed, &failure));
}

START_TEST(a_car_brakes_for_a_body_and_goes_on_when_it_leaves)
{
    /* In its lane, in the junction, and just round the corner. */
    const wpt_point body = (const wpt_point[]){{-40, -1.75}, {0, 0}, {1.75, 9}}[_i];
    lay_crossroads(WPT_KIND_ROAD, 200);
    START(0);
    wpt_agent_id car = approach(WPT_TYPE_CAR, WEST, 180, NORTH);
    RUN_UNTIL(distance_between(agent(car).position, body) < 45, 30);
    if (_i == 0)
        put_barrier(body.x, body.y, 0, 0);
    else
        put_body(body.x, body.y, 0);
    DURING(20)
    ASSERT_BETWEEN(distance_between(agent(car).position, body), 4.5 / 2 + 0.5, 45);
    ASSERT_BETWEEN(distance_between(agent(car).position, body), 0, 25);
    ck_assert(agent(car).state == WPT_STATE_WAITING && agent(car).wait == WPT_WAIT_BODY);
    clear_bodies();
    RUN_UNTIL(agent(car).speed > 1, 2);
    follow(car, NORTH);
}

START_TEST(a_body_beside_above_or_behind_a_car_is_not_in_its_way)
{
    const wpt_point body = (const wpt_point[]){{150, 1.75, 0}, {150, -1.75, 5}, {15, -1.75}}[_i];
    lay_street(2, 400, true);
    START(0);
    wpt_agent_id car = add_car(20, -HALF_LANE);
    put_body(body.x, body.y, body.z);
    run(7);
    DURING(10)
    ASSERT_BETWEEN(agent(car).speed, 0.85 * LIMIT, LIMIT + 0.01);
}

START_TEST(a_car_follows_a_body_that_drives_ahead_of_it)
{
    lay_street(2, 800, false);
    START(0);
    wpt_agent_id car = add_car(20, 0);
    wpt_body player = {.position = {80, 0, 0}, .velocity_x = 6, .radius = 2, .height = 1.5};
    DURING(60)
    {
        player.position.x += player.velocity_x * 0.1;
        OK(wpt_sim_set_bodies(sim, &player, 1, sizeof player, &failure));
        ASSERT_BETWEEN(player.position.x - agent(car).position.x, 4.5 / 2 + 2, 100);
    }
    ASSERT_BETWEEN(agent(car).speed, 5, 7);
}

START_TEST(unsound_bodies_and_unknown_links_are_refused)
{
    static wpt_body many[WPT_MAX_BODIES + 1];
    lay_street(3, 100, false);
    START(0);
    wpt_body unsound[] = {{.position.x = NAN, .radius = 1}, {.radius = -1}, {.radius = INFINITY}};
    for (size_t i = 0; i < COUNT(unsound); i++)
        ck_assert_int_eq(wpt_sim_set_bodies(sim, &unsound[i], 1, sizeof *unsound, NULL),
                         WPT_ERROR_ARGUMENT);
    ck_assert_int_eq(wpt_sim_set_bodies(sim, many, COUNT(many), sizeof *many, NULL),
                     WPT_ERROR_LIMIT);
    ck_assert_int_eq(wpt_sim_set_link_closed(sim, 2, 1, true, NULL), WPT_ERROR_NOT_FOUND);
    ck_assert_int_eq(wpt_sim_add_agent(sim, WPT_TYPE_CAR, (wpt_point){NAN}, NULL, NULL),
                     WPT_ERROR_ARGUMENT);
    ck_assert_int_eq(wpt_sim_add_agents(sim, WPT_TYPE_BUS, 1, NULL, NULL), WPT_ERROR_ARGUMENT);
    ck_assert_int_eq(wpt_sim_add_agents(sim, 99, 1, NULL, NULL), WPT_ERROR_ARGUMENT);
}

START_TEST(a_car_routes_round_a_link_that_closes_ahead_of_it)
{
    bool is_reopened = _i;
    lay_grid(4, 70);
    START(0);
    wpt_agent_id car = add_car(20, 70 - HALF_LANE);
    send_to(car, 8);
    run(2);
    set_closed(7, 8, true);
    if (is_reopened)
        set_closed(7, 8, false);
    trail passed = follow(car, 8);
    ck_assert((passed.waypoints[passed.count - 2] == 7) == is_reopened);
}

START_TEST(nobody_enters_a_closed_link_and_its_other_direction_stays_open)
{
    lay_grid(3, 80);
    START(.cars = 24, .mode = (wpt_mode)_i, .step = 0.2);
    run(10);
    set_closed(4, 5, true);
    run(40);
    int eastwards = 0, westwards = 0;
    DURING(300)
    {
        for (const wpt_pose *pose = poses; pose < poses + pose_count; pose++) {
            eastwards += distance_between(pose->position, (wpt_point){40, 80 - HALF_LANE}) < 2;
            westwards += distance_between(pose->position, (wpt_point){40, 80 + HALF_LANE}) < 2;
        }
    }
    ck_assert(eastwards == 0 && westwards > 0);
}

static int count_routes_through(wpt_id from, wpt_id to)
{
    int found = 0;
    for (const wpt_pose *pose = poses; pose < poses + pose_count; pose++) {
        wpt_id route[64];
        size_t count = wpt_sim_agent_route(sim, pose->id, route, COUNT(route));
        /* It may have been let into the next two roads already. */
        for (size_t i = 3; i < count && i < COUNT(route); i++)
            found += route[i - 1] == from && route[i] == to;
    }
    return found;
}

START_TEST(news_of_a_closure_reaches_a_few_drivers_in_each_step)
{
    lay_grid(8, 120);
    START(.cars = 400, .mode = WPT_MODE_TRIPS);
    int before = count_routes_through(28, 29);
    ck_assert_int_ge(before, 4);
    set_closed(28, 29, true);
    step();
    ck_assert_int_gt(count_routes_through(28, 29), before / 2);
    run(5);
    ck_assert_int_eq(count_routes_through(28, 29), 0);
}

START_TEST(a_car_waits_where_every_way_on_is_closed)
{
    lay_street(2, 100, false);
    extend(2, 200, 50, false);
    extend(2, 200, -50, false);
    START(0);
    wpt_agent_id car = add_car(10, 0);
    set_closed(2, 3, true);
    set_closed(2, 4, true);
    run(30);
    ck_assert(agent(car).wait == WPT_WAIT_CLOSED && agent(car).position.x < 100);
    set_closed(2, 4, false);
    RUN_UNTIL(count_events(WPT_EVENT_WENT_AWAY, car, 4) == 1, 25);
}

START_TEST(a_link_in_the_middle_of_a_street_closes_it_from_the_junction_before)
{
    lay_street(5, 100, false);
    wpt_id other_way = extend(2, 200, 100, false);
    START(0);
    for (int i = 0; i < 4; i++)
        add_car(10 + 10 * i, 0);
    wpt_agent_id committed = add_car(150, 0);
    set_closed(3, 4, true);
    run(100);
    ck_assert_uint_eq(count_events(WPT_EVENT_WENT_AWAY, ANY, 5), 1);
    ck_assert_uint_eq(count_events(WPT_EVENT_WENT_AWAY, committed, 5), 1);
    ck_assert_uint_gt(count_events(WPT_EVENT_WENT_AWAY, ANY, other_way), 10);
}

START_TEST(agents_take_the_nearest_free_place_and_ids_are_never_reused)
{
    lay_street(2, 300, false);
    START(0);
    wpt_agent_id first = add_car(100, 20), second = add_car(100, 20);
    ck_assert_double_eq_tol(agent(first).position.x, 100, 0.01);
    ASSERT_BETWEEN(fabs(agent(second).position.x - 100), 4.5, 7);
    OK(wpt_sim_remove_agent(sim, second, &failure));
    ck_assert_int_eq(wpt_sim_remove_agent(sim, second, NULL), WPT_ERROR_NOT_FOUND);
    ck_assert_uint_eq(add_car(50, 0), 2);
    OK(wpt_sim_move_agent(sim, first, (wpt_point){200, 0, 0}, &failure));
    ck_assert_double_eq_tol(agent(first).position.x, 200, 0.01);
    ck_assert_uint_eq(wpt_sim_agent_count(sim), 2);
}

START_TEST(a_queue_goes_on_when_its_head_is_removed)
{
    lay_street(3, 100, false);
    SET_WAYPOINT(2, WPT_FIELD_STOP, .has_stop = true, .stop_wait = 100);
    START(0);
    wpt_agent_id head = add_car(80, 0), next = add_car(60, 0);
    run(15);
    OK(wpt_sim_remove_agent(sim, head, &failure));
    look_afresh();
    RUN_UNTIL(agent(next).state == WPT_STATE_STOPPED, 8);
}

static void meddle(uint32_t *seed)
{
    wpt_agent_id id = poses[draw(seed, (uint32_t)pose_count)].id;
    wpt_point place = {draw(seed, 240), draw(seed, 240), 0};
    wpt_id destination = agent(id).destination;
    switch (draw(seed, pose_count < 60 ? 4 : 3)) {
    case 0:
        OK(wpt_sim_move_agent(sim, id, place, &failure));
        ck_assert_int_eq(agent(id).destination, destination);
        break;
    case 1:
        send_to(id, 1 + (wpt_id)draw(seed, 9));
        return;
    case 2:
        if (pose_count > 40)
            OK(wpt_sim_remove_agent(sim, id, &failure));
        break;
    default:
        add_agent(draw(seed, 6) ? WPT_TYPE_CAR : WPT_TYPE_BUS, place.x, place.y);
    }
    look_afresh();
}

START_TEST(adding_moving_and_removing_in_busy_traffic_never_causes_an_overlap)
{
    uint32_t seed = (uint32_t)_i;
    lay_grid(3, 120);
    set_lanes(4, 5, 2);
    set_lanes(5, 6, 3);
    add_signal(5);
    SET_WAYPOINT(1, WPT_FIELD_BUILDING, .has_building = true, .building_wait = 5);
    START(.cars = 50, WITH_BUSES, .mode = (wpt_mode)(_i % 2), .seed = seed, .step = 0.2);
    for (int i = 0; i < 500; i++) {
        meddle(&seed);
        run(0.2 * draw(&seed, 5));
    }
    event_count = 0;
    for (size_t i = 0; i < pose_count; i++)
        send_to(poses[i].id, 5);
    for (size_t i = 0; i < pose_count; i++)
        RUN_UNTIL(has_arrived(poses[i].id, 5), 400);
}

TEST_SUITE(controls)
{
    tcase_add_loop_test(tests, a_car_brakes_for_a_body_and_goes_on_when_it_leaves, 0, 3);
    tcase_add_loop_test(tests, a_body_beside_above_or_behind_a_car_is_not_in_its_way, 0, 3);
    tcase_add_test(tests, a_car_follows_a_body_that_drives_ahead_of_it);
    tcase_add_test(tests, unsound_bodies_and_unknown_links_are_refused);
    tcase_add_loop_test(tests, a_car_routes_round_a_link_that_closes_ahead_of_it, 0, 2);
    tcase_add_loop_test(tests, nobody_enters_a_closed_link_and_its_other_direction_stays_open, 0,
                        2);
    tcase_add_test(tests, news_of_a_closure_reaches_a_few_drivers_in_each_step);
    tcase_add_test(tests, a_car_waits_where_every_way_on_is_closed);
    tcase_add_test(tests, a_link_in_the_middle_of_a_street_closes_it_from_the_junction_before);
    tcase_add_test(tests, agents_take_the_nearest_free_place_and_ids_are_never_reused);
    tcase_add_test(tests, a_queue_goes_on_when_its_head_is_removed);
    tcase_add_loop_test(tests, adding_moving_and_removing_in_busy_traffic_never_causes_an_overlap,
                        1, 1 + seed_count(4));
}
