/* Orders: lists of waypoints that agents visit. */
#include "model/scene.h"
#include "model/stop.h"

#include <stdlib.h>

void wpt_order_defaults(wpt_order *order, size_t size)
{
    const layout *type = &record_layouts[WPT_SUBJECT_ORDER];
    wpt_order values = *(const wpt_order *)type->defaults;
    values.agent_type = built_in_types[WPT_TYPE_CAR].name;
    layout_give(type, &values, order, size);
}

size_t wpt_network_order_count(const wpt_network *network)
{
    return network->tables[WPT_SUBJECT_ORDER].rows.count;
}

int32_t wpt_network_order_id_at(const wpt_network *network, size_t index)
{
    return scene_id_at(network, WPT_SUBJECT_ORDER, index);
}

bool wpt_network_get_order(const wpt_network *network, int32_t id, wpt_order *order, size_t size)
{
    return scene_get(network, WPT_SUBJECT_ORDER, id, order, size);
}

wpt_status wpt_network_add_order(wpt_network *network, const wpt_order *order, int32_t *id,
                                 wpt_error *error)
{
    return scene_add(network, WPT_SUBJECT_ORDER, order, id, error);
}

/* Changes an order, or with NULL removes it, and has its stops follow. */
static wpt_status change_order(wpt_network *network, int32_t id, const wpt_order *order,
                               wpt_error *error)
{
    wpt_order old;
    if (!wpt_network_get_order(network, id, &old, sizeof old))
        return scene_fail_missing(WPT_SUBJECT_ORDER, id, error);
    TRY(edit_begin(network, order ? N_("Change Order") : N_("Remove Order"), error));
    if (!stops_follow_order(network, &old, order ? order->name : NULL))
        return edit_end_allocating(network, false, error);
    return edit_end(network, order ? scene_set(network, WPT_SUBJECT_ORDER, id, order, error)
                                   : scene_remove(network, WPT_SUBJECT_ORDER, id, error));
}

wpt_status wpt_network_set_order(wpt_network *network, int32_t id, const wpt_order *order,
                                 wpt_error *error)
{
    record_values values;
    TRY(scene_take(network, WPT_SUBJECT_ORDER, &values, order, error));
    return change_order(network, id, &values.order, error);
}

wpt_status wpt_network_remove_order(wpt_network *network, int32_t id, wpt_error *error)
{
    return change_order(network, id, NULL, error);
}

static bool visits(const wpt_order *order, wpt_id id)
{
    for (size_t i = 0; i < order->waypoint_count; i++)
        if (order->waypoints[i] == id)
            return true;
    return false;
}

bool scene_forget_waypoint(wpt_network *network, wpt_id id)
{
    const record_table *table = &network->tables[WPT_SUBJECT_ORDER];
    for (size_t i = 0; i < table->rows.count; i++) {
        const record *old = table->rows.items[i];
        if (!visits(&old->as.order, id))
            continue;
        if (!edit_put_record(network, WPT_SUBJECT_ORDER, old->id, &old->as, &old->foreign))
            return false;
        wpt_order *order = &table->rows.items[i]->as.order;
        order->waypoint_count = ids_remove((wpt_id *)order->waypoints, order->waypoint_count, id);
    }
    return true;
}
