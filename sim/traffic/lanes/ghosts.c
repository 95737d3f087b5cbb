/*
 * A vehicle that changes lane leaves a ghost in the old one until it is across. Those behind keep
 * clear of the ghost, and it keeps clear of those ahead.
 */
#include "traffic/lanes/lanes.h"

static ghost_trail *trail_of(const traffic *all, uint32_t queue_index, uint32_t index)
{
    return &all->ghosts[(size_t)queue_index * GHOSTS + index];
}

member ghost_member(const traffic *all, uint32_t queue_index, uint32_t index)
{
    const ghost_trail *trail = all->ghost_count ? trail_of(all, queue_index, index) : NULL;
    /* Far more than a change of lane is left only once the odometer has wrapped. */
    if (!trail || trail->slot == NONE ||
        trail->until - all->motion.position[trail->slot] - 1 >= FAR_AHEAD / 10)
        return (member){.slot = NONE};
    return (member){trail->slot, trail->start, 0};
}

uint32_t count_ghosts(const traffic *all, uint32_t queue_index)
{
    uint32_t count = 0;
    for (uint32_t i = 0; all->ghost_count && i < GHOSTS; i++)
        count += ghost_member(all, queue_index, i).slot != NONE;
    return count;
}

void add_ghost(traffic *all, uint32_t queue_index, member leaving)
{
    uint32_t index = 0;
    while (index + 1 < GHOSTS && ghost_member(all, queue_index, index).slot != NONE)
        index++;
    *trail_of(all, queue_index, index) =
        (ghost_trail){leaving.slot, leaving.start, all->trips[leaving.slot].shift_end};
}

static void add_once(traffic *all, uint32_t queue_index, member follower, member leader,
                     odometer until)
{
    vehicle *driver = vehicle_at(all, follower.slot);
    yield *yields = yields_of(driver);
    yield made = yield_behind(all, queue_index, follower, leader);
    made.floor = yield_floor(all, follower.slot, &made);
    made.to = leader.slot;
    made.until = earlier(made.until, until);
    for (uint32_t i = 0; i < driver->yield_count; i++)
        if (memcmp(&yields[i], &made, sizeof made) == 0)
            return;
    if (driver->yield_count < all->yield_capacity)
        yields[driver->yield_count++] = made;
}

void yield_to_ghosts(traffic *all, uint32_t queue_index, member follower)
{
    for (uint32_t i = 0; all->ghost_count && i < GHOSTS; i++) {
        member ghost = ghost_member(all, queue_index, i);
        if (ghost.slot != NONE && ghost.slot != follower.slot &&
            member_along(all, ghost) >= member_along(all, follower))
            add_once(all, queue_index, follower, ghost, trail_of(all, queue_index, i)->until);
    }
}

void make_ghosts_heed(traffic *all, uint32_t queue_index, member ahead)
{
    for (uint32_t i = 0; all->ghost_count && i < GHOSTS; i++) {
        member ghost = ghost_member(all, queue_index, i);
        if (ghost.slot == NONE || member_along(all, ghost) >= member_along(all, ahead))
            continue;
        add_once(all, queue_index, ghost, ahead,
                 trail_of(all, queue_index, i)->until -
                     yield_behind(all, queue_index, ghost, ahead).offset);
        wake(all, ghost.slot);
    }
}

static fixed stopping_room(const traffic *all, uint32_t type, float speed)
{
    return (fixed)fixed_ahead(speed *
                              (speed / (2 * all->specs[type].braking) + all->longest_headway));
}

bool is_clear_of_ghosts(const traffic *all, uint32_t queue_index, uint32_t type, fixed along,
                        float speed)
{
    for (uint32_t i = 0; all->ghost_count && i < GHOSTS; i++) {
        member ghost = ghost_member(all, queue_index, i);
        if (ghost.slot == NONE)
            continue;
        const vehicle *other = vehicle_at(all, ghost.slot);
        fixed apart = member_along(all, ghost) - along;
        fixed rest = after(trail_of(all, queue_index, i)->until, all->motion.position[ghost.slot]);
        fixed momentum = after(all->motion.stop[ghost.slot], all->motion.position[ghost.slot]);
        if (apart >= 0 ? apart < spacing(all, type, other->type) +
                                     MAX(stopping_room(all, type, speed) - momentum, 0)
                       : -apart < spacing(all, other->type, type) - all->specs[other->type].gap +
                                      MIN(rest, stopping_room(all, other->type,
                                                              all->motion.speed[ghost.slot])) ||
                             other->yield_count + 1U >= all->yield_capacity)
            return false;
    }
    return true;
}
