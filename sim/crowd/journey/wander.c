/* The way that somebody without a route takes at a waypoint. */
#include "crowd/journey/journey.h"

#include "map/graph.h"

/* What a way out must be. Each level is tried only if the one before offers nothing. */
typedef enum standard {
    WITH_ROOM, /* as well as */
    SAFE_AND_ONWARD,
    SAFE,
    OPEN,
    PASSABLE, /* only for those on a carriageway, who cannot stay there */
} standard;

typedef struct fork_choice {
    const crowd *people;
    uint32_t type;
    uint32_t back; /* the link that turns round, or NONE */
    bool may_leave;
    standard level;
} fork_choice;

static bool qualifies(const fork_choice *choice, uint32_t index)
{
    const foot_map *map = choice->people->map;
    const foot_link *link = &map->links.items[index];
    if (choice->level == PASSABLE)
        return !link->blocked;
    if (!link_is_open(choice->people, index, choice->type))
        return false;
    if (choice->level == WITH_ROOM && link_is_full(choice->people, index))
        return false;
    return choice->level == OPEN || (link_is_safe(map, link, choice->may_leave) &&
                                     (choice->level == SAFE || index != choice->back));
}

static uint32_t draw(const fork_choice *choice, const foot_node *node, random_stream *random)
{
    const foot_link *links = choice->people->map->links.items;
    wander_tally ways = {0};
    for (uint32_t i = node->links.first; i < node->links.end; i++)
        if (qualifies(choice, i))
            wander_add(&ways, links[i].branch, links[i].appeal);
    double left = random_unit(random);
    uint32_t picked = NONE;
    for (uint32_t i = node->links.first; i < node->links.end && left >= 0; i++) {
        if (!qualifies(choice, i))
            continue;
        double chance = wander_chance(&ways, node->branch_ratio, links[i].branch, links[i].appeal);
        picked = chance > 0 ? i : picked;
        left -= chance;
    }
    return picked;
}

/* Somebody who is in a trap already has only unsafe ways; others wait for a safe one to open. */
static bool has_safe_link(const foot_map *map, const foot_node *node, bool may_leave)
{
    for (uint32_t i = node->links.first; i < node->links.end; i++)
        if (!map->links.items[i].blocked && link_is_safe(map, &map->links.items[i], may_leave))
            return true;
    return false;
}

uint32_t wander_choose(crowd *people, uint32_t slot, uint32_t node, uint32_t came_by)
{
    const foot_map *map = people->map;
    const foot_node *at = &map->nodes.items[node];
    itinerary *plans = &people->itineraries[slot];
    fork_choice choice = {people, people->walkers[slot].type,
                          came_by == NONE ? NONE : map->links.items[came_by].reverse,
                          people->base.world->mode == WPT_MODE_WANDER && plans->destination == NONE,
                          WITH_ROOM};
    uint32_t picked = NONE;
    for (; picked == NONE && choice.level <= PASSABLE; choice.level++) {
        if ((choice.level == OPEN && has_safe_link(map, at, choice.may_leave)) ||
            (choice.level == PASSABLE && at->crossing == NONE))
            continue;
        picked = draw(&choice, at, &plans->random);
    }
    return picked;
}
