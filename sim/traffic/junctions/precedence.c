/* Who goes first among those who wait at one junction. */
#include "traffic/junctions/junctions.h"
#include "traffic/lanes/lanes.h"

static bool passages_conflict(const traffic *all, const vehicle *driver, const vehicle *other)
{
    bool large = all->specs[driver->type].is_large || all->specs[other->type].is_large;
    for (uint32_t ours = driver->granted + 1; after(ours, driver->planned) <= 0; ours++)
        for (uint32_t theirs = other->granted + 1; after(theirs, other->planned) <= 0; theirs++)
            if (find_clearance(all, leg_at(all, driver, ours)->track,
                               leg_at(all, other, theirs)->track, large))
                return true;
    return false;
}

static bool is_starving(const traffic *all, const vehicle *driver)
{
    return driver->approach.is_asking && seconds_since(all, driver->since) > POLICY.starving;
}

static int64_t standing(const traffic *all, const vehicle *driver)
{
    if (driver->signal_road != NONE &&
        colour_for(all, &all->roads->roads.items[driver->signal_road]) == WPT_RED)
        return -1;
    return is_starving(all, driver) ? INT64_MAX : all->roads->queues.items[driver->queue].rank;
}

/* A total order, so that of those who are ready one always goes. */
static bool came_first(moment time, uint32_t slot, moment other_time, uint32_t other_slot)
{
    return time != other_time ? after(time, other_time) < 0 : slot < other_slot;
}

/* Passages that outlast their phase could otherwise use up its green every time. */
static bool is_owed_green(const traffic *all, const vehicle *driver)
{
    if (driver->refusal != REFUSAL_SIGNAL || driver->signal_road == NONE ||
        !driver->approach.is_asking ||
        seconds_since(all, driver->since) < POLICY.starving_at_light ||
        all->queues[driver->queue].blocked_on != NONE)
        return false;
    const road *approach = &all->roads->roads.items[driver->signal_road];
    return colour_for(all, approach) == WPT_GREEN ||
           -seconds_since(all, next_green(all, approach)) < POLICY.emptying;
}

static bool has_right_of_way(const traffic *all, uint32_t slot, uint32_t over)
{
    const vehicle *driver = vehicle_at(all, slot);
    const vehicle *other = vehicle_at(all, over);
    bool is_ready = driver->refusal == REFUSAL_NONE || driver->refusal == REFUSAL_CONFLICT ||
                    driver->refusal == REFUSAL_PRIORITY ||
                    (driver->refusal == REFUSAL_LONG_CONFLICT && is_starving(all, driver));
    if (!is_ready)
        return is_owed_green(all, driver) && came_first(driver->since, slot, other->since, over);
    int64_t ours = standing(all, driver);
    int64_t theirs = standing(all, other);
    if (driver->approach.is_asking)
        return ours != theirs ? ours > theirs : came_first(driver->since, slot, other->since, over);
    return ours > theirs &&
           seconds_to(all, slot, leg_end(all, driver, driver->granted)) <
               seconds_to(all, over, leg_at(all, other, other->planned)->start) + POLICY.courtesy;
}

/* A place that comes free is kept for whoever has waited longest for it, or has such behind it. */
static bool has_room_kept(const traffic *all, uint32_t slot, uint32_t against)
{
    const vehicle *driver = vehicle_at(all, slot);
    const vehicle *other = vehicle_at(all, against);
    uint32_t target = passage_target(all, other);
    /* One who goes round a loop into its own queue takes no place that it does not give. */
    if (target == NONE || target == other->queue || !driver->approach.is_asking ||
        driver->approach.is_held_back || passage_target(all, driver) != target ||
        !came_first(driver->urgency, slot, other->urgency, against))
        return false;
    if (driver->refusal != REFUSAL_ROOM &&
        (driver->refusal == REFUSAL_BODY ||
         seconds_since(all, driver->since) < POLICY.starving_for_room))
        return false;
    /* A place that is too short for it may be able to grow only once the other has taken it. */
    if (!queue_has_room(all, target, other->seen_freed, all->specs[driver->type].place) &&
        seconds_since(all, other->since) > POLICY.longest_keeping)
        return false;
    return !queue_has_room(all, target, other->seen_freed,
                           all->specs[driver->type].place + all->specs[other->type].place);
}

uint32_t find_precedent(const traffic *all, uint32_t slot, uint32_t junction_index, refusal *why)
{
    const junction *place = &all->roads->junctions.items[junction_index];
    for (uint32_t i = place->first_queue; i < place->first_queue + place->queue_count; i++) {
        uint32_t rival = all->queues[i].asker;
        if (rival == NONE || rival == slot)
            continue;
        const vehicle *other = vehicle_at(all, rival);
        if (other->planned == other->granted || other->activity == ACTIVITY_HALTING)
            continue;
        *why = REFUSAL_ROOM;
        if (has_room_kept(all, rival, slot))
            return rival;
        *why = REFUSAL_PRIORITY;
        if (has_right_of_way(all, rival, slot) &&
            passages_conflict(all, vehicle_at(all, slot), other))
            return rival;
    }
    return NONE;
}
