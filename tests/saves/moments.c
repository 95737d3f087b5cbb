/*
 * Moments in which a game is hard to restore from its records. The files hold no exact state, and
 * keep the moments as they were when the driving changes.
 */
#include "saves/games.h"

#include <stdio.h>

static const struct {
    const char *name, *network;
    wpt_agent_id agent; /* who is at risk */
    double speed;
} moments[] = {
    /* A car that has been let in behind a bus is less than a place from their exit. */
    {"behind-bus", "roundabout", 1, 8.86},
    /* A car is braking hard for a bend. */
    {"bend", "hills", 8, 5.33},
    /* A queue has room for a car and then a long vehicle, but not the other way round. */
    {"before-bus", "hills", 41, 9.96},
    /* The same, where the long vehicle could otherwise be let in first. */
    {"last-place", "hills", 11, 3.48},
    /* A bus is passing in an oncoming lane whose far end another one sweeps. */
    {"passing", "town", 72, 12.67},
    /* A car is closing up to the tail of a long vehicle that is about to turn. */
    {"tail", "hills", 12, 1.47},
    /* Long vehicles sweep both ends of a street, and each waits for a car that is entering it. */
    {"two-buses", "hills", 10, 2.51},
    /* A long vehicle crosses a street that is too short for it, which cars are heading for. */
    {"short-street", "hills", 4, 1.79},
};

static void open_moment(const char *name, const char *network_name)
{
    char file[256];
    size_t size;
    load_network(&(fixture){.network = network_name});
    start_empty(0);
    snprintf(file, sizeof file, "tests/saves/moments/%s.save", name);
    const char *bytes = test_read_file(test_source_path(file), &size);
    OK(wpt_sim_restore_edited(sim, bytes, size, &failure));
    watch_restored();
}

START_TEST(nobody_is_moved_or_slowed)
{
    open_moment(moments[_i].name, moments[_i].network);
    ck_assert_uint_eq(event_count, 0);
    ck_assert_double_eq_tol(agent(moments[_i].agent).speed, moments[_i].speed, 0.01);
    run(15);
}

START_TEST(a_bus_in_a_bend_that_has_moved_does_not_slide)
{
    open_moment("sliding", "roundabout-shifted");
    ck_assert_double_eq_tol(agent(1).speed, 5.07, 0.01);
    run(15);
}

START_TEST(a_fast_car_that_is_moved_to_the_end_of_a_turn_does_not_swerve)
{
    open_moment("bend-exit", "hills-shifted-2");
    ck_assert_double_gt(agent(23).speed, 10);
    run(15);
}

START_TEST(a_bus_does_not_sweep_a_car_that_stands_on_its_line)
{
    open_moment("on-the-line", "hills-shifted");
    run(15);
}

/* Two cars have left one queue, and the later one is lifted. */
START_TEST(nobody_is_set_down_on_a_car_that_has_just_left_the_queue)
{
    open_moment("set-down", "roundabout-shifted-2");
    ck_assert_uint_eq(count_events(WPT_EVENT_DISPLACED, 9, ANY), 1);
    run(15);
}

TEST_SUITE(moments)
{
    tcase_add_loop_test(tests, nobody_is_moved_or_slowed, 0, COUNT(moments));
    tcase_add_test(tests, a_bus_in_a_bend_that_has_moved_does_not_slide);
    tcase_add_test(tests, a_fast_car_that_is_moved_to_the_end_of_a_turn_does_not_swerve);
    tcase_add_test(tests, a_bus_does_not_sweep_a_car_that_stands_on_its_line);
    tcase_add_test(tests, nobody_is_set_down_on_a_car_that_has_just_left_the_queue);
}
