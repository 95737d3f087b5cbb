/* Finds the doors and passages between obstacles in which two people cannot pass each other. */
#include "crowd/map/bake.h"

/* A link among more walls than this is not searched. */
#define MOST_WALLS 256

/* Metres over which several doors in a row count as one passage. */
#define LONGEST_LOBBY 10.0

/* Whether the ways past all the walls, across the link at one place, add up to a single file. */
static bool is_narrow_at(const foot_map *map, const foot_link *link, double along)
{
    double reach = MIN(link->stray, link->way.radius + VERGE);
    vector centre = capsule_at(&link->way, along), left = vector_left(link->way.direction);
    capsule across = {vector_along(centre, left, -reach), left, 2 * reach, 0};
    interval cuts[MOST_WALLS + 1];
    size_t count = 0;
    for (uint32_t i = link->obstacles.first; i < link->kerbs.end; i++)
        count += capsule_cut(&across, &map->walls.items[i].shape, BODY_RADIUS, &cuts[count]);
    cuts[count++] = (interval){across.length, across.length};
    array_sort(cuts, count, sizeof *cuts, compare_intervals);
    double room = 0, passed = 0;
    for (size_t i = 0; i < count; passed = MAX(passed, cuts[i].high), i++) {
        /* Walls are only outlines, so a gap may be the inside of an obstacle. */
        vector middle = capsule_at(&across, (passed + cuts[i].low) / 2);
        if (cuts[i].low > passed && !map_is_obstructed(map, middle, link_height(link, along), 0.1))
            room += cuts[i].low - passed + 2 * BODY_RADIUS;
    }
    return room > 0 && room < CROWD_POLICY.single_file;
}

/* A way is narrowest beside the end of some wall. */
static interval find_narrows(const foot_map *map, const foot_link *link)
{
    interval span = NO_NARROWS;
    for (uint32_t i = link->obstacles.first; i < link->obstacles.end; i++) {
        double along = capsule_along(&link->way, map->walls.items[i].shape.start);
        if (along >= -1 && along <= link->way.length + 1 && is_narrow_at(map, link, along))
            span = (interval){MIN(span.low, along), MAX(span.high, along)};
    }
    if (span.low > span.high)
        return span;
    bool is_one_passage =
        span.high - span.low < LONGEST_LOBBY || is_narrow_at(map, link, (span.low + span.high) / 2);
    bool has_room_to_wait =
        !is_narrow_at(map, link, span.low - 1) && !is_narrow_at(map, link, span.high + 1);
    return is_one_passage && has_room_to_wait ? span : NO_NARROWS;
}

void bake_narrows(foot_map *map)
{
    for (foot_link *link = map->links.items; link < map->links.items + map->links.count; link++) {
        if (link_leads(link)) {
            bool is_searched = link->kerbs.end - link->obstacles.first <= MOST_WALLS;
            link->narrows = is_searched ? find_narrows(map, link) : NO_NARROWS;
        } else {
            interval mirrored = map->links.items[link->reverse].narrows;
            link->narrows =
                (interval){link->way.length - mirrored.high, link->way.length - mirrored.low};
        }
    }
}
