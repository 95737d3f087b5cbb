/* The draw tool: click to extend, click a waypoint to join it, click a link to split it. */
#include "tools/draw.h"

#include "document/point.h"
#include "document/query.h"

#include <glib/gi18n.h>

Target draw_find_target(const Gesture *gesture, wpt_id anchor)
{
    wpt_point origin = query_position(gesture->document, anchor);
    return target_find(gesture->document, &gesture->now, anchor == WPT_NO_ID ? NULL : &origin);
}

bool draw_end_way(Gesture *gesture)
{
    bool was_drawing = target_anchor(gesture->document) != WPT_NO_ID;
    if (was_drawing)
        selection_clear(document_get_selection(gesture->document));
    return was_drawing;
}

void draw_confirm(Gesture *gesture)
{
    draw_end_way(gesture);
}

void draw_press(Gesture *gesture, bool curved)
{
    DrawState *state = gesture->state;
    *state = (DrawState){target_anchor(gesture->document), WPT_NO_ID};
    Target target = draw_find_target(gesture, state->anchor);
    if (target.id != WPT_NO_ID && target.id == state->anchor) {
        if (gesture->now.clicks > 1)
            draw_end_way(gesture);
        return;
    }
    bool is_new = target.id == WPT_NO_ID;
    gesture_begin_step(gesture, curved ? _("Curve") : _("Draw"));
    wpt_status status = target_extend(gesture->document, state->anchor, &target, &gesture->error);
    if (status == WPT_OK && curved && state->anchor != WPT_NO_ID)
        status = wpt_network_extend_curve(document_get_network(gesture->document), state->anchor,
                                          target.id, &gesture->error);
    if (!gesture_check(gesture, status))
        return;
    state->placed = is_new ? target.id : WPT_NO_ID;
    selection_pick_waypoint(document_get_selection(gesture->document), target.id);
}

static void press(Gesture *gesture)
{
    draw_press(gesture, false);
}

void draw_drag(Gesture *gesture)
{
    const DrawState *state = gesture->state;
    Document *document = gesture->document;
    if (state->placed == WPT_NO_ID)
        return;
    wpt_point origin = query_position(document, state->anchor);
    wpt_point place = snap_pointer(document, &gesture->now,
                                   state->anchor == WPT_NO_ID ? NULL : &origin, MAGNETS_UNSELECTED)
                          .point;
    place.z = query_position(document, state->placed).z;
    gesture_check(gesture, wpt_network_set_position(document_get_network(document), state->placed,
                                                    place, &gesture->error));
}

static const char *hint(const Gesture *gesture)
{
    if (target_anchor(gesture->document) == WPT_NO_ID)
        return _("Click to start a way: on open ground, at a waypoint, or on a link to split it.");
    return _("Click to extend, or click a waypoint or link to join it. Shift snaps the angle. "
             "Escape ends the way.");
}

void draw_sketch(const Gesture *gesture, const Sketch *sketch, bool curved)
{
    Document *document = gesture->document;
    if (!gesture->hovering || gesture->held)
        return;
    wpt_id anchor = target_anchor(document);
    Target target = draw_find_target(gesture, anchor);
    if (anchor != WPT_NO_ID && anchor != target.id) {
        wpt_point origin = query_position(document, anchor);
        wpt_point controls[4], points[WPT_MAX_CURVE_POINTS + 2] = {origin};
        wpt_network_preview_curve(document_get_network(document), anchor, target.point, controls);
        size_t count = curved ? wpt_curve_points(controls, points + 1) + 2 : 2;
        points[count - 1] = target.point;
        sketch_way(sketch, points, count, target_width(document, anchor));
        sketch_length(sketch, document, target.point, plane_distance(origin, target.point));
    }
    target_sketch(&target, document, sketch);
}

static void sketch_next_link(const Gesture *gesture, const Sketch *sketch)
{
    draw_sketch(gesture, sketch, false);
}

const Tool draw_tool = {
    .name = "draw",
    .state_size = sizeof(DrawState),
    .hint = hint,
    .press = press,
    .drag = draw_drag,
    .confirm = draw_confirm,
    .escape = draw_end_way,
    .sketch = sketch_next_link,
};
