/* A copy of a network with only its roads, footpaths or waterways. */
#include "model/store.h"

/* Goes by the original, as the copy's links change with their ends. */
static wpt_status drop_other_links(const wpt_network *network, const node *waypoint, wpt_kind kind,
                                   wpt_network *copy, wpt_error *error)
{
    for (size_t i = 0; i < waypoint->out.count; i++) {
        wpt_id to = id_list_items(&waypoint->out)[i];
        wpt_link link;
        if (wpt_network_get_link(network, waypoint->id, to, &link, sizeof link) &&
            link.kind != kind)
            TRY(wpt_network_disconnect(copy, waypoint->id, to, false, error));
    }
    return WPT_OK;
}

/* A crossing that stays becomes a waypoint of the kind, with the width and speed that it had. */
static wpt_status drop_or_convert(wpt_network *copy, wpt_id id, wpt_kind kind, wpt_error *error)
{
    const node *waypoint = store_find(copy, id);
    if (waypoint->kind == kind)
        return WPT_OK;
    if (waypoint->out.count + waypoint->in.count == 0)
        return wpt_network_delete_waypoint(copy, id, error);
    const wpt_waypoint values = {sizeof values, .width = store_width(copy, waypoint),
                                 .speed = store_speed(copy, waypoint), .kind = kind};
    return wpt_network_set_waypoint(copy, id, &values,
                                    WPT_FIELD_KIND | WPT_FIELD_WIDTH | WPT_FIELD_SPEED, error);
}

static wpt_status drop_other_agents(wpt_network *copy, wpt_kind kind, wpt_error *error)
{
    const record_table *types = &copy->tables[WPT_SUBJECT_AGENT_TYPE];
    const record_table *orders = &copy->tables[WPT_SUBJECT_ORDER];
    for (size_t i = orders->rows.count; i-- > 0;) {
        const wpt_order *order = &orders->rows.items[i]->as.order;
        size_t type = wpt_network_find_agent_type(copy, order->agent_type);
        if (types->rows.items[type]->as.agent_type.kind != kind)
            TRY(wpt_network_remove_order(copy, order->id, error));
    }
    for (size_t i = 0; i < types->rows.count; i++)
        if (types->rows.items[i]->as.agent_type.kind != kind)
            types->rows.items[i]->as.agent_type.count = 0;
    return WPT_OK;
}

static wpt_status keep_kind(const wpt_network *network, wpt_kind kind, wpt_network *copy,
                            wpt_error *error)
{
    wpt_network_keep_history(copy, false);
    TRY(drop_other_agents(copy, kind, error));
    for (size_t i = 0; i < network->nodes.count; i++)
        TRY(drop_other_links(network, &network->nodes.items[i], kind, copy, error));
    for (size_t i = 0; i < network->nodes.count; i++)
        TRY(drop_or_convert(copy, network->nodes.items[i].id, kind, error));
    store_sort(copy);
    wpt_network_keep_history(copy, true);
    wpt_network_mark_saved(copy);
    return WPT_OK;
}

wpt_status wpt_network_copy_kind(const wpt_network *network, wpt_kind kind, wpt_network **copy,
                                 wpt_error *error)
{
    const wpt_waypoint values = {.kind = kind};
    *copy = NULL;
    TRY(layout_check(&waypoint_values_layout, &values, WPT_FIELD_KIND, error));
    TRY(wpt_network_copy(network, copy, error));
    wpt_status status = keep_kind(network, kind, *copy, error);
    if (status != WPT_OK) {
        wpt_network_free(*copy);
        *copy = NULL;
    }
    return status;
}
