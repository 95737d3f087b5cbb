/* The game's bodies: noticing them, walking round them, and running from one that comes fast. */
#include "base/body.h"
#include "crowd/grid.h"
#include "crowd/walk/walk.h"

/* Metres a second. Nobody reckons with a body's coming any faster. */
#define FASTEST_FEARED 40

/* How far it will soon have moved, if it is fast enough to be feared. */
static vector feared_travel(const wpt_body *body)
{
    double speed = vector_length(body_velocity(body));
    return vector_scale(body_velocity(body),
                        speed < CROWD_POLICY.frightening_speed
                            ? 0
                            : CROWD_POLICY.warning * MIN(FASTEST_FEARED / speed, 1));
}

static double nearest_gap(const wpt_body *body, vector position)
{
    return body_gap_in_passing(body, feared_travel(body), position);
}

static void note_body(crowd *people, uint32_t slot, uint16_t index)
{
    const wpt_body *bodies = people->base.world->bodies;
    vector position = people->seen[slot].position;
    double gap = nearest_gap(&bodies[index], position), z = people->seen[slot].z;
    const walker_type *type = &people->types[people->walkers[slot].type];
    double range = MAX(type->height, type->view_height);
    if (gap > CROWD_POLICY.body_sight || bodies[index].position.z >= z + range ||
        bodies[index].position.z + bodies[index].height < z)
        return;
    body_list *list = &people->bodies[slot];
    uint32_t at = list->count;
    for (; at > 0 && nearest_gap(&bodies[list->items[at - 1]], position) > gap; at--)
        if (at < MOST_BODIES)
            list->items[at] = list->items[at - 1];
    if (at < MOST_BODIES)
        list->items[at] = index;
    list->count += list->count < MOST_BODIES;
}

void walk_hand_out_bodies(crowd *people)
{
    const world *surroundings = people->base.world;
    people->running_steps -= people->running_steps > 0;
    for (size_t i = 0; i < surroundings->body_count; i++) {
        const wpt_body *body = &surroundings->bodies[i];
        double reach = body_reach(body) + CROWD_POLICY.body_sight;
        if (vector_length(body_velocity(body)) >= CROWD_POLICY.frightening_speed)
            crowd_expect_running(people);
        vector centre = {body->position.x, body->position.y};
        grid_walk walk;
        grid_walk_in(&walk, &people->grid,
                     box_union(box_around(centre, reach),
                               box_around(vector_add(centre, feared_travel(body)), reach)));
        for (uint32_t slot; (slot = grid_next(&walk)) != NONE;)
            note_body(people, slot, (uint16_t)i);
    }
}

static bool may_stand_at(const crowd *people, const walker *person, vector place)
{
    const foot_map *map = people->map;
    const foot_link *link = link_of(people, person);
    if (map_wall_gap(map, link->obstacles, place) < person->radius)
        return false;
    if (map_wall_gap(map, link->kerbs, place) >= person->radius)
        return vector_length(capsule_offset(&link->way, place)) <= link->stray;
    if (person->stage != STAGE_ADMITTED)
        return false;
    capsule area = walk_area(map, person);
    return capsule_gap(&area, place) <= 0;
}

/* They hear it from any side. Those in its path run out of that, and others do not step into it. */
static bool dodge(const crowd *people, walker *person, const wpt_body *body, intent *want)
{
    double speed = vector_length(body_velocity(body));
    if (speed < CROWD_POLICY.frightening_speed)
        return false;
    body_shape shape = shape_of_body(body);
    vector course = vector_scale(body_velocity(body), 1 / speed), left = vector_left(course);
    vector offset = vector_subtract(person->position, shape.centre);
    double nose = shape_extent(&shape, course), ahead = vector_dot(offset, course);
    double seconds = MAX(ahead - nose, 0) / MIN(speed, FASTEST_FEARED);
    if (ahead < -nose || seconds > CROWD_POLICY.warning)
        return false;
    double aside = vector_dot(offset, left), side = aside < 0 ? -1 : 1;
    double clear = shape_extent(&shape, left) + person->radius + CROWD_POLICY.body_space;
    if (fabs(aside) >= clear) {
        double nearing = -side * vector_dot(want->direction, left) * want->speed;
        if (fabs(aside) - nearing * (seconds + 2 * nose / speed) >=
                clear + CROWD_POLICY.body_space ||
            nearing < 0.1)
            return false;
        want->speed = 0;
    } else {
        if (!may_stand_at(people, person,
                          vector_along(person->position, left, side * clear - aside)) &&
            may_stand_at(people, person,
                         vector_along(person->position, left, -side * clear - aside)))
            side = -side;
        want->direction = vector_scale(left, side);
        want->speed = MAX(RUNNING_SPEED, want->full_speed);
    }
    want->blind = true;
    person->wait = WAIT_BODY;
    return true;
}

/* A box is too long to slide round by chance, so they make for the corner that is the shorter way.
 */
static void head_round(const crowd *people, const walker *person, const body_shape *outline,
                       intent *want)
{
    vector left = vector_left(want->direction),
           offset = vector_subtract(outline->centre, person->position);
    double ahead = vector_dot(offset, want->direction);
    if (fabs(vector_dot(offset, left)) > shape_extent(outline, left) + person->radius ||
        ahead <= 0 || ahead - shape_extent(outline, want->direction) > CROWD_POLICY.obstacle_sight)
        return;
    double margin = person->radius + CROWD_POLICY.body_space;
    vector outermost[2] = {want->direction, want->direction}; /* to the right, and to the left */
    for (int i = 0; i < 4; i++) {
        vector corner = vector_add(
            offset, vector_rotate((vector){(outline->half_length + margin) * (i < 2 ? 1 : -1),
                                           (outline->half_width + margin) * (i % 2 ? 1 : -1)},
                                  outline->direction));
        int side = vector_dot(corner, left) > 0;
        if (vector_dot(vector_unit(corner), want->direction) > -0.5 &&
            vector_cross(outermost[side], corner) * (side ? 1 : -1) > 0)
            outermost[side] = corner;
    }
    vector best = want->direction;
    double least = INFINITY;
    for (int side = 0; side < 2; side++) {
        vector corner = vector_add(person->position, outermost[side]);
        double length = vector_length(outermost[side]) + vector_distance(corner, want->target);
        if (length < least && may_stand_at(people, person, corner)) {
            least = length;
            best = vector_unit(outermost[side]);
        }
    }
    want->direction = best;
}

static void perceive_body(const walker *person, const wpt_body *body, const body_shape *shape,
                          perception *view)
{
    vector outwards;
    double gap = shape_gap(shape, person->position, &outwards);
    /* A box is the disc within it that touches its nearest point. */
    double radius = shape->radius + MIN(shape->half_length, shape->half_width);
    double distance = MAX(gap + radius, 0);
    perceive_threat(view, vector_scale(outwards, -distance), distance, body_velocity(body),
                    radius + person->radius + CROWD_POLICY.body_space, 2);
}

void walk_see_bodies(crowd *people, uint32_t slot, intent *want, perception *view)
{
    walker *person = &people->walkers[slot];
    const walker_type *type = &people->types[person->type];
    const body_list *list = &people->bodies[slot];
    bool is_going_round = false;
    for (uint32_t i = 0; i < list->count; i++) {
        const wpt_body *body = &people->base.world->bodies[list->items[i]];
        bool solid = body->position.z < person->z + type->height;
        if (solid && dodge(people, person, body, want))
            return;
        body_shape shape = shape_of_body(body);
        vector away, velocity = body_velocity(body);
        double surface = shape_gap(&shape, person->position, &away), gap = surface - person->radius;
        bool seen = surface <= MIN(type->view_distance, CROWD_POLICY.body_sight + person->radius) &&
                    body->position.z <= person->z + type->view_height &&
                    is_in_view(person, type, vector_scale(away, -1), 1);
        bool is_parked = solid && body->length > 0 && vector_length(velocity) < 0.5;
        if (is_parked && !is_going_round && !want->yielding && want->speed > 0 &&
            (seen || gap < 1)) {
            head_round(people, person, &shape, want);
            is_going_round = true;
        }
        if (!seen && (!solid || gap > CROWD_POLICY.touching))
            continue;
        if (gap < -0.02 && i == 0 && solid) {
            walk_step_aside(want, away,
                            vector_dot(velocity, away) > 0 ? vector_unit(velocity) : away);
            want->speed = want->full_speed;
        }
        if (gap < 1 && vector_dot(away, want->direction) < 0)
            person->wait = WAIT_BODY;
        perceive_body(person, body, &shape, view);
    }
}
