/* Times a step with 150 cars and 300 people round a focus that circles the middle of a town. */
#include <waypoint/sim.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum {
    CARS = 150,
    PEOPLE = 300,
    STEPS = 6000,
    CIRCUIT_RADIUS = 150, /* metres */
    CIRCUIT_SPEED = 12,
};

static wpt_error error;
static wpt_pose poses[CARS + PEOPLE];

static void must(wpt_status status)
{
    if (status != WPT_OK) {
        fprintf(stderr, "time-focus: %s\n", error.message);
        exit(EXIT_FAILURE);
    }
}

/* The middle of the footpaths, which a real town has only in some parts. */
static wpt_point find_centre(const wpt_network *network)
{
    wpt_point sum = {0, 0, 0};
    double count = 0;
    for (size_t i = 0; i < wpt_network_waypoint_count(network); i++) {
        wpt_waypoint waypoint;
        wpt_network_get_waypoint(network, wpt_network_id_at(network, i), &waypoint,
                                 sizeof waypoint);
        double weight = waypoint.kind == WPT_KIND_FOOTPATH ? 1 : 1e-6;
        sum.x += weight * waypoint.position.x;
        sum.y += weight * waypoint.position.y;
        count += weight;
    }
    return wpt_network_to_metres(network, (wpt_point){sum.x / count, sum.y / count, 0});
}

static void move_focus(wpt_sim *sim, wpt_point centre)
{
    double angle = wpt_sim_time(sim) * CIRCUIT_SPEED / CIRCUIT_RADIUS;
    wpt_focus focus;
    wpt_focus_defaults(NULL, &focus, sizeof focus);
    focus.position = (wpt_point){centre.x + CIRCUIT_RADIUS * sin(angle),
                                 centre.y - CIRCUIT_RADIUS * cos(angle), 0};
    focus.heading = angle;
    /* So dense that the limits set the numbers. */
    focus.cars = (wpt_population){40, 170, 400, 60, CARS};
    focus.pedestrians = (wpt_population){20, 80, 400, 600, PEOPLE};
    focus.boats.outer_radius = 0;
    must(wpt_sim_set_foci(sim, NULL, &focus, 1, sizeof focus, &error));
}

int main(int argc, char **argv)
{
    if (argc < 2) {
        fputs("Usage: time-focus NETWORK [SEED]\n", stderr);
        return EXIT_FAILURE;
    }
    wpt_network *network;
    wpt_map *map;
    wpt_sim *sim;
    wpt_sim_options options;
    must(wpt_network_load(argv[1], &network, &error));
    must(wpt_map_bake(network, NULL, &map, &error));
    wpt_sim_options_defaults(map, &options, sizeof options);
    options.empty = true;
    options.mode = WPT_MODE_TRIPS;
    options.seed = argc > 2 ? strtoull(argv[2], NULL, 10) : 1;
    must(wpt_sim_new(map, &options, &sim, &error));
    wpt_point centre = find_centre(network);
    move_focus(sim, centre);
    wpt_sim_fill_foci(sim);

    double agents = 0;
    clock_t start = clock();
    for (int step = 0; step < STEPS; step++) {
        move_focus(sim, centre);
        wpt_sim_step(sim);
        agents += (double)wpt_sim_read_poses(sim, poses, CARS + PEOPLE, sizeof *poses);
    }
    printf("{\"updates_per_second\":%.0f,\"agents\":%.0f}\n",
           agents * CLOCKS_PER_SEC / (double)(clock() - start), agents / STEPS);
    wpt_sim_free(sim);
    wpt_map_free(map);
    wpt_network_free(network);
    return EXIT_SUCCESS;
}
