/*
 * Traffic lights as time passes. A plan without sensors is a function of the shared clock alone,
 * unless people call for a walk phase that its designer left out.
 */
#include "traffic/junctions/junctions.h"
#include "traffic/lanes/lanes.h"

static bool is_on_call(const signal_plan *plan, uint32_t phase)
{
    return plan->walk_on_call && phase + 1 == plan->phase_count;
}

static bool is_called(const signal_state *state, uint32_t phase)
{
    return called_phases(state) >> phase & 1;
}

static uint32_t phase_after(const signal_plan *plan, const signal_state *state, uint32_t phase)
{
    phase = (phase + 1) % plan->phase_count;
    return is_on_call(plan, phase) && !is_called(state, phase) ? 0 : phase;
}

static uint32_t stage_steps(const traffic *all, const signal_plan *plan, uint32_t phase,
                            uint32_t at)
{
    if (at == STAGE_GREEN)
        return (uint32_t)steps_in(all, all->roads->greens.items[plan->first_phase + phase]);
    /* Long enough for the crossings to hold it. */
    if (at == STAGE_CLEARANCE && is_on_call(plan, phase))
        return 1 + (uint32_t)steps_in(all, plan->clearance);
    float seconds = at == STAGE_CLEARANCE               ? plan->clearance
                    : plan->vehicle_phases >> phase & 1 ? plan->amber
                                                        : 0;
    return seconds > 0 && plan->phase_count > 1 ? (uint32_t)steps_in(all, seconds) : 0;
}

static uint64_t phase_steps(const traffic *all, const signal_plan *plan, uint32_t phase)
{
    return (uint64_t)stage_steps(all, plan, phase, STAGE_GREEN) +
           stage_steps(all, plan, phase, STAGE_AMBER) +
           stage_steps(all, plan, phase, STAGE_CLEARANCE);
}

static int64_t cycle_steps(const traffic *all, const signal_plan *plan)
{
    int64_t cycle = 0;
    for (uint32_t phase = 0; phase < plan->phase_count - plan->walk_on_call; phase++)
        cycle += (int64_t)phase_steps(all, plan, phase);
    return cycle;
}

/* How far into its cycle a plan is by the shared clock. */
static int64_t steps_into_cycle(const traffic *all, const signal_plan *plan)
{
    int64_t cycle = cycle_steps(all, plan);
    int64_t offset = (int64_t)floor((double)plan->offset * all->steps_per_second + 0.5);
    return cycle ? (((int64_t)all->population.world->step_count - offset) % cycle + cycle) % cycle
                 : 0;
}

void start_signals(traffic *all)
{
    all->next_signal_change = all->now;
    for (size_t i = 0; i < all->roads->signals.count; i++) {
        const signal_plan *plan = &all->roads->signals.items[i];
        int64_t into = steps_into_cycle(all, plan);
        signal_state state = {.until = all->now + NEVER};
        for (uint32_t k = 0; k < 3 * plan->phase_count && into >= 0; k++) {
            into -= stage_steps(all, plan, k / 3, k % 3);
            state =
                (signal_state){.phase = k / 3, .stage = k % 3, .until = all->now - (uint32_t)into};
        }
        all->signals[i] = state;
    }
}

/* Drivers may count on a green that goes on into the first phase, so a call can come too late. */
static bool takes_walk_call(const traffic *all, const signal_plan *plan, const signal_state *state)
{
    if (!plan->walk_on_call || is_on_call(plan, state->phase))
        return false;
    float green = all->roads->greens.items[plan->first_phase + state->phase];
    return !is_on_call(plan, state->phase + 1) ||
           (state->stage == STAGE_GREEN &&
            -seconds_since(all, state->until) >= MIN(POLICY.last_call, green / 2));
}

void call_phases(traffic *all, uint32_t signal_index, uint64_t phases)
{
    const signal_plan *plan = &all->roads->signals.items[signal_index];
    signal_state *state = &all->signals[signal_index];
    if (!plan->sensors)
        phases &= takes_walk_call(all, plan, state) ? plan->pedestrian_phases : 0;
    if (phases) {
        state->called[0] |= (uint32_t)phases;
        state->called[1] |= (uint32_t)(phases >> 32);
    }
}

void hold_walk_clearance(traffic *all, uint32_t signal_index)
{
    signal_state *state = &all->signals[signal_index];
    if (state->stage == STAGE_CLEARANCE &&
        is_on_call(&all->roads->signals.items[signal_index], state->phase))
        state->until = later(state->until, all->now + 2);
}

/* A walk on call, or the game, has put the plan off the clock. Longer greens bring it round to it
 * again. */
static uint32_t catching_up_steps(const traffic *all, const signal_plan *plan,
                                  const signal_state *state)
{
    if (plan->sensors || is_on_call(plan, state->phase) ||
        (plan->walk_on_call && is_called(state, plan->phase_count - 1)))
        return 0;
    int64_t start = 0, cycle = cycle_steps(all, plan);
    for (uint32_t phase = 0; phase < state->phase; phase++)
        start += (int64_t)phase_steps(all, plan, phase);
    int64_t early = (start - steps_into_cycle(all, plan) + cycle) % MAX(cycle, 1);
    float most = POLICY.catching_up * (float)stage_steps(all, plan, state->phase, STAGE_GREEN);
    return (uint32_t)MIN(early, (int64_t)most);
}

/* For as long as nobody waits for another phase, and for a while if traffic streams through. */
static bool draw_green_out(const traffic *all, const signal_plan *plan, signal_state *state)
{
    if (!(plan->vehicle_phases >> state->phase & 1))
        return false;
    if (wanted_phase(all, plan, state) == state->phase) {
        state->until = moment_after(all, POLICY.green_extension);
        return true;
    }
    float most = called_phases(state) & plan->pedestrian_phases ? POLICY.run_on_before_people
                                                                : POLICY.longest_run_on;
    if (!plan->runs_on || (float)state->run_on * POLICY.run_on >= most ||
        !green_has_stream(all, plan, state))
        return false;
    state->run_on++;
    state->until = moment_after(all, POLICY.run_on);
    return true;
}

static void next_stage(traffic *all, const signal_plan *plan, signal_state *state)
{
    if ((state->forced || state->bound_for) && follow_force(all, plan, state))
        return;
    if (plan->sensors && state->stage == STAGE_GREEN && draw_green_out(all, plan, state))
        return;
    state->run_on = 0;
    do {
        if (state->stage++ == STAGE_CLEARANCE) {
            uint32_t wanted = plan->sensors ? wanted_phase(all, plan, state) : state->phase;
            state->stage = STAGE_GREEN;
            state->phase = wanted != state->phase ? wanted : phase_after(plan, state, state->phase);
            state->called[state->phase / 32] &= ~(1U << state->phase % 32);
        }
        state->until = all->now + stage_steps(all, plan, state->phase, state->stage);
    } while (state->until == all->now);
    if (state->stage == STAGE_GREEN && state->forced)
        obey_in_green(all, state);
    else if (state->stage == STAGE_GREEN)
        state->until += catching_up_steps(all, plan, state);
    if (plan->phase_count > 1)
        events_post(all->population.world->events, WPT_EVENT_SIGNAL_CHANGED, WPT_NO_AGENT,
                    all->roads->graph->points[plan->point].id);
}

void step_signals(traffic *all)
{
    if (after(all->now, all->next_signal_change) < 0)
        return;
    all->next_signal_change = all->now + NEVER;
    for (size_t i = 0; i < all->roads->signals.count; i++) {
        signal_state *state = &all->signals[i];
        const signal_plan *plan = &all->roads->signals.items[i];
        if (after(all->now, state->until) >= 0 && plan->phase_count)
            next_stage(all, plan, state);
        all->next_signal_change = earlier(all->next_signal_change, state->until);
    }
}

/* An approach that has green in the next phase too keeps it, where that phase is certain. */
static bool stays_green(const signal_plan *plan, const signal_state *state, uint64_t phases)
{
    if (state->bound_for)
        return state->bound_for != FORCED_RED && phases >> (state->bound_for - 1) & 1;
    return (!plan->sensors || plan->phase_count == 1) &&
           phases >> phase_after(plan, state, state->phase) & 1;
}

signal_group driver_signal(const traffic *all, const vehicle *driver)
{
    const roads *baked = all->roads;
    const road *from = &baked->roads.items[driver->signal_road];
    for (uint32_t number = driver->granted + 1;
         baked->movement_phases.count && after(number, driver->planned) <= 0; number++) {
        const track *on = leg_track(all, driver, number);
        if (on->flags & TRACK_TURN && on->owner - from->first_movement < from->movement_count)
            return movement_signal(baked, from, on->owner);
    }
    return (signal_group){from->signal, from->phases};
}

wpt_colour colour_for(const traffic *all, signal_group light)
{
    const signal_state *state = &all->signals[light.signal];
    if (!(light.phases >> state->phase & 1))
        return WPT_RED;
    if (state->stage == STAGE_GREEN ||
        stays_green(&all->roads->signals.items[light.signal], state, light.phases))
        return WPT_GREEN;
    return state->stage == STAGE_AMBER ? WPT_AMBER : WPT_RED;
}

float seconds_to_red(const traffic *all, signal_group light)
{
    const signal_plan *plan = &all->roads->signals.items[light.signal];
    const signal_state *state = &all->signals[light.signal];
    if (stays_green(plan, state, light.phases))
        return INFINITY;
    return (state->stage == STAGE_GREEN ? plan->amber : 0) - seconds_since(all, state->until);
}

moment next_green(const traffic *all, signal_group light)
{
    const signal_plan *plan = &all->roads->signals.items[light.signal];
    const signal_state *state = &all->signals[light.signal];
    if (state->forced || state->bound_for)
        return state->until;
    uint64_t steps = state->until - all->now;
    for (uint32_t at = state->stage + 1; at <= STAGE_CLEARANCE; at++)
        steps += stage_steps(all, plan, state->phase, at);
    for (uint32_t i = 1; !plan->sensors && i < plan->phase_count; i++) {
        uint32_t phase = (state->phase + i) % plan->phase_count;
        if (light.phases >> phase & 1)
            break;
        steps += is_on_call(plan, phase) ? 0 : phase_steps(all, plan, phase);
    }
    return all->now + (uint32_t)MIN(steps, NEVER);
}
