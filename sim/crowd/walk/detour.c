/* Getting round obstacles that are too large to dodge, by the corners baked into the link. */
#include "crowd/walk/walk.h"

/* Discs up to this radius are dodged like people, until that fails. */
#define SMALL_DISC 1.0

#define AT_CORNER 0.7

static uint32_t wall_before(const foot_map *map, const foot_link *link, const walker *person,
                            vector target)
{
    return map_wall_between(map, link->obstacles, person->position, target,
                            MIN(person->radius, BODY_RADIUS) * 0.8);
}

static bool can_see(const foot_map *map, const foot_link *link, const walker *person, vector target)
{
    return wall_before(map, link, person, target) == NONE;
}

/* Whether they would get there by brushing along the walls. */
static bool can_feel_way(const foot_map *map, const foot_link *link, const walker *person,
                         vector target)
{
    return map_wall_between(map, link->obstacles, person->position, target, 0.02) == NONE;
}

/* The view along a narrow passage is too brief to catch, so being at its corner will do. */
static bool can_leave(const foot_map *map, const foot_link *link, const walker *person,
                      const corner *passed, vector next)
{
    return vector_distance(person->position, passed->position) < AT_CORNER
               ? can_feel_way(map, link, person, next)
               : can_see(map, link, person, next);
}

static uint32_t best_corner(const foot_map *map, const foot_link *link, const walker *person)
{
    uint32_t best = NONE;
    double least = INFINITY;
    for (uint32_t i = link->corners.first; i < link->corners.end; i++) {
        const corner *option = &map->corners.items[i];
        double length = option->remaining + vector_distance(person->position, option->position);
        if (length < least && can_see(map, link, person, option->position)) {
            least = length;
            best = i;
        }
    }
    return best;
}

static bool needs_detour(const crowd *people, const walker *person, vector target)
{
    const foot_link *link = link_of(people, person);
    double range = MAX(people->gaits[person->type].view_distance - BODY_RADIUS, 2 * TOUCHING);
    bool committed = person->corner != NONE || person->fruitless > 2;
    range += committed ? 2 * link->stray : 0;
    vector span = vector_subtract(target, person->position);
    double distance = vector_length(span);
    if (distance > range)
        target = vector_along(person->position, span, range / distance);
    uint32_t found = wall_before(people->map, link, person, target);
    if (found == NONE)
        return false;
    const wall *piece = &people->map->walls.items[found];
    if (committed)
        return true;
    return piece->base <= person->z + people->gaits[person->type].view_height &&
           (piece->shape.length > 0 || piece->shape.radius > SMALL_DISC);
}

void walk_detour(const crowd *people, walker *person, wish *want)
{
    const foot_map *map = people->map;
    const foot_link *link = link_of(people, person);
    const corner *corners = map->corners.items;
    uint32_t current = person->corner;
    if (!needs_detour(people, person, want->target))
        current = NONE;
    else if (current == NONE || !can_feel_way(map, link, person, corners[current].position))
        current = best_corner(map, link, person);
    while (current != NONE && corners[current].next != NONE &&
           can_leave(map, link, person, &corners[current], corners[corners[current].next].position))
        current = corners[current].next;
    if (current != person->corner)
        person->nearest = FAR_OFF;
    person->corner = current;
    if (current == NONE)
        return;
    /* Their own aim may be hidden from the last corner, but the end of the centre line is not. */
    vector end = capsule_at(&link->way, link->open.high);
    if (corners[current].next == NONE && can_leave(map, link, person, &corners[current], end)) {
        want->target = end;
        return;
    }
    /* Each gives the corner a berth of their own, so that they do not file round it. */
    double berth = 0.45 + 0.3 * person->lane;
    if (capsule_gap(&link->way, corners[current].position) > 0)
        berth /= 3;
    berth += person->radius - BODY_RADIUS;
    want->target = vector_along(corners[current].position, corners[current].outwards, berth);
    if (vector_distance(person->position, want->target) < AT_CORNER ||
        !can_see(map, link, person, want->target) ||
        map_wall_gap(map, (slice){link->obstacles.first, link->kerbs.end}, want->target) <
            person->radius + 0.3)
        want->target = corners[current].position;
}
