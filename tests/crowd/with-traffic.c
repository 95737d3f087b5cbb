/* People and cars together, through the public interface. */
#include "crowd/rig.h"

#include <waypoint/sim.h>

#define MOST_AGENTS 64

typedef struct street_log {
    uint32_t car_passes, people_passes; /* over the middle of the crossing */
    double longest_standstill;
    unsigned steps_on_green; /* in which somebody stepped onto the road while cars had green */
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
                car_on_it |= fabs(to.x) < 2.25 + 2;
                continue;
            }
            log.people_passes += (from.y < 0) != (to.y < 0);
            person_on_it |= fabs(to.y) < 3.75;
            log.steps_on_green += fabs(from.y) >= 3.75 && fabs(to.y) < 3.75 && cars_have_green(sim);
        }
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

TEST_SUITE(with_traffic)
{
    tcase_add_test(tests, cars_give_way_to_somebody_at_the_kerb);
    tcase_add_test(tests, a_steady_stream_of_people_still_lets_cars_through);
    tcase_add_test(tests, people_have_their_own_phase_at_a_signal);
}
