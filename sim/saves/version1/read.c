/* Finding the bake that a snapshot of version 1 was made on, and reading it with that. */
#include "saves/version1/layout.h"

/* Each guess at the types that were baked costs a bake. */
enum {
    MOST_GUESSES = 32
};

typedef struct guess_list {
    uint64_t types[MOST_GUESSES];
    size_t count;
} guess_list;

static wpt_status read_settings(sim_state *model, archive *in)
{
    world *shared = &model->world;
    archive_wide(in, &shared->seed, 1);
    archive_wide(in, &shared->step_count, 1);
    archive_wide(in, &shared->trips, 1);
    archive_wide(in, &model->step, 1);
    ARCHIVE(in, shared->mode);
    ARCHIVE(in, shared->local_share);
    ARCHIVE(in, shared->local_radius);
    ARCHIVE(in, model->next_id);
    uint32_t count = 0;
    for (ARCHIVE(in, count); count > 0 && !in->damaged; count--) {
        double values[7];
        archive_wide(in, values, COUNT_OF(values));
        wpt_body body = {.position = {values[0], values[1], values[2]},
                         .velocity_x = values[3],
                         .velocity_y = values[4],
                         .radius = values[5],
                         .height = values[6]};
        if (!ARRAY_PUSH(model->bodies, body))
            return WPT_ERROR_MEMORY;
    }
    for (ARCHIVE(in, count); count > 0 && !in->damaged; count--) {
        wpt_id ends[2];
        ARCHIVE(in, ends);
        if (!ARRAY_PUSH(model->controls.closed, (closed_link){ends[0], ends[1]}))
            return WPT_ERROR_MEMORY;
    }
    return in->damaged || !pass_clock(&(archive){0}, model) ? WPT_ERROR_FORMAT : WPT_OK;
}

static wpt_status read_agents(saved_game *game, archive in, const wpt_map *old)
{
    population_records *records = game->populations;
    for (int kind = 0; kind < KINDS; kind++)
        records[kind].agents.count = records[kind].signals.count = 0;
    TRY(v1_read_vehicles(&in, &old->ways[0], &game->model, &records[WPT_KIND_ROAD]));
    TRY(v1_read_people(&in, old, &records[WPT_KIND_FOOTPATH]));
    TRY(v1_read_vehicles(&in, &old->ways[1], &game->model, &records[WPT_KIND_WATERWAY]));
    archive_take(&in, foot_map_crossing_count(old->footpaths), V1_CROSSING_SIZE);
    archive_wide(&in, &game->model.surplus, 1);
    return in.damaged || in.position != in.size ? WPT_ERROR_FORMAT : WPT_OK;
}

static void add_guess(guess_list *guesses, uint64_t types)
{
    for (size_t i = 0; i < guesses->count; i++)
        if (guesses->types[i] == types)
            return;
    if (guesses->count < MOST_GUESSES)
        guesses->types[guesses->count++] = types;
}

/* The snapshot does not say which types were baked. The likeliest sets come first. */
static guess_list guess_types(const catalogue *known)
{
    uint64_t every = 0;
    uint64_t started = ALWAYS_BAKED;
    for (size_t i = 0; i < known->type_count; i++) {
        every |= (uint64_t)1 << i;
        started |= (uint64_t)(known->types[i].count > 0) << i;
    }
    guess_list guesses = {{known->baked}, 1};
    add_guess(&guesses, started);
    add_guess(&guesses, every);
    for (size_t i = 0; i < known->type_count; i++)
        add_guess(&guesses, (known->baked ^ (uint64_t)1 << i) | ALWAYS_BAKED);
    uint64_t optional = every & ~(uint64_t)ALWAYS_BAKED;
    uint64_t changed = 0;
    do {
        changed = (changed - optional) & optional; /* the next subset */
        add_guess(&guesses, started ^ changed);
    } while (changed && guesses.count < MOST_GUESSES);
    return guesses;
}

/* Types may have been added to the network since. */
static bool has_fingerprint(const wpt_map *old, uint64_t fingerprint)
{
    for (size_t count = old->catalogue.type_count; count >= WPT_BUILT_IN_TYPES; count--)
        if (bake_fingerprint(old, count) == fingerprint)
            return true;
    return false;
}

/* With `fingerprint` NULL, any bake will do with which the agents can be read. */
static wpt_status read_with_some_bake(saved_game *game, archive in, const wpt_map *map,
                                      const uint64_t *fingerprint)
{
    guess_list guesses = guess_types(&map->catalogue);
    wpt_status status = WPT_ERROR_ARGUMENT;
    for (size_t i = 0; status == WPT_ERROR_ARGUMENT && i < guesses.count; i++) {
        wpt_map *old;
        wpt_status baked = map_bake_again(map, guesses.types[i], &release_1_bake_rules, &old, NULL);
        if (baked == WPT_ERROR_MEMORY)
            return baked;
        if (baked == WPT_OK && (!fingerprint || has_fingerprint(old, *fingerprint)))
            status = read_agents(game, in, old);
        if (status == WPT_ERROR_FORMAT && !fingerprint)
            status = WPT_ERROR_ARGUMENT;
        wpt_map_free(old);
    }
    return status;
}

wpt_status version_1_read(saved_game *game, archive in, const wpt_map *map, bool may_differ)
{
    uint64_t fingerprint = 0;
    archive_wide(&in, &fingerprint, 1);
    TRY(read_settings(&game->model, &in));
    if (!saved_game_take_catalogue(game, &map->catalogue))
        return WPT_ERROR_MEMORY;
    game->network_fingerprint = map->network_fingerprint;
    wpt_status status = read_with_some_bake(game, in, map, &fingerprint);
    return status == WPT_ERROR_ARGUMENT && may_differ ? read_with_some_bake(game, in, map, NULL)
                                                      : status;
}
