/* Who goes first among those who wait at one junction. */
#include "traffic/junctions/junctions.h"
#include "traffic/lanes/lanes.h"

static bool is_starving(const traffic *all, const vehicle *driver)
{
    return driver->approach.is_asking && seconds_since(all, driver->since) > POLICY.starving;
}

static int64_t standing(const traffic *all, const vehicle *driver)
{
    if (driver->special.has_siren)
        return INT64_MAX;
    if (driver->signal_road != NONE && colour_for(all, driver_signal(all, driver)) == WPT_RED)
        return INT64_MIN;
    return is_starving(all, driver) ? INT64_MAX - 1 : all->roads->queues.items[driver->queue].rank;
}

/* A total order, so that of those who are ready one always goes. */
static bool came_first(moment time, uint32_t slot, moment other_time, uint32_t other_slot)
{
    return time != other_time ? after(time, other_time) < 0 : slot < other_slot;
}

/*
 * Passages that outlast their phase could otherwise use up its green every time. Those who stand in
 * its way have its priority, and go on leaving.
 */
static bool is_owed_green(const traffic *all, const vehicle *driver)
{
    if (driver->refusal != REFUSAL_SIGNAL || driver->signal_road == NONE ||
        !driver->approach.is_asking ||
        seconds_since(all, driver->since) < POLICY.starving_at_light ||
        all->queues[driver->queue].blocked_on != NONE)
        return false;
    signal_group light = driver_signal(all, driver);
    return colour_for(all, light) == WPT_GREEN ||
           -seconds_since(all, next_green(all, light)) < POLICY.emptying;
}

/*
 * Those who starve go in the order in which room is kept for them. With two orders, one could wait
 * at its light for another who waits for the room that is kept for the first.
 */
static bool is_served_before(const traffic *all, uint32_t slot, uint32_t than)
{
    const vehicle *driver = vehicle_at(all, slot);
    const vehicle *other = vehicle_at(all, than);
    if (is_starving(all, driver) && is_starving(all, other) &&
        driver->urgency.since != other->urgency.since)
        return after(driver->urgency.since, other->urgency.since) < 0;
    return came_first(driver->since, slot, other->since, than);
}

static bool has_right_of_way(const traffic *all, uint32_t slot, uint32_t over)
{
    const vehicle *driver = vehicle_at(all, slot);
    const vehicle *other = vehicle_at(all, over);
    bool is_ready = driver->refusal == REFUSAL_NONE || driver->refusal == REFUSAL_CONFLICT ||
                    driver->refusal == REFUSAL_PRIORITY ||
                    (driver->refusal == REFUSAL_LONG_CONFLICT && is_starving(all, driver));
    if (!is_ready)
        return is_owed_green(all, driver) &&
               after(own_priority(all, slot).since, other->urgency.since) < 0;
    int64_t ours = standing(all, driver);
    int64_t theirs = standing(all, other);
    if (driver->approach.is_asking)
        return ours != theirs ? ours > theirs : is_served_before(all, slot, over);
    return ours > theirs &&
           seconds_to(all, slot, line_of(all, driver)) <
               seconds_to(all, over, leg_at(all, other, other->planned)->start) + POLICY.courtesy;
}

/* Of two with the same priority, a long vehicle may be waiting for the other to get out of its way.
 */
static bool is_more_urgent(const traffic *all, uint32_t slot, uint32_t than, uint32_t target)
{
    const vehicle *driver = vehicle_at(all, slot);
    const vehicle *other = vehicle_at(all, than);
    if (driver->urgency.since != other->urgency.since)
        return after(driver->urgency.since, other->urgency.since) < 0;
    return !all->specs[driver->type].is_long &&
           queue_admits(all, target, seen_freed(all, other), 0, driver->type) &&
           came_first(driver->since, slot, other->since, than);
}

/*
 * Room that comes free is kept for the highest priority, until there is enough. That cannot lock:
 * whoever must move for the room to grow has inherited the same priority, and is not kept out.
 */
static bool has_room_kept(const traffic *all, uint32_t slot, uint32_t against)
{
    const vehicle *driver = vehicle_at(all, slot);
    const vehicle *other = vehicle_at(all, against);
    uint32_t target = passage_target(all, other);
    /* One who goes round a loop into its own queue takes no place that it does not give. */
    if (target == NONE || target == other->queue || !driver->approach.is_asking ||
        driver->approach.is_held_back || passage_target(all, driver) != target ||
        !is_more_urgent(all, slot, against, target))
        return false;
    if (driver->refusal != REFUSAL_ROOM &&
        (driver->refusal == REFUSAL_BODY ||
         seconds_since(all, driver->since) < POLICY.starving_for_room))
        return false;
    return !queue_admits(all, target, seen_freed(all, other), room_taken(all, target, other->type),
                         driver->type);
}

fixed room_promised(const traffic *all, uint32_t slot, const neighbourhood *near)
{
    const vehicle *driver = vehicle_at(all, slot);
    uint32_t target = passage_target(all, driver);
    fixed promised = 0;
    for (const uint32_t *index = near->junctions; index < near->junctions + near->junction_count;
         index++) {
        const junction *place = &all->roads->junctions.items[*index];
        for (uint32_t i = 0; *index < all->roads->small_junction_count && i < place->queue_count;
             i++) {
            uint32_t rival = all->queues[place->first_queue + i].asker;
            const vehicle *other = rival == NONE || rival == slot ? NULL : vehicle_at(all, rival);
            if (other && other->approach.has_promise && passage_target(all, other) == target)
                promised += all->specs[other->type].place;
        }
    }
    return promised;
}

static bool goes_first(const traffic *all, uint32_t rival, uint32_t slot, refusal *why)
{
    if (rival == NONE || rival == slot)
        return false;
    const vehicle *other = vehicle_at(all, rival);
    if (other->planned == other->granted || other->activity == ACTIVITY_HALTING)
        return false;
    *why = REFUSAL_ROOM;
    if (!vehicle_at(all, slot)->approach.has_promise && has_room_kept(all, rival, slot))
        return true;
    *why = REFUSAL_PRIORITY;
    return has_right_of_way(all, rival, slot) &&
           passages_conflict(all, vehicle_at(all, slot), other);
}

uint32_t find_precedent(const traffic *all, uint32_t slot, const neighbourhood *near, refusal *why)
{
    const roads *baked = all->roads;
    for (const uint32_t *index = near->junctions; index < near->junctions + near->junction_count;
         index++) {
        const junction *place = &baked->junctions.items[*index];
        for (uint32_t i = place->first_queue; i < place->first_queue + place->queue_count; i++) {
            uint32_t rival = *index < baked->small_junction_count
                                 ? all->queues[i].asker
                                 : all->claims[baked->stand_queues[i]].long_asker;
            if (goes_first(all, rival, slot, why))
                return rival;
        }
    }
    return NONE;
}
