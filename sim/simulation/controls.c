/* What the game does to the world: closed links, limits and forced signals. */
#include "simulation/simulation.h"

#include <string.h>

static wpt_status no_such_link(wpt_id from, wpt_id to, wpt_error *error)
{
    return FAIL(error, WPT_ERROR_NOT_FOUND, _("There is no link from waypoint %d to %d"), (int)from,
                (int)to);
}

/* The list of closed links has room for one more. False if there is no such link. */
static bool state_close_link(sim_state *current, closed_link link, bool closed)
{
    bool exists = false;
    for (int kind = 0; kind < KINDS; kind++)
        exists |= current->populations[kind]->class->set_closed(current->populations[kind],
                                                                link.from, link.to, closed);
    for (size_t i = current->controls.closed.count; i-- > 0;)
        if (current->controls.closed.items[i].from == link.from &&
            current->controls.closed.items[i].to == link.to)
            ARRAY_REMOVE(current->controls.closed, i);
    if (exists && closed)
        current->controls.closed.items[current->controls.closed.count++] = link;
    return exists;
}

wpt_status wpt_sim_set_link_closed(wpt_sim *sim, wpt_id from, wpt_id to, bool closed,
                                   wpt_error *error)
{
    if (!ARRAY_RESERVE(sim->state->controls.closed, sim->state->controls.closed.count + 1))
        return FAIL_MEMORY(error);
    if (!state_close_link(sim->state, (closed_link){from, to}, closed))
        return no_such_link(from, to, error);
    return WPT_OK;
}

bool limit_is_sound(double speed)
{
    return speed >= 0.1 && speed <= 1000;
}

/* The list of limits has room for one more. False if there is no such link. */
static bool limit_link(sim_state *current, link_limit link)
{
    game_controls *set = &current->controls;
    bool exists = false;
    for (int kind = 0; kind < KINDS; kind++)
        exists |= current->populations[kind]->class->set_limit(current->populations[kind],
                                                               link.from, link.to, link.speed);
    for (size_t i = set->limits.count; i-- > 0;)
        if (set->limits.items[i].from == link.from && set->limits.items[i].to == link.to)
            ARRAY_REMOVE(set->limits, i);
    if (exists && link.speed > 0)
        set->limits.items[set->limits.count++] = link;
    return exists;
}

wpt_status wpt_sim_set_link_limit(wpt_sim *sim, wpt_id from, wpt_id to, double speed,
                                  wpt_error *error)
{
    game_controls *set = &sim->state->controls;
    if (speed != 0 && !limit_is_sound(speed))
        return FAIL(error, WPT_ERROR_ARGUMENT,
                    _("A limit must be from 0.1 to 1000 m/s, or 0 for that of the network"));
    if (!ARRAY_RESERVE(set->limits, set->limits.count + 1))
        return FAIL_MEMORY(error);
    return limit_link(sim->state, (link_limit){from, to, (float)speed})
               ? WPT_OK
               : no_such_link(from, to, error);
}

/* The list of forced signals has room for one more. */
static wpt_status force(sim_state *current, forced_signal signal, bool at_once)
{
    game_controls *set = &current->controls;
    wpt_status status = WPT_ERROR_NOT_FOUND;
    for (int kind = 0; kind < KINDS && status == WPT_ERROR_NOT_FOUND; kind++)
        status = current->populations[kind]->class->force_signal(
            current->populations[kind], signal.waypoint, signal.phase, at_once);
    TRY(status);
    for (size_t i = set->forced.count; i-- > 0;)
        if (set->forced.items[i].waypoint == signal.waypoint)
            ARRAY_REMOVE(set->forced, i);
    if (signal.phase != WPT_PHASE_AUTOMATIC)
        set->forced.items[set->forced.count++] = signal;
    return WPT_OK;
}

wpt_status wpt_sim_force_signal(wpt_sim *sim, wpt_id waypoint, int32_t phase, wpt_error *error)
{
    game_controls *set = &sim->state->controls;
    if (!ARRAY_RESERVE(set->forced, set->forced.count + 1))
        return FAIL_MEMORY(error);
    wpt_status status = force(sim->state, (forced_signal){waypoint, phase}, false);
    if (status == WPT_ERROR_NOT_FOUND)
        return FAIL(error, status, _("There is no signal at waypoint %d"), (int)waypoint);
    if (status != WPT_OK)
        return FAIL(error, status, _("The signal at waypoint %d has no phase %d"), (int)waypoint,
                    (int)phase);
    return WPT_OK;
}

game_controls controls_none(const wpt_allocator *allocator)
{
    return (game_controls){.closed.allocator = allocator,
                           .limits.allocator = allocator,
                           .forced.allocator = allocator,
                           .handed.allocator = allocator};
}

#define COPY_LIST(copy, model)                                                                     \
    ((copy).count = (copy).capacity = (model).count,                                               \
     ((copy).items =                                                                               \
          memory_copy((copy).allocator, (model).items, (model).count, ITEM_SIZE(model))) != NULL)

bool controls_copy(game_controls *copy, const game_controls *model)
{
    copy->focus_count = model->focus_count;
    memcpy(copy->foci, model->foci, sizeof copy->foci);
    return COPY_LIST(copy->closed, model->closed) && COPY_LIST(copy->limits, model->limits) &&
           COPY_LIST(copy->forced, model->forced) && COPY_LIST(copy->handed, model->handed);
}

void controls_free(game_controls *controls)
{
    ARRAY_FREE(controls->closed);
    ARRAY_FREE(controls->limits);
    ARRAY_FREE(controls->forced);
    ARRAY_FREE(controls->handed);
}

bool state_take_controls(sim_state *current, const sim_state *model)
{
    const game_controls *wanted = &model->controls;
    game_controls *set = &current->controls;
    if (!ARRAY_RESERVE(set->closed, wanted->closed.count) ||
        !ARRAY_RESERVE(set->limits, wanted->limits.count) ||
        !ARRAY_RESERVE(set->forced, wanted->forced.count))
        return false;
    for (size_t i = 0; i < wanted->closed.count; i++)
        state_close_link(current, wanted->closed.items[i], true);
    for (size_t i = 0; i < wanted->limits.count; i++)
        limit_link(current, wanted->limits.items[i]);
    for (size_t i = 0; i < wanted->forced.count; i++)
        force(current, wanted->forced.items[i], true);
    return state_set_bodies(current, NULL, model->bodies.items, model->bodies.count,
                            sizeof(wpt_body));
}
