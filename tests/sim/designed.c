/* Junctions that the designer has set turn by turn, turn pockets, slip roads and bus lines. */
#include "sim/watch.h"

#include <string.h>

static wpt_intersection *junction;

static void read_junction(wpt_id id)
{
    wpt_intersection_free(junction);
    OK(wpt_network_get_intersection(network, id, &junction, &failure));
}

static void forget_junction(void)
{
    wpt_intersection_free(junction);
    junction = NULL;
}

/* Of the traffic that arrives heading east. */
static wpt_turning *eastbound(wpt_turn direction)
{
    for (size_t i = 0; i < junction->turn_count; i++)
        if (junction->approaches[junction->turns[i].approach].direction_x > 0.9 &&
            junction->turns[i].direction == direction)
            return &junction->turns[i];
    ck_abort_msg("there is no such turn");
    return NULL;
}

static void protect_eastbound_left(void)
{
    ck_assert(
        wpt_intersection_protect(junction, (size_t)(eastbound(WPT_TURN_LEFT) - junction->turns)));
    OK(wpt_network_set_plan(network, junction, &failure));
    read_junction(junction->id);
}

static size_t count_problems(const char *code)
{
    wpt_problems *problems;
    wpt_problem problem;
    size_t count = 0;
    OK(wpt_network_check(network, &problems, &failure));
    for (size_t i = 0; wpt_problems_get(problems, i, &problem, sizeof problem); i++)
        count += !code || strcmp(problem.code, code) == 0;
    wpt_problems_free(problems);
    return count;
}

/* The bake has one track for each connection of each turn, with its greens; and none for a ban. */
static void assert_baked_as_read(void)
{
    wpt_map *map = bake(0);
    for (size_t i = 0; i < junction->turn_count; i++) {
        const wpt_turning *turn = &junction->turns[i];
        uint16_t lanes[WPT_MAX_LANES] = {0};
        wpt_track track, next;
        for (uint32_t k = 0, after; wpt_map_get_track(map, k, &track, sizeof track); k++) {
            if (track.role != WPT_TRACK_TURN || track.from != turn->movement.from ||
                track.to != turn->movement.to)
                continue;
            wpt_map_track_next(map, k, &after, 1);
            wpt_map_get_track(map, after, &next, sizeof next);
            lanes[track.lane] |= (uint16_t)(1U << next.lane);
            ck_assert_uint_eq(track.phases, turn->phases);
        }
        ck_assert_mem_eq(lanes, turn->lanes, sizeof lanes);
    }
    wpt_map_free(map);
}

/*
 * A dual carriageway meets another, as maps have it: four waypoints where the halves cross, two
 * more within, and a signal on each approach. Each pair of halves joins 150 m out.
 */
static void lay_mapped_junction(void)
{
    static const double corners[4][2] = {{-7, -7}, {7, -7}, {7, 7}, {-7, 7}};
    wpt_id ends[4];
    lay_nothing(WPT_KIND_ROAD);
    for (int i = 0; i < 4; i++)
        point(corners[i][0], corners[i][1]);
    for (int i = 0; i < 4; i++) {
        wpt_id corner = i + 1, next = (i + 1) % 4 + 1, last = (i + 3) % 4 + 1;
        double x = (corners[i][0] - corners[next - 1][0]) / 14;
        double y = (corners[i][1] - corners[next - 1][1]) / 14;
        one_way(i % 2 ? extend(corner, corners[i][0] - 7 * x, corners[i][1] - 7 * y, false)
                      : corner,
                next);
        wpt_id out =
            extend(last, corners[last - 1][0] + 100 * x, corners[last - 1][1] + 100 * y, false);
        wpt_id fork = extend(out, 150 * x, 150 * y, false);
        ends[i] = extend(fork, 250 * x, 250 * y, true);
        wpt_id in = extend(fork, corners[i][0] + 100 * x, corners[i][1] + 100 * y, false);
        wpt_id light = extend(in, corners[i][0] + 15 * x, corners[i][1] + 15 * y, false);
        one_way(light, corner);
        add_signal(light);
    }
    for (int i = 0; i < 4; i++)
        two_way(ends[i], ends[(i + 1) % 4]);
}

static wpt_colour colour_at(double x, double y)
{
    wpt_light lights[16], *nearest = lights;
    size_t count = wpt_sim_read_lights(sim, lights, COUNT(lights), sizeof *lights);
    for (size_t i = 0; i < count; i++)
        if (distance_between(lights[i].position, (wpt_point){x, y}) <
            distance_between(nearest->position, (wpt_point){x, y}))
            nearest = &lights[i];
    return nearest->colour;
}

START_TEST(a_protected_left_waits_for_its_arrow_while_others_go_straight)
{
    lay_crossroads(WPT_KIND_ROAD, 250);
    add_signal(CENTRE);
    OK(wpt_network_add_turn_pocket(network, WEST, CENTRE, WPT_TURN_LEFT, WPT_DEFAULT, NULL,
                                   &failure));
    read_junction(CENTRE);
    protect_eastbound_left();
    ck_assert_uint_eq(junction->phase_count, 3);
    ck_assert_uint_eq(eastbound(WPT_TURN_LEFT)->phases & eastbound(WPT_TURN_STRAIGHT)->phases, 0);
    ck_assert_uint_eq(count_problems(NULL), 0);
    assert_baked_as_read();
    START(0);
    RUN_UNTIL(colour_at(-8, -3.5) == WPT_RED, 90);
    RUN_UNTIL(colour_at(-8, -3.5) == WPT_GREEN, 90);
    wpt_agent_id turning = approach(WPT_TYPE_CAR, WEST, 100, NORTH);
    wpt_agent_id straight = approach(WPT_TYPE_CAR, WEST, 115, EAST);
    RUN_UNTIL(agent(straight).position.x > 20, 20);
    while (colour_at(-8, 0) != WPT_GREEN) {
        ck_assert_double_lt(agent(turning).position.x, -5);
        step_towards(300, "the arrow", __LINE__);
    }
    ck_assert(colour_at(8, 1.75) == WPT_RED && colour_at(-8, -3.5) == WPT_RED);
    RUN_UNTIL(agent(turning).position.y > 10, 10);
}

START_TEST(six_waypoints_with_signals_on_their_approaches_are_one_junction)
{
    lay_mapped_junction();
    read_junction(3);
    ck_assert(junction->id == 1 && junction->waypoint_count == 6 && junction->signal_count == 4);
    ck_assert(junction->approach_count == 4 && junction->turn_count == 16);
    read_junction(junction->signal_ids[2]);
    ck_assert(junction->id == 1 && junction->phase_count == 2 && junction->own_phase_count == 0);
    protect_eastbound_left();
    OK(wpt_network_connect_lanes(network, junction->turns[3].movement, 0, 0, false, &failure));
    read_junction(1);
    ck_assert(junction->own_phase_count == 3 && junction->turns[3].is_banned);
    ck_assert_uint_eq(count_problems("conflicting-greens") + count_problems("turn-without-green"),
                      0);
    assert_baked_as_read();
    START(.cars = 40, .buses = 2, .mode = WPT_MODE_TRIPS);
    ck_assert_uint_eq(wpt_sim_read_lights(sim, NULL, 0, sizeof(wpt_light)), 4);
    run(400);
    ck_assert_uint_gt(count_events(WPT_EVENT_ARRIVED, ANY, ANY), 60);
    OK(wpt_network_set_signalled(network, 2, false, &failure));
    read_junction(1);
    ck_assert_uint_eq(junction->signal_count, 0);
}

START_TEST(lanes_lead_where_they_are_connected)
{
    lay_crossroads(WPT_KIND_ROAD, 200);
    set_drive(_i ? WPT_DRIVE_LEFT : WPT_DRIVE_RIGHT);
    for (wpt_id arm = EAST; arm <= SOUTH; arm++)
        set_lanes(CENTRE, arm, 2);
    read_junction(CENTRE);
    wpt_movement ahead = eastbound(WPT_TURN_STRAIGHT)->movement;
    wpt_movement near = eastbound(_i ? WPT_TURN_LEFT : WPT_TURN_RIGHT)->movement;
    OK(wpt_network_connect_lanes(network, near, 0, 1, false, &failure));
    OK(wpt_network_connect_lanes(network, near, 1, 1, true, &failure));
    OK(wpt_network_connect_lanes(network, ahead, 0, 0, false, &failure));
    read_junction(CENTRE);
    assert_baked_as_read();
    ck_assert_uint_eq(count_problems(NULL), 0);
    OK(wpt_network_connect_lanes(network, near, 0, 0, false, &failure));
    ck_assert_uint_eq(count_problems("lane-leads-nowhere"), 1);
    OK(wpt_network_connect_lanes(network, near, 1, 1, false, &failure));
    ck_assert(wpt_network_is_banned(network, near.from, CENTRE, near.to));
    ck_assert_int_eq(wpt_network_connect_lanes(network, near, 2, 0, true, NULL),
                     WPT_ERROR_ARGUMENT);
}

START_TEST(the_checks_tell_crossing_greens_from_oncoming_ones)
{
    lay_crossroads(WPT_KIND_ROAD, 100);
    OK(wpt_network_set_signalled(network, CENTRE, true, &failure));
    read_junction(CENTRE);
    OK(wpt_network_set_plan(network, junction, &failure));
    ck_assert_uint_eq(count_problems(NULL), 0);
    eastbound(WPT_TURN_STRAIGHT)->phases = 3;
    eastbound(WPT_TURN_LEFT)->phases = 0;
    OK(wpt_network_set_plan(network, junction, &failure));
    ck_assert(count_problems("conflicting-greens") == 1 &&
              count_problems("turn-without-green") == 1);
    read_junction(CENTRE);
    ck_assert(junction->phase_count == 3 && eastbound(WPT_TURN_LEFT)->phases == 4);
    assert_baked_as_read();
}

START_TEST(a_major_road_gives_way_where_it_is_told_to)
{
    lay_crossroads(WPT_KIND_ROAD, 150);
    SET_LINK(WEST, CENTRE, WPT_LINK_RANK, .rank = 5);
    if (_i)
        OK(wpt_network_set_control(network, SOUTH, CENTRE, WPT_CONTROL_NONE, &failure));
    ck_assert_int_eq(wpt_network_gives_way(network, WEST, CENTRE), _i);
    START(0);
    wpt_agent_id major = approach(WPT_TYPE_CAR, WEST, 80, EAST);
    wpt_agent_id minor = approach(WPT_TYPE_CAR, SOUTH, 80, NORTH);
    RUN_UNTIL(agent(major).position.x > 3 || agent(minor).position.y > 3, 30);
    ck_assert_int_eq(agent(minor).position.y > 3, _i);
}

START_TEST(slip_roads_leave_and_join_by_lanes_of_their_own)
{
    lay_street(2, 1600, _i);
    set_lanes(1, 2, 2);
    SET_LINK(1, 2, WPT_LINK_SPEED, .speed = 28);
    wpt_ids slip;
    OK(wpt_network_add_slip_road(network, (wpt_slip_end){1, 2, {500}}, (wpt_slip_end){1, 2, {1000}},
                                 &slip, &failure));
    wpt_id leaves = slip.ids[0], middle = slip.ids[1], joins = slip.ids[slip.count - 1];
    wpt_free(slip.ids);
    read_junction(joins);
    for (size_t i = 0; i < junction->exit_count; i++)
        ck_assert_int_eq(junction->exits[i].lanes, junction->exits[i].direction_x > 0 ? 3 : 2);
    read_junction(leaves);
    for (size_t i = 0; i < junction->turn_count; i++)
        if (junction->turns[i].movement.to == middle)
            ck_assert_int_eq(junction->turns[i].is_banned,
                             junction->approaches[junction->turns[i].approach].lanes != 3);
    START(0);
    wpt_agent_id car = add_car(100, -3);
    send_to(car, middle);
    RUN_UNTIL(has_arrived(car, middle), 60);
    send_to(car, 2);
    while (agent(car).position.x < 1400) {
        ck_assert_double_gt(agent(car).speed, 8);
        step_towards(120, "past the merge", __LINE__);
    }
}

/* A block with a stop in the middle of two sides, each for those who go round anticlockwise. */
static int32_t lay_bus_line(wpt_stop stop, wpt_id stops[2])
{
    lay_grid(2, 300);
    extend(1, -100, 0, true);
    extend(4, 400, 300, true);
    const wpt_id sides[2][2] = {{1, 2}, {4, 3}};
    stop.size = sizeof stop;
    for (int i = 0; i < 2; i++)
        OK(wpt_network_split_link(network, sides[i][0], sides[i][1], (wpt_point){150, 300.0 * i},
                                  &stops[i], &failure));
    wpt_order order;
    int32_t id = add_order("bus", 1, true, stops, 2);
    wpt_network_get_order(network, id, &order, sizeof order);
    order.name = "Ring";
    OK(wpt_network_set_order(network, id, &order, &failure));
    for (int i = 0; i < 2; i++) {
        OK(wpt_network_set_stop(network, stops[i], &stop, &failure));
        OK(wpt_network_set_stop_from(network, stops[i], sides[i], 1, &failure));
    }
    return id;
}

START_TEST(a_bus_stop_halts_only_those_it_is_for)
{
    wpt_id stops[2];
    lay_bus_line(_i ? (wpt_stop){.wait = 5, .order = "Ring"}
                    : (wpt_stop){.wait = 5, .types = 1 << WPT_TYPE_BUS},
                 stops);
    OK(wpt_network_set_stop_from(network, stops[0], NULL, 0, &failure));
    START(.cars = 4, .buses = 2);
    run(900);
    for (wpt_agent_id id = 0; id < 6; id++) {
        bool halts = _i ? agent(id).order != -1 : agent(id).type == WPT_TYPE_BUS;
        ck_assert_int_eq(count_events(WPT_EVENT_STOPPED, id, ANY) > 0, halts);
    }
}

START_TEST(a_bus_keeps_to_the_route_and_time_of_its_order)
{
    wpt_id stops[2];
    int32_t order = lay_bus_line((wpt_stop){.wait = 15, .order = "Ring", .place = _i / 2}, stops);
    wpt_map *map = bake(0);
    wpt_route route;
    OK(wpt_map_order_route(map, order, &route, sizeof route, &failure));
    const wpt_id expected[] = {stops[0], 2, 4, stops[1], 3, 1, stops[0]};
    ck_assert_uint_eq(route.waypoint_count, COUNT(expected));
    for (size_t i = 0; i < COUNT(expected); i++)
        ck_assert_int_eq(route.waypoints[i], expected[i]);
    ck_assert_double_eq_tol(route.length, 1200, 0.1);
    wpt_route_free(&route);
    wpt_map_free(map);
    START(.buses = 1, .seed = (uint64_t)_i + 1);
    RUN_UNTIL(count_events(WPT_EVENT_STOPPED, 0, stops[0]) == 1, 500);
    double since = now();
    RUN_UNTIL(count_events(WPT_EVENT_STOPPED, 0, stops[0]) == 3, 500);
    ASSERT_BETWEEN((now() - since) / 2, 0.9 * route.seconds, 1.1 * route.seconds);
}

START_TEST(cars_drive_past_a_bus_in_its_bay)
{
    static const double streets[][2] = {{1, 300}, {2, 300}, {1, 90}}; /* lanes, and length */
    double length = streets[_i][1];
    lay_grid(2, length);
    two_way(extend(1, -100, 0, true), 3);
    two_way(extend(2, length + 100, 0, true), 4);
    set_lanes(1, 2, (int)streets[_i][0]);
    wpt_id stop;
    OK(wpt_network_split_link(network, 1, 2, (wpt_point){length / 2, 0}, &stop, &failure));
    OK(wpt_network_set_stop(
        network, stop, &(wpt_stop){sizeof(wpt_stop), 30, 1 << WPT_TYPE_BUS, "", WPT_STOP_IN_BAY},
        &failure));
    START(WITH_BUSES);
    wpt_agent_id bus = add_agent(WPT_TYPE_BUS, -60, -HALF_LANE), car = add_car(-80, -HALF_LANE);
    send_to(bus, 2);
    send_to(car, 6);
    RUN_UNTIL(count_events(WPT_EVENT_STOPPED, bus, stop) == 1, 60);
    double since = now();
    ASSERT_BETWEEN(agent(bus).position.x, length / 2 - 2.5, length / 2 + 2.5);
    ASSERT_BETWEEN(agent(bus).position.y + 3.5 * streets[_i][0], -1.7, -1.2);
    RUN_UNTIL(agent(car).position.x > length / 2 + 20, 15);
    RUN_UNTIL(agent(bus).speed > 0.5, 45);
    ASSERT_BETWEEN(now() - since, 30, 36);
    RUN_UNTIL(has_arrived(bus, 2), 90);
    ck_assert_uint_eq(count_events(WPT_EVENT_STOPPED, ANY, stop), 1);
}

TEST_SUITE(designed)
{
    tcase_add_checked_fixture(tests, NULL, forget_junction);
    tcase_add_test(tests, a_protected_left_waits_for_its_arrow_while_others_go_straight);
    tcase_add_test(tests, six_waypoints_with_signals_on_their_approaches_are_one_junction);
    tcase_add_loop_test(tests, lanes_lead_where_they_are_connected, 0, 2);
    tcase_add_test(tests, the_checks_tell_crossing_greens_from_oncoming_ones);
    tcase_add_loop_test(tests, a_major_road_gives_way_where_it_is_told_to, 0, 2);
    tcase_add_loop_test(tests, slip_roads_leave_and_join_by_lanes_of_their_own, 0, 2);
    tcase_add_loop_test(tests, a_bus_stop_halts_only_those_it_is_for, 0, 2);
    tcase_add_loop_test(tests, cars_drive_past_a_bus_in_its_bay, 0, 3);
    tcase_add_loop_test(tests, a_bus_keeps_to_the_route_and_time_of_its_order, 0, 4);
}
