/* What a signal's sensors see on its approaches. */
#include "traffic/junctions/junctions.h"

typedef struct detection {
    uint32_t near, standing;     /* of those that have yet to be granted their way */
    uint32_t streaming, stopped; /* of all that are near */
} detection;

static detection sense_lane(const traffic *all, uint32_t last)
{
    const roads *baked = all->roads;
    const track *end = &baked->tracks.items[last];
    detection seen = {0};
    for (uint32_t i = baked->lane_tracks[track_lane(baked, end)]; i <= last; i++) {
        const track *on = &baked->tracks.items[i];
        if (!(on->flags & TRACK_QUEUE))
            continue;
        for (member at = last_member(all, on->place); at.slot != NONE; at = member_ahead(all, at)) {
            float speed = all->motion.speed[at.slot];
            bool is_near = (int64_t)end->start + end->length - on->start - member_along(all, at) <
                           to_fixed(POLICY.sensor_metres);
            bool has_place = member_has_place(all, on->place, at);
            seen.near += has_place && is_near;
            seen.standing += has_place && speed < 1;
            seen.streaming += is_near && speed >= POLICY.slow_body;
            seen.stopped += is_near && speed < POLICY.slow_body;
        }
    }
    return seen;
}

uint32_t wanted_phase(const traffic *all, const signal_plan *plan, const signal_state *state)
{
    const roads *baked = all->roads;
    uint64_t wanted = called_phases(state);
    for (uint32_t i = 0; i < plan->light_count; i++) {
        uint32_t last = baked->lights.items[plan->first_light + i];
        uint64_t phases = lane_signal(baked, &baked->tracks.items[last]).phases;
        if (phases >> state->phase & 1 || !(phases & ~wanted))
            continue;
        detection seen = sense_lane(all, last);
        wanted |= seen.near || seen.standing ? phases : 0;
    }
    for (uint32_t i = 1; i < plan->phase_count; i++)
        if (wanted >> (state->phase + i) % plan->phase_count & 1)
            return (state->phase + i) % plan->phase_count;
    return state->phase;
}

bool green_has_stream(const traffic *all, const signal_plan *plan, const signal_state *state)
{
    const roads *baked = all->roads;
    for (uint32_t i = 0; i < plan->light_count; i++) {
        uint32_t last = baked->lights.items[plan->first_light + i];
        if (!(lane_signal(baked, &baked->tracks.items[last]).phases >> state->phase & 1))
            continue;
        detection seen = sense_lane(all, last);
        if (seen.streaming > 1 && !seen.stopped)
            return true;
    }
    return false;
}
