/* Stops: who halts, where, for how long, and from which side. */
#include "model/stop.h"

#include "support/sized.h"
#include "support/text.h"

#include <string.h>

static const wpt_stop stop_defaults = {sizeof(wpt_stop), DEFAULT_STOP_WAIT, .order = ""};

void wpt_stop_defaults(wpt_stop *stop, size_t size)
{
    sized_give(stop, size, &stop_defaults, sizeof stop_defaults);
}

static wpt_stop node_stop(const node *waypoint)
{
    const node_details *details = node_read_details(waypoint);
    return (wpt_stop){sizeof(wpt_stop), details->stop_wait, details->stop_types,
                      details->stop_order ? details->stop_order : "", details->stop_place};
}

bool wpt_network_get_stop(const wpt_network *network, wpt_id id, wpt_stop *stop, size_t size)
{
    const node *waypoint = store_find(network, id);
    if (!waypoint || !waypoint->has_stop)
        return false;
    wpt_stop values = node_stop(waypoint);
    sized_give(stop, size, &values, sizeof values);
    return true;
}

bool node_set_stop(node *waypoint, const wpt_stop *stop)
{
    bool has_order = stop->order && *stop->order;
    node_details *details = node_write_details(waypoint);
    char *order = details && has_order
                      ? text_copy_with(node_allocator(waypoint), stop->order, strlen(stop->order))
                      : NULL;
    if (!details || (has_order && !order))
        return false;
    memory_free(node_allocator(waypoint), details->stop_order);
    waypoint->has_stop = true;
    details->stop_order = order;
    details->stop_wait = stop->wait;
    details->stop_types = stop->types;
    details->stop_place = stop->place;
    return true;
}

wpt_status wpt_network_set_stop(wpt_network *network, wpt_id id, const wpt_stop *stop,
                                wpt_error *error)
{
    const node *waypoint = store_find(network, id);
    if (!waypoint || !stop)
        return wpt_network_set_waypoint(network, id, &(wpt_waypoint){sizeof(wpt_waypoint)},
                                        WPT_FIELD_STOP, error);
    wpt_stop values = stop_defaults, old = node_stop(waypoint);
    TRY(sized_take(&values, sizeof values, stop, error));
    const halt fields = {values.wait, .order = values.order, .place = values.place};
    TRY(layout_check(&stop_layout, &fields, LAYOUT_ALL, error));
    size_t types = wpt_network_agent_type_count(network);
    if (types < WPT_MAX_AGENT_TYPES && values.types >> types)
        return FAIL(error, WPT_ERROR_NOT_FOUND,
                    _("A stop names an agent type that does not exist"));
    if (waypoint->has_stop && values.types == old.types &&
        layout_equal(&stop_layout, &fields,
                     &(halt){old.wait, .order = old.order, .place = old.place}))
        return WPT_OK;
    TRY(edit_begin(network, N_("Change Stop"), error));
    node *changed = edit_touch(network, id);
    return edit_end_allocating(network, changed && node_set_stop(changed, &values), error);
}

bool wpt_network_stops_from(const wpt_network *network, wpt_id from, wpt_id id)
{
    const node *waypoint = store_find(network, id);
    const id_list *approaches = &node_read_details(waypoint)->stop_from;
    return waypoint && waypoint->has_stop &&
           (approaches->count == 0 || id_list_has(approaches, from));
}

static bool has_namesake(const wpt_network *network, const wpt_order *order)
{
    const record_table *orders = &network->tables[WPT_SUBJECT_ORDER];
    for (size_t i = 0; i < orders->rows.count; i++) {
        const record *other = orders->rows.items[i];
        if (other->id != order->id && other->as.order.name &&
            strcmp(other->as.order.name, order->name) == 0)
            return true;
    }
    return false;
}

bool stops_follow_order(wpt_network *network, const wpt_order *order, const char *new_name)
{
    if (!*order->name || (new_name && strcmp(order->name, new_name) == 0) ||
        has_namesake(network, order))
        return true;
    for (size_t i = 0; i < network->nodes.count; i++) {
        node *waypoint = &network->nodes.items[i];
        wpt_stop stop = node_stop(waypoint);
        if (strcmp(stop.order, order->name) != 0)
            continue;
        stop.order = new_name;
        if ((!new_name || !*new_name) && !stop.types)
            stop.types = UINT64_C(1) << wpt_network_find_agent_type(network, order->agent_type);
        if (!edit_touch(network, waypoint->id) || !node_set_stop(waypoint, &stop))
            return false;
    }
    return true;
}

bool stops_forget_type(wpt_network *network, size_t index)
{
    uint64_t below = (UINT64_C(1) << index) - 1;
    for (size_t i = 0; i < network->nodes.count; i++) {
        node *waypoint = &network->nodes.items[i];
        uint64_t types = node_read_details(waypoint)->stop_types;
        if (types <= below)
            continue;
        if (!edit_touch(network, waypoint->id))
            return false;
        waypoint->details->stop_types = (types & below) | (types >> 1 & ~below);
        if (!waypoint->details->stop_types)
            node_forget_stop(waypoint);
    }
    return true;
}
