/* Baking and running a simulation when memory runs out. */
#include "shortage.h"

#include <waypoint/sim.h>

static wpt_network *load_sample(void)
{
    wpt_network *network;
    OK(wpt_network_load(test_source_path("data/samples/waterfront.xml"), &network, &failure));
    return keep_network(network);
}

/* A bake allocates so often that this skips ever more of them, differently for each `_i`. */
START_TEST(a_bake_fails_cleanly)
{
    const wpt_network *network = _i % 2 ? load_fixture() : load_sample();
    bool struck = true;
    for (size_t allowed = (size_t)_i / 2; struck; allowed += 1 + allowed / 16) {
        wpt_map *map = NULL;
        shortage_begin(allowed);
        wpt_status status = wpt_map_bake(network, NULL, &map, &failure);
        struck = shortage_end(status);
        wpt_map_free(map);
        if (!struck)
            OK(status);
    }
}
END_TEST

static wpt_map *map;
static wpt_sim *running;
static uint8_t *snapshot;
static size_t snapshot_size;

static wpt_status start(const void *options)
{
    wpt_sim *sim = NULL;
    wpt_status status = wpt_sim_new(map, options, &sim, &failure);
    wpt_sim_free(sim);
    return status;
}

static wpt_status restore(void)
{
    return wpt_sim_restore(running, snapshot, snapshot_size, &failure);
}

static wpt_status change_map(void)
{
    return wpt_sim_set_map(running, map, &failure);
}

static wpt_status add_cars(void)
{
    return wpt_sim_add_agents(running, WPT_TYPE_CAR, 5, NULL, &failure);
}

static wpt_status add_people(void)
{
    return wpt_sim_add_agents(running, WPT_TYPE_PEDESTRIAN, 100, NULL, &failure);
}

static wpt_status add_body(void)
{
    const wpt_body body = {.radius = 1, .height = 2};
    return wpt_sim_set_bodies(running, &body, 1, sizeof body, &failure);
}

static wpt_status (*const changes[])(void) = {restore, change_map, add_cars, add_people, add_body};

static void starve_change(size_t index)
{
    uint64_t before = wpt_sim_hash(running);
    wpt_status status = WPT_ERROR_MEMORY;
    for (size_t allowed = 0; status == WPT_ERROR_MEMORY; allowed++) {
        shortage_begin(allowed);
        status = changes[index]();
        shortage_end(status);
        if (status != WPT_OK && wpt_sim_hash(running) != before)
            ck_abort_msg("change %zu failed at allocation %zu, but left its mark", index, allowed);
    }
    OK(status);
}

START_TEST(a_simulation_survives_any_failure_and_steps_without_memory)
{
    wpt_sim_options options;
    OK(wpt_map_bake(load_sample(), NULL, &map, &failure));
    wpt_sim_options_defaults(map, &options, sizeof options);
    options.mode = (wpt_mode)_i;
    starve(start, &options);
    OK(wpt_sim_new(map, &options, &running, &failure));
    snapshot_size = wpt_sim_save(running, NULL, 0);
    snapshot = malloc(snapshot_size);
    wpt_sim_save(running, snapshot, snapshot_size);
    for (size_t i = 0; i < COUNT_OF(changes); i++) {
        shortage_begin(0);
        for (int step = 0; step < 50; step++)
            wpt_sim_step(running);
        ck_assert(!shortage_end(WPT_OK));
        starve_change(i);
    }
    free(snapshot);
    wpt_sim_free(running);
    wpt_map_free(map);
}
END_TEST

TEST_SUITE(simulation)
{
    tcase_add_loop_test(tests, a_bake_fails_cleanly, 0, 4);
    tcase_add_loop_test(tests, a_simulation_survives_any_failure_and_steps_without_memory, 0, 2);
}
