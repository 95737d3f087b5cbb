/* Which lane a driver would rather be in: one that serves its turn, the kerb lane, or one to pass
 * in. */
#include "traffic/driver/driver.h"
#include "traffic/motion/obstacles.h"
#include "traffic/routes/routes.h"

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
    if (spare <= 0 || driver->navigation.lanes_missed || errand_of(all, slot))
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

/* The nearest thing ahead in a lane. */
typedef struct prospect {
    float metres, speed;
    bool is_obstacle;
} prospect;

static prospect obstacle_ahead(const traffic *all, uint32_t slot, uint32_t queue_index, fixed along)
{
    prospect found = {INFINITY, 0, false};
    for (const blockage *met = first_blockage_on(all, all->roads->queues.items[queue_index].track);
         met; met = blockage_after(all, met))
        if (met->kind == BLOCKAGE_SOLID && met->slot != slot && met->middle > along &&
            to_metres(met->from - along) < found.metres)
            found = (prospect){(float)to_metres(met->from - along), met->speed, !met->is_queueing};
    return found;
}

static prospect prospect_in(const traffic *all, uint32_t slot, lane_view lane)
{
    prospect found = obstacle_ahead(all, slot, lane.queue, lane.along);
    if (lane.ahead.slot == NONE)
        return found;
    float metres = (float)to_metres(member_along(all, lane.ahead) - lane.along);
    if (metres < found.metres && !(found.is_obstacle && found.speed < POLICY.slow_body &&
                                   found.metres < POLICY.sorting_metres))
        found = (prospect){metres, all->motion.speed[lane.ahead.slot], false};
    return found;
}

/* The speed that it would choose on an empty road. */
static float free_speed(const traffic *all, uint32_t slot)
{
    const vehicle *driver = vehicle_at(all, slot);
    return driver->special.holds_back ? all->trips[slot].free_speed : all->motion.cap[slot];
}

/* Whether it would have to slow down for that within so many seconds, by more than it will bear. */
static bool would_be_held_up(const traffic *all, uint32_t slot, prospect ahead, float seconds,
                             float bearable)
{
    float wanted = free_speed(all, slot);
    return ahead.speed < wanted - bearable &&
           ahead.metres < POLICY.following_time * wanted + seconds * (wanted - ahead.speed);
}

static float bearable_loss(const traffic *all, uint32_t slot)
{
    return POLICY.bearable_loss * patience_of(all, slot) * patience_of(all, slot) *
           free_speed(all, slot);
}

static bool is_flowing(const traffic *all, uint32_t slot)
{
    return all->motion.speed[slot] > free_speed(all, slot) / 2;
}

static uint32_t sides_within(uint32_t lanes, uint32_t lane)
{
    return (lanes >> lane & 2 ? CHORE_MOVE_IN : 0) | (lanes << 1 >> lane & 1 ? CHORE_MOVE_OUT : 0);
}

/* A queue that is shorter than this is no place to count on changing lane in. */
#define ROOM_TO_CHANGE (40 * FIXED_METRE)

static bool has_later_chance(const roads *baked, const track *on)
{
    while (on->next != NONE) {
        on = &baked->tracks.items[on->next];
        if (on->flags & TRACK_QUEUE && on->length > ROOM_TO_CHANGE)
            return true;
    }
    return false;
}

uint32_t changes_needed(traffic *all, workspace *work, uint32_t slot)
{
    const vehicle *driver = vehicle_at(all, slot);
    const track *on = leg_track(all, driver, driver->granted);
    if (driver->destination == NONE || driver->special.is_watched ||
        driver->approach.gave_up_lane || driver->planned != driver->granted ||
        !(on->flags & TRACK_BESIDE) || all->roads->roads.items[on->owner].is_end ||
        has_later_chance(all->roads, on))
        return 0;
    uint32_t next = choose_movement(all, work, slot, on->owner, ANY_LANE);
    uint32_t lanes = next == NONE ? 0 : lanes_for(all, driver, next);
    if (!lanes || lanes & lane_bits(on->lane))
        return 0;
    return lanes & (lane_bits(on->lane + 1U) | (on->lane ? lane_bits(on->lane - 1U) : 0)) ? 1 : 2;
}

uint32_t wish_for_lane(traffic *all, workspace *work, uint32_t slot)
{
    const motion *moves = &all->motion;
    vehicle *driver = vehicle_at(all, slot);
    const track *on = leg_track(all, driver, driver->current);
    if (driver->granted != driver->current ||
        (lasts(all, driver->lane_review) && !all->blockage_count && !driver->special.is_indicating))
        return 0;
    uint32_t every = (1U << all->roads->roads.items[on->owner].lane_count) - 1;
    prospect ahead =
        obstacle_ahead(all, slot, driver->queue, after(moves->position[slot], driver->queue_start));
    if (ahead.is_obstacle && !all->trips[slot].errand.is_close_behind &&
        would_be_held_up(all, slot, ahead, POLICY.passing_notice,
                         (1 - POLICY.worth_passing) * free_speed(all, slot)))
        return sides_within(every, on->lane) | CHORE_IS_OPTIONAL;
    if (driver->planned != driver->current)
        return 0;
    uint32_t allowed = wanted_lanes(all, work, slot, on->owner);
    if (allowed != every && (has_time_to_sort(all, slot, allowed) || queues_to_merge(all, slot)))
        allowed = every;
    if (!(allowed >> on->lane & 1)) {
        driver->lane_review = all->now;
        uint32_t needed = changes_needed(all, work, slot);
        return (allowed >> on->lane ? CHORE_MOVE_IN : CHORE_MOVE_OUT) |
               (needed ? CHORE_HOLD_OUT : 0) | (needed > 1 ? CHORE_CHANGE_TWICE : 0);
    }
    uint32_t leader = moves->leader[slot];
    if (leader != slot && metres_between(moves->position[leader] + moves->offset[slot],
                                         moves->position[slot]) < ahead.metres)
        ahead = (prospect){
            metres_between(moves->position[leader] + moves->offset[slot], moves->position[slot]),
            moves->speed[leader], false};
    uint32_t sides = sides_within(allowed, on->lane);
    bool is_held_up =
        would_be_held_up(all, slot, ahead, POLICY.passing_notice, bearable_loss(all, slot));
    uint32_t wish = is_held_up ? sides : is_flowing(all, slot) ? sides & CHORE_MOVE_OUT : 0;
    bool is_fast = moves->speed[slot] > POLICY.open_road_speed;
    bool has_choice =
        moves->speed[slot] > 0 && (sides || moves->cap[slot] > POLICY.open_road_speed);
    driver->lane_review = moment_after(all, is_fast      ? POLICY.fast_lane_review
                                            : has_choice ? POLICY.lane_review
                                                         : POLICY.idle_lane_review);
    return (wish ? wish | CHORE_IS_OPTIONAL : 0) | (is_fast ? CHORE_LOOK_ACROSS : 0);
}

/* The metres that a lane offers in the next few seconds. */
static float offer(prospect ahead)
{
    return ahead.metres + POLICY.passing_notice * ahead.speed;
}

bool lane_is_better(const traffic *all, uint32_t slot, lane_view old, lane_view next, int side,
                    bool is_optional)
{
    prospect here = prospect_in(all, slot, old);
    prospect there = prospect_in(all, slot, next);
    bool is_blocked_there =
        there.is_obstacle && would_be_held_up(all, slot, there, POLICY.passing_notice,
                                              (1 - POLICY.worth_passing) * free_speed(all, slot));
    if (is_blocked_there && !(here.is_obstacle && offer(there) > offer(here) + 20))
        return false;
    if (!is_optional ||
        (here.is_obstacle && here.speed < POLICY.slow_body && here.metres < POLICY.sorting_metres))
        return true;
    /* While traffic flows, the kerb side is for going back to, and not for passing on. */
    if (side < 0 && is_flowing(all, slot) &&
        (here.speed > POLICY.slow_body || here.metres == INFINITY || !here.is_obstacle) &&
        !would_be_held_up(all, slot, there, POLICY.worth_returning, bearable_loss(all, slot) / 2))
        return true;
    if (side < 0 && !here.is_obstacle && here.speed > free_speed(all, slot) / 2)
        return false;
    return offer(there) > 1.3F * offer(here) + 10 ||
           (there.speed > here.speed + bearable_loss(all, slot) && there.metres > here.metres);
}

void keep_from_undertaking(traffic *all, uint32_t slot)
{
    vehicle *driver = vehicle_at(all, slot);
    trip *journey = &all->trips[slot];
    const track *on = leg_track(all, driver, driver->current);
    float wanted = free_speed(all, slot);
    float most = INFINITY;
    lane_view beside;
    for (int side = on->lane > 0 ? -1 : 1;
         on->lane + side < all->roads->roads.items[on->owner].lane_count;
         side += side < 0 ? 2 : 1) {
        if (driver->special.has_siren || driver->pace > 1 ||
            !place_across(all, slot, side, &beside))
            continue;
        member at = last_member(all, beside.queue);
        while (at.slot != NONE && member_along(all, at) < beside.along)
            at = member_ahead(all, at);
        if (at.slot == NONE || all->motion.speed[at.slot] < POLICY.open_road_speed)
            continue;
        /* It falls in behind one nearer the kerb that it is not passing, and leaves room for one
         * farther out to move over. */
        float speed = all->motion.speed[at.slot];
        if (side < 0 && speed < wanted - bearable_loss(all, slot))
            continue;
        float spare = (float)to_metres(member_along(all, at) - beside.along) -
                      POLICY.room_to_move_over * speed;
        most = MIN(most, speed + MAX(spare / POLICY.passing_notice, -1));
    }
    if (most < wanted || driver->special.holds_back) {
        driver->special.holds_back = most < wanted;
        journey->held_back_speed = MIN(most, wanted);
        journey->held_back_until = moment_after(all, 3);
        set_limits(all, slot);
    }
}
