/* A network's roads, and trips on them, as SUMO's netconvert and duarouter read them. */
#include "scenes.h"

static void write_file(const char *stem, const char *root, const GString *elements)
{
    g_autofree char *path = g_strdup_printf("%s.%s.xml", stem, root);
    g_autofree char *text = g_strdup_printf("<%s>\n%s</%s>\n", root, elements->str, root);
    must(wpt_write_file(path, text, strlen(text), &error));
}

/* Adds the names of the edges to `names`. */
static void write_roads(const wpt_network *roads, const char *stem, GPtrArray *names)
{
    g_autoptr(GString) nodes = g_string_new("");
    g_autoptr(GString) edges = g_string_new("");
    for (size_t i = 0; i < wpt_network_waypoint_count(roads); i++) {
        wpt_waypoint from;
        wpt_network_get_waypoint(roads, wpt_network_id_at(roads, i), &from, sizeof from);
        wpt_point at = wpt_network_to_metres(roads, from.position);
        g_string_append_printf(nodes, "<node id='%d' x='%.2f' y='%.2f' type='%s'/>\n", from.id,
                               at.x, at.y, from.has_signal ? "traffic_light" : "priority");
        const wpt_id *to;
        size_t count = wpt_network_neighbours(roads, from.id, &to);
        for (size_t j = 0; j < count; j++) {
            wpt_link link;
            wpt_network_get_link(roads, from.id, to[j], &link, sizeof link);
            char *name = g_strdup_printf("%d-%d", from.id, to[j]);
            g_ptr_array_add(names, name);
            g_string_append_printf(
                edges, "<edge id='%s' from='%d' to='%d' speed='%g' numLanes='%d' priority='%d'/>\n",
                name, from.id, to[j], link.speed > 0 ? link.speed : from.speed, MAX(link.lanes, 1),
                from.rank);
        }
    }
    write_file(stem, "nodes", nodes);
    write_file(stem, "edges", edges);
}

/* Each car gets two trips, which outlast the benchmark's run. */
static void write_trips(const GPtrArray *edges, const char *stem, int cars)
{
    static const char *const attributes[] = {"from", "via", "to"};
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(GString) trips =
        g_string_new("<vType id='car' length='4.5' width='1.8' minGap='2' speedDev='0'/>\n");
    for (int car = 0; car < cars && edges->len > 0; car++) {
        g_string_append_printf(trips, "<trip id='%d' type='car' depart='0'", car);
        for (size_t i = 0; i < G_N_ELEMENTS(attributes); i++) {
            const char *edge = edges->pdata[g_rand_int_range(random, 0, (int32_t)edges->len)];
            g_string_append_printf(trips, " %s='%s'", attributes[i], edge);
        }
        g_string_append(trips, " departPos='random_free'/>\n");
    }
    write_file(stem, "routes", trips);
}

void write_for_sumo(const wpt_network *network, const char *stem, int cars)
{
    wpt_network *roads;
    must(wpt_network_copy_kind(network, WPT_KIND_ROAD, &roads, &error));
    g_autoptr(GPtrArray) edges = g_ptr_array_new_with_free_func(g_free);
    write_roads(roads, stem, edges);
    write_trips(edges, stem, cars);
    wpt_network_free(roads);
}
