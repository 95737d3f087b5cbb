/* The places on the paths: one that the game names, all round a focus, and walking in at one. */
#include "crowd/journey/journey.h"
#include "crowd/place.h"

#define LONGEST_SITE 15.0

/* The metres that one who flows in leaves to others. */
#define FLOWING_SPACE 0.6

/* The share of its weight that a scrap keeps, for where there is nothing else. */
#define SCRAP_WEIGHT 0.001F

bool crowd_locate(const population *self, wpt_id from, wpt_id to, int32_t lane, double along,
                  way_place *place)
{
    const foot_map *map = ((const crowd *)self)->map;
    uint32_t index = map_find_link(map, from, to);
    if (index == NONE || lane != 0)
        return false;
    /* A path may have been moved off a carriageway. */
    const foot_link *link = &map->links.items[index];
    vector start = map->nodes.items[link->from].drawn_at, end = map->nodes.items[link->to].drawn_at;
    vector wanted = vector_along(start, vector_unit(vector_subtract(end, start)), along);
    *place = (way_place){.way = index,
                         .along = CLAMP(capsule_along(&link->way, wanted), 0, link->way.length)};
    return along <= vector_distance(start, end);
}

typedef struct site_listing {
    const crowd *people;
    habitat *home;
    bool has_memory;
} site_listing;

static void list_pavement(site_listing *listing, uint32_t index, interval pavement)
{
    const foot_map *map = listing->people->map;
    const foot_link *link = &map->links.items[index];
    const foot_node *end = &map->nodes.items[link->to];
    double length = pavement.high - pavement.low;
    uint32_t count = length > 0 ? (uint32_t)MIN(ceil(length / LONGEST_SITE), 1e6) : 0;
    /* The two directions of a path share its length. */
    double density = link_density(map, link) * (link->reverse == NONE ? 1 : 0.5);
    for (uint32_t i = 0; density > 0 && i < count; i++) {
        double from = pavement.low + length * i / count, to = from + length / count;
        spawn_site found = {.at = capsule_at(&link->way, (from + to) / 2),
                            .direction = link->way.direction,
                            .z = (float)link_height(link, (from + to) / 2),
                            .reach = (float)((to - from) / 2 + link->way.radius),
                            .way = index,
                            .from = (float)from,
                            .to = (float)to,
                            .goal = end->crossing == NONE && !end->on_road ? link->to : NONE,
                            .metres = (float)((to - from) * density)};
        found.weight = found.metres * rank_weight(link->appeal) *
                       (link_is_scrap(map, link) ? SCRAP_WEIGHT : 1);
        if (habitat_holds(listing->home, found.at))
            listing->has_memory &= ARRAY_PUSH(listing->home->sites, found);
    }
}

static void list_link(void *context, uint32_t index)
{
    site_listing *listing = context;
    const foot_map *map = listing->people->map;
    const foot_link *link = &map->links.items[index];
    if (link->blocked ||
        !link_is_safe(map, link, listing->people->base.world->mode == WPT_MODE_WANDER))
        return;
    for (uint32_t gate = link->gates.first; gate <= link->gates.end; gate++)
        list_pavement(listing, index, link_pavement(map, link, gate));
}

bool crowd_list_sites(const population *self, habitat *home)
{
    site_listing listing = {(const crowd *)self, home, true};
    box_tree_query(&listing.people->map->link_tree, home->area, list_link, &listing);
    return listing.has_memory;
}

wpt_status crowd_add_at(population *self, uint32_t type, wpt_agent_id id, way_place place,
                        double speed, uint32_t *slot)
{
    crowd *people = (crowd *)self;
    const foot_link *link = &people->map->links.items[place.way];
    double room = MAX(link->way.radius - people->types[type].radius, 0);
    spot where = {place.way, place.along, room * place.aside * people->map->side};
    if (!place_allows(people, place.way, type) || spot_is_in_gate(people->map, where))
        return WPT_ERROR_NOT_FOUND;
    if (speed > people->types[type].top_speed + 1e-3)
        return WPT_ERROR_ARGUMENT;
    *slot = crowd_take_slot(people, type, id);
    if (*slot == NONE)
        return WPT_ERROR_MEMORY;
    if (!place_at(people, *slot, where, speed == FLOWING ? FLOWING_SPACE : 0.02)) {
        crowd_remove(self, *slot);
        return WPT_ERROR_NO_ROOM;
    }
    walker *person = &people->walkers[*slot];
    person->speed = (float)(speed == FLOWING ? walking_speed(people, person) : speed);
    person->velocity = person->chosen = vector_scale(link->way.direction, person->speed);
    crowd_publish(people, *slot);
    place_keep_goal(people, *slot, WPT_NO_ID);
    return WPT_OK;
}
