/* Saving and restoring: a mark, the version, what that version holds, and a checksum of it all. */
#include "saves/saves.h"

#include <waypoint/file.h>

#define CHECKSUM_SIZE sizeof(uint64_t)

size_t wpt_sim_save(const wpt_sim *sim, void *buffer, size_t capacity)
{
    archive out = {.target = buffer, .size = buffer ? capacity : 0};
    uint32_t header[] = {SNAPSHOT_MARK, SNAPSHOT_VERSION};
    ARCHIVE(&out, header);
    sections_write(sim->state, &out);
    uint64_t checksum = out.position <= out.size ? archive_checksum(buffer, out.position) : 0;
    archive_wide(&out, &checksum, 1);
    return out.position;
}

static bool checksum_holds(const uint8_t *bytes, size_t size)
{
    uint64_t found = 0;
    archive_wide(&(archive){.source = bytes + size - CHECKSUM_SIZE, .size = CHECKSUM_SIZE}, &found,
                 1);
    return size % 4 == 0 && found == archive_checksum(bytes, size - CHECKSUM_SIZE);
}

static bool game_is_sound(saved_game *game)
{
    archive nowhere = {0};
    size_t agent_count = 0;
    bool is_sound =
        pass_clock(&nowhere, &game->model) && game->model.bodies.count <= WPT_MAX_BODIES;
    for (size_t i = 0; is_sound && i < game->model.bodies.count; i++)
        is_sound = pass_body(&nowhere, &game->model.bodies.items[i]);
    for (uint32_t kind = 0; kind < KINDS; kind++) {
        population_records *records = &game->populations[kind];
        agent_count += records->agents.count;
        for (size_t i = 0; is_sound && i < records->agents.count; i++) {
            agent_record *agent = &records->agents.items[i];
            is_sound = pass_agent(&nowhere, (wpt_kind)kind, agent) &&
                       agent->type < game->type_count && game->types[agent->type].kind == kind;
        }
        for (size_t i = 0; is_sound && i < records->signals.count; i++)
            is_sound = pass_signal(&nowhere, &records->signals.items[i]);
    }
    return is_sound && agent_count <= WPT_MAX_AGENTS;
}

static wpt_status word_failure(wpt_status status, wpt_error *error)
{
    if (status == WPT_ERROR_MEMORY)
        return FAIL_MEMORY(error);
    return status == WPT_OK ? WPT_OK
                            : FAIL(error, WPT_ERROR_FORMAT, _("The saved simulation is damaged"));
}

static wpt_status read_game(saved_game *game, archive in, const wpt_map *map, bool may_differ,
                            wpt_error *error)
{
    uint32_t header[2] = {0};
    if (in.source)
        ARCHIVE(&in, header);
    if (header[0] != SNAPSHOT_MARK)
        return FAIL(error, WPT_ERROR_FORMAT, _("This is not a saved simulation"));
    if (header[1] > SNAPSHOT_VERSION)
        return FAIL(error, WPT_ERROR_VERSION, _("The simulation was saved by a later release"));
    if (header[1] == 0 || !archive_holds(&in, CHECKSUM_SIZE) || !checksum_holds(in.source, in.size))
        return word_failure(WPT_ERROR_FORMAT, error);
    in.size -= CHECKSUM_SIZE;
    wpt_status status =
        header[1] == 1 ? version_1_read(game, in, map, may_differ) : sections_read(game, &in);
    if (status == WPT_ERROR_ARGUMENT)
        return FAIL(error, status,
                    _("Release 1 saved the simulation on another network. Restore it on that one "
                      "and save it again; wpt_sim_restore_edited() can then move it to this one"));
    return word_failure(status == WPT_OK && !game_is_sound(game) ? WPT_ERROR_FORMAT : status,
                        error);
}

/* Bit n: the game has agents of the network's type n. `missing` is a type that the network lacks.
 */
static uint64_t types_in_use(const saved_game *game, const catalogue *known,
                             const saved_type **missing)
{
    uint64_t saved = 0;
    for (int kind = 0; kind < KINDS; kind++)
        for (size_t i = 0; i < game->populations[kind].agents.count; i++)
            saved |= (uint64_t)1 << game->populations[kind].agents.items[i].type;
    uint64_t found = 0, needed = saved;
    for (size_t i = 0; i < game->model.controls.focus_count; i++)
        needed |= game->model.controls.foci[i].types;
    for (uint32_t i = 0; i < game->type_count; i++) {
        if (!(needed >> i & 1))
            continue;
        uint32_t type = saved_type_find(&game->types[i], known);
        if (type != NONE)
            found |= (uint64_t)1 << type;
        else if (saved >> i & 1)
            *missing = &game->types[i];
    }
    return found;
}

/* Gives a share of `given`, or of a new bake of its network if that lacks some of these types. */
static wpt_status map_with_types(wpt_map *given, uint64_t types, wpt_map **map, wpt_error *error)
{
    if (types & ~given->catalogue.baked)
        return map_bake_again(given, given->catalogue.baked | types, given->rules, map, error);
    *map = given;
    atomic_fetch_add(&given->shares, 1);
    return WPT_OK;
}

static wpt_status make_state(saved_game *game, wpt_sim *sim, bool may_differ, sim_state **made,
                             wpt_error *error)
{
    wpt_map *map = sim->state->map;
    bool is_same_bake = game->bake_fingerprint == map->fingerprint;
    if (!may_differ && !is_same_bake && game->network_fingerprint != map->network_fingerprint)
        return FAIL(error, WPT_ERROR_ARGUMENT,
                    _("The simulation was saved on another network. If this is an edited version "
                      "of it, use wpt_sim_restore_edited()"));
    const saved_type *missing = NULL;
    TRY(map_with_types(map, types_in_use(game, &map->catalogue, &missing), &map, error));
    wpt_status status = exact_state_restore(game, sim, map, made);
    bool is_refused = status == WPT_ERROR_FORMAT && missing && !may_differ;
    if (status == WPT_ERROR_FORMAT && !is_refused) {
        state_free(*made);
        status = saved_game_reinstate(game, sim, map, made);
        if (status == WPT_OK && may_differ)
            state_update_orders(*made, game->orders.items, game->orders.count);
    }
    wpt_map_free(map);
    if (is_refused)
        return FAIL(error, WPT_ERROR_ARGUMENT,
                    _("The saved simulation has agents of a type that the network lacks. "
                      "wpt_sim_restore_edited() goes on without them"));
    return word_failure(status, error);
}

static wpt_status restore(wpt_sim *sim, const void *buffer, size_t size, bool may_differ,
                          wpt_error *error)
{
    saved_game game;
    saved_game_start(&game, sim->allocator);
    sim_state *made = NULL;
    event_queue before = sim->events;
    wpt_status status = read_game(&game, (archive){.source = buffer, .size = size}, sim->state->map,
                                  may_differ, error);
    sim->events = (event_queue){.dropped = before.dropped, .allocator = sim->allocator};
    if (status == WPT_OK) {
        sim->events.time = (double)game.model.world.step_count * game.model.step;
        status = make_state(&game, sim, may_differ, &made, error);
    }
    saved_game_free(&game);
    if (status != WPT_OK) {
        state_free(made);
        memory_free(sim->allocator, sim->events.items);
        sim->events = before;
        return status;
    }
    state_free(sim->state);
    memory_free(sim->allocator, before.items);
    sim->state = made;
    return WPT_OK;
}

wpt_status wpt_sim_restore(wpt_sim *sim, const void *buffer, size_t size, wpt_error *error)
{
    return restore(sim, buffer, size, false, error);
}

wpt_status wpt_sim_restore_edited(wpt_sim *sim, const void *buffer, size_t size, wpt_error *error)
{
    return restore(sim, buffer, size, true, error);
}

/* The fingerprints leave out much that agents have acted on, such as orders and stops. */
static wpt_status compare_maps(const wpt_map *a, const wpt_map *b, bool *are_identical)
{
    *are_identical = a == b;
    if (a == b || a->fingerprint != b->fingerprint || a->rules != b->rules)
        return WPT_OK;
    return wpt_network_compare(a->network, b->network, are_identical, NULL);
}

/* On an identical map all goes on bit for bit, and nobody has to search for a route again. */
static wpt_status carry_over(saved_game *game, wpt_sim *sim, wpt_map *map, sim_state **made)
{
    archive measure = {0};
    exact_state_write(sim->state, &measure);
    uint8_t *bytes = memory_alloc(sim->allocator, measure.position);
    if (!bytes)
        return WPT_ERROR_MEMORY;
    exact_state_write(sim->state, &(archive){.target = bytes, .size = measure.position});
    game->exact = (archive){.source = bytes, .size = measure.position};
    game->bake_fingerprint = map->fingerprint;
    wpt_status status = exact_state_restore(game, sim, map, made);
    memory_free(sim->allocator, bytes);
    return status;
}

wpt_status wpt_sim_set_map(wpt_sim *sim, wpt_map *map, wpt_error *error)
{
    size_t events_before = sim->events.count;
    saved_game game;
    saved_game_start(&game, sim->allocator);
    sim_state *made = NULL;
    bool is_identical;
    bool is_made = compare_maps(sim->state->map, map, &is_identical) == WPT_OK &&
                   saved_game_record(&game, sim->state) &&
                   (is_identical ? carry_over(&game, sim, map, &made)
                                 : saved_game_reinstate(&game, sim, map, &made)) == WPT_OK;
    if (is_made)
        state_update_orders(made, game.orders.items, game.orders.count);
    saved_game_free(&game);
    if (!is_made) {
        sim->events.count = events_before;
        state_free(made);
        return FAIL_MEMORY(error);
    }
    state_free(sim->state);
    sim->state = made;
    return WPT_OK;
}
