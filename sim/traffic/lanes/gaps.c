/* The gaps of a queue, in which a newcomer could stand. */
#include "traffic/lanes/lanes.h"
#include "traffic/motion/obstacles.h"

bool queue_suits(const traffic *all, uint32_t queue_index, uint32_t type)
{
    const territory *land = all->specs[type].territory;
    const track *on = queue_track(all, queue_index);
    uint32_t region = land->region[on->owner];
    return waiting_track(all, queue_index, type) && region != NONE && land->populated[region] &&
           land->usable[track_lane(all->roads, on)];
}

/* `from` already allows for all who are behind. */
static void end_gap(const traffic *all, uint32_t queue_index, uint32_t type, gap *found)
{
    found->to = waiting_line(all, queue_index, type);
    if (found->ahead.slot != NONE)
        found->to =
            MIN(found->to, member_along(all, found->ahead) -
                               spacing(all, type, vehicle_at(all, found->ahead.slot)->type));
    if (found->behind.slot != NONE &&
        vehicle_at(all, found->behind.slot)->yield_count == all->yield_capacity)
        found->to = -1;
}

static bool rearmost_gap(const traffic *all, uint32_t queue_index, uint32_t type, gap *found)
{
    if (!queue_admits(all, queue_index, all->queues[queue_index].freed, 0, type) ||
        queue_is_swept(all, queue_index) || lasts(all, all->holds[queue_index].lent_until))
        return false;
    *found = (gap){.ahead = last_member(all, queue_index),
                   .behind = {.slot = NONE},
                   .from = start_in_queue(all, waiting_track(all, queue_index, type))};
    end_gap(all, queue_index, type, found);
    return true;
}

bool first_gap(const traffic *all, uint32_t queue_index, uint32_t type, gap *found)
{
    return !count_ghosts(all, queue_index) && rearmost_gap(all, queue_index, type, found);
}

/* Those behind must still fit. */
static bool has_room_for(const traffic *all, uint32_t queue_index, uint32_t type)
{
    const queue_state *state = &all->queues[queue_index];
    return (int64_t)(state->taken - state->freed) + room_taken(all, queue_index, type) <=
           queue_room(all, queue_index);
}

/* Moves the start of a gap on past the one ahead, and leaves its end to end_gap(). */
static inline bool pass_member(const traffic *all, uint32_t queue_index, uint32_t type, gap *found)
{
    /* Nobody may get in front of one who has been promised its way out. */
    member behind = found->ahead;
    if (behind.slot == NONE || !member_has_place(all, queue_index, behind))
        return false;
    const vehicle *follower = vehicle_at(all, behind.slot);
    /* A long one must still reach its stand. */
    if (all->specs[follower->type].is_long && follower->current != follower->granted)
        return false;
    float speed = all->motion.speed[behind.slot];
    fixed braking = (fixed)fixed_ahead(speed * speed / (2 * all->specs[follower->type].braking));
    found->from =
        MAX(found->from, member_along(all, behind) + braking + spacing(all, follower->type, type));
    found->behind = behind;
    found->ahead = member_ahead(all, behind);
    return true;
}

bool next_gap(const traffic *all, uint32_t queue_index, uint32_t type, gap *found)
{
    if (!has_room_for(all, queue_index, type) || !pass_member(all, queue_index, type, found))
        return false;
    end_gap(all, queue_index, type, found);
    return true;
}

bool gap_around(const traffic *all, uint32_t queue_index, uint32_t type, fixed along, gap *found)
{
    return !count_ghosts(all, queue_index) &&
           gap_among_ghosts(all, queue_index, type, along, found);
}

/* Whether it is so far out, to pass, that one of this type could drive off from beside it. */
static bool is_out_of_lane(const traffic *all, uint32_t slot, uint32_t type)
{
    const wpt_agent_type *types = all->roads->catalogue->types;
    const vehicle *driver = vehicle_at(all, slot);
    const trip *journey = &all->trips[slot];
    return driver->activity == ACTIVITY_PASSING &&
           after(all->motion.position[slot], journey->shift_end) >= -FIXED_METRE / 4 &&
           journey->shift_to * (float)-all->roads->kerb_side >
               (types[driver->type].width + types[type].width) / 2 + POLICY.clearance;
}

bool gap_where_it_stands(const traffic *all, uint32_t queue_index, uint32_t type, fixed along,
                         gap *found)
{
    *found = (gap){.ahead = last_member(all, queue_index),
                   .behind = {.slot = NONE},
                   .from = along,
                   .to = along};
    for (; found->ahead.slot != NONE && member_along(all, found->ahead) < along;
         found->ahead = member_ahead(all, found->ahead))
        found->behind = found->ahead;
    fixed half = all->specs[type].half_length;
    if (found->ahead.slot != NONE &&
        member_along(all, found->ahead) - along <
            half + all->specs[vehicle_at(all, found->ahead.slot)->type].half_length)
        return false;
    if (found->behind.slot == NONE)
        return true;
    const vehicle *follower = vehicle_at(all, found->behind.slot);
    return all->motion.speed[found->behind.slot] == 0 &&
           member_has_place(all, queue_index, found->behind) &&
           (along - member_along(all, found->behind) >=
                half + all->specs[follower->type].half_length ||
            is_out_of_lane(all, found->behind.slot, type)) &&
           follower->yield_count < all->yield_capacity;
}

bool gap_among_ghosts(const traffic *all, uint32_t queue_index, uint32_t type, fixed along,
                      gap *found)
{
    if (!rearmost_gap(all, queue_index, type, found))
        return false;
    bool has_room = has_room_for(all, queue_index, type);
    while (found->ahead.slot != NONE && member_along(all, found->ahead) < along)
        if (!has_room || !pass_member(all, queue_index, type, found))
            return false;
    end_gap(all, queue_index, type, found);
    return true;
}

bool is_on_obstacle(const traffic *all, uint32_t queue_index, uint32_t type, fixed along)
{
    if (!all->population.world->body_count && !all->watched_count)
        return false;
    const track *on = queue_track(all, queue_index);
    return stands_on_obstacle(all, type, NONE, track_pose(all->roads, on, along)) ||
           stands_on_obstacle(
               all, type, NONE,
               track_pose(all->roads, on,
                          MIN(along + 2 * all->specs[type].half_length, on->length)));
}

/* False if it reaches the end of the gap first. */
static bool step_off_obstacles(const traffic *all, uint32_t queue_index, uint32_t type,
                               const gap *within, fixed stride, fixed *along)
{
    for (; *along >= within->from && *along <= within->to; *along += stride)
        if (!is_on_obstacle(all, queue_index, type, *along))
            return true;
    return false;
}

bool nearest_gap(const traffic *all, uint32_t queue_index, uint32_t type, gap *found, fixed *along)
{
    fixed wanted = *along;
    int64_t least = INT64_MAX;
    gap next;
    for (bool has_gap = first_gap(all, queue_index, type, &next); has_gap;
         has_gap = next_gap(all, queue_index, type, &next)) {
        for (fixed stride = -FIXED_METRE / 2; next.from <= next.to && stride <= FIXED_METRE / 2;
             stride += FIXED_METRE) {
            fixed nearest = CLAMP(wanted, next.from, next.to);
            if (!step_off_obstacles(all, queue_index, type, &next, stride, &nearest))
                continue;
            int64_t distance =
                nearest > wanted ? (int64_t)nearest - wanted : (int64_t)wanted - nearest;
            if (distance < least) {
                least = distance;
                *found = next;
                *along = nearest;
            }
        }
    }
    return least != INT64_MAX;
}
