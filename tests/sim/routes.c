/* Quickest routes, against a plain search that shares nothing with the library's. */
#include "sim/watch.h"

enum {
    SIDE = 6,
    POINTS = SIDE * SIDE
};

/* A grid with mixed limits, one-way streets and banned turns. Its rim stays two-way. */
static void lay_maze(uint32_t seed)
{
    lay_grid(SIDE, 90);
    for (wpt_id id = 1; id <= POINTS; id++) {
        const wpt_id *others;
        for (size_t i = wpt_network_neighbours(network, id, &others); i-- > 0;) {
            SET_LINK(id, others[i], WPT_LINK_SPEED, .speed = 5 + draw(&seed, 1500) / 100.0);
            wpt_network_neighbours(network, id, &others);
        }
    }
    for (int row = 1; row < SIDE - 1; row++) {
        wpt_id id = row * SIDE + 2 + (wpt_id)draw(&seed, SIDE - 2);
        OK(wpt_network_set_banned(network, id - 1, id, id + SIDE, true, &failure));
        OK(wpt_network_disconnect(network, id + 1, id, false, &failure));
    }
}

static double link_seconds(wpt_id from, wpt_id to)
{
    wpt_link link;
    return wpt_network_get_link(network, from, to, &link, sizeof link) ? 90 / link.speed : INFINITY;
}

/* A right angle at a junction costs four seconds. The grid's corners are only bends. */
static double turn_seconds(wpt_id from, wpt_id via, wpt_id to)
{
    if (from == to || wpt_network_is_banned(network, from, via, to))
        return INFINITY;
    bool is_corner = via == 1 || via == SIDE || via == POINTS - SIDE + 1 || via == POINTS;
    return is_corner || via - from == to - via ? 0 : 4;
}

/* Bellman and Ford's search over links. `before` is the way into `start`, or 0. */
static double least_seconds(wpt_id before, wpt_id start_point, wpt_id goal)
{
    double best[POINTS + 1][POINTS + 1], least = INFINITY;
    for (int i = 0; i <= POINTS; i++)
        for (int k = 0; k <= POINTS; k++)
            best[i][k] = i == before && k == start_point ? 0 : INFINITY;
    for (bool has_changed = true; has_changed;) {
        has_changed = false;
        for (wpt_id i = 0; i < (POINTS + 1) * (POINTS + 1); i++) {
            wpt_id from = i / (POINTS + 1), via = i % (POINTS + 1);
            const wpt_id *next;
            if (isinf(best[from][via]))
                continue;
            least = via == goal ? fmin(least, best[from][via]) : least;
            for (size_t k = wpt_network_neighbours(network, via, &next); k-- > 0;) {
                double seconds = best[from][via] + link_seconds(via, next[k]) +
                                 (from ? turn_seconds(from, via, next[k]) : 0);
                has_changed |= seconds < best[via][next[k]];
                best[via][next[k]] = fmin(best[via][next[k]], seconds);
            }
        }
    }
    return least;
}

static double seconds_along(wpt_id before, const wpt_id *waypoints, size_t count, bool with_turns)
{
    double seconds = 0;
    for (size_t i = 0; i + 1 < count; before = waypoints[i++])
        seconds +=
            link_seconds(waypoints[i], waypoints[i + 1]) +
            (before && with_turns ? turn_seconds(before, waypoints[i], waypoints[i + 1]) : 0);
    return seconds;
}

START_TEST(a_route_is_as_quick_as_a_plain_searchs)
{
    uint32_t seed = (uint32_t)_i;
    lay_maze(seed);
    wpt_map *map = bake(0);
    for (int i = 0; i < 40; i++) {
        wpt_id from = 1 + (wpt_id)draw(&seed, POINTS), to = 1 + (wpt_id)draw(&seed, POINTS);
        wpt_route route;
        OK(wpt_map_route(map, WPT_TYPE_CAR, from, to, &route, sizeof route, &failure));
        size_t count = route.waypoint_count;
        ck_assert(route.waypoints[0] == from && route.waypoints[count - 1] == to);
        ck_assert_double_eq_tol(seconds_along(0, route.waypoints, count, true),
                                least_seconds(0, from, to), 1e-3);
        ck_assert_double_eq_tol(route.seconds, seconds_along(0, route.waypoints, count, false),
                                1e-3);
        ck_assert_double_eq_tol(route.length, 90.0 * (double)(count - 1), 1e-3);
        wpt_route_free(&route);
    }
    wpt_map_free(map);
}

START_TEST(a_car_announces_and_drives_a_route_as_quick_as_a_plain_searchs)
{
    uint32_t seed = (uint32_t)_i;
    lay_maze(seed);
    for (int i = 0; i < 12; i++) {
        wpt_id goal = 4 + (wpt_id)draw(&seed, POINTS - 3);
        START(.step = 0.25);
        wpt_agent_id car = add_car(115, -HALF_LANE);
        send_to(car, goal);
        wpt_id announced[64];
        size_t count = wpt_sim_agent_route(sim, car, announced, COUNT(announced));
        trail passed = follow(car, goal);
        ck_assert_int_eq(passed.waypoints[0], 3);
        ck_assert_double_eq_tol(seconds_along(2, passed.waypoints, passed.count, true),
                                least_seconds(2, 3, goal), 0.25);
        ck_assert_uint_eq(count, passed.count);
        ck_assert_mem_eq(announced, passed.waypoints, count * sizeof *announced);
    }
}

static int count_turns(const wpt_id *waypoints, size_t count)
{
    int turns = 0;
    for (size_t i = 2; i < count; i++)
        turns += waypoints[i] - waypoints[i - 1] != waypoints[i - 1] - waypoints[i - 2];
    return turns;
}

START_TEST(a_diagonal_trip_is_no_staircase)
{
    lay_grid(8, 60);
    START(0);
    wpt_route route;
    OK(wpt_map_route(wpt_sim_map(sim), WPT_TYPE_CAR, 10, 55, &route, sizeof route, &failure));
    ck_assert_uint_eq(route.waypoint_count, 11);
    ck_assert_int_eq(count_turns(route.waypoints, route.waypoint_count), 1);
    wpt_route_free(&route);

    wpt_agent_id car = add_car(25, 60 - HALF_LANE);
    send_to(car, 55);
    trail passed = follow(car, 55);
    ck_assert_uint_eq(passed.count, 11);
    ck_assert_int_eq(count_turns(passed.waypoints, passed.count), 1);
}

START_TEST(a_route_of_hundreds_of_junctions_is_driven_to_its_end)
{
    const int length = 300;
    lay_street(length, 30, true);
    for (int i = 1; i < length - 1; i++)
        extend(i + 1, 30 * i, 30, true);
    START(.step = 0.5);
    wpt_agent_id car = add_car(15, -HALF_LANE);
    send_to(car, length);
    ck_assert_uint_eq(wpt_sim_agent_route(sim, car, NULL, 0), length - 1);
    RUN_UNTIL(has_arrived(car, length), 1.25 * 30 * length / LIMIT);
}

START_TEST(a_route_minds_the_type_and_says_when_there_is_none)
{
    lay_street(3, 100, false);
    SET_LINK(2, 3, WPT_LINK_CLOSED, .closed_to = 1 << WPT_TYPE_BUS);
    static const struct {
        size_t type;
        wpt_id from, to;
        wpt_status status;
    } cases[] = {{WPT_TYPE_CAR, 1, 3, WPT_OK},
                 {WPT_TYPE_BUS, 1, 2, WPT_OK},
                 {WPT_TYPE_BUS, 1, 3, WPT_ERROR_NOT_FOUND},
                 {WPT_TYPE_BOAT, 1, 2, WPT_ERROR_NOT_FOUND},
                 {WPT_TYPE_CAR, 3, 1, WPT_ERROR_NOT_FOUND},
                 {WPT_TYPE_CAR, 1, 99, WPT_ERROR_ARGUMENT},
                 {99, 1, 2, WPT_ERROR_ARGUMENT}};
    wpt_map *map = bake(1 << WPT_TYPE_BUS);
    for (size_t i = 0; i < COUNT(cases); i++) {
        wpt_route route;
        wpt_status status = wpt_map_route(map, cases[i].type, cases[i].from, cases[i].to, &route,
                                          sizeof route, NULL);
        ck_assert_msg(status == cases[i].status, "case %zu gave %d", i, status);
        if (status == WPT_OK)
            wpt_route_free(&route);
        status = wpt_plan_route(network, cases[i].type, cases[i].from, cases[i].to, &route,
                                sizeof route, NULL);
        ck_assert_msg(status == cases[i].status, "case %zu gave %d without a map", i, status);
        if (status == WPT_OK)
            wpt_route_free(&route);
    }
    wpt_map_free(map);
}

START_TEST(a_route_without_a_map_is_the_one_that_a_map_gives)
{
    static const size_t types[] = {WPT_TYPE_CAR, WPT_TYPE_BUS, WPT_TYPE_PEDESTRIAN, WPT_TYPE_BOAT};
    size_t type = types[_i];
    wpt_network *town;
    wpt_map *map;
    OK(wpt_network_load(test_source_path("data/samples/waterfront.xml"), &town, &failure));
    OK(wpt_map_bake(town, &(wpt_map_options){sizeof(wpt_map_options), .extra_types = 1U << type},
                    &map, &failure));
    uint32_t seed = 1, count = (uint32_t)wpt_network_waypoint_count(town);
    for (int found = 0, tries = 0; found < 10; tries++) {
        ck_assert_int_lt(tries, 100000);
        wpt_id from = wpt_network_id_at(town, draw(&seed, count));
        wpt_id to = wpt_network_id_at(town, draw(&seed, count));
        wpt_route baked = {0}, planned = {0};
        wpt_status status = wpt_map_route(map, type, from, to, &baked, sizeof baked, NULL);
        if (status != WPT_OK && tries > 20)
            continue;
        ck_assert_int_eq(wpt_plan_route(town, type, from, to, &planned, sizeof planned, NULL),
                         status);
        ck_assert_uint_eq(planned.waypoint_count, baked.waypoint_count);
        for (size_t i = 0; i < baked.waypoint_count; i++)
            ck_assert_int_eq(planned.waypoints[i], baked.waypoints[i]);
        found += baked.waypoint_count > 2;
        wpt_route_free(&baked);
        wpt_route_free(&planned);
    }
    wpt_map_free(map);
    wpt_network_free(town);
}

TEST_SUITE(routes)
{
    tcase_add_loop_test(tests, a_route_without_a_map_is_the_one_that_a_map_gives, 0, 4);
    tcase_add_loop_test(tests, a_route_is_as_quick_as_a_plain_searchs, 1, 4);
    tcase_add_loop_test(tests, a_car_announces_and_drives_a_route_as_quick_as_a_plain_searchs, 1,
                        4);
    tcase_add_test(tests, a_diagonal_trip_is_no_staircase);
    tcase_add_test(tests, a_route_of_hundreds_of_junctions_is_driven_to_its_end);
    tcase_add_test(tests, a_route_minds_the_type_and_says_when_there_is_none);
}
