/*
 * Changing lane within a queue. The vehicle joins the new lane's list at once, and stays a ghost in
 * the old one until it is across. It starts only if both lanes are certain to let it finish.
 */
#include "traffic/driver/driver.h"
#include "traffic/motion/motion.h"
#include "traffic/routes/routes.h"

/* The two lanes must be about equally long. */
#define GENTLEST_BEND (1.0 / 50)
#define SLACK FIXED_METRE

/* Whether there is time yet to get into a lane that it wants, behind all who may queue in it. */
static bool has_time_to_sort(const traffic *all, uint32_t slot, uint32_t wanted)
{
    const roads *baked = all->roads;
    const vehicle *driver = vehicle_at(all, slot);
    const track *on = leg_track(all, driver, driver->current);
    const road *way = &baked->roads.items[on->owner];
    odometer road_end = leg_at(all, driver, driver->current)->start +
                        (uint32_t)(baked->paths.items[on->path].length - on->start);
    float spare = metres_between(road_end, all->motion.position[slot]) -
                  MAX(POLICY.sorting_metres,
                      POLICY.sorting_time * (float)(way->lane_count - 1) * all->motion.cap[slot]);
    if (spare <= 0 || driver->navigation.is_wary)
        return false;
    uint32_t lane = 0;
    while (!(wanted >> lane & 1))
        lane++;
    uint32_t first = lane_first_queue(baked, way->first_lane + lane);
    const queue_state *state =
        first == NONE ? NULL : &all->queues[baked->tracks.items[first].place];
    return !state || spare > 2 * metres_between(state->taken, state->freed);
}

/* In slow traffic a lane that ends is used to its end, where the two lanes take turns. */
static bool queues_to_merge(const traffic *all, uint32_t slot)
{
    const vehicle *driver = vehicle_at(all, slot);
    const road *street = &all->roads->roads.items[leg_track(all, driver, driver->current)->owner];
    return street->ends_in_merge && street->movement_count == 1 &&
           all->motion.speed[slot] < all->motion.cap[slot] / 2;
}

uint32_t wish_for_lane(traffic *all, workspace *work, uint32_t slot)
{
    const motion *moves = &all->motion;
    const vehicle *driver = vehicle_at(all, slot);
    const track *on = leg_track(all, driver, driver->current);
    if (driver->planned != driver->current)
        return 0;
    uint32_t every = (1U << all->roads->roads.items[on->owner].lane_count) - 1;
    uint32_t allowed = wanted_lanes(all, work, slot, on->owner);
    if (allowed != every && (has_time_to_sort(all, slot, allowed) || queues_to_merge(all, slot)))
        allowed = every;
    if (!(allowed >> on->lane & 1))
        return allowed >> on->lane ? CHORE_MOVE_IN : CHORE_MOVE_OUT;
    uint32_t choices = (allowed >> on->lane & 2 ? CHORE_MOVE_IN : 0) |
                       (allowed << 1 >> on->lane & 1 ? CHORE_MOVE_OUT : 0);
    uint32_t leader = moves->leader[slot];
    bool is_held_up = leader != slot && moves->speed[leader] < 0.8F * moves->cap[slot] &&
                      metres_between(moves->position[leader] + moves->offset[slot],
                                     moves->position[slot]) < 4 * moves->cap[slot];
    return is_held_up && choices ? choices | CHORE_IS_OPTIONAL : 0;
}

typedef struct lane_view {
    uint32_t queue;
    fixed along;
    member ahead;
} lane_view;

/* How far it is sure to get: up to where those ahead would stand if none of them ever left. */
static bool can_finish(const traffic *all, uint32_t slot, lane_view lane, fixed length)
{
    uint32_t behind = vehicle_at(all, slot)->type;
    int64_t reach = waiting_line(all, lane.queue, behind);
    int64_t column = 0;
    for (member at = lane.ahead; at.slot != NONE && member_has_place(all, lane.queue, at);
         at = member_ahead(all, at)) {
        uint32_t type = vehicle_at(all, at.slot)->type;
        column += spacing(all, behind, type) + stopping_short(all, all->specs[behind].braking);
        reach = MIN(reach, waiting_line(all, lane.queue, type) - column);
        behind = type;
    }
    return (int64_t)lane.along + length <= reach - SLACK;
}

/* The metres that a lane offers in the next few seconds. */
static float prospect(const traffic *all, lane_view lane)
{
    if (lane.ahead.slot == NONE)
        return INFINITY;
    return (float)to_metres(member_along(all, lane.ahead) - lane.along) +
           4 * all->motion.speed[lane.ahead.slot];
}

static bool is_safe_at_speed(const traffic *all, uint32_t slot, lane_view lane, const gap *found)
{
    const motion *moves = &all->motion;
    uint32_t type = vehicle_at(all, slot)->type;
    float speed = moves->speed[slot];
    uint32_t follower = found->behind.slot == NONE ? slot : found->behind.slot;
    fixed momentum = after(trusted_stop(all, follower, slot), moves->position[slot]);
    if (lane.along > found->to - SLACK || lane.along + momentum < found->from + SLACK)
        return false;
    fixed stop = lane.along + (fixed)fixed_ahead(speed * speed / (2 * moves->braking[slot]));
    if (stop > waiting_line(all, lane.queue, type) ||
        (found->ahead.slot != NONE &&
         stop > after(trusted_stop(all, slot, found->ahead.slot), found->ahead.start) -
                    spacing(all, type, vehicle_at(all, found->ahead.slot)->type)))
        return false;
    for (member at = last_member(all, lane.queue); at.slot != found->ahead.slot;
         at = member_ahead(all, at))
        if (member_along(all, at) + spacing(all, vehicle_at(all, at.slot)->type, type) + SLACK >
            lane.along)
            return false;
    return true;
}

/* The same place on the next lane, if the road runs gently enough from here. */
static bool look_across(const traffic *all, uint32_t slot, int side, fixed length, lane_view *found)
{
    const roads *baked = all->roads;
    const vehicle *driver = vehicle_at(all, slot);
    const track *on = leg_track(all, driver, driver->current);
    const path *lane = &baked->paths.items[on->path];
    const piece *here = &baked->pieces.items[all->render[slot].piece];
    const piece *there =
        &baked->pieces.items[lane[side].first_piece + all->render[slot].piece - lane->first_piece];
    fixed position =
        after(all->motion.position[slot], leg_at(all, driver, driver->current)->start) + on->start;
    if (position + length > lane->length)
        return false;
    for (const piece *next = there;; next++) {
        const piece *beside = here + (next - there);
        if (fabs(next->curvature) > GENTLEST_BEND ||
            next->speed * pace_of(driver) < all->motion.speed[slot] - 0.5F)
            return false;
        if (beside->to >= position + length)
            break;
    }
    position = there->from + (fixed)((int64_t)(position - here->from) * (there->to - there->from) /
                                     (here->to - here->from));
    uint32_t index = track_lane(baked, on) + (uint32_t)side;
    const track *target = &baked->tracks.items[lane_track_at(
        baked, sized_lane(baked, index, all->specs[driver->type].is_long), position)];
    if (!(target->flags & TRACK_QUEUE) || position < target->start)
        return false;
    *found = (lane_view){
        target->place, position - queue_track(all, target->place)->start, {.slot = NONE}};
    return all->specs[driver->type].territory->usable[index];
}

static bool followers_can_heed(const traffic *all, uint32_t slot)
{
    member at = last_member(all, vehicle_at(all, slot)->queue);
    for (; at.slot != NONE && at.slot != slot; at = member_ahead(all, at))
        if (vehicle_at(all, at.slot)->yield_count + 1U >= all->yield_capacity)
            return false;
    return true;
}

static void start_shift(traffic *all, uint32_t slot, lane_view old, lane_view next_lane,
                        const gap *found, float shift, fixed length)
{
    vehicle *driver = vehicle_at(all, slot);
    odometer position = all->motion.position[slot];
    member leaving = {slot, driver->queue_start, 0};

    set_activity(all, slot, ACTIVITY_CHANGING_LANE);
    all->trips[slot].shift = shift;
    all->trips[slot].shift_start = position;
    all->trips[slot].shift_end = position + (uint32_t)length;
    all->ghosts[old.queue] = (ghost_trail){slot, leaving.start, all->trips[slot].shift_end};
    /* Leaving the list hands it the one ahead, and the one behind the ghost. */
    moment due = driver->due;
    leave_lanes(all, slot);
    queue_link(all, old.queue, leaving, (member){.slot = NONE});
    enter_gap(all, slot, next_lane.queue, found, next_lane.along, all->motion.speed[slot]);
    driver->due = due;
}

/* How far to the left of the next lane a vehicle is. False in a taper, where the two diverge. */
static bool measure_across(const traffic *all, lane_view old, lane_view next_lane, float *shift)
{
    pose here = track_pose(all->roads, queue_track(all, old.queue), old.along);
    pose there = track_pose(all->roads, queue_track(all, next_lane.queue), next_lane.along);
    *shift = (float)vector_cross(there.direction, vector_subtract(here.at, there.at));
    return fabs(vector_cross(here.direction, there.direction)) < 0.005;
}

static bool try_side(traffic *all, uint32_t slot, int side, bool is_optional)
{
    const vehicle *driver = vehicle_at(all, slot);
    const track *on = leg_track(all, driver, driver->current);
    float pitch = all->roads->paths.items[on->path].width;
    float metres = MAX(all->motion.speed[slot] * POLICY.lane_change, 3.5F * pitch);
    fixed length =
        MAX((fixed)fixed_ahead(MIN(metres, 500)), all->specs[driver->type].half_length * 11 / 2);
    member self = {slot, driver->queue_start, 0};
    lane_view old = {driver->queue, member_along(all, self), member_ahead(all, self)};
    lane_view next_lane;
    gap found;
    float shift;
    if (!look_across(all, slot, side, length, &next_lane) ||
        !gap_around(all, next_lane.queue, driver->type, next_lane.along, &found))
        return false;
    next_lane.ahead = found.ahead;
    if ((is_optional && !(prospect(all, next_lane) > 1.3F * prospect(all, old) + 10)) ||
        !is_safe_at_speed(all, slot, next_lane, &found) || !can_finish(all, slot, old, length) ||
        !can_finish(all, slot, next_lane, length) || !followers_can_heed(all, slot) ||
        !measure_across(all, old, next_lane, &shift))
        return false;
    start_shift(all, slot, old, next_lane, &found, shift, length);
    return true;
}

void change_lane(traffic *all, uint32_t slot, uint32_t tasks)
{
    const vehicle *driver = vehicle_at(all, slot);
    if (driver->granted != driver->current || driver->yield_count + 2U > all->yield_capacity ||
        queue_has_ghost(all, driver->queue) || queue_is_swept(all, driver->queue))
        return;
    /* Poses between steps would lose the leg that it has only just left. */
    if (metres_between(all->motion.position[slot], leg_at(all, driver, driver->current)->start) <
        all->motion.speed[slot] * all->population.world->step)
        return;
    bool is_optional = tasks & CHORE_IS_OPTIONAL;
    if (!(tasks & CHORE_MOVE_IN && try_side(all, slot, 1, is_optional)) && tasks & CHORE_MOVE_OUT)
        try_side(all, slot, -1, is_optional);
}
