/* The vehicles in a queue, and the room that they take. */
#include "base/prefetch.h"
#include "traffic/lanes/lanes.h"
#include "traffic/motion/motion.h"

/* Past the end of a queue by this and both half lengths, a leader is out of its follower's way. */
#define CLEAR_OF_LINE (FIXED_METRE / 2)

static const member nobody = {.slot = NONE};

/* How far along a queue a vehicle is out of the way of anyone who may yet stand on its line. */
static fixed clear_of_queue(const traffic *all, uint32_t queue_index, uint32_t slot)
{
    const roads *baked = all->roads;
    fixed nose =
        queue_track(all, queue_index)->length + to_fixed(baked->fleet.bodies[0].half_length);
    if (baked->queues.items[queue_index].stand != NONE) {
        const track *stand = &baked->tracks.items[baked->queues.items[queue_index].stand];
        nose = MAX(nose, start_in_queue(all, stand) + stand->length +
                             to_fixed(baked->fleet.bodies[1].half_length));
    }
    return nose + CLEAR_OF_LINE + all->specs[vehicle_at(all, slot)->type].half_length;
}

member last_member(const traffic *all, uint32_t queue_index)
{
    const queue_state *state = &all->queues[queue_index];
    if (state->last == NONE)
        return nobody;
    /* The leg's number tells of one who left so long ago that its odometer has wrapped. */
    member last = {state->last, state->last_start, 0};

    bool is_gone =
        after(vehicle_at(all, last.slot)->current, state->last_leg) > (int32_t)all->leg_mask ||
        member_along(all, last) >= clear_of_queue(all, queue_index, last.slot);
    return is_gone ? nobody : last;
}

static yield *find_leader_yield(const traffic *all, member entry)
{
    const vehicle *follower = vehicle_at(all, entry.slot);
    yield *yields = yields_of(follower);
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
    fixed apart = spacing(all, vehicle_at(all, entry.slot)->type, all->render[slot].type);
    PREFETCH(vehicle_at(all, slot));
    PREFETCH(yields_of(vehicle_at(all, slot)));
    return (member){slot, entry.start - found->offset - (uint32_t)apart, entry.rank + 1};
}

yield yield_behind(const traffic *all, uint32_t queue_index, member follower, member leader)
{
    uint32_t type = vehicle_at(all, follower.slot)->type;
    uint32_t apart = (uint32_t)spacing(all, type, vehicle_at(all, leader.slot)->type);
    return (yield){.to = leader.slot | YIELD_IS_LEADER,
                   .floor = follower.start,
                   .offset = follower.start - leader.start - apart,
                   .until = leader.start + (uint32_t)clear_of_queue(all, queue_index, leader.slot)};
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
        *(old ? old : &yields_of(driver)[driver->yield_count++]) =
            yield_behind(all, queue_index, follower, leader);
    } else if (old) {
        *old = yields_of(driver)[--driver->yield_count];
    }
}

moment due_at_line(const traffic *all, uint32_t slot)
{
    const vehicle *driver = vehicle_at(all, slot);
    float distance =
        metres_between(leg_end(all, driver, driver->granted), all->motion.position[slot]);
    float limit = all->roads->queues.items[driver->queue].limit;
    return all->now + (uint32_t)steps_in(all, distance / limit);
}

void keep_out_of_exit_zone(traffic *all, uint32_t slot)
{
    vehicle *driver = vehicle_at(all, slot);
    fixed zone = !all->specs[driver->type].is_long ? zones_of(all->roads, driver->queue).exit : 0;
    driver->recess =
        after(leg_end(all, driver, driver->granted), gentle_stop(all, slot)) >= zone ? zone : 0;
}

void queue_take_place(traffic *all, uint32_t slot)
{
    vehicle *driver = vehicle_at(all, slot);
    driver->queue = leg_track(all, driver, driver->granted)->place;
    driver->queue_start = leg_queue_start(all, driver, driver->granted);
    keep_out_of_exit_zone(all, slot);
    driver->due = due_at_line(all, slot);
    all->queues[driver->queue].taken += (uint32_t)room_taken(all, driver->queue, driver->type);
}

/* What the one that leaves was keeping others clear of, they must now heed themselves. */
static void hand_over(traffic *all, uint32_t queue_index, member behind, member ahead)
{
    queue_link(all, queue_index, behind, ahead);
    if (behind.slot != NONE) {
        yield_to_ghosts(all, queue_index, behind);
        set_limits(all, behind.slot);
    }
    if (ahead.slot != NONE)
        make_ghosts_heed(all, queue_index, ahead);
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

    /* A long vehicle can be some legs beyond its stand before it is clear of that queue. */
    uint32_t first = driver->current - 1;
    while (all->specs[driver->type].is_long && driver->planned - first < all->leg_mask &&
           leg_end(all, driver, first - 1) == leg_at(all, driver, first)->start)
        first--;
    for (uint32_t number = first; after(number, driver->granted) <= 0; number++)
        if (leg_track(all, driver, number)->flags & TRACK_QUEUE)
            unlink_member(all, leg_track(all, driver, number)->place,
                          (member){slot, leg_queue_start(all, driver, number), 0});
    if (driver->queue != NONE)
        all->queues[driver->queue].freed += (uint32_t)room_taken(all, driver->queue, driver->type);
    driver->queue = NONE;
    driver->recess = 0;
}
