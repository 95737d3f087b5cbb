/* The curve tool: click the points that a curve passes through, or drag a link to bend it. */
#include "tools/draw.h"

#include "document/query.h"
#include "document/shapes.h"

#include <glib/gi18n.h>

typedef struct CurveState {
    DrawState draw;
    bool on_link; /* the press was, and may yet be a click that starts a curve there */
    Target bend;
} CurveState;

static void press(Gesture *gesture)
{
    CurveState *state = gesture->state;
    state->draw = (DrawState){WPT_NO_ID, WPT_NO_ID};
    state->bend = draw_find_target(gesture, WPT_NO_ID);
    state->on_link = state->bend.on_link && target_anchor(gesture->document) == WPT_NO_ID;
    if (!state->on_link)
        draw_press(gesture, true);
}

static bool is_crossing(const wpt_network *network, wpt_id id)
{
    return wpt_network_paving(network, id) == WPT_PAVING_CROSSING;
}

/* A link of a curve only needs a new waypoint, which becomes a knot when it moves. */
static wpt_status start_bend(Gesture *gesture)
{
    CurveState *state = gesture->state;
    Document *document = gesture->document;
    wpt_network *network = document_get_network(document);
    wpt_link_place link = state->bend.link;
    g_autoptr(GArray) span = shapes_span(document, link.from, link.to, is_crossing);
    gesture_begin_step(gesture, _("Curve"));
    wpt_status status = target_realise(document, WPT_NO_ID, &state->bend, &gesture->error);
    g_array_append_val(span, state->bend.id);
    if (status == WPT_OK && wpt_network_recipes_at(network, state->bend.id, NULL) == 0)
        status = wpt_network_smooth(network, ids_of(span), span->len, &gesture->error);
    if (status == WPT_OK) {
        state->draw.placed = state->bend.id;
        selection_pick_waypoint(document_get_selection(document), state->bend.id);
    }
    return status;
}

static void drag(Gesture *gesture)
{
    const CurveState *state = gesture->state;
    if (state->on_link && !gesture->in_step && !gesture_check(gesture, start_bend(gesture)))
        return;
    draw_drag(gesture);
}

static void release(Gesture *gesture)
{
    const CurveState *state = gesture->state;
    if (state->on_link && gesture->dragging)
        draw_end_way(gesture);
    else if (state->on_link)
        draw_press(gesture, true);
}

static const char *hint(const Gesture *gesture)
{
    if (target_anchor(gesture->document) == WPT_NO_ID)
        return _("Click where the curve starts, or drag a link to bend it. From a road’s end it "
                 "carries straight on.");
    return _("Click the next point that the curve passes through. Escape ends it.");
}

static void sketch_next_span(const Gesture *gesture, const Sketch *sketch)
{
    draw_sketch(gesture, sketch, true);
}

const Tool curve_tool = {
    .name = "curve",
    .state_size = sizeof(CurveState),
    .hint = hint,
    .press = press,
    .drag = drag,
    .release = release,
    .confirm = draw_confirm,
    .escape = draw_end_way,
    .sketch = sketch_next_span,
};
