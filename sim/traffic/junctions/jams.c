/* Keeping jams from closing into loops, and getting out of those that do. */
#include "traffic/junctions/junctions.h"
#include "traffic/lanes/lanes.h"

/* Seconds that a driver waits for room before it takes... */
#define LANE_PATIENCE 1.0F  /* another lane of the same road */
#define LOOP_PATIENCE 4.0F  /* any exit, if it is part of a loop that waits on itself */
#define PATIENCE 30.0F      /* an exit from which it can get round the jam */
#define LAST_PATIENCE 40.0F /* any exit */

/*
 * Both grow to this as a trip drags on. In a town that is one jam, those who came last then make
 * way for those who came first, and no trip takes for ever.
 */
#define GREATEST_PATIENCE 70.0F
#define LONG_TRIP (4 * 3600.0F)

/* Seconds that somebody behind it has waited, after which it takes any exit for their sake. */
#define HOLDING_UP 90.0F

/* How full a roundabout may be made at first, and the seconds of waiting that raise it to 1. */
#define RING_SHARE 0.55F
#define RING_PATIENCE 90.0F

/* Seconds lost on one road that make it a jam: more than any usual red light. */
#define JAM_DELAY 70.0F

#define LONGEST_LOOP 48 /* queues */

/* Whether the room that it waits for waits, by way of others, for the room that it takes. */
static bool is_in_closed_loop(const traffic *all, const vehicle *driver)
{
    uint32_t at = all->queues[driver->queue].blocked_on;
    for (int hops = 0; hops < LONGEST_LOOP && at != NONE && at != driver->queue; hops++)
        at = all->queues[at].blocked_on;
    return at == driver->queue;
}

static float patience(const traffic *all, uint32_t slot, float at_first)
{
    if (vehicle_at(all, slot)->destination == NONE)
        return at_first;
    float age = seconds_since(all, all->trips[slot].set_out) / LONG_TRIP;
    return at_first + (GREATEST_PATIENCE - at_first) * CLAMP(age, 0, 1);
}

void grow_impatient(traffic *all, workspace *work, uint32_t slot, chore *tasks)
{
    vehicle *driver = vehicle_at(all, slot);
    const queue_state *state = &all->queues[driver->queue];
    if (!(driver->flags & VEHICLE_ASKING))
        driver->since = all->now;
    driver->flags |= VEHICLE_ASKING;
    /* Whoever has waited longest behind it lends it that wait, a little less at each junction. */
    driver->urgency = driver->since;
    if (is_pressed(all, state))
        driver->urgency = earlier(driver->since, state->pressed_since + (uint32_t)steps_in(all, 1));
    if (seconds_since(all, driver->due) > JAM_DELAY &&
        all->now - all->jams[queue_track(all, driver->queue)->owner].heard >
            (uint32_t)steps_in(all, 5))
        tasks->tasks |= CHORE_REPORT_JAM;
    if (driver->wait != WPT_WAIT_ROOM && driver->wait != WPT_WAIT_BODY)
        return;
    float waited = seconds_since(all, driver->since);
    if (waited > patience(all, slot, LAST_PATIENCE) ||
        seconds_since(all, driver->urgency) > HOLDING_UP ||

        (waited > LOOP_PATIENCE && is_in_closed_loop(all, driver)))
        plan_detour(all, work, slot, DETOUR_WITH_ROOM);
    else if (waited > patience(all, slot, PATIENCE) &&
             random_below(&driver->random, 8) == 0) /* searches are dear */
        plan_detour(all, work, slot, DETOUR_ROUND);
    else if (waited > LANE_PATIENCE &&
             leg_track(all, driver, driver->planned)->flags & TRACK_BESIDE)
        plan_detour(all, work, slot, DETOUR_SAME_ROAD);
}

/* It may have been granted its passage since it was held up, and then there is nothing to tell. */
void report_jam(traffic *all, uint32_t slot)
{
    const vehicle *driver = vehicle_at(all, slot);
    if (!(driver->flags & VEHICLE_ASKING))
        return;
    all->jams[queue_track(all, driver->queue)->owner] =
        (jam){seconds_to_cost(CLAMP(seconds_since(all, driver->due), 0, 3600)), all->now};
    all->last_jam = all->now;
}

/* The longer it has waited, the fuller a roundabout it may enter, and in the end any. */
static bool ring_is_too_full(const traffic *all, const vehicle *driver, uint32_t target)
{
    const queue *queues = all->roads->queues.items;
    int64_t places = 0;
    int64_t taken = 0;
    uint32_t at = target;
    do {
        if (at == driver->queue)
            return false;
        places += MAX(queue_room(all, at) / all->specs[driver->type].place, 1);
        taken += all->queues[at].taken - all->queues[at].freed;
        at = queues[at].next_on_ring;
    } while (at != target);
    float waited = driver->flags & VEHICLE_ASKING ? seconds_since(all, driver->since) : 0;
    float share = RING_SHARE + (1 - RING_SHARE) * waited / RING_PATIENCE;
    return taken > 0 && (float)(taken + all->specs[driver->type].place) >
                            share * (float)(places * all->specs[driver->type].place);
}

/* Junctions are at work on these figures while they answer, so it reads them beforehand. */
void look_for_room(traffic *all, uint32_t slot)
{
    vehicle *driver = vehicle_at(all, slot);
    uint32_t target = passage_target(all, driver);
    driver->flags &= ~(uint32_t)VEHICLE_HELD_BACK;
    if (target == NONE)
        return;
    driver->seen_freed = all->queues[target].freed;
    /* Round a small loop, it takes the place that it leaves. */
    if (target == driver->queue)
        driver->seen_freed += (uint32_t)all->specs[driver->type].place;
    if ((all->roads->queues.items[target].next_on_ring != NONE &&
         ring_is_too_full(all, driver, target)))
        driver->flags |= VEHICLE_HELD_BACK;
}
