/*
 * Runs a packed map for a minute, on libwaypoint-runtime and with an allocator of its own:
 *
 *     waypoint convert town.xml town.wpmap
 *     cc traffic.c $(pkg-config --cflags --libs waypoint-runtime) -o traffic && ./traffic
 * town.wpmap
 */
#include <waypoint/sim.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

/* A game would call its own heap here. */
static void *allocate(void *blocks, size_t size)
{
    void *memory = malloc(size);
    *(size_t *)blocks += memory != NULL;
    return memory;
}

static void release(void *blocks, void *memory)
{
    --*(size_t *)blocks;
    free(memory);
}

int main(int argc, char **argv)
{
    size_t blocks = 0;
    wpt_allocator allocator = {allocate, release, &blocks};
    wpt_map_load_options options;
    wpt_map_load_options_defaults(&options, sizeof options);
    options.allocator = &allocator;

    wpt_map *map = NULL;
    wpt_sim *sim = NULL;
    wpt_error error;
    if (wpt_map_load(argc > 1 ? argv[1] : "town.wpmap", &options, &map, &error) != WPT_OK ||
        wpt_sim_new(map, NULL, &sim, &error) != WPT_OK) {
        fprintf(stderr, "%s\n", error.message);
        wpt_map_free(map);
        return 1;
    }
    printf("Waypoint %s, %s\n", wpt_version(),
           wpt_map_was_prebaked(map) ? "prebaked" : "baked anew");
    wpt_map_free(map); /* the simulation keeps what it needs */

    for (int step = 0; step < 600; step++)
        wpt_sim_step(sim);
    printf("state %016" PRIx64 "\n", wpt_sim_hash(sim));
    wpt_sim_free(sim);
    printf("%u blocks left\n", (unsigned)blocks);
    return 0;
}
