/* Agent types. A type's record id is its index, which is also its bit in a link's closed_to. */
#include "model/link.h"
#include "model/scene.h"
#include "model/stop.h"

#include <string.h>

#define TYPES WPT_SUBJECT_AGENT_TYPE

void wpt_agent_type_defaults(wpt_agent_type *type, size_t size, wpt_kind kind)
{
    int index = kind == WPT_KIND_FOOTPATH   ? WPT_TYPE_PEDESTRIAN
                : kind == WPT_KIND_WATERWAY ? WPT_TYPE_BOAT
                                            : WPT_TYPE_CAR;
    layout_give(&record_layouts[TYPES], &built_in_types[index], type, size);
}

size_t wpt_network_agent_type_count(const wpt_network *network)
{
    return network->tables[TYPES].rows.count;
}

static const record *type_at(const wpt_network *network, size_t index)
{
    return network->tables[TYPES].rows.items[index];
}

size_t wpt_network_find_agent_type(const wpt_network *network, const char *name)
{
    for (size_t i = 0; name && i < wpt_network_agent_type_count(network); i++)
        if (strcmp(type_at(network, i)->as.agent_type.name, name) == 0)
            return i;
    return WPT_NO_INDEX;
}

bool wpt_network_get_agent_type(const wpt_network *network, size_t index, wpt_agent_type *type,
                                size_t size)
{
    return index < WPT_MAX_AGENT_TYPES && scene_get(network, TYPES, (int32_t)index, type, size);
}

static wpt_status take_type(const wpt_network *network, size_t index, record_values *values,
                            const wpt_agent_type *given, wpt_error *error)
{
    TRY(scene_take(network, TYPES, values, given, error));
    size_t namesake = wpt_network_find_agent_type(network, values->agent_type.name);
    if (index < WPT_BUILT_IN_TYPES &&
        (namesake != index || values->agent_type.kind != built_in_types[index].kind))
        return FAIL(error, WPT_ERROR_ARGUMENT, _("The built-in type “%s” keeps its name and kind"),
                    built_in_types[index].name);
    if (namesake != WPT_NO_INDEX && namesake != index)
        return FAIL(error, WPT_ERROR_ARGUMENT, _("There is already an agent type “%s”"),
                    values->agent_type.name);
    return WPT_OK;
}

wpt_status wpt_network_add_agent_type(wpt_network *network, const wpt_agent_type *type,
                                      size_t *index, wpt_error *error)
{
    record_values values;
    size_t place = wpt_network_agent_type_count(network);
    TRY(take_type(network, place, &values, type, error));
    TRY(scene_add(network, TYPES, &values, NULL, error));
    if (index)
        *index = place;
    return WPT_OK;
}

/* Gives one type's orders to the type called `heir`, or with NULL to nobody. */
static bool pass_orders_on(wpt_network *network, const char *name, const char *heir)
{
    const record_table *orders = &network->tables[WPT_SUBJECT_ORDER];
    for (size_t i = 0; i < orders->rows.count; i++) {
        const record *old = orders->rows.items[i];
        wpt_order order = old->as.order;
        if (strcmp(order.agent_type, name) != 0 || (heir && strcmp(heir, name) == 0))
            continue;
        order.agent_type = heir ? heir : built_in_types[WPT_TYPE_CAR].name;
        order.agent_count = heir ? order.agent_count : 0;
        if (!edit_put_record(network, WPT_SUBJECT_ORDER, old->id, &order, &old->foreign))
            return false;
    }
    return true;
}

static wpt_status check_index(const wpt_network *network, size_t index, wpt_error *error)
{
    if (index >= wpt_network_agent_type_count(network))
        return scene_fail_missing(TYPES, (int32_t)index, error);
    return WPT_OK;
}

wpt_status wpt_network_set_agent_type(wpt_network *network, size_t index,
                                      const wpt_agent_type *type, wpt_error *error)
{
    record_values values;
    TRY(check_index(network, index, error));
    TRY(take_type(network, index, &values, type, error));
    const record *old = type_at(network, index);
    if (layout_equal(&record_layouts[TYPES], &values, &old->as))
        return WPT_OK;
    TRY(edit_begin(network, N_("Change Agent Type"), error));
    bool done = pass_orders_on(network, old->as.agent_type.name, values.agent_type.name) &&
                edit_put_record(network, TYPES, old->id, &values, &old->foreign);
    return edit_end_allocating(network, done, error);
}

static bool drop_closed_bit(wpt_network *network, size_t index)
{
    uint64_t below = (UINT64_C(1) << index) - 1;
    for (size_t i = 0; i < network->nodes.count; i++) {
        const node *waypoint = &network->nodes.items[i];
        for (size_t k = 0; waypoint->details && k < waypoint->details->links.count; k++) {
            wpt_link *link = &waypoint->details->links.items[k];
            if (link->closed_to <= below)
                continue;
            if (!edit_touch(network, waypoint->id))
                return false;
            link->closed_to = (link->closed_to & below) | (link->closed_to >> 1 & ~below);
            link_tidy(link);
        }
    }
    return true;
}

static bool close_gap(wpt_network *network, size_t index)
{
    size_t last = wpt_network_agent_type_count(network) - 1;
    for (size_t i = index; i < last; i++) {
        const record *later = type_at(network, i + 1);
        if (!edit_put_record(network, TYPES, (int32_t)i, &later->as, &later->foreign))
            return false;
    }
    return edit_put_record(network, TYPES, (int32_t)last, NULL, NULL);
}

wpt_status wpt_network_remove_agent_type(wpt_network *network, size_t index, wpt_error *error)
{
    TRY(check_index(network, index, error));
    const char *name = type_at(network, index)->as.agent_type.name;
    if (index < WPT_BUILT_IN_TYPES)
        return FAIL(error, WPT_ERROR_ARGUMENT, _("The built-in type “%s” cannot be removed"), name);
    TRY(edit_begin(network, N_("Remove Agent Type"), error));
    bool done = pass_orders_on(network, name, NULL) && drop_closed_bit(network, index) &&
                stops_forget_type(network, index) && close_gap(network, index);
    return edit_end_allocating(network, done, error);
}
