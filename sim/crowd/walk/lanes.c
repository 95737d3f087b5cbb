/* Lanes and queues: keeping to one's own side of a path, and behind those who came first. */
#include "crowd/walk/walk.h"

vector walk_point_on_own_half(const foot_map *map, const foot_link *link, const walker *person,
                              double along)
{
    double room = crossing_half_width(link) - 0.1;
    double share = link->reverse == NONE ? person->lane : 0.6 + 0.4 * person->lane;
    return vector_along(capsule_at(&link->way, along), vector_left(link->way.direction),
                        share * room * map->side);
}

static bool aim_beside(const foot_map *map, const foot_link *link, const walker *person,
                       double along, double across, intent *want)
{
    vector point = vector_along(capsule_at(&link->way, along), vector_left(link->way.direction),
                                across * map->side);
    slice walls = {link->obstacles.first,
                   person->stage == STAGE_ADMITTED ? link->obstacles.end : link->kerbs.end};
    if (map_wall_gap(map, walls, point) < person->radius + 0.05)
        return false;
    want->target = point;
    return true;
}

/*
 * A queue for a kerb moves up by a few people at each turn. If they stood abreast at its back,
 * falling into file would swallow those moves, and the back would stand for turn after turn.
 */
static bool is_single_file(const crowd *people, const walker *person)
{
    const foot_link *link = link_of(people, person);
    uint32_t corner = corner_ahead(people->map, link, person->gate);
    if (corner == NONE || person->corner != NONE || !people->map->corners.items[corner].has_kerb)
        return false;
    interval span = link_pavement(people->map, link, person->gate);
    return people->queues[person->link + person->gate].people <
           CROWD_POLICY.full_file * (span.high - span.low - 2 * link_setback(link));
}

/* `room` is the width that there is beside the innermost file. */
static double count_files(const crowd *people, const walker *person, double room, double spacing)
{
    const foot_link *link = link_of(people, person);
    uint32_t queuing = people->queues[person->link + person->gate].people;
    double files = floor(MAX(room, 0) / spacing) + 1;
    bool is_pressed = queuing > CROWD_POLICY.jammed || person->contact_count >= CROWD_POLICY.jammed;
    /* A stop or a light passes as many as reach it abreast, so a crowd there takes to the verge. */
    if (is_pressed && person->stage == STAGE_CLEAR && link_has_halt(people->map, link))
        return files + floor(MAX(link->stray - link->way.radius, 0) / spacing);
    return files + (queuing > CROWD_POLICY.long_queue * files * link->way.length + 6);
}

void walk_keep_lane(const crowd *people, const walker *person, intent *want)
{
    const foot_link *link = link_of(people, person);
    bool crowded =
        want->was_queuing || want->waiting || person->contact_count >= CROWD_POLICY.crowded;
    if (!crowded && (link->way.radius <= CROWD_POLICY.wide_path || person->stage != STAGE_CLEAR))
        return;
    double lead = crowded ? CROWD_POLICY.lane_lead : 4 + 2 * link->way.radius;
    double along = capsule_along(&link->way, person->position) + lead;
    if (along > capsule_along(&link->way, want->target) - (crowded ? 0 : lead))
        return;
    double room = link->way.radius - person->radius;
    if (person->stage == STAGE_ADMITTED)
        room = crossing_half_width(link);
    if (!crowded || link->reverse == NONE) {
        aim_beside(people->map, link, person, along, room * person->lane, want);
        return;
    }
    double inner = person->radius + 0.04, spacing = 2 * inner;
    double files =
        is_single_file(people, person) ? 1 : count_files(people, person, room - inner, spacing);
    if (!aim_beside(people->map, link, person, along,
                    inner + spacing * floor(files * fabsf(person->lane) * 0.999), want))
        aim_beside(people->map, link, person, along, 0.15, want);
}

static bool is_for_their_way(const crowd *people, const walker *person, const sighting *other)
{
    const foot_link *link = link_of(people, person);
    if (person->stage == STAGE_ADMITTED || person->activity != ACTIVITY_WALKING)
        return false;
    if (person->narrows_stage == STAGE_ADMITTED)
        return false;
    if (person->corner != NONE && person->corner == corner_ahead(people->map, link, person->gate))
        return other->queue == person->link && person->gate < link->gates.end &&
               person->queue != NONE;
    return vector_dot(people->map->links.items[other->queue].way.direction, link->way.direction) >
           0.3;
}

bool walk_join_queue(const crowd *people, walker *person, const sighting *other, intent *want)
{
    if (!is_for_their_way(people, person, other))
        return false;
    /* Both judge who is ahead by the same direction, so that no two queue behind each other. */
    vector onward = vector_unit(vector_add(link_of(people, person)->way.direction,
                                           people->map->links.items[other->queue].way.direction));
    vector offset = vector_subtract(other->position, person->position);
    double reach = person->radius + other->radius, ahead = vector_dot(offset, onward);
    double aside = fabs(vector_cross(onward, offset));
    if (ahead <= 0 || vector_dot(offset, want->direction) <= 0 || ahead > reach + 2 ||
        aside > reach + 1)
        return false;
    /* Beside somebody is a place in the queue too, but not past them. */
    double gap = aside < reach || is_single_file(people, person)
                     ? ahead - reach - CROWD_POLICY.queue_gap
                     : ahead;
    double speed = gap / CROWD_POLICY.headway +
                   MAX(vector_dot((vector){other->velocity_x, other->velocity_y}, onward), 0) *
                       CROWD_POLICY.anticipation;
    person->queue = person->link;
    want->waiting = true;
    want->speed = speed < 0.25 ? 0 : MIN(want->speed, speed);
    return true;
}
