/* What a pass over a network adds up to. */
#include "totals.h"

#include <math.h>

static void add_links(Totals *totals, const wpt_network *network, const wpt_waypoint *from)
{
    const wpt_id *neighbours;
    size_t count = wpt_network_neighbours(network, from->id, &neighbours);
    for (size_t i = 0; i < count; i++) {
        wpt_link link;
        wpt_network_get_link(network, from->id, neighbours[i], &link, sizeof link);
        wpt_point to = wpt_network_position(network, neighbours[i]);
        double length = hypot(to.x - from->position.x, to.y - from->position.y);
        totals->lane_metres[link.kind] += length * link.lanes * wpt_network_scale(network);
    }
}

Totals add_up(const wpt_network *network)
{
    Totals totals = {0};
    for (size_t i = 0; i < wpt_network_waypoint_count(network); i++) {
        wpt_waypoint waypoint;
        wpt_network_get_waypoint(network, wpt_network_id_at(network, i), &waypoint,
                                 sizeof waypoint);
        totals.signals += waypoint.has_signal;
        totals.stops += waypoint.has_stop;
        totals.buildings += waypoint.has_building;
        add_links(&totals, network, &waypoint);
    }
    return totals;
}
