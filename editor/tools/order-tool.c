/*
 * The order tool: click waypoints to add them to the selected order, and Shift-click to take them
 * out. A click on one side of a road makes a bus stop there.
 */
#include "tools/tool.h"

#include "document/point.h"
#include "document/query.h"
#include "document/units.h"
#include "paint/scene/shapes.h"
#include "tools/marks.h"
#include "tools/pick.h"

#include <glib/gi18n.h>

#define BUS_STOP_WAIT 15 /* seconds */
#define NEAR_WAYPOINT 3  /* metres within which a new stop takes a waypoint that is there */

static bool is_along_road(Document *document, wpt_id id)
{
    g_autoptr(GArray) arms = query_arms(document, id);
    return arms->len == 2 && !query_waypoint(document, id).has_building;
}

/* Whether the pointer asks for a new bus stop, and not for a waypoint that is there. */
static bool pick_roadside(const Gesture *gesture, wpt_id picked, wpt_link_place *place)
{
    Document *document = gesture->document;
    wpt_network *network = document_get_network(document);
    wpt_order order = query_order(document, selection_get_order(document_get_selection(document)));
    size_t type = wpt_network_find_agent_type(network, order.agent_type);
    if (gesture->now.shift || query_agent_type(document, type).kind != WPT_KIND_ROAD ||
        !pick_link(document, &gesture->now, KIND_BIT(WPT_KIND_ROAD), place))
        return false;
    if (picked == WPT_NO_ID)
        return true;
    if (!is_along_road(document, picked) ||
        pick_is_near(&gesture->now, query_position(document, picked)))
        return false;
    bool serves_this_side = picked == place->to
                                ? wpt_network_stops_from(network, place->from, picked)
                                : !wpt_network_stops_from(network, place->to, picked);
    return !query_waypoint(document, picked).has_stop || !serves_this_side;
}

/* For the order's type, on one side, and in a bay unless that is not wanted or has no room. */
static wpt_status make_bus_stop(Gesture *gesture, const wpt_order *order,
                                const wpt_link_place *place, wpt_id *id)
{
    Document *document = gesture->document;
    wpt_network *network = document_get_network(document);
    wpt_error *error = &gesture->error;
    wpt_stop stop = {sizeof stop, BUS_STOP_WAIT,
                     UINT64_C(1) << wpt_network_find_agent_type(network, order->agent_type),
                     .place = gesture->now.control ? WPT_STOP_IN_LANE : WPT_STOP_IN_BAY};
    double precision = query_length(document, 0.001);
    wpt_point at = {units_tidy(place->position.x, precision),
                    units_tidy(place->position.y, precision),
                    units_tidy(place->position.z, precision)};
    *id = place->to;
    wpt_status status = WPT_OK;
    if (plane_distance(at, query_position(document, *id)) > query_length(document, NEAR_WAYPOINT) ||
        !is_along_road(document, *id) || query_waypoint(document, *id).has_stop)
        status = wpt_network_split_link(network, place->from, place->to, at, id, error);
    if (status == WPT_OK)
        status = wpt_network_set_stop(network, *id, &stop, error);
    if (status == WPT_OK)
        status = wpt_network_set_stop_from(network, *id, &place->from, 1, error);
    if (status != WPT_OK || stop.place == WPT_STOP_IN_LANE)
        return status;
    g_autoptr(wpt_layout) layout = wp_layout_new(network);
    wpt_layout_bay bay;
    if (wpt_layout_get_bay(layout, place->from, *id, &bay, sizeof bay))
        return WPT_OK;
    document_say(document, _("There is no room for a bay here, so the stop is in the lane."));
    stop.place = WPT_STOP_IN_LANE;
    return wpt_network_set_stop(network, *id, &stop, error);
}

static void press(Gesture *gesture)
{
    Document *document = gesture->document;
    Selection *selection = document_get_selection(document);
    wpt_id id = pick_waypoint(document, &gesture->now, ANY_KIND);
    wpt_link_place place;
    bool is_roadside = pick_roadside(gesture, id, &place);
    if ((id == WPT_NO_ID && !is_roadside) || gesture->now.clicks > 1)
        return;
    gesture_begin_step(gesture, _("Edit Order"));
    if (selection_get_order(selection) == WPT_NO_ID &&
        !command_run(command_find("add-order"), document, NULL, &gesture->error)) {
        gesture_check(gesture, gesture->error.status);
        return;
    }
    wpt_order order = query_order(document, selection_get_order(selection));
    if (is_roadside && !gesture_check(gesture, make_bus_stop(gesture, &order, &place, &id)))
        return;
    order = query_order(document, order.id);
    g_autoptr(GArray) stops = ids_new();
    for (size_t i = 0; i < order.waypoint_count; i++)
        if (!gesture->now.shift || order.waypoints[i] != id)
            g_array_append_val(stops, order.waypoints[i]);
    if (!gesture->now.shift && (stops->len == 0 || ids_of(stops)[stops->len - 1] != id))
        g_array_append_val(stops, id);
    /* The first waypoint says who can follow the order. */
    static const size_t types[] = {WPT_TYPE_BUS, WPT_TYPE_PEDESTRIAN, WPT_TYPE_BOAT};
    wpt_network *network = document_get_network(document);
    wpt_kind kind = query_waypoint(document, id).kind;
    size_t type = wpt_network_find_agent_type(network, order.agent_type);
    if (order.waypoint_count == 0 && query_agent_type(document, type).kind != kind)
        order.agent_type = query_agent_type(document, types[kind]).name;
    order.waypoints = ids_of(stops);
    order.waypoint_count = stops->len;
    gesture_check(gesture, wpt_network_set_order(network, order.id, &order, &gesture->error));
}

static const char *hint(const Gesture *gesture)
{
    if (selection_get_order(document_get_selection(gesture->document)) == WPT_NO_ID)
        return _("Click the first waypoint of a new order, or one side of a road for a bus stop.");
    return _("Click a waypoint to add it, or one side of a road for a bus stop in a bay; Ctrl "
             "keeps it in the lane. Shift-click takes one out.");
}

static void sketch_order(const Gesture *gesture, const Sketch *sketch)
{
    Document *document = gesture->document;
    marks_sketch(document, sketch);
    wpt_id id = gesture->hovering ? pick_waypoint(document, &gesture->now, ANY_KIND) : WPT_NO_ID;
    wpt_link_place place;
    if (gesture->hovering && pick_roadside(gesture, id, &place))
        sketch_label(sketch, gesture->now.at, 20, _("Bus stop"), sketch->palette->hint);
    else if (id != WPT_NO_ID)
        sketch_ring(sketch, query_position(document, id), 0, sketch->palette->hint);
}

const Tool order_tool = {.name = "order", .hint = hint, .press = press, .sketch = sketch_order};
