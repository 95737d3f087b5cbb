/* Copies the obstacles, and gives each link a list of the walls that people on it can meet. */
#include "crowd/map/bake.h"

#include "support/error.h"

/* Walls are listed this far beyond where people can go, so that wide people meet them too. */
#define WALL_MARGIN 1.5

#define MOST_WALLS 20000000

static vector polygon_point(const wpt_network *network, const wpt_obstacle *source, size_t index)
{
    wpt_point point = wpt_network_to_metres(network, source->points[index % source->point_count]);
    return (vector){point.x, point.y};
}

static bool add_polygon(foot_baker *baker, const wpt_obstacle *source)
{
    size_t count = source->point_count;
    vector origin = polygon_point(baker->network, source, 0);
    double area = 0;
    for (size_t i = 1; i + 1 < count; i++)
        area += vector_cross(vector_subtract(polygon_point(baker->network, source, i), origin),
                             vector_subtract(polygon_point(baker->network, source, i + 1), origin));
    for (size_t i = 0; i < count; i++) {
        vector a = polygon_point(baker->network, source, area > 0 ? i : count - i);
        vector b = polygon_point(baker->network, source, area > 0 ? i + 1 : count - i - 1);
        capsule edge = capsule_between(a, b, 0);
        if ((edge.length > 0 || i == 0) && !ARRAY_PUSH(baker->map->outlines, edge))
            return false;
    }
    return true;
}

static bool add_obstacle(foot_baker *baker, const wpt_obstacle *source)
{
    foot_map *map = baker->map;
    double scale = wpt_network_scale(baker->network);
    wpt_point base = wpt_network_to_metres(baker->network, source->position);
    vector centre = {base.x, base.y};
    uint32_t first = (uint32_t)map->outlines.count;
    if (source->point_count
            ? !add_polygon(baker, source)
            : !ARRAY_PUSH(map->outlines, capsule_between(centre, centre, source->radius * scale)))
        return false;
    slice outline = {first, (uint32_t)map->outlines.count};
    return ARRAY_PUSH(map->obstacles,
                      (foot_obstacle){outline, base.z, base.z + source->height * scale});
}

static bool index_obstacles(foot_map *map)
{
    box *boxes = memory_calloc(map->allocator, map->obstacles.count + 1, sizeof *boxes);
    for (size_t i = 0; boxes && i < map->obstacles.count; i++) {
        slice outline = map->obstacles.items[i].outline;
        boxes[i] = EMPTY_BOX;
        for (uint32_t j = outline.first; j < outline.end; j++)
            boxes[i] = box_union(boxes[i], capsule_box(&map->outlines.items[j], 0));
    }
    bool ok = boxes && box_tree_build(&map->obstacle_tree, boxes, (uint32_t)map->obstacles.count);
    memory_free(map->allocator, boxes);
    return ok;
}

bool bake_obstacles(foot_baker *baker)
{
    foot_map *map = baker->map;
    for (size_t i = 0; i < wpt_network_obstacle_count(baker->network); i++) {
        wpt_obstacle source;
        int32_t id = wpt_network_obstacle_id_at(baker->network, i);
        if (wpt_network_get_obstacle(baker->network, id, &source, sizeof source) &&
            !source.scenery && !add_obstacle(baker, &source))
            return false;
    }
    return index_obstacles(map);
}

static bool is_on_level(const foot_obstacle *obstacle, const capsule *edge, const foot_link *link)
{
    double a = link_height(link, capsule_along(&link->way, edge->start));
    double b = link_height(link, capsule_along(&link->way, capsule_end(edge)));
    double lean = fabs(link->slope) * edge->radius;
    return obstacle->top > MIN(a, b) - lean && obstacle->base < MAX(a, b) + lean + BODY_HEIGHT;
}

static bool list_obstacles(foot_baker *baker, foot_link *link)
{
    foot_map *map = baker->map;
    capsule near = link->way;
    near.radius = link->stray + WALL_MARGIN;
    baker_search(baker, &map->obstacle_tree, capsule_box(&near, 0));
    map->walls.count = link->obstacles.first;
    for (size_t i = 0; i < baker->found.count; i++) {
        uint32_t index = baker->found.items[i];
        const foot_obstacle *obstacle = &map->obstacles.items[index];
        for (uint32_t j = obstacle->outline.first; j < obstacle->outline.end; j++) {
            const capsule *edge = &map->outlines.items[j];
            if (capsule_separation(edge, &near) < 0 && is_on_level(obstacle, edge, link) &&
                !ARRAY_PUSH(map->walls, (wall){*edge, index, (float)obstacle->base}))
                return false;
        }
    }
    link->obstacles.end = (uint32_t)map->walls.count;
    return true;
}

/* How far from the centre line one may have to go to get round the obstacles that stand on it. */
static double detour_range(const foot_map *map, const foot_link *link)
{
    capsule line = link->way;
    line.radius = BODY_RADIUS;
    double range = 0;
    uint32_t measured = NONE;
    for (uint32_t i = link->obstacles.first; i < link->obstacles.end; i++) {
        const wall *piece = &map->walls.items[i];
        if (piece->source == measured || capsule_separation(&piece->shape, &line) >= 0)
            continue;
        measured = piece->source;
        slice outline = map->obstacles.items[measured].outline;
        for (uint32_t j = outline.first; j < outline.end; j++) {
            const capsule *edge = &map->outlines.items[j];
            double far = capsule_gap(&line, edge->start) + edge->radius * 1.1 + VERGE;
            range = MAX(range, far);
        }
    }
    return MIN(range, LONGEST_DETOUR);
}

static bool list_walls(foot_baker *baker, foot_link *link)
{
    foot_map *map = baker->map;
    link->obstacles.first = (uint32_t)map->walls.count;
    if (!list_obstacles(baker, link))
        return false;
    double range = detour_range(map, link);
    if (range > link->stray) {
        link->stray = range;
        if (!list_obstacles(baker, link))
            return false;
    }
    if (!bake_kerbs_of(baker, link, link->stray + WALL_MARGIN))
        return false;
    link->kerbs = (slice){link->obstacles.end, (uint32_t)map->walls.count};
    return true;
}

wpt_status bake_walls(foot_baker *baker, wpt_error *error)
{
    foot_map *map = baker->map;
    for (size_t i = 0; i < map->links.count; i++) {
        foot_link *link = &map->links.items[i];
        if (!link_leads(link)) {
            const foot_link *reverse = &map->links.items[link->reverse];
            link->obstacles = reverse->obstacles;
            link->kerbs = reverse->kerbs;
            link->stray = reverse->stray;
        } else if (!list_walls(baker, link)) {
            return FAIL_MEMORY(error);
        } else if (map->walls.count > MOST_WALLS) {
            return FAIL(error, WPT_ERROR_LIMIT,
                        _("Too many footpaths, roads and obstacles lie on top of each other near "
                          "waypoint %d"),
                        (int)map->nodes.items[link->from].id);
        }
    }
    return WPT_OK;
}
