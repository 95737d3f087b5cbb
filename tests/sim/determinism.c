/* The same calls give the same state: on any threads, with any kernel, and after a restore. */
#include "sim/watch.h"

#include "simulation/simulation.h"
#include "traffic/state/state.h"

#include <stdlib.h>
#include <string.h>

enum {
    CROWDED = 1500 /* enough for a step to be split */
};

typedef struct snapshot {
    unsigned char *bytes;
    size_t size;
} snapshot;

static snapshot save(void)
{
    snapshot saved = {.size = wpt_sim_save(sim, NULL, 0)};
    saved.bytes = malloc(saved.size);
    ck_assert_ptr_nonnull(saved.bytes);
    ck_assert_uint_eq(wpt_sim_save(sim, saved.bytes, saved.size), saved.size);
    return saved;
}

static uint64_t mix(uint64_t hash, const void *bytes, size_t size)
{
    for (size_t i = 0; i < size; i += sizeof(uint32_t)) {
        uint32_t word;
        memcpy(&word, (const char *)bytes + i, sizeof word);
        hash = (hash ^ word) * 0x100000001b3U;
    }
    return hash;
}

/* Runs without the judge, and sums up all that a game would see: state, poses and events. */
static uint64_t outcome_of(int steps)
{
    uint64_t hash = 0;
    for (int i = 1; i <= steps; i++) {
        wpt_sim_step(sim);
        for (wpt_event event; wpt_sim_drain_events(sim, &event, 1, sizeof event);)
            hash = mix(hash, (uint32_t[]){i, event.type, event.agent, event.waypoint}, 16);
        if (i % 50 == 0)
            hash = mix(hash, poses,
                       wpt_sim_read_poses(sim, poses, MOST_WATCHED, sizeof *poses) * sizeof *poses);
    }
    return hash ^ wpt_sim_hash(sim);
}

static uint64_t crowded_outcome(setup chosen, bool may_use_vectors)
{
    chosen.cars = CROWDED;
    chosen.boats = 3;
    start(chosen);
    if (!may_use_vectors)
        for (int kind = WPT_KIND_ROAD; kind <= WPT_KIND_WATERWAY; kind += WPT_KIND_WATERWAY)
            ((traffic *)sim->state->populations[kind])->has_vectors = false;
    put_body(150, 100 - HALF_LANE, 0);
    OK(wpt_sim_set_link_closed(sim, 30, 31, true, &failure));
    return outcome_of(600);
}

/* A game's job system may run the jobs in any order. */
static void run_backwards(void *calls, wpt_job job, void *work, uint32_t count)
{
    ++*(int *)calls;
    while (count-- > 0)
        job(work, count);
}

START_TEST(threads_job_systems_and_kernels_make_no_difference)
{
    wpt_mode mode = (wpt_mode)_i;
    lay_town(12);
    uint64_t expected = crowded_outcome((setup){.mode = mode}, true);
    ck_assert_uint_eq(crowded_outcome((setup){.mode = mode}, false), expected);
    for (uint32_t threads = 2; threads <= 3; threads++)
        ck_assert_uint_eq(crowded_outcome((setup){.mode = mode, .threads = threads}, true),
                          expected);
    static int calls;
    setup game = {.mode = mode, .threads = 7, .run_jobs = run_backwards, .job_context = &calls};
    ck_assert_uint_eq(crowded_outcome(game, true), expected);
    ck_assert_int_ge(calls, 600);
}

START_TEST(the_seed_and_every_step_show_in_the_hash)
{
    lay_town(4);
    START(.cars = 30, .seed = 1);
    uint64_t first = wpt_sim_hash(sim);
    step();
    ck_assert_uint_ne(wpt_sim_hash(sim), first);
    START(.cars = 30, .seed = 2);
    ck_assert_uint_ne(wpt_sim_hash(sim), first);
    START(.cars = 30, .seed = 1);
    ck_assert_uint_eq(wpt_sim_hash(sim), first);
}

START_TEST(looking_changes_nothing)
{
    lay_town(4);
    START(.cars = 40, .mode = (wpt_mode)_i);
    wpt_sim_advance(sim, 60);
    uint64_t unseen = wpt_sim_hash(sim);
    START(.cars = 40, .mode = (wpt_mode)_i);
    DURING(60)
    {
        wpt_agent_id id = (wpt_agent_id)(wpt_sim_step_count(sim) % 40);
        wpt_sim_agent_route(sim, agent(id).id, NULL, 0);
    }
    ck_assert_uint_eq(wpt_sim_hash(sim), unseen);
}

START_TEST(a_restored_simulation_goes_on_identically)
{
    lay_town(4);
    add_order("bus", 2, true, (wpt_id[]){6, 11, 14}, 3);
    START(.cars = 70, .buses = 3, .boats = 3, .mode = (wpt_mode)_i, .step = 0.2, .seed = 9);
    put_body(250, 200 - HALF_LANE, 0);
    OK(wpt_sim_set_link_closed(sim, 10, 14, true, &failure));
    wpt_map *map = bake(0);
    for (wpt_agent_id round = 0; round < 12; round++) {
        OK(wpt_sim_remove_agent(sim, 10 + round, &failure));
        snapshot saved = save();
        uint64_t hash = wpt_sim_hash(sim);
        wpt_agent_id added = add_car(30, 200);
        uint64_t expected = outcome_of(150);

        /* Into the same simulation, or into one that was set up otherwise. */
        if (round % 2) {
            wpt_sim_free(sim);
            OK(wpt_sim_new(map, NULL, &sim, &failure));
        }
        OK(wpt_sim_restore(sim, saved.bytes, saved.size, &failure));
        ck_assert_uint_eq(wpt_sim_hash(sim), hash);
        ck_assert_uint_eq(add_car(30, 200), added);
        ck_assert_uint_eq(outcome_of(150), expected);
        free(saved.bytes);
    }
    wpt_map_free(map);
}

START_TEST(a_damaged_buffer_is_refused_and_changes_nothing)
{
    lay_town(4);
    START(.cars = 6, .boats = 1);
    run(20);
    snapshot saved = save();
    run(1);
    uint64_t hash = wpt_sim_hash(sim);
    for (size_t i = 0; i < saved.size; i += i < 64 ? 1 : 13) {
        saved.bytes[i] ^= 1U << i % 8;
        wpt_status flipped = wpt_sim_restore(sim, saved.bytes, saved.size, NULL);
        saved.bytes[i] ^= 1U << i % 8;
        if (flipped == WPT_OK || wpt_sim_restore(sim, saved.bytes, i, NULL) != WPT_ERROR_FORMAT)
            ck_abort_msg("damage at byte %zu went unnoticed", i);
    }
    ck_assert_int_eq(wpt_sim_restore(sim, NULL, 0, NULL), WPT_ERROR_FORMAT);
    saved.bytes[4]++; /* the version */
    ck_assert_int_eq(wpt_sim_restore(sim, saved.bytes, saved.size, NULL), WPT_ERROR_VERSION);
    ck_assert_uint_eq(wpt_sim_hash(sim), hash);
    free(saved.bytes);
}

START_TEST(a_buffer_from_another_map_is_refused)
{
    lay_town(4);
    START(.cars = 6);
    snapshot saved = save();
    if (_i == 0)
        SET_WAYPOINT(11, WPT_FIELD_X, .position.x = 201);
    else if (_i == 1)
        SET_WAYPOINT(11, WPT_FIELD_SPEED, .speed = 9);
    else
        OK(wpt_network_set_banned(network, 10, 11, 15, true, &failure));
    START(.cars = 6);
    ck_assert_int_eq(wpt_sim_restore(sim, saved.bytes, saved.size, NULL), WPT_ERROR_ARGUMENT);
    free(saved.bytes);
}

TEST_SUITE(determinism)
{
    tcase_add_loop_test(tests, threads_job_systems_and_kernels_make_no_difference, 0, 2);
    tcase_add_test(tests, the_seed_and_every_step_show_in_the_hash);
    tcase_add_loop_test(tests, looking_changes_nothing, 0, 2);
    tcase_add_loop_test(tests, a_restored_simulation_goes_on_identically, 0, 2);
    tcase_add_test(tests, a_damaged_buffer_is_refused_and_changes_nothing);
    tcase_add_loop_test(tests, a_buffer_from_another_map_is_refused, 0, 3);
}
