/*
 * write-fixtures NETWORKS OUT plays each fixture, and writes its snapshot as OUT/NAME.save and what
 * the library reports of it as OUT/NAME.txt. It uses only release 1's calls: build it against the
 * release whose saved games are to be kept.
 */
#include "fixtures.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <waypoint/waypoint.h>

static wpt_error error;

static void require(bool holds)
{
    if (holds)
        return;
    fprintf(stderr, "write-fixtures: %s\n", error.message[0] ? error.message : "cannot write");
    exit(EXIT_FAILURE);
}

static void act_as_player(wpt_sim *sim, const wpt_network *town)
{
    wpt_agent_id bus;
    const wpt_body bodies[] = {{{330, -1.75, 0}, .radius = 1, .height = 2},
                               {{130, 9, 0}, .velocity_x = 0.5, .radius = 0.4, .height = 1.8}};
    require(wpt_sim_add_agents(sim, WPT_TYPE_BUS, 3, &bus, &error) == WPT_OK);
    require(wpt_sim_set_order(sim, bus, wpt_network_order_id_at(town, 0), &error) == WPT_OK);
    require(wpt_sim_remove_agent(sim, 7, &error) == WPT_OK);
    require(wpt_sim_remove_agent(sim, 60, &error) == WPT_OK);
    require(wpt_sim_set_link_closed(sim, 9, 6, true, &error) == WPT_OK);
    require(wpt_sim_set_link_closed(sim, 16, 17, true, &error) == WPT_OK);
    require(wpt_sim_set_bodies(sim, bodies, 2, sizeof *bodies, &error) == WPT_OK);
}

static wpt_sim *play(const fixture *game, const char *networks)
{
    char path[4096];
    wpt_network *network;
    wpt_map *map;
    wpt_sim *sim;
    wpt_sim_options options;
    const wpt_map_options types = {sizeof types, game->extra_types};
    snprintf(path, sizeof path, "%s/%s.xml", networks, game->network);
    require(wpt_network_load(path, &network, &error) == WPT_OK);
    require(wpt_map_bake(network, &types, &map, &error) == WPT_OK);
    wpt_sim_options_defaults(map, &options, sizeof options);
    options.mode = game->mode;
    options.step = game->step;
    require(wpt_sim_new(map, &options, &sim, &error) == WPT_OK);
    wpt_sim_advance(sim, game->seconds - 50);
    if (game->has_player)
        act_as_player(sim, network);
    wpt_sim_advance(sim, 50);
    wpt_map_free(map);
    wpt_network_free(network);
    return sim;
}

static FILE *create(const char *folder, const char *name, const char *ending)
{
    char path[4096];
    snprintf(path, sizeof path, "%s/%s.%s", folder, name, ending);
    FILE *file = fopen(path, "wb");
    require(file != NULL);
    return file;
}

static void write_snapshot(const wpt_sim *sim, FILE *file)
{
    size_t size = wpt_sim_save(sim, NULL, 0);
    void *bytes = malloc(size);
    require(bytes && wpt_sim_save(sim, bytes, size) == size);
    require(fwrite(bytes, 1, size, file) == size && fclose(file) == 0);
    free(bytes);
}

/* The steps and the trips. Then for each agent, in the order of the poses, a line of numbers. */
static void write_report(const wpt_sim *sim, FILE *file)
{
    static wpt_pose poses[256];
    size_t count = wpt_sim_read_poses(sim, poses, 256, sizeof *poses);
    require(count <= 256);
    fprintf(file, "%" PRIu64 " %" PRIu64 "\n", wpt_sim_step_count(sim), wpt_sim_trip_count(sim));
    for (size_t i = 0; i < count; i++) {
        wpt_agent agent;
        require(wpt_sim_get_agent(sim, poses[i].id, &agent, sizeof agent));
        fprintf(file, "%u %zu %d %.3f %.3f %.3f %.3f %.3f %d %d %u\n", (unsigned)agent.id,
                agent.type, (int)agent.state, agent.position.x, agent.position.y, agent.position.z,
                agent.heading, agent.speed, (int)agent.destination, (int)agent.order,
                (unsigned)agent.trips);
    }
    require(fclose(file) == 0);
}

int main(int argc, char **argv)
{
    if (argc != 3) {
        fputs("usage: write-fixtures NETWORKS OUT\n", stderr);
        return EXIT_FAILURE;
    }
    for (const fixture *game = fixtures; game < fixtures + FIXTURE_COUNT; game++) {
        wpt_sim *sim = play(game, argv[1]);
        write_snapshot(sim, create(argv[2], game->name, "save"));
        write_report(sim, create(argv[2], game->name, "txt"));
        wpt_sim_free(sim);
    }
    return EXIT_SUCCESS;
}
