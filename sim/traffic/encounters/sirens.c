/*
 * Making way for a siren. Those ahead of it change lane, or pull over if it can then get past. Any
 * who can do neither may cross on red, as it may.
 */
#include "traffic/encounters/encounters.h"

static void warn_queue(traffic *all, uint32_t slot, uint32_t index, odometer start)
{
    fixed along = after(all->motion.position[slot], start);
    fixed earshot = to_fixed(POLICY.siren_metres + POLICY.siren_time * all->motion.speed[slot]);
    for (member at = last_member(all, index);
         at.slot != NONE && member_along(all, at) < along + earshot; at = member_ahead(all, at)) {
        vehicle *other = vehicle_at(all, at.slot);
        if (member_along(all, at) <= along || other->special.has_siren ||
            other->special.makes_way || all->trips[at.slot].errand.kind == ERRAND_FLEE)
            continue;
        other->special.makes_way = true;
        all->trips[at.slot].encounter.siren = slot;
        watch(all, at.slot);
    }
}

/* Those who have pulled over may be what holds it up, so after a while they drive on. */
static bool is_stuck(const traffic *all, uint32_t slot)
{
    const encounter *met = &all->trips[slot].encounter;
    return lasts(all, met->hindered_until) &&
           seconds_since(all, met->stood_since) > POLICY.siren_patience;
}

static bool is_under_way(const traffic *all, uint32_t slot)
{
    const vehicle *driver = vehicle_at(all, slot);
    return driver->special.has_siren && is_on_road(driver) &&
           driver->activity != ACTIVITY_PULLING_OVER && !is_stuck(all, slot);
}

void sound_siren(traffic *all, uint32_t slot)
{
    const vehicle *driver = vehicle_at(all, slot);
    for (uint32_t number = driver->current;
         is_under_way(all, slot) && after(number, driver->planned) <= 0; number++)
        if (leg_track(all, driver, number)->flags & TRACK_QUEUE)
            warn_queue(all, slot, leg_track(all, driver, number)->place,
                       leg_queue_start(all, driver, number));
}

static bool is_followed_by(const traffic *all, uint32_t slot, uint32_t siren)
{
    pose at = vehicle_pose(all, slot);
    pose other = vehicle_pose(all, siren);
    vector apart = vector_subtract(other.at, at.at);
    double earshot = POLICY.siren_metres + POLICY.siren_time * all->motion.speed[siren];
    return is_under_way(all, siren) && vector_length(apart) < 1.5 * earshot &&
           vector_dot(at.direction, other.direction) > -0.5 &&
           vector_dot(apart, at.direction) <
               to_metres(2 * all->specs[vehicle_at(all, slot)->type].half_length);
}

void make_way(traffic *all, uint32_t slot)
{
    vehicle *driver = vehicle_at(all, slot);
    uint32_t siren = all->trips[slot].encounter.siren;
    bool is_seen = is_on_road(driver) || driver->activity == ACTIVITY_PARKED;
    driver->special.makes_way = is_seen && is_followed_by(all, slot, siren);
    if (!driver->special.makes_way || driver->activity != ACTIVITY_DRIVING)
        return;
    const track *on = leg_track(all, driver, driver->current);
    if (!(on->flags & TRACK_QUEUE))
        return;
    if (!(on->flags & TRACK_BESIDE)) {
        if (has_oncoming_lane(all, on))
            pull_over_soon(all, slot, kerbside_offset(all, driver->type, on), true);
    } else if (leg_track(all, vehicle_at(all, siren), vehicle_at(all, siren)->granted)->lane ==
               on->lane) {
        reconsider_passage(all, slot);
        change_lane(all, slot, on->lane > 0 ? CHORE_MOVE_OUT : CHORE_MOVE_IN);
    }
}
