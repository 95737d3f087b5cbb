/* Groups the forks and kerbs that lie close together into corners, and measures their room. */
#include "crowd/map/bake.h"

#include "crowd/policy.h"
#include "roads/bake/clumps.h"
#include "support/sets.h"

/* Metres within which people who wait at two kerbs stand in each other's way. */
#define SHARED_KERB 2.0

typedef struct kerb_spot {
    uint32_t member;
    float extent; /* of the widest corner that it may be part of */
    double z;
} kerb_spot;

/* Its members are the nodes, followed by the two kerbs of each gate. */
typedef struct corner_baker {
    foot_map *map;
    uint32_t *sets;
    box *bounds;
    uint32_t *corners; /* of each set, or NONE */
    ARRAY(clump_bond) bonds;
    ARRAY(kerb_spot) kerbs;
} corner_baker;

static uint32_t kerb_member(const foot_map *map, const foot_link *link, uint32_t gate, bool is_far)
{
    if (!link_leads(link)) {
        gate = map->links.items[link->reverse].gates.end - 1 - (gate - link->gates.first);
        is_far = !is_far;
    }
    return (uint32_t)map->nodes.count + 2 * gate + is_far;
}

/* The members at the two ends of the pavement before `gate`. */
static uint32_t start_member(const foot_map *map, const foot_link *link, uint32_t gate)
{
    return gate == link->gates.first ? link->from : kerb_member(map, link, gate - 1, true);
}

static uint32_t end_member(const foot_map *map, const foot_link *link, uint32_t gate)
{
    return gate == link->gates.end ? link->to : kerb_member(map, link, gate, false);
}

/* A link that starts or ends on a carriageway has no pavement there. */
static bool has_pavement(const foot_map *map, const foot_link *link, uint32_t gate)
{
    return !link->blocked &&
           (gate > link->gates.first || map->nodes.items[link->from].crossing == NONE) &&
           (gate < link->gates.end || map->nodes.items[link->to].crossing == NONE);
}

static bool bond_ends(corner_baker *baker, const foot_link *link, uint32_t gate)
{
    const foot_map *map = baker->map;
    interval span = link_pavement(map, link, gate);
    uint32_t start = start_member(map, link, gate), end = end_member(map, link, gate);
    baker->bounds[start] = box_around(capsule_at(&link->way, span.low), 0);
    baker->bounds[end] = box_around(capsule_at(&link->way, span.high), 0);
    double length = span.high - span.low, shortest = 2 * link_setback(link) + 1;
    float extent = 1.5F * (float)shortest;
    if (gate < link->gates.end &&
        !ARRAY_PUSH(baker->kerbs, (kerb_spot){end, extent, link_height(link, span.high)}))
        return false;
    return length >= shortest ||
           ARRAY_PUSH(baker->bonds, (clump_bond){start, end, (float)length, extent});
}

static bool bond_kerbs(void *context, uint32_t a, uint32_t b)
{
    corner_baker *baker = context;
    const kerb_spot *one = &baker->kerbs.items[a], *other = &baker->kerbs.items[b];
    double apart =
        vector_distance(baker->bounds[one->member].low, baker->bounds[other->member].low);
    return a == b || apart > SHARED_KERB || fabs(one->z - other->z) > BODY_HEIGHT ||
           ARRAY_PUSH(baker->bonds, (clump_bond){one->member, other->member, (float)apart,
                                                 MAX(one->extent, other->extent)});
}

/* Paths that overlap without sharing a waypoint still share their pavement. */
static bool bond_close_kerbs(corner_baker *baker)
{
    const wpt_allocator *allocator = baker->map->allocator;
    box_tree tree = {.allocator = allocator};
    box *boxes = memory_calloc(allocator, baker->kerbs.count + 1, sizeof *boxes);
    for (size_t i = 0; boxes && i < baker->kerbs.count; i++)
        boxes[i] = box_around(baker->bounds[baker->kerbs.items[i].member].low, SHARED_KERB / 2);
    bool ok = boxes && box_tree_build(&tree, boxes, (uint32_t)baker->kerbs.count) &&
              box_tree_pairs(&tree, bond_kerbs, baker);
    box_tree_free(&tree);
    memory_free(allocator, boxes);
    return ok;
}

/* Whether streams of people meet at the end of a link: at a fork, or a dead end with no door. */
static bool streams_meet(const foot_map *map, const foot_link *arriving)
{
    const foot_node *end = &map->nodes.items[arriving->to];
    uint32_t ways_out = slice_count(end->links), ways_back = arriving->reverse != NONE;
    return ways_out > ways_back + 1 || (ways_back && ways_out == 1 && end->building_wait < 0);
}

static bool make_corner(corner_baker *baker, uint32_t member)
{
    uint32_t *corner = &baker->corners[sets_find(baker->sets, member)];
    if (*corner != NONE)
        return true;
    *corner = (uint32_t)baker->map->corners.count;
    return ARRAY_PUSH(baker->map->corners, (foot_corner){0});
}

static bool make_corners_at_ends(corner_baker *baker, const foot_link *link, uint32_t gate)
{
    const foot_map *map = baker->map;
    return (gate == link->gates.first || make_corner(baker, start_member(map, link, gate))) &&
           ((gate == link->gates.end && !streams_meet(map, link)) ||
            make_corner(baker, end_member(map, link, gate)));
}

static uint32_t corner_of(const corner_baker *baker, uint32_t member)
{
    return baker->corners[sets_find(baker->sets, member)];
}

static bool share_out_area(corner_baker *baker, const foot_link *link, uint32_t gate)
{
    foot_map *map = baker->map;
    uint32_t start = corner_of(baker, start_member(map, link, gate));
    uint32_t end = corner_of(baker, end_member(map, link, gate));
    *(gate == link->gates.first ? &map->nodes.items[link->from].corner
                                : &map->gates.items[gate - 1].far_corner) = start;
    *(gate == link->gates.end ? &map->nodes.items[link->to].corner
                              : &map->gates.items[gate].corner) = end;
    interval span = link_pavement(map, link, gate);
    /* A path that has moved out to the kerb has lost most of its verge. */
    double half_width =
        MIN(MAX(link->way.radius, CROWD_POLICY.least_half_width), link->stray * 0.7);
    /* The arms of a fork overlap in its middle. */
    double length = MIN((span.high - span.low) / 2, link_setback(link) - half_width / 2);
    float area = (float)(length * half_width * (link->reverse == NONE ? 2 : 1));
    if (start != NONE) {
        map->corners.items[start].area += area;
        map->corners.items[start].has_kerb |= gate > link->gates.first;
    }
    if (end != NONE) {
        map->corners.items[end].area += area;
        map->corners.items[end].has_kerb |= gate < link->gates.end;
    }
    return true;
}

static bool for_each_pavement(corner_baker *baker,
                              bool (*visit)(corner_baker *, const foot_link *, uint32_t gate))
{
    const foot_map *map = baker->map;
    for (const foot_link *link = map->links.items; link < map->links.items + map->links.count;
         link++)
        for (uint32_t gate = link->gates.first; gate <= link->gates.end; gate++)
            if (has_pavement(map, link, gate) && !visit(baker, link, gate))
                return false;
    return true;
}

bool bake_corners(foot_map *map)
{
    const wpt_allocator *allocator = map->allocator;
    size_t members = map->nodes.count + 2 * map->gates.count;
    corner_baker baker = {.map = map,
                          .sets = sets_new(allocator, members),
                          .bounds = memory_calloc(allocator, members + 1, sizeof(box)),
                          .corners = memory_calloc(allocator, members + 1, sizeof(uint32_t)),
                          .bonds.allocator = allocator,
                          .kerbs.allocator = allocator};
    bool ok = baker.sets && baker.bounds && baker.corners && for_each_pavement(&baker, bond_ends) &&
              bond_close_kerbs(&baker);
    if (ok) {
        for (size_t i = 0; i < members; i++)
            baker.corners[i] = NONE;
        clumps_join(baker.sets, baker.bounds, baker.bonds.items, baker.bonds.count);
        ok = for_each_pavement(&baker, make_corners_at_ends) &&
             for_each_pavement(&baker, share_out_area);
    }
    memory_free(allocator, baker.sets);
    memory_free(allocator, baker.bounds);
    memory_free(allocator, baker.corners);
    ARRAY_FREE(baker.bonds);
    ARRAY_FREE(baker.kerbs);
    return ok;
}
