/* The point that somebody heads for at a kerb, and on a carriageway. */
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

uint32_t walk_approach_kerb(const crowd *people, walker *person, double along, intent *want)
{
    const foot_map *map = people->map;
    const foot_link *link = link_of(people, person);
    const foot_gate *next = &map->gates.items[person->gate];
    double kerb = next->span.low - (person->radius - BODY_RADIUS), ahead = kerb - along;
    bool open = people->base.world->crossings[next->crossing].open;
    bool goes = open && !person->refused;
    want->target = walk_point_on_own_half(map, link, person, kerb - (goes ? 0 : 0.35));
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

bool walk_cross(const crowd *people, walker *person, double along, intent *want)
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
        want->target = walk_point_on_own_half(map, link, person, far_kerb + 0.8);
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
