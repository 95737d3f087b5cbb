/* Games that earlier releases saved open whole, and go on. */
#include "saves/fixtures.h"
#include "sim/watch.h"

#include "map/map.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *read_fixture(const fixture *game, int version, const char *ending, size_t *size)
{
    char file[256];
    snprintf(file, sizeof file, "tests/saves/version%d/%s.%s", version, game->name, ending);
    return test_read_file(test_source_path(file), size);
}

static void load_network(const fixture *game)
{
    char file[256];
    snprintf(file, sizeof file, "tests/saves/networks/%s.xml", game->network);
    wpt_network_free(network);
    OK(wpt_network_load(test_source_path(file), &network, &failure));
}

/* If this fails, a change to the bake needs a field in bake_rules that keeps release 1's result. */
START_TEST(the_rules_of_release_1_bake_what_it_did)
{
    const fixture *game = &fixtures[_i];
    uint64_t saved;
    wpt_map *map;
    memcpy(&saved, read_fixture(game, 1, "save", NULL) + 8, sizeof saved);
    load_network(game);
    OK(map_bake(network, game->extra_types, &release_1_bake_rules, &map, &failure));
    ck_assert_msg(map->fingerprint == saved, "release 1's bake of %s has changed", game->name);
    wpt_map_free(map);
}

TEST_SUITE(kept_games)
{
    tcase_add_loop_test(tests, the_rules_of_release_1_bake_what_it_did, 0, FIXTURE_COUNT);
}
