/*
 * Changing lane within a queue. The vehicle joins the new lane's list at once, and stays a ghost in
 * the old one until it is across. It starts only if both lanes are certain to let it finish.
 */
#include "traffic/driver/driver.h"
#include "traffic/motion/obstacles.h"

/* The two lanes must be about equally long. */
#define GENTLEST_BEND (1.0 / 50)
#define SLACK FIXED_METRE

/*
 * Lanes may diverge by this many radians, or at a crawl by the second. It takes up the direction of
 * the new one at once, which must not jolt it sideways by more than the third, in metres a second.
 */
#define LEAST_DIVERGENCE 0.005
#define MOST_DIVERGENCE 0.04
#define JOLT 0.07

static bool can_finish(const traffic *all, uint32_t slot, lane_view lane, fixed length)
{
    return (int64_t)lane.along + length <=
           sure_reach(all, vehicle_at(all, slot)->type, lane.queue, lane.ahead) - SLACK;
}

/* With `is_polite`, neither it nor the one behind has to brake for the change. */
static bool is_safe_at_speed(const traffic *all, uint32_t slot, lane_view lane, const gap *found,
                             bool is_polite)
{
    const motion *moves = &all->motion;
    uint32_t type = vehicle_at(all, slot)->type;
    float speed = moves->speed[slot];
    uint32_t follower = found->behind.slot == NONE ? slot : found->behind.slot;
    float share = is_polite ? 1 : 0.3F;
    fixed momentum = after(trusted_stop(all, follower, slot), moves->position[slot]);
    fixed headway =
        follower == slot ? 0 : to_fixed(share * moves->headway[follower] * moves->speed[follower]);
    if (lane.along > found->to - SLACK || lane.along + momentum < found->from + SLACK + headway)
        return false;
    fixed stop = lane.along + (fixed)fixed_ahead(speed * (speed / (2 * moves->braking[slot]) +
                                                          share * moves->headway[slot]));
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

static const piece *piece_across(const traffic *all, uint32_t slot, int side)
{
    const vehicle *driver = vehicle_at(all, slot);
    const path *lane = &all->roads->paths.items[leg_track(all, driver, driver->current)->path];
    return &all->roads->pieces
                .items[lane[side].first_piece + all->render[slot].piece - lane->first_piece];
}

static fixed along_path(const traffic *all, uint32_t slot)
{
    const vehicle *driver = vehicle_at(all, slot);
    return distance_on_leg(all, slot) + leg_track(all, driver, driver->current)->start;
}

bool place_across(const traffic *all, uint32_t slot, int side, lane_view *found)
{
    const roads *baked = all->roads;
    const vehicle *driver = vehicle_at(all, slot);
    uint32_t own = all->render[slot].piece;
    uint32_t other = (uint32_t)(piece_across(all, slot, side) - baked->pieces.items);
    const piece_view *here = &baked->views[own];
    fixed from = here->starts_path ? 0 : baked->steps[other - 1].to;
    fixed driven = along_path(all, slot) - (baked->steps[own].to - here->length);
    fixed position =
        from + (fixed)((int64_t)driven * (baked->steps[other].to - from) / here->length);
    uint32_t index = track_lane(baked, leg_track(all, driver, driver->current)) + (uint32_t)side;
    const track *target = &baked->tracks.items[lane_track_at(
        baked, sized_lane(baked, index, all->specs[driver->type].is_long), position)];
    if (!(target->flags & TRACK_QUEUE) || position < target->start)
        return false;
    *found = (lane_view){
        target->place, position - queue_track(all, target->place)->start, {.slot = NONE}};
    return all->specs[driver->type].territory->usable[index];
}

static bool runs_gently(const traffic *all, uint32_t slot, int side, fixed length)
{
    const roads *baked = all->roads;
    const vehicle *driver = vehicle_at(all, slot);
    float speed = all->motion.speed[slot];
    fixed end = along_path(all, slot) + length;
    if (end > baked->paths.items[leg_track(all, driver, driver->current)->path].length)
        return false;
    const piece *beside = &baked->pieces.items[all->render[slot].piece];
    for (const piece *next = piece_across(all, slot, side);; next++, beside++) {
        if (fabs(next->curvature) > GENTLEST_BEND || next->speed * driver->pace < speed - 0.5F)
            return false;
        if (beside->to >= end)
            return true;
    }
}

static bool followers_can_heed(const traffic *all, uint32_t slot)
{
    member at = last_member(all, vehicle_at(all, slot)->queue);
    for (; at.slot != NONE && at.slot != slot; at = member_ahead(all, at))
        if (vehicle_at(all, at.slot)->yield_count + (uint32_t)GHOSTS >= all->yield_capacity)
            return false;
    return true;
}

static void start_shift(traffic *all, uint32_t slot, lane_view old, lane_view next_lane,
                        const gap *found, const sidestep_plan *plan)
{
    vehicle *driver = vehicle_at(all, slot);
    member leaving = {slot, driver->queue_start, 0};
    driver->approach.holds_out = driver->approach.gave_up_lane = false;
    begin_sidestep(all, slot, ACTIVITY_CHANGING_LANE, plan->from, 0, all->motion.position[slot],
                   plan->length);
    add_ghost(all, old.queue, leaving);
    /* Leaving the list hands it the one ahead, and the one behind the ghost. */
    moment due = driver->due;
    float course = course_of(all, slot);
    leave_lanes(all, slot);
    queue_link(all, old.queue, leaving, (member){.slot = NONE});
    enter_gap(all, slot, next_lane.queue, found, next_lane.along, all->motion.speed[slot]);
    driver->due = due;
    /* Its body points where it did. */
    all->motion.slip[slot] += (float)angle_wrap((double)course_of(all, slot) - course);
    if (found->behind.slot != NONE && vehicle_at(all, found->behind.slot)->special.lets_in &&
        all->trips[found->behind.slot].courtesy.to == slot)
        all->trips[found->behind.slot].courtesy.until = all->now;
}

/* How far to the left of the next lane a vehicle is. False in a taper, where the two diverge. */
static bool measure_across(const traffic *all, lane_view old, lane_view next_lane, float speed,
                           float *shift)
{
    pose here = track_pose(all->roads, queue_track(all, old.queue), old.along);
    pose there = track_pose(all->roads, queue_track(all, next_lane.queue), next_lane.along);
    *shift = (float)vector_cross(there.direction, vector_subtract(here.at, there.at));
    return fabs(vector_cross(here.direction, there.direction)) <
           CLAMP(JOLT / MAX(speed, 1), LEAST_DIVERGENCE, MOST_DIVERGENCE);
}

/* How far along its path a type may wait in a lane, at the most. Below 0 if nowhere. */
static fixed last_waiting_line(const traffic *all, uint32_t lane, uint32_t type)
{
    const roads *baked = all->roads;
    uint32_t index = sized_lane(baked, lane, all->specs[type].is_long);
    for (uint32_t i = baked->lane_tracks[index + 1]; i-- > baked->lane_tracks[index];) {
        const track *on = &baked->tracks.items[i];
        if (on->flags & TRACK_QUEUE)
            return queue_track(all, on->place)->start + waiting_line(all, on->place, type);
    }
    return -1;
}

bool find_last_chance(const traffic *all, uint32_t slot, int side, fixed length, odometer *start)
{
    const vehicle *driver = vehicle_at(all, slot);
    uint32_t lane = track_lane(all->roads, leg_track(all, driver, driver->current));
    fixed origin = queue_track(all, driver->queue)->start;
    fixed own_line = origin + waiting_line(all, driver->queue, driver->type);
    fixed other_line = last_waiting_line(all, lane + (uint32_t)side, driver->type);
    fixed gentle_from = along_path(all, slot);
    bool found = false;
    const piece *own = &all->roads->pieces.items[all->render[slot].piece];
    for (const piece *other = piece_across(all, slot, side);; own++, other++) {
        fixed end = MIN(MIN(own->to, own_line), other_line - other->from + own->from);
        if (fabs(other->curvature) > GENTLEST_BEND) {
            gentle_from = own->to;
        } else if (end - gentle_from >= length) {
            *start = driver->queue_start + (uint32_t)(end - length - origin);
            found = true;
        }
        if (own->to >= own_line)
            return found;
    }
}

bool lanes_allow_change(const traffic *all, uint32_t slot, int side, lane_view old,
                        lane_view next_lane, fixed length)
{
    float shift;
    return runs_gently(all, slot, side, length) && can_finish(all, slot, next_lane, length) &&
           measure_across(all, old, next_lane, 0, &shift);
}

/* It takes a sharper line than the first choice only to reach its turn, or round an obstacle. */
static bool plan_change(const traffic *all, uint32_t slot, int side, lane_view old,
                        lane_view next_lane, bool is_optional, sidestep_plan *plan)
{
    const vehicle *driver = vehicle_at(all, slot);
    float pitch = all->roads->paths.items[leg_track(all, driver, driver->current)->path].width;
    float speed = all->motion.speed[slot];
    bool is_hindered = all->blockage_count && lasts(all, all->trips[slot].encounter.hindered_until);
    *plan = (sidestep_plan){.on = queue_track(all, next_lane.queue), .along = next_lane.along};
    for (int choice = 0; choice < (is_hindered ? SIDESTEP_CHOICES : 1 + !is_optional); choice++) {
        plan->length = sidestep_length(all, slot, speed, pitch, choice);
        fixed length = (fixed)fixed_ahead(plan->length);
        if (runs_gently(all, slot, side, length) && can_finish(all, slot, old, length) &&
            can_finish(all, slot, next_lane, length) &&
            measure_across(all, old, next_lane, speed, &plan->from) &&
            sidestep_is_clear(all, slot, *plan))
            return true;
    }
    return false;
}

/* In a jam, a lane that is no emptier is not worth looking for a gap in. */
static bool is_as_jammed(const traffic *all, uint32_t slot, uint32_t queue_index)
{
    const queue_state *own = &all->queues[vehicle_at(all, slot)->queue];
    const queue_state *other = &all->queues[queue_index];
    return !all->blockage_count && all->motion.speed[slot] < all->motion.cap[slot] / 2 &&
           other->taken - other->freed + (uint32_t)all->longest_place >= own->taken - own->freed;
}

/* True if it has started, or is indicating that it will. */
static bool try_side(traffic *all, uint32_t slot, int side, bool is_optional)
{
    const vehicle *driver = vehicle_at(all, slot);
    float left = (float)(-side * all->roads->kerb_side);
    member self = {slot, driver->queue_start, 0};
    lane_view old = {driver->queue, member_along(all, self), member_ahead(all, self)};
    lane_view next_lane;
    gap found;
    sidestep_plan plan;
    if (!place_across(all, slot, side, &next_lane) ||
        (is_optional && is_as_jammed(all, slot, next_lane.queue)) ||
        !gap_among_ghosts(all, next_lane.queue, driver->type, next_lane.along, &found) ||
        !is_clear_of_ghosts(all, next_lane.queue, driver->type, next_lane.along,
                            all->motion.speed[slot]))
        return false;
    next_lane.ahead = found.ahead;
    if (!lane_is_better(all, slot, old, next_lane, side, is_optional) ||
        !is_safe_at_speed(all, slot, next_lane, &found, is_optional) ||
        !followers_can_heed(all, slot) ||
        !plan_change(all, slot, side, old, next_lane, is_optional, &plan))
        return false;
    if (has_indicated(all, slot, left))
        start_shift(all, slot, old, next_lane, &found, &plan);
    return true;
}

void change_lane(traffic *all, uint32_t slot, uint32_t tasks)
{
    const vehicle *driver = vehicle_at(all, slot);
    bool is_optional = tasks & CHORE_IS_OPTIONAL;
    if (driver->granted != driver->current || driver->activity != ACTIVITY_DRIVING ||
        driver->special.has_crashed)
        return;
    /* One that has to get across says so while it looks for a gap. */
    if (!is_optional) {
        has_indicated(
            all, slot,
            (float)(tasks & CHORE_MOVE_IN ? -all->roads->kerb_side : all->roads->kerb_side));
        wake_by(all, slot, driver->navigation.lanes_missed ? 0.2F : 1);
    }
    if (tasks & CHORE_HOLD_OUT)
        hold_out_for_lane(all, slot, tasks & CHORE_MOVE_IN ? 1 : -1,
                          tasks & CHORE_CHANGE_TWICE ? 2 : 1);
    if (driver->yield_count + 2U + GHOSTS > all->yield_capacity ||
        count_ghosts(all, driver->queue) == GHOSTS || queue_is_swept(all, driver->queue))
        return;
    /* Poses between steps would lose the leg that it has only just left. */
    if (metres_between(all->motion.position[slot], leg_at(all, driver, driver->current)->start) <
        all->motion.speed[slot] * all->population.world->step)
        return;
    if (!(tasks & CHORE_MOVE_IN && try_side(all, slot, 1, is_optional)) && tasks & CHORE_MOVE_OUT)
        try_side(all, slot, -1, is_optional);
}

void ask_to_be_let_across(traffic *all, uint32_t slot)
{
    const vehicle *driver = vehicle_at(all, slot);
    const track *on = leg_track(all, driver, driver->current);
    lane_view beside;
    for (int side = 1; side >= -1; side -= 2) {
        if ((uint32_t)(on->lane + side) >= all->roads->roads.items[on->owner].lane_count ||
            !place_across(all, slot, side, &beside))
            continue;
        sidestep_plan there = {queue_track(all, beside.queue),
                               beside.along,
                               0,
                               0,
                               sidestep_length(all, slot, 0, 0, 0),
                               0};
        if (room_in_sidestep(all, slot, there) == INFINITY) {
            ask_for_room(all, slot, beside.queue, beside.along);
            return;
        }
    }
}
