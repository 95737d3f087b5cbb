/*
 * A driver whose lane does not lead its way holds out for one that does. It stops at the last place
 * from which it can change, and one in that lane hangs back to let it in.
 */
#include "traffic/driver/driver.h"
#include "traffic/motion/motion.h"
#include "traffic/routes/routes.h"

#include <stdlib.h>

/* Seconds for which a courtesy lasts. The one who asks renews it more often than that. */
#define COURTESY_LIFE 1.5F

/* More than a change of lane wants to spare. */
#define MARGIN (3 * FIXED_METRE / 2)

static bool can_hang_back(const traffic *all, uint32_t queue_index, member at, odometer wall)
{
    const vehicle *driver = vehicle_at(all, at.slot);
    return member_has_place(all, queue_index, at) && driver->activity == ACTIVITY_DRIVING &&
           !driver->special.has_siren && after(wall, at.start) >= 0 &&
           after(wall + MARGIN / 4, gentle_stop(all, at.slot)) >= 0;
}

/* Of the foremost who can still stop behind it. The others pass. */
static void ask_for_courtesy(traffic *all, uint32_t slot, lane_view beside)
{
    uint32_t type = vehicle_at(all, slot)->type;
    uint32_t asked = NONE;
    odometer asked_wall = 0;
    for (member at = last_member(all, beside.queue);
         at.slot != NONE && member_along(all, at) < beside.along; at = member_ahead(all, at)) {
        odometer wall = at.start + (uint32_t)(beside.along - MARGIN -
                                              spacing(all, vehicle_at(all, at.slot)->type, type));
        if (can_hang_back(all, beside.queue, at, wall)) {
            asked = at.slot;
            asked_wall = wall;
        }
    }
    if (asked == NONE)
        return;
    courtesy *given = &all->trips[asked].courtesy;
    if (lasts(all, given->until) && given->to != slot && after(given->wall, asked_wall) < 0)
        return;
    *given = (courtesy){slot, asked_wall, moment_after(all, COURTESY_LIFE)};
    vehicle_at(all, asked)->special.lets_in = true;
    renew_limits(all, asked);
}

/* The room that comes free ahead of one who stands is not for newcomers, who could not get to it.
 */
static void keep_room(traffic *all, uint32_t type, lane_view lane)
{
    const queue_state *state = &all->queues[lane.queue];
    /* One holdout after another would otherwise shut them out for good. */
    if (is_pressed(all, state) &&
        seconds_since(all, state->pressure.began) > POLICY.starving_at_light)
        return;
    int64_t behind = 0;
    for (member at = last_member(all, lane.queue);
         at.slot != NONE && member_along(all, at) < lane.along; at = member_ahead(all, at))
        behind += all->specs[vehicle_at(all, at.slot)->type].place;
    if (behind + 2 * (int64_t)all->specs[type].place > lane.along ||
        !queue_admits(all, lane.queue, state->freed, all->specs[type].place, type))
        all->holds[lane.queue].kept_until = moment_after(all, COURTESY_LIFE);
}

static bool is_at_last_chance(const traffic *all, uint32_t slot)
{
    return after(all->trips[slot].holdout.wall, all->motion.position[slot]) < FIXED_METRE;
}

/* Two abreast who want each other's lanes would wait for each other. The newer trip gives up. */
static bool is_outwaited(const traffic *all, uint32_t slot, lane_view beside)
{
    for (member at = last_member(all, beside.queue); at.slot != NONE; at = member_ahead(all, at)) {
        const vehicle *other = vehicle_at(all, at.slot);
        if (other->approach.holds_out && is_at_last_chance(all, at.slot) &&
            abs(member_along(all, at) - beside.along) <
                spacing(all, other->type, vehicle_at(all, slot)->type) &&
            after(all->trips[at.slot].set_out, all->trips[slot].set_out) <= 0)
            return true;
    }
    return false;
}

static void give_up(traffic *all, uint32_t slot)
{
    vehicle *driver = vehicle_at(all, slot);
    driver->approach.holds_out = false;
    driver->approach.gave_up_lane = true;
    wake(all, slot);
}

/* False if it is too late to stop where it could change. */
static bool start_holding_out(traffic *all, uint32_t slot, int side, fixed length)
{
    odometer wall;
    if (!find_last_chance(all, slot, side, length, &wall) ||
        after(gentle_stop(all, slot), wall) > 0)
        return false;
    /* Those who cross each other's paths wait one behind the other, so that one can go first. */
    odometer staggered = wall - (uint32_t)(all->longest_place + MARGIN);
    if (side < 0 && after(staggered, gentle_stop(all, slot)) >= 0)
        wall = staggered;
    all->trips[slot].holdout =
        (holdout){.wall = wall, .since = all->now, .moved = all->now, .patience = -1};
    vehicle_at(all, slot)->approach.holds_out = true;
    renew_limits(all, slot);
    return true;
}

/* It waits for longer the more it would lose by going where its own lane leads. */
static bool has_patience(traffic *all, uint32_t slot)
{
    const vehicle *driver = vehicle_at(all, slot);
    holdout *mine = &all->trips[slot].holdout;
    if (seconds_since(all, mine->since) <= POLICY.lane_holdout)
        return true;
    if (mine->patience < 0) {
        const track *on = leg_track(all, driver, driver->current);
        float loss = seconds_to_goal(all, all->workspaces, driver, on->owner, on->lane) -
                     seconds_to_goal(all, all->workspaces, driver, on->owner, ANY_LANE);
        mine->patience =
            CLAMP(POLICY.lane_holdout + POLICY.holdout_share * loss, 0, POLICY.short_holdout);
    }
    return seconds_since(all, mine->since) <= mine->patience;
}

void hold_out_for_lane(traffic *all, uint32_t slot, int side, uint32_t changes)
{
    const vehicle *driver = vehicle_at(all, slot);
    holdout *mine = &all->trips[slot].holdout;
    float pitch = all->roads->paths.items[leg_track(all, driver, driver->current)->path].width;
    fixed length = (fixed)fixed_ahead(sidestep_length(all, slot, 0, pitch, 1));
    if (!driver->approach.holds_out &&
        !start_holding_out(all, slot, side, (fixed)changes * (length + 2 * MARGIN))) {
        give_up(all, slot);
        return;
    }
    float left = metres_between(mine->wall, all->motion.position[slot]);
    bool is_there = is_at_last_chance(all, slot);
    if (!is_there)
        mine->since = all->now;
    if (all->motion.speed[slot] > 0)
        mine->moved = all->now;
    /* Its own lane may be waiting, by way of other roads, for the very one who hangs back. */
    bool is_stuck = !is_there && seconds_since(all, mine->moved) > POLICY.stuck_in_lane;
    if (is_stuck || left > foresight(all, slot) + POLICY.asking_metres)
        return;
    wake_by(all, slot, POLICY.gap_review);
    lane_view own = {
        driver->queue, after(all->motion.position[slot], driver->queue_start), {.slot = NONE}};
    lane_view beside;
    bool is_possible = place_across(all, slot, side, &beside) &&
                       lanes_allow_change(all, slot, side, own, beside, length);
    if (is_there && (!is_possible || is_outwaited(all, slot, beside) || !has_patience(all, slot))) {
        give_up(all, slot);
    } else if (is_possible) {
        ask_for_courtesy(all, slot, beside);
        keep_room(all, driver->type, beside);
        keep_room(all, driver->type, own);
    }
}
