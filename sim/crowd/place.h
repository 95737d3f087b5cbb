/* Putting people on the map where there is room. */
#ifndef SIM_CROWD_PLACE_H
#define SIM_CROWD_PLACE_H

#include "crowd/people.h"

/* Metres along a link, and to the left of its centre line. */
typedef struct spot {
    uint32_t link;
    double along, across;
} spot;

static inline vector spot_position(const foot_map *map, spot place)
{
    const capsule *way = &map->links.items[place.link].way;
    return vector_along(capsule_at(way, place.along), vector_left(way->direction), place.across);
}

static inline double link_density(const foot_map *map, const foot_link *link)
{
    const foot_node *from = &map->nodes.items[link->from], *to = &map->nodes.items[link->to];
    /* A road's waypoint belongs to the road's group, which says nothing of people. */
    double start = from->on_road ? to->density : from->density;
    double end = to->on_road ? from->density : to->density;
    return (start + end) / 2;
}

/* A round trip of fewer metres is a scrap, such as a crossing that a map joins to no pavement. */
#define SCRAP_LENGTH 50

static inline bool link_is_scrap(const foot_map *map, const foot_link *link)
{
    uint32_t component = map->nodes.items[link->from].component;
    return component == map->nodes.items[link->to].component &&
           map->components.items[component].length < SCRAP_LENGTH;
}

bool spot_is_in_gate(const foot_map *map, spot place);

/* Whether somebody of this type may start on this link, and can go on from it for ever. */
bool place_allows(const crowd *people, uint32_t link, uint32_t type);

/* Whether nobody else is within `space` of where they would stand. It notes who is. */
bool place_is_vacant(crowd *people, uint32_t slot, vector position, double z, double space);

/* These put somebody who is nowhere, or elsewhere, there and set them off. False without room. */
bool place_at(crowd *people, uint32_t slot, spot place, double space);
bool place_near(crowd *people, uint32_t slot, wpt_point position);
bool place_in_doorway(crowd *people, uint32_t slot, uint32_t link);

/* Takes away all their motion. */
void place_halt(walker *person);

/* Gives somebody who has been put elsewhere their destination again, or a new one. */
void place_keep_goal(crowd *people, uint32_t slot, wpt_id destination);

wpt_status crowd_spread(population *self, uint32_t type, uint32_t count, wpt_agent_id first,
                        uint32_t *slots, uint32_t *fitting);
wpt_status crowd_add(population *self, uint32_t type, wpt_agent_id id, wpt_point position,
                     uint32_t *slot);
bool crowd_move(population *self, uint32_t slot, wpt_point position);

/* sites.c */
bool crowd_locate(const population *self, wpt_id from, wpt_id to, int32_t lane, double along,
                  way_place *place);
bool crowd_list_sites(const population *self, habitat *home);
wpt_status crowd_add_at(population *self, uint32_t type, wpt_agent_id id, way_place place,
                        double speed, uint32_t *slot);

#endif
