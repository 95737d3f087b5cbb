/* Adding, removing and commanding agents by their ids. */
#include "simulation/simulation.h"

wpt_status check_type(const sim_state *current, size_t type, wpt_error *error)
{
    const catalogue *known = &current->map->catalogue;
    if (type >= known->type_count)
        return FAIL(error, WPT_ERROR_ARGUMENT, _("There is no agent type %zu"), type);
    if (!wpt_map_has_type(current->map, type))
        return FAIL(
            error, WPT_ERROR_ARGUMENT,
            _("The map was not baked for “%s”: give that type a count, or add it to extra_types"),
            known->types[type].name);
    return WPT_OK;
}

static wpt_status make_room(sim_state *current, size_t type, size_t count, wpt_error *error)
{
    TRY(check_type(current, type, error));
    if (count > WPT_MAX_AGENTS - current->agents.count || count >= WPT_NO_AGENT - current->next_id)
        return FAIL(error, WPT_ERROR_LIMIT, _("There can be at most %d agents"), WPT_MAX_AGENTS);
    return state_reserve(current, count) ? WPT_OK : FAIL_MEMORY(error);
}

/* Adds all or none, once there is room in the lists. With WPT_ERROR_NO_ROOM it sets `fitting`. */
static wpt_status spread(sim_state *current, size_t type, size_t count, uint32_t *fitting)
{
    const wpt_allocator *allocator = current->map->allocator;
    wpt_kind kind = current->map->catalogue.types[type].kind;
    population *group = current->populations[kind];
    uint32_t *slots = memory_alloc(allocator, (count + 1) * sizeof *slots);
    wpt_status status = !slots  ? WPT_ERROR_MEMORY
                        : count ? group->class->spread(group, (uint32_t)type, (uint32_t)count,
                                                       current->next_id, slots, fitting)
                                : WPT_OK;
    for (size_t i = 0; status == WPT_OK && i < count; i++)
        state_enrol(current, kind, slots[i]);
    memory_free(allocator, slots);
    return status;
}

wpt_status wpt_sim_add_agents(wpt_sim *sim, size_t type, size_t count, wpt_agent_id *first,
                              wpt_error *error)
{
    sim_state *current = sim->state;
    TRY(make_room(current, type, count, error));
    const wpt_agent_type *kind = &current->map->catalogue.types[type];
    const population *some = current->populations[kind->kind];
    uint32_t fitting = 0;
    wpt_status status = spread(current, type, count, &fitting);
    if (status == WPT_OK && first)
        *first = current->next_id - (wpt_agent_id)count;
    if (status == WPT_ERROR_NO_ROOM && !fitting && !some->count &&
        current->world.mode == WPT_MODE_TRIPS)
        return FAIL(error, status,
                    _("Agents of the type “%s” do not fit; 0 would. Trips need ways that lead "
                      "there and back"),
                    kind->name);
    if (status == WPT_ERROR_NO_ROOM)
        return FAIL(error, status, _("%zu agents of the type “%s” do not fit; %u would"), count,
                    kind->name, (unsigned)fitting);
    return status == WPT_OK ? WPT_OK : FAIL_MEMORY(error);
}

static wpt_status check_position(wpt_point position, wpt_error *error)
{
    if (isfinite(position.x) && isfinite(position.y) && isfinite(position.z))
        return WPT_OK;
    return FAIL(error, WPT_ERROR_ARGUMENT, _("A position must be finite"));
}

static wpt_status no_free_place(wpt_error *error)
{
    return FAIL(error, WPT_ERROR_NO_ROOM, _("There is no free place for the agent"));
}

wpt_status wpt_sim_add_agent(wpt_sim *sim, size_t type, wpt_point position, wpt_agent_id *id,
                             wpt_error *error)
{
    sim_state *current = sim->state;
    TRY(check_position(position, error));
    TRY(make_room(current, type, 1, error));
    wpt_kind kind = current->map->catalogue.types[type].kind;
    population *some = current->populations[kind];
    uint32_t slot;
    wpt_status status = some->class->add(some, (uint32_t)type, current->next_id, position, &slot);
    if (status != WPT_OK)
        return status == WPT_ERROR_NO_ROOM ? no_free_place(error) : FAIL_MEMORY(error);
    wpt_agent_id added = state_enrol(current, kind, slot);
    if (id)
        *id = added;
    return WPT_OK;
}

static wpt_status check_start(sim_state *current, size_t type, double along, double speed,
                              wpt_error *error)
{
    TRY(make_room(current, type, 1, error));
    const wpt_agent_type *values = &current->map->catalogue.types[type];
    if (!(along >= 0 && along <= WPT_MAX_COORDINATE))
        return FAIL(error, WPT_ERROR_ARGUMENT, _("A distance must be finite, and not negative"));
    if (!(speed >= 0 && speed <= MIN(values->top_speed, 1000)))
        return FAIL(error, WPT_ERROR_ARGUMENT,
                    _("The speed must be from 0 to the top speed of “%s”"), values->name);
    return WPT_OK;
}

static wpt_status add_at(sim_state *current, size_t type, way_place place, double speed,
                         wpt_agent_id *id, wpt_error *error)
{
    const wpt_agent_type *values = &current->map->catalogue.types[type];
    population *some = current->populations[values->kind];
    uint32_t slot;
    wpt_status status =
        some->class->add_at(some, (uint32_t)type, current->next_id, place, speed, &slot);
    if (status == WPT_ERROR_NOT_FOUND)
        return FAIL(error, status,
                    _("The type “%s” cannot start there: it is in a junction or a crossing, or on "
                      "a way that leads nowhere"),
                    values->name);
    if (status == WPT_ERROR_NO_ROOM)
        return FAIL(error, status, _("That place is taken, or is not safe at that speed"));
    if (status == WPT_ERROR_ARGUMENT)
        return FAIL(error, status, _("No path of the network allows that speed"));
    if (status != WPT_OK)
        return FAIL_MEMORY(error);
    wpt_agent_id added = state_enrol(current, values->kind, slot);
    if (id)
        *id = added;
    return WPT_OK;
}

wpt_status wpt_sim_add_agent_on_link(wpt_sim *sim, size_t type, wpt_id from, wpt_id to,
                                     int32_t lane, double along, double speed, wpt_agent_id *id,
                                     wpt_error *error)
{
    sim_state *current = sim->state;
    TRY(check_start(current, type, along, speed, error));
    const wpt_agent_type *values = &current->map->catalogue.types[type];
    const population *some = current->populations[values->kind];
    if (graph_find_link(&current->map->graphs[values->kind], from, to) == NONE)
        return FAIL(error, WPT_ERROR_NOT_FOUND,
                    _("There is no link for the type “%s” from waypoint %d to %d"), values->name,
                    (int)from, (int)to);
    way_place place;
    if (lane < 0 || !some->class->locate(some, from, to, lane, along, &place))
        return FAIL(error, WPT_ERROR_NOT_FOUND,
                    _("The link from waypoint %d to %d has no lane %d at that distance"), (int)from,
                    (int)to, (int)lane);
    return add_at(current, type, place, speed, id, error);
}

wpt_status wpt_sim_add_agent_on_track(wpt_sim *sim, size_t type, uint32_t track_index, double along,
                                      double speed, wpt_agent_id *id, wpt_error *error)
{
    sim_state *current = sim->state;
    TRY(check_start(current, type, along, speed, error));
    const wpt_agent_type *values = &current->map->catalogue.types[type];
    way_place place = {.way = track_index, .along = along};
    const roads *baked = MAP_WAYS_OF(current->map, &place.way, small_track_count);
    if (!baked || baked->kind != values->kind ||
        along > to_metres(baked->tracks.items[place.way].length))
        return FAIL(error, WPT_ERROR_NOT_FOUND,
                    _("Track %u is not for the type “%s”, or is not that long"),
                    (unsigned)track_index, values->name);
    return add_at(current, type, place, speed, id, error);
}

static wpt_status find(const wpt_sim *sim, wpt_agent_id id, population **some, uint32_t *slot,
                       wpt_error *error)
{
    agent_entry *entry;
    TRY(state_need_agent(sim->state, id, &entry, error));
    *some = sim->state->populations[entry->kind];
    *slot = entry->slot;
    return WPT_OK;
}

wpt_status wpt_sim_move_agent(wpt_sim *sim, wpt_agent_id id, wpt_point position, wpt_error *error)
{
    population *some;
    uint32_t slot;
    TRY(check_position(position, error));
    TRY(find(sim, id, &some, &slot, error));
    if (!some->class->move(some, slot, position))
        return no_free_place(error);
    state_forget_handed(sim->state, id);
    return WPT_OK;
}

wpt_status wpt_sim_remove_agent(wpt_sim *sim, wpt_agent_id id, wpt_error *error)
{
    population *some;
    uint32_t slot;
    TRY(find(sim, id, &some, &slot, error));
    size_t index = (size_t)(state_find_agent(sim->state, id) - sim->state->agents.items);
    some->class->remove(some, slot);
    ARRAY_REMOVE(sim->state->agents, index);
    state_forget_handed(sim->state, id);
    return WPT_OK;
}

wpt_status wpt_sim_set_destination(wpt_sim *sim, wpt_agent_id id, wpt_id destination,
                                   wpt_error *error)
{
    population *some;
    uint32_t slot;
    TRY(find(sim, id, &some, &slot, error));
    if (!some->class->set_destination(some, slot, destination))
        return FAIL(error, WPT_ERROR_NOT_FOUND, _("Agent %u cannot get to waypoint %d and back"),
                    (unsigned)id, (int)destination);
    return WPT_OK;
}

wpt_status wpt_sim_set_order(wpt_sim *sim, wpt_agent_id id, int32_t order, wpt_error *error)
{
    const catalogue *known = &sim->state->map->catalogue;
    population *some;
    uint32_t slot;
    TRY(find(sim, id, &some, &slot, error));
    uint32_t index = catalogue_find_order(known, order);
    if (index == NONE && order != -1)
        return FAIL(error, WPT_ERROR_NOT_FOUND, _("There is no order %d"), (int)order);
    if (!some->class->set_order(some, slot, index))
        return FAIL(error, WPT_ERROR_NOT_FOUND,
                    _("Agent %u cannot get to the waypoints of order %d"), (unsigned)id,
                    (int)order);
    return WPT_OK;
}

/* The longest go first, while there are long gaps. */
static wpt_status add_each_type(wpt_sim *sim, bool with_orders, wpt_error *error)
{
    const wpt_map *map = sim->state->map;
    const catalogue *known = &map->catalogue;
    uint64_t placed = 0;
    for (size_t round = 0; round < known->type_count; round++) {
        size_t longest = known->type_count;
        for (size_t i = 0; i < known->type_count; i++)
            if (!(placed >> i & 1) && (longest == known->type_count ||
                                       known->types[i].length > known->types[longest].length))
                longest = i;
        placed |= (uint64_t)1 << longest % WPT_MAX_AGENT_TYPES;
        size_t count = with_orders ? wpt_map_starting_count(map, longest)
                                   : (size_t)known->types[longest].count;
        if (count > 0)
            TRY(wpt_sim_add_agents(sim, longest, count, NULL, error));
    }
    return WPT_OK;
}

static size_t count_only_ordered(const wpt_map *map, size_t type)
{
    return wpt_map_starting_count(map, type) - (size_t)map->catalogue.types[type].count;
}

/* The scene's own counts must fit. Those that only orders ask for take the room that is left. */
static wpt_status add_counts_first(wpt_sim *sim, wpt_error *error)
{
    sim_state *current = sim->state;
    while (current->next_id > 0)
        TRY(wpt_sim_remove_agent(sim, --current->next_id, error));
    TRY(add_each_type(sim, false, error));
    for (size_t type = 0; type < current->map->catalogue.type_count; type++) {
        size_t count =
            MIN(count_only_ordered(current->map, type), WPT_MAX_AGENTS - current->agents.count);
        for (uint32_t fitting = 0; count > 0; count = MIN(fitting, count - 1)) {
            TRY(make_room(current, type, count, error));
            wpt_status status = spread(current, type, count, &fitting);
            if (status == WPT_OK)
                break;
            if (status != WPT_ERROR_NO_ROOM)
                return FAIL_MEMORY(error);
        }
    }
    return WPT_OK;
}

wpt_status state_populate(wpt_sim *sim, wpt_error *error)
{
    const wpt_map *map = sim->state->map;
    bool orders_add_some = false;
    for (size_t type = 0; type < map->catalogue.type_count; type++)
        orders_add_some |= count_only_ordered(map, type) > 0;
    wpt_status status = add_each_type(sim, true, error);
    if (orders_add_some && (status == WPT_ERROR_NO_ROOM || status == WPT_ERROR_LIMIT))
        status = add_counts_first(sim, error);
    if (status == WPT_OK)
        wpt_sim_give_orders(sim, 0);
    return status;
}
