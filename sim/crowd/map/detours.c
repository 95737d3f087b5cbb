/* The shortest ways round the obstacles of each link, over the corners that see each other. */
#include "crowd/map/bake.h"

/* More corners than this on one link would be slow to bake. People then steer by sight alone. */
#define MOST_CORNERS 256

#define CORNER_MARGIN (BODY_RADIUS + 0.02)
#define SIGHT_RADIUS (BODY_RADIUS - 0.02)

/* A metre beside the path counts as this many metres of walking. */
#define OFF_PATH_COST 4.0

static bool add_corner(foot_map *map, const foot_link *link, vector position, vector outwards)
{
    slice walls = {link->obstacles.first, link->kerbs.end};
    if (vector_length(capsule_offset(&link->way, position)) > link->stray ||
        map_wall_gap(map, walls, position) < BODY_RADIUS)
        return true;
    return ARRAY_PUSH(map->detours, (detour_point){position, outwards, INFINITY, NONE});
}

static bool add_disc_corners(foot_map *map, const foot_link *link, const capsule *disc)
{
    int count = 8 + (int)MIN(disc->radius * 2, 24);
    double radius = (disc->radius + CORNER_MARGIN) / vector_from_angle(PI / count).x;
    for (int i = 0; i < count; i++) {
        vector outwards = vector_rotate(link->way.direction, vector_from_angle(2 * PI * i / count));
        if (!add_corner(map, link, vector_along(disc->start, outwards, radius), outwards))
            return false;
    }
    return true;
}

/* The corners at the start of a polygon's edge: one if it is blunt, two if it is sharp. */
static bool add_edge_corners(foot_map *map, const foot_link *link, const wall *edge)
{
    slice outline = map->obstacles.items[edge->source].outline;
    const capsule *before = &map->outlines.items[outline.end - 1];
    for (uint32_t i = outline.first; i + 1 < outline.end; i++)
        if (vector_distance(map->outlines.items[i + 1].start, edge->shape.start) == 0)
            before = &map->outlines.items[i];
    vector in = before->direction, out = edge->shape.direction;
    if (vector_cross(in, out) < 0)
        return true;
    vector first = vector_scale(vector_left(in), -1), second = vector_scale(vector_left(out), -1);
    double alignment = vector_dot(in, out);
    vector offsets[] = {vector_add(first, in), vector_subtract(second, out)};
    bool blunt = alignment > -0.01;
    if (blunt)
        offsets[0] = vector_scale(vector_add(first, second), 1 / (1 + alignment));
    for (int i = 0; i < (blunt ? 1 : 2); i++)
        if (!add_corner(map, link, vector_along(edge->shape.start, offsets[i], CORNER_MARGIN),
                        vector_unit(offsets[i])))
            return false;
    return true;
}

static bool add_corners(foot_map *map, foot_link *link, double least_radius)
{
    map->detours.count = link->detours.first;
    for (uint32_t i = link->obstacles.first;
         i < link->obstacles.end && map->detours.count - link->detours.first <= MOST_CORNERS; i++) {
        const wall *piece = &map->walls.items[i];
        if (piece->shape.length > 0 ? !add_edge_corners(map, link, piece)
                                    : piece->shape.radius >= least_radius &&
                                          !add_disc_corners(map, link, &piece->shape))
            return false;
    }
    link->detours.end = (uint32_t)map->detours.count;
    return true;
}

static bool in_sight(const foot_map *map, const foot_link *link, vector a, vector b)
{
    return map_wall_between(map, link->obstacles, a, b, SIGHT_RADIUS) == NONE;
}

static void offer(const foot_map *map, const foot_link *link, detour_point *from,
                  const detour_point *to, uint32_t next)
{
    double beside = capsule_gap(&link->way, from->position);
    double remaining = to->remaining + vector_distance(from->position, to->position) +
                       OFF_PATH_COST * MAX(beside, 0);
    if (remaining < from->remaining && in_sight(map, link, from->position, to->position)) {
        from->remaining = remaining;
        from->next = next;
    }
}

/* Dijkstra's search back from the end of the link. False if it never reaches the start. */
static bool find_ways(foot_map *map, const foot_link *link)
{
    detour_point *detours = map->detours.items;
    bool settled[MOST_CORNERS] = {false};
    detour_point start = {.position = capsule_at(&link->way, link->open.low),
                          .remaining = INFINITY};
    detour_point end = {.position = capsule_at(&link->way, link->open.high)};
    uint32_t nearest = NONE;
    do {
        const detour_point *reached = nearest == NONE ? &end : &detours[nearest];
        uint32_t via = nearest;
        offer(map, link, &start, reached, via);
        nearest = NONE;
        for (uint32_t i = link->detours.first; i < link->detours.end; i++) {
            if (settled[i - link->detours.first])
                continue;
            offer(map, link, &detours[i], reached, via);
            if (detours[i].remaining < (nearest == NONE ? INFINITY : detours[nearest].remaining))
                nearest = i;
        }
        if (nearest != NONE)
            settled[nearest - link->detours.first] = true;
    } while (nearest != NONE);
    return start.remaining < INFINITY;
}

/* Going from `along` by `stride`, the first place on the centre line where one can stand. */
static double first_open_place(const foot_map *map, const foot_link *link, double along,
                               double stride)
{
    while (along >= 0 && along <= link->way.length &&
           map_is_obstructed(map, capsule_at(&link->way, along), link_height(link, along),
                             BODY_RADIUS + 0.05)) {
        along += stride;
        stride *= 1.02;
    }
    return along;
}

static bool bake_link(foot_map *map, foot_link *link)
{
    link->detours.first = link->detours.end = (uint32_t)map->detours.count;
    interval open = {first_open_place(map, link, 0, 0.1),
                     first_open_place(map, link, link->way.length, -0.1)};
    link->blocked = open.low > link->way.length || open.high < 0;
    if (link->blocked || slice_count(link->obstacles) == 0)
        return true;
    link->open = (interval){open.low, MAX(open.low, open.high)};
    if (!add_corners(map, link, 0))
        return false;
    bool complete = slice_count(link->detours) <= MOST_CORNERS;
    if (!complete && !add_corners(map, link, 1))
        return false;
    if (slice_count(link->detours) > MOST_CORNERS)
        map->detours.count = link->detours.end = link->detours.first;
    link->blocked = !find_ways(map, link) && complete;
    return true;
}

bool bake_detours(foot_baker *baker)
{
    foot_map *map = baker->map;
    for (size_t i = 0; i < map->links.count; i++)
        if (!bake_link(map, &map->links.items[i]))
            return false;
    return true;
}
