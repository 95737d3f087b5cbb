/* A map's own copy of the agent types and the orders. */
#include "map/map.h"

static bool copy_orders(catalogue *copy, const wpt_network *network)
{
    size_t count = wpt_network_order_count(network);
    copy->orders = memory_calloc(copy->allocator, count + 1, sizeof *copy->orders);
    copy->order_types = memory_calloc(copy->allocator, count + 1, sizeof *copy->order_types);
    if (!copy->orders || !copy->order_types)
        return false;
    while (copy->order_count < count) {
        size_t index = copy->order_count++;
        wpt_order *order = &copy->orders[index];
        wpt_network_get_order(network, wpt_network_order_id_at(network, index), order,
                              sizeof *order);
        size_t type = wpt_network_find_agent_type(network, order->agent_type);
        copy->order_types[index] = type == WPT_NO_INDEX ? NONE : (uint32_t)type;
    }
    return true;
}

int32_t catalogue_order_agents(const catalogue *known, size_t order)
{
    bool can_run = known->orders[order].waypoint_count > 0 && known->order_types[order] != NONE;
    return can_run ? known->orders[order].agent_count : 0;
}

uint64_t started_types(const wpt_network *network)
{
    uint64_t types = 0;
    for (size_t i = 0; i < wpt_network_agent_type_count(network); i++) {
        wpt_agent_type type;
        wpt_network_get_agent_type(network, i, &type, sizeof type);
        types |= (uint64_t)(type.count > 0) << i;
    }
    for (size_t i = 0; i < wpt_network_order_count(network); i++) {
        wpt_order order;
        wpt_network_get_order(network, wpt_network_order_id_at(network, i), &order, sizeof order);
        size_t type = wpt_network_find_agent_type(network, order.agent_type);
        if (type != WPT_NO_INDEX && order.waypoint_count > 0 && order.agent_count > 0)
            types |= (uint64_t)1 << type;
    }
    return types;
}

bool catalogue_copy(catalogue *copy, const wpt_network *network, uint64_t types)
{
    while (copy->type_count < wpt_network_agent_type_count(network)) {
        size_t index = copy->type_count++;
        wpt_agent_type *type = &copy->types[index];
        wpt_network_get_agent_type(network, index, type, sizeof *type);
        copy->baked |= (types | ALWAYS_BAKED) & (uint64_t)1 << index;
    }
    wpt_scene scene;
    wpt_network_get_scene(network, &scene, sizeof scene);
    copy->through_traffic = scene.through_traffic;
    return copy_orders(copy, network);
}

void catalogue_free(catalogue *known)
{
    memory_free(known->allocator, known->orders);
    memory_free(known->allocator, known->order_types);
}
