/*
 * The populations' own state, with which a game goes on bit for bit. It is only a cache: it is full
 * of the indices of one bake and laid out as one release has it, and the records serve without it.
 */
#include "saves/exact.h"

#include "saves/saves.h"

static wpt_status pass_populations(const sim_state *state, archive *exact)
{
    uint64_t edition = EXACT_STATE_EDITION;
    archive_wide(exact, &edition, 1);
    if (edition != EXACT_STATE_EDITION)
        return WPT_ERROR_FORMAT;
    for (int kind = 0; kind < KINDS; kind++)
        TRY(state->populations[kind]->class->archive(state->populations[kind], exact));
    ARCHIVE_ARRAY(exact, state->world.crossings, foot_map_crossing_count(state->map->footpaths));
    return WPT_OK;
}

void exact_state_write(const sim_state *state, archive *out)
{
    pass_populations(state, out);
}

static uint64_t agent_checksum(wpt_kind kind, agent_record agent)
{
    archive sum = {0};
    pass_agent(&sum, kind, &agent);
    return sum.hash;
}

static bool agrees_with(const population *agents, wpt_kind kind, const population_records *records)
{
    if (agents->count != records->agents.count)
        return false;
    const agent_record *saved = records->agents.items;
    for (uint32_t slot = 0; slot < agents->slot_count; slot++) {
        agent_record agent;
        if (agents->class->id_at(agents, slot) == WPT_NO_AGENT)
            continue;
        agents->class->record(agents, slot, &agent);
        if (agent_checksum(kind, agent) != agent_checksum(kind, *saved++))
            return false;
    }
    return true;
}

wpt_status exact_state_restore(const saved_game *game, wpt_sim *sim, wpt_map *map, sim_state **made)
{
    archive exact = game->exact;
    if (!exact.source || game->bake_fingerprint != map->fingerprint)
        return WPT_ERROR_FORMAT;
    sim_state *state = *made = state_new(sim, map, &game->model);
    if (!state || !state_take_controls(state, &game->model))
        return WPT_ERROR_MEMORY;
    TRY(pass_populations(state, &exact));
    if (exact.damaged || exact.position != exact.size)
        return WPT_ERROR_FORMAT;
    for (int kind = 0; kind < KINDS; kind++)
        if (!agrees_with(state->populations[kind], (wpt_kind)kind, &game->populations[kind]))
            return WPT_ERROR_FORMAT;
    return saved_game_finish(game, state);
}
