/*
 * Traffic keeps the rules on ugly networks.
 *
 * UGLY_SEEDS=100-999 runs other seeds, under each load or UGLY_LOAD=light, buses or crowd. With
 * UGLY_KEEP=folder, each network that fails is cut down to what it takes to break the rule, and
 * saved there with its scene.
 */
#include "sim/property/judge.h"
#include "sim/property/ugly.h"
#include "simulation/simulation.h"
#include "support/support.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SECONDS 900
#define PATIENCE 300
#define STEPS_PER_VALIDATION 5
#define MOST_AGENTS 500

static const char *const load_names[UGLY_LOADS] = {"light", "buses", "crowd"};

/* As many of each type as fit, since an ugly network may have no room for a bus at all. */
static void fit_counts(wpt_network *network, wpt_map *map)
{
    wpt_error error;
    wpt_sim *sim;
    wpt_sim_options options;
    wpt_sim_options_defaults(map, &options, sizeof options);
    options.empty = true;
    ASSERT_OK(wpt_sim_new(map, &options, &sim, &error), error);
    for (size_t i = 0; i < wpt_network_agent_type_count(network); i++) {
        wpt_agent_type type;
        wpt_network_get_agent_type(network, i, &type, sizeof type);
        while (type.count > 0 && wpt_sim_add_agents(sim, i, type.count, NULL, NULL) != WPT_OK)
            type.count /= 2;
        ASSERT_OK(wpt_network_set_agent_type(network, i, &type, &error), error);
    }
    wpt_sim_free(sim);
}

static wpt_sim *start(wpt_network *network)
{
    wpt_error error;
    wpt_sim *sim = NULL;
    for (int tries = 0; !sim && tries < 8; tries++) {
        wpt_map *map;
        ASSERT_OK(wpt_map_bake(network, NULL, &map, &error), error);
        if (wpt_sim_new(map, NULL, &sim, &error) != WPT_OK) {
            ck_assert_msg(error.status == WPT_ERROR_NO_ROOM, "%s", error.message);
            sim = NULL;
            fit_counts(network, map);
        }
        wpt_map_free(map);
    }
    ck_assert_ptr_nonnull(sim);
    return sim;
}

static verdict run(wpt_network *network, size_t *agents)
{
    wpt_sim *sim = start(network);
    judge *referee = judge_new(network, PATIENCE);
    wpt_pose poses[MOST_AGENTS];
    *agents = wpt_sim_agent_count(sim);
    ck_assert_uint_le(*agents, MOST_AGENTS);
    const char *broken = NULL;
    while (!broken && wpt_sim_time(sim) < SECONDS &&
           wpt_sim_read_poses(sim, poses, MOST_AGENTS, sizeof *poses) == *agents &&
           judge_frame(referee, poses, *agents, wpt_sim_time(sim))) {
        wpt_sim_step(sim);
        broken = wpt_sim_step_count(sim) % STEPS_PER_VALIDATION ? NULL : sim_validate(sim);
    }
    verdict result = broken ? (verdict){broken, wpt_sim_time(sim), WPT_NO_AGENT, WPT_NO_AGENT}
                            : judge_verdict(referee);
    ck_assert_uint_eq(wpt_sim_agent_count(sim), *agents);
    judge_free(referee);
    wpt_sim_free(sim);
    return result;
}

/* Takes away each waypoint without which the same rule is still broken. */
static void shrink(wpt_network **network, verdict *result)
{
    wpt_error error;
    for (size_t i = wpt_network_waypoint_count(*network); i-- > 0;) {
        wpt_network *smaller;
        size_t agents;
        ASSERT_OK(wpt_network_copy(*network, &smaller, &error), error);
        ASSERT_OK(wpt_network_delete_waypoint(smaller, wpt_network_id_at(smaller, i), &error),
                  error);
        verdict other = run(smaller, &agents);
        bool same = other.rule && strcmp(other.rule, result->rule) == 0;
        wpt_network_free(same ? *network : smaller);
        *network = same ? smaller : *network;
        *result = same ? other : *result;
    }
}

static void try_seed(int seed, ugly_load load)
{
    wpt_network *network = ugly_network(seed, load);
    size_t agents;
    verdict result = run(network, &agents);
    const char *folder = getenv("UGLY_KEEP");
    if (result.rule && folder) {
        char file[1024];
        wpt_error error;
        shrink(&network, &result);
        snprintf(file, sizeof file, "%s/ugly-%s-%d.xml", folder, load_names[load], seed);
        ASSERT_OK(wpt_network_save(network, file, &error), error);
    }
    wpt_network_free(network);
    ck_assert_msg(!result.rule, "%s seed %d: %s: agent %d (other %d) at (%.1f, %.1f) after %.1f s",
                  load_names[load], seed, result.rule, (int)result.agent, (int)result.other,
                  result.position.x, result.position.y, result.time);
    ck_assert_msg(agents >= 4, "seed %d: there is room for only %zu agents", seed, agents);
}

START_TEST(traffic_keeps_the_rules)
{
    try_seed(_i, UGLY_LIGHT);
}
END_TEST

START_TEST(many_buses_keep_the_rules)
{
    try_seed(_i, UGLY_BUSES);
}
END_TEST

START_TEST(a_dense_crowd_keeps_the_rules)
{
    try_seed(_i, UGLY_CROWD);
}
END_TEST

static const int hard_seeds[] = {
    83,   /* a bus swings out at a corner, by a kerb */
    182,  /* a place that is kept for a bus is on a loop */
    241,  /* somebody strays from a crossing towards the next one */
    252,  /* a car swings out at a dead end, by a kerb */
    294,  /* a queue of people blocks a narrow way off the road */
    302,  /* a queue of people */
    325,  /* passages that outlast their green */
    836,  /* footpaths meet at a sharp angle on the road */
    1240, /* two sharp forks, back to back */
    1256, /* a standstill where people cross */
    1382, /* footpaths cross each other on the road */
    1439, /* a footpath ends under a road */
    1998, /* a standstill where people cross */
};

START_TEST(traffic_keeps_the_rules_where_that_is_hard)
{
    try_seed(hard_seeds[_i], UGLY_LIGHT);
}
END_TEST

static const int hard_crowds[] = {
    1,  /* two pavements overlap at a kerb, where a crush is caged round one waypoint */
    15, /* a small refuge */
    17, /* many trips end at a cramped corner */
    27, /* crossings fan out from the tip of an island */
};

START_TEST(a_dense_crowd_keeps_the_rules_where_that_is_hard)
{
    try_seed(hard_crowds[_i], UGLY_CROWD);
}
END_TEST

TEST_SUITE(ugly)
{
    const TTest *const by_load[UGLY_LOADS] = {traffic_keeps_the_rules, many_buses_keep_the_rules,
                                              a_dense_crowd_keeps_the_rules};
    static const int usual_seeds[UGLY_LOADS] = {24, 12, 1};
    const char *range = getenv("UGLY_SEEDS"), *only = getenv("UGLY_LOAD");
    for (int load = 0; load < UGLY_LOADS; load++) {
        long first = 0, last = usual_seeds[load] - 1;
        if (range) {
            char *rest;
            first = strtol(range, &rest, 10);
            last = *rest == '-' ? strtol(rest + 1, NULL, 10) : first;
        }
        if (!only || strcmp(only, load_names[load]) == 0)
            tcase_add_loop_test(tests, by_load[load], (int)first, (int)last + 1);
    }
    if (range)
        return;
    tcase_add_loop_test(tests, traffic_keeps_the_rules_where_that_is_hard, 0,
                        sizeof hard_seeds / sizeof hard_seeds[0]);
    tcase_add_loop_test(tests, a_dense_crowd_keeps_the_rules_where_that_is_hard, 0,
                        sizeof hard_crowds / sizeof hard_crowds[0]);
}
