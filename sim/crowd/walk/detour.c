/* Getting round obstacles that are too large to dodge, by the corners baked into the link. */
#include "crowd/walk/walk.h"

/* Discs up to this radius are dodged like people, until that fails. */
#define SMALL_DISC 1.0

#define AT_DETOUR_POINT 0.7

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
                      const detour_point *passed, vector next)
{
    return vector_distance(person->position, passed->position) < AT_DETOUR_POINT
               ? can_feel_way(map, link, person, next)
               : can_see(map, link, person, next);
}

static uint32_t best_detour(const foot_map *map, const foot_link *link, const walker *person)
{
    uint32_t best = NONE;
    double least = INFINITY;
    for (uint32_t i = link->detours.first; i < link->detours.end; i++) {
        const detour_point *option = &map->detours.items[i];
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
    double range =
        MAX(people->types[person->type].view_distance - BODY_RADIUS, 2 * CROWD_POLICY.touching);
    bool committed = person->detour != NONE || person->no_progress > 2;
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
    return piece->base <= person->z + people->types[person->type].view_height &&
           (piece->shape.length > 0 || piece->shape.radius > SMALL_DISC);
}

void walk_detour(const crowd *people, walker *person, intent *want)
{
    const foot_map *map = people->map;
    const foot_link *link = link_of(people, person);
    const detour_point *detours = map->detours.items;
    uint32_t current = person->detour;
    if (!needs_detour(people, person, want->target))
        current = NONE;
    else if (current == NONE || !can_feel_way(map, link, person, detours[current].position))
        current = best_detour(map, link, person);
    while (current != NONE && detours[current].next != NONE &&
           can_leave(map, link, person, &detours[current], detours[detours[current].next].position))
        current = detours[current].next;
    if (current != person->detour)
        person->nearest = FAR_OFF;
    person->detour = current;
    if (current == NONE)
        return;
    /* Their own aim may be hidden from the last corner, but the end of the centre line is not. */
    vector end = capsule_at(&link->way, link->open.high);
    if (detours[current].next == NONE && can_leave(map, link, person, &detours[current], end)) {
        want->target = end;
        return;
    }
    /* Each gives the corner a berth of their own, so that they do not file round it. */
    double berth = 0.45 + 0.3 * person->lane;
    if (capsule_gap(&link->way, detours[current].position) > 0)
        berth /= 3;
    berth += person->radius - BODY_RADIUS;
    want->target = vector_along(detours[current].position, detours[current].outwards, berth);
    if (vector_distance(person->position, want->target) < AT_DETOUR_POINT ||
        !can_see(map, link, person, want->target) ||
        map_wall_gap(map, (slice){link->obstacles.first, link->kerbs.end}, want->target) <
            person->radius + 0.3)
        want->target = detours[current].position;
}
