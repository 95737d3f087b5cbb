/* A simulation's life and its clock. */
#include "simulation/simulation.h"

#include "focus/focus.h"
#include "support/sized.h"

#include <stddef.h>

static wpt_sim_options saved_options(const wpt_map *map)
{
    return (wpt_sim_options){.size = sizeof(wpt_sim_options),
                             .seed = map->scene.seed,
                             .step = 0.1,
                             .mode = map->scene.mode,
                             .local_share = map->scene.local_share,
                             .local_radius = map->scene.local_radius,
                             .threads = 1};
}

void wpt_sim_options_defaults(const wpt_map *map, wpt_sim_options *options, size_t size)
{
    wpt_sim_options ours = saved_options(map);
    sized_give(options, size, &ours, sizeof ours);
}

wpt_status check_settings(double step, wpt_mode mode, double local_share, double local_radius,
                          wpt_error *error)
{
    if (!(step >= 0.01 && step <= 1))
        return FAIL(error, WPT_ERROR_ARGUMENT, _("The step must be from 0.01 to 1 second"));
    if (mode != WPT_MODE_WANDER && mode != WPT_MODE_TRIPS)
        return FAIL(error, WPT_ERROR_ARGUMENT, _("The mode must be wander or trips"));
    if (!(local_share >= 0 && local_share <= 1 && local_radius >= 0 &&
          local_radius <= WPT_MAX_COORDINATE))
        return FAIL(error, WPT_ERROR_ARGUMENT,
                    _("The share of local trips must be from 0 to 1, and their radius a distance"));
    return WPT_OK;
}

static wpt_status start(wpt_sim *sim, wpt_map *map, const wpt_sim_options *options,
                        wpt_error *error)
{
    TRY(jobs_start(&sim->jobs, options->threads, options->run_jobs, options->job_context, error));
    sim_state model = {.world = {.seed = options->seed,
                                 .mode = options->mode,
                                 .local_share = (float)options->local_share,
                                 .local_radius = (float)options->local_radius},
                       .step = options->step};
    sim->state = state_new(sim, map, &model);
    if (!sim->state)
        return FAIL_MEMORY(error);
    return options->empty ? WPT_OK : state_populate(sim, error);
}

wpt_status wpt_sim_new(wpt_map *map, const wpt_sim_options *options, wpt_sim **sim,
                       wpt_error *error)
{
    wpt_sim_options chosen = saved_options(map);
    *sim = NULL;
    if (options)
        TRY(sized_take(&chosen, sizeof chosen, options, error));
    TRY(check_settings(chosen.step, chosen.mode, chosen.local_share, chosen.local_radius, error));
    if (chosen.threads < 1 || chosen.threads > WPT_MAX_THREADS)
        return FAIL(error, WPT_ERROR_ARGUMENT, _("The number of threads must be from 1 to %d"),
                    WPT_MAX_THREADS);
    wpt_sim *made = memory_calloc(map->allocator, 1, sizeof *made);
    if (!made)
        return FAIL_MEMORY(error);
    made->allocator = allocator_keep(&made->kept_allocator, map->allocator);
    made->jobs.allocator = made->events.allocator = made->allocator;
    wpt_status status = start(made, map, &chosen, error);
    if (status == WPT_OK)
        *sim = made;
    else
        wpt_sim_free(made);
    return status;
}

void wpt_sim_free(wpt_sim *sim)
{
    if (!sim)
        return;
    state_free(sim->state);
    jobs_stop(&sim->jobs);
    memory_free(sim->allocator, sim->events.items);
    memory_free(sim->allocator, sim);
}

const wpt_map *wpt_sim_map(const wpt_sim *sim)
{
    return sim->state->map;
}

void wpt_sim_step(wpt_sim *sim)
{
    sim_state *current = sim->state;
    current->world.step_count++;
    sim->events.time = wpt_sim_time(sim);
    for (int kind = 0; kind < KINDS; kind++)
        current->populations[kind]->class->step(current->populations[kind]);
    step_foci(current);
}

double wpt_sim_advance(wpt_sim *sim, double seconds)
{
    sim_state *current = sim->state;
    if (seconds > 0 && isfinite(seconds))
        current->surplus -=
            MIN(seconds, current->catch_up_limit > 0 ? current->catch_up_limit : LONGEST_ADVANCE);
    /* Sums of frame times miss a whole step by a hair, which must not cost one more. */
    while (current->surplus < -1e-9) {
        wpt_sim_step(sim);
        current->surplus += current->step;
    }
    return CLAMP(1 - current->surplus / current->step, 0, 1);
}

wpt_status wpt_sim_set_catch_up_limit(wpt_sim *sim, double seconds, wpt_error *error)
{
    if (!(seconds >= 0))
        return FAIL(error, WPT_ERROR_ARGUMENT, _("The limit on catching up must not be negative"));
    sim->state->catch_up_limit = MIN(seconds, LONGEST_ADVANCE);
    return WPT_OK;
}

uint64_t wpt_sim_step_count(const wpt_sim *sim)
{
    return sim->state->world.step_count;
}

double wpt_sim_time(const wpt_sim *sim)
{
    return (double)sim->state->world.step_count * sim->state->step;
}

uint64_t wpt_sim_trip_count(const wpt_sim *sim)
{
    return sim->state->world.trips;
}

size_t wpt_sim_drain_events(wpt_sim *sim, wpt_event *events, size_t capacity, size_t item_size)
{
    size_t count = 0;
    /* A program built against release 1 gives bodies, but has never heard of a contact. */
    bool knows_contacts = item_size > offsetof(wpt_event, speed);
    for (wpt_event next; count < capacity && events_take(&sim->events, &next);)
        if (knows_contacts || next.type != WPT_EVENT_CONTACT)
            give_item(events, count++, item_size, &next, sizeof next);
    return count;
}

uint64_t wpt_sim_dropped_events(const wpt_sim *sim)
{
    return sim->events.dropped;
}

const char *sim_validate(const wpt_sim *sim)
{
    const char *fault = NULL;
    for (int kind = 0; !fault && kind < KINDS; kind++) {
        const population *some = sim->state->populations[kind];
        fault = some->class->validate(some);
    }
    return fault;
}
