/* The room in a queue: who fits, and what long vehicles want kept clear. */
#include "traffic/lanes/lanes.h"
#include "traffic/motion/obstacles.h"

/* Cars cannot count on the exit zone, since they enter it only if they can go on. */
static fixed storage_length(const traffic *all, uint32_t queue_index)
{
    return queue_track(all, queue_index)->length - zones_of(all->roads, queue_index).exit;
}

/* The first stands with its centre on the line and the last on the start, so one fits for free.
 * Nobody is left standing in the entry zone.
 */
fixed queue_room(const traffic *all, uint32_t queue_index)
{
    const fleet *sizes = &all->roads->fleet;
    fixed entry = zones_of(all->roads, queue_index).entry;
    return storage_length(all, queue_index) - entry +
           to_fixed(sizes->shortest + sizes->least_gap - 0.3);
}

bool body_leaves_room(const traffic *all, uint32_t queue_index, uint32_t freed, uint32_t type)
{
    int64_t used = all->queues[queue_index].taken - freed;
    const track *stand = all->specs[type].is_long ? waiting_track(all, queue_index, type) : NULL;
    if (stand)
        used += start_in_queue(all, stand) + all->specs[type].half_length;
    for (const blockage *met = first_blockage_on(all, all->roads->queues.items[queue_index].track);
         met; met = blockage_after(all, met))
        if (met->speed < POLICY.slow_body && met->from - 2 * FIXED_METRE < used - met->room_beyond)
            return false;
    return true;
}

fixed room_taken(const traffic *all, uint32_t queue_index, uint32_t type)
{
    const vehicle_spec *spec = &all->specs[type];
    const track *stand = spec->is_long ? waiting_track(all, queue_index, type) : NULL;
    if (!stand)
        return spec->place;
    fixed nose = start_in_queue(all, stand) + stand->length + spec->half_length;
    fixed line = storage_length(all, queue_index) + to_fixed(all->roads->fleet.shortest / 2);
    return spec->place + MAX(line - nose, 0);
}

bool queue_admits(const traffic *all, uint32_t queue_index, uint32_t freed, fixed kept,
                  uint32_t type)
{
    const vehicle_spec *spec = &all->specs[type];
    const track *waiting = waiting_track(all, queue_index, type);
    int64_t used = (int64_t)(all->queues[queue_index].taken - freed) + kept;
    if (!waiting || used == 0)
        return waiting != NULL;
    if (!spec->is_long)
        return used + spec->place <= queue_room(all, queue_index);
    /* It comes to rest its own gap behind the last, where `used` has the first one's gap. */
    int64_t centre = storage_length(all, queue_index) +
                     to_fixed(all->roads->fleet.shortest / 2 + all->roads->fleet.least_gap) - used -
                     (spec->place - spec->half_length);
    return centre >= start_in_queue(all, waiting);
}

fixed waiting_line(const traffic *all, uint32_t queue_index, uint32_t type)
{
    const track *waiting = waiting_track(all, queue_index, type);
    return all->specs[type].is_long ? start_in_queue(all, waiting) + waiting->length
                                    : storage_length(all, queue_index);
}

int64_t long_places(const traffic *all, uint32_t index)
{
    int64_t taken = 0;
    for (member at = last_member(all, index); all->claim_count && at.slot != NONE;
         at = member_ahead(all, at)) {
        const vehicle_spec *spec = &all->specs[vehicle_at(all, at.slot)->type];
        taken += spec->is_long && member_has_place(all, index, at) ? spec->place : 0;
    }
    return taken;
}

void press_queue(traffic *all, uint32_t queue_index, priority urgency)
{
    queue_state *state = &all->queues[queue_index];
    int32_t later_by = after(urgency.since, state->pressure.since);
    if (is_pressed(all, state) && later_by > 0)
        return;
    if (is_pressed(all, state) && later_by == 0)
        urgency.heard = later(urgency.heard, state->pressure.heard);
    state->pressure = urgency;
    state->pressed_at = all->now;
}

static bool grant_sweeps(const traffic *all, grant held, uint32_t track_index)
{
    const vehicle *driver = vehicle_at(all, held.slot);
    const conflict *found;
    for (uint32_t number = driver->current; number != held.end; number++)
        if (roads_conflicts_between(all->roads, track_index, leg_at(all, driver, number)->track,
                                    &found))
            return true;
    return false;
}

bool queue_is_swept(const traffic *all, uint32_t queue_index)
{
    const roads *baked = all->roads;
    const track *on = queue_track(all, queue_index);
    uint32_t before = NONE;
    for (uint32_t i = 0; i < on->conflict_count; i++) {
        uint32_t index = on[baked->conflicts.items[on->first_conflict + i].other].place;
        const grant *grants = &all->grants[baked->junctions.items[index].first_grant];
        for (uint32_t k = 0; index != before && k < all->grant_counts[index]; k++)
            if (grant_is_live(all, grants[k]) &&
                grant_sweeps(all, grants[k], baked->queues.items[queue_index].track))
                return true;
        before = index;
    }
    return false;
}
