/* The vehicles in a queue, and the room that they take. */
#include "traffic/lanes/lanes.h"
#include "traffic/motion/motion.h"

/* Past the end of a queue by this and both half lengths, a leader is out of its follower's way. */
#define CLEAR_OF_LINE (FIXED_METRE / 2)

static const member nobody = {.slot = NONE};

member last_member(const traffic *all, uint32_t queue_index)
{
    const queue_state *state = &all->queues[queue_index];
    if (state->last == NONE)
        return nobody;
    /* The leg's number tells of one who left so long ago that its odometer has wrapped. */
    member last = {state->last, state->last_start, 0};
    int64_t clear = (int64_t)queue_track(all, queue_index)->length + CLEAR_OF_LINE +
                    to_fixed(2 * all->roads->fleet.bodies[1].half_length);
    bool is_gone =
        after(vehicle_at(all, last.slot)->current, state->last_leg) > (int32_t)all->leg_mask ||
        member_along(all, last) >= clear;
    return is_gone ? nobody : last;
}

static yield *find_leader_yield(const traffic *all, member entry)
{
    const vehicle *follower = vehicle_at(all, entry.slot);
    yield *yields = yields_of(all, follower);
    for (uint32_t i = 0; i < follower->yield_count; i++)
        if (yields[i].to & YIELD_IS_LEADER && yields[i].floor == entry.start)
            return &yields[i];
    return NULL;
}

member member_ahead(const traffic *all, member entry)
{
    const yield *found = find_leader_yield(all, entry);
    if (!found || entry.rank > 2 * all->population.slot_count ||
        after(all->motion.position[yield_slot(found)], found->until) >= 0)
        return nobody;
    uint32_t slot = yield_slot(found);
    fixed apart = spacing(all, vehicle_at(all, entry.slot)->type, vehicle_at(all, slot)->type);
    return (member){slot, entry.start - found->offset - (uint32_t)apart, entry.rank + 1};
}

/* The first stands with its centre on the line and the last on the start, so one fits for free. */
fixed queue_room(const traffic *all, uint32_t queue_index)
{
    const fleet *sizes = &all->roads->fleet;
    return queue_track(all, queue_index)->length +
           to_fixed(sizes->shortest + sizes->least_gap - 0.3);
}

bool queue_has_room(const traffic *all, uint32_t queue_index, uint32_t freed, fixed wanted)
{
    int64_t used = all->queues[queue_index].taken - freed;
    return used + wanted <= queue_room(all, queue_index) ||
           (used == 0 && wanted <= all->longest_place);
}

/* Those who are past the body count too, since another junction may be writing to their list. */
bool body_leaves_room(const traffic *all, uint32_t queue_index, uint32_t freed)
{
    if (!all->blockage_count)
        return true;
    int64_t used = all->queues[queue_index].taken - freed;
    for (uint32_t i = all->first_blockage[all->roads->queues.items[queue_index].track]; i > 0;
         i = all->blockages[i - 1].next)
        if (all->blockages[i - 1].from - BERTH < used)
            return false;
    return true;
}

yield yield_behind(const traffic *all, uint32_t queue_index, member follower, member leader)
{
    uint32_t type = vehicle_at(all, follower.slot)->type;
    uint32_t apart = (uint32_t)spacing(all, type, vehicle_at(all, leader.slot)->type);
    /* Clear of the longest vehicle, since one may yet get in ahead of this follower. */
    uint32_t clear = (uint32_t)(queue_track(all, queue_index)->length + CLEAR_OF_LINE +
                                to_fixed(all->roads->fleet.bodies[1].half_length) +
                                all->specs[vehicle_at(all, leader.slot)->type].half_length);
    return (yield){.to = leader.slot | YIELD_IS_LEADER,
                   .floor = follower.start,
                   .offset = follower.start - leader.start - apart,
                   .until = leader.start + clear};
}

member ghost_member(const traffic *all, uint32_t queue_index)
{
    const ghost_trail *trail = all->ghost_count ? &all->ghosts[queue_index] : NULL;
    /* Far more than a change of lane is left only once the odometer has wrapped. */
    if (!trail || trail->slot == NONE ||
        trail->until - all->motion.position[trail->slot] - 1 >= FAR_AHEAD / 10)
        return nobody;
    return (member){trail->slot, trail->start, 0};
}

bool yield_to_ghost(const traffic *all, uint32_t queue_index, member follower, yield *made)
{
    member ghost = ghost_member(all, queue_index);
    if (ghost.slot == NONE || ghost.slot == follower.slot ||
        member_along(all, ghost) < member_along(all, follower))
        return false;
    *made = yield_behind(all, queue_index, follower, ghost);
    made->floor = yield_floor(all, made);
    made->to = ghost.slot;
    made->until = all->ghosts[queue_index].until;
    return true;
}

void queue_link(traffic *all, uint32_t queue_index, member follower, member leader)
{
    if (follower.slot == NONE) {
        queue_state *state = &all->queues[queue_index];
        state->last = leader.slot;
        state->last_start = leader.start;
        state->last_leg = leader.slot == NONE ? 0 : vehicle_at(all, leader.slot)->granted;
        return;
    }
    vehicle *driver = vehicle_at(all, follower.slot);
    yield *old = find_leader_yield(all, follower);
    if (leader.slot != NONE && leader.slot != follower.slot) {
        if (!old && driver->yield_count == all->yield_capacity)
            return;
        *(old ? old : &yields_of(all, driver)[driver->yield_count++]) =
            yield_behind(all, queue_index, follower, leader);
    } else if (old) {
        *old = yields_of(all, driver)[--driver->yield_count];
    }
}

moment due_at_line(const traffic *all, uint32_t slot)
{
    const vehicle *driver = vehicle_at(all, slot);
    const path *lane = &all->roads->paths.items[leg_track(all, driver, driver->granted)->path];
    float distance =
        metres_between(leg_end(all, driver, driver->granted), all->motion.position[slot]);
    return all->now +
           (uint32_t)steps_in(all, distance / all->roads->pieces.items[lane->first_piece].limit);
}

void queue_take_place(traffic *all, uint32_t slot)
{
    vehicle *driver = vehicle_at(all, slot);
    driver->queue = leg_track(all, driver, driver->granted)->place;
    driver->queue_start = leg_at(all, driver, driver->granted)->start;
    driver->due = due_at_line(all, slot);
    all->queues[driver->queue].taken += (uint32_t)all->specs[driver->type].place;
}

/* What the one that leaves was keeping others clear of, they must now heed themselves. */
static void hand_over(traffic *all, uint32_t queue_index, member behind, member ahead)
{
    queue_link(all, queue_index, behind, ahead);
    if (behind.slot != NONE) {
        vehicle *follower = vehicle_at(all, behind.slot);
        if (follower->yield_count < all->yield_capacity)
            follower->yield_count += yield_to_ghost(
                all, queue_index, behind, &yields_of(all, follower)[follower->yield_count]);
        set_limits(all, behind.slot);
    }
    member ghost = ghost_member(all, queue_index);
    if (ahead.slot != NONE && ghost.slot != NONE &&
        member_along(all, ghost) < member_along(all, ahead))
        heed_while_shifting(all, queue_index, ghost, ahead);
}

void heed_while_shifting(traffic *all, uint32_t queue_index, member ghost, member ahead)
{
    vehicle *driver = vehicle_at(all, ghost.slot);
    if (driver->yield_count == all->yield_capacity)
        return;
    yield made = yield_behind(all, queue_index, ghost, ahead);
    made.floor = yield_floor(all, &made);
    made.to = ahead.slot;
    made.until = earlier(made.until, all->trips[ghost.slot].shift_end - made.offset);
    yields_of(all, driver)[driver->yield_count++] = made;
    wake(all, ghost.slot);
}

static void unlink_member(traffic *all, uint32_t queue_index, member leaving)
{
    member behind = nobody;
    member at = last_member(all, queue_index);
    for (; at.slot != NONE && (at.slot != leaving.slot || at.start != leaving.start);
         at = member_ahead(all, at))
        behind = at;
    if (at.slot != NONE)
        hand_over(all, queue_index, behind, member_ahead(all, at));
}

void queues_leave(traffic *all, uint32_t slot)
{
    vehicle *driver = vehicle_at(all, slot);

    for (uint32_t number = driver->current - 1; after(number, driver->granted) <= 0; number++)
        if (leg_track(all, driver, number)->flags & TRACK_QUEUE)
            unlink_member(all, leg_track(all, driver, number)->place,
                          (member){slot, leg_at(all, driver, number)->start, 0});
    if (driver->queue != NONE)
        all->queues[driver->queue].freed += (uint32_t)all->specs[driver->type].place;
    driver->queue = NONE;
}
