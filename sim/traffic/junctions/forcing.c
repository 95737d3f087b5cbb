/*
 * Signals that the game holds in one phase, or at red. Drivers count on what a light promises, so
 * one that has left its green first goes on to the phase that it was bound for.
 */
#include "traffic/junctions/junctions.h"

/* Seconds for which a stage is held at a time, and for which a green lasts once it is not. */
#define HOLD 3600
#define LAST_OF_GREEN 2

static void last_for(traffic *all, signal_state *state, float seconds)
{
    state->until = moment_after(all, seconds);
}

void obey_in_green(traffic *all, signal_state *state)
{
    state->bound_for = state->forced;
    last_for(all, state, state->forced == state->phase + 1 ? HOLD : LAST_OF_GREEN);
}

bool follow_force(traffic *all, const signal_plan *plan, signal_state *state)
{
    bool has_arrived = state->stage == STAGE_GREEN
                           ? state->forced == state->phase + 1
                           : state->stage == STAGE_CLEARANCE && state->forced == FORCED_RED &&
                                 state->bound_for == FORCED_RED;
    if (has_arrived) {
        last_for(all, state, HOLD);
        return true;
    }
    if (!state->bound_for)
        return false;
    if (state->stage == STAGE_CLEARANCE) {
        uint32_t next = state->bound_for != FORCED_RED ? state->bound_for : state->forced;
        state->phase = next ? next - 1 : 0;
        state->stage = STAGE_GREEN;
        state->called[state->phase / 32] &= ~(1U << state->phase % 32);
        obey_in_green(all, state);
        if (!state->forced)
            last_for(all, state, all->roads->greens.items[plan->first_phase + state->phase]);
    } else {
        bool has_amber = state->stage == STAGE_GREEN && plan->vehicle_phases >> state->phase & 1;
        state->stage = has_amber ? STAGE_AMBER : STAGE_CLEARANCE;
        last_for(all, state, has_amber ? plan->amber : plan->clearance);
    }
    events_post(all->population.world->events, WPT_EVENT_SIGNAL_CHANGED, WPT_NO_AGENT,
                all->roads->graph->points[plan->point].id);
    return true;
}

static void force(traffic *all, signal_state *state, uint32_t forced, bool at_once)
{
    state->forced = forced;
    if (at_once && forced) {
        state->bound_for = forced;
        state->phase = forced == FORCED_RED ? state->phase : forced - 1;
        state->stage = forced == FORCED_RED ? STAGE_CLEARANCE : STAGE_GREEN;
        last_for(all, state, HOLD);
    } else if (state->stage == STAGE_GREEN) {
        obey_in_green(all, state);
    } else if (state->stage == STAGE_CLEARANCE) {
        state->until = earlier(state->until, moment_after(all, LAST_OF_GREEN));
    }
    all->next_signal_change = all->now;
    /* Those who wait doze until the green that they expect. */
    for (uint32_t slot = 0; slot < all->population.slot_count; slot++)
        if (is_on_road(vehicle_at(all, slot)) && vehicle_at(all, slot)->refusal == REFUSAL_SIGNAL)
            wake(all, slot);
}

wpt_status force_signal(population *self, wpt_id waypoint, int32_t phase, bool at_once)
{
    traffic *all = (traffic *)self;
    const roads *baked = all->roads;
    for (size_t i = 0; i < baked->signals.count; i++) {
        const signal_plan *plan = &baked->signals.items[i];
        if (baked->graph->points[plan->point].id != waypoint || plan->phase_count == 0)
            continue;
        if (phase < WPT_PHASE_ALL_RED || phase >= (int32_t)plan->phase_count)
            return WPT_ERROR_ARGUMENT;
        uint32_t forced = phase == WPT_PHASE_ALL_RED ? FORCED_RED : (uint32_t)(phase + 1);
        if (forced != all->signals[i].forced)
            force(all, &all->signals[i], forced, at_once);
        return WPT_OK;
    }
    return WPT_ERROR_NOT_FOUND;
}
