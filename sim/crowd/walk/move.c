/*
 * The move, which is safe whatever was chosen. Towards another person one goes at most half the
 * gap, and towards a wall at most all of it, so standing still is always allowed.
 */
#include "crowd/walk/walk.h"

#define MOST_LIMITS 24
#define TOP_TURN_RATE 5.0F /* radians a second */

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
            add_limit(all, offset, distance, gap / 2);
    }
    person->contact_room = (float)least;
}

static void limit_by_bodies(const crowd *people, uint32_t slot, limits *all)
{
    const walker *person = &people->walkers[slot];
    for (uint32_t i = 0; i < people->bodies[slot].count; i++) {
        const wpt_body *body = &people->base.world->bodies[people->bodies[slot].items[i]];
        vector offset = {body->position.x - person->position.x,
                         body->position.y - person->position.y};
        double distance = vector_length(offset);
        if (body->position.z < person->z + people->gaits[person->type].height)
            add_limit(all, offset, distance, distance - body->radius - person->radius);
    }
}

/* These return the least gap. */
static double stay_outside(const foot_map *map, slice walls, const walker *person, limits *all)
{
    double least = FAR_OFF;
    for (uint32_t i = walls.first; i < walls.end; i++) {
        const capsule *shape = &map->walls.items[i].shape;
        vector offset = capsule_offset(shape, person->position);
        double distance = vector_length(offset), gap = distance - shape->radius - person->radius;
        add_limit(all, vector_scale(offset, -1), distance, gap);
        least = MIN(least, gap);
    }
    return least;
}

static double stay_inside(const capsule *shape, double radius, const walker *person, limits *all)
{
    vector offset = capsule_offset(shape, person->position);
    double distance = vector_length(offset);
    add_limit(all, offset, distance, radius - distance);
    return radius - distance;
}

/* Somebody admitted may be on a carriageway, but only within the crossing. */
static double limit_by_crossing(const foot_map *map, const foot_link *link, const walker *person,
                                limits *all)
{
    const capsule *area = walk_area(map, person);
    double kerb_gap = map_wall_gap(map, link->kerbs, person->position) - person->radius;
    if (kerb_gap > all->length)
        return kerb_gap;
    vector outwards = capsule_offset(area, person->position);
    double beyond = vector_length(outwards) - area->radius;
    bool leaving = beyond > -all->length && vector_dot(outwards, person->chosen) > 0;
    if (kerb_gap > -1e-6 && (beyond > AREA_SLACK / 2 || leaving))
        return stay_outside(map, link->kerbs, person, all);
    return stay_inside(area, area->radius, person, all);
}

static void limit_by_walls(const crowd *people, walker *person, limits *all)
{
    const foot_map *map = people->map;
    const foot_link *link = link_of(people, person);
    double verge = stay_inside(&link->way, link->stray, person, all);
    double obstacles = stay_outside(map, link->obstacles, person, all);
    double kerbs = person->stage == STAGE_ADMITTED ? limit_by_crossing(map, link, person, all)
                                                   : stay_outside(map, link->kerbs, person, all);
    person->wall_room = (float)(MIN(verge, MIN(obstacles, kerbs)) - 0.001);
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

/* A turn one way never follows straight on a turn the other way. */
static void turn(walker *person, const tempo *time)
{
    float most = TOP_TURN_RATE * (float)time->step;
    float angle = (float)angle_wrap(person->facing - person->heading) * time->turning;
    angle = CLAMP(angle, -most, most);
    person->turned = angle * person->turned < -1e-4F ? 0 : angle;
    person->heading = (float)angle_wrap(person->heading + person->turned);
}

void walk_move(crowd *people, uint32_t slot, const tempo *time)
{
    walker *person = &people->walkers[slot];
    vector velocity = vector_along(person->velocity,
                                   vector_subtract(person->chosen, person->velocity), time->easing);
    double speed = vector_length(velocity);
    double top = person->speed + people->gaits[person->type].acceleration * time->step;
    if (speed > top || speed < 1e-4) {
        velocity = vector_scale(velocity, speed > top ? top / speed : 0);
        speed = speed > top ? top : 0;
    }
    vector stride = vector_scale(velocity, time->step);
    double length = speed * time->step;
    limits all;
    all.count = 0;
    all.length = length;
    limit_by_people(people, slot, &all);
    limit_by_bodies(people, slot, &all);
    if (person->wall_room < length)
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
    float closing = (float)(length + people->top_speed * time->step);
    person->people_room = MAX(person->people_room - closing, 0);
    person->contact_room = MAX(person->contact_room - closing, 0);
    turn(person, time);
}
