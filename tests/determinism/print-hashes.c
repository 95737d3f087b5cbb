/*
 * Prints hashes of where each network's saved scene gets to, in both modes: of the state, of the
 * poses and of the snapshot. It needs only the libraries, so it cross-builds. With RUNTIME_ONLY it
 * takes packed maps.
 */
#include <waypoint/sim.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define FIRST_HASH UINT64_C(14695981039346656037)

static uint64_t mix(uint64_t hash, uint64_t value)
{
    hash = (hash ^ value) * UINT64_C(1099511628211);
    return hash ^ hash >> 32;
}

static void *allocate(size_t size)
{
    void *memory = calloc(1, size + 1);
    if (!memory)
        abort();
    return memory;
}

static uint64_t hash_poses(const wpt_sim *sim)
{
    size_t count = wpt_sim_agent_count(sim);
    wpt_pose *poses = allocate(count * sizeof *poses);
    wpt_sim_read_poses(sim, poses, count, sizeof *poses);
    uint64_t hash = FIRST_HASH;
    for (size_t i = 0; i < count; i++) {
        const wpt_pose *pose = &poses[i];
        const double values[] = {pose->position.x, pose->position.y, pose->position.z,
                                 pose->heading,    pose->pitch,      pose->speed};
        for (size_t j = 0; j < sizeof values / sizeof *values; j++) {
            uint64_t bits;
            memcpy(&bits, &values[j], sizeof bits);
            hash = mix(hash, bits);
        }
    }
    free(poses);
    return hash;
}

static uint64_t hash_snapshot(const wpt_sim *sim)
{
    size_t size = wpt_sim_save(sim, NULL, 0);
    unsigned char *snapshot = allocate(size);
    wpt_sim_save(sim, snapshot, size);
    uint64_t hash = FIRST_HASH;
    for (size_t i = 0; i < size; i++)
        hash = mix(hash, snapshot[i]);
    free(snapshot);
    return hash;
}

static wpt_status run(wpt_map *map, const wpt_sim_options *options, long steps, wpt_error *error)
{
    wpt_sim *sim;
    wpt_status status = wpt_sim_new(map, options, &sim, error);
    if (status != WPT_OK)
        return status;
    for (long step = 0; step < steps; step++)
        wpt_sim_step(sim);
    printf("  %-6s %6zu agents: state %016" PRIx64 ", poses %016" PRIx64 ", snapshot %016" PRIx64
           "\n",
           options->mode == WPT_MODE_TRIPS ? "trips" : "wander", wpt_sim_agent_count(sim),
           wpt_sim_hash(sim), hash_poses(sim), hash_snapshot(sim));
    wpt_sim_free(sim);
    return WPT_OK;
}

static wpt_status run_and_free(wpt_map *map, uint32_t threads, long steps, wpt_error *error)
{
    wpt_status status = WPT_OK;
    for (int mode = WPT_MODE_WANDER; status == WPT_OK && mode <= WPT_MODE_TRIPS; mode++) {
        wpt_sim_options options;
        wpt_sim_options_defaults(map, &options, sizeof options);
        options.mode = (wpt_mode)mode;
        options.threads = threads;
        status = run(map, &options, steps, error);
    }
    wpt_map_free(map);
    return status;
}

#ifdef RUNTIME_ONLY
static wpt_status run_file(const char *path, uint32_t threads, long steps, wpt_error *error)
{
    wpt_status status = WPT_OK;
    for (int again = 0; status == WPT_OK && again < 2; again++) {
        wpt_map_load_options options = {.size = sizeof options, .bake_again = again};
        wpt_map *map;
        status = wpt_map_load(path, &options, &map, error);
        if (status == WPT_OK) {
            puts(wpt_map_was_prebaked(map) ? " prebaked" : " baked again");
            status = run_and_free(map, threads, steps, error);
        }
    }
    return status;
}
#else
static wpt_status run_file(const char *path, uint32_t threads, long steps, wpt_error *error)
{
    wpt_network *network = NULL;
    wpt_map *map = NULL;
    wpt_status status = wpt_network_load(path, &network, error);
    if (status == WPT_OK)
        status = wpt_map_bake(network, NULL, &map, error);
    wpt_network_free(network);
    return status == WPT_OK ? run_and_free(map, threads, steps, error) : status;
}
#endif

int main(int argc, char **argv)
{
    if (argc < 4) {
        fputs("Usage: print-hashes THREADS STEPS NETWORK...\n", stderr);
        return EXIT_FAILURE;
    }
    for (int i = 3; i < argc; i++) {
        puts(argv[i]);
        wpt_error error;
        if (run_file(argv[i], (uint32_t)strtoul(argv[1], NULL, 10), strtol(argv[2], NULL, 10),
                     &error) != WPT_OK) {
            fprintf(stderr, "%s\n", error.message);
            return EXIT_FAILURE;
        }
    }
    return EXIT_SUCCESS;
}
