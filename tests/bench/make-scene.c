/* Writes the benchmark's scenes: grids, an irregular town, a row of any town, and SUMO's files. */
#include "scenes.h"

#include <waypoint/shape.h>

#include <stdio.h>
#include <stdlib.h>

#define BLOCK_METRES 120.0
#define PAVEMENT_METRES 3.0

wpt_error error;

void must(wpt_status status)
{
    if (status != WPT_OK) {
        fprintf(stderr, "make-scene: %s\n", error.message);
        exit(EXIT_FAILURE);
    }
}

/* Two-way streets, with a signal at every junction. The corners are only bends. */
static void lay_grid(wpt_network *network, int size)
{
    wpt_waypoint waypoint;
    wpt_waypoint_defaults(&waypoint, sizeof waypoint);
    for (int row = 0; row < size; row++) {
        for (int column = 0; column < size; column++) {
            waypoint.position = (wpt_point){column * BLOCK_METRES, row * BLOCK_METRES, 0};
            waypoint.has_signal = row % (size - 1) != 0 || column % (size - 1) != 0;
            wpt_id id;
            must(wpt_network_add_waypoint(network, &waypoint, &id, &error));
            if (column > 0)
                must(wpt_network_connect(network, id, id - 1, true, &error));
            if (row > 0)
                must(wpt_network_connect(network, id, id - size, true, &error));
        }
    }
}

/* Free it with g_free(). */
static wpt_id *list_waypoints(const wpt_network *network, size_t *count)
{
    *count = wpt_network_waypoint_count(network);
    wpt_id *ids = g_new(wpt_id, *count);
    for (size_t i = 0; i < *count; i++)
        ids[i] = wpt_network_id_at(network, i);
    return ids;
}

static void lay_paved_grid(wpt_network *network, int size)
{
    lay_grid(network, size);
    size_t count;
    wpt_id *ids = list_waypoints(network, &count);
    must(wpt_network_add_pavements(network, ids, count, PAVEMENT_METRES, true, NULL, &error));
    g_free(ids);
}

/* The index of the junction of two-way roads that is farthest east, or with a `side` of -1 west. */
static size_t find_gate(const wpt_network *network, double side)
{
    size_t gate = 0;
    double farthest = -G_MAXDOUBLE;
    for (size_t i = 0; i < wpt_network_waypoint_count(network); i++) {
        wpt_waypoint at;
        wpt_network_get_waypoint(network, wpt_network_id_at(network, i), &at, sizeof at);
        const wpt_id *to;
        int two_way = 0;
        for (size_t k = wpt_network_neighbours(network, at.id, &to); k-- > 0;)
            two_way += wpt_network_has_link(network, to[k], at.id);
        if (at.kind == WPT_KIND_ROAD && two_way >= 3 && side * at.position.x > farthest) {
            farthest = side * at.position.x;
            gate = i;
        }
    }
    return gate;
}

/* Copies of the network to the east of it, each joined to the last by one road. */
static void make_row(wpt_network *network, int towns)
{
    wpt_items all = {0};
    all.waypoints = list_waypoints(network, &all.waypoint_count);
    size_t east = find_gate(network, 1);
    size_t west = find_gate(network, -1);
    wpt_rect bounds = wpt_network_bounds(network);
    wpt_id gate = wpt_network_id_at(network, east);
    for (int i = 1; i < towns && all.waypoint_count > 0; i++) {
        wpt_items made;
        wpt_point offset = {1.05 * i * (bounds.max_x - bounds.min_x), 0, 0};
        must(wpt_network_duplicate(network, &all, WPT_DEFAULT, offset, &made, &error));
        must(wpt_network_connect(network, gate, made.waypoints[west], true, &error));
        gate = made.waypoints[east];
        wpt_free(made.waypoints);
        wpt_free(made.obstacles);
    }
    g_free(all.waypoints);
}

static bool read_count(const char *text, int least, int *count)
{
    gint64 value = 0;
    bool valid = g_ascii_string_to_signed(text, 10, least, 1000000, &value, NULL);
    *count = (int)value;
    return valid;
}

static int usage(void)
{
    fputs("Usage: make-scene grid|paved|irregular SIZE FILE\n"
          "       make-scene row TOWNS NETWORK FILE\n"
          "       make-scene sumo CARS NETWORK STEM\n",
          stderr);
    return EXIT_FAILURE;
}

int main(int argc, char **argv)
{
    int count;
    if (argc < 4 || argc > 5 || !read_count(argv[2], argc == 4 ? 2 : 1, &count))
        return usage();
    const char *kind = argv[1];
    wpt_network *network;
    must(argc == 5 ? wpt_network_load(argv[3], &network, &error)
                   : wpt_network_new(&network, &error));
    wpt_network_keep_history(network, false);
    int status = EXIT_SUCCESS;
    if (argc == 4 && g_str_equal(kind, "grid"))
        lay_grid(network, count);
    else if (argc == 4 && g_str_equal(kind, "paved"))
        lay_paved_grid(network, count);
    else if (argc == 4 && g_str_equal(kind, "irregular"))
        lay_irregular_town(network, count);
    else if (argc == 5 && g_str_equal(kind, "row"))
        make_row(network, count);
    else if (argc == 5 && g_str_equal(kind, "sumo"))
        write_for_sumo(network, argv[4], count);
    else
        status = usage();
    if (status == EXIT_SUCCESS && !g_str_equal(kind, "sumo"))
        must(wpt_network_save(network, argv[argc - 1], &error));
    wpt_network_free(network);
    return status;
}
