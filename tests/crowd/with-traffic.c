/* People and cars together, through the public interface. */
#include "crowd/rig.h"

#include <stdio.h>
#include <string.h>
#include <waypoint/sim.h>

#define MOST_AGENTS 64

typedef struct street_log {
    uint32_t car_passes, people_passes; /* over the middle of the crossing */
    double longest_standstill;
    unsigned steps_on_green; /* in which somebody stepped onto the road while cars had green */
    unsigned steps_shared_with_green; /* in which somebody was on it then */
} street_log;

static wpt_sim *start(const char *elements, size_t cars, size_t people)
{
    wpt_error error;
    wpt_map *map;
    wpt_sim *sim;
    wpt_sim_options options;
    wpt_network *network = rig_network(elements);
    ASSERT_OK(wpt_map_bake(network, NULL, &map, &error), error);
    wpt_sim_options_defaults(map, &options, sizeof options);
    options.empty = true;
    ASSERT_OK(wpt_sim_new(map, &options, &sim, &error), error);
    ASSERT_OK(wpt_sim_add_agents(sim, WPT_TYPE_CAR, cars, NULL, &error), error);
    ASSERT_OK(wpt_sim_add_agents(sim, WPT_TYPE_PEDESTRIAN, people, NULL, &error), error);
    wpt_map_free(map);
    wpt_network_free(network);
    return sim;
}

static bool cars_have_green(const wpt_sim *sim)
{
    wpt_light lights[8];
    size_t count = wpt_sim_read_lights(sim, lights, 8, sizeof *lights);
    for (size_t i = 0; i < MIN(count, 8); i++)
        if (lights[i].kind == WPT_KIND_ROAD && lights[i].colour != WPT_RED)
            return true;
    return false;
}

static street_log watch(wpt_sim *sim, int seconds)
{
    wpt_pose before[MOST_AGENTS], now[MOST_AGENTS];
    int still[MOST_AGENTS] = {0};
    street_log log = {0};
    for (int step = 0; step < seconds * 10; step++) {
        size_t count = wpt_sim_read_poses(sim, before, MOST_AGENTS, sizeof *before);
        wpt_sim_step(sim);
        wpt_sim_read_poses(sim, now, MOST_AGENTS, sizeof *now);
        bool car_on_it = false, person_on_it = false;
        for (size_t i = 0; i < count; i++) {
            wpt_point from = before[i].position, to = now[i].position;
            still[i] = now[i].speed < 0.15 ? still[i] + 1 : 0;
            log.longest_standstill = fmax(log.longest_standstill, still[i] / 10.0);
            if (now[i].kind == WPT_KIND_ROAD) {
                log.car_passes += (from.x < 0) != (to.x < 0);
                car_on_it |= fabs(to.x) < 2.25 + 1.5;
                continue;
            }
            log.people_passes += (from.y < 0) != (to.y < 0);
            person_on_it |= fabs(to.y) < 3.75 && fabs(to.x) < 4;
            log.steps_on_green += fabs(from.y) >= 3.75 && fabs(to.y) < 3.75 && cars_have_green(sim);
        }
        log.steps_shared_with_green += person_on_it && cars_have_green(sim);
        if (car_on_it && person_on_it)
            ck_abort_msg("a car and a person share the crossing after %.1f s", wpt_sim_time(sim));
    }
    wpt_sim_free(sim);
    return log;
}

START_TEST(cars_give_way_to_somebody_at_the_kerb)
{
    street_log log = watch(start(ZEBRA(""), 10, 1), 600);
    ck_assert_uint_ge(log.people_passes, 14);
    ck_assert_double_lt(log.longest_standstill, 25);
}
END_TEST

START_TEST(a_steady_stream_of_people_still_lets_cars_through)
{
    street_log log = watch(start(ZEBRA(""), 6, 40), 600);
    ck_assert(log.car_passes > 60 && log.people_passes > 300);
    ck_assert_double_lt(log.longest_standstill, 60);
}
END_TEST

START_TEST(people_have_their_own_phase_at_a_signal)
{
    street_log log = watch(start(ZEBRA("<signal/>"), 6, 15), 600);
    ck_assert(log.car_passes > 50 && log.people_passes > 100);
    ck_assert_uint_eq(log.steps_on_green, 0);
}
END_TEST

#define HAND_PLAN                                                                                  \
    "<signal offset='7'><phase green='20' from='1'/><phase green='15' from='3'/></signal>"
#define HAND_CYCLE 440 /* steps, with the ambers and clearances */

/* Steps on until a light turns green, and gives how many steps it stays so. */
static int next_green(wpt_sim *sim, int light)
{
    int steps = 0;
    for (int changes = 0, was_green = true; changes < 2 || was_green;) {
        wpt_light lights[2];
        wpt_sim_step(sim);
        ck_assert_uint_eq(wpt_sim_read_lights(sim, lights, 2, sizeof *lights), 2);
        int is_green = lights[light].colour == WPT_GREEN;
        changes += is_green != was_green;
        was_green = is_green;
        steps += changes == 2;
    }
    return steps;
}

START_TEST(a_plan_without_a_walk_phase_gives_people_a_turn_of_their_own)
{
    static const char *const plans[] = {
        ZEBRA(HAND_PLAN),
        ZEBRA("<signal><phase green='20' from='1,3'/></signal>"),
        ZEBRA("<signal sensors='true' clearance='0'><phase green='20' from='1,3'/></signal>"),
    };
    street_log log = watch(start(plans[_i], 6, 15), 600);
    ck_assert(log.car_passes > 40 && log.people_passes > 100);
    ck_assert_uint_eq(log.steps_shared_with_green, 0);
    ck_assert_double_lt(log.longest_standstill, 90);
}
END_TEST

START_TEST(a_walk_on_call_shortens_no_green_and_the_plan_returns_to_its_clock)
{
    wpt_sim *quiet = start(ZEBRA(HAND_PLAN), 0, 0), *busy = start(ZEBRA(HAND_PLAN), 0, 10);
    int green = next_green(quiet, 0);
    uint64_t end = wpt_sim_step_count(quiet);
    ck_assert(green == 200 || green == 150);
    ck_assert_int_eq(next_green(quiet, 0), green);
    ck_assert_uint_eq(wpt_sim_step_count(quiet) - end, HAND_CYCLE);
    for (int cycle = 0; cycle < 4; cycle++)
        ck_assert_int_ge(next_green(busy, 0), green);
    ck_assert_uint_ne(wpt_sim_step_count(busy) % HAND_CYCLE, end % HAND_CYCLE);
    for (wpt_agent_id id = 0; id < 10; id++)
        ck_assert_int_eq(wpt_sim_remove_agent(busy, id, NULL), WPT_OK);
    for (int cycle = 0; cycle < 7; cycle++)
        ck_assert_int_ge(next_green(busy, 0), green);
    ck_assert_uint_eq(wpt_sim_step_count(busy) % HAND_CYCLE, end % HAND_CYCLE);
    wpt_sim_free(quiet);
    wpt_sim_free(busy);
}
END_TEST

START_TEST(a_long_row_of_crossings_holds_neither_side_for_long)
{
    /* So close together that they make one junction, which is 150 m long. */
    char elements[8000] = WAYPOINT(1, -200, 0, "2", "") WAYPOINT(2, 200, 0, "1", "");
    for (int i = 0; i < 16; i++) {
        size_t length = strlen(elements);
        snprintf(elements + length, sizeof elements - length,
                 "<waypoint id='%d' x='%d' "
                 "y='-12'><neighbours>%d</neighbours><kind>footpath</kind></waypoint>"
                 "<waypoint id='%d' x='%d' "
                 "y='12'><neighbours>%d</neighbours><kind>footpath</kind></waypoint>",
                 10 + i, 10 * i - 80, 50 + i, 50 + i, 10 * i - 80, 10 + i);
    }
    street_log log = watch(start(elements, 8, 48), 600);
    ck_assert(log.car_passes > 20 && log.people_passes > 500);
    ck_assert_double_lt(log.longest_standstill, 90);
}
END_TEST

TEST_SUITE(with_traffic)
{
    tcase_add_test(tests, cars_give_way_to_somebody_at_the_kerb);
    tcase_add_test(tests, a_steady_stream_of_people_still_lets_cars_through);
    tcase_add_test(tests, people_have_their_own_phase_at_a_signal);
    tcase_add_loop_test(tests, a_plan_without_a_walk_phase_gives_people_a_turn_of_their_own, 0, 3);
    tcase_add_test(tests, a_walk_on_call_shortens_no_green_and_the_plan_returns_to_its_clock);
    tcase_add_test(tests, a_long_row_of_crossings_holds_neither_side_for_long);
}
