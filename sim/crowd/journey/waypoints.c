/* From one link to the next: arriving, halting, going out of sight and setting off again. */
#include "crowd/journey/journey.h"
#include "crowd/place.h"

/* Nodes that searches may settle in one step before those who can wait for a route do. */
#define PLANNING_BUDGET 1000

/* Seconds between tries at a closed way or a crowded doorway. */
#define RETRY 0.5F

static void post(const crowd *people, wpt_event_type type, const walker *person, uint32_t node)
{
    events_post(people->base.world->events, type, person->id, people->map->nodes.items[node].id);
}

static bool is_good_aim(const foot_map *map, const foot_link *link, const walker *person,
                        vector centre, vector aim)
{
    slice walls = {link->obstacles.first, link->kerbs.end};
    if (map->nodes.items[link->to].crossing != NONE)
        walls = link->obstacles;
    return map_wall_gap(map, walls, aim) > person->radius + 0.1 &&
           map_wall_between(map, walls, centre, aim, 0.01) == NONE;
}

void journey_take_aim(crowd *people, uint32_t slot)
{
    const foot_map *map = people->map;
    walker *person = &people->walkers[slot];
    const foot_link *link = link_of(people, person);
    uint32_t next = people->itineraries[slot].next_link;
    vector centre = capsule_at(&link->way, link->open.high), through = link->way.direction;
    double room = link->way.radius - person->radius, lane = person->lane;
    if (next != NONE && next != link->reverse) {
        const capsule *onward = &map->links.items[next].way;
        through = vector_unit(vector_along(onward->direction, through, 1.01));
        room = MIN(room, onward->radius - person->radius);
    }
    const foot_node *end = &map->nodes.items[link->to];
    if (end->crossing != NONE) {
        room = MIN(room, crossing_half_width(link)) * 0.9;
        lane = link->reverse == NONE ? lane : 0.6 + 0.4 * lane;
    }
    room = MIN(room, end->half_width);
    static const double shares[] = {1, 0.5, -0.5};
    for (size_t i = 0; i < COUNT_OF(shares); i++) {
        person->aim =
            vector_along(centre, vector_left(through), MAX(room, 0) * lane * shares[i] * map->side);
        if (is_good_aim(map, link, person, centre, person->aim))
            return;
    }
    person->aim = centre;
}

void journey_find_gate(const foot_map *map, walker *person)
{
    const foot_link *link = &map->links.items[person->link];
    double along = capsule_along(&link->way, person->position);
    uint32_t last = link->gates.end - (map->nodes.items[link->to].crossing != NONE);
    for (person->gate = link->gates.first; person->gate < last; person->gate++) {
        interval span = map->gates.items[person->gate].span;
        if (along < (span.low + span.high) / 2)
            break;
    }
}

/* On a two-way path most keep to their own side, so that fewer meet head on. */
static float draw_lane(const foot_link *link, random_stream *random)
{
    float lane = 2 * random_unit(random) - 1;
    return link->reverse != NONE && lane < 0 && random_unit(random) < 0.3F - 0.5F * lane ? -lane
                                                                                         : lane;
}

void journey_enter(crowd *people, uint32_t slot, uint32_t link)
{
    const foot_map *map = people->map;
    walker *person = &people->walkers[slot];
    itinerary *plans = &people->itineraries[slot];
    const foot_link *way = &map->links.items[link];
    plans->routed = plans->routed && link == plans->next_link;
    person->activity = ACTIVITY_WALKING;
    person->link = link;
    person->gate = way->gates.first;
    person->detour = NONE;
    person->refused = false;
    person->narrows_stage = STAGE_CLEAR;
    person->wall_room = person->no_progress = 0;
    person->nearest = FAR_OFF;
    /* They drift across the path by as much as the link is long enough for. */
    float drift = (float)MIN(way->way.length / (12 * way->way.radius + 1), 1);
    if (random_unit(&plans->random) < drift)
        person->lane = draw_lane(way, &plans->random);
    if (plans->destination == NONE) {
        plans->next_link = wander_choose(people, slot, way->to, link);
    } else {
        plans->next_link = route_follow(map, plans, link, &plans->choice);
        person->wants_route =
            way->to != plans->destination && (person->wants_route || plans->next_link == NONE);
    }
    journey_take_aim(people, slot);
}

void journey_plan_ahead(crowd *people, uint32_t slot)
{
    const walker *person = &people->walkers[slot];
    if (people->search->work < PLANNING_BUDGET && route_plan(people, slot) &&
        person->activity == ACTIVITY_WALKING && person->stage == STAGE_CLEAR)
        journey_take_aim(people, slot);
}

/* The link to leave the end of their own by, or NONE. */
static uint32_t way_on(crowd *people, uint32_t slot)
{
    const walker *person = &people->walkers[slot];
    itinerary *plans = &people->itineraries[slot];
    if (plans->next_link != NONE && link_is_open(people, plans->next_link, person->type) &&
        (plans->routed || plans->destination == NONE))
        return plans->next_link;
    if (plans->destination != NONE && route_plan(people, slot))
        return plans->next_link;
    return wander_choose(people, slot, link_of(people, person)->to, person->link);
}

/* The way on that they would take if this link were closed, or NONE. */
static uint32_t way_avoiding(crowd *people, uint32_t slot, uint32_t link)
{
    uint8_t was_closed = people->closed[link];
    people->closed[link] = true;
    people->itineraries[slot].next_link = NONE;
    uint32_t other = way_on(people, slot);
    people->closed[link] = was_closed;
    return other;
}

static void hide(crowd *people, uint32_t slot, person_activity activity, float seconds)
{
    walker *person = &people->walkers[slot];
    person->activity = activity;
    person->timer = seconds;
    person->stage = STAGE_CLEAR;
    person->wait = activity == ACTIVITY_INSIDE ? WAIT_BUILDING : WAIT_DOORWAY;
    person->waits_for = NONE;
    place_halt(person);
    crowd_publish(people, slot);
}

/* False unless they are at a one-way end that has a start to come back by. */
static bool go_away(crowd *people, uint32_t slot)
{
    walker *person = &people->walkers[slot];
    uint32_t node = link_of(people, person)->to;
    const foot_node *end = &people->map->nodes.items[node];
    if (slice_count(end->links) > 0 || !end->drains)
        return false;
    if (person->activity == ACTIVITY_INSIDE)
        post(people, WPT_EVENT_LEFT_BUILDING, person, node);
    post(people, WPT_EVENT_WENT_AWAY, person, node);
    goal_set(people, slot, NONE);
    hide(people, slot, ACTIVITY_AWAY, RETRY);
    return true;
}

static void set_off(crowd *people, uint32_t slot)
{
    walker *person = &people->walkers[slot];
    const foot_node *node = &people->map->nodes.items[link_of(people, person)->to];
    bool overstays = node->exit != NONE && person->timer > CROWD_POLICY.longest_on_road &&
                     !people->base.world->crossings[node->crossing].open;
    uint32_t next = overstays ? node->exit : way_on(people, slot);
    if (next != NONE) {
        journey_enter(people, slot, next);
    } else if (!go_away(people, slot)) {
        person->activity = ACTIVITY_SHUT_IN;
        person->timer = RETRY;
    }
}

static void pass_or_go_inside(crowd *people, uint32_t slot)
{
    walker *person = &people->walkers[slot];
    uint32_t node = link_of(people, person)->to;
    float wait = people->map->nodes.items[node].building_wait;
    if (wait < 0) {
        set_off(people, slot);
        return;
    }
    post(people, WPT_EVENT_ENTERED_BUILDING, person, node);
    hide(people, slot, ACTIVITY_INSIDE, wait);
}

void journey_reach(crowd *people, uint32_t slot)
{
    walker *person = &people->walkers[slot];
    const itinerary *plans = &people->itineraries[slot];
    const foot_link *link = link_of(people, person);
    const foot_node *node = &people->map->nodes.items[link->to];
    if (link->to == plans->destination)
        goal_arrive(people, slot);
    else if (plans->destination == NONE && people->base.world->mode == WPT_MODE_TRIPS)
        goal_renew(people, slot);
    if (!link->stops || node->crossing != NONE || node->on_road ||
        !stop_is_for(&node->stop, people->base.world->catalogue, person->type, plans->order)) {
        pass_or_go_inside(people, slot);
        return;
    }
    person->activity = ACTIVITY_STOPPED;
    person->chosen = (vector){0, 0};
    /* Their wait starts once they have come to rest. */
    person->timer = node->stop_wait + 0.7F;
    post(people, WPT_EVENT_STOPPED, person, link->to);
}

/* Puts somebody who is out of sight at the start of `link`, if there is room. */
static bool come_out(crowd *people, uint32_t slot, uint32_t link)
{
    walker *person = &people->walkers[slot];
    person->timer = RETRY;
    person->wait = link == NONE ? WAIT_CLOSED : WAIT_DOORWAY;
    return link != NONE && place_in_doorway(people, slot, link);
}

static void leave_building(crowd *people, uint32_t slot)
{
    walker *person = &people->walkers[slot];
    uint32_t node = link_of(people, person)->to;
    if (!go_away(people, slot) && come_out(people, slot, way_on(people, slot)))
        post(people, WPT_EVENT_LEFT_BUILDING, person, node);
}

static void come_back(crowd *people, uint32_t slot)
{
    const foot_map *map = people->map;
    walker *person = &people->walkers[slot];
    const foot_node *end = &map->nodes.items[link_of(people, person)->to];
    slice starts = map->components.items[end->component].starts;
    if (slice_count(starts) == 0)
        return;
    uint32_t start = map->starts[starts.first + random_below(&people->itineraries[slot].random,
                                                             slice_count(starts))];
    if (come_out(people, slot, wander_choose(people, slot, start, NONE)))
        post(people, WPT_EVENT_CAME_BACK, person, start);
}

void journey_resume(crowd *people, uint32_t slot)
{
    switch (people->walkers[slot].activity) {
    case ACTIVITY_STOPPED:
        pass_or_go_inside(people, slot);
        break;
    case ACTIVITY_INSIDE:
        leave_building(people, slot);
        break;
    case ACTIVITY_AWAY:
        come_back(people, slot);
        break;
    default:
        set_off(people, slot);
    }
}

void journey_turn_back(crowd *people, uint32_t slot)
{
    walker *person = &people->walkers[slot];
    const foot_link *link = link_of(people, person);
    person->no_progress = 0;
    if (link->reverse == NONE || people->map->links.items[link->reverse].blocked)
        return;
    uint32_t passed = person->gate - link->gates.first + (person->stage == STAGE_ADMITTED);
    uint32_t index = person->link;
    journey_enter(people, slot, link->reverse);
    person->gate = link_of(people, person)->gates.end - passed;
    if (person->stage == STAGE_WAITING)
        person->stage = STAGE_CLEAR;
    /* Their next route avoids the link, if there is another. */
    if (person->wants_route)
        way_avoiding(people, slot, index);
}
