/* A packed map gives back the network, the bake and the results that went into it. */
#include "crowd/map/map.h"
#include "map/map.h"
#include "packed/maps.h"

#include <string.h>

/*
 * Numbers must be equal. Pointers and capacities differ, but one that the bake has set must be set.
 * So this fails if a field is missing from sim/packed/contents.c.
 */
static void assert_nothing_left_out(const char *name, const void *baked, const void *loaded,
                                    size_t size)
{
    for (size_t at = 0; at + sizeof(uint32_t) <= size; at += sizeof(void *)) {
        uint32_t halves[2][2] = {{0}};
        memcpy(halves[0], (const char *)baked + at, sizeof(void *));
        memcpy(halves[1], (const char *)loaded + at, sizeof(void *));
        bool is_capacity =
            at >= sizeof(void *) && !halves[0][1] &&
            !memcmp((const char *)baked + at - sizeof(size_t), &(size_t){0}, sizeof(size_t));
        ck_assert_msg(!(halves[0][0] | halves[0][1]) || halves[1][0] | halves[1][1] || is_capacity,
                      "the field at byte %zu of %s was not packed", at, name);
    }
}

START_TEST(a_loaded_map_is_the_one_that_was_packed)
{
    const char *name = network_path((size_t)_i);
    wpt_map *baked = bake_file(name, _i % 2 ? 0 : 1U << WPT_TYPE_BUS);
    packed file = pack_map(baked);
    wpt_map *loaded = load_packed(file, NULL);
    ck_assert_msg(wpt_map_was_prebaked(loaded), "the bake of %s was not found sound", name);
    ck_assert(!wpt_map_was_prebaked(baked));
    assert_same_network(wpt_map_network(baked), wpt_map_network(loaded));
    for (size_t i = 0; i < COUNT_OF(baked->ways); i++)
        assert_nothing_left_out("roads", &baked->ways[i], &loaded->ways[i], sizeof(roads));
    assert_nothing_left_out("foot_map", baked->footpaths, loaded->footpaths, sizeof(foot_map));
    ck_assert_uint_eq(hash_of_run(baked), hash_of_run(loaded));

    packed again = pack_map(loaded);
    ck_assert(again.length == file.length && memcmp(again.bytes, file.bytes, file.length) == 0);
    wpt_network *network;
    OK(wpt_network_load_memory(file.bytes, file.length, NULL, &network, &failure));
    ck_assert(wpt_network_was_packed(network));
    assert_same_network(network, wpt_map_network(baked));
    wpt_network_free(network);
    wpt_free(again.bytes);
    wpt_free(file.bytes);
    wpt_map_free(baked);
    wpt_map_free(loaded);
}

START_TEST(a_type_that_the_bake_lacks_costs_a_bake_and_is_kept_from_then_on)
{
    const char *name = "tests/saves/networks/grid.xml";
    wpt_map *with_bus = bake_file(name, 1U << WPT_TYPE_BUS);
    packed file = pack_file(name);
    wpt_map_load_options options = {sizeof options, .extra_types = 1U << WPT_TYPE_BUS};
    wpt_map *loaded = load_packed(file, &options);
    ck_assert(!wpt_map_was_prebaked(loaded) && wpt_map_has_type(loaded, WPT_TYPE_BUS));
    ck_assert_uint_eq(hash_of_run(loaded), hash_of_run(with_bus));

    packed wider = pack_map(loaded);
    wpt_map_free(loaded);
    loaded = load_packed(wider, &(wpt_map_load_options){sizeof options, .bake_again = true});
    ck_assert(!wpt_map_was_prebaked(loaded) && wpt_map_has_type(loaded, WPT_TYPE_BUS));
    wpt_free(wider.bytes);
    wpt_free(file.bytes);
    wpt_map_free(loaded);
    wpt_map_free(with_bus);
}

START_TEST(a_packed_bake_serves_other_counts_but_not_other_roads)
{
    packed file = pack_file(VILLAGE);
    wpt_map_options options = {sizeof options};
    wpt_network *network;
    wpt_agent_type car;
    wpt_map *map;
    OK(wpt_network_unpack(file.bytes, file.length, NULL, NULL, &network, &options.packed_bake,
                          &options.packed_bake_length, &failure));
    wpt_network_get_agent_type(network, WPT_TYPE_CAR, &car, sizeof car);
    car.count = 3;
    OK(wpt_network_set_agent_type(network, WPT_TYPE_CAR, &car, &failure));
    OK(wpt_map_bake(network, &options, &map, &failure));
    ck_assert(wpt_map_was_prebaked(map) && wpt_map_starting_count(map, WPT_TYPE_CAR) == 3);
    wpt_map_free(map);

    OK(wpt_network_set_position(network, 5, (wpt_point){5, -60, 0}, &failure));
    OK(wpt_map_bake(network, &options, &map, &failure));
    ck_assert(!wpt_map_was_prebaked(map));
    wpt_map_free(map);
    wpt_network_free(network);
    wpt_free(file.bytes);
}

START_TEST(a_game_saved_on_the_xml_goes_on_exactly_on_the_packed_map)
{
    static uint8_t snapshot[1 << 16];
    wpt_map *maps[2] = {bake_file(VILLAGE, 0)};
    wpt_sim *sims[2];
    const char *name = test_scratch_path("village.wpmap");
    wpt_export_settings settings;
    wpt_export_settings_defaults(&settings, sizeof settings);
    settings.format = WPT_EXPORT_PACKED;
    OK(wpt_export_file(wpt_map_network(maps[0]), &settings, name, &failure));
    OK(wpt_map_load(name, NULL, &maps[1], &failure));
    ck_assert(wpt_map_was_prebaked(maps[1]));
    for (int i = 0; i < 2; i++)
        OK(wpt_sim_new(maps[i], NULL, &sims[i], &failure));
    wpt_sim_advance(sims[0], 20);
    OK(wpt_sim_restore(sims[1], snapshot, wpt_sim_save(sims[0], snapshot, sizeof snapshot),
                       &failure));
    for (int i = 0; i < 2; i++)
        wpt_sim_advance(sims[i], 20);
    ck_assert_uint_eq(wpt_sim_hash(sims[0]), wpt_sim_hash(sims[1]));
    for (int i = 0; i < 2; i++) {
        wpt_sim_free(sims[i]);
        wpt_map_free(maps[i]);
    }
}

TEST_SUITE(round_trip)
{
    tcase_add_loop_test(tests, a_loaded_map_is_the_one_that_was_packed, 0, (int)network_count());
    tcase_add_test(tests, a_type_that_the_bake_lacks_costs_a_bake_and_is_kept_from_then_on);
    tcase_add_test(tests, a_packed_bake_serves_other_counts_but_not_other_roads);
    tcase_add_test(tests, a_game_saved_on_the_xml_goes_on_exactly_on_the_packed_map);
}
