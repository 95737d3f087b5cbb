/*
 * A packed map is refused with a message, or gives a map that runs. Nothing would get past the
 * checksum by chance, so each target makes it good after the input has had its way.
 */
#include "packed/packed.h"
#include "packed/container.h"
#include "targets.h"

#include <string.h>

static void run_map(wpt_map *map, wpt_mode mode)
{
    wpt_sim_options options;
    wpt_sim *sim;
    wpt_route route = {0};
    wpt_light lights[16];
    wpt_sim_options_defaults(map, &options, sizeof options);
    options.mode = mode;
    options.step = 0.5;
    options.empty = true;
    wpt_map_route(map, WPT_TYPE_BUS, 4, 6, &route, sizeof route, NULL);
    wpt_route_free(&route);
    if (wpt_sim_new(map, &options, &sim, NULL) != WPT_OK)
        return;
    for (size_t type = 0; type < WPT_BUILT_IN_TYPES; type++)
        wpt_sim_add_agents(sim, type, type % 2 ? 1 : 6, NULL, NULL);
    const wpt_body player = {{90, -2, 0}, .radius = 1, .height = 2};
    wpt_sim_set_bodies(sim, &player, 1, sizeof player, NULL);
    fuzz_take_steps(sim);
    wpt_sim_read_lights(sim, lights, 16, sizeof *lights);
    wpt_sim_free(sim);
}

static void try_parts(const container *parts, wpt_mode mode)
{
    void *bytes;
    size_t length;
    wpt_map *map;
    wpt_error error = {0};
    PROMISE(container_write(parts, &bytes, &length, NULL) == WPT_OK);
    wpt_status status = wpt_map_load_memory(bytes, length, "fuzz", NULL, &map, &error);
    free(bytes);
    PROMISE(status == WPT_OK || (!map && error.status == status && error.message[0]));
    if (status == WPT_OK)
        run_map(map, mode);
    wpt_map_free(map);
}

/* The input is tried as a whole file, and as the network of one. */
void fuzz_packed(const uint8_t *bytes, size_t length)
{
    container parts = {(const char *)bytes, length};
    container_open(&parts, bytes, length, NULL);
    try_parts(&parts, length % 2 ? WPT_MODE_TRIPS : WPT_MODE_WANDER);
}

static struct {
    wpt_map *map;
    void *file;
    container parts;
} village;

static void prepare_village(void)
{
    wpt_network *network;
    size_t length;
    if (village.map)
        return;
    PROMISE(wpt_network_load(SOURCE_FOLDER "/tests/packed/village.xml", &network, NULL) == WPT_OK);
    PROMISE(wpt_map_bake(network, NULL, &village.map, NULL) == WPT_OK);
    PROMISE(wpt_map_pack(village.map, &village.file, &length, NULL) == WPT_OK);
    PROMISE(container_open(&village.parts, village.file, length, NULL) == WPT_OK);
    wpt_network_free(network);
}

/* Asked first, since baking again for each of the others would take nearly all the time. */
static bool passes_checks(const container *parts)
{
    wpt_map trial;
    memcpy(&trial, village.map, sizeof trial);
    trial.footpaths = NULL;
    wpt_status status = bake_unpack(&trial, (packed_bake){parts->bake, parts->bake_length});
    free(trial.footpaths);
    free(trial.packed);
    return status == WPT_OK;
}

size_t fuzz_packed_bake_words(void)
{
    prepare_village();
    return village.parts.bake_length / 4;
}

/* The input is a list of changes to a sound bake. */
void fuzz_packed_bake(const uint8_t *bytes, size_t length)
{
    prepare_village();
    container parts = village.parts;
    uint8_t *bake = malloc(parts.bake_length);
    PROMISE(bake);
    memcpy(bake, parts.bake, parts.bake_length);
    for (size_t at = 1; at + PATCH_SIZE <= length; at += PATCH_SIZE)
        parts.bake_length = fuzz_patch(bake, parts.bake_length, bytes + at);
    parts.bake = bake;
    if (passes_checks(&parts))
        try_parts(&parts, length > 0 && bytes[0] % 2 ? WPT_MODE_TRIPS : WPT_MODE_WANDER);
    free(bake);
}
