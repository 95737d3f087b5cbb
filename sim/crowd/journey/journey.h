/* Where people go: wandering, trips and orders, and what they do at each waypoint. */
#ifndef SIM_CROWD_JOURNEY_H
#define SIM_CROWD_JOURNEY_H

#include "crowd/people.h"

static inline bool link_is_open(const crowd *people, uint32_t link, uint32_t type)
{
    const foot_link *way = &people->map->links.items[link];
    return !way->blocked && !people->closed[link] && !(way->closed_to >> type & 1);
}

/* Whether somebody who takes this link can go on for ever, with or without leaving by an end. */
static inline bool link_is_safe(const foot_map *map, const foot_link *link, bool may_leave)
{
    const foot_node *from = &map->nodes.items[link->from], *to = &map->nodes.items[link->to];
    return from->component == to->component || (may_leave && to->drains);
}

/* waypoints.c: these run on the stepping thread. */

/* Starts somebody along a link from where they stand, and decides what comes after it. */
void journey_enter(crowd *people, uint32_t slot, uint32_t link);
/* They have got to the end of their link. */
void journey_reach(crowd *people, uint32_t slot);
/* Their wait there is over. */
void journey_resume(crowd *people, uint32_t slot);
/* They have long been blocked. */
void journey_turn_back(crowd *people, uint32_t slot);
/* Finds the route that they want, if this step has time left for it. */
void journey_plan_ahead(crowd *people, uint32_t slot);
/* Picks their own point across the end of their link. */
void journey_take_aim(crowd *people, uint32_t slot);
/* Sets the gate that comes next from where they stand. */
void journey_find_gate(const foot_map *map, walker *person);

/* wander.c: a link out of `node` for somebody who came by `came_by`, which may be NONE; or NONE. */
uint32_t wander_choose(crowd *people, uint32_t slot, uint32_t node, uint32_t came_by);

/* admission.c: each gives somebody who asks their place, or leaves them waiting. */
void admit_to_corner(crowd *people, uint32_t slot);
void admit_to_crossing(crowd *people, uint32_t slot);
void admit_to_narrows(crowd *people, uint32_t slot);
/* Whether the queue on the pavement before a gate of a link reaches back to its start. */
bool pavement_is_full(const crowd *people, uint32_t link, uint32_t gate);

static inline bool link_is_full(const crowd *people, uint32_t link)
{
    return pavement_is_full(people, link, people->map->links.items[link].gates.first);
}

/* goals.c */

/* A destination of NONE makes them wander. */
void goal_set(crowd *people, uint32_t slot, uint32_t destination);
/* Takes the next stop of their order or, in trips mode, draws a destination. */
void goal_renew(crowd *people, uint32_t slot);
void goal_arrive(crowd *people, uint32_t slot);
bool crowd_set_destination(population *self, uint32_t slot, wpt_id destination);
bool crowd_set_order(population *self, uint32_t slot, uint32_t order);
bool crowd_set_closed(population *self, wpt_id from, wpt_id to, bool closed);
bool crowd_set_limit(population *self, wpt_id from, wpt_id to, float speed);

/* route.c */

route_search *route_search_new(const foot_map *map);
void route_search_free(route_search *search);
/* Plans from the end of their link, and sets `next_link`. False if there is no open route. */
bool route_plan(crowd *people, uint32_t slot);
/* The link after `link` where there is just one that does not turn back; otherwise NONE. */
uint32_t route_only_way_on(const foot_map *map, uint32_t link);
/* The link that their route takes after `link`, or NONE where it ends. It advances `choice`. */
uint32_t route_follow(const foot_map *map, const itinerary *plans, uint32_t link, uint32_t *choice);
size_t crowd_route(const population *self, uint32_t slot, wpt_id *waypoints, size_t capacity);

#endif
