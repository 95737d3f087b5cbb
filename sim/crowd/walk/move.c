/*
 * The move, which is safe whatever was chosen. Towards another person one goes at most half the
 * gap, and towards a wall at most all of it, so standing still is always allowed.
 */
#include "base/body.h"
#include "crowd/walk/walk.h"

/* Kept between people. Without it, two would jam exactly abreast in a door of one metre. */
#define HAIRSBREADTH 0.013

/*
 * A path that has moved out to the kerb has little verge left. To let somebody off the road, people
 * may back this far from its centre line, and this far beyond the edge that its designer drew.
 */
#define ROOM_TO_CLEAR 1.8
#define WIDEST_VERGE 1.85

/* People keep their own link's height when they back onto another, so that must not slope more. */
#define NEARLY_LEVEL 0.1

#define MOST_LIMITS 24
#define ROUNDING 0.001F /* metres kept in hand for the error of floats */

/* The stride may go at most `room` in this direction. */
typedef struct limit {
    vector towards;
    double room;
} limit;

typedef struct limits {
    limit items[MOST_LIMITS];
    uint32_t count;
    double length; /* of the stride, at most */
} limits;

static inline void add_limit(limits *all, vector offset, double distance, double room)
{
    room = MAX(room, 0);
    if (room >= all->length || distance == 0)
        return;
    if (all->count < MOST_LIMITS)
        all->items[all->count++] = (limit){vector_scale(offset, 1 / distance), room};
    else
        all->length = room;
}

static void limit_by_people(crowd *people, uint32_t slot, limits *all)
{
    walker *person = &people->walkers[slot];
    if (person->people_room < 2 * all->length) {
        walk_feel_people(people, slot);
        all->length = CLAMP(person->people_room / 2.0, 0, all->length);
    }
    if (person->contact_room >= 2 * all->length)
        return;
    double least = MOST_PEOPLE_ROOM;
    for (uint32_t i = 0; i < person->contact_count; i++) {
        const sighting *other = &people->seen[person->contacts[i]];
        vector offset = vector_subtract(other->position, person->position);
        double distance = vector_length(offset), gap = distance - person->radius - other->radius;
        least = MIN(least, gap);
        if (gap < 2 * all->length && on_one_level(&people->seen[slot], other))
            add_limit(all, offset, distance, (gap - HAIRSBREADTH) / 2);
    }
    person->contact_room = (float)least;
}

static void limit_by_bodies(const crowd *people, uint32_t slot, limits *all)
{
    const walker *person = &people->walkers[slot];
    for (uint32_t i = 0; i < people->bodies[slot].count; i++) {
        const wpt_body *body = &people->base.world->bodies[people->bodies[slot].items[i]];
        body_shape shape = shape_of_body(body);
        vector outwards;
        double gap = shape_gap(&shape, person->position, &outwards) - person->radius;
        if (body->position.z < person->z + people->types[person->type].height)
            add_limit(all, vector_scale(outwards, -1), 1, gap);
    }
}

/* Makes the nearest wall their fence, and leaves as their room the gap to the next nearest. */
static void stay_outside(const foot_map *map, slice walls, bool kerbs, walker *person, limits *all)
{
    for (uint32_t i = walls.first; i < walls.end; i++) {
        const capsule *shape = &map->walls.items[i].shape;
        vector offset = vector_scale(capsule_offset(shape, person->position), -1);
        double distance = vector_length(offset), gap = distance - shape->radius - person->radius;
        add_limit(all, offset, distance, gap);
        float room = (float)gap - ROUNDING, farther = MAX(room, person->fence_room);
        person->wall_room = MIN(person->wall_room, farther);
        if (room < person->fence_room && distance > 0) {
            person->fence_x = (float)(offset.x / distance);
            person->fence_y = (float)(offset.y / distance);
            person->fence_room = room;
            person->fence_is_kerb = kerbs;
        }
    }
}

static void stay_inside(const capsule *shape, double radius, walker *person, limits *all)
{
    vector offset = capsule_offset(shape, person->position);
    double distance = vector_length(offset);
    add_limit(all, offset, distance, radius - distance);
    person->wall_room = MIN(person->wall_room, (float)(radius - distance) - ROUNDING);
}

/* Sliding along a curved edge leads slowly outwards, so beyond it they may only go inwards. */
static void head_inwards(vector outwards, limits *all)
{
    for (int side = -1; side <= 1; side += 2)
        add_limit(all, vector_unit(vector_along(outwards, vector_left(outwards), 0.1 * side)), 1,
                  0);
}

static void stay_by_drawn_path(const foot_map *map, const foot_link *link, walker *person,
                               limits *all)
{
    const foot_node *from = &map->nodes.items[link->from], *to = &map->nodes.items[link->to];
    capsule drawn = capsule_between(from->drawn_at, to->drawn_at, 0);
    double reach = MAX(link->way.radius, MAX(from->half_width, to->half_width)) + WIDEST_VERGE;
    stay_inside(&drawn, reach, person, all);
    vector outwards = capsule_offset(&drawn, person->position);
    if (vector_length(outwards) > reach)
        head_inwards(outwards, all);
}

/* Somebody admitted may be on a carriageway, but only within the crossing. */
static void limit_by_crossing(const foot_map *map, const foot_link *link, walker *person,
                              limits *all)
{
    capsule area = walk_area(map, person);
    vector outwards = capsule_offset(&area, person->position);
    double beyond = vector_length(outwards) - area.radius;
    bool leaving = beyond > -all->length && vector_dot(outwards, person->chosen) > 0 &&
                   walk_is_at_kerb(map, person);
    if ((beyond > AREA_SLACK / 2 || leaving) &&
        map_wall_gap(map, link->kerbs, person->position) > person->radius - 1e-6) {
        stay_outside(map, link->kerbs, true, person, all);
        return;
    }
    stay_inside(&area, area.radius, person, all);
    if (beyond > AREA_SLACK)
        head_inwards(outwards, all);
}

static double room_on(const foot_link *link, vector position)
{
    return link->stray - vector_length(capsule_offset(&link->way, position));
}

/*
 * The link whose verge and walls hold somebody. One who gives way may back onto a path that meets
 * their own, or all who wait at a kerb would be caged round the start of its link.
 */
static const foot_link *link_underfoot(const crowd *people, const walker *person)
{
    const foot_map *map = people->map;
    const foot_link *own = link_of(people, person), *best = own;
    bool backs_off = person->wait == WAIT_GIVING_WAY && is_by_road(people, person);
    double most = room_on(own, person->position);
    if (person->stage == STAGE_ADMITTED || most > (backs_off ? BODY_RADIUS : -ROUNDING))
        return own;
    for (int end = 0; end < 2; end++) {
        slice ways = map->nodes.items[end ? own->to : own->from].links;
        for (uint32_t i = ways.first; i < ways.end; i++) {
            const foot_link *other = &map->links.items[i];
            double room = room_on(other, person->position);
            if (room > most && !other->blocked && fabs(other->slope) < NEARLY_LEVEL) {
                most = room;
                best = other;
            }
        }
    }
    return best;
}

static void limit_by_walls(const crowd *people, walker *person, limits *all)
{
    const foot_map *map = people->map;
    const foot_link *link = link_underfoot(people, person);
    person->wall_room = person->fence_room = FAR_OFF;
    double stray = link->stray;
    if (stray < ROOM_TO_CLEAR) {
        stay_by_drawn_path(map, link, person, all);
        stray = person->priority & PRIORITY_ON_ROAD ? ROOM_TO_CLEAR : stray;
    }
    stay_inside(&link->way, stray, person, all);
    stay_outside(map, link->obstacles, false, person, all);
    if (person->stage == STAGE_ADMITTED)
        limit_by_crossing(map, link, person, all);
    else
        stay_outside(map, link->kerbs, true, person, all);
}

static float towards_fence(const walker *person, vector stride)
{
    return (float)stride.x * person->fence_x + (float)stride.y * person->fence_y;
}

static vector shorten(const limits *all, vector stride)
{
    double share = 1;
    for (uint32_t i = 0; i < all->count; i++) {
        double approach = vector_dot(stride, all->items[i].towards);
        if (approach * share > all->items[i].room + 1e-12)
            share = all->items[i].room / approach;
    }
    return vector_scale(stride, share);
}

/* Slides along whichever of the things in the way lets them get farthest. */
static vector keep_to_limits(const limits *all, vector stride, double length)
{
    if (length > all->length)
        stride = vector_scale(stride, all->length / length);
    vector best = shorten(all, stride);
    for (uint32_t i = 0; i < all->count; i++) {
        double excess = vector_dot(stride, all->items[i].towards) - all->items[i].room;
        if (excess <= 0)
            continue;
        vector slide = shorten(all, vector_along(stride, all->items[i].towards, -excess));
        if (vector_dot(slide, stride) > vector_dot(best, stride))
            best = slide;
    }
    return best;
}

static inline float wrap(float angle)
{
    return fabsf(angle) <= PI_F ? angle : angle - copysignf(2 * PI_F, angle);
}

/* A turn one way never follows straight on a turn the other way. */
static void turn(walker *person, const step_timing *time)
{
    float left = wrap(person->facing - person->heading);
    float angle = CLAMP(left * time->turning, -time->most_turn, time->most_turn);
    person->turned = angle * person->turned < -1e-4F || fabsf(left) < 1e-4F ? 0 : angle;
    person->heading = wrap(person->heading + person->turned);
}

static inline void take_stride(crowd *people, uint32_t slot, const step_timing *time,
                               vector velocity, double speed)
{
    walker *person = &people->walkers[slot];
    vector stride = vector_scale(velocity, time->step);
    double length = speed * time->step;
    limits all;
    all.count = 0;
    all.length = length;
    limit_by_people(people, slot, &all);
    limit_by_bodies(people, slot, &all);
    if (person->wall_room < length || person->fence_room < towards_fence(person, stride) ||
        (all.count > 0 && person->fence_room < length))
        limit_by_walls(people, person, &all);
    if (all.count > 0 || all.length < length) {
        stride = keep_to_limits(&all, stride, length);
        length = vector_length(stride);
        velocity = vector_scale(stride, 1 / time->step);
        speed = length / time->step;
    }
    person->velocity = velocity;
    person->speed = (float)speed;
    person->position = vector_add(person->position, stride);
    person->z += length * person->grade;
    person->wall_room -= (float)length;
    person->fence_room -= towards_fence(person, stride);
}

void walk_move(crowd *people, uint32_t slot, const step_timing *time)
{
    walker *person = &people->walkers[slot];
    vector velocity = vector_along(person->velocity,
                                   vector_subtract(person->chosen, person->velocity), time->easing);
    double speed = vector_length(velocity);
    double acceleration = people->types[person->type].acceleration;
    if (person->wait == WAIT_BODY && vector_length(person->chosen) > 0.99 * RUNNING_SPEED)
        acceleration = MAX(acceleration, CROWD_POLICY.startled_acceleration);
    double top = person->speed + acceleration * time->step;
    if (speed > top) {
        velocity = vector_scale(velocity, top / speed);
        speed = top;
    }
    if (speed < 0.02 && person->chosen.x == 0 && person->chosen.y == 0) {
        person->velocity = (vector){0, 0};
        person->speed = 0;
    } else {
        take_stride(people, slot, time, velocity, speed);
    }
    /* They may fall below 0, but each look starts them afresh. */
    float closing = person->speed * (float)time->step + time->closing;
    person->people_room -= closing;
    person->contact_room -= closing;
    turn(person, time);
}
