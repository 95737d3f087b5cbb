/* Trips, destinations and orders. */
#include "sim/watch.h"

#include <string.h>

/* The waypoints at which it has arrived so far. */
static trail arrivals_of(wpt_agent_id id)
{
    trail reached = {0};
    for (const wpt_event *event = events; event < events + event_count; event++)
        if (event->type == WPT_EVENT_ARRIVED && event->agent == id &&
            reached.count < COUNT(reached.waypoints))
            reached.waypoints[reached.count++] = event->waypoint;
    return reached;
}

START_TEST(a_trip_counts_as_the_car_gets_there_and_then_it_draws_again)
{
    lay_grid(3, 70);
    extend(extend(6, 200, 70, true), 260, 90, true);
    START(.cars = 1, .mode = WPT_MODE_TRIPS);
    for (uint32_t trips = 0; trips < 40; trips++) {
        wpt_id destination = agent(0).destination;
        ck_assert_int_eq(poses[0].destination, destination);
        ck_assert_uint_eq(agent(0).trips, trips);
        ck_assert_uint_eq(wpt_sim_trip_count(sim), trips);
        RUN_UNTIL(count_events(WPT_EVENT_ARRIVED, 0, ANY) > trips, 120);
        ck_assert_int_eq(events[event_count - 1].waypoint, destination);
        ASSERT_BETWEEN(distance_to(0, destination), 0, 10);
    }
}

START_TEST(destinations_are_drawn_evenly_from_where_there_is_a_way_back)
{
    /* Junctions, bends, a plain waypoint and a dead end; then a one-way end and a start. */
    lay_grid(3, 60);
    wpt_id last = extend(extend(6, 170, 60, true), 220, 60, true);
    wpt_id end_point = extend(2, 60, -80, false), start_point = point(-80, 60);
    one_way(start_point, 4);
    START(.cars = 16, .mode = WPT_MODE_TRIPS, .step = 0.5);
    for (size_t i = 0; i < pose_count; i++)
        ck_assert(poses[i].position.x > -5 && poses[i].position.y > -5);
    RUN_UNTIL(wpt_sim_trip_count(sim) >= 100 * (uint64_t)last, 4000);
    for (wpt_id id = 1; id <= last; id++)
        ASSERT_BETWEEN((double)count_events(WPT_EVENT_ARRIVED, ANY, id), 65, 135);
    ck_assert_uint_eq(count_events(WPT_EVENT_ARRIVED, ANY, end_point), 0);
    ck_assert_uint_eq(count_events(WPT_EVENT_ARRIVED, ANY, start_point), 0);
    ck_assert_uint_eq(count_events(WPT_EVENT_WENT_AWAY, ANY, ANY), 0);
}

START_TEST(a_share_of_trips_stays_local)
{
    const double share = 0.5 * _i, radius = 130;
    lay_grid(10, 60);
    START(.cars = 40, .mode = WPT_MODE_TRIPS, .step = 0.5, .local_share = share,
          .local_radius = radius);
    RUN_UNTIL(wpt_sim_trip_count(sim) >= 400, 2000);
    int local = 0, all = 0;
    for (wpt_agent_id id = 0; id < pose_count; id++) {
        trail reached = arrivals_of(id);
        for (size_t i = 1; i < reached.count; i++, all++)
            local +=
                distance_between(wpt_network_position(network, reached.waypoints[i - 1]),
                                 wpt_network_position(network, reached.waypoints[i])) <= radius;
    }
    /* A tenth of the other trips are that short by chance. */
    double expected = share + (1 - share) * 0.1;
    ASSERT_BETWEEN((double)local / all, expected - 0.1, expected + 0.1);
}

START_TEST(a_wanderer_that_is_sent_somewhere_goes_there_and_wanders_on)
{
    lay_grid(4, 70);
    START(.cars = 20);
    for (wpt_agent_id id = 0; id < 20; id++) {
        run(1.3);
        ck_assert_int_eq(agent(id).destination, WPT_NO_ID);
        send_to(id, 1 + (wpt_id)id * 7 % 16);
    }
    run(120);
    for (wpt_agent_id id = 0; id < 20; id++) {
        ck_assert_uint_eq(count_events(WPT_EVENT_ARRIVED, id, 1 + (wpt_id)id * 7 % 16), 1);
        ck_assert_int_eq(agent(id).destination, WPT_NO_ID);
    }
    ck_assert_uint_eq(count_events(WPT_EVENT_ARRIVED, ANY, ANY), 20);
}

START_TEST(a_destination_with_no_way_back_is_refused_and_the_old_one_stays)
{
    lay_grid(3, 70);
    wpt_id island = extend(point(500, 0), 600, 0, true);
    START(0);
    wpt_agent_id car = add_car(30, -HALF_LANE);
    send_to(car, 9);
    ck_assert_int_eq(wpt_sim_set_destination(sim, car, island, NULL), WPT_ERROR_NOT_FOUND);
    ck_assert_int_ne(wpt_sim_set_destination(sim, car, 999, NULL), WPT_OK);
    ck_assert_int_eq(wpt_sim_set_destination(sim, 5, 9, NULL), WPT_ERROR_NOT_FOUND);
    ck_assert_int_eq(agent(car).destination, 9);
    send_to(car, WPT_NO_ID);
    ck_assert_int_eq(agent(car).destination, WPT_NO_ID);
}

START_TEST(a_bus_line_is_driven_in_a_loop_by_as_many_as_it_asks_for)
{
    static const wpt_id line[] = {2, 15, 5, 12};
    lay_grid(4, 90);
    int32_t order = add_order("bus", 2, true, line, COUNT(line));
    START(.cars = 5, .buses = 3, .mode = (wpt_mode)_i, .step = 0.25);
    run(600);
    int followers = 0;
    for (wpt_agent_id id = 0; id < pose_count; id++) {
        if (agent(id).order != order)
            continue;
        followers++;
        trail reached = arrivals_of(id);
        ck_assert(agent(id).type == WPT_TYPE_BUS && reached.count > 2 * COUNT(line));
        for (size_t i = 0; i < reached.count; i++)
            ck_assert_int_eq(reached.waypoints[i], line[i % COUNT(line)]);
    }
    ck_assert_int_eq(followers, 2);
    ck_assert_uint_eq(count_events(WPT_EVENT_ORDER_FINISHED, ANY, ANY), 0);
}

static int count_followers(int32_t order)
{
    int followers = 0;
    for (size_t i = 0; i < pose_count; i++)
        followers += agent(poses[i].id).order == order;
    return followers;
}

START_TEST(orders_start_the_agents_that_the_scene_lacks)
{
    lay_grid(4, 90);
    int32_t first = add_order("bus", 2, true, (wpt_id[]){2, 15}, 2);
    int32_t second = add_order("bus", 1, true, (wpt_id[]){5, 12}, 2);
    add_order("bus", 4, true, NULL, 0);
    START(.cars = 5, .buses = _i);
    ck_assert_uint_eq(wpt_map_starting_count(wpt_sim_map(sim), WPT_TYPE_BUS), 3);
    ck_assert(pose_count == 8 && count_followers(first) == 2 && count_followers(second) == 1);
    OK(wpt_sim_check_orders(sim, &failure));
    RUN_UNTIL(count_events(WPT_EVENT_ARRIVED, ANY, 15) >= 2, 300);
}

START_TEST(an_order_fetches_its_agents_from_other_islands)
{
    lay_grid(4, 90);
    wpt_id near = point(0, -100), far = extend(near, 100, -100, true);
    int32_t order = add_order("car", 3, true, (wpt_id[]){near, far}, 2);
    START(0);
    ck_assert(pose_count == 3 && count_followers(order) == 3);
}

START_TEST(an_order_that_cannot_run_says_why)
{
    lay_grid(2, 60);
    wpt_id apart = extend(point(0, -100), 100, -100, true);
    int32_t order = add_order("bus", 2, true, (wpt_id[]){1, apart}, 2);
    START(.cars = 1);
    ck_assert_int_eq(wpt_sim_check_orders(sim, &failure), WPT_ERROR_NOT_FOUND);
    ck_assert_ptr_nonnull(strstr(failure.message, "“Line”"));
    ck_assert_ptr_nonnull(strstr(failure.message, "waypoint 6"));

    OK(wpt_network_remove_order(network, order, &failure));
    order = add_order("bus", 500, true, (wpt_id[]){1, 4}, 2);
    START(.cars = 2);
    ck_assert_int_eq(wpt_sim_check_orders(sim, &failure), WPT_ERROR_NO_ROOM);
    ck_assert_int_gt(count_followers(order), 0);
    ck_assert_uint_eq(pose_count, 2 + (size_t)count_followers(order));
}

START_TEST(an_edited_order_changes_its_agents)
{
    lay_grid(3, 90);
    int32_t id = add_order("car", 3, true, (wpt_id[]){1, 9}, 2);
    START(.cars = 4, .buses = 1);
    wpt_order order;
    ck_assert(wpt_network_get_order(network, id, &order, sizeof order));
    order.agent_count = 1;
    OK(wpt_network_set_order(network, id, &order, &failure));
    rebake();
    ck_assert_int_eq(count_followers(id), 1);

    ck_assert(wpt_network_get_order(network, id, &order, sizeof order));
    order.agent_type = "bus";
    OK(wpt_network_set_order(network, id, &order, &failure));
    rebake();
    for (size_t i = 0; i < pose_count; i++)
        ck_assert_int_eq(agent(poses[i].id).order, poses[i].type == WPT_TYPE_BUS ? id : -1);
}

START_TEST(an_order_is_visited_once_in_order_even_along_one_street)
{
    static const wpt_id round_trip[] = {3, 4, 5, 2, 6};
    lay_street(7, 25, true);
    int32_t order = add_order("car", 0, false, round_trip, COUNT(round_trip));
    START(0);
    wpt_agent_id car = add_car(12, -HALF_LANE);
    ck_assert_int_eq(wpt_sim_set_order(sim, car, order + 1, NULL), WPT_ERROR_NOT_FOUND);
    OK(wpt_sim_set_order(sim, car, order, &failure));
    RUN_UNTIL(has_arrived(car, 5), 15);
    run(150);
    trail reached = arrivals_of(car);
    ck_assert_uint_eq(reached.count, COUNT(round_trip));
    ck_assert_mem_eq(reached.waypoints, round_trip, sizeof round_trip);
    ck_assert_uint_eq(count_events(WPT_EVENT_ORDER_FINISHED, car, ANY), 1);
    ck_assert(agent(car).order == -1 && agent(car).destination == WPT_NO_ID);
}

START_TEST(a_destination_takes_the_place_of_an_order)
{
    lay_grid(3, 70);
    int32_t order = add_order("car", 1, true, (wpt_id[]){1, 3}, 2);
    START(.cars = 1);
    ck_assert_int_eq(agent(0).order, order);
    send_to(0, 8);
    run(200);
    ck_assert_int_eq(agent(0).order, -1);
    ck_assert(has_arrived(0, 8) && arrivals_of(0).count == 1);
}

START_TEST(a_blocked_car_detours_and_keeps_its_destination)
{
    lay_grid(4, 50);
    START(0);
    put_body(85, 50 - HALF_LANE, 0);
    for (int i = 0; i < 8; i++) {
        send_to(add_car(15, 50 - HALF_LANE), 8);
        run(4);
    }
    wpt_agent_id last = 7;
    ck_assert_int_eq(agent(last).destination, 8);
    trail passed = follow(last, 8);
    ck_assert(trail_has(&passed, 2) || trail_has(&passed, 10));
    ck_assert_uint_eq(arrivals_of(last).count, 1);
    ck_assert_int_eq(agent(0).wait, WPT_WAIT_BODY);
}

/* With the crossing of a footpath, both dead ends are part of one junction. */
START_TEST(trips_end_even_where_several_goals_lie_in_one_junction)
{
    lay_street(2, 200, true);
    extend(2, 200, 9.5, true);
    wpt_id path = point(236, 0);
    SET_WAYPOINT(path, WPT_FIELD_KIND, .kind = WPT_KIND_FOOTPATH);
    two_way(extend(2, 212, 0, true), path);
    START(.cars = 2, .mode = WPT_MODE_TRIPS);
    run(600);
    for (wpt_agent_id car = 0; car < 2; car++) {
        uint32_t trips = agent(car).trips;
        RUN_UNTIL(agent(car).trips > trips + 2, 200);
    }
}

START_TEST(trips_on_a_one_way_street_are_refused_with_the_reason)
{
    lay_street(3, 100, false);
    START(.mode = WPT_MODE_TRIPS);
    ck_assert_int_eq(wpt_sim_add_agents(sim, WPT_TYPE_CAR, 1, NULL, &failure), WPT_ERROR_NO_ROOM);
    ck_assert_ptr_nonnull(strstr(failure.message, "there and back"));
}

TEST_SUITE(trips)
{
    tcase_add_test(tests, trips_end_even_where_several_goals_lie_in_one_junction);
    tcase_add_test(tests, trips_on_a_one_way_street_are_refused_with_the_reason);
    tcase_add_test(tests, a_trip_counts_as_the_car_gets_there_and_then_it_draws_again);
    tcase_add_test(tests, destinations_are_drawn_evenly_from_where_there_is_a_way_back);
    tcase_add_loop_test(tests, a_share_of_trips_stays_local, 0, 3);
    tcase_add_test(tests, a_wanderer_that_is_sent_somewhere_goes_there_and_wanders_on);
    tcase_add_test(tests, a_destination_with_no_way_back_is_refused_and_the_old_one_stays);
    tcase_add_loop_test(tests, a_bus_line_is_driven_in_a_loop_by_as_many_as_it_asks_for, 0, 2);
    tcase_add_loop_test(tests, orders_start_the_agents_that_the_scene_lacks, 0, 2);
    tcase_add_test(tests, an_order_fetches_its_agents_from_other_islands);
    tcase_add_test(tests, an_order_that_cannot_run_says_why);
    tcase_add_test(tests, an_edited_order_changes_its_agents);
    tcase_add_test(tests, an_order_is_visited_once_in_order_even_along_one_street);
    tcase_add_test(tests, a_destination_takes_the_place_of_an_order);
    tcase_add_test(tests, a_blocked_car_detours_and_keeps_its_destination);
}
