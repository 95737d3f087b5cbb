/* The point that somebody heads for at a kerb, and on a carriageway. */
#include "crowd/walk/walk.h"

/* Metres along a crossing from either kerb, within which people step on and off it. */
#define AT_KERB 0.3

static capsule own_stretch(const foot_map *map, const walker *person)
{
    const foot_link *link = &map->links.items[person->link];
    capsule stretch = capsule_part(&link->way, map->gates.items[person->gate].span);
    stretch.radius = crossing_half_width(link);
    return stretch;
}

/*
 * Where footpaths meet on a carriageway, people turn onto their next link a little before the
 * waypoint. The area that they are still in holds that waypoint, so the way to it is straight.
 */
capsule walk_area(const foot_map *map, const walker *person)
{
    capsule stretch = own_stretch(map, person), best = stretch;
    double least = capsule_gap(&stretch, person->position);
    slice areas = map->crossings.items[map->gates.items[person->gate].crossing].areas;
    for (uint32_t i = areas.first; i < areas.end && least > 1e-3; i++) {
        const capsule *area = &map->areas.items[i];
        double gap = capsule_gap(area, person->position);
        if (gap < least && (capsule_gap(area, stretch.start) < 0 ||
                            capsule_gap(area, capsule_end(&stretch)) < 0)) {
            least = gap;
            best = *area;
        }
    }
    return best;
}

static bool starts_on_road(const foot_map *map, const foot_link *link, uint32_t gate)
{
    return gate == link->gates.first && map->nodes.items[link->from].crossing != NONE;
}

static bool ends_on_road(const foot_map *map, const foot_link *link, uint32_t gate)
{
    return gate + 1 == link->gates.end && map->nodes.items[link->to].crossing != NONE;
}

bool walk_is_at_kerb(const foot_map *map, const walker *person)
{
    const foot_link *link = &map->links.items[person->link];
    interval span = map->gates.items[person->gate].span;
    double along = capsule_along(&link->way, person->position);
    return (along < span.low + AT_KERB && !starts_on_road(map, link, person->gate)) ||
           (along > span.high - AT_KERB && !ends_on_road(map, link, person->gate));
}

/*
 * A crossing cannot open again until it is clear. So those who stand in the way of somebody
 * stranded on it may leave by it, while that still holds the vehicles.
 */
static bool is_open_to(const walker *person, const crossing_state *crossing)
{
    return crossing->open || (crossing->stranded > 0 && person->priority & PRIORITY_ON_ROAD);
}

uint32_t walk_approach_kerb(const crowd *people, walker *person, double along, intent *want)
{
    const foot_map *map = people->map;
    const foot_link *link = link_of(people, person);
    const foot_gate *next = &map->gates.items[person->gate];
    double kerb = next->span.low - (person->radius - BODY_RADIUS), ahead = kerb - along;
    bool open = is_open_to(person, &people->base.world->crossings[next->crossing]);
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

void walk_miss_turn(const crowd *people, walker *person, double along)
{
    const foot_map *map = people->map;
    const foot_link *link = link_of(people, person);
    const foot_gate *gate = &map->gates.items[person->gate];
    if (person->timer < CROWD_POLICY.pressing_on || along > gate->span.low + AT_KERB ||
        people->base.world->crossings[gate->crossing].open ||
        starts_on_road(map, link, person->gate) ||
        map_wall_gap(map, link->kerbs, person->position) < person->radius)
        return;
    walker_take_corner(person, gate->corner, PLACE_STANDING);
    walker_set_stage(person, STAGE_WAITING);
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

/* The end of their stretch by which somebody outside it can get in. */
static vector way_in(const foot_map *map, const walker *person, const capsule *stretch)
{
    capsule area = walk_area(map, person);
    bool by_start = capsule_gap(&area, stretch->start) < 0,
         by_end = capsule_gap(&area, capsule_end(stretch)) < 0;
    if (by_start && by_end)
        by_start = capsule_along(stretch, person->position) < stretch->length / 2;
    return by_start ? stretch->start : capsule_end(stretch);
}

bool walk_cross(const crowd *people, walker *person, double along, intent *want)
{
    const foot_map *map = people->map;
    const foot_link *link = link_of(people, person);
    double far_kerb = map->gates.items[person->gate].span.high;
    bool goes_on = ends_on_road(map, link, person->gate);
    capsule stretch = own_stretch(map, person);
    /* From beside the crossing, the straight way over would meet the kerb. */
    if ((goes_on || along < far_kerb - AT_KERB) && capsule_gap(&stretch, person->position) > 0.01) {
        want->target = way_in(map, person, &stretch);
        return true;
    }
    if (goes_on)
        return false;
    if (along < far_kerb - AT_KERB) {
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
