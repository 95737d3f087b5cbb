/* Giving each recorded vehicle legs from where it is to a queue. */
#include "traffic/junctions/junctions.h"
#include "traffic/records/reinstate.h"
#include "traffic/routes/routes.h"

static void put_on_road(traffic *all, uint32_t slot, const agent_record *record,
                        track_choice choice)
{
    vehicle *driver = vehicle_at(all, slot);
    if (!all->specs[driver->type].territory || !match_way(all, slot, record, choice))
        return;
    set_speed(all, slot, MIN(record->speed, 1000));
    if (!goal_is_in_region(all, driver, driver->destination))
        driver->destination = NONE;
}

/* While ways are chosen, the queues count the room of all who will end up in them. */
static void book_room(traffic *all, uint32_t slot)
{
    const vehicle *driver = vehicle_at(all, slot);
    uint32_t target = is_on_road(driver) ? passage_target(all, driver) : NONE;
    if (target != NONE)
        all->queues[target].taken += (uint32_t)room_taken(all, target, driver->type);
}

static bool exit_has_room(const traffic *all, const vehicle *driver)
{
    uint32_t target = passage_target(all, driver);
    return target == NONE || queue_admits(all, target, 0, 0, driver->type);
}

/* Whether it is on a crossing that people are on, or could not stop before one. */
static bool meets_people(const traffic *all, uint32_t slot)
{
    const vehicle *driver = vehicle_at(all, slot);
    odometer position = all->motion.position[slot];
    int64_t stopping = stopping_distance(all, slot, all->specs[driver->type].braking);
    for (uint32_t number = driver->current; after(number, driver->planned) <= 0; number++) {
        const leg *driven = leg_at(all, driver, number);
        const track_crossing *met;
        for (size_t i = roads_crossings_on(all->roads, driven->track, &met); i-- > 0;)
            if (all->population.world->crossings[met[i].crossing].occupying &&
                after(position, driven->start) < met[i].until &&
                after(position, driven->start) + stopping > met[i].from)
                return true;
    }
    return false;
}

static bool has_way(const traffic *all, const vehicle *driver)
{
    return is_exit(all->roads, leg_track(all, driver, driver->planned));
}

static bool is_in_queue(const traffic *all, const vehicle *driver)
{
    return leg_track(all, driver, driver->current)->flags & TRACK_QUEUE;
}

/* For one within a junction: its own way if that has room, or else any that has. */
static bool find_way_out(traffic *all, uint32_t slot)
{
    vehicle *driver = vehicle_at(all, slot);
    return (has_way(all, driver) || plan_passage(all, all->workspaces, slot)) &&
           (exit_has_room(all, driver) ||
            plan_detour(all, all->workspaces, slot, DETOUR_WITH_ROOM));
}

/* One that cannot get through goes back to a line nearby, or else off the road. */
static void leave_junction(traffic *all, uint32_t slot, const agent_record *record)
{
    if (!find_way_out(all, slot) || meets_people(all, slot)) {
        take_off_road(all, slot, ACTIVITY_AWAY);
        put_on_road(all, slot, record, QUEUES_ONLY);
    }
    book_room(all, slot);
}

/* Those who have yet to cross their line need not be booked, since they can wait there. */
void choose_ways(traffic *all, const agent_record *records)
{
    uint32_t count = all->population.slot_count;
    for (uint32_t slot = 0; slot < count; slot++) {
        const vehicle *driver = vehicle_at(all, slot);
        if (!is_off_road(&records[slot]))
            put_on_road(all, slot, &records[slot], ANY_TRACK);
        if (!is_on_road(driver) || !is_in_queue(all, driver))
            continue;
        if (meets_people(all, slot))
            drop_passage(all, slot);
        if (driver->planned == driver->current)
            book_room(all, slot);
    }
    /* Those who had been let in have the first choice. */
    for (int had_grant = 1; had_grant >= 0; had_grant--)
        for (uint32_t slot = 0; slot < count; slot++)
            if (is_on_road(vehicle_at(all, slot)) && !is_in_queue(all, vehicle_at(all, slot)) &&
                (records[slot].vehicle.has_exit != 0) == had_grant)
                leave_junction(all, slot, &records[slot]);
    for (size_t i = 0; i < all->roads->queues.count; i++)
        all->queues[i].taken = 0;
}
