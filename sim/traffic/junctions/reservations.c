/*
 * Room that comes free during a red light would all go to those who have green. Where the road
 * beyond moves only at such times, an approach would pass one car a cycle, whatever its priority.
 * So a very late trip, or one that holds it up, has room kept for the column behind it.
 */
#include "traffic/junctions/junctions.h"

/* Tracks that it looks along, through queues that are too short for the column. */
#define MOST_TRACKS 16

/* Seconds by which it outlasts the driver's next look at the light. */
#define RESERVATION_LIFE 4

static bool outranks(const traffic *all, moment since, moment other)
{
    return after(other, since) > steps_in(all, POLICY.starving);
}

/* Half stays open, so that the others' green is never wasted on an empty road. */
static void reserve(traffic *all, uint32_t slot, uint32_t index, fixed column)
{
    reservation *kept = &all->holds[index].reserved;
    moment since = vehicle_at(all, slot)->urgency.since;
    if (!lasts(all, kept->until) || !outranks(all, kept->since, since))
        *kept = (reservation){since,
                              all->motion.alarm[slot] + (uint32_t)steps_in(all, RESERVATION_LIFE),
                              MIN(column, queue_room(all, index) / 2)};
}

/* The turn at the end of a lane by which a route goes on, or NULL. */
static const track *turn_on_route(const roads *baked, const track *last, const route *kept,
                                  uint32_t number)
{
    const road *from = &baked->roads.items[last->owner];
    if (number >= kept->count || kept->exits[number] >= from->movement_count ||
        (number == kept->next && kept->road != last->owner))
        return NULL;
    const movement *move = &baked->movements.items[from->first_movement + kept->exits[number]];
    const track *turn = &baked->tracks.items[move->first_turn];
    for (uint32_t k = 1; k < move->turn_count && turn->lane != last->lane; k++)
        turn++;
    return turn;
}

void reserve_room(traffic *all, uint32_t slot)
{
    const vehicle *driver = vehicle_at(all, slot);
    if (!driver->approach.is_asking || driver->planned == driver->granted)
        return;
    const queue_state *own = &all->queues[driver->queue];
    fixed column = MIN(after(own->taken, own->freed), to_fixed(POLICY.reserved_metres));
    const route *kept = &all->trips[slot].route;
    uint32_t number = kept->next;
    const track *on = leg_track(all, driver, driver->planned);
    for (int left = MOST_TRACKS; on && left > 0; left--) {
        if (on->flags & TRACK_QUEUE) {
            reserve(all, slot, on->place, column);
            column -= queue_room(all, on->place);
            if (column <= 0)
                return;
            /* Those in it must not be kept from the room beyond. */
            press_queue(all, on->place, driver->urgency);
        }
        on = on->next != NONE               ? &all->roads->tracks.items[on->next]
             : driver->navigation.has_route ? turn_on_route(all->roads, on, kept, number++)
                                            : NULL;
    }
}

bool is_reserved_against(const traffic *all, const vehicle *driver, uint32_t target)
{
    const reservation *kept = &all->holds[target].reserved;
    return lasts(all, kept->until) && !driver->approach.has_promise &&
           outranks(all, kept->since,
                    driver->approach.is_asking ? driver->urgency.since : all->now) &&
           !queue_admits(all, target, seen_freed(all, driver), kept->length, driver->type);
}
