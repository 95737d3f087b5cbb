/* The point that somebody heads for on their link: a kerb, a stop line or the next waypoint. */
#include "crowd/walk/walk.h"

const capsule *walk_area(const foot_map *map, const walker *person)
{
    slice areas = map->crossings.items[map->gates.items[person->gate].crossing].areas;
    const capsule *best = &map->areas.items[areas.first];
    double least = INFINITY;
    for (uint32_t i = areas.first; i < areas.end; i++) {
        double gap = capsule_gap(&map->areas.items[i], person->position);
        if (gap < least) {
            least = gap;
            best = &map->areas.items[i];
        }
    }
    return best;
}

/* Where people wait or cross they keep to their own half, so the other stays free to leave by. */
static vector point_on_own_half(const foot_map *map, const foot_link *link, const walker *person,
                                double along)
{
    double room = crossing_half_width(link) - 0.1;
    double share = link->reverse == NONE ? person->lane : 0.6 + 0.4 * person->lane;
    return vector_along(capsule_at(&link->way, along), vector_left(link->way.direction),
                        share * room * map->side);
}

static uint32_t approach_gate(const crowd *people, walker *person, double along, intent *want)
{
    const foot_map *map = people->map;
    const foot_link *link = link_of(people, person);
    const foot_gate *next = &map->gates.items[person->gate];
    double kerb = next->span.low - (person->radius - BODY_RADIUS), ahead = kerb - along;
    bool open = people->base.world->crossings[next->crossing].open;
    bool goes = open && !person->refused;
    want->target = point_on_own_half(map, link, person, kerb - (goes ? 0 : 0.35));
    if (ahead > CROWD_POLICY.kerb_range || person->corner != next->corner) {
        walker_set_stage(person, STAGE_CLEAR);
        return 0;
    }
    if (map_wall_gap(map, link->kerbs, want->target) < person->radius - 0.1)
        want->target = capsule_at(&link->way, kerb - 0.35);
    capsule stretch = capsule_part(&link->way, (interval){kerb, next->span.high});
    double beside = vector_length(capsule_offset(&stretch, person->position));
    bool at_kerb = ahead < CROWD_POLICY.admission_range &&
                   beside < crossing_half_width(link) + CROWD_POLICY.admission_range;
    if (ahead < CROWD_POLICY.waiting_range || vector_dot(person->velocity, person->velocity) < 0.04)
        walker_set_stage(person, STAGE_WAITING);
    if (!goes) {
        want->waiting = true;
        person->queue = person->link;
        person->wait = open ? WAIT_CORNER : WAIT_NONE;
    }
    person->refused &= at_kerb;
    return open && at_kerb ? TASK_ASK_TO_CROSS : 0;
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
        person->will_stand = false;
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
    if (person->refused) {
        want->target = along < line ? point_on_own_half(map, link, person, line) : person->position;
        want->waiting = true;
        person->queue = person->link;
        person->wait = WAIT_CORNER;
    }
    return TASK_ASK_TO_ENTER;
}

static vector off_the_road(const foot_map *map, const foot_link *link, vector position)
{
    vector outwards = link->way.direction;
    double least = INFINITY;
    for (uint32_t i = link->kerbs.first; i < link->kerbs.end; i++) {
        const capsule *kerb = &map->walls.items[i].shape;
        double gap = capsule_gap(kerb, position);
        if (gap < least) {
            least = gap;
            outwards = vector_unit(capsule_offset(kerb, position));
        }
    }
    return vector_add(outwards, link->way.direction);
}

/* From an end of one part of a crossing, how near `stretch` is: directly, or by way of one more. */
static double remoteness(const foot_map *map, slice areas, const capsule *stretch, vector end)
{
    double least = capsule_gap(stretch, end);
    for (uint32_t i = areas.first; i < areas.end; i++) {
        const capsule *next = &map->areas.items[i];
        if (capsule_gap(next, end) >= 0)
            continue;
        double nearer =
            MIN(capsule_gap(stretch, next->start), capsule_gap(stretch, capsule_end(next)));
        /* A part that touches the stretch itself always comes out nearer. */
        least = MIN(least, MAX(nearer, 0) + next->radius);
    }
    return least;
}

/*
 * Where footpaths meet on a carriageway, one may stray into the wrong part of the crossing. The way
 * back is not across the corner, but along that part. False if they have not strayed.
 */
static bool find_way_back(const foot_map *map, const foot_link *link, const walker *person,
                          vector *target)
{
    const foot_gate *current = &map->gates.items[person->gate];
    capsule stretch = capsule_part(&link->way, current->span);
    stretch.radius = crossing_half_width(link);
    if (capsule_gap(&stretch, person->position) <= AREA_SLACK)
        return false;
    slice areas = map->crossings.items[current->crossing].areas;
    double least = INFINITY;
    for (const capsule *area = &map->areas.items[areas.first]; area < &map->areas.items[areas.end];
         area++) {
        if (capsule_gap(area, person->position) >= AREA_SLACK)
            continue;
        for (int i = 0, steps = (int)MIN(area->length, 60) + 1; i <= steps; i++) {
            vector point = capsule_at(area, area->length * i / steps);
            double remote = i % steps == 0 ? remoteness(map, areas, &stretch, point)
                                           : capsule_gap(&stretch, point);
            *target = remote < least ? point : *target;
            least = MIN(least, remote);
        }
    }
    if (least < INFINITY)
        return true;
    if (person->gate != link->gates.first || map->nodes.items[link->from].crossing == NONE)
        return false;
    *target = link->way.start;
    return true;
}

/* False once they are across, or if the crossing goes on beyond the waypoint. */
static bool cross_gate(const crowd *people, walker *person, double along, intent *want)
{
    const foot_map *map = people->map;
    const foot_link *link = link_of(people, person);
    interval span = map->gates.items[person->gate].span;
    double far_kerb = span.high;
    bool ends_on_road =
        person->gate + 1 == link->gates.end && map->nodes.items[link->to].crossing != NONE;
    if ((ends_on_road || along < far_kerb - 0.3) && find_way_back(map, link, person, &want->target))
        return true;
    /* From beside the crossing, the straight way over would meet the kerb. */
    if (along < far_kerb - 0.3 && along > span.low - 0.5 &&
        capsule_gap(walk_area(map, person), person->position) > 0) {
        want->target = capsule_at(&link->way, MAX(along, span.low));
        return true;
    }
    if (ends_on_road)
        return false;
    if (along < far_kerb - 0.3) {
        want->target = point_on_own_half(map, link, person, far_kerb + 0.8);
        return true;
    }
    if (map_wall_gap(map, link->kerbs, person->position) < person->radius) {
        want->target = vector_add(person->position, off_the_road(map, link, person->position));
        return true;
    }
    walker_set_stage(person, STAGE_CLEAR);
    person->gate++;
    return false;
}

static bool has_reached(const foot_link *link, const foot_node *end, const walker *person,
                        double along)
{
    vector left = vector_subtract(person->aim, person->position);
    bool exact = link->stops || end->building_wait >= 0;
    double range = (exact ? 0.7 : 1) + person->radius - BODY_RADIUS;
    /* Where a crowd or an obstacle is on their spot, near it will do. */
    range +=
        MIN(person->no_progress + person->held_up, 2) * MIN(link->way.radius, exact ? 1 : 2.4) / 2;
    if (vector_dot(left, left) < range * range)
        return true;
    return along >= link->open.high - 0.2 && along < link->open.high + 1 &&
           capsule_gap(&link->way, person->position) < 0.5 && person->detour == NONE &&
           link->open.high == link->way.length;
}

uint32_t walk_find_target(const crowd *people, walker *person, intent *want)
{
    const foot_map *map = people->map;
    const foot_link *link = link_of(people, person);
    double along = capsule_along(&link->way, person->position);
    if (person->stage == STAGE_ADMITTED && cross_gate(people, person, along, want))
        return 0;
    want->target = person->aim;
    if (person->stage != STAGE_ADMITTED) {
        leave_corner(map, link, person, along);
        bool has_gate = person->gate < link->gates.end;
        uint32_t tasks = has_gate ? approach_gate(people, person, along, want) : 0;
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
        !light_is_green(&map->lights.items[end->light], surroundings, surroundings->step_count)) {
        double line = link->open.high - CROWD_POLICY.stop_line;
        want->target = along < line ? point_on_own_half(map, link, person, line) : person->position;
        want->waiting = true;
        person->queue = person->link;
        person->wait = WAIT_LIGHT;
        return 0;
    }
    return has_reached(link, end, person, along) ? TASK_REACHED : 0;
}
