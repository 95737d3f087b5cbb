/* Short ways to ask a document what tools, commands and panels all want to know. */
#include "document/query.h"

#include "document/point.h"

#include <glib/gi18n.h>

wpt_waypoint query_waypoint(Document *document, wpt_id id)
{
    wpt_waypoint waypoint;
    if (!wpt_network_get_waypoint(document_get_network(document), id, &waypoint, sizeof waypoint))
        wpt_waypoint_defaults(&waypoint, sizeof waypoint);
    return waypoint;
}

wpt_link query_link(Document *document, wpt_id from, wpt_id to)
{
    wpt_link link;
    if (!wpt_network_get_link(document_get_network(document), from, to, &link, sizeof link))
        wpt_link_defaults(&link, sizeof link);
    return link;
}

wpt_group query_group(Document *document, int32_t id)
{
    wpt_group group;
    if (!wpt_network_get_group(document_get_network(document), id, &group, sizeof group))
        wpt_group_defaults(&group, sizeof group);
    return group;
}

wpt_obstacle query_obstacle(Document *document, int32_t id)
{
    wpt_obstacle obstacle;
    if (!wpt_network_get_obstacle(document_get_network(document), id, &obstacle, sizeof obstacle))
        wpt_obstacle_defaults(&obstacle, sizeof obstacle);
    return obstacle;
}

wpt_order query_order(Document *document, int32_t id)
{
    wpt_order order;
    if (!wpt_network_get_order(document_get_network(document), id, &order, sizeof order))
        wpt_order_defaults(&order, sizeof order);
    return order;
}

wpt_agent_type query_agent_type(Document *document, size_t index)
{
    wpt_agent_type type;
    if (!wpt_network_get_agent_type(document_get_network(document), index, &type, sizeof type))
        wpt_agent_type_defaults(&type, sizeof type, WPT_KIND_ROAD);
    return type;
}

wpt_settings query_settings(Document *document)
{
    wpt_settings settings;
    wpt_network_get_settings(document_get_network(document), &settings, sizeof settings);
    return settings;
}

wpt_backdrop query_backdrop(Document *document)
{
    wpt_backdrop backdrop;
    wpt_network_get_backdrop(document_get_network(document), &backdrop, sizeof backdrop);
    return backdrop;
}

wpt_point query_position(Document *document, wpt_id id)
{
    return wpt_network_position(document_get_network(document), id);
}

double query_length(Document *document, double metres)
{
    return metres / wpt_network_scale(document_get_network(document));
}

GArray *query_selected(Document *document)
{
    Selection *selection = document_get_selection(document);
    g_autoptr(Selection) ends = selection_new();
    size_t count;
    const SelectedLink *links = selection_get_links(selection, &count);
    for (size_t i = 0; i < count; i++)
        selection_pick_waypoints(ends, (wpt_id[]){links[i].from, links[i].to}, 2, SELECTION_ADD);
    const wpt_id *ids = selection_get_waypoints(count > 0 ? ends : selection, &count);
    return g_array_append_vals(ids_new(), ids, (guint)count);
}

GArray *query_members(Document *document, int32_t group)
{
    wpt_network *network = document_get_network(document);
    GArray *members = ids_new();
    for (size_t i = 0; i < wpt_network_waypoint_count(network); i++) {
        wpt_id id = wpt_network_id_at(network, i);
        if (query_waypoint(document, id).group == group)
            g_array_append_val(members, id);
    }
    return members;
}

GArray *query_arms(Document *document, wpt_id id)
{
    wpt_network *network = document_get_network(document);
    const wpt_id *ids;
    size_t count = wpt_network_incoming(network, id, &ids);
    GArray *arms = g_array_append_vals(ids_new(), ids, (guint)count);
    count = wpt_network_neighbours(network, id, &ids);
    for (size_t i = 0; i < count; i++)
        if (!wpt_network_has_link(network, ids[i], id))
            g_array_append_val(arms, ids[i]);
    return arms;
}

wpt_rect query_obstacle_bounds(Document *document, int32_t id)
{
    wpt_obstacle obstacle = query_obstacle(document, id);
    if (obstacle.point_count == 0)
        return point_surroundings(obstacle.position, obstacle.radius, obstacle.radius);
    wpt_rect bounds = RECT_NOWHERE;
    for (size_t i = 0; i < obstacle.point_count; i++)
        bounds = rect_joined(bounds, point_surroundings(obstacle.points[i], 0, 0));
    return bounds;
}

GArray *query_obstacles_within(Document *document, wpt_rect area)
{
    wpt_network *network = document_get_network(document);
    GArray *found = ids_new();
    for (size_t i = 0; i < wpt_network_obstacle_count(network); i++) {
        int32_t id = wpt_network_obstacle_id_at(network, i);
        if (rect_holds(area, query_obstacle_bounds(document, id)) &&
            document_can_edit_obstacle(document, id))
            g_array_append_val(found, id);
    }
    return found;
}

char *query_group_name(Document *document, int32_t id)
{
    const char *name = query_group(document, id).name;
    return name && *name ? g_strdup(name) : g_strdup_printf(_("Group %d"), id);
}

char *query_title(Document *document)
{
    const char *path = document_get_path(document);
    return path ? g_filename_display_basename(path) : g_strdup(_("Untitled"));
}

size_t ids_find(const wpt_id *ids, size_t count, wpt_id id)
{
    for (size_t i = 0; i < count; i++)
        if (ids[i] == id)
            return i;
    return WPT_NO_INDEX;
}
