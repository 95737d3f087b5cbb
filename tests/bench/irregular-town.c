/*
 * A town in which no two junctions are alike, with about the mix that an imported one has: avenues
 * with lights, crooked side streets, one-way streets, T junctions, dead ends, and hills.
 */
#include "scenes.h"

#include <math.h>

#define BLOCK_METRES 95.0
#define AVENUE_SPACING 6 /* blocks */

typedef struct {
    wpt_network *network;
    GRand *random;
} Town;

static bool is_avenue(int line, int size)
{
    return line % AVENUE_SPACING == AVENUE_SPACING / 2 && line < size - 1;
}

static bool happens(const Town *town, double chance)
{
    return g_rand_double(town->random) < chance;
}

/* Within `stray` metres of a place. */
static wpt_id add_point(const Town *town, double x, double y, double stray, bool is_main,
                        bool has_signal)
{
    wpt_waypoint waypoint;
    wpt_waypoint_defaults(&waypoint, sizeof waypoint);
    x += g_rand_double_range(town->random, -stray, stray);
    y += g_rand_double_range(town->random, -stray, stray);
    waypoint.position = (wpt_point){x, y, MAX(40 * sin(x / 700) * sin(y / 900) - 25, 0)};
    waypoint.rank += is_main ? 2 : 0;
    waypoint.has_signal = has_signal;
    wpt_id id;
    must(wpt_network_add_waypoint(town->network, &waypoint, &id, &error));
    return id;
}

static void add_link(const Town *town, wpt_id from, wpt_id to, bool is_main, bool is_two_way)
{
    must(wpt_network_connect(town->network, from, to, is_two_way, &error));
    wpt_link link = {.size = sizeof link, .lanes = is_main ? 2 : 1, .speed = is_main ? 15.6 : 11.2};
    link.width = 3.5 * link.lanes * (is_two_way ? 2 : 1);
    uint32_t fields = WPT_LINK_LANES | WPT_LINK_SPEED | WPT_LINK_WIDTH;
    must(wpt_network_set_link(town->network, from, to, &link, fields, &error));
    if (is_two_way)
        must(wpt_network_set_link(town->network, to, from, &link, fields, &error));
}

static wpt_point position_of(const Town *town, wpt_id id)
{
    wpt_waypoint waypoint;
    wpt_network_get_waypoint(town->network, id, &waypoint, sizeof waypoint);
    return waypoint.position;
}

/* With up to three bends. A side street may be missing, be one-way, or end halfway. */
static void add_street(const Town *town, wpt_id from, wpt_id to, bool is_main)
{
    if (!is_main && happens(town, 0.22))
        return;
    bool is_two_way = is_main || happens(town, 0.7);
    bool is_dead_end = !is_main && is_two_way && happens(town, 0.08);
    wpt_point start = position_of(town, from);
    wpt_point end = position_of(town, to);
    int parts = is_dead_end ? 2 : g_rand_int_range(town->random, 1, 5);
    for (int i = 1; i < parts; i++) {
        double share = (double)i / parts;
        wpt_id bend =
            add_point(town, start.x + share * (end.x - start.x),
                      start.y + share * (end.y - start.y), is_main ? 0.5 : 2, is_main, false);
        add_link(town, from, bend, is_main, is_two_way);
        from = bend;
    }
    if (!is_dead_end)
        add_link(town, from, to, is_main, is_two_way);
}

void lay_irregular_town(wpt_network *network, int size)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    wpt_id *above = g_new0(wpt_id, (size_t)size);
    const Town town = {network, random};
    for (int row = 0; row < size; row++) {
        for (int column = 0; column < size; column++) {
            int avenues = is_avenue(row, size) + is_avenue(column, size);
            wpt_id id =
                add_point(&town, column * BLOCK_METRES, row * BLOCK_METRES, avenues ? 6 : 18,
                          avenues > 0, happens(&town, avenues * avenues / 4.0));
            /* One-way streets take turns in direction. */
            if (column > 0)
                add_street(&town, row % 2 ? id : above[column - 1],
                           row % 2 ? above[column - 1] : id, is_avenue(row, size));
            if (row > 0)
                add_street(&town, column % 2 ? id : above[column], column % 2 ? above[column] : id,
                           is_avenue(column, size));
            above[column] = id;
        }
    }
    g_free(above);
}
