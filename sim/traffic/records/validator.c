/* The invariants that hold between any two steps. Tests check them as they step. */
#include "traffic/lanes/lanes.h"
#include "traffic/motion/motion.h"
#include "traffic/records/records.h"

/* The one that it was passing may drive off from beside it. */
static bool stands_in_pass(const traffic *all, uint32_t slot)
{
    return vehicle_at(all, slot)->activity == ACTIVITY_PASSING && all->motion.speed[slot] == 0;
}

/* Adds those who have a place in the queue to `placed`. */
static const char *queue_fault(const traffic *all, uint32_t index, uint32_t *placed)
{
    const queue_state *state = &all->queues[index];
    uint32_t used = 0;
    member behind = {.slot = NONE};
    for (member at = last_member(all, index); at.slot != NONE; at = member_ahead(all, at)) {
        const vehicle *driver = vehicle_at(all, at.slot);
        if (at.rank > 2 * all->population.slot_count)
            return "a queue's list runs in a circle";
        if (member_has_place(all, index, at)) {
            used += (uint32_t)room_taken(all, index, driver->type);
            ++*placed;
        }
        if (behind.slot != NONE && member_along(all, behind) >= 0 &&
            !stands_in_pass(all, behind.slot) &&
            member_along(all, at) - member_along(all, behind) + ROUNDING <
                all->specs[driver->type].half_length +
                    all->specs[vehicle_at(all, behind.slot)->type].half_length)
            return "a vehicle has run into the one ahead in its queue";
        behind = at;
    }
    if (used != state->taken - state->freed)
        return "the room taken in a queue is not that of its vehicles";
    if (state->asker != NONE && vehicle_at(all, state->asker)->queue != index)
        return "a queue's asker has no place in it";
    return NULL;
}

static bool has_grant_for(const traffic *all, uint32_t slot, uint32_t number)
{
    uint32_t index = leg_track(all, vehicle_at(all, slot), number)->place;
    const grant *grants = &all->grants[all->roads->junctions.items[index].first_grant];
    for (uint32_t i = 0; i < all->grant_counts[index]; i++)
        if (grants[i].slot == slot && after(grants[i].end, number) > 0)
            return true;
    return false;
}

static const char *vehicle_fault(const traffic *all, uint32_t slot)
{
    const vehicle *driver = vehicle_at(all, slot);
    for (uint32_t number = driver->current; after(number, driver->granted) <= 0; number++)
        if (!(leg_track(all, driver, number)->flags & TRACK_QUEUE) &&
            !has_grant_for(all, slot, number))
            return "a vehicle may drive in a junction that has no grant for it";
    if (driver->queue != NONE &&
        after(all->motion.position[slot], leg_end(all, driver, driver->granted)) > ROUNDING)
        return "a vehicle is past its line without a grant";
    return NULL;
}

/* The vehicle that a standing one cannot move without, or NONE. Only a yield binds like that. */
static uint32_t held_by(const traffic *all, uint32_t slot)
{
    const vehicle *driver = vehicle_at(all, slot);
    for (uint32_t i = 0; all->motion.speed[slot] == 0 && i < driver->yield_count; i++) {
        const yield *held = &yields_of(driver)[i];
        if (after(all->motion.position[yield_slot(held)], held->until) < 0 &&
            after(yield_wall(all, slot, held), all->motion.position[slot]) < ROUNDING)
            return yield_slot(held);
    }
    return NONE;
}

/* Floyd's search for a cycle, along the waits-for graph. */
static bool waits_on_cycle(const traffic *all, uint32_t slot)
{
    for (uint32_t slow = slot, fast = slot;;) {
        for (int i = 0; i < 2; i++)
            if ((fast = held_by(all, fast)) == NONE)
                return false;
        slow = held_by(all, slow);
        if (slow == fast)
            return true;
    }
}

const char *validate_traffic(const population *self)
{
    const traffic *all = (const traffic *)self;
    if (!traffic_is_sound(all))
        return "a vehicle or a road holds a value that is out of range";
    const char *fault = NULL;
    uint32_t placed = 0;
    for (uint32_t i = 0; !fault && i < all->roads->queues.count; i++)
        fault = queue_fault(all, i, &placed);
    for (uint32_t slot = 0; !fault && slot < self->slot_count; slot++) {
        if (!is_on_road(vehicle_at(all, slot)))
            continue;
        placed -= vehicle_at(all, slot)->queue != NONE;
        fault = waits_on_cycle(all, slot) ? "vehicles yield to each other in a circle"
                                          : vehicle_fault(all, slot);
    }
    return fault || !placed ? fault : "a vehicle is missing from its queue's list";
}
