/* Telling one driver how to drive. */
#include "simulation/simulation.h"
#include "traffic/traffic.h"

/* Seconds, well beyond which a moment would wrap. */
#define LONGEST_WAIT 1e6

static wpt_status find_driver(const wpt_sim *sim, wpt_agent_id id, population **some,
                              uint32_t *slot, wpt_error *error)
{
    agent_entry *entry;
    TRY(state_need_agent(sim->state, id, &entry, error));
    *some = sim->state->populations[entry->kind];
    *slot = entry->slot;
    if (entry->kind == WPT_KIND_FOOTPATH || traffic_is_handed_over(*some, *slot))
        return FAIL(error, WPT_ERROR_ARGUMENT,
                    _("Agent %u is not a vehicle that the simulation drives"), (unsigned)id);
    return WPT_OK;
}

static bool find_person(const wpt_sim *sim, wpt_agent_id id, population **some, uint32_t *slot)
{
    const agent_entry *entry = state_find_agent(sim->state, id);
    if (!entry || entry->kind != WPT_KIND_FOOTPATH)
        return false;
    *some = sim->state->populations[entry->kind];
    *slot = entry->slot;
    return true;
}

wpt_status wpt_sim_set_pace(wpt_sim *sim, wpt_agent_id id, double pace, wpt_error *error)
{
    population *some;
    uint32_t slot;
    if (pace != 0 && !(pace >= WPT_LEAST_PACE && pace <= WPT_MOST_PACE))
        return FAIL(error, WPT_ERROR_ARGUMENT,
                    _("A pace must be 0, or from a twentieth to twice the limit"));
    if (find_person(sim, id, &some, &slot)) {
        crowd_set_pace(some, slot, (float)pace);
        return WPT_OK;
    }
    TRY(find_driver(sim, id, &some, &slot, error));
    traffic_set_pace(some, slot, (float)pace);
    return WPT_OK;
}

wpt_status wpt_sim_set_held(wpt_sim *sim, wpt_agent_id id, bool is_held, wpt_error *error)
{
    population *some;
    uint32_t slot;
    if (find_person(sim, id, &some, &slot)) {
        crowd_set_held(some, slot, is_held);
        return WPT_OK;
    }
    TRY(find_driver(sim, id, &some, &slot, error));
    traffic_set_held(some, slot, is_held);
    return WPT_OK;
}

wpt_status wpt_sim_pull_over(wpt_sim *sim, wpt_agent_id id, const wpt_frame *frame,
                             wpt_point position, double seconds, wpt_error *error)
{
    population *some;
    uint32_t slot;
    position = frame ? wpt_frame_to_metres(frame, position) : position;
    if (!isfinite(position.x) || !isfinite(position.y) || !isfinite(position.z))
        return FAIL(error, WPT_ERROR_ARGUMENT, _("A position must be finite"));
    if (!(seconds >= 0))
        return FAIL(error, WPT_ERROR_ARGUMENT, _("A wait must be 0 seconds or more"));
    TRY(find_driver(sim, id, &some, &slot, error));
    if (!traffic_pull_over(some, slot, position,
                           seconds > LONGEST_WAIT ? INFINITY : (float)seconds))
        return FAIL(error, WPT_ERROR_NOT_FOUND,
                    _("Agent %u can stop at no kerb within %d m of there"), (unsigned)id,
                    FARTHEST_KERB);
    return WPT_OK;
}

static wpt_status set_quarry(wpt_sim *sim, wpt_agent_id id, uint32_t body, bool flees,
                             wpt_error *error)
{
    population *some;
    uint32_t slot;
    TRY(find_driver(sim, id, &some, &slot, error));
    traffic_set_quarry(some, slot, body, flees);
    return WPT_OK;
}

wpt_status wpt_sim_chase(wpt_sim *sim, wpt_agent_id id, uint32_t body, wpt_error *error)
{
    return set_quarry(sim, id, body, false, error);
}

wpt_status wpt_sim_flee(wpt_sim *sim, wpt_agent_id id, uint32_t body, wpt_error *error)
{
    return set_quarry(sim, id, body, true, error);
}

wpt_status wpt_sim_carry_on(wpt_sim *sim, wpt_agent_id id, wpt_error *error)
{
    population *some;
    uint32_t slot;
    TRY(find_driver(sim, id, &some, &slot, error));
    traffic_carry_on(some, slot);
    return WPT_OK;
}

wpt_status wpt_sim_set_siren(wpt_sim *sim, wpt_agent_id id, bool is_on, wpt_error *error)
{
    population *some;
    uint32_t slot;
    TRY(find_driver(sim, id, &some, &slot, error));
    traffic_set_siren(some, slot, is_on);
    return WPT_OK;
}
