/* The point that somebody heads for on their link: a kerb, a stop line or the next waypoint. */
#include "crowd/walk/walk.h"

/* Metres before a kerb from which people queue, count as waiting, and may be let across. */
#define QUEUE_RANGE 8.0
#define WAITING_RANGE 2.5
#define ADMISSION_RANGE 1.1

/* Metres before a lone light at which people stand. */
#define STOP_LINE 1.0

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

static void change_stage(walker *person, uint32_t stage, uint32_t *tasks)
{
    if (person->stage != stage) {
        person->stage = stage;
        person->wall_room = 0;
        person->nearest = FAR_OFF;
        *tasks |= TASK_RECOUNT;
    }
}

static void approach_gate(const crowd *people, walker *person, double along, intent *want,
                          uint32_t *tasks)
{
    const foot_map *map = people->map;
    const foot_link *link = link_of(people, person);
    const gate *next = &map->gates.items[person->gate];
    double kerb = next->span.low - (person->radius - BODY_RADIUS), ahead = kerb - along;
    const clog *jam = &people->clogs[next->crossing];
    bool open = people->base.world->crossings[next->crossing].open &&
                !(jam->steps_left && vector_dot(link->way.direction, (vector){jam->x, jam->y}) > 0);
    want->target = point_on_own_half(map, link, person, kerb - (open ? 0 : 0.35));
    if (ahead > QUEUE_RANGE) {
        change_stage(person, STAGE_CLEAR, tasks);
        return;
    }
    if (map_wall_gap(map, link->kerbs, want->target) < person->radius - 0.1)
        want->target = capsule_at(&link->way, kerb - 0.35);
    capsule stretch = capsule_part(&link->way, (interval){kerb, next->span.high});
    double beside = vector_length(capsule_offset(&stretch, person->position));
    bool at_kerb = ahead < ADMISSION_RANGE && beside < crossing_half_width(link) + ADMISSION_RANGE;
    bool queues = ahead < WAITING_RANGE || person->stage == STAGE_WAITING ||
                  vector_dot(person->velocity, person->velocity) < 0.04;
    change_stage(person,
                 open && at_kerb ? STAGE_ADMITTED
                 : queues        ? STAGE_WAITING
                                 : STAGE_CLEAR,
                 tasks);
    want->waiting = !open;
    person->queue = person->stage == STAGE_ADMITTED ? NONE : person->link;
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
    const gate *current = &map->gates.items[person->gate];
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
static bool cross_gate(const crowd *people, walker *person, double along, intent *want,
                       uint32_t *tasks)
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
    change_stage(person, STAGE_CLEAR, tasks);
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

void walk_spread_out(const crowd *people, const walker *person, intent *want)
{
    const foot_link *link = link_of(people, person);
    double lead = 4 + 2 * link->way.radius;
    double along = capsule_along(&link->way, person->position) + lead;
    if (along > capsule_along(&link->way, want->target) - lead || want->waiting ||
        person->stage != STAGE_CLEAR)
        return;
    double across = (link->way.radius - person->radius) * person->lane * people->map->side;
    vector point =
        vector_along(capsule_at(&link->way, along), vector_left(link->way.direction), across);
    if (map_wall_gap(people->map, (slice){link->obstacles.first, link->kerbs.end}, point) >
        person->radius + 0.2)
        want->target = point;
}

uint32_t walk_find_target(const crowd *people, walker *person, intent *want)
{
    const foot_map *map = people->map;
    const foot_link *link = link_of(people, person);
    double along = capsule_along(&link->way, person->position);
    uint32_t tasks = 0;
    if (person->gate < link->gates.end && person->stage != STAGE_ADMITTED)
        approach_gate(people, person, along, want, &tasks);
    if (person->stage == STAGE_ADMITTED ? cross_gate(people, person, along, want, &tasks)
                                        : person->gate < link->gates.end)
        return tasks;
    want->target = person->aim;
    double ahead = link->open.high - along;
    if (ahead > QUEUE_RANGE + link->way.radius)
        return tasks;
    const foot_node *end = &map->nodes.items[link->to];
    const world *surroundings = people->base.world;
    if (end->light != NONE && end->crossing == NONE &&
        !light_is_green(&map->lights.items[end->light], surroundings, surroundings->step_count)) {
        double line = link->open.high - STOP_LINE;
        want->target = along < line ? point_on_own_half(map, link, person, line) : person->position;
        want->waiting = true;
        person->queue = person->link;
        person->wait = WPT_WAIT_SIGNAL;
        return tasks;
    }
    bool gates_done = person->gate == link->gates.end || person->stage == STAGE_ADMITTED;
    return gates_done && has_reached(link, end, person, along) ? tasks | TASK_REACHED : tasks;
}
