/*
 * The hash of a state. It reads agents as a game does, so it does not depend on how the state is
 * laid out or on how a bake numbers its tracks.
 */
#include "base/random.h"
#include "simulation/simulation.h"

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
    hash = hash_mix(hash, state->closed.count);
    for (size_t i = 0; i < state->closed.count; i++)
        hash = hash_mix(hash_mix(hash, (uint32_t)state->closed.items[i].from),
                        (uint32_t)state->closed.items[i].to);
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
    for (size_t i = 0; i < state->agents.count; i++) {
        const population *kind = state->populations[state->agents.items[i].kind];
        wpt_agent agent;
        kind->class->describe(kind, state->agents.items[i].slot, &agent);
        hash = mix_agent(hash, &agent);
    }
    return hash;
}
