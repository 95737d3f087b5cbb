/* Joining the traffic at speed: a new vehicle at an exact place, or one that the game gives back.
 */
#include "base/body.h"
#include "traffic/driver/driver.h"
#include "traffic/motion/motion.h"
#include "traffic/motion/posted.h"
#include "traffic/traffic.h"

#include <waypoint/handover.h>

/* One that flows in keeps this share of its braking in hand, and goes at least this share of the
 * limit, or these metres a second. */
#define SPARE_BRAKING 0.35F
#define LEAST_FLOW 0.4F
#define ENOUGH_FLOW 5

/* Through traffic waits to come in until it can go at this share of the speed of the one ahead. */
#define ENTRY_FLOW 0.95F

/* Metres beside a lane, and the cosine of the angle to it, from which one can steer into it. */
#define FARTHEST_ASIDE 4
#define WIDEST_ANGLE 0.7

/* A vehicle that is not yet on the road, and where it would be. */
typedef struct newcomer {
    uint32_t type;
    wpt_agent_id id;
    uint32_t queue;
    fixed along;
    gap gap;
} newcomer;

static float speed_to_stop_within(const traffic *all, float metres, float braking)
{
    float lag = braking * (all->population.world->step + POLICY.least_reaction);
    return sqrtf(lag * lag + 2 * braking * MAX(metres, 0)) - lag;
}

/* It counts on no better brakes in the one ahead than `braking`, and no worse. */
static float momentum_of(const traffic *all, uint32_t slot, float braking)
{
    float speed = all->motion.speed[slot];
    return MIN(metres_between(all->motion.stop[slot], all->motion.position[slot]),
               speed * speed / (2 * braking));
}

/* The highest from which it can stop at its line, and behind the one ahead. */
static float safe_speed(const traffic *all, const newcomer *self, float braking)
{
    float clear = (float)to_metres(waiting_line(all, self->queue, self->type) - self->along);
    uint32_t leader = self->gap.ahead.slot;
    if (leader != NONE)
        clear = MIN(clear, (float)to_metres(self->gap.to - self->along) +
                               momentum_of(all, leader, all->specs[self->type].braking));
    return speed_to_stop_within(all, clear, braking);
}

/* The highest from which it can slow down for the bends and the limits ahead in its queue. */
static float lawful_speed(const traffic *all, const newcomer *self, float braking)
{
    const roads *baked = all->roads;
    const track *on = queue_track(all, self->queue);
    const path *whole = &baked->paths.items[on->path];
    const piece *end = &baked->pieces.items[whole->first_piece + whole->piece_count];
    fixed here = on->start + self->along;
    float speed = all->specs[self->type].top_speed;
    for (const piece *part = path_piece(baked, on->path, here); part < end; part++) {
        float gained = 2 * braking * (float)to_metres(MAX(part->from - here, 0));
        if (gained > speed * speed)
            break;
        float there = piece_speed(all, on, part);
        speed = MIN(speed, sqrtf(there * there + gained));
    }
    return speed;
}

/* A gap is measured for one that stands. The one behind needs less from one that moves. */
static bool suits_follower(const traffic *all, const newcomer *self, float speed)
{
    const gap *found = &self->gap;
    if (self->along >= found->from || found->behind.slot == NONE)
        return self->along >= found->from;
    uint32_t type = vehicle_at(all, found->behind.slot)->type;
    float braking =
        MAX(all->specs[self->type].braking * (float)EMERGENCY_BRAKING, all->specs[type].braking);
    fixed momentum = (fixed)fixed_ahead(speed * speed / (2 * braking));
    return self->along + momentum >= found->from &&
           self->along >= member_along(all, found->behind) + spacing(all, type, self->type) &&
           self->along >= start_in_queue(all, waiting_track(all, self->queue, self->type));
}

/* Whether any body but its own is where it would be, after so many seconds. */
static bool touches_body(const traffic *all, const newcomer *self, fixed along, double seconds)
{
    const world *surroundings = all->population.world;
    const wpt_agent_type *type = &all->roads->catalogue->types[self->type];
    pose at = track_pose(all->roads, queue_track(all, self->queue), along);
    body_shape outline = {at.at, at.direction, type->length / 2, type->width / 2, 0};
    for (size_t i = 0; i < surroundings->body_count; i++) {
        const wpt_body *body = &surroundings->bodies[i];
        body_shape shape = shape_of_body(body);
        shape.centre = vector_along(shape.centre, body_velocity(body), seconds);
        if (body->id != WPT_BODY_OF_AGENT(self->id) && body->position.z < at.z + type->height &&
            body->position.z + body->height >= at.z && shape_touches_box(&shape, &outline))
            return true;
    }
    return false;
}

/* Where it would be, or anywhere that it would pass if it braked at once. */
static bool meets_body(const traffic *all, const newcomer *self, float speed)
{
    const vehicle_spec *spec = &all->specs[self->type];
    float metres = speed * speed / (2 * spec->braking);
    int strides = (int)MIN(metres / MAX(to_metres(spec->half_length), 0.5), 200) + 1;
    for (int i = 0; all->population.world->body_count > 0 && i <= strides; i++) {
        float share = (float)i / (float)strides;
        if (touches_body(all, self, self->along + (fixed)fixed_ahead(metres * share),
                         speed / spec->braking * (1 - sqrtf(1 - share))))
            return true;
    }
    return false;
}

static bool find_gap(const traffic *all, newcomer *self)
{
    return gap_around(all, self->queue, self->type, self->along, &self->gap) &&
           self->along <= self->gap.to;
}

static bool may_join(const traffic *all, const newcomer *self, float speed, float braking)
{
    return speed <= safe_speed(all, self, braking) && suits_follower(all, self, speed) &&
           !meets_body(all, self, speed);
}

static bool may_start_at(const traffic *all, uint32_t type, const track *on, fixed along)
{
    return on->flags & TRACK_QUEUE && all->specs[type].territory &&
           queue_suits(all, on->place, type) &&
           along >= start_in_queue(all, waiting_track(all, on->place, type)) &&
           along <= waiting_line(all, on->place, type);
}

/* Below 0 if it could only creep there. */
static float flowing_speed(const traffic *all, const newcomer *self)
{
    float braking = all->specs[self->type].braking * (1 - SPARE_BRAKING);
    float lawful = lawful_speed(all, self, braking);
    float speed = MIN(lawful, safe_speed(all, self, braking));
    bool is_open = !all->closed_roads[queue_track(all, self->queue)->owner];
    return is_open && self->along >= self->gap.from &&
                   speed >= MIN(LEAST_FLOW * lawful, ENOUGH_FLOW)
               ? speed
               : -1;
}

float entry_speed(const traffic *all, uint32_t slot, uint32_t queue_index, const gap *found)
{
    const newcomer self = {vehicle_at(all, slot)->type, all->render[slot].id, queue_index,
                           found->from, *found};
    newcomer alone = self;
    alone.gap.ahead.slot = NONE;
    float braking = all->specs[self.type].braking * (1 - SPARE_BRAKING);
    float unhindered = MIN(lawful_speed(all, &self, braking) * MIN(vehicle_at(all, slot)->pace, 1),
                           safe_speed(all, &alone, braking));
    float speed = MIN(unhindered, safe_speed(all, &self, braking));
    float ahead = found->ahead.slot == NONE ? 0 : all->motion.speed[found->ahead.slot];
    return speed >= ENTRY_FLOW * MIN(unhindered, ahead) && !meets_body(all, &self, speed) ? speed
                                                                                          : -1;
}

wpt_status add_vehicle_at(population *self, uint32_t type, wpt_agent_id id, way_place place,
                          double speed, uint32_t *slot)
{
    traffic *all = (traffic *)self;
    const track *on = &all->roads->tracks.items[place.way];
    if (place.along > to_metres(on->length) || !may_start_at(all, type, on, to_fixed(place.along)))
        return WPT_ERROR_NOT_FOUND;
    newcomer joining = {type, id, on->place, to_fixed(place.along), {.from = 0}};
    if (!find_gap(all, &joining))
        return WPT_ERROR_NO_ROOM;
    float chosen = speed == FLOWING ? flowing_speed(all, &joining) : (float)speed;
    if (chosen < 0 || !may_join(all, &joining, chosen, all->specs[type].braking))
        return WPT_ERROR_NO_ROOM;
    if (!slots_reserve(all, 1))
        return WPT_ERROR_MEMORY;
    *slot = slot_open(all, type, id);
    if (speed == FLOWING)
        chosen *= MIN(vehicle_at(all, *slot)->pace, 1);
    enter_gap(all, *slot, joining.queue, &joining.gap, joining.along, chosen);
    keep_goal(all, *slot);
    return WPT_OK;
}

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

typedef struct lane_search {
    const traffic *all;
    uint32_t type;
    pose at;
    lane_spot best;
    bool has_way; /* some track runs its way, though perhaps only in a junction */
} lane_search;

static void consider_lane(void *context, lane_spot spot)
{
    lane_search *search = context;
    const roads *baked = search->all->roads;
    const track *on = &baked->tracks.items[spot.track];
    pose there = track_pose(baked, on, spot.along);
    if (on->flags & TRACK_LONG ||
        vector_dot(there.direction, search->at.direction) < WIDEST_ANGLE ||
        fabs(there.z - search->at.z) >= LEVEL_CLEARANCE)
        return;
    search->has_way = true;
    bool is_abreast =
        fabs(vector_dot(vector_subtract(search->at.at, there.at), there.direction)) < 0.05;
    if (is_abreast && spot.distance < search->best.distance && !(on->flags & TRACK_TURN))
        search->best = spot;
}

/* It eases into its lane as it would from the next one. */
static void steer_in(traffic *all, uint32_t slot, float shift, fixed length)
{
    trip *journey = &all->trips[slot];
    set_activity(all, slot, ACTIVITY_CHANGING_LANE);
    journey->shift = shift;
    journey->shift_to = 0;
    journey->shift_start = all->motion.position[slot];
    journey->shift_end = journey->shift_start + (uint32_t)length;
}

wpt_status traffic_take_back(population *self, uint32_t slot, pose at, double speed)
{
    traffic *all = (traffic *)self;
    uint32_t type = vehicle_at(all, slot)->type;
    lane_search search = {all, type, at, {NONE, 0, INFINITY}, false};
    roads_visit_near(all->roads, (wpt_point){at.at.x, at.at.y, at.z}, FARTHEST_ASIDE, consider_lane,
                     &search);
    if (search.best.track == NONE)
        return search.has_way ? WPT_ERROR_NO_ROOM : WPT_ERROR_NOT_FOUND;
    const track *on = &all->roads->tracks.items[search.best.track];
    newcomer joining = {type, all->render[slot].id, on->place, search.best.along, {.from = 0}};
    if (!may_start_at(all, type, on, joining.along) || !find_gap(all, &joining) ||
        !may_join(all, &joining, (float)speed, all->specs[type].braking))
        return WPT_ERROR_NO_ROOM;
    pose there = track_pose(all->roads, on, joining.along);
    double shift = vector_cross(there.direction, vector_subtract(at.at, there.at));
    if (fabs(shift) > 0.02)
        steer_in(all, slot, (float)shift,
                 to_fixed(MAX(speed * POLICY.lane_change, 4 + 3 * fabs(shift))));
    enter_gap(all, slot, joining.queue, &joining.gap, joining.along, (float)speed);
    keep_goal(all, slot);
    return WPT_OK;
}
