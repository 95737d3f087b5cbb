/* Traffic lights as time passes. A plan without sensors is a function of the shared clock alone. */
#include "traffic/junctions/junctions.h"
#include "traffic/lanes/lanes.h"

static uint32_t stage_steps(const traffic *all, const signal_plan *plan, uint32_t phase,
                            uint32_t at)
{
    if (at == STAGE_GREEN)
        return (uint32_t)steps_in(all, all->roads->greens.items[plan->first_phase + phase]);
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

void start_signals(traffic *all)
{
    all->next_signal_change = all->now;
    for (size_t i = 0; i < all->roads->signals.count; i++) {
        const signal_plan *plan = &all->roads->signals.items[i];
        int64_t cycle = 0;
        for (uint32_t phase = 0; phase < plan->phase_count; phase++)
            cycle += (int64_t)phase_steps(all, plan, phase);
        int64_t offset = (int64_t)floor((double)plan->offset * all->steps_per_second + 0.5);
        int64_t into =
            cycle ? (((int64_t)all->population.world->step_count - offset) % cycle + cycle) % cycle
                  : 0;
        signal_state state = {.until = all->now + NEVER};
        for (uint32_t k = 0; k < 3 * plan->phase_count && into >= 0; k++) {
            into -= stage_steps(all, plan, k / 3, k % 3);
            state =
                (signal_state){.phase = k / 3, .stage = k % 3, .until = all->now - (uint32_t)into};
        }
        all->signals[i] = state;
    }
}

void call_phases(traffic *all, uint32_t signal_index, uint64_t phases)
{
    if (all->roads->signals.items[signal_index].sensors) {
        all->signals[signal_index].called[0] |= (uint32_t)phases;
        all->signals[signal_index].called[1] |= (uint32_t)(phases >> 32);
    }
}

static bool lane_is_waiting(const traffic *all, uint32_t last)
{
    const roads *baked = all->roads;
    const track *end = &baked->tracks.items[last];
    for (uint32_t i = baked->lane_tracks[track_lane(baked, end)]; i <= last; i++) {
        const track *on = &baked->tracks.items[i];
        if (!(on->flags & TRACK_QUEUE))
            continue;
        for (member at = last_member(all, on->place);
             at.slot != NONE && member_has_place(all, on->place, at); at = member_ahead(all, at))
            if (all->motion.speed[at.slot] < 1 ||
                (int64_t)end->start + end->length - on->start - member_along(all, at) <
                    to_fixed(POLICY.sensor_metres))
                return true;
    }
    return false;
}

/* The next phase that somebody waits for, or the present one. */
static uint32_t wanted_phase(const traffic *all, const signal_plan *plan, const signal_state *state)
{
    const roads *baked = all->roads;
    uint64_t wanted = (uint64_t)state->called[1] << 32 | state->called[0];
    for (uint32_t i = 0; i < plan->light_count; i++) {
        uint32_t last = baked->lights.items[plan->first_light + i];
        uint64_t phases = baked->roads.items[baked->tracks.items[last].owner].phases;
        if (!(phases >> state->phase & 1) && phases & ~wanted && lane_is_waiting(all, last))
            wanted |= phases;
    }
    for (uint32_t i = 1; i < plan->phase_count; i++)
        if (wanted >> (state->phase + i) % plan->phase_count & 1)
            return (state->phase + i) % plan->phase_count;
    return state->phase;
}

static void next_stage(traffic *all, const signal_plan *plan, signal_state *state)
{
    if (plan->sensors && state->stage == STAGE_GREEN &&
        wanted_phase(all, plan, state) == state->phase &&
        plan->vehicle_phases >> state->phase & 1) {
        state->until = all->now + (uint32_t)steps_in(all, POLICY.green_extension);
        return;
    }
    do {
        if (state->stage++ == STAGE_CLEARANCE) {
            uint32_t wanted = plan->sensors ? wanted_phase(all, plan, state) : state->phase;
            state->stage = STAGE_GREEN;
            state->phase = wanted != state->phase ? wanted : (state->phase + 1) % plan->phase_count;
            state->called[state->phase / 32] &= ~(1U << state->phase % 32);
        }
        state->until = all->now + stage_steps(all, plan, state->phase, state->stage);
    } while (state->until == all->now);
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
static bool stays_green(const signal_plan *plan, uint32_t phase, uint64_t phases)
{
    return (!plan->sensors || plan->phase_count == 1) &&
           phases >> (phase + 1) % plan->phase_count & 1;
}

wpt_colour colour_for(const traffic *all, const road *approach)
{
    const signal_state *state = &all->signals[approach->signal];
    if (!(approach->phases >> state->phase & 1))
        return WPT_RED;
    if (state->stage == STAGE_GREEN ||
        stays_green(&all->roads->signals.items[approach->signal], state->phase, approach->phases))
        return WPT_GREEN;
    return state->stage == STAGE_AMBER ? WPT_AMBER : WPT_RED;
}

float seconds_to_red(const traffic *all, const road *approach)
{
    const signal_plan *plan = &all->roads->signals.items[approach->signal];
    const signal_state *state = &all->signals[approach->signal];
    if (stays_green(plan, state->phase, approach->phases))
        return INFINITY;
    return (state->stage == STAGE_GREEN ? plan->amber : 0) - seconds_since(all, state->until);
}

moment next_green(const traffic *all, const road *approach)
{
    const signal_plan *plan = &all->roads->signals.items[approach->signal];
    const signal_state *state = &all->signals[approach->signal];
    uint64_t steps = state->until - all->now;
    for (uint32_t at = state->stage + 1; at <= STAGE_CLEARANCE; at++)
        steps += stage_steps(all, plan, state->phase, at);
    for (uint32_t i = 1; !plan->sensors && i < plan->phase_count; i++) {
        uint32_t phase = (state->phase + i) % plan->phase_count;
        if (approach->phases >> phase & 1)
            break;
        steps += phase_steps(all, plan, phase);
    }
    return all->now + (uint32_t)MIN(steps, NEVER);
}
