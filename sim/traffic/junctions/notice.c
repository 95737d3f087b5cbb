/*
 * Those with right of way make themselves known early, so that nobody pulls out in front of them.
 * Most side streets are empty most of the time, so they do it only once someone there calls for it.
 */
#include "traffic/junctions/junctions.h"
#include "traffic/lanes/lanes.h"

/* Seconds for which a call outlasts the caller's next request, which may be a red light away. */
#define CALL_LIFE 2

static void wake_main_roads(traffic *all, const junction *place)
{
    for (uint32_t i = place->first_queue; i < place->first_queue + place->queue_count; i++) {
        if (!all->roads->queues.items[i].outranks)
            continue;
        for (member at = last_member(all, i); at.slot != NONE && member_has_place(all, i, at);
             at = member_ahead(all, at))
            wake(all, at.slot);
    }
}

void call_for_notice(traffic *all, uint32_t slot)
{
    const vehicle *driver = vehicle_at(all, slot);
    if (driver->planned == driver->granted)
        return;
    uint32_t index = all->roads->queues.items[driver->queue].junction;
    if (!lasts(all, all->notice_until[index])) {
        wake_main_roads(all, &all->roads->junctions.items[index]);
        all->notice_until[index] = all->now;
        /* They take the next step to answer. */
        all->motion.alarm[slot] = all->now + 2;
    }
    int32_t steps = after(all->motion.alarm[slot], all->now) + steps_in(all, CALL_LIFE);
    all->notice_until[index] =
        later(all->notice_until[index], all->now + (uint32_t)MIN(steps, BRIEF_STEPS));
}
