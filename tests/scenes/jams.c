/*
 * Each scene keeps its flow and its longest wait: for some minutes, or for hours in `./dev soak`.
 *
 * That sets SOAK_SCENES to patterns of names, and SOAK_HOURS and SOAK_SEED. With SOAK_WRITE=folder,
 * the scenes are saved there and not run.
 */
#include "scenes/measure.h"
#include "sim/streets.h"

#include <fnmatch.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Ten minutes vary more than an hour does, so a short run needs only this share of the floors. */
#define SHORT_RUN_SHARE 0.85

static bool keeps_limits(figures measured, figures limits, double share)
{
    return measured.vehicle_trips >= share * limits.vehicle_trips &&
           measured.walks >= share * limits.walks && measured.wait <= limits.wait;
}

START_TEST(a_scene_flows_for_minutes)
{
    const jam_scene *chosen = &jam_scenes[_i];
    lay_scene(chosen, 1);
    outcome result = measure_network((schedule){.warm_up = 180, .period = 600, .periods = 1});
    ck_assert_msg(!*result.fault, "%s: %s", chosen->name, result.fault);
    ck_assert_msg(keeps_limits(result.measured, chosen->limits, SHORT_RUN_SHARE),
                  "%s: %d vehicle trips and %d walks an hour; %s waited %d s", chosen->name,
                  result.measured.vehicle_trips, result.measured.walks, result.waiter,
                  result.measured.wait);
}

static int number_from(const char *variable, int usual)
{
    const char *text = getenv(variable);
    return text ? (int)strtol(text, NULL, 10) : usual;
}

static void print_flow(int measured, int floor)
{
    if (measured > 0 || floor > 0)
        printf(" %6d %s %5d", measured, measured >= floor ? ">=" : " <", floor);
    else
        printf("%16s", "");
}

START_TEST(a_scene_flows_for_hours)
{
    const jam_scene *chosen = &jam_scenes[_i];
    int hours = number_from("SOAK_HOURS", 4);
    ck_assert_int_gt(hours, 0);
    lay_scene(chosen, (uint64_t)number_from("SOAK_SEED", 1));
    outcome result = measure_network((schedule){.warm_up = 180, .period = 3600, .periods = hours});
    bool holds = !*result.fault && keeps_limits(result.measured, chosen->limits, 1);
    bool is_too_long = result.measured.wait > chosen->limits.wait;
    printf("%-22s", chosen->name);
    print_flow(result.measured.vehicle_trips, chosen->limits.vehicle_trips);
    print_flow(result.measured.walks, chosen->limits.walks);
    printf(" %6d %s %3d  %s  %s\n", result.measured.wait,
           is_too_long ? " >" : "<=", chosen->limits.wait, holds ? "holds" : "FAILS",
           *result.fault || !is_too_long ? result.fault : result.waiter);
    fflush(stdout);
    ck_assert_msg(holds, "%s does not hold", chosen->name);
}

START_TEST(a_scene_is_saved)
{
    char path[1024];
    snprintf(path, sizeof path, "%s/%s.xml", getenv("SOAK_WRITE"), jam_scenes[_i].name);
    lay_scene(&jam_scenes[_i], (uint64_t)number_from("SOAK_SEED", 1));
    OK(wpt_network_save(network, path, &failure));
}

/* Spaces part the patterns. */
static bool is_named(const char *name, const char *patterns)
{
    char pattern[64];
    for (int length; sscanf(patterns, "%63s%n", pattern, &length) == 1; patterns += length)
        if (fnmatch(pattern, name, 0) == 0)
            return true;
    return false;
}

TEST_SUITE(jams)
{
    const char *patterns = getenv("SOAK_SCENES");
    bool saves = getenv("SOAK_WRITE") != NULL;
    if (patterns && !saves) {
        tcase_set_timeout(tests, 0);
        printf("%-22s %15s %15s %13s\n", "worst hour", "vehicle trips", "walks", "longest wait");
        fflush(stdout);
    }
    for (int i = 0; i < (int)jam_scene_count; i++) {
        if (!patterns && jam_scenes[i].use == ALWAYS)
            tcase_add_loop_test(tests, a_scene_flows_for_minutes, i, i + 1);
        else if (patterns && is_named(jam_scenes[i].name, patterns))
            tcase_add_loop_test(tests, saves ? a_scene_is_saved : a_scene_flows_for_hours, i,
                                i + 1);
    }
}
