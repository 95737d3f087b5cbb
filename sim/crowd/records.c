/* What outlasts a bake of a person, and putting them back on a map that may have changed. */
#include "crowd/journey/journey.h"
#include "crowd/place.h"
#include "crowd/walk/walk.h"

#include <waypoint/commands.h>

/* Metres within which somebody whose place has gone steps aside, and walks on as before. */
#define SIDESTEP 3.0
#define SIDESTEP_STRIDE 0.2

static const recorded_activity recorded_as[] = {
    [ACTIVITY_WALKING] = RECORDED_TRAVELLING, [ACTIVITY_STOPPED] = RECORDED_STOPPED,
    [ACTIVITY_SHUT_IN] = RECORDED_SHUT_IN,    [ACTIVITY_INSIDE] = RECORDED_INSIDE,
    [ACTIVITY_AWAY] = RECORDED_AWAY,
};

void crowd_record(const population *self, uint32_t slot, agent_record *record)
{
    const crowd *people = (const crowd *)self;
    const foot_map *map = people->map;
    const walker *person = &people->walkers[slot];
    const itinerary *plans = &people->itineraries[slot];
    const foot_link *link = link_of(people, person);
    *record = (agent_record){
        .position = {person->position.x, person->position.y, person->z},
        .id = person->id,
        .type = person->type,
        .activity = recorded_as[person->activity],
        .heading = person->heading,
        .speed = person->speed,
        .pace = person->pace,
        .time_left = person->activity == ACTIVITY_WALKING ? 0 : person->timer,
        .destination = person->destination_id,
        .order = plans->order == NONE ? -1 : self->world->catalogue->orders[plans->order].id,
        .order_stop = plans->order_stop,
        .trips = plans->trips,
        .random = plans->random,
        .walker = {.from = map->nodes.items[link->from].id,
                   .to = map->nodes.items[link->to].id,
                   .next = plans->next_link == NONE
                               ? WPT_NO_ID
                               : map->nodes.items[map->links.items[plans->next_link].to].id,
                   .velocity_x = (float)person->velocity.x,
                   .velocity_y = (float)person->velocity.y,
                   .lane = person->lane,
                   .is_crossing = person->stage == STAGE_ADMITTED,
                   .is_held = person->is_held},
    };
}

/* Finds the gate that somebody who was crossing is still in. Several may share its crossing. */
static bool keep_admission(const foot_map *map, walker *person)
{
    const foot_link *link = &map->links.items[person->link];
    double along = capsule_along(&link->way, person->position);
    double least = INFINITY;
    uint32_t found = NONE;
    for (person->gate = link->gates.first; person->gate < link->gates.end; person->gate++) {
        interval span = map->gates.items[person->gate].span;
        double outside = MAX(span.low - along, along - span.high);
        capsule area = walk_area(map, person);
        if (outside < least && capsule_gap(&area, person->position) <= AREA_SLACK + KERB_MARGIN) {
            least = outside;
            found = person->gate;
        }
    }
    person->gate = found;
    return found != NONE;
}

static bool is_on_level(const foot_link *link, const walker *person)
{
    return fabs(link_height(link, capsule_along(&link->way, person->position)) - person->z) < 1.5;
}

static bool is_near_link(const foot_link *link, const walker *person)
{
    return vector_length(capsule_offset(&link->way, person->position)) < link->stray + 0.5;
}

/* People take a link from wherever they are round its waypoint, which another path may have led to.
 */
static bool is_near_way(const foot_map *map, const foot_link *link, const walker *person)
{
    slice others = map->nodes.items[link->from].links;
    for (uint32_t i = others.first; i < others.end; i++)
        if (is_near_link(&map->links.items[i], person) &&
            capsule_gap(&link->way, person->position) < map->links.items[i].stray + SIDESTEP)
            return true;
    return false;
}

static bool can_stand(crowd *people, uint32_t slot, bool is_crossing)
{
    const foot_map *map = people->map;
    walker *person = &people->walkers[slot];
    const foot_link *link = link_of(people, person);
    if (!is_on_level(link, person))
        return false;
    /* In a large crossing they may have strayed far from their link. */
    if (is_crossing && keep_admission(map, person)) {
        person->stage = STAGE_ADMITTED;
    } else {
        journey_find_gate(map, person);
        if (!is_near_way(map, link, person) ||
            map_wall_gap(map, link->kerbs, person->position) < person->radius - KERB_MARGIN / 2)
            return false;
    }
    return !map_is_obstructed(map, person->position, person->z, person->radius - 0.01) &&
           place_is_vacant(people, slot, person->position, person->z, -0.01);
}

/* What they were doing at the end of their link, if it can still be done there. */
static person_activity activity_at(const foot_node *end, const agent_record *record)
{
    bool may_stand = end->crossing == NONE && !record->walker.is_crossing;
    switch (record->activity) {
    case RECORDED_INSIDE:
        return end->building_wait >= 0 ? ACTIVITY_INSIDE : ACTIVITY_NONE;
    case RECORDED_AWAY:
        return end->drains && slice_count(end->links) == 0 ? ACTIVITY_AWAY : ACTIVITY_NONE;
    case RECORDED_STOPPED:
        return may_stand ? ACTIVITY_STOPPED : ACTIVITY_WALKING;
    case RECORDED_SHUT_IN:
        return may_stand ? ACTIVITY_SHUT_IN : ACTIVITY_WALKING;
    default:
        return ACTIVITY_WALKING;
    }
}

/* Their own link, if they can go on from it for ever; or NONE. */
static uint32_t find_link(const crowd *people, const agent_record *record)
{
    const foot_map *map = people->map;
    uint32_t link = map_find_link(map, record->walker.from, record->walker.to);
    bool may_leave = people->base.world->mode == WPT_MODE_WANDER;
    return link != NONE && !map->links.items[link].blocked &&
                   link_is_safe(map, &map->links.items[link], may_leave)
               ? link
               : NONE;
}

static void resume_motion(const crowd *people, walker *person, const agent_record *record)
{
    vector gaze = vector_from_angle(record->heading);
    vector velocity = {record->walker.velocity_x, record->walker.velocity_y};
    person->heading = person->facing = record->heading;
    person->gaze_x = (float)gaze.x;
    person->gaze_y = (float)gaze.y;
    person->lane = CLAMP(record->walker.lane, -1, 1);
    if (is_in_sight(person) && MAX(vector_length(velocity), record->speed) <=
                                   people->types[person->type].top_speed * 1.1) {
        person->velocity = velocity;
        person->chosen = person->activity == ACTIVITY_WALKING ? velocity : (vector){0, 0};
        person->speed = record->speed;
    }
}

static bool carry_on(crowd *people, uint32_t slot, const agent_record *record, vector aside)
{
    const foot_map *map = people->map;
    walker *person = &people->walkers[slot];
    walker nowhere = *person;
    uint32_t link = find_link(people, record);
    if (link == NONE)
        return false;
    const foot_link *way = &map->links.items[link];
    place_halt(person);
    person->link = link;
    person->activity = activity_at(&map->nodes.items[way->to], record);
    person->position = (vector){record->position.x + aside.x, record->position.y + aside.y};
    person->z = record->position.z;
    person->timer = person->activity == ACTIVITY_WALKING ? 0 : MAX(record->time_left, 0);
    person->nearest = FAR_OFF;
    if (person->activity == ACTIVITY_NONE ||
        (is_in_sight(person) && !can_stand(people, slot, record->walker.is_crossing))) {
        *person = nowhere;
        return false;
    }
    if (!is_in_sight(person) && !(is_near_link(way, person) && is_on_level(way, person))) {
        person->position = capsule_end(&way->way);
        person->z = link_height(way, way->way.length);
    }
    if (!is_in_sight(person))
        person->wait = person->activity == ACTIVITY_INSIDE ? WAIT_BUILDING : WAIT_DOORWAY;
    resume_motion(people, person, record);
    uint32_t next = map_find_link(map, record->walker.to, record->walker.next);
    if (next != NONE && link_is_safe(map, &map->links.items[next], true))
        people->itineraries[slot].next_link = next;
    journey_take_aim(people, slot);
    crowd_publish(people, slot);
    crowd_recount(people, slot);
    return true;
}

static void open_person(crowd *people, const agent_record *record)
{
    uint32_t slot = crowd_take_slot(people, record->type, record->id);
    itinerary *plans = &people->itineraries[slot];
    crowd_set_pace(&people->base, slot,
                   CLAMP(record->pace, (float)WPT_LEAST_PACE, (float)WPT_MOST_PACE));
    crowd_set_held(&people->base, slot, record->walker.is_held != 0);
    people->walkers[slot].link = NONE;
    plans->random = record->random;
    plans->trips = record->trips;
    if (record->order != -1)
        plans->order = catalogue_find_order(people->base.world->catalogue, record->order);
    plans->order_stop = plans->order == NONE ? 0 : record->order_stop;
}

/* Tries widening rings round their place, for where a kerb has moved. Gives how far, or -1. */
static double step_aside(crowd *people, uint32_t slot, const agent_record *record)
{
    if (find_link(people, record) == NONE)
        return -1;
    for (int ring = 1; ring * SIDESTEP_STRIDE <= SIDESTEP; ring++) {
        int count = 6 * ring;
        for (int i = 0; i < count; i++)
            if (carry_on(people, slot, record,
                         vector_scale(vector_from_angle(2 * PI * i / count - PI),
                                      ring * SIDESTEP_STRIDE)))
                return ring * SIDESTEP_STRIDE;
    }
    return -1;
}

static void set_down(crowd *people, uint32_t slot, const agent_record *record)
{
    event_queue *events = people->base.world->events;
    double aside = step_aside(people, slot, record);
    if (aside < 0 && !place_near(people, slot, record->position)) {
        crowd_remove(&people->base, slot);
        events_post(events, WPT_EVENT_REMOVED, record->id, WPT_NO_ID);
        return;
    }
    place_keep_goal(people, slot, record->destination);
    if (aside < 0 || aside > DISPLACEMENT)
        events_post(events, WPT_EVENT_DISPLACED, record->id, WPT_NO_ID);
}

/* Those who can stay are placed first, so that nobody who must move takes their place. */
bool crowd_reinstate(population *self, const population_records *records)
{
    crowd *people = (crowd *)self;
    const agent_record *agents = records->agents.items;
    uint32_t count = (uint32_t)records->agents.count;
    if (!crowd_reserve(people, count))
        return false;
    for (uint32_t slot = 0; slot < count; slot++) {
        open_person(people, &agents[slot]);
        if (carry_on(people, slot, &agents[slot], (vector){0, 0}))
            place_keep_goal(people, slot, agents[slot].destination);
    }
    for (uint32_t slot = 0; slot < count; slot++)
        if (people->walkers[slot].link == NONE)
            set_down(people, slot, &agents[slot]);
    return true;
}
