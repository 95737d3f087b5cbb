/*
 * A snapshot: a mark, the format's version and the map's fingerprint; the clock, the settings and
 * the game's controls; each population; and a checksum of all that came before.
 */
#include "simulation/simulation.h"

#include <stdlib.h>

#define SNAPSHOT_MARK 0x53545057U /* "WPTS" */
#define SNAPSHOT_VERSION 1

typedef struct header {
    uint32_t mark, version;
    uint64_t fingerprint;
} header;

static void archive_header(header *own, archive *state)
{
    ARCHIVE(state, own->mark);
    ARCHIVE(state, own->version);
    archive_wide(state, &own->fingerprint, 1);
}

/* False if it is restoring, and cannot hold what the buffer says. */
#define ARCHIVE_COUNT(state, array, status)                                                        \
    archive_count(state, &(array).items, &(array).count, &(array).capacity, sizeof *(array).items, \
                  status)

static bool archive_count(archive *state, void *items, size_t *count, size_t *capacity,
                          size_t item_size, wpt_status *status)
{
    uint32_t word = (uint32_t)*count;
    ARCHIVE(state, word);
    if (!archive_is_restoring(state))
        return true;
    if (!archive_holds(state, (uint64_t)word * item_size))
        *status = WPT_ERROR_FORMAT;
    else if (word > *capacity && !array_reserve(items, capacity, word, item_size))
        *status = WPT_ERROR_MEMORY;
    else
        *count = word;
    return *status == WPT_OK;
}

static wpt_status archive_settings(scene *own, archive *state)
{
    world *shared = &own->world;
    archive_wide(state, &shared->seed, 1);
    archive_wide(state, &shared->step_count, 1);
    archive_wide(state, &shared->trips, 1);
    archive_wide(state, &own->step, 1);
    ARCHIVE(state, shared->mode);
    ARCHIVE(state, shared->local_share);
    ARCHIVE(state, shared->local_radius);
    ARCHIVE(state, own->next_id);
    wpt_status status = WPT_OK;
    if (ARCHIVE_COUNT(state, own->bodies, &status))
        archive_wide(state, own->bodies.items,
                     own->bodies.count * sizeof(wpt_body) / sizeof(double));
    if (status == WPT_OK && ARCHIVE_COUNT(state, own->closed, &status))
        ARCHIVE_ARRAY(state, own->closed.items, own->closed.count);
    return status;
}

static wpt_status archive_populations(scene *own, archive *state)
{
    for (int kind = 0; kind < KINDS; kind++)
        TRY(own->populations[kind]->class->archive(own->populations[kind], state));
    ARCHIVE_ARRAY(state, own->world.crossings, foot_map_crossing_count(own->map->footpaths));
    return WPT_OK;
}

static void write_state(scene *own, archive *state)
{
    archive_header(&(header){SNAPSHOT_MARK, SNAPSHOT_VERSION, own->map->fingerprint}, state);
    archive_settings(own, state);
    archive_populations(own, state);
}

size_t wpt_sim_save(const wpt_sim *sim, void *buffer, size_t capacity)
{
    archive state = {.target = buffer, .size = buffer ? capacity : 0};
    write_state(sim->scene, &state);
    archive_wide(&state, &sim->scene->surplus, 1);
    uint64_t checksum = state.hash;
    archive_wide(&state, &checksum, 1);
    return state.position;
}

static bool checksum_holds(archive state)
{
    for (uint32_t word = 0; state.position + sizeof(uint64_t) < state.size && !state.damaged;)
        ARCHIVE(&state, word);
    uint64_t expected = state.hash;
    uint64_t found = 0;
    archive_wide(&state, &found, 1);
    return !state.damaged && found == expected;
}

static bool settings_are_sound(const scene *model)
{
    for (size_t i = 0; i < model->bodies.count; i++)
        if (!body_is_sound(&model->bodies.items[i]))
            return false;
    return model->bodies.count <= WPT_MAX_BODIES && model->world.step_count <= (uint64_t)1 << 52 &&
           check_settings(model->step, model->world.mode, model->world.local_share,
                          model->world.local_radius, NULL) == WPT_OK;
}

static wpt_status read_scene(wpt_sim *sim, archive *state, scene *model, scene **made)
{
    TRY(archive_settings(model, state));
    if (!settings_are_sound(model))
        return WPT_ERROR_FORMAT;
    scene *own = *made = scene_new(sim, sim->scene->map, model);
    if (!own || !scene_take_controls(own, model))
        return WPT_ERROR_MEMORY;
    TRY(archive_populations(own, state));
    archive_wide(state, &own->surplus, 1);
    if (state->damaged || state->position + sizeof(uint64_t) != state->size ||
        !(fabs(own->surplus) <= 2))
        return WPT_ERROR_FORMAT;
    return scene_list_agents(own);
}

wpt_status wpt_sim_restore(wpt_sim *sim, const void *buffer, size_t size, wpt_error *error)
{
    archive state = {.source = buffer, .size = size};
    header found = {0};
    if (buffer)
        archive_header(&found, &state);
    if (found.mark != SNAPSHOT_MARK)
        return FAIL(error, WPT_ERROR_FORMAT, _("This is not a saved simulation"));
    if (found.version > SNAPSHOT_VERSION)
        return FAIL(error, WPT_ERROR_VERSION, _("The simulation was saved by a later release"));
    bool is_whole = checksum_holds(state);
    if (is_whole && found.fingerprint != sim->scene->map->fingerprint)
        return FAIL(error, WPT_ERROR_ARGUMENT, _("The simulation was saved on another map"));
    scene model = {0};
    scene *made = NULL;
    wpt_status status = is_whole ? read_scene(sim, &state, &model, &made) : WPT_ERROR_FORMAT;
    free(model.bodies.items);
    free(model.closed.items);
    if (status != WPT_OK) {
        scene_free(made);
        return status == WPT_ERROR_MEMORY
                   ? FAIL_MEMORY(error)
                   : FAIL(error, WPT_ERROR_FORMAT, _("The saved simulation is damaged"));
    }
    scene_free(sim->scene);
    sim->scene = made;
    sim->events.count = 0;
    sim->events.time = wpt_sim_time(sim);
    return WPT_OK;
}
