/* Waypoints and obstacles together. */
#include "commands/items.h"

#include "document/point.h"
#include "document/query.h"

wpt_items items_selected(Document *document)
{
    g_autoptr(GArray) ids = query_selected(document);
    size_t count;
    const int32_t *obstacles = selection_get_obstacles(document_get_selection(document), &count);
    return (wpt_items){g_memdup2(ids->data, ids->len * sizeof(wpt_id)), ids->len,
                       g_memdup2(obstacles, count * sizeof *obstacles), count};
}

void items_clear(wpt_items *items)
{
    g_free(items->waypoints);
    g_free(items->obstacles);
}

void items_select(Document *document, const wpt_items *items, SelectionMode mode)
{
    Selection *selection = document_get_selection(document);
    selection_pick_waypoints(selection, items->waypoints, items->waypoint_count, mode);
    selection_pick_obstacles(selection, items->obstacles, items->obstacle_count,
                             mode == SELECTION_REPLACE ? SELECTION_ADD : mode);
}

wpt_rect items_bounds(Document *document, const wpt_items *items)
{
    wpt_rect bounds = RECT_NOWHERE;
    for (size_t i = 0; i < items->waypoint_count; i++)
        bounds = rect_joined(
            bounds, point_surroundings(query_position(document, items->waypoints[i]), 0, 0));
    for (size_t i = 0; i < items->obstacle_count; i++)
        bounds = rect_joined(bounds, query_obstacle_bounds(document, items->obstacles[i]));
    return bounds;
}

wpt_point items_centre(Document *document, const wpt_items *items)
{
    wpt_rect box = items_bounds(document, items);
    if (box.min_x > box.max_x)
        return (wpt_point){0};
    return (wpt_point){(box.min_x + box.max_x) / 2, (box.min_y + box.max_y) / 2, 0};
}

static wpt_point map_point(const PlaneMap *map, wpt_point point)
{
    wpt_point arm = point_offset(map->centre, point);
    return point_shifted(point,
                         (wpt_point){(map->xx - 1) * arm.x + map->xy * arm.y + map->offset.x,
                                     map->yx * arm.x + (map->yy - 1) * arm.y + map->offset.y, 0});
}

static wpt_status map_obstacle(Document *document, int32_t id, const PlaneMap *map,
                               wpt_error *error)
{
    wpt_obstacle obstacle = query_obstacle(document, id);
    wpt_point *corners = g_new(wpt_point, obstacle.point_count);
    for (size_t i = 0; i < obstacle.point_count; i++)
        corners[i] = map_point(map, obstacle.points[i]);
    obstacle.points = corners;
    if (obstacle.point_count == 0) {
        obstacle.position = map_point(map, obstacle.position);
        obstacle.radius = units_tidy(obstacle.radius * hypot(map->xx, map->yx), 1e-9);
    }
    obstacle.position = point_shifted(obstacle.position, (wpt_point){0, 0, map->offset.z});
    wpt_status status =
        wpt_network_set_obstacle(document_get_network(document), id, &obstacle, error);
    g_free(corners);
    return status;
}

wpt_status items_map_obstacles(Document *document, const wpt_items *items, const PlaneMap *map,
                               wpt_error *error)
{
    wpt_status status = WPT_OK;
    for (size_t i = 0; status == WPT_OK && i < items->obstacle_count; i++)
        status = map_obstacle(document, items->obstacles[i], map, error);
    return status;
}

wpt_status items_shift(Document *document, const wpt_items *items, wpt_point offset,
                       wpt_error *error)
{
    wpt_point *places = g_new(wpt_point, items->waypoint_count);
    for (size_t i = 0; i < items->waypoint_count; i++)
        places[i] = point_shifted(query_position(document, items->waypoints[i]), offset);
    wpt_status status = wpt_network_set_positions(document_get_network(document), items->waypoints,
                                                  places, items->waypoint_count, error);
    g_free(places);
    if (status != WPT_OK)
        return status;
    return items_map_obstacles(document, items, &(PlaneMap){.offset = offset, .xx = 1, .yy = 1},
                               error);
}
