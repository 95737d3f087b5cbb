/* The records of the people in a snapshot of version 1. */
#include "crowd/map/map.h"
#include "saves/version1/layout.h"

static const recorded_activity activities[] = {
    [V1_WALKING] = RECORDED_TRAVELLING, [V1_STOPPED] = RECORDED_STOPPED,
    [V1_SHUT_IN] = RECORDED_SHUT_IN,    [V1_PERSON_INSIDE] = RECORDED_INSIDE,
    [V1_PERSON_AWAY] = RECORDED_AWAY,
};

static bool read_person(archive *in, const wpt_map *map, uint32_t activity, agent_record *record)
{
    const foot_map *paths = map->footpaths;
    v1_walker_place place;
    v1_walker person;
    v1_traveller plans;
    archive_wide(in, &place, sizeof place / sizeof(double));
    ARCHIVE(in, person);
    ARCHIVE(in, plans);
    v1_skip_bytes(in, plans.choice_count);
    if (in->damaged || activity > V1_PERSON_AWAY || person.link >= paths->links.count ||
        (plans.next_link != NONE && plans.next_link >= paths->links.count) ||
        (plans.order != NONE && plans.order >= map->catalogue.order_count) ||
        !(fabs(place.velocity_x) + fabs(place.velocity_y) < 1e6))
        return false;
    const foot_node *nodes = paths->nodes.items;
    const foot_link *link = &paths->links.items[person.link];
    *record = (agent_record){
        .position = {place.x, place.y, place.z},
        .id = person.id,
        .type = person.type,
        .activity = activities[activity],
        .heading = person.heading,
        .speed = person.speed,
        .pace = person.pace,
        .time_left = activity == V1_WALKING ? 0 : person.timer,
        .destination = person.destination_id,
        .order = plans.order == NONE ? -1 : map->catalogue.orders[plans.order].id,
        .order_stop = plans.order_stop,
        .trips = plans.trips,
        .random = {plans.random_low, plans.random_high},
        .walker = {.from = nodes[link->from].id,
                   .to = nodes[link->to].id,
                   .next = plans.next_link == NONE
                               ? WPT_NO_ID
                               : nodes[paths->links.items[plans.next_link].to].id,
                   .velocity_x = (float)place.velocity_x,
                   .velocity_y = (float)place.velocity_y,
                   .lane = person.lane,
                   .is_crossing = person.stage == V1_ADMITTED},
    };
    return true;
}

wpt_status v1_read_people(archive *in, const wpt_map *map, population_records *records)
{
    uint32_t slot_count = 0;
    v1_skip_bytes(in, map->footpaths->links.count);
    archive_take(in, map->footpaths->crossings.count, V1_CLOG_SIZE);
    ARCHIVE(in, slot_count);
    for (uint32_t slot = 0; slot < slot_count && !in->damaged; slot++) {
        uint32_t activity = V1_NO_PERSON;
        agent_record record;
        ARCHIVE(in, activity);
        if (activity == V1_NO_PERSON)
            continue;
        if (!read_person(in, map, activity, &record))
            return WPT_ERROR_FORMAT;
        if (!ARRAY_PUSH(records->agents, record))
            return WPT_ERROR_MEMORY;
    }
    return in->damaged ? WPT_ERROR_FORMAT : WPT_OK;
}
