/*
 * Steering round an obstacle, within the lane or by borrowing the oncoming one. The vehicle keeps
 * its place in its own queue. It starts only with room to get back in, and only if all who are
 * coming the other way can stop short of the stretch that it borrows.
 */
#include "traffic/encounters/encounters.h"

#define TIGHTEST_BEND (1.0 / 20)
#define LONGEST_PASS 15 /* seconds */

/* Metres by which a vehicle may overhang its lane and still be in nobody's way. */
#define LANE_SLACK 0.25F

/* Metres between the end of a borrowed stretch and the nose of one who waits for it. */
#define HEAD_ON_GAP 2

typedef struct pass_plan {
    float aside;   /* metres to the left */
    fixed cleared; /* along its track: where it is past all that is in the way */
    fixed end;     /* and where it is back in its lane at the latest */
    float seconds;
} pass_plan;

static const track *own_track(const traffic *all, uint32_t slot)
{
    return leg_track(all, vehicle_at(all, slot), vehicle_at(all, slot)->current);
}

bool has_oncoming_lane(const traffic *all, const track *on)
{
    if (on->flags & TRACK_TURN)
        return false;
    const road *street = &all->roads->roads.items[on->owner];
    return on->lane + 1 == street->lane_count &&
           all->roads->bundles[on->bundle].path_count > street->lane_count;
}

/* The spot across the centre line. Its track is NONE if there is a median between. */
static lane_spot spot_opposite(const traffic *all, const track *on, fixed along)
{
    const roads *baked = all->roads;
    const road *street = &baked->roads.items[on->owner];
    const bundle *run = &baked->bundles[on->bundle];
    uint32_t index = run->path_count - 1 - (street->is_backward ? street->lane_count : 0);
    vector at = track_pose(baked, on, along).at;
    fixed position = path_nearest(baked, run->first_path + index, vector_subtract(at, run->origin));
    lane_spot found = {lane_track_at(baked, run->first + index, position), 0, 0};
    const track *other = &baked->tracks.items[found.track];
    found.along = position - other->start;
    found.distance = vector_distance(track_pose(baked, other, found.along).at, at);
    if (found.distance > baked->paths.items[on->path].width + 0.4 || !(other->flags & TRACK_QUEUE))
        found.track = NONE;
    return found;
}

static fixed shortest_return(const traffic *all, uint32_t slot)
{
    return to_fixed(sidestep_length(all, slot, 0, 0, SIDESTEP_CHOICES - 2));
}

/* Takes in all the obstacles that leave no room to get back in between. `side` is 1 for the left.
 */
static bool survey(const traffic *all, uint32_t slot, const blockage *first, float side,
                   pass_plan *plan)
{
    const vehicle *driver = vehicle_at(all, slot);
    fixed between = 2 * shortest_return(all, slot);
    float reach = -INFINITY;
    float pace = 0;
    plan->cleared = first->to;
    for (fixed known = plan->cleared - 1; known != plan->cleared;) {
        known = plan->cleared;
        for (const blockage *met = first_blockage_on(all, first->track); met;
             met = blockage_after(all, met)) {
            if (met->slot == slot || met->to < distance_on_leg(all, slot) ||
                met->from > known + between)
                continue;
            if (met->kind != BLOCKAGE_SOLID)
                return false;
            plan->cleared = MAX(plan->cleared, met->to);
            reach = MAX(reach, side > 0 ? met->left : -met->right);
            pace = MAX(pace, met->speed);
        }
    }
    plan->aside = side * (reach + (float)all->roads->catalogue->types[driver->type].width / 2 +
                          POLICY.passing_berth);
    float speed = all->motion.speed[slot];
    float behind = (float)to_metres(plan->cleared - distance_on_leg(all, slot)) +
                   pace * 2 * POLICY.body_headway;
    float driven = 0;
    plan->seconds = 0;
    while (behind > 0) {
        if (plan->seconds > LONGEST_PASS)
            return false;
        speed = MIN(speed + 0.25F * all->motion.acceleration[slot], all->motion.cap[slot]);
        behind -= 0.5F * (speed - pace);
        driven += 0.5F * speed;
        plan->seconds += 0.5F;
    }
    if (pace > 0)
        plan->cleared = distance_on_leg(all, slot) + to_fixed(driven);
    plan->seconds += POLICY.lane_change;
    /* With room for it, it need not slow down in case it cannot get back in at once. */
    fixed least = plan->cleared + shortest_return(all, slot) + FIXED_METRE;
    fixed most = room_ahead(all, slot) + distance_on_leg(all, slot);
    plan->end = MIN(
        plan->cleared + to_fixed(sidestep_length(all, slot, speed, plan->aside, 0) + speed), most);
    return plan->end >= least || (plan->end = least) <= most;
}

static bool runs_gently(const traffic *all, const track *on, fixed from, fixed to)
{
    const piece *last = path_piece(all->roads, on->path, on->start + to);
    for (const piece *part = path_piece(all->roads, on->path, on->start + from); part <= last;
         part++)
        if (fabs(part->curvature) > TIGHTEST_BEND)
            return false;
    return true;
}

/* The oncoming stretch, which must lie within one queue. */
static bool find_loan(const traffic *all, uint32_t slot, const pass_plan *plan, pass *loan)
{
    const track *on = own_track(all, slot);
    fixed half = all->specs[vehicle_at(all, slot)->type].half_length;
    if (!has_oncoming_lane(all, on))
        return false;
    lane_spot near = spot_opposite(all, on, distance_on_leg(all, slot));
    lane_spot far = spot_opposite(all, on, plan->end);
    if (near.track == NONE || near.track != far.track)
        return false;
    const track *other = &all->roads->tracks.items[near.track];
    fixed car = to_fixed(all->roads->fleet.bodies[0].half_length);
    loan->track = near.track;
    loan->from = far.along - car - HEAD_ON_GAP * FIXED_METRE;
    loan->to = near.along + half;
    double outermost = near.distance + all->roads->paths.items[other->path].width / 2;
    return loan->from >= 0 &&
           fabsf(plan->aside) +
                   all->roads->catalogue->types[vehicle_at(all, slot)->type].width / 2 <
               outermost + LANE_SLACK;
}

typedef enum oncoming {
    ONCOMING_NONE,
    ONCOMING_CAN_WAIT, /* somebody would have to slow down */
    ONCOMING_TOO_NEAR,
    ONCOMING_HAS_WAITED, /* for others who passed, and it is their turn now */
} oncoming;

static oncoming judge_oncoming(const traffic *all, const pass *loan, float seconds)
{
    const track *other = &all->roads->tracks.items[loan->track];
    oncoming worst = count_ghosts(all, other->place) ? ONCOMING_TOO_NEAR : ONCOMING_NONE;
    fixed car = to_fixed(all->roads->fleet.bodies[0].half_length);
    for (member at = last_member(all, other->place); at.slot != NONE; at = member_ahead(all, at)) {
        fixed half = all->specs[vehicle_at(all, at.slot)->type].half_length;
        const encounter *met = &all->trips[at.slot].encounter;
        float speed = all->motion.speed[at.slot];
        float room = (float)to_metres(loan->from - member_along(all, at) - MAX(half - car, 0));
        if (member_along(all, at) - half > loan->to)
            break;
        if (lasts(all, met->hindered_until) && met->hindered_by != NONE &&
            vehicle_at(all, met->hindered_by)->activity == ACTIVITY_PASSING &&
            seconds_since(all, met->stood_since) > POLICY.passing_patience)
            return ONCOMING_HAS_WAITED;
        if (room <
            speed * (speed / (2 * all->motion.braking[at.slot]) + all->motion.headway[at.slot]))
            worst = ONCOMING_TOO_NEAR;
        else if (room < speed * seconds)
            worst = MAX(worst, ONCOMING_CAN_WAIT);
    }
    return worst;
}

/* Whether any obstacle is on the stretch, or will be within that time. */
static bool meets_obstacle(const traffic *all, uint32_t slot, const pass_plan *plan)
{
    const track *on = own_track(all, slot);
    uint32_t type = vehicle_at(all, slot)->type;
    fixed along = distance_on_leg(all, slot);
    obstacle other;
    for (uint32_t cursor = 0; next_obstacle(all, &cursor, &other);) {
        for (fixed at = along; at < plan->end; at += 2 * all->specs[type].half_length) {
            pose there =
                pose_beside(track_pose(all->roads, on, at), (sidestep){plan->aside, 0, 0}, 0);
            body_shape outline = outline_of(all, type, there, POLICY.clearance);
            double closing = MAX(-vector_dot(other.velocity, there.direction), 0) * plan->seconds;
            outline.centre = vector_along(outline.centre, there.direction, closing / 2);
            outline.half_length += closing / 2;
            if (other.slot != slot && is_level_with(all, type, there.z, &other) &&
                shape_touches_box(&other.shape, &outline))
                return true;
        }
    }
    return false;
}

void keep_oncoming_lane(traffic *all, uint32_t slot)
{
    const pass *loan = &all->trips[slot].pass;
    if (loan->track == NONE)
        return;
    const track *other = &all->roads->tracks.items[loan->track];
    block_lane(all, other, loan->from, loan->to, BLOCKAGE_BORROWED, slot);
    all->holds[other->place].lent_until = all->now + 2;
}

static bool borrow(traffic *all, uint32_t slot, const pass_plan *plan, bool insists, pass *loan)
{
    if (!find_loan(all, slot, plan, loan) ||
        queue_is_swept(all, all->roads->tracks.items[loan->track].place))
        return false;
    oncoming coming = judge_oncoming(all, loan, plan->seconds);
    if (coming == ONCOMING_TOO_NEAR && insists)
        block_lane(all, &all->roads->tracks.items[loan->track], loan->from, loan->to,
                   BLOCKAGE_FORECAST, slot);
    return coming <= (insists ? ONCOMING_CAN_WAIT : ONCOMING_NONE);
}

static bool fits_in_lane(const traffic *all, uint32_t slot, float aside)
{
    return fabsf(aside) + all->roads->catalogue->types[vehicle_at(all, slot)->type].width / 2 <=
           all->roads->paths.items[own_track(all, slot)->path].width / 2 + LANE_SLACK;
}

static odometer odometer_at(const traffic *all, uint32_t slot, fixed along)
{
    return all->motion.position[slot] + (uint32_t)(along - distance_on_leg(all, slot));
}

static void take_loan(traffic *all, uint32_t slot, pass loan, fixed end)
{
    loan.end = odometer_at(all, slot, end);
    loan.last_chance = loan.end - (uint32_t)shortest_return(all, slot);
    all->trips[slot].pass = loan;
}

/* The gentlest sidestep that ends by `end` and touches nothing, or 0. */
static float choose_sidestep(const traffic *all, uint32_t slot, float from, float to, fixed end)
{
    float speed = all->motion.speed[slot];
    for (int choice = 0; choice < SIDESTEP_CHOICES; choice++) {
        sidestep_plan plan = {own_track(all, slot),
                              distance_on_leg(all, slot),
                              from,
                              to,
                              sidestep_length(all, slot, speed, to - from, choice),
                              0};
        if (plan.along + to_fixed(plan.length) <= end && sidestep_is_clear(all, slot, plan))
            return plan.length;
    }
    return 0;
}

void try_to_pass(traffic *all, uint32_t slot, const sighting *seen, bool insists)
{
    const vehicle *driver = vehicle_at(all, slot);
    const track *on = own_track(all, slot);
    float inwards = (float)-all->roads->kerb_side;
    pass_plan plan;
    pass loan = {.track = NONE};
    if (driver->granted != driver->current || !(on->flags & TRACK_QUEUE) ||
        metres_between(seen->wall, all->motion.position[slot]) > foresight(all, slot) + 5)
        return;
    bool is_kerbside =
        survey(all, slot, seen->blockage, -inwards, &plan) && fits_in_lane(all, slot, plan.aside);
    if ((!is_kerbside && !survey(all, slot, seen->blockage, inwards, &plan)) ||
        !runs_gently(all, on, distance_on_leg(all, slot), plan.end) ||
        meets_obstacle(all, slot, &plan))
        return;
    float length = choose_sidestep(all, slot, 0, plan.aside, plan.end - shortest_return(all, slot));
    /* From close behind, only aiming farther out turns it sharply enough. */
    if (length == 0 && !is_kerbside) {
        plan.aside = inwards * MAX(fabsf(plan.aside), all->roads->paths.items[on->path].width);
        length = choose_sidestep(all, slot, 0, plan.aside, plan.end - shortest_return(all, slot));
    }
    if (length == 0 ||
        (!fits_in_lane(all, slot, plan.aside) && !borrow(all, slot, &plan, insists, &loan)))
        return;
    if (!has_indicated(all, slot, plan.aside) && !driver->special.has_siren)
        return;
    take_loan(all, slot, loan, plan.end);
    reconsider_passage(all, slot);
    begin_sidestep(all, slot, ACTIVITY_PASSING, 0, plan.aside, all->motion.position[slot], length);
    keep_oncoming_lane(all, slot);
}

bool resume_pass(traffic *all, uint32_t slot, float aside, float metres)
{
    pass_plan plan = {.aside = aside,
                      .end = distance_on_leg(all, slot) + to_fixed(CLAMP(metres, 0, 5000))};
    pass loan = {.track = NONE};
    if (!(own_track(all, slot)->flags & TRACK_QUEUE) || plan.end > own_track(all, slot)->length ||
        (!fits_in_lane(all, slot, aside) && !find_loan(all, slot, &plan, &loan)))
        return false;
    take_loan(all, slot, loan, plan.end);
    return true;
}

/* The next thing in its lane, if that is too near the end of its pass to be worth going back in
 * for. */
static const blockage *further_obstacle(const traffic *all, uint32_t slot)
{
    const vehicle *driver = vehicle_at(all, slot);
    const leg *driven = leg_at(all, driver, driver->current);
    fixed end = after(all->trips[slot].pass.end, driven->start);
    for (const blockage *met = first_blockage_on(all, driven->track); met;
         met = blockage_after(all, met))
        if (met->kind == BLOCKAGE_SOLID && met->from < end + stand_off(all, driver->type) &&
            met->to + shortest_return(all, slot) > end)
            return met;
    return NULL;
}

void go_on_passing(traffic *all, uint32_t slot)
{
    trip *journey = &all->trips[slot];
    odometer position = all->motion.position[slot];
    if (journey->shift_to == 0 || vehicle_at(all, slot)->special.has_crashed)
        return;
    const blockage *further = further_obstacle(all, slot);
    pass_plan plan;
    pass loan = {.track = NONE};
    if (further && survey(all, slot, further, copysignf(1, journey->shift_to), &plan) &&
        fabsf(plan.aside) < fabsf(journey->shift_to) + POLICY.passing_berth / 2 &&
        after(odometer_at(all, slot, plan.end), journey->pass.end) > 0 &&
        runs_gently(all, own_track(all, slot), distance_on_leg(all, slot), plan.end) &&
        !meets_obstacle(all, slot, &plan) &&
        (journey->pass.track == NONE || borrow(all, slot, &plan, true, &loan))) {
        take_loan(all, slot, loan, plan.end);
        keep_oncoming_lane(all, slot);
    }
    if (after(position, journey->shift_end) < -FIXED_METRE / 4)
        return;
    float length = choose_sidestep(all, slot, journey->shift_to, 0,
                                   distance_on_leg(all, slot) + after(journey->pass.end, position));
    if (length > 0)
        begin_sidestep(all, slot, ACTIVITY_PASSING, journey->shift_to, 0, position, length);
}
