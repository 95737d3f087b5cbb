/* A new vehicle joins the traffic at speed, at an exact place.
 */
#include "traffic/driver/joining.h"
#include "base/body.h"
#include "traffic/motion/motion.h"
#include "traffic/motion/posted.h"

/* One that flows in keeps this share of its braking in hand, and goes at least this share of the
 * limit, or these metres a second. */
#define SPARE_BRAKING 0.35F
#define LEAST_FLOW 0.4F
#define ENOUGH_FLOW 5

/* Through traffic waits to come in until it can go at this share of the speed of the one ahead. */
#define ENTRY_FLOW 0.95F

static float speed_to_stop_within(const traffic *all, float metres, float braking)
{
    float lag = braking * (all->population.world->step + POLICY.least_reaction);
    return sqrtf(lag * lag + 2 * braking * MAX(metres, 0)) - lag;
}

float room_behind_leader(const traffic *all, const newcomer *self)
{
    uint32_t leader = self->gap.ahead.slot;
    if (leader == NONE)
        return INFINITY;
    float speed = all->motion.speed[leader];
    fixed apart = member_along(all, self->gap.ahead) - self->along -
                  spacing(all, self->type, vehicle_at(all, leader)->type);
    /* It may be a little nearer than it likes. */
    if (apart < -all->specs[self->type].gap / 2)
        return -1;
    return (float)to_metres(MAX(apart, 0)) +
           MIN(metres_between(all->motion.stop[leader], all->motion.position[leader]),
               speed * speed / (2 * all->specs[self->type].braking));
}

/* The highest from which it can stop at its line, and behind the one ahead. */
static float safe_speed(const traffic *all, const newcomer *self, float braking)
{
    float clear = (float)to_metres(waiting_line(all, self->queue, self->type) - self->along);
    return speed_to_stop_within(all, MIN(clear, room_behind_leader(all, self)), braking);
}

float speed_for_bends(const traffic *all, uint32_t type, const track *on, fixed along,
                      float braking)
{
    const roads *baked = all->roads;
    const path *whole = &baked->paths.items[on->path];
    const piece *end = &baked->pieces.items[whole->first_piece + whole->piece_count];
    fixed here = on->start + along;
    float speed = all->specs[type].top_speed;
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
bool suits_follower(const traffic *all, const newcomer *self, float speed)
{
    const gap *found = &self->gap;
    if (self->along >= found->from || found->behind.slot == NONE)
        return self->along >= found->from;
    uint32_t type = vehicle_at(all, found->behind.slot)->type;
    fixed momentum = (fixed)fixed_ahead(
        MIN(momentum_at(all, self->type, speed), speed * speed / (2 * all->specs[type].braking)));
    return self->along + momentum + all->specs[type].gap / 2 >= found->from &&
           self->along >= member_along(all, found->behind) + spacing(all, type, self->type) -
                              all->specs[type].gap / 2 &&
           self->along >= start_in_queue(all, waiting_track(all, self->queue, self->type));
}

/* Whether a body is where it would be, after so many seconds. */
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
        if (body->position.z < at.z + type->height && body->position.z + body->height >= at.z &&
            shape_touches_box(&shape, &outline))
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

/* Its rear still swings round a bend that lies within a length behind it. */
static float speed_out_of_bends(const traffic *all, const newcomer *self)
{
    const track *on = queue_track(all, self->queue);
    fixed here = on->start + self->along, tail = here - 2 * all->specs[self->type].half_length;
    const piece *last = path_piece(all->roads, on->path, here);
    float speed = INFINITY;
    for (const piece *part = path_piece(all->roads, on->path, MAX(tail, 0)); part <= last; part++)
        speed = MIN(speed, piece_speed(all, on, part));
    return speed;
}

/* Below 0 if it could only creep there. */
static float flowing_speed(const traffic *all, const newcomer *self)
{
    float braking = all->specs[self->type].braking * (1 - SPARE_BRAKING);
    float lawful =
        speed_for_bends(all, self->type, queue_track(all, self->queue), self->along, braking);
    lawful = MIN(lawful, speed_out_of_bends(all, self));
    float speed = MIN(lawful, safe_speed(all, self, braking));
    bool is_open = !all->closed_roads[queue_track(all, self->queue)->owner];
    return is_open && self->along >= self->gap.from &&
                   speed >= MIN(LEAST_FLOW * lawful, ENOUGH_FLOW)
               ? speed
               : -1;
}

float entry_speed(const traffic *all, uint32_t slot, uint32_t queue_index, const gap *found)
{
    const newcomer self = {vehicle_at(all, slot)->type, queue_index, found->from, *found};
    newcomer alone = self;
    alone.gap.ahead.slot = NONE;
    float braking = all->specs[self.type].braking * (1 - SPARE_BRAKING);
    float unhindered =
        MIN(speed_for_bends(all, self.type, queue_track(all, queue_index), self.along, braking) *
                MIN(vehicle_at(all, slot)->pace, 1),
            safe_speed(all, &alone, braking));
    unhindered = MIN(unhindered, speed_out_of_bends(all, &self));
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
    newcomer joining = {type, on->place, to_fixed(place.along), {.from = 0}};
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
