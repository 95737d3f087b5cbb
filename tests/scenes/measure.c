/* Steps a scene. The validator looks at it each second, and the judge at a part of each period. */
#include "scenes/measure.h"

#include "sim/property/judge.h"
#include "sim/streets.h"
#include "simulation/simulation.h"

#include <limits.h>
#include <stdio.h>

enum {
    MOST_AGENTS = 1024,
    STEPS_PER_SECOND = 10,
    JUDGED_SECONDS = 30, /* at the end of each period, since the judge is slow */
};

typedef struct anchor {
    wpt_point position;
    int since;
} anchor;

typedef struct scene_run {
    wpt_sim *sim;
    size_t count;
    int seconds;
    wpt_pose poses[MOST_AGENTS];
    anchor anchors[MOST_AGENTS];
    outcome result;
} scene_run;

void lay_scene(const jam_scene *chosen, uint64_t seed)
{
    chosen->layout.lay(&chosen->layout);
    set_count(WPT_TYPE_CAR, chosen->counts.cars);
    set_count(WPT_TYPE_BUS, chosen->counts.buses);
    set_count(WPT_TYPE_PEDESTRIAN, chosen->counts.people);
    set_count(WPT_TYPE_BOAT, chosen->counts.boats);
    wpt_scene settings;
    wpt_network_get_scene(network, &settings, sizeof settings);
    settings.mode = WPT_MODE_TRIPS;
    settings.seed = seed;
    OK(wpt_network_set_scene(network, &settings, &failure));
}

static void note_waits(scene_run *run)
{
    for (size_t i = 0; i < run->count; i++) {
        const wpt_pose *now = &run->poses[i];
        anchor *spot = &run->anchors[i];
        if (hypot(now->position.x - spot->position.x, now->position.y - spot->position.y) > 1)
            *spot = (anchor){now->position, run->seconds};
        if (run->seconds - spot->since <= run->result.measured.wait)
            continue;
        run->result.measured.wait = run->seconds - spot->since;
        snprintf(run->result.waiter, sizeof run->result.waiter, "%s %u at (%.0f, %.0f) from %d s",
                 now->kind == WPT_KIND_FOOTPATH ? "person" : "vehicle", (unsigned)now->id,
                 now->position.x, now->position.y, spot->since);
    }
}

/* `referee` may be NULL. */
static void run_a_second(scene_run *run, judge *referee)
{
    for (int i = 1; i <= STEPS_PER_SECOND; i++) {
        wpt_sim_step(run->sim);
        if (referee || i == STEPS_PER_SECOND)
            wpt_sim_read_poses(run->sim, run->poses, run->count, sizeof *run->poses);
        if (referee)
            judge_frame(referee, run->poses, run->count, wpt_sim_time(run->sim));
    }
    run->seconds++;
    note_waits(run);
    const char *broken = sim_validate(run->sim);
    if (broken && !*run->result.fault)
        snprintf(run->result.fault, sizeof run->result.fault, "%s after %d s", broken,
                 run->seconds);
}

static void run_a_period(scene_run *run, int seconds)
{
    judge *referee = judge_new(network, seconds);
    for (int left = seconds; left > 0; left--)
        run_a_second(run, left <= JUDGED_SECONDS ? referee : NULL);
    verdict found = judge_verdict(referee);
    if (found.rule && !*run->result.fault)
        snprintf(run->result.fault, sizeof run->result.fault,
                 "%s: agent %d (with %d) at (%.1f, %.1f) after %.1f s", found.rule,
                 (int)found.agent, (int)found.other, found.position.x, found.position.y,
                 found.time);
    judge_free(referee);
}

static figures count_trips(const scene_run *run)
{
    figures total = {0};
    wpt_agent agent;
    for (const wpt_pose *now = run->poses; now < run->poses + run->count; now++)
        if (wpt_sim_get_agent(run->sim, now->id, &agent, sizeof agent))
            *(now->kind == WPT_KIND_FOOTPATH ? &total.walks : &total.vehicle_trips) +=
                (int)agent.trips;
    return total;
}

outcome measure_network(schedule times)
{
    static scene_run run;
    run = (scene_run){.result.measured = {INT_MAX, INT_MAX, 0}};
    wpt_map *map;
    OK(wpt_map_bake(network, NULL, &map, &failure));
    OK(wpt_sim_new(map, NULL, &run.sim, &failure));
    wpt_map_free(map);
    run.count = wpt_sim_agent_count(run.sim);
    ck_assert_uint_le(run.count, MOST_AGENTS);

    run_a_period(&run, times.warm_up);
    figures *worst = &run.result.measured;
    for (int i = 0; i < times.periods; i++) {
        figures before = count_trips(&run);
        run_a_period(&run, times.period);
        figures after = count_trips(&run);
        worst->vehicle_trips =
            MIN(worst->vehicle_trips,
                (after.vehicle_trips - before.vehicle_trips) * 3600 / times.period);
        worst->walks = MIN(worst->walks, (after.walks - before.walks) * 3600 / times.period);
    }
    wpt_sim_free(run.sim);
    return run.result;
}
