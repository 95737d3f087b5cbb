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

/* A vehicle within a junction. */
typedef struct leaver {
    uint32_t slot;
    fixed to_go; /* to the start of the queue that it was granted; INT32_MAX without a grant */
} leaver;

static leaver leaver_in(const traffic *all, uint32_t slot, const agent_record *record)
{
    const vehicle *driver = vehicle_at(all, slot);
    if (!record->vehicle.has_exit)
        return (leaver){slot, INT32_MAX};
    odometer exit = passage_target(all, driver) == NONE
                        ? leg_at(all, driver, driver->planned)->start
                        : leg_queue_start(all, driver, driver->planned);
    return (leaver){slot, after(exit, all->motion.position[slot])};
}

/* In the order in which they join their queues: a car may fit before a bus, but not behind it. */
static int compare_leavers(const void *left, const void *right)
{
    const leaver *a = left;
    const leaver *b = right;
    return (a->to_go > b->to_go) - (a->to_go < b->to_go);
}

/* Those who have yet to cross their line need not be booked, since they can wait there. */
bool choose_ways(traffic *all, const agent_record *records)
{
    uint32_t count = all->population.slot_count;
    leaver *within = memory_alloc(all->roads->allocator, (count + (size_t)1) * sizeof *within);
    uint32_t within_count = 0;
    if (!within)
        return false;
    for (uint32_t slot = 0; slot < count; slot++) {
        const vehicle *driver = vehicle_at(all, slot);
        if (!is_off_road(&records[slot]))
            put_on_road(all, slot, &records[slot], ANY_TRACK);
        if (!is_on_road(driver))
            continue;
        if (!is_in_queue(all, driver)) {
            within[within_count++] = leaver_in(all, slot, &records[slot]);
            continue;
        }
        if (meets_people(all, slot))
            drop_passage(all, slot);
        if (driver->planned == driver->current)
            book_room(all, slot);
    }
    array_sort(within, within_count, sizeof *within, compare_leavers);
    for (uint32_t i = 0; i < within_count; i++)
        leave_junction(all, within[i].slot, &records[within[i].slot]);
    memory_free(all->roads->allocator, within);
    for (size_t i = 0; i < all->roads->queues.count; i++)
        all->queues[i].taken = 0;
    return true;
}
