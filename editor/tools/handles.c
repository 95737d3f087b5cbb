/* The handles of the selection: a waypoint's width, a disc's radius, a polygon's corners. */
#include "tools/handles.h"

#include "document/point.h"
#include "document/query.h"
#include "tools/pick.h"
#include "tools/snap.h"

/* Any closer to the centre, and a handle would be in the way of dragging the whole. */
#define LEAST_RADIUS_PIXELS 14

/* A unit vector across the waypoint's own path. */
static wpt_point across(Document *document, wpt_id id)
{
    wpt_id previous, next;
    wpt_network_own_path(document_get_network(document), id, &previous, &next);
    wpt_point at = query_position(document, id), sum = {0};
    wpt_point ends[] = {query_position(document, previous == WPT_NO_ID ? id : previous), at,
                        query_position(document, next == WPT_NO_ID ? id : next)};
    for (size_t i = 0; i < 2; i++) {
        double length = plane_distance(ends[i], ends[i + 1]);
        if (length > 0) {
            sum.x += (ends[i + 1].x - ends[i].x) / length;
            sum.y += (ends[i + 1].y - ends[i].y) / length;
        }
    }
    double length = hypot(sum.x, sum.y);
    return length > 0 ? (wpt_point){-sum.y / length, sum.x / length, 0} : (wpt_point){0, 1, 0};
}

static void add_pair(GArray *handles, wpt_point centre, wpt_point way, double radius, double pixel)
{
    for (int side = -1; side <= 1 && radius >= LEAST_RADIUS_PIXELS * pixel; side += 2) {
        wpt_point handle = {centre.x + side * radius * way.x, centre.y + side * radius * way.y, 0};
        g_array_append_val(handles, handle);
    }
}

GArray *handles_list(Document *document, double pixel)
{
    Selection *selection = document_get_selection(document);
    GArray *handles = g_array_new(FALSE, FALSE, sizeof(wpt_point));
    wpt_id id = selection_get_single(selection);
    if (wpt_network_is_laid(document_get_network(document), id))
        return handles;
    if (id != WPT_NO_ID) {
        wpt_waypoint waypoint = query_waypoint(document, id);
        add_pair(handles, waypoint.position, across(document, id), waypoint.width / 2, pixel);
    } else if ((id = selection_get_obstacle(selection)) != WPT_NO_ID) {
        wpt_obstacle obstacle = query_obstacle(document, id);
        if (obstacle.point_count == 0)
            add_pair(handles, obstacle.position, (wpt_point){1, 0, 0}, obstacle.radius, pixel);
        g_array_append_vals(handles, obstacle.points, (guint)obstacle.point_count);
    }
    return handles;
}

size_t handles_pick(Document *document, const Pointer *pointer)
{
    g_autoptr(GArray) handles = handles_list(document, pointer->pixel);
    for (guint i = 0; i < handles->len; i++)
        if (pick_is_near(pointer, g_array_index(handles, wpt_point, i)))
            return i;
    return WPT_NO_INDEX;
}

static double dragged_radius(wpt_point centre, const Pointer *pointer)
{
    double radius = fmax(plane_distance(centre, pointer->at), pointer->pixel);
    return units_tidy(radius, pointer->pixel);
}

wpt_status handles_drag(Document *document, size_t index, const Pointer *pointer, wpt_error *error)
{
    wpt_network *network = document_get_network(document);
    Selection *selection = document_get_selection(document);
    wpt_id id = selection_get_single(selection);
    if (id != WPT_NO_ID) {
        wpt_waypoint waypoint = query_waypoint(document, id);
        waypoint.width = 2 * dragged_radius(waypoint.position, pointer);
        return wpt_network_set_waypoint(network, id, &waypoint, WPT_FIELD_WIDTH, error);
    }
    id = selection_get_obstacle(selection);
    wpt_obstacle obstacle = query_obstacle(document, id);
    g_autofree wpt_point *corners =
        g_memdup2(obstacle.points, obstacle.point_count * sizeof *corners);
    obstacle.points = corners;
    if (index < obstacle.point_count)
        corners[index] = snap_pointer(document, pointer, NULL, MAGNETS_ALL).point;
    else
        obstacle.radius = dragged_radius(obstacle.position, pointer);
    return wpt_network_set_obstacle(network, id, &obstacle, error);
}
