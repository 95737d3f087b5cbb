/* Baking, packing and running the tests' networks. */
#include "packed/maps.h"

#include <glob.h>
#include <string.h>

wpt_error failure;

/* The town of the saved games is an older copy of the sample, and slow to bake. */
static const glob_t *list_networks(void)
{
    static const char *const patterns[] = {
        SOURCE_FOLDER "/data/samples/*.xml", SOURCE_FOLDER "/tests/libwaypoint/*.xml",
        SOURCE_FOLDER "/tests/saves/networks/[!t]*.xml", SOURCE_FOLDER "/tests/packed/*.xml"};
    static glob_t found;
    static bool is_listed;
    for (size_t i = 0; !is_listed && i < sizeof patterns / sizeof *patterns; i++)
        glob(patterns[i], i ? GLOB_APPEND : 0, NULL, &found);
    is_listed = true;
    return &found;
}

size_t network_count(void)
{
    return list_networks()->gl_pathc;
}

const char *network_path(size_t index)
{
    return list_networks()->gl_pathv[index] + strlen(SOURCE_FOLDER "/");
}

wpt_map *bake_file(const char *relative_path, uint64_t extra_types)
{
    wpt_network *network;
    wpt_map *map;
    wpt_map_options options = {sizeof options, extra_types};
    OK(wpt_network_load(test_source_path(relative_path), &network, &failure));
    OK(wpt_map_bake(network, &options, &map, &failure));
    wpt_network_free(network);
    return map;
}

packed pack_map(const wpt_map *map)
{
    void *bytes;
    size_t length;
    OK(wpt_map_pack(map, &bytes, &length, &failure));
    return (packed){bytes, length};
}

packed pack_file(const char *relative_path)
{
    wpt_map *map = bake_file(relative_path, 0);
    packed file = pack_map(map);
    wpt_map_free(map);
    return file;
}

wpt_map *load_packed(packed file, const wpt_map_load_options *options)
{
    wpt_map *map;
    OK(wpt_map_load_memory(file.bytes, file.length, "test.wpmap", options, &map, &failure));
    return map;
}

uint64_t hash_of_run(wpt_map *map)
{
    uint64_t hash = 0;
    for (wpt_mode mode = WPT_MODE_WANDER; mode <= WPT_MODE_TRIPS; mode++) {
        wpt_sim_options options;
        wpt_sim *sim;
        wpt_sim_options_defaults(map, &options, sizeof options);
        options.mode = mode;
        options.empty = true;
        OK(wpt_sim_new(map, &options, &sim, &failure));
        /* One by one, since not every fixture has room for its scene. */
        for (size_t type = 0; type < WPT_MAX_AGENT_TYPES; type++)
            for (int i = 0; i < 8 && wpt_map_has_type(map, type); i++)
                wpt_sim_add_agents(sim, type, 1, NULL, NULL);
        wpt_sim_give_orders(sim, 0);
        for (int step = 0; step < 200; step++)
            wpt_sim_step(sim);
        hash = 3 * hash + wpt_sim_hash(sim);
        wpt_sim_free(sim);
    }
    return hash;
}

void assert_same_network(const wpt_network *a, const wpt_network *b)
{
    bool are_equal;
    OK(wpt_network_compare(a, b, &are_equal, &failure));
    ck_assert_msg(are_equal, "the networks differ");
}
