/* Bus stops that do not work as the designer asked. */
#include "check/survey.h"

#include <string.h>

static bool has_order(const wpt_network *network, const char *name)
{
    wpt_order order;
    for (size_t i = 0;
         wpt_network_get_order(network, wpt_network_order_id_at(network, i), &order, sizeof order);
         i++)
        if (strcmp(order.name, name) == 0)
            return true;
    return false;
}

static bool has_its_bays(const wpt_network *network, wpt_layout *layout, wpt_id id)
{
    const wpt_id *from;
    for (size_t i = wpt_network_incoming(network, id, &from); i-- > 0;) {
        wpt_link link;
        wpt_layout_bay bay;
        if (wpt_network_get_link(network, from[i], id, &link, sizeof link) &&
            link.kind == WPT_KIND_ROAD && wpt_network_stops_from(network, from[i], id) &&
            !wpt_layout_get_bay(layout, from[i], id, &bay, sizeof bay))
            return false;
    }
    return true;
}

static bool check_stop(survey *map, wpt_layout *layout, wpt_id id, const wpt_stop *stop)
{
    finding found = {PROBLEM_UNSERVED_STOP, .position = wpt_network_position(map->network, id)};
    if (*stop->order && !has_order(map->network, stop->order))
        return problems_add(
            map->problems, found, &id, 1,
            _("The stop at waypoint %d is for the order “%s”, which does not exist"), id,
            stop->order);
    found.code = PROBLEM_NO_BAY;
    return stop->place != WPT_STOP_IN_BAY || has_its_bays(map->network, layout, id) ||
           problems_add(map->problems, found, &id, 1,
                        _("The stop at waypoint %d is too near a junction or a crossing for a bay, "
                          "so vehicles halt in their lane"),
                        id);
}

bool check_stops(survey *map)
{
    wpt_layout *layout = NULL;
    bool ok = wpt_layout_new(map->network, &layout, NULL) == WPT_OK;
    for (size_t i = 0; ok && i < map->nodes.count; i++) {
        wpt_stop stop;
        wpt_id id = map->nodes.items[i].id;
        ok = !wpt_network_get_stop(map->network, id, &stop, sizeof stop) ||
             check_stop(map, layout, id, &stop);
    }
    wpt_layout_free(layout);
    return ok;
}
