/* Destinations: drawing them, following orders, and what the game asks for. */
#include "crowd/journey/journey.h"

#define DRAWS 24

static uint32_t node_ahead(const crowd *people, uint32_t slot)
{
    return link_of(people, &people->walkers[slot])->to;
}

/* The node of a waypoint that they can get to and back from, or NONE. */
static uint32_t find_within_reach(const crowd *people, uint32_t slot, wpt_id waypoint)
{
    const foot_node *nodes = people->map->nodes.items;
    uint32_t node = map_find_node(people->map, waypoint);
    return node != NONE && nodes[node].component == nodes[node_ahead(people, slot)].component
               ? node
               : NONE;
}

void goal_set(crowd *people, uint32_t slot, uint32_t destination)
{
    walker *person = &people->walkers[slot];
    itinerary *plans = &people->itineraries[slot];
    plans->destination = destination;
    plans->next_link = NONE;
    plans->routed = false;
    person->destination_id =
        destination == NONE ? WPT_NO_ID : people->map->nodes.items[destination].id;
    person->wants_route = destination != NONE && destination != node_ahead(people, slot);
}

static bool is_candidate(const foot_map *map, uint32_t node, uint32_t here, double range)
{
    return node != here && vector_distance(map->nodes.items[node].position,
                                           map->nodes.items[here].position) <= range;
}

/* One of the destinations within `range` of `here`, each as likely; or NONE. */
static uint32_t draw_within(const foot_map *map, uint32_t here, double range, random_stream *random)
{
    slice all = map->components.items[map->nodes.items[here].component].destinations;
    for (int i = 0; i < DRAWS; i++) {
        uint32_t node = map->destinations[all.first + random_below(random, slice_count(all))];
        if (is_candidate(map, node, here, range))
            return node;
    }
    uint32_t picked = NONE, count = 0;
    for (uint32_t i = all.first; i < all.end; i++)
        if (is_candidate(map, map->destinations[i], here, range) &&
            random_below(random, ++count) == 0)
            picked = map->destinations[i];
    return picked;
}

/* Near a focus they keep near, so that no search for a route costs more in a larger town. */
static uint32_t draw_near_focus(const crowd *people, uint32_t here, random_stream *random)
{
    const world *surroundings = people->base.world;
    const foot_node *nodes = people->map->nodes.items;
    for (int i = 0; surroundings->habitat_count > 0 && i < DRAWS; i++) {
        uint32_t node =
            habitat_draw_goal(surroundings->habitats[WPT_KIND_FOOTPATH],
                              surroundings->habitat_count, nodes[here].position, random);
        if (node != NONE && node != here && nodes[node].component == nodes[here].component)
            return node;
    }
    return NONE;
}

static uint32_t draw_destination(crowd *people, uint32_t slot)
{
    const world *surroundings = people->base.world;
    random_stream *random = &people->itineraries[slot].random;
    uint32_t here = node_ahead(people, slot), node = draw_near_focus(people, here, random);
    if (node == NONE && random_unit(random) < surroundings->local_share)
        node = draw_within(people->map, here, surroundings->local_radius, random);
    return node != NONE ? node : draw_within(people->map, here, INFINITY, random);
}

/* Where links are closed to some types, only a search tells whether they can get there. */
static void start_trip(crowd *people, uint32_t slot)
{
    for (int i = 0; i < DRAWS; i++) {
        uint32_t node = draw_destination(people, slot);
        goal_set(people, slot, node);
        if (node == NONE || !people->map->has_closed_links || route_plan(people, slot))
            return;
    }
    goal_set(people, slot, NONE);
}

/* The node of their order's current stop, skipping any that is out of reach; or NONE. */
static uint32_t current_stop(crowd *people, uint32_t slot)
{
    itinerary *plans = &people->itineraries[slot];
    const wpt_order *order = &people->base.world->catalogue->orders[plans->order];
    for (size_t tried = 0; tried < order->waypoint_count; tried++, plans->order_stop++) {
        if (plans->order_stop >= order->waypoint_count && !order->loop)
            break;
        plans->order_stop %= (uint32_t)order->waypoint_count;
        uint32_t node = find_within_reach(people, slot, order->waypoints[plans->order_stop]);
        if (node != NONE)
            return node;
    }
    return NONE;
}

void goal_renew(crowd *people, uint32_t slot)
{
    itinerary *plans = &people->itineraries[slot];
    goal_set(people, slot, plans->order == NONE ? NONE : current_stop(people, slot));
    if (plans->destination != NONE)
        return;
    if (plans->order != NONE)
        events_post(people->base.world->events, WPT_EVENT_ORDER_FINISHED, people->walkers[slot].id,
                    people->map->nodes.items[node_ahead(people, slot)].id);
    plans->order = NONE;
    plans->order_stop = 0;
    if (people->base.world->mode == WPT_MODE_TRIPS)
        start_trip(people, slot);
}

void goal_arrive(crowd *people, uint32_t slot)
{
    const walker *person = &people->walkers[slot];
    itinerary *plans = &people->itineraries[slot];
    plans->trips++;
    people->base.world->trips++;
    events_post(people->base.world->events, WPT_EVENT_ARRIVED, person->id, person->destination_id);
    plans->order_stop += plans->order != NONE;
    goal_renew(people, slot);
}

bool crowd_set_destination(population *self, uint32_t slot, wpt_id destination)
{
    crowd *people = (crowd *)self;
    uint32_t node = find_within_reach(people, slot, destination);
    if (destination != WPT_NO_ID &&
        (node == NONE || people->walkers[slot].activity == ACTIVITY_AWAY))
        return false;
    people->itineraries[slot].order = NONE;
    if (node == NONE)
        goal_renew(people, slot);
    else
        goal_set(people, slot, node);
    return true;
}

bool crowd_set_order(population *self, uint32_t slot, uint32_t order)
{
    crowd *people = (crowd *)self;
    if (order != NONE) {
        const wpt_order *stops = &self->world->catalogue->orders[order];
        for (size_t i = 0; i < stops->waypoint_count; i++)
            if (find_within_reach(people, slot, stops->waypoints[i]) == NONE)
                return false;
    }
    people->itineraries[slot].order = order;
    people->itineraries[slot].order_stop = 0;
    goal_renew(people, slot);
    return true;
}

bool crowd_set_closed(population *self, wpt_id from, wpt_id to, bool closed)
{
    crowd *people = (crowd *)self;
    uint32_t link = map_find_link(people->map, from, to);
    if (link == NONE || people->closed[link] == closed)
        return link != NONE;
    people->closed[link] = closed;
    for (uint32_t slot = 0; slot < self->slot_count; slot++) {
        walker *person = &people->walkers[slot];
        uint32_t destination = people->itineraries[slot].destination;
        if (person->activity != ACTIVITY_NONE && destination != NONE)
            person->wants_route = destination != node_ahead(people, slot);
    }
    return true;
}

bool crowd_set_limit(population *self, wpt_id from, wpt_id to, float speed)
{
    crowd *people = (crowd *)self;
    uint32_t link = map_find_link(people->map, from, to);
    if (link != NONE)
        people->limits[link] = speed > 0 ? speed : people->map->links.items[link].speed;
    return link != NONE;
}
