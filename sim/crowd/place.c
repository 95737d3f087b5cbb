/* Free places for one person: at a spot, near a position, or in a doorway. */
#include "crowd/place.h"

#include "base/body.h"
#include "crowd/grid.h"
#include "crowd/journey/journey.h"

#include <stdlib.h>

/* The room that somebody who appears leaves to others, in metres. */
#define ELBOW_ROOM 0.1

/* How far along a link from the place asked for a free one is sought, in strides. */
#define MOST_STRIDES 200

bool place_allows(const crowd *people, uint32_t link, uint32_t type)
{
    return link_is_open(people, link, type) &&
           link_is_safe(people->map, &people->map->links.items[link],
                        people->base.world->mode == WPT_MODE_WANDER);
}

bool place_is_vacant(crowd *people, uint32_t slot, vector position, double z, double space)
{
    walker *person = &people->walkers[slot];
    double reach = person->radius + space;
    grid_walk walk;
    grid_walk_in(&walk, &people->grid, box_around(position, reach + people->top_radius));
    for (uint32_t other; (other = grid_next(&walk)) != NONE;) {
        const sighting *seen = &people->seen[other];
        if (other != slot && vector_distance(seen->position, position) < reach + seen->radius &&
            fabs(seen->z - z) < 2.0 * seen->level) {
            person->waits_for = other;
            return false;
        }
    }
    return true;
}

static bool is_under_body(const crowd *people, const walker *person, vector position, double z)
{
    const world *surroundings = people->base.world;
    for (size_t i = 0; i < surroundings->body_count; i++) {
        const wpt_body *body = &surroundings->bodies[i];
        if (body->position.z < z + BODY_HEIGHT && body->position.z + body->height >= z &&
            body_gap(body, position) < person->radius)
            return true;
    }
    return false;
}

/* No wall may part the spot from the centre line, or they could be shut in behind it. */
static bool is_free(crowd *people, uint32_t slot, spot place, double space, bool admitted)
{
    const foot_map *map = people->map;
    const foot_link *link = &map->links.items[place.link];
    const walker *person = &people->walkers[slot];
    vector position = spot_position(map, place), centre = capsule_at(&link->way, place.along);
    double z = link_height(link, place.along);
    slice walls = {link->obstacles.first, admitted ? link->obstacles.end : link->kerbs.end};
    return place_is_vacant(people, slot, position, z, space) &&
           map_wall_gap(map, walls, position) >= person->radius &&
           map_wall_between(map, walls, centre, position, 0.01) == NONE &&
           !map_is_obstructed(map, position, z, person->radius) &&
           !is_under_body(people, person, position, z);
}

void place_halt(walker *person)
{
    person->velocity = person->chosen = (vector){0, 0};
    person->speed = person->turned = person->grade = person->held_up = 0;
    person->queue = NONE;
    person->narrows_stage = STAGE_CLEAR;
    walker_take_corner(person, NONE, PLACE_PASSING);
    person->priority = person->earned_priority = person->contact_count = 0;
}

static void stand_at(crowd *people, uint32_t slot, spot place)
{
    const foot_link *link = &people->map->links.items[place.link];
    walker *person = &people->walkers[slot];
    place_halt(person);
    person->position = spot_position(people->map, place);
    person->z = link_height(link, place.along);
    person->heading = person->facing = (float)vector_angle(link->way.direction);
    person->gaze_x = (float)link->way.direction.x;
    person->gaze_y = (float)link->way.direction.y;
    double lane = place.across * people->map->side / (link->way.radius + 0.01);
    person->lane = (float)CLAMP(lane, -1, 1);
    person->stage = STAGE_CLEAR;
    person->wait = WAIT_NONE;
    journey_enter(people, slot, place.link);
    crowd_publish(people, slot);
}

bool spot_is_in_gate(const foot_map *map, spot place)
{
    slice gates = map->links.items[place.link].gates;
    for (uint32_t i = gates.first; i < gates.end; i++)
        if (place.along >= map->gates.items[i].span.low &&
            place.along <= map->gates.items[i].span.high)
            return true;
    return false;
}

bool place_at(crowd *people, uint32_t slot, spot place, double space)
{
    if (spot_is_in_gate(people->map, place) || !is_free(people, slot, place, space, false))
        return false;
    people->itineraries[slot].routed = false;
    stand_at(people, slot, place);
    journey_find_gate(people->map, &people->walkers[slot]);
    crowd_recount(people, slot);
    return true;
}

/* A doorway on a carriageway lets people out only while its crossing is open. */
bool place_in_doorway(crowd *people, uint32_t slot, uint32_t link)
{
    const foot_link *way = &people->map->links.items[link];
    walker *person = &people->walkers[slot];
    uint32_t crossing = people->map->nodes.items[way->from].crossing;
    double room = MAX(way->way.radius - person->radius, 0);
    if (crossing != NONE) {
        person->gate = way->gates.first;
        person->stage = STAGE_WAITING;
        if (!people->base.world->crossings[crossing].open)
            return false;
        room = MIN(room, crossing_half_width(way));
    }
    double share = random_unit(&people->itineraries[slot].random);
    const double shares[] = {share, 0, 1, -share};
    for (size_t i = 0; i < COUNT_OF(shares); i++) {
        spot place = {link,
                      MIN(way->open.low + (way->open.low > 0 ? person->radius : 0), way->open.high),
                      room * shares[i] * people->map->side};
        if (is_free(people, slot, place, ELBOW_ROOM, crossing != NONE)) {
            stand_at(people, slot, place);
            person->stage = crossing != NONE ? STAGE_ADMITTED : STAGE_CLEAR;
            return true;
        }
    }
    return false;
}

/* The nearest allowed link among those ranked after `last`, whose distance is `*distance`. */
static uint32_t next_nearest_link(const crowd *people, uint32_t type, wpt_point position,
                                  uint32_t last, double *distance)
{
    vector at = {position.x, position.y};
    uint32_t best = NONE;
    double least = INFINITY;
    for (uint32_t i = 0; i < people->map->links.count; i++) {
        const foot_link *link = &people->map->links.items[i];
        vector offset = capsule_offset(&link->way, at);
        double rise = link_height(link, capsule_along(&link->way, at)) - position.z;
        double square = vector_dot(offset, offset) + rise * rise;
        bool later = last == NONE || square > *distance || (square == *distance && i > last);
        if (square < least && later && place_allows(people, i, type)) {
            least = square;
            best = i;
        }
    }
    *distance = least;
    return best;
}

/* Tries spots in widening rings round the one nearest to `position`. */
static bool place_on_link(crowd *people, uint32_t slot, uint32_t link, vector position)
{
    const capsule *way = &people->map->links.items[link].way;
    double radius = people->walkers[slot].radius, stride = radius + ELBOW_ROOM;
    double room = MAX(way->radius - radius, 0), along = capsule_along(way, position);
    double across = vector_cross(way->direction, vector_subtract(position, way->start));
    spot centre = {link, CLAMP(along, 0, way->length), CLAMP(across, -room, room)};
    int lanes = (int)MIN(2 * room / stride, MOST_STRIDES);
    for (int ring = 0; ring <= MOST_STRIDES; ring++) {
        int width = MIN(ring, lanes);
        for (int j = -width; j <= width; j++) {
            for (int i = -ring; i <= ring; i += abs(j) == ring ? 1 : 2 * ring) {
                spot place = {link, centre.along + i * stride, centre.across + j * stride};
                if (place.along >= 0 && place.along <= way->length && fabs(place.across) <= room &&
                    place_at(people, slot, place, ELBOW_ROOM))
                    return true;
            }
        }
    }
    return false;
}

bool place_near(crowd *people, uint32_t slot, wpt_point position)
{
    uint32_t link = NONE;
    double distance = 0;
    for (int tries = 0; tries < 32; tries++) {
        link = next_nearest_link(people, people->walkers[slot].type, position, link, &distance);
        if (link == NONE)
            break;
        if (place_on_link(people, slot, link, (vector){position.x, position.y}))
            return true;
    }
    return false;
}

void place_keep_goal(crowd *people, uint32_t slot, wpt_id destination)
{
    const foot_node *nodes = people->map->nodes.items;
    uint32_t node = map_find_node(people->map, destination);
    uint32_t ahead = link_of(people, &people->walkers[slot])->to;
    if (node != NONE && nodes[node].component == nodes[ahead].component)
        goal_set(people, slot, node);
    else if (destination != WPT_NO_ID || people->base.world->mode == WPT_MODE_TRIPS)
        goal_renew(people, slot);
}

wpt_status crowd_add(population *self, uint32_t type, wpt_agent_id id, wpt_point position,
                     uint32_t *slot)
{
    crowd *people = (crowd *)self;
    *slot = crowd_take_slot(people, type, id);
    if (*slot == NONE)
        return WPT_ERROR_MEMORY;
    if (crowd_move(self, *slot, position))
        return WPT_OK;
    crowd_remove(self, *slot);
    return WPT_ERROR_NO_ROOM;
}

bool crowd_move(population *self, uint32_t slot, wpt_point position)
{
    crowd *people = (crowd *)self;
    uint32_t waits_for = people->walkers[slot].waits_for;
    bool placed = place_near(people, slot, position);
    people->walkers[slot].waits_for = waits_for;
    if (placed)
        place_keep_goal(people, slot, people->walkers[slot].destination_id);
    return placed;
}
