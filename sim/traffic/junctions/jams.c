/* Keeping jams from closing into loops, and getting out of those that do. */
#include "traffic/junctions/junctions.h"
#include "traffic/lanes/lanes.h"
#include "traffic/routes/routes.h"

#define LONGEST_LOOP 48 /* queues */

bool is_in_closed_loop(const traffic *all, const vehicle *driver)
{
    uint32_t at = all->queues[driver->queue].blocked_on;
    for (int hops = 0; hops < LONGEST_LOOP && at != NONE && at != driver->queue; hops++)
        at = all->queues[at].blocked_on;
    return at == driver->queue;
}

static float patience(const traffic *all, uint32_t slot, float at_first)
{
    at_first *= patience_of(all, slot);
    if (vehicle_at(all, slot)->destination == NONE)
        return at_first;
    float age = seconds_since(all, all->trips[slot].set_out) / POLICY.long_trip;
    return at_first + (POLICY.greatest_patience - at_first) * CLAMP(age, 0, 1);
}

void grow_impatient(traffic *all, workspace *work, uint32_t slot, chore *tasks)
{
    vehicle *driver = vehicle_at(all, slot);
    const queue_state *state = &all->queues[driver->queue];
    if (!driver->approach.is_asking)
        driver->since = all->now;
    driver->approach.is_asking = true;
    driver->urgency = own_priority(all, slot);
    if (is_pressed(all, state) && after(state->pressure.since, driver->urgency.since) < 0)
        driver->urgency = state->pressure;
    if (seconds_since(all, driver->due) > POLICY.jam_delay &&
        all->now - all->jams[queue_track(all, driver->queue)->owner].heard >
            (uint32_t)steps_in(all, 5))
        tasks->tasks |= CHORE_REPORT_JAM;
    if (driver->signal_road != NONE &&
        after(driver->urgency.began, driver->urgency.since) > steps_in(all, POLICY.reserving))
        tasks->tasks |= CHORE_RESERVE;
    if (driver->refusal != REFUSAL_ROOM && driver->refusal != REFUSAL_BODY &&
        driver->refusal != REFUSAL_SWEPT)
        return;
    float waited = seconds_since(all, driver->since);
    if (waited > patience(all, slot, POLICY.last_patience) ||
        seconds_since(all, driver->urgency.began) > POLICY.holding_up ||
        (waited > POLICY.loop_patience && is_in_closed_loop(all, driver)))
        plan_detour(all, work, slot, DETOUR_WITH_ROOM);
    else if (waited > (driver->refusal == REFUSAL_BODY ? POLICY.passing_patience
                                                       : patience(all, slot, POLICY.patience)) &&
             random_below(&driver->random, 8) == 0) /* searches are dear */
        plan_detour(all, work, slot, DETOUR_ROUND);
    else if (waited > POLICY.lane_patience && !shuns_lane_changes(driver) &&
             leg_track(all, driver, driver->planned)->flags & TRACK_BESIDE)
        plan_detour(all, work, slot, DETOUR_SAME_ROAD);
}

/* It may have been granted its passage since it was held up, and then there is nothing to tell. */
void report_jam(traffic *all, uint32_t slot)
{
    const vehicle *driver = vehicle_at(all, slot);
    if (!driver->approach.is_asking || road_is_blocked(all, queue_track(all, driver->queue)->owner))
        return;
    all->jams[queue_track(all, driver->queue)->owner] =
        (jam){seconds_to_cost(CLAMP(seconds_since(all, driver->due), 0, 3600)), all->now};
}

/* The longer it has waited, the fuller a roundabout it may enter, and in the end any. */
static bool ring_is_too_full(const traffic *all, const vehicle *driver, uint32_t target)
{
    const roads *baked = all->roads;
    fixed place = to_fixed(baked->fleet.shortest + baked->fleet.least_gap);
    int64_t places = 0;
    int64_t vehicles = 0;
    uint32_t at = target;
    do {
        if (at == driver->queue)
            return false;
        int64_t fitting = queue_track(all, at)->length / place + 1;
        places += fitting;
        vehicles += MIN((all->queues[at].taken - all->queues[at].freed) / (uint32_t)place, fitting);
        /* A long vehicle moves only into as much room again as it takes. */
        if (all->claim_count && all->claims[at].long_asker != NONE)
            vehicles += all->longest_place / place + 1;
        at = baked->queues.items[at].next_on_ring;
    } while (at != target);
    float waited = driver->approach.is_asking ? seconds_since(all, driver->since) : 0;
    float share = POLICY.ring_share + (1 - POLICY.ring_share) * waited / POLICY.ring_patience;
    return vehicles > 0 && share < 1 && (float)(vehicles + 1) > share * (float)places;
}

/* Junctions are at work on these figures while they answer, so it reads them beforehand. */
void look_for_room(traffic *all, uint32_t slot)
{
    vehicle *driver = vehicle_at(all, slot);
    uint32_t target = passage_target(all, driver);
    driver->approach.is_held_back = false;
    if (target == NONE)
        return;
    all->queues[driver->queue].seen_freed = all->queues[target].freed;
    driver->approach.may_enter_trap = driver->approach.is_asking &&
                                      all->queues[target].blocked_on == NONE &&
                                      seconds_since(all, driver->since) > POLICY.holding_up;
    /* Round a small loop, it takes the place that it leaves. */
    if (target == driver->queue)
        all->queues[target].seen_freed += (uint32_t)room_taken(all, target, driver->type);
    if ((driver->signal_road == NONE && all->roads->queues.items[target].next_on_ring != NONE &&
         ring_is_too_full(all, driver, target)))
        driver->approach.is_held_back = true;
}
