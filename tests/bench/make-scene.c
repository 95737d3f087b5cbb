/* Writes the benchmark's scenes: a signalled grid, that grid for SUMO, or a town with pavements. */
#include <waypoint/shape.h>
#include <waypoint/waypoint.h>

#include <glib.h>
#include <stdio.h>
#include <stdlib.h>

#define BLOCK_METRES 120.0
#define PAVEMENT_METRES 3.0

static wpt_error error;

static void must(wpt_status status)
{
    if (status != WPT_OK) {
        fprintf(stderr, "make-scene: %s\n", error.message);
        exit(EXIT_FAILURE);
    }
}

/* Two-way streets, with a signal at every junction. The corners are only bends. */
static wpt_network *make_grid(int size)
{
    wpt_network *network;
    must(wpt_network_new(&network, &error));
    wpt_network_keep_history(network, false);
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
    return network;
}

static void add_pavements(wpt_network *network)
{
    size_t count = wpt_network_waypoint_count(network);
    wpt_id *ids = g_new(wpt_id, count);
    for (size_t i = 0; i < count; i++)
        ids[i] = wpt_network_id_at(network, i);
    must(wpt_network_add_pavements(network, ids, count, PAVEMENT_METRES, true, NULL, &error));
    g_free(ids);
}

static void write_sumo_file(const char *stem, const char *root, const GString *elements)
{
    g_autofree char *path = g_strdup_printf("%s.%s.xml", stem, root);
    g_autofree char *text = g_strdup_printf("<%s>\n%s</%s>\n", root, elements->str, root);
    must(wpt_write_file(path, text, strlen(text), &error));
}

static void write_sumo_roads(const wpt_network *network, const char *stem)
{
    g_autoptr(GString) nodes = g_string_new("");
    g_autoptr(GString) edges = g_string_new("");
    for (size_t i = 0; i < wpt_network_waypoint_count(network); i++) {
        wpt_waypoint from;
        wpt_network_get_waypoint(network, wpt_network_id_at(network, i), &from, sizeof from);
        g_string_append_printf(nodes, "<node id='%d' x='%g' y='%g' type='%s'/>\n", from.id,
                               from.position.x, from.position.y,
                               from.has_signal ? "traffic_light" : "priority");
        const wpt_id *to;
        size_t count = wpt_network_neighbours(network, from.id, &to);
        for (size_t j = 0; j < count; j++)
            g_string_append_printf(edges, "<edge id='%d-%d' from='%d' to='%d' speed='%g'/>\n",
                                   from.id, to[j], from.id, to[j], from.speed);
    }
    write_sumo_file(stem, "nodes", nodes);
    write_sumo_file(stem, "edges", edges);
}

static void append_random_edge(GString *text, const char *attribute, const wpt_network *network,
                               GRand *random)
{
    int32_t index = g_rand_int_range(random, 0, (int32_t)wpt_network_waypoint_count(network));
    wpt_id from = wpt_network_id_at(network, (size_t)index);
    const wpt_id *to;
    int32_t count = (int32_t)wpt_network_neighbours(network, from, &to);
    g_string_append_printf(text, " %s='%d-%d'", attribute, from,
                           to[g_rand_int_range(random, 0, count)]);
}

/* Each car gets two trips, which outlast the benchmark's run. */
static void write_sumo_trips(const wpt_network *network, const char *stem, int cars)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(GString) trips =
        g_string_new("<vType id='car' length='4.5' width='1.8' minGap='2' speedDev='0'/>\n");
    for (int car = 0; car < cars; car++) {
        g_string_append_printf(trips, "<trip id='%d' type='car' depart='0'", car);
        append_random_edge(trips, "from", network, random);
        append_random_edge(trips, "via", network, random);
        append_random_edge(trips, "to", network, random);
        g_string_append(trips, " departPos='random_free'/>\n");
    }
    write_sumo_file(stem, "routes", trips);
}

static bool read_count(const char *text, int least, int *count)
{
    gint64 value = 0;
    bool valid = g_ascii_string_to_signed(text, 10, least, 1000000, &value, NULL);
    *count = (int)value;
    return valid;
}

int main(int argc, char **argv)
{
    bool grid = argc == 4 && g_str_equal(argv[1], "grid");
    bool town = argc == 4 && g_str_equal(argv[1], "town");
    int size;
    int cars = 0;
    bool sumo = argc == 5 && g_str_equal(argv[1], "sumo") && read_count(argv[4], 1, &cars);
    if (!(grid || town || sumo) || !read_count(argv[2], 2, &size)) {
        fputs("Usage: make-scene grid|town SIZE FILE\n"
              "       make-scene sumo SIZE STEM CARS\n",
              stderr);
        return EXIT_FAILURE;
    }

    wpt_network *network = make_grid(size);
    if (town)
        add_pavements(network);
    if (sumo) {
        write_sumo_roads(network, argv[3]);
        write_sumo_trips(network, argv[3], cars);
    } else {
        must(wpt_network_save(network, argv[3], &error));
    }
    wpt_network_free(network);
    return EXIT_SUCCESS;
}
