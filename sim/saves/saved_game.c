/* From a running simulation to records, and from records to a simulation on any map. */
#include "focus/focus.h"
#include "saves/saves.h"

order_record record_order(const catalogue *known, size_t index)
{
    return (order_record){known->orders[index].id, known->order_types[index],
                          catalogue_order_agents(known, index)};
}

bool saved_game_take_catalogue(saved_game *game, const catalogue *known)
{
    game->type_count = (uint32_t)known->type_count;
    for (size_t i = 0; i < known->type_count; i++)
        game->types[i] = (saved_type){known->types[i].kind, (uint32_t)strlen(known->types[i].name),
                                      known->types[i].name};
    for (size_t i = 0; i < known->order_count; i++)
        if (!ARRAY_PUSH(game->orders, record_order(known, i)))
            return false;
    return true;
}

static bool record_population(population_records *records, const population *agents)
{
    if (!ARRAY_RESERVE(records->agents, agents->count))
        return false;
    for (uint32_t slot = 0; slot < agents->slot_count; slot++)
        if (agents->class->id_at(agents, slot) != WPT_NO_AGENT)
            agents->class->record(agents, slot, &records->agents.items[records->agents.count++]);
    signal_record signal;
    for (uint32_t next = 0; population_next_signal(agents, &next, &signal);)
        if (!ARRAY_PUSH(records->signals, signal))
            return false;
    return true;
}

bool saved_game_record(saved_game *game, const sim_state *state)
{
    sim_state *model = &game->model;
    model->world = state->world;
    model->step = state->step;
    model->surplus = state->surplus;
    model->catch_up_limit = state->catch_up_limit;
    model->next_id = state->next_id;
    bool has_memory = saved_game_take_catalogue(game, &state->map->catalogue);
    for (size_t i = 0; has_memory && i < state->bodies.count; i++)
        has_memory = ARRAY_PUSH(model->bodies, state->bodies.items[i]);
    has_memory = has_memory && controls_copy(&model->controls, &state->controls);
    for (size_t i = 0; has_memory && i < state->agents.count; i++)
        if (state->agents.items[i].is_pinned)
            has_memory = ARRAY_PUSH(game->pinned, state->agents.items[i].id);
    for (int kind = 0; has_memory && kind < KINDS; kind++)
        has_memory = record_population(&game->populations[kind], state->populations[kind]);
    return has_memory;
}

void saved_game_start(saved_game *game, const wpt_allocator *allocator)
{
    *game = (saved_game){.model.bodies.allocator = allocator,
                         .model.controls = controls_none(allocator),
                         .pinned.allocator = allocator,
                         .orders.allocator = allocator};
    for (int kind = 0; kind < KINDS; kind++)
        game->populations[kind].agents.allocator = game->populations[kind].signals.allocator =
            allocator;
}

void saved_game_free(saved_game *game)
{
    ARRAY_FREE(game->model.bodies);
    controls_free(&game->model.controls);
    ARRAY_FREE(game->pinned);
    ARRAY_FREE(game->orders);
    for (int kind = 0; kind < KINDS; kind++) {
        ARRAY_FREE(game->populations[kind].agents);
        ARRAY_FREE(game->populations[kind].signals);
    }
}

uint32_t saved_type_find(const saved_type *type, const catalogue *known)
{
    for (uint32_t i = 0; i < known->type_count; i++)
        if (known->types[i].kind == (wpt_kind)type->kind &&
            strlen(known->types[i].name) == type->name_length &&
            memcmp(known->types[i].name, type->name, type->name_length) == 0)
            return i;
    return NONE;
}

/* Gives the records the map's numbers for their types, and removes agents whose type it lacks. */
static void renumber_types(saved_game *game, const sim_state *state)
{
    uint32_t types[WPT_MAX_AGENT_TYPES];
    for (uint32_t i = 0; i < game->type_count; i++)
        types[i] = saved_type_find(&game->types[i], &state->map->catalogue);
    for (size_t i = 0; i < game->orders.count; i++) {
        order_record *order = &game->orders.items[i];
        order->type = order->type < game->type_count ? types[order->type] : NONE;
    }
    for (int kind = 0; kind < KINDS; kind++) {
        population_records *records = &game->populations[kind];
        size_t kept = 0;
        for (size_t i = 0; i < records->agents.count; i++) {
            agent_record agent = records->agents.items[i];
            agent.type = types[agent.type];
            if (wpt_map_has_type(state->map, agent.type))
                records->agents.items[kept++] = agent;
            else
                events_post(state->world.events, WPT_EVENT_REMOVED, agent.id, WPT_NO_ID);
        }
        records->agents.count = kept;
    }
}

/* A set of the game's types, in the map's numbers. */
static uint64_t renumber_set(const saved_game *game, uint64_t types, const wpt_map *map)
{
    uint64_t found = 0;
    for (uint32_t i = 0; i < game->type_count; i++) {
        uint32_t type = types >> i & 1 ? saved_type_find(&game->types[i], &map->catalogue) : NONE;
        if (type != NONE && wpt_map_has_type(map, type))
            found |= (uint64_t)1 << type;
    }
    return found;
}

wpt_status saved_game_finish(const saved_game *game, sim_state *state)
{
    const game_controls *saved = &game->model.controls;
    TRY(state_list_agents(state));
    for (size_t i = 0; i < game->pinned.count; i++) {
        agent_entry *entry = state_find_agent(state, game->pinned.items[i]);
        if (entry)
            entry->is_pinned = true;
    }
    TRY(state_take_handed(state, saved));
    wpt_focus foci[WPT_MAX_FOCI];
    for (size_t i = 0; i < saved->focus_count; i++) {
        foci[i] = saved->foci[i];
        foci[i].types = renumber_set(game, foci[i].types, state->map);
    }
    return state_set_foci(state, foci, saved->focus_count) ? WPT_OK : WPT_ERROR_MEMORY;
}

wpt_status saved_game_reinstate(saved_game *game, wpt_sim *sim, wpt_map *map, sim_state **made)
{
    /* People go first, so that vehicles keep off the crossings that they are on. */
    static const wpt_kind order[KINDS] = {WPT_KIND_FOOTPATH, WPT_KIND_ROAD, WPT_KIND_WATERWAY};
    size_t count = 0;
    for (int kind = 0; kind < KINDS; kind++)
        count += game->populations[kind].agents.count;
    sim_state *state = *made = state_new(sim, map, &game->model);
    if (!state || !state_reserve(state, count) || !state_take_controls(state, &game->model))
        return WPT_ERROR_MEMORY;
    renumber_types(game, state);
    for (int i = 0; i < KINDS; i++) {
        population *agents = state->populations[order[i]];
        if (!agents->class->reinstate(agents, &game->populations[order[i]]))
            return WPT_ERROR_MEMORY;
    }
    return saved_game_finish(game, state);
}
