/* The point that somebody heads for on their link: a line to wait at, or the next waypoint. */
#include "crowd/walk/walk.h"

/* The share of the way from the line before a corner to its middle, past which one is in it. */
#define PRESSED_IN 0.8

static void wait_at_line(const crowd *people, walker *person, double line, wait_reason reason,
                         intent *want)
{
    const foot_link *link = link_of(people, person);
    bool is_short = capsule_along(&link->way, person->position) < line;
    want->target =
        is_short ? walk_point_on_own_half(people->map, link, person, line) : person->position;
    want->waiting = true;
    person->queue = person->link;
    person->wait = reason;
}

/* Gives up the place in a corner that they have left, and takes one where they find themselves. */
static void leave_corner(const foot_map *map, const foot_link *link, walker *person, double along)
{
    uint32_t ahead = corner_ahead(map, link, person->gate);
    if (person->corner == ahead && ahead != NONE)
        return;
    bool is_near = along < link_pavement(map, link, person->gate).low + link_setback(link);
    uint32_t corner = is_near ? corner_behind(map, link, person->gate) : NONE;
    if (person->corner != corner) {
        person->corner = corner;
        person->place = person->gate > link->gates.first ? PLACE_LANDING : PLACE_PASSING;
    }
}

/* They ask for a place as they near a corner, and wait short of it until they have one. */
static uint32_t approach_corner(const crowd *people, walker *person, double along, intent *want)
{
    const foot_map *map = people->map;
    const foot_link *link = link_of(people, person);
    uint32_t corner = corner_ahead(map, link, person->gate);
    if (corner == NONE || corner == person->corner)
        return 0;
    interval pavement = link_pavement(map, link, person->gate);
    double line = MAX(MIN(pavement.high, link->open.high) - link_setback(link), pavement.low);
    if (along < line - CROWD_POLICY.asking_range) {
        person->refused = false;
        return 0;
    }
    /* One who has been pressed into the corner would only be in the way there without a place. */
    if (person->refused && is_by_road(people, person) &&
        along > line + link_setback(link) * PRESSED_IN) {
        walker_take_corner(person, corner, PLACE_STANDING);
        return 0;
    }
    if (person->refused)
        wait_at_line(people, person, line, WAIT_CORNER, want);
    return TASK_ASK_TO_ENTER;
}

static uint32_t approach_narrows(const crowd *people, walker *person, double along, intent *want)
{
    interval span = link_of(people, person)->narrows;
    double line = span.low - CROWD_POLICY.mouth;
    if (along < line - CROWD_POLICY.asking_range || along > span.high + CROWD_POLICY.mouth / 2) {
        person->narrows_stage = STAGE_CLEAR;
        return 0;
    }
    /* Somebody who finds themselves in it, or on a road before it, cannot wait. */
    if (along > span.low || person->stage == STAGE_ADMITTED)
        person->narrows_stage = STAGE_ADMITTED;
    if (person->narrows_stage == STAGE_WAITING && !want->waiting)
        wait_at_line(people, person, line, WAIT_NARROWS, want);
    return person->narrows_stage == STAGE_ADMITTED ? 0 : TASK_ASK_TO_PASS;
}

static bool has_reached(const foot_link *link, const foot_node *end, const walker *person,
                        double along)
{
    vector left = vector_subtract(person->aim, person->position);
    bool exact = link->stops || end->building_wait >= 0;
    double range = (exact ? 0.7 : 1) + person->radius - BODY_RADIUS;
    /* Where a crowd or an obstacle is on their spot, near it will do. */
    bool halts_in_crowd =
        (link->stops || end->light != NONE) && person->contact_count >= CROWD_POLICY.crowded;
    double hindrance = halts_in_crowd ? 1 : MIN(person->no_progress + person->held_up, 2) / 2;
    range += hindrance * MIN(link->way.radius, exact ? 1 : 2.4);
    if (vector_dot(left, left) < range * range)
        return true;
    return along >= link->open.high - 0.2 && along < link->open.high + 1 &&
           capsule_gap(&link->way, person->position) < 0.5 && person->detour == NONE &&
           link->open.high == link->way.length;
}

static uint32_t follow_link(const crowd *people, walker *person, double along, intent *want)
{
    const foot_map *map = people->map;
    const foot_link *link = link_of(people, person);
    if (person->stage == STAGE_ADMITTED)
        walk_miss_turn(people, person, along);
    if (person->stage == STAGE_ADMITTED && walk_cross(people, person, along, want))
        return 0;
    want->target = person->aim;
    if (person->stage != STAGE_ADMITTED) {
        leave_corner(map, link, person, along);
        bool has_gate = person->gate < link->gates.end;
        uint32_t tasks = has_gate ? walk_approach_kerb(people, person, along, want) : 0;
        tasks |= approach_corner(people, person, along, want);
        if (tasks || has_gate)
            return tasks;
    }
    double ahead = link->open.high - along;
    if (ahead > CROWD_POLICY.kerb_range + link->way.radius)
        return 0;
    const foot_node *end = &map->nodes.items[link->to];
    const world *surroundings = people->base.world;
    if (end->light != NONE && end->crossing == NONE &&
        !light_is_green(people, end->light, surroundings->step_count)) {
        wait_at_line(people, person, link->open.high - CROWD_POLICY.stop_line, WAIT_LIGHT, want);
        return 0;
    }
    return has_reached(link, end, person, along) ? TASK_REACHED : 0;
}

uint32_t walk_find_target(const crowd *people, walker *person, intent *want)
{
    double along = capsule_along(&link_of(people, person)->way, person->position);
    uint32_t tasks = follow_link(people, person, along, want);
    return tasks | approach_narrows(people, person, along, want);
}
