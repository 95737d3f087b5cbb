/*
 * Halting for a while, in the lane, at the kerb or in a bay. Once it stands, a vehicle leaves its
 * queue and is an obstacle like any body, so that others can pass it. It rejoins through a gap.
 */
#include "traffic/driver/driver.h"
#include "traffic/junctions/junctions.h"
#include "traffic/motion/obstacles.h"

/* How near its spot a vehicle that stands has reached it. */
#define AT_SPOT (FIXED_METRE / 3)

float kerbside_offset(const traffic *all, uint32_t type, const track *on)
{
    double spare =
        all->roads->paths.items[on->path].width - all->roads->catalogue->types[type].width;
    return (float)(all->roads->kerb_side * MAX(spare / 2 - 0.1, 0));
}

float parking_length(const traffic *all, uint32_t type, float aside)
{
    return aside == 0
               ? 0
               : (float)to_metres(all->specs[type].half_length) * (1.4F + 0.35F * fabsf(aside)) +
                     2 + fabsf(aside);
}

bool parking_range(const traffic *all, uint32_t type, uint32_t queue_index, float aside,
                   fixed *first, fixed *last)
{
    const track *waiting = waiting_track(all, queue_index, type);
    if (!waiting)
        return false;
    fixed length = to_fixed(parking_length(all, type, aside));
    *first = MAX(start_in_queue(all, waiting), zones_of(all->roads, queue_index).entry) + length +
             (aside == 0 ? 0 : AT_SPOT);
    *last = waiting_line(all, queue_index, type) - length;
    return *first <= *last;
}

fixed nearest_spot(const traffic *all, uint32_t slot, float aside)
{
    const vehicle *driver = vehicle_at(all, slot);
    const motion *moves = &all->motion;
    float speed = moves->speed[slot];
    float length = parking_length(all, driver->type, aside);
    float stopping = speed * (speed / (2 * moves->braking[slot]) + moves->headway[slot]);
    float entry = length / sidestep_seconds(aside);
    float slowing = MAX(speed * speed - entry * entry, 0) / (2 * moves->braking[slot]);
    return after(moves->position[slot], driver->queue_start) +
           to_fixed(MAX(stopping, slowing + length));
}

static bool may_pull_over(const vehicle *driver)
{
    return driver->activity == ACTIVITY_DRIVING && driver->queue != NONE &&
           driver->current == driver->granted;
}

/* One who is passing from behind counts on getting back into the lane there. */
static bool is_in_a_pass(const traffic *all, uint32_t slot, fixed spot)
{
    const vehicle *driver = vehicle_at(all, slot);
    for (member at = last_member(all, driver->queue); at.slot != NONE && at.slot != slot;
         at = member_ahead(all, at)) {
        const vehicle *other = vehicle_at(all, at.slot);
        if (other->activity == ACTIVITY_PASSING && after(all->trips[at.slot].pass.end, at.start) +
                                                           spacing(all, other->type, driver->type) >
                                                       spot)
            return true;
    }
    return false;
}

static bool start_pulling_over(traffic *all, uint32_t slot, fixed spot, float aside)
{
    const vehicle *driver = vehicle_at(all, slot);
    const leg *driven = leg_at(all, driver, driver->current);
    float length = parking_length(all, driver->type, aside);
    odometer start = driver->queue_start + (uint32_t)spot - fixed_ahead(length);
    odometer position = all->motion.position[slot];
    sidestep_plan plan = {leg_track(all, driver, driver->current),
                          after(start, driven->start),
                          0,
                          aside,
                          MAX(length, 0.01F),
                          0};
    pose there = pose_beside(track_pose(all->roads, queue_track(all, driver->queue), spot),
                             (sidestep){aside, 0, 0}, 0);
    if (aside != 0 &&
        (stands_on_obstacle(all, driver->type, slot, there) ||
         (after(start, position) < FIXED_METRE && room_in_sidestep(all, slot, plan) < length)))
        return false;
    if (is_in_a_pass(all, slot, spot))
        return false;
    reconsider_passage(all, slot);
    begin_sidestep(all, slot, ACTIVITY_PULLING_OVER, 0, aside, start, length);
    all->trips[slot].resume = all->now;
    set_limits(all, slot);
    return true;
}

void pull_over_soon(traffic *all, uint32_t slot, float aside, bool needs_free_run)
{
    const vehicle *driver = vehicle_at(all, slot);
    fixed first;
    fixed last;
    if (!may_pull_over(driver))
        return;
    if (!parking_range(all, driver->type, driver->queue, aside, &first, &last))
        return;
    fixed spot = nearest_spot(all, slot, aside) + FIXED_METRE / 8;
    fixed here = after(all->motion.position[slot], driver->queue_start);
    /* One that is only held may as well stop at its line. */
    spot = MAX(aside == 0 ? MIN(spot, MAX(last, here)) : spot, first);
    if (spot <= last && (!needs_free_run || spot - here <= room_ahead(all, slot)))
        start_pulling_over(all, slot, spot, aside);
}

void pull_over_at_spot(traffic *all, uint32_t slot)
{
    const vehicle *driver = vehicle_at(all, slot);
    errand *task = &all->trips[slot].errand;
    fixed first;
    fixed last;
    if (!is_nearing_kerb(all, slot) || !may_pull_over(driver) ||
        !parking_range(all, driver->type, driver->queue, task->aside, &first, &last))
        return;
    fixed nearest = nearest_spot(all, slot, task->aside);
    fixed spot = MAX(task->along, nearest);
    if (spot - nearest > to_fixed(POLICY.indicating / 2 * all->motion.cap[slot]))
        return;
    /* Where its spot is taken it tries a little farther on, and in the end drives round again. */
    if (spot > MIN(last, task->along + to_fixed(POLICY.kerb_metres))) {
        task->missed = driver->queue_start;
        wake(all, slot);
    } else if (start_pulling_over(all, slot, spot, task->aside)) {
        task->is_pulling_in = true;
    } else if (task->aside != 0 && !task->is_bay) {
        task->along = MIN(spot + FIXED_METRE, last + 1);
    }
}

bool has_reached_spot(const traffic *all, uint32_t slot)
{
    const trip *journey = &all->trips[slot];
    const vehicle *driver = vehicle_at(all, slot);
    bool is_out_of_entry = after(all->motion.position[slot], driver->queue_start) >=
                           zones_of(all->roads, driver->queue).entry;
    return all->motion.speed[slot] == 0 &&
           ((journey->shift_to == 0 && is_out_of_entry) ||
            after(journey->shift_end, all->motion.position[slot]) < AT_SPOT);
}

void park(traffic *all, uint32_t slot)
{
    const vehicle *driver = vehicle_at(all, slot);
    trip *journey = &all->trips[slot];
    if (driver->activity != ACTIVITY_PULLING_OVER)
        return;
    journey->door_queue = driver->queue;
    journey->parked_along = after(all->motion.position[slot], driver->queue_start);
    journey->shift = journey->shift_to;
    leave_lanes(all, slot);
    take_off_road(all, slot, ACTIVITY_PARKED);
    show_indicators(all, slot);
    journey->resume = all->now;
    errand *task = &journey->errand;
    if (task->kind != ERRAND_PULL_OVER || !task->is_pulling_in)
        return;
    journey->resume = moment_after(all, task->seconds);
    journey->waits_for_ever = task->seconds == INFINITY;
    events_post(all->population.world->events, WPT_EVENT_STOPPED, all->render[slot].id,
                task->waypoint);
    *task = (errand){0};
}

static bool wants_to_stay(const traffic *all, uint32_t slot)
{
    const special_state *special = &vehicle_at(all, slot)->special;
    const trip *journey = &all->trips[slot];
    return special->is_held || special->makes_way || special->has_crashed ||
           journey->waits_for_ever || after(journey->resume, all->now) > 0;
}

/* The gentlest way back into its lane, or below 0 if something is in the way. */
static float way_out(const traffic *all, uint32_t slot)
{
    const trip *journey = &all->trips[slot];
    uint32_t type = vehicle_at(all, slot)->type;
    if (journey->shift == 0) {
        const track *on = queue_track(all, journey->door_queue);
        return stands_on_obstacle(
                   all, type, slot,
                   track_pose(all->roads, on, journey->parked_along + STRANDED_GAP + FIXED_METRE))
                   ? -1
                   : 0;
    }
    float shortest = parking_length(all, type, journey->shift);
    float room =
        (float)to_metres(waiting_line(all, journey->door_queue, type) - journey->parked_along);
    const float lengths[] = {CLAMP(room, 1, 1.5F * shortest), CLAMP(room, 1, shortest)};
    for (size_t i = 0; i < COUNT_OF(lengths); i++)
        if (sidestep_is_clear(all, slot,
                              (sidestep_plan){queue_track(all, journey->door_queue),
                                              journey->parked_along, journey->shift, 0, lengths[i],
                                              0}))
            return lengths[i];
    return -1;
}

void stay_or_pull_out(traffic *all, uint32_t slot)
{
    trip *journey = &all->trips[slot];
    uint32_t type = vehicle_at(all, slot)->type;
    fixed along = journey->parked_along;
    if (wants_to_stay(all, slot)) {
        journey->resume = later(journey->resume, all->now);
        return;
    }
    gap found;
    bool has_gap = gap_among_ghosts(all, journey->door_queue, type, along, &found) &&
                   found.from <= along && along <= found.to;
    /* In a bay it is in nobody's way, and can afford to wait. */
    if (!has_gap && fabsf(journey->shift) < all->roads->catalogue->types[type].width)
        has_gap = gap_where_it_stands(all, journey->door_queue, type, along, &found) &&
                  seconds_since(all, journey->resume) > 2 * POLICY.pulling_out_patience;
    has_gap = has_gap && is_clear_of_ghosts(all, journey->door_queue, type, along, 0);
    float length = way_out(all, slot);
    if (!has_gap && length >= 0 &&
        seconds_since(all, journey->resume) > POLICY.pulling_out_patience) {
        all->holds[journey->door_queue].kept_until = moment_after(all, 1);
        ask_for_room(all, slot, journey->door_queue, along);
    }
    if ((journey->shift != 0 && !has_indicated(all, slot, -journey->shift)) || !has_gap ||
        length < 0)
        return;
    float slip = all->motion.slip[slot];
    if (length > 0)
        begin_sidestep(all, slot, ACTIVITY_CHANGING_LANE, journey->shift, 0,
                       all->motion.position[slot], length);
    enter_gap(all, slot, journey->door_queue, &found, along, 0);
    all->motion.slip[slot] = all->motion.steer[slot] = all->motion.steer_before[slot] = slip;
    yield_to_sweeps(all, slot);
    set_limits(all, slot);
    keep_goal(all, slot);
}

void ask_for_room(traffic *all, uint32_t slot, uint32_t queue_index, fixed along)
{
    fixed behind =
        all->specs[vehicle_at(all, slot)->type].half_length +
        to_fixed(all->roads->fleet.bodies[0].half_length + all->roads->fleet.least_gap + 2);
    block_lane(all, queue_track(all, queue_index), along - behind, along, BLOCKAGE_FORECAST, slot);
}
