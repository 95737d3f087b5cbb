/* What the tests of saved games share. */
#include "saves/games.h"

#include "simulation/simulation.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

snapshot save(void)
{
    snapshot saved = {.size = wpt_sim_save(sim, NULL, 0)};
    saved.bytes = malloc(saved.size);
    ck_assert(saved.bytes && wpt_sim_save(sim, saved.bytes, saved.size) == saved.size);
    return saved;
}

void load_network(const fixture *game)
{
    char file[256];
    snprintf(file, sizeof file, "tests/saves/networks/%s.xml", game->network);
    wpt_network_free(network);
    OK(wpt_network_load(test_source_path(file), &network, &failure));
}

const char *read_fixture(const fixture *game, int version, const char *ending, size_t *size)
{
    char file[256];
    snprintf(file, sizeof file, "tests/saves/version%d/%s.%s", version, game->name, ending);
    return test_read_file(test_source_path(file), size);
}

void start_empty(uint64_t extra_types)
{
    wpt_sim_options options;
    wpt_map *map = bake(extra_types);
    wpt_sim_options_defaults(map, &options, sizeof options);
    options.empty = true;
    wpt_sim_free(sim);
    OK(wpt_sim_new(map, &options, &sim, &failure));
    wpt_map_free(map);
}

void watch_restored(void)
{
    const char *fault = sim_validate(sim);
    ck_assert_msg(!fault, "%s", fault);
    event_count = 0;
    /* Drivers go round a saved player who stands in their lane. */
    if (sim->state->bodies.count > 0)
        allow_passing();
    look_afresh();
}

void open_fixture(const fixture *game, int version)
{
    size_t size;
    const char *bytes = read_fixture(game, version, "save", &size);
    OK(wpt_sim_restore(sim, bytes, size, &failure));
    watch_restored();
}

void seal(snapshot saved)
{
    uint64_t checksum = archive_checksum(saved.bytes, saved.size - sizeof checksum);
    memcpy(saved.bytes + saved.size - sizeof checksum, &checksum, sizeof checksum);
}
