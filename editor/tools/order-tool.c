/* The order tool: click waypoints to add them to the selected order, Shift-click to take them out.
 */
#include "tools/tool.h"

#include "document/query.h"
#include "tools/marks.h"
#include "tools/pick.h"

#include <glib/gi18n.h>

static void press(Gesture *gesture)
{
    Document *document = gesture->document;
    Selection *selection = document_get_selection(document);
    wpt_id id = pick_waypoint(document, &gesture->now, ANY_KIND);
    if (id == WPT_NO_ID || gesture->now.clicks > 1)
        return;
    gesture_begin_step(gesture, _("Edit Order"));
    if (selection_get_order(selection) == WPT_NO_ID &&
        !command_run(command_find("add-order"), document, NULL, &gesture->error)) {
        gesture_check(gesture, gesture->error.status);
        return;
    }
    wpt_order order = query_order(document, selection_get_order(selection));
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
        return _("Click the first waypoint of a new order, such as a bus line or a patrol.");
    return _("Click a waypoint to add it to the order. Shift-click takes it out.");
}

static void sketch_order(const Gesture *gesture, const Sketch *sketch)
{
    Document *document = gesture->document;
    marks_sketch(document, sketch);
    wpt_id id = gesture->hovering ? pick_waypoint(document, &gesture->now, ANY_KIND) : WPT_NO_ID;
    if (id != WPT_NO_ID)
        sketch_ring(sketch, query_position(document, id), 0, sketch->palette->hint);
}

const Tool order_tool = {.name = "order", .hint = hint, .press = press, .sketch = sketch_order};
