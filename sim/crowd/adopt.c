/* Carrying a crowd over to the map of an edited network. */
#include "crowd/journey/journey.h"
#include "crowd/place.h"
#include "crowd/walk/walk.h"

#include <stdlib.h>

static uint32_t same_link(const crowd *people, const crowd *old, uint32_t link)
{
    if (link == NONE)
        return NONE;
    const foot_link *was = &old->map->links.items[link];
    return map_find_link(people->map, old->map->nodes.items[was->from].id,
                         old->map->nodes.items[was->to].id);
}

static uint32_t same_order(const crowd *people, const crowd *old, uint32_t order)
{
    const catalogue *known = people->base.world->catalogue;
    for (uint32_t i = 0; order != NONE && i < known->order_count; i++)
        if (known->orders[i].id == old->base.world->catalogue->orders[order].id)
            return i;
    return NONE;
}

/* Finds the gate that somebody who was crossing is still in. */
static bool keep_admission(const foot_map *map, walker *person)
{
    const foot_link *link = &map->links.items[person->link];
    for (person->gate = link->gates.first; person->gate < link->gates.end; person->gate++)
        if (capsule_gap(walk_area(map, person), person->position) <= AREA_SLACK)
            return true;
    return false;
}

static bool can_stand(crowd *people, uint32_t slot)
{
    const foot_map *map = people->map;
    walker *person = &people->walkers[slot];
    const foot_link *link = link_of(people, person);
    if (person->stage != STAGE_ADMITTED || !keep_admission(map, person)) {
        person->stage = STAGE_CLEAR;
        journey_find_gate(map, person);
        if (map_wall_gap(map, link->kerbs, person->position) < person->radius - 0.01)
            return false;
    }
    double z = link_height(link, capsule_along(&link->way, person->position));
    return vector_length(capsule_offset(&link->way, person->position)) < link->stray + 0.5 &&
           fabs(z - person->z) < 1.5 &&
           !map_is_obstructed(map, person->position, person->z, person->radius - 0.01) &&
           place_is_vacant(people, slot, person->position, person->z, -0.01);
}

/* Whether what they were doing at the end of their link can still be done there. */
static bool can_go_on(const crowd *people, const walker *person)
{
    const foot_node *end = &people->map->nodes.items[link_of(people, person)->to];
    switch (person->activity) {
    case ACTIVITY_WALKING:
        return true;
    case ACTIVITY_INSIDE:
        return end->building_wait >= 0;
    case ACTIVITY_AWAY:
        return end->drains && slice_count(end->links) == 0;
    default:
        return end->crossing == NONE && person->stage != STAGE_ADMITTED;
    }
}

static bool carry_on(crowd *people, uint32_t slot, const crowd *old, uint32_t old_slot)
{
    walker *person = &people->walkers[slot];
    walker fresh = *person;
    uint32_t link = same_link(people, old, old->walkers[old_slot].link);
    if (link == NONE || people->map->links.items[link].blocked ||
        !link_is_safe(people->map, &people->map->links.items[link],
                      people->base.world->mode == WPT_MODE_WANDER))
        return false;
    *person = old->walkers[old_slot];
    person->type = fresh.type;
    person->radius = fresh.radius;
    person->link = link;
    person->detour = person->queue = NONE;
    walker_take_corner(person, NONE, false);
    person->contact_count = 0;
    person->wall_room = person->people_room = 0;
    person->nearest = FAR_OFF;
    if (!is_in_sight(person)) {
        person->stage = STAGE_CLEAR;
        person->position = capsule_end(&link_of(people, person)->way);
    } else if (!can_go_on(people, person)) {
        person->activity = ACTIVITY_WALKING;
    }
    if (!can_go_on(people, person) || (is_in_sight(person) && !can_stand(people, slot))) {
        *person = fresh;
        return false;
    }
    if (vector_length(person->chosen) > people->types[person->type].top_speed * 1.01 ||
        person->speed > people->types[person->type].top_speed * 1.01)
        place_halt(person);
    person->waits_for = NONE;
    uint32_t next = same_link(people, old, old->itineraries[old_slot].next_link);
    if (next != NONE && link_is_safe(people->map, &people->map->links.items[next], true))
        people->itineraries[slot].next_link = next;
    journey_take_aim(people, slot);
    crowd_publish(people, slot);
    crowd_recount(people, slot);
    return true;
}

static uint32_t copy_person(crowd *people, const crowd *old, uint32_t old_slot, uint32_t type)
{
    const itinerary *was = &old->itineraries[old_slot];
    uint32_t slot = crowd_take_slot(people, type, old->walkers[old_slot].id);
    itinerary *plans = &people->itineraries[slot];
    people->walkers[slot].pace = old->walkers[old_slot].pace;
    plans->random = was->random;
    plans->trips = was->trips;
    plans->order = same_order(people, old, was->order);
    plans->order_stop = plans->order == NONE ? 0 : was->order_stop;
    return slot;
}

/* Those who can stay are placed first, so that nobody who must move takes their place. */
wpt_status crowd_adopt(population *self, const population *before, const uint32_t *types)
{
    crowd *people = (crowd *)self;
    const crowd *old = (const crowd *)before;
    uint32_t *displaced = calloc((size_t)before->slot_count + 1, sizeof *displaced);
    if (!displaced || !crowd_reserve(people, before->count)) {
        free(displaced);
        return WPT_ERROR_MEMORY;
    }
    for (uint32_t i = 0; i < before->slot_count; i++) {
        const walker *was = &old->walkers[i];
        displaced[i] = NONE;
        if (was->activity == ACTIVITY_NONE)
            continue;
        if (types[was->type] == NONE || people->types[types[was->type]].radius == 0) {
            events_post(self->world->events, WPT_EVENT_REMOVED, was->id, WPT_NO_ID);
            continue;
        }
        uint32_t slot = copy_person(people, old, i, types[was->type]);
        if (carry_on(people, slot, old, i))
            place_keep_goal(people, slot, was->destination_id);
        else
            displaced[i] = slot;
    }
    for (uint32_t i = 0; i < before->slot_count; i++) {
        const walker *was = &old->walkers[i];
        if (displaced[i] == NONE)
            continue;
        wpt_point position = {was->position.x, was->position.y, was->z};
        bool placed = place_near(people, displaced[i], position);
        if (placed)
            place_keep_goal(people, displaced[i], was->destination_id);
        else
            crowd_remove(self, displaced[i]);
        events_post(self->world->events, placed ? WPT_EVENT_DISPLACED : WPT_EVENT_REMOVED, was->id,
                    WPT_NO_ID);
    }
    free(displaced);
    return WPT_OK;
}
