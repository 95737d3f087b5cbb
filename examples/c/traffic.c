/*
 * Runs a network's saved scene for a minute of 60 Hz frames. It is valid C and C++:
 *
 *     cc traffic.c $(pkg-config --cflags --libs waypoint-sim) -o traffic && ./traffic town.xml
 */
#include <waypoint/sim.h>

#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv)
{
    wpt_network *network = NULL;
    wpt_map *map = NULL;
    wpt_sim *sim = NULL;
    wpt_error error;
    bool started = wpt_network_load(argc > 1 ? argv[1] : "town.xml", &network, &error) == WPT_OK &&
                   wpt_map_bake(network, NULL, &map, &error) == WPT_OK &&
                   wpt_sim_new(map, NULL, &sim, &error) == WPT_OK;
    wpt_map_free(map); /* the simulation keeps what it needs */
    wpt_network_free(network);
    if (!started) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }

    /* A file with only the core fields has no scene, and so no agents of its own. */
    if (wpt_sim_agent_count(sim) == 0 &&
        wpt_sim_add_agents(sim, WPT_TYPE_CAR, 5, NULL, &error) != WPT_OK)
        fprintf(stderr, "%s\n", error.message);

    size_t count = wpt_sim_agent_count(sim);
    wpt_pose *poses = (wpt_pose *)calloc(count, sizeof *poses);
    for (int frame = 0; poses && frame < 60 * 60; frame++) {
        double blend = wpt_sim_advance(sim, 1.0 / 60);
        wpt_sim_read_poses_in(sim, NULL, blend, poses, count, sizeof *poses);
        /* A game would move its models to the poses here. */

        wpt_event event;
        while (wpt_sim_drain_events(sim, &event, 1, sizeof event) > 0) {
            if (event.type == WPT_EVENT_ARRIVED)
                printf("%5.1f s: agent %u is at %d\n", event.time, event.agent, event.waypoint);
        }
    }

    for (size_t i = 0; poses && i < count && i < 5; i++)
        printf("agent %u ends at (%.1f, %.1f)\n", poses[i].id, poses[i].position.x,
               poses[i].position.y);
    free(poses);
    wpt_sim_free(sim);
    return 0;
}
