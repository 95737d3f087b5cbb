/* Times reading a network's XML against making its packed map ready to step. */
#include <waypoint/sim.h>

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum {
    RUNS = 15
};

/* The processor's time for this process, the kernel's share included, in milliseconds. */
static double now(void)
{
    return 1000.0 * (double)clock() / CLOCKS_PER_SEC;
}

static void keep_least(double *least, double since)
{
    double taken = now() - since;
    *least = *least > 0 && *least < taken ? *least : taken;
}

static void require(wpt_status status, const wpt_error *error)
{
    if (status == WPT_OK)
        return;
    fprintf(stderr, "%s\n", error->message);
    exit(EXIT_FAILURE);
}

int main(int argc, char **argv)
{
    if (argc != 3) {
        fputs("Usage: load-map NETWORK.xml NETWORK.wpmap\n", stderr);
        return EXIT_FAILURE;
    }
    double xml = 0, loaded = 0, started = 0;
    for (int run = 0; run < RUNS; run++) {
        wpt_error error;
        wpt_network *network;
        wpt_map *map;
        wpt_sim *sim;
        double start = now();
        require(wpt_network_load(argv[1], &network, &error), &error);
        keep_least(&xml, start);
        wpt_network_free(network);

        start = now();
        require(wpt_map_load(argv[2], NULL, &map, &error), &error);
        keep_least(&loaded, start);
        require(wpt_sim_new(map, NULL, &sim, &error), &error);
        keep_least(&started, start);
        wpt_sim_free(sim);
        wpt_map_free(map);
    }
    printf("Reading the XML          %7.1f ms\n", xml);
    printf("Loading the packed map   %7.1f ms  %.1f times\n", loaded, loaded / xml);
    printf("... and placing agents   %7.1f ms  %.1f times\n", started, started / xml);
    return EXIT_SUCCESS;
}
