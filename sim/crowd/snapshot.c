/* Saving, hashing and restoring a crowd, and refusing a state that would not be safe to step. */
#include "crowd/grid.h"

#include <waypoint/commands.h>

#define WALKER_DOUBLES (offsetof(walker, activity) / sizeof(double))
#define WALKER_WORD_BYTES (offsetof(walker, wants_route) + 4 - offsetof(walker, activity))

static bool is_within(double value, double limit)
{
    return fabs(value) <= limit;
}

static bool vector_is_within(vector value, double limit)
{
    return is_within(value.x, limit) && is_within(value.y, limit);
}

static bool has_sound_motion(const crowd *people, const walker *person)
{
    const foot_link *link = link_of(people, person);
    double top = MAX(people->types[person->type].top_speed, RUNNING_SPEED) * 1.1 + 1e-3;
    double range = link->way.length + link->stray + 1e4;
    return vector_is_within(vector_subtract(person->position, link->way.start), range) &&
           vector_is_within(vector_subtract(person->aim, link->way.start), range) &&
           is_within(person->z, 1e16) && vector_is_within(person->velocity, top) &&
           vector_is_within(person->chosen, top) && person->speed >= 0 &&
           person->speed <= 2 * top && person->radius == people->types[person->type].radius &&
           is_within(person->heading, 4) && is_within(person->turned, 6) &&
           is_within(person->facing, 4) && is_within(person->grade, 1) &&
           is_within(person->wall_room, FAR_OFF) && person->people_room <= MOST_PEOPLE_ROOM &&
           is_within(person->people_room, FAR_OFF) && is_within(person->fence_x, 1.1) &&
           is_within(person->fence_y, 1.1) && is_within(person->fence_room, FAR_OFF) &&
           is_within(person->contact_room, FAR_OFF) && is_within(person->gaze_x, 1.1) &&
           is_within(person->gaze_y, 1.1) && person->pace >= (float)WPT_LEAST_PACE &&
           person->pace <= WPT_MOST_PACE && is_within(person->lane, 1) &&
           is_within(person->held_up, 1e3) && is_within(person->nearest, 1e30) &&
           is_within(person->no_progress, 1e3) && is_within(person->timer, 1e30) &&
           person->waited >= 0 && is_within(person->waited, 1e30);
}

static bool is_in(slice part, uint32_t index)
{
    return index >= part.first && index < part.end;
}

static bool has_sound_gate(const crowd *people, const walker *person)
{
    const foot_link *link = link_of(people, person);
    bool ends_in_crossing = people->map->nodes.items[link->to].crossing != NONE;
    if (!is_in_sight(person))
        return person->stage == STAGE_CLEAR ||
               (person->stage == STAGE_WAITING && person->gate < people->map->gates.count);
    if (person->activity != ACTIVITY_WALKING &&
        (person->stage == STAGE_ADMITTED) != ends_in_crossing)
        return false;
    return is_in(link->gates, person->gate) ? person->stage <= STAGE_ADMITTED
                                            : person->gate == link->gates.end &&
                                                  person->stage == STAGE_CLEAR && !ends_in_crossing;
}

static bool has_sound_plans(const crowd *people, const walker *person, const itinerary *plans)
{
    const foot_map *map = people->map;
    const foot_node *ahead = &map->nodes.items[link_of(people, person)->to];
    if (plans->destination == NONE
            ? person->destination_id != WPT_NO_ID || person->wants_route
            : plans->destination >= map->nodes.count ||
                  map->nodes.items[plans->destination].id != person->destination_id)
        return false;
    return (plans->next_link == NONE || is_in(ahead->links, plans->next_link)) &&
           (plans->order == NONE || plans->order < people->base.world->catalogue->order_count) &&
           plans->choice <= plans->choice_count && plans->choice_count <= ROUTE_CHOICES;
}

bool crowd_can_step(const crowd *people, uint32_t slot)
{
    const walker *person = &people->walkers[slot];
    if (person->activity > ACTIVITY_AWAY || person->type >= WPT_MAX_AGENT_TYPES ||
        people->types[person->type].radius == 0 || person->link >= people->map->links.count ||
        person->contact_count > MOST_CONTACTS || person->wait >= WAIT_REASON_COUNT ||
        person->narrows_stage > STAGE_ADMITTED ||
        person->place > (PLACE_STANDING | PLACE_LANDING) ||
        (person->corner != NONE && person->corner >= people->map->corners.count) ||
        (person->claim != NONE && person->claim >= people->map->corners.count) ||
        (person->queue != NONE &&
         (person->queue >= people->map->links.count || !is_in_sight(person))) ||
        person->id == WPT_NO_AGENT)
        return false;
    return !link_of(people, person)->blocked &&
           (person->detour == NONE || is_in(link_of(people, person)->detours, person->detour)) &&
           has_sound_motion(people, person) && has_sound_gate(people, person) &&
           has_sound_plans(people, person, &people->itineraries[slot]);
}

/* Contacts may still name slots that have since been given up. */
static void drop_lost_contacts(const crowd *people, walker *person)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < person->contact_count; i++)
        if (person->contacts[i] < people->base.slot_count)
            person->contacts[kept++] = person->contacts[i];
    person->contact_count = kept;
    while (kept < MOST_CONTACTS)
        person->contacts[kept++] = 0;
}

static void pass_person(archive *state, walker *person, itinerary *plans)
{
    ARCHIVE(state, person->activity);
    if (person->activity == ACTIVITY_NONE)
        return;
    archive_wide(state, person, WALKER_DOUBLES);
    archive_words(state, (char *)person + offsetof(walker, radius), WALKER_WORD_BYTES - 4);
    archive_words(state, plans, offsetof(itinerary, choices));
    archive_bytes(state, plans->choices, MIN(plans->choice_count, ROUTE_CHOICES));
}

/* Builds all that follows from the people themselves. */
static void rebuild(crowd *people)
{
    crossing_state *crossings = people->base.world->crossings;
    for (size_t i = 0; i < people->map->crossings.count; i++)
        crossings[i].waiting = crossings[i].occupying = crossings[i].stranded = 0;
    for (uint32_t slot = people->base.slot_count; slot-- > 0;) {
        const walker *person = &people->walkers[slot];
        itinerary *plans = &people->itineraries[slot];
        people->base.count += person->activity != ACTIVITY_NONE;
        people->seen[slot] = people->seen_next[slot] = sighting_of(person);
        if (is_in_sight(person))
            grid_put(&people->grid, slot, grid_cell_at(&people->grid, person->position));
        plans->counted = person->activity == ACTIVITY_NONE ? NO_TALLY : tally_of(person);
        crowd_tally(people, plans->counted, 1);
    }
}

static wpt_status restore_people(crowd *people, archive *state, uint32_t slot_count)
{
    if (slot_count > WPT_MAX_AGENTS || !archive_holds(state, (uint64_t)slot_count * 4))
        return WPT_ERROR_FORMAT;
    if (!crowd_reserve(people, slot_count))
        return WPT_ERROR_MEMORY;
    people->base.slot_count = slot_count;
    for (uint32_t slot = 0; slot < slot_count; slot++) {
        walker *person = &people->walkers[slot];
        pass_person(state, person, &people->itineraries[slot]);
        if (person->activity != ACTIVITY_NONE && !crowd_can_step(people, slot))
            return WPT_ERROR_FORMAT;
        drop_lost_contacts(people, person);
    }
    if (state->damaged)
        return WPT_ERROR_FORMAT;
    rebuild(people);
    return WPT_OK;
}

wpt_status crowd_archive(population *self, archive *state)
{
    crowd *people = (crowd *)self;
    uint32_t slot_count = self->slot_count;
    archive_bytes(state, people->closed, people->map->links.count);
    for (size_t i = 0; i < people->map->links.count; i++)
        if (people->map->links.items[i].narrows.low < INFINITY)
            ARCHIVE(state, people->narrows[i].in_a_row);
    ARCHIVE(state, people->running_steps);
    ARCHIVE(state, slot_count);
    if (archive_is_restoring(state))
        return restore_people(people, state, slot_count);
    for (uint32_t slot = 0; slot < slot_count; slot++) {
        walker person = people->walkers[slot];
        drop_lost_contacts(people, &person);
        pass_person(state, &person, &people->itineraries[slot]);
    }
    return WPT_OK;
}
