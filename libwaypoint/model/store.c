/* The array of waypoints, and the values that depend on the network's scale. */
#include "model/store.h"

#include "model/rect.h"
#include "support/number.h"

#include <stdlib.h>

wpt_status store_fail_no_waypoint(wpt_id id, wpt_error *error)
{
    return FAIL(error, WPT_ERROR_NOT_FOUND, _("There is no waypoint %d"), (int)id);
}

wpt_status store_fail_no_link(wpt_id from, wpt_id to, wpt_error *error)
{
    return FAIL(error, WPT_ERROR_NOT_FOUND, _("There is no link from waypoint %d to %d"), (int)from,
                (int)to);
}

wpt_status store_fail_neighbours(wpt_id id, wpt_error *error)
{
    return FAIL(error, WPT_ERROR_LIMIT, _("Waypoint %d has too many neighbours: the limit is %d"),
                (int)id, WPT_MAX_NEIGHBOURS);
}

wpt_status store_make_room(wpt_network *network, wpt_error *error)
{
    size_t wanted = network->nodes.count + 1;
    if (wanted > WPT_MAX_WAYPOINTS)
        return FAIL(error, WPT_ERROR_LIMIT, _("There are too many waypoints: the limit is %d"),
                    WPT_MAX_WAYPOINTS);
    if (!ARRAY_RESERVE(network->nodes, wanted) || !id_map_reserve(&network->indices, wanted))
        return FAIL_MEMORY(error);
    return WPT_OK;
}

node *store_attach(wpt_network *network, const node *waypoint)
{
    size_t index = network->nodes.count++;
    network->nodes.items[index] = *waypoint;
    network->link_count += waypoint->out.count;
    id_map_set(&network->indices, waypoint->id, index);
    return &network->nodes.items[index];
}

node store_detach(wpt_network *network, wpt_id id)
{
    size_t index = id_map_get(&network->indices, id);
    node *place = &network->nodes.items[index];
    node waypoint = *place;
    *place = network->nodes.items[--network->nodes.count];
    id_map_set(&network->indices, place->id, index);
    id_map_remove(&network->indices, id);
    network->link_count -= waypoint.out.count;
    return waypoint;
}

void store_sort(wpt_network *network)
{
    node *nodes = network->nodes.items;
    size_t in_order = 1;
    while (in_order < network->nodes.count && nodes[in_order - 1].id < nodes[in_order].id)
        in_order++;
    if (in_order >= network->nodes.count)
        return;
    array_sort(nodes, network->nodes.count, sizeof *nodes, compare_int32);
    for (size_t i = 0; i < network->nodes.count; i++)
        id_map_set(&network->indices, nodes[i].id, i);
}

double store_units(const wpt_network *network, double metres)
{
    double scale = store_settings(network)->scale;
    return scale == 1 ? metres : number_round(metres / scale, 12);
}

double store_width(const wpt_network *network, const node *waypoint)
{
    if (waypoint->width != WPT_DEFAULT)
        return waypoint->width;
    return store_units(network, wpt_kind_default_width((wpt_kind)waypoint->kind));
}

double store_speed(const wpt_network *network, const node *waypoint)
{
    if (waypoint->speed != WPT_DEFAULT)
        return waypoint->speed;
    return store_units(network, wpt_kind_default_speed((wpt_kind)waypoint->kind));
}

static double widest(double width, const wpt_link *overrides)
{
    bool wider = overrides && (overrides->own & WPT_LINK_WIDTH) && overrides->width > width;
    return wider ? overrides->width : width;
}

static wpt_rect links_area(const wpt_network *network, const node *waypoint, const id_list *others)
{
    wpt_rect area = RECT_EMPTY;
    for (size_t i = 0; i < others->count; i++) {
        const node *other = store_find(network, id_list_items(others)[i]);
        if (!other) /* in the middle of an edit */
            continue;
        double width = widest(store_width(network, other), node_read_link(other, waypoint->id));
        width = widest(width, node_read_link(waypoint, other->id));
        area = rect_union(area, rect_union(rect_around(other->position, width / 2),
                                           rect_around(waypoint->position, width / 2)));
    }
    return area;
}

wpt_rect store_area(const wpt_network *network, const node *waypoint)
{
    return rect_union(rect_around(waypoint->position, store_width(network, waypoint) / 2),
                      rect_union(links_area(network, waypoint, &waypoint->out),
                                 links_area(network, waypoint, &waypoint->in)));
}

bool store_copy_table(wpt_network *network, const wpt_network *source, wpt_subject subject)
{
    record_table *table = &network->tables[subject];
    while (table->rows.count > 0)
        record_free(subject, table->rows.items[--table->rows.count]);
    for (size_t i = 0; i < source->tables[subject].rows.count; i++) {
        const record *item = source->tables[subject].rows.items[i];
        if (!record_store(table, subject, item->id, &item->as, &item->foreign))
            return false;
    }
    table->next_id = source->tables[subject].next_id;
    return true;
}
