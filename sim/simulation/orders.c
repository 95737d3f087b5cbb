/* Giving the network's orders to agents, and saying why an order lacks some. */
#include "simulation/simulation.h"

#include <stdlib.h>

static population *population_of(const sim_state *current, size_t entry)
{
    return current->populations[current->agents.items[entry].kind];
}

static wpt_agent describe(const sim_state *current, size_t entry)
{
    return state_describe(current, &current->agents.items[entry]);
}

static bool set_order(sim_state *current, size_t entry, uint32_t order)
{
    population *group = population_of(current, entry);
    return group->class->set_order(group, current->agents.items[entry].slot, order);
}

static bool is_free_for(const sim_state *current, size_t entry, uint32_t order)
{
    wpt_agent agent = describe(current, entry);
    return agent.order == -1 && agent.state != WPT_STATE_HANDED_OVER &&
           agent.type == current->map->catalogue.order_types[order];
}

static int32_t count_missing(const sim_state *current, uint32_t order)
{
    const catalogue *known = &current->map->catalogue;
    int32_t missing = catalogue_order_agents(known, order);
    for (size_t i = 0; missing > 0 && i < current->agents.count; i++)
        missing -= describe(current, i).order == known->orders[order].id;
    return missing;
}

static bool move_to_first_stop(sim_state *current, size_t entry, uint32_t order)
{
    const link_graph *graph = &current->map->graphs[current->agents.items[entry].kind];
    uint32_t point = graph_find_point(graph, current->map->catalogue.orders[order].waypoints[0]);
    if (point == NONE)
        return false;
    const graph_point *stop = &graph->points[point];
    uint32_t side = graph_stop_approach(graph, point);
    vector at = stop->at;
    if (side != NONE) /* well before it, and by its kerb */
        at = vector_along(vector_between(at, graph->points[graph->links[side].from].at, 0.5),
                          vector_left(graph_direction(graph, side)),
                          current->map->ways[0].kerb_side * graph->links[side].width / 2.0);
    population *group = population_of(current, entry);
    return group->class->move(group, current->agents.items[entry].slot,
                              (wpt_point){at.x, at.y, stop->z});
}

/* To the agents from entry `first` on. Returns how many it still lacks. */
static int32_t hand_out(sim_state *current, uint32_t order, size_t first)
{
    int32_t missing = count_missing(current, order);
    for (size_t i = first; missing > 0 && i < current->agents.count; i++)
        missing -= is_free_for(current, i, order) && set_order(current, i, order);
    return missing;
}

/* They may have been placed on another island. If one cannot follow it from there, none can. */
static void fetch_agents(sim_state *current, uint32_t order, size_t first, int32_t missing)
{
    for (size_t i = first; missing > 0 && i < current->agents.count; i++) {
        if (!is_free_for(current, i, order))
            continue;
        if (!move_to_first_stop(current, i, order) || !set_order(current, i, order))
            return;
        missing--;
    }
}

void wpt_sim_give_orders(wpt_sim *sim, wpt_agent_id first)
{
    sim_state *current = sim->state;
    size_t entry = current->agents.count;
    while (entry > 0 && current->agents.items[entry - 1].id >= first)
        entry--;
    for (uint32_t order = 0; order < current->map->catalogue.order_count; order++)
        fetch_agents(current, order, entry, hand_out(current, order, entry));
}

/* After an edit of the order, it keeps no more agents than it asks for, and none of its old type.
 */
static void release_surplus(sim_state *current, uint32_t order, bool has_new_type)
{
    const catalogue *known = &current->map->catalogue;
    int32_t places = known->orders[order].agent_count;
    for (size_t i = 0; i < current->agents.count; i++) {
        wpt_agent agent = describe(current, i);
        if (agent.order == known->orders[order].id &&
            ((has_new_type && agent.type != known->order_types[order]) || places-- <= 0))
            set_order(current, i, NONE);
    }
}

static const char *type_name(const catalogue *known, uint32_t order)
{
    return known->order_types[order] == NONE ? "" : known->types[known->order_types[order]].name;
}

void state_update_orders(sim_state *current, const order_record *before, size_t count)
{
    const catalogue *known = &current->map->catalogue;
    for (uint32_t order = 0; order < known->order_count; order++) {
        const wpt_order *now = &known->orders[order];
        const order_record *old =
            count ? bsearch(&now->id, before, count, sizeof *before, compare_int32) : NULL;
        bool has_new_type = old && old->type != known->order_types[order];
        if (has_new_type || (old && now->agent_count < old->agent_count))
            release_surplus(current, order, has_new_type);
        /* One that is followed once may have been finished already. */
        if (now->loop || !old || has_new_type || !old->agent_count)
            hand_out(current, order, 0);
    }
}

static bool has_free_agent(const sim_state *current, uint32_t order)
{
    for (size_t i = 0; i < current->agents.count; i++)
        if (is_free_for(current, i, order))
            return true;
    return false;
}

/* The regions of the roads at a waypoint. False past the last. */
static bool region_at(const roads *baked, const territory *land, wpt_id waypoint, uint32_t index,
                      uint32_t *region)
{
    uint32_t pair[2];
    const uint32_t *through;
    uint32_t point = graph_find_point(baked->graph, waypoint);
    if (point == NONE || index >= roads_to_point(baked, point, pair, &through))
        return false;
    *region = land->region[through[index]];
    return true;
}

static bool is_in_region(const roads *baked, const territory *land, wpt_id waypoint,
                         uint32_t region)
{
    for (uint32_t i = 0, found; region != NONE && region_at(baked, land, waypoint, i, &found); i++)
        if (found == region)
            return true;
    return false;
}

/* Vehicles leave out what they cannot reach. Returns the first such waypoint, or WPT_NO_ID. */
static wpt_id find_missed_stop(const sim_state *current, uint32_t index)
{
    const catalogue *known = &current->map->catalogue;
    const wpt_order *order = &known->orders[index];
    uint32_t type = known->order_types[index];
    if (known->types[type].kind == WPT_KIND_FOOTPATH)
        return WPT_NO_ID;
    const roads *baked = &current->map->ways[known->types[type].kind == WPT_KIND_WATERWAY];
    const territory *land = &baked->territories[type][current->world.mode];
    size_t most = 0;
    for (uint32_t i = 0, region;
         land->region && region_at(baked, land, order->waypoints[0], i, &region); i++) {
        size_t reached = 0;
        while (reached < order->waypoint_count &&
               is_in_region(baked, land, order->waypoints[reached], region))
            reached++;
        most = MAX(most, reached);
    }
    return most < order->waypoint_count ? order->waypoints[most] : WPT_NO_ID;
}

wpt_status wpt_sim_check_orders(const wpt_sim *sim, wpt_error *error)
{
    const sim_state *current = sim->state;
    const catalogue *known = &current->map->catalogue;
    for (uint32_t i = 0; i < known->order_count; i++) {
        const wpt_order *order = &known->orders[i];
        wpt_id missed = catalogue_order_agents(known, i) ? find_missed_stop(current, i) : WPT_NO_ID;
        if (missed != WPT_NO_ID)
            return FAIL(error, WPT_ERROR_NOT_FOUND,
                        _("The order “%s” cannot run in full: the type “%s” cannot get to "
                          "waypoint %d and back"),
                        order->name, type_name(known, i), (int)missed);
        int32_t missing = order->loop || !wpt_sim_step_count(sim) ? count_missing(current, i) : 0;
        if (missing == 0)
            continue;
        int running = order->agent_count - missing;
        if (has_free_agent(current, i))
            return FAIL(error, WPT_ERROR_NOT_FOUND,
                        _("The order “%s” runs with %d of its %d agents: the type “%s” cannot get "
                          "to all of its waypoints and back"),
                        order->name, running, (int)order->agent_count, type_name(known, i));
        return FAIL(error, WPT_ERROR_NO_ROOM,
                    _("The order “%s” runs with %d of its %d agents: no more of the type “%s” "
                      "have a place"),
                    order->name, running, (int)order->agent_count, type_name(known, i));
    }
    return WPT_OK;
}
