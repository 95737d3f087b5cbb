/*
 * Cars that wait for room take any exit, so a full loop of queues always drains. But a long vehicle
 * cannot take every exit, and needs more than one free place. With one at its head, a loop may have
 * no way out: it is a trap. So, as in bubble flow control, nobody from outside may take the last
 * room of a trap, and the long vehicle itself does not enter one that lacks that room.
 */
#include "traffic/junctions/junctions.h"
#include "traffic/lanes/lanes.h"
#include "traffic/routes/routes.h"

/* Queues that reach more tracks than this are taken to have room somewhere. */
enum {
    MOST_TRACKS = 400
};

/* The cars' tracks that can be reached without passing the queue that a long vehicle heads. */
typedef struct trap {
    const traffic *all;
    uint32_t head;
    int64_t room, needed; /* in whole car places */
    bool has_vehicles;
    uint32_t count;
    uint32_t tracks[MOST_TRACKS];
} trap;

static void reach_track(trap *found, uint32_t index)
{
    for (uint32_t i = 0; i < found->count; i++)
        if (found->tracks[i] == index)
            return;
    if (found->count < MOST_TRACKS)
        found->tracks[found->count++] = index;
}

static void reach_on_from(trap *found, const track *last, uint32_t type, uint32_t region)
{
    const roads *baked = found->all->roads;
    if (last->next != NONE) {
        reach_track(found, last->next);
        return;
    }
    const road *street = &baked->roads.items[last->owner];
    found->room += street->is_end ? FAR_AHEAD : 0;
    for (uint32_t i = 0; i < street->movement_count; i++) {
        const movement *move = &baked->movements.items[street->first_movement + i];
        for (const track *turn = &baked->tracks.items[move->first_turn];
             turn < &baked->tracks.items[move->first_turn + move->turn_count]; turn++)
            if (turn->lane == last->lane &&
                turn_is_usable(baked, found->all->specs[type].territory, type, region, turn))
                reach_track(found, turn->next);
    }
}

static void count_room(trap *found, uint32_t index, fixed car_place)
{
    const traffic *all = found->all;
    int64_t used = all->queues[index].taken - all->queues[index].freed;
    found->room += MAX(queue_room(all, index) - used, 0) / car_place * car_place;
    found->needed += (int64_t)(POLICY.spare_lengths * (float)long_places(all, index));
    found->has_vehicles |= used > 0;
}

static uint32_t longest_type_in(const traffic *all, uint32_t index, uint32_t car)
{
    for (member at = last_member(all, index); at.slot != NONE && member_has_place(all, index, at);
         at = member_ahead(all, at))
        if (all->specs[vehicle_at(all, at.slot)->type].is_long)
            return vehicle_at(all, at.slot)->type;
    return car;
}

/* Goes on from the tracks that it has so far. False as soon as it has found room enough. */
static bool lacks_room(trap *found)
{
    const traffic *all = found->all;
    uint32_t car = all->roads->kind == WPT_KIND_ROAD ? WPT_TYPE_CAR : WPT_TYPE_BOAT;
    reach_track(found, all->roads->queues.items[found->head].track);
    uint32_t seeds = found->count;
    for (uint32_t i = 0; i < found->count; i++) {
        const track *on = &all->roads->tracks.items[found->tracks[i]];
        bool is_queue = on->flags & TRACK_QUEUE;
        if (is_queue)
            count_room(found, on->place, all->specs[car].place);
        /* Another long vehicle will shut the ways out that it cannot take itself. */
        uint32_t type = is_queue ? longest_type_in(all, on->place, car) : car;
        if (!is_queue || on->place != found->head)
            reach_on_from(found, on, type, all->specs[type].territory->region[on->owner]);
        if ((found->room >= found->needed && i + 1 >= seeds) || found->count == MOST_TRACKS)
            return false;
    }
    return found->has_vehicles;
}

static uint32_t period_now(const traffic *all)
{
    return all->now / (uint32_t)steps_in(all, CLAIM_LIFE);
}

static uint32_t traps_of(const traffic *all, uint32_t index)
{
    const queue_claims *made = &all->claims[index];
    uint32_t age = period_now(all) - made->trap_period;
    return age == 0 ? made->traps[0] | made->traps[1] : age == 1 ? made->traps[0] : 0;
}

/* Two traps that share a bit are guarded as one, which is weaker but does no harm. */
static void guard(traffic *all, const trap *found)
{
    for (uint32_t i = 0; i < found->count; i++) {
        const track *on = &all->roads->tracks.items[found->tracks[i]];
        if (!(on->flags & TRACK_QUEUE))
            continue;
        queue_claims *made = &all->claims[on->place];
        uint32_t age = period_now(all) - made->trap_period;
        if (age > 0) {
            made->traps[1] = age == 1 ? made->traps[0] : 0;
            made->traps[0] = 0;
            made->trap_period = period_now(all);
        }
        made->traps[0] |= 1U << found->head % 32;
    }
}

static void start_trap(trap *found, const traffic *all, uint32_t head, int64_t needed)
{
    found->all = all;
    found->head = head;
    found->room = found->count = 0;
    found->needed = needed;
    found->has_vehicles = false;
}

bool guard_planned_way(traffic *all, const vehicle *driver)
{
    trap found;
    start_trap(&found, all, driver->queue, all->longest_place);
    for (const swept_zone *zone = all->swept.zones; zone < all->swept.zones + all->swept.zone_count;
         zone++) {
        if (zone->zone != ZONE_ENTRY)
            continue;
        reach_track(&found, all->roads->queues.items[zone->queue].track);
        found.needed += zone->queue == passage_target(all, driver) ? 0 : zone->to - zone->from;
    }
    if (passage_target(all, driver) == NONE || !lacks_room(&found))
        return false;
    guard(all, &found);
    return true;
}

bool guard_ways_from(traffic *all, const vehicle *driver, uint32_t head)
{
    if (head == NONE)
        return false;
    trap found;
    start_trap(&found, all, head,
               (int64_t)((2 + POLICY.spare_lengths) * (float)all->longest_place));
    reach_on_from(&found, queue_track(all, head), driver->type, driver->region);
    if (!lacks_room(&found))
        return false;
    guard(all, &found);
    return all->queues[head].taken != all->queues[head].freed;
}

/* A trap that is short of room can still flow for ever, so one who has long waited goes in. */
bool is_kept_out_of_trap(const traffic *all, const vehicle *driver, uint32_t target)
{
    /* One that was restored within a junction has no queue to wait in. */
    if (!all->claim_count || driver->queue == NONE || driver->approach.has_promise ||
        !(traps_of(all, target) & ~traps_of(all, driver->queue)))
        return false;
    return !driver->approach.may_enter_trap;
}
