/* The draw tool: click to extend, click a waypoint to join it, click a link to split it. */
#include "tools/tool.h"

#include "document/point.h"
#include "document/query.h"
#include "tools/target.h"

#include <glib/gi18n.h>

typedef struct DrawState {
    wpt_id anchor;
    wpt_id placed; /* follows the pointer until the release, or WPT_NO_ID */
} DrawState;

static Target find_target(const Gesture *gesture, wpt_id anchor)
{
    wpt_point origin = query_position(gesture->document, anchor);
    return target_find(gesture->document, &gesture->now, anchor == WPT_NO_ID ? NULL : &origin);
}

static bool end_path(Gesture *gesture)
{
    bool was_drawing = target_anchor(gesture->document) != WPT_NO_ID;
    if (was_drawing)
        selection_clear(document_get_selection(gesture->document));
    return was_drawing;
}

static void confirm(Gesture *gesture)
{
    end_path(gesture);
}

static void press(Gesture *gesture)
{
    DrawState *state = gesture->state;
    *state = (DrawState){target_anchor(gesture->document), WPT_NO_ID};
    Target target = find_target(gesture, state->anchor);
    if (target.id != WPT_NO_ID && target.id == state->anchor) {
        if (gesture->now.clicks > 1)
            end_path(gesture);
        return;
    }
    bool is_new = target.id == WPT_NO_ID;
    gesture_begin_step(gesture, _("Draw"));
    if (!gesture_check(gesture,
                       target_extend(gesture->document, state->anchor, &target, &gesture->error)))
        return;
    state->placed = is_new ? target.id : WPT_NO_ID;
    selection_pick_waypoint(document_get_selection(gesture->document), target.id);
}

static void drag(Gesture *gesture)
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

static void sketch_next_link(const Gesture *gesture, const Sketch *sketch)
{
    Document *document = gesture->document;
    if (!gesture->hovering || gesture->held)
        return;
    wpt_id anchor = target_anchor(document);
    Target target = find_target(gesture, anchor);
    if (anchor != WPT_NO_ID && anchor != target.id) {
        wpt_point origin = query_position(document, anchor);
        sketch_way(sketch, (wpt_point[]){origin, target.point}, 2, target_width(document, anchor));
        sketch_length(sketch, document, target.point, plane_distance(origin, target.point));
    }
    target_sketch(&target, document, sketch);
}

const Tool draw_tool = {
    .name = "draw",
    .state_size = sizeof(DrawState),
    .hint = hint,
    .press = press,
    .drag = drag,
    .confirm = confirm,
    .escape = end_path,
    .sketch = sketch_next_link,
};
