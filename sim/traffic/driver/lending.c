/* Lending a vehicle to the game, and finding it a way back into the traffic from wherever it is. */
#include "traffic/driver/joining.h"
#include "traffic/junctions/junctions.h"
#include "traffic/motion/motion.h"
#include "traffic/routes/routes.h"
#include "traffic/traffic.h"

/* Metres beside a lane, or beside a turn, and the cosine of the angle, from which it can steer in.
 */
#define FARTHEST_ASIDE 4
#define FARTHEST_FROM_TURN 2
#define WIDEST_ANGLE 0.7

/* Metres of distance that count as much as a radian, in choosing among tracks. */
#define PER_RADIAN 4

/* How much faster than is comfortable it may take a bend. */
#define BEND_ALLOWANCE 1.3F

/* Metres a second squared, sideways, with which it straightens up. */
#define HARDEST_SWING 3

enum {
    MOST_CANDIDATES = 4
};

void traffic_hand_over(population *self, uint32_t slot)
{
    traffic *all = (traffic *)self;
    leave_lanes(all, slot);
    take_off_road(all, slot, ACTIVITY_HANDED_OVER);
}

bool traffic_is_handed_over(const population *self, uint32_t slot)
{
    return vehicle_at((const traffic *)self, slot)->activity == ACTIVITY_HANDED_OVER;
}

/* A vehicle that the game gives back. */
typedef struct return_search {
    traffic *all;
    uint32_t slot, type;
    pose at;
    float speed;
    lane_spot best[MOST_CANDIDATES]; /* whose distances allow for their angles */
    uint32_t count;
    bool has_way; /* some track runs its way, even if it cannot start on it */
} return_search;

static bool may_drive(const traffic *all, uint32_t type, const track *on)
{
    const territory *land = all->specs[type].territory;
    uint32_t region = land->region[track_road(all->roads, on)];
    if (region == NONE || (all->specs[type].is_long && !(on->flags & TRACK_QUEUE)))
        return false;
    return on->flags & TRACK_TURN ? turn_is_usable(all->roads, land, type, region, on)
                                  : land->usable[track_lane(all->roads, on)];
}

static void consider_track(void *context, lane_spot spot)
{
    return_search *search = context;
    const roads *baked = search->all->roads;
    const track *on = &baked->tracks.items[spot.track];
    pose there = track_pose(baked, on, spot.along);
    if (on->flags & TRACK_LONG ||
        vector_dot(there.direction, search->at.direction) < WIDEST_ANGLE ||
        fabs(there.z - search->at.z) >= LEVEL_CLEARANCE)
        return;
    search->has_way = true;
    vector offset = vector_subtract(search->at.at, there.at);
    if (fabs(vector_dot(offset, there.direction)) > 0.05 ||
        !may_drive(search->all, search->type, on) ||
        (on->flags & TRACK_TURN && spot.distance > FARTHEST_FROM_TURN))
        return;
    spot.distance += PER_RADIAN * vector_distance(there.direction, search->at.direction);
    uint32_t rank = search->count;
    for (; rank > 0 && search->best[rank - 1].distance > spot.distance; rank--)
        if (rank < MOST_CANDIDATES)
            search->best[rank] = search->best[rank - 1];
    if (rank < MOST_CANDIDATES)
        search->best[rank] = spot;
    search->count += search->count < MOST_CANDIDATES;
}

static bool can_take_bends(const traffic *all, uint32_t slot)
{
    const vehicle *driver = vehicle_at(all, slot);
    float speed = all->motion.speed[slot];
    for (uint32_t number = driver->current; after(number, driver->planned) <= 0; number++) {
        const track *on = leg_track(all, driver, number);
        fixed along = after(all->motion.position[slot], leg_at(all, driver, number)->start);
        if (on->flags & TRACK_TURN &&
            speed > BEND_ALLOWANCE * speed_for_bends(all, driver->type, on, along,
                                                     all->specs[driver->type].braking))
            return false;
    }
    return true;
}

/* While it is still off the road. A failure leaves it as it was, but for legs that nobody reads. */
static bool plan_way_out(const return_search *search, lane_spot spot, queue_neighbours beside)
{
    traffic *all = search->all;
    uint32_t slot = search->slot;
    vehicle *driver = vehicle_at(all, slot);
    const vehicle driver_before = *driver;
    const trip trip_before = all->trips[slot];
    const track *on = &all->roads->tracks.items[spot.track];
    driver->region = all->specs[search->type].territory->region[track_road(all->roads, on)];
    if (!goal_is_in_region(all, driver, driver->destination))
        driver->destination = NONE;
    *leg_at(all, driver, driver->current) = *leg_at(all, driver, driver->current - 1) =
        (leg){spot.track, all->motion.position[slot] - (uint32_t)spot.along};
    all->motion.speed[slot] = search->speed;
    all->motion.stop[slot] = certain_stop(all, slot);
    if (plan_passage(all, all->workspaces, slot) && can_take_bends(all, slot) &&
        may_seize_passage(all, slot, beside))
        return true;
    *driver = driver_before;
    all->trips[slot] = trip_before;
    all->motion.speed[slot] = 0;
    all->motion.stop[slot] = all->motion.position[slot];
    return false;
}

/* It keeps its heading and its place, and eases into its track as it would from the next lane. */
static void steer_in(const return_search *search, lane_spot spot)
{
    traffic *all = search->all;
    uint32_t slot = search->slot;
    pose there = track_pose(all->roads, &all->roads->tracks.items[spot.track], spot.along);
    double shift = vector_cross(there.direction, vector_subtract(search->at.at, there.at));
    motion *moves = &all->motion;
    settle_heading(all, slot);
    /* A fast one would swing round too hard, so its heading gives way instead. */
    float most = HARDEST_SWING * moves->rear_axle[slot] / MAX(search->speed * search->speed, 1);
    float more = (float)vector_turn(search->at.direction, there.direction) - moves->slip[slot];
    moves->steer[slot] = moves->steer_before[slot] = moves->slip[slot] += CLAMP(more, -most, most);
    if (fabs(shift) > 0.02)
        begin_sidestep(
            all, slot, ACTIVITY_CHANGING_LANE, (float)shift, 0, moves->position[slot],
            sidestep_length(all, slot, search->speed, (float)fabs(shift), SIDESTEP_CHOICES / 2));
}

static bool join_queue(const return_search *search, lane_spot spot)
{
    traffic *all = search->all;
    uint32_t slot = search->slot, type = search->type;
    const track *on = &all->roads->tracks.items[spot.track];
    newcomer joining = {type, on->place, spot.along, {.from = 0}};
    float stopping = search->speed * search->speed / (2 * all->specs[type].braking);
    if (!queue_suits(all, on->place, type) ||
        spot.along < start_in_queue(all, waiting_track(all, on->place, type)) ||
        !gap_among_ghosts(all, on->place, type, spot.along, &joining.gap) || joining.gap.to < 0 ||
        !is_clear_of_ghosts(all, on->place, type, spot.along, search->speed) ||
        stopping > room_behind_leader(all, &joining) ||
        !suits_follower(all, &joining, search->speed))
        return false;
    bool can_stop = to_metres(waiting_line(all, on->place, type) - spot.along) >= stopping;
    member ahead = joining.gap.ahead;
    queue_neighbours beside = {ahead.slot, NONE};
    if (!can_stop && (all->specs[type].is_long ||
                      (ahead.slot != NONE && member_has_place(all, on->place, ahead)) ||
                      !plan_way_out(search, spot, beside)))
        return false;
    enter_gap(all, slot, on->place, &joining.gap, spot.along, search->speed);
    if (!can_stop)
        seize_passage(all, slot, beside);
    return true;
}

/* The queue that its tail may still be in, or NONE; and how far along that it is. */
static uint32_t queue_behind(const traffic *all, lane_spot spot, fixed *along)
{
    const roads *baked = all->roads;
    const track *on = &baked->tracks.items[spot.track];
    for (*along = spot.along; !(on->flags & TRACK_QUEUE);) {
        uint32_t before = roads_track_before(baked, on);
        if (before == NONE || *along >= 2 * all->longest_place)
            return NONE;
        on = &baked->tracks.items[before];
        *along += on->length;
    }
    return on->place;
}

/* With a passage, and no place in the queue that it is leaving. */
static bool join_passage(const return_search *search, lane_spot spot)
{
    traffic *all = search->all;
    uint32_t slot = search->slot;
    fixed along;
    uint32_t left = queue_behind(all, spot, &along);
    member behind = {.slot = NONE}, ahead = left == NONE ? behind : last_member(all, left);
    for (; ahead.slot != NONE && member_along(all, ahead) < along; ahead = member_ahead(all, ahead))
        behind = ahead;
    /* It goes from a queue only ahead of one who has been let go already, and is stuck behind it.
     */
    if (all->roads->tracks.items[spot.track].flags & TRACK_QUEUE &&
        (behind.slot == NONE || member_has_place(all, left, behind) || count_ghosts(all, left) ||
         all->specs[search->type].is_long))
        return false;
    if (behind.slot != NONE) {
        const vehicle *follower = vehicle_at(all, behind.slot);
        fixed reached = after(all->motion.stop[behind.slot], behind.start) +
                        all->specs[follower->type].half_length +
                        all->specs[search->type].half_length;
        if (follower->yield_count + 1U >= yield_room(all) ||
            reached > along + (fixed)fixed_ahead(momentum_at(all, search->type, search->speed)))
            return false;
    }
    queue_neighbours beside = {ahead.slot, behind.slot};
    if (!plan_way_out(search, spot, beside))
        return false;
    set_activity(all, slot, ACTIVITY_DRIVING);
    find_piece(all, slot);
    seize_passage(all, slot, beside);
    if (left != NONE) {
        member self = {slot, all->motion.position[slot] - (uint32_t)along, 0};
        queue_link(all, left, self, ahead);
        queue_link(all, left, behind, self);
    }
    if (behind.slot != NONE)
        set_limits(all, behind.slot);
    return true;
}

wpt_status traffic_take_back(population *self, uint32_t slot, pose at, double speed)
{
    traffic *all = (traffic *)self;
    return_search search = {.all = all,
                            .slot = slot,
                            .type = vehicle_at(all, slot)->type,
                            .at = at,
                            .speed = (float)speed};
    roads_visit_near(all->roads, (wpt_point){at.at.x, at.at.y, at.z}, FARTHEST_ASIDE,
                     consider_track, &search);
    for (const lane_spot *spot = search.best; spot < search.best + search.count; spot++) {
        const track *on = &all->roads->tracks.items[spot->track];
        /* Of lanes only the nearest will do, or it would cut across that one unannounced. */
        if (spot > search.best && spot->distance > search.best->distance + 1)
            break;
        if ((on->flags & TRACK_QUEUE && join_queue(&search, *spot)) ||
            join_passage(&search, *spot)) {
            steer_in(&search, *spot);
            keep_goal(all, slot);
            set_limits(all, slot);
            return WPT_OK;
        }
    }
    return search.has_way ? WPT_ERROR_NO_ROOM : WPT_ERROR_NOT_FOUND;
}
