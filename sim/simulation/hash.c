/*
 * The hash of a state. It reads agents as a game does, so it does not depend on how the state is
 * laid out or on how a bake numbers its tracks.
 */
#include "base/random.h"
#include "focus/focus.h"

static uint64_t mix_numbers(uint64_t hash, const double *values, size_t count)
{
    for (size_t i = 0; i < count; i++)
        hash = hash_mix_number(hash, values[i]);
    return hash;
}

static uint64_t mix_agent(uint64_t hash, const wpt_agent *agent)
{
    const double values[] = {agent->id,         (double)agent->type, agent->state,
                             agent->position.x, agent->position.y,   agent->position.z,
                             agent->heading,    agent->speed,        agent->destination,
                             agent->order,      agent->trips};
    return mix_numbers(hash, values, COUNT_OF(values));
}

static uint64_t mix_controls(uint64_t hash, const sim_state *state)
{
    hash = hash_mix(hash, state->bodies.count);
    for (size_t i = 0; i < state->bodies.count; i++) {
        const wpt_body *body = &state->bodies.items[i];
        const double values[] = {body->position.x, body->position.y, body->position.z,
                                 body->velocity_x, body->velocity_y, body->radius,
                                 body->height,     body->length,     body->width,
                                 body->heading,    body->id};
        hash = mix_numbers(hash, values, COUNT_OF(values));
    }
    hash = hash_mix(hash, state->controls.closed.count);
    for (size_t i = 0; i < state->controls.closed.count; i++)
        hash = hash_mix(hash_mix(hash, (uint32_t)state->controls.closed.items[i].from),
                        (uint32_t)state->controls.closed.items[i].to);
    return hash;
}

static uint64_t mix_focus(uint64_t hash, const wpt_focus *focus)
{
    const double view[] = {focus->position.x, focus->position.y, focus->heading, focus->view_angle};
    hash = mix_numbers(hash_mix(hash, focus->types), view, COUNT_OF(view));
    for (int kind = 0; kind < KINDS; kind++) {
        const wpt_population *wanted = focus_population(focus, (wpt_kind)kind);
        const double values[] = {wanted->inner_radius, wanted->view_distance, wanted->outer_radius,
                                 wanted->density, (double)wanted->limit};
        hash = mix_numbers(hash, values, COUNT_OF(values));
    }
    return hash;
}

/* None of these changes the hash of a game that does not use it. */
static uint64_t mix_overrides(uint64_t hash, const game_controls *set)
{
    for (size_t i = 0; i < set->limits.count; i++) {
        link_limit link = set->limits.items[i];
        hash = mix_numbers(hash, (const double[]){link.from, link.to, link.speed}, 3);
    }
    for (size_t i = 0; i < set->forced.count; i++) {
        forced_signal signal = set->forced.items[i];
        hash = mix_numbers(hash, (const double[]){signal.waypoint, signal.phase}, 2);
    }
    for (size_t i = 0; i < set->handed.count; i++) {
        wpt_point velocity = set->handed.items[i].motion.velocity;
        hash = mix_numbers(hash, (const double[]){velocity.x, velocity.y}, 2);
    }
    for (size_t i = 0; i < set->focus_count; i++)
        hash = mix_focus(hash, &set->foci[i]);
    return hash;
}

/* How the game has divided its time into frames is saved, but is no part of the state. */
uint64_t wpt_sim_hash(const wpt_sim *sim)
{
    const sim_state *state = sim->state;
    const world *shared = &state->world;
    const double settings[] = {state->step, shared->mode, shared->local_share, shared->local_radius,
                               state->next_id};
    uint64_t hash =
        hash_mix(hash_mix(hash_mix(0, shared->seed), shared->step_count), shared->trips);
    hash = mix_controls(mix_numbers(hash, settings, COUNT_OF(settings)), state);
    hash = mix_overrides(hash, &state->controls);
    for (size_t i = 0; i < state->agents.count; i++) {
        wpt_agent agent = state_describe(state, &state->agents.items[i]);
        hash = mix_agent(hash, &agent) + state->agents.items[i].is_pinned;
    }
    return hash;
}
