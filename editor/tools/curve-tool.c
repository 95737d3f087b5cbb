/* The curve tool: click both ends, or a link, then the place that the curve passes through. */
#include "tools/tool.h"

#include "document/point.h"
#include "document/query.h"
#include "tools/target.h"

#include <glib/gi18n.h>

typedef struct CurveState {
    size_t count; /* of ends chosen so far */
    Target ends[2];
} CurveState;

static Target at_waypoint(Document *document, wpt_id id)
{
    return (Target){.id = id, .point = query_position(document, id)};
}

static Target find_end(const Gesture *gesture)
{
    const CurveState *state = gesture->state;
    return target_find(gesture->document, &gesture->now,
                       state->count == 1 ? &state->ends[0].point : NULL);
}

/* The parabola between the ends whose middle is at the pointer, as a cubic curve. */
static void find_controls(const Gesture *gesture, wpt_point controls[4])
{
    const CurveState *state = gesture->state;
    wpt_point start = state->ends[0].point, end = state->ends[1].point;
    wpt_point middle = point_between(start, end, 0.5);
    wpt_point through = {gesture->now.at.x, gesture->now.at.y, middle.z};
    wpt_point apex = point_between(middle, through, 2);
    controls[0] = start;
    controls[1] = point_between(start, apex, 2.0 / 3);
    controls[2] = point_between(end, apex, 2.0 / 3);
    controls[3] = end;
}

static void lay(Gesture *gesture)
{
    Document *document = gesture->document;
    CurveState state = *(CurveState *)gesture->state;
    Target *start = &state.ends[0], *end = &state.ends[1];
    wpt_point controls[4];
    find_controls(gesture, controls);
    gesture_reset(gesture);
    gesture_begin_step(gesture, _("Curve"));
    wpt_status status = target_realise(document, end->id, start, &gesture->error);
    if (status == WPT_OK)
        status = target_realise(document, start->id, end, &gesture->error);
    wpt_network *network = document_get_network(document);
    if (status == WPT_OK && !wpt_network_has_link(network, start->id, end->id) &&
        !wpt_network_has_link(network, end->id, start->id))
        status = target_extend(document, start->id, end, &gesture->error);
    if (status == WPT_OK)
        status =
            wpt_network_lay_curve(network, start->id, controls[1], controls[2], end->id,
                                  document_get_options(document)->two_way, NULL, &gesture->error);
    if (gesture_check(gesture, status))
        selection_pick_waypoint(document_get_selection(document), end->id);
}

static void press(Gesture *gesture)
{
    CurveState *state = gesture->state;
    if (state->count == 2) {
        lay(gesture);
        return;
    }
    Target target = find_end(gesture);
    if (state->count == 0 && target.on_link) {
        *state = (CurveState){2,
                              {at_waypoint(gesture->document, target.link.from),
                               at_waypoint(gesture->document, target.link.to)}};
    } else if (state->count == 0 || plane_distance(target.point, state->ends[0].point) > 0) {
        state->ends[state->count++] = target;
    }
}

/* Dragging a link, or the second end, bends the curve in one go. */
static void release(Gesture *gesture)
{
    const CurveState *state = gesture->state;
    if (gesture->dragging && state->count == 2)
        lay(gesture);
}

static bool escape(Gesture *gesture)
{
    const CurveState *state = gesture->state;
    bool had_begun = state->count > 0;
    gesture_reset(gesture);
    /* A curve leaves its end selected, from which the draw tool would go on. */
    if (!had_begun)
        selection_clear(document_get_selection(gesture->document));
    return had_begun;
}

static const char *hint(const Gesture *gesture)
{
    const CurveState *state = gesture->state;
    if (state->count == 0)
        return _("Click where the curve starts, or drag a link to bend it.");
    return state->count == 1 ? _("Click where the curve ends.")
                             : _("Click where the curve passes through.");
}

static void sketch_curve(const Gesture *gesture, const Sketch *sketch)
{
    const CurveState *state = gesture->state;
    double width = target_width(gesture->document, state->count ? state->ends[0].id : WPT_NO_ID);
    if (state->count == 2) {
        wpt_point controls[4], points[WPT_MAX_CURVE_POINTS + 2];
        find_controls(gesture, controls);
        size_t count = wpt_curve_points(controls, points + 1) + 2;
        points[0] = controls[0];
        points[count - 1] = controls[3];
        sketch_way(sketch, points, count, width);
        for (size_t i = 0; i < count; i++)
            sketch_handle(sketch, points[i]);
    } else if (gesture->hovering) {
        Target target = find_end(gesture);
        if (state->count == 1)
            sketch_way(sketch, (wpt_point[]){state->ends[0].point, target.point}, 2, width);
        target_sketch(&target, gesture->document, sketch);
    }
}

const Tool curve_tool = {
    .name = "curve",
    .state_size = sizeof(CurveState),
    .hint = hint,
    .press = press,
    .release = release,
    .escape = escape,
    .sketch = sketch_curve,
};
