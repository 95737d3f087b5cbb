/* The backdrop tool: drag the image, or click two points of known distance to scale it. */
#include "tools/tool.h"

#include "document/point.h"
#include "document/query.h"
#include "tools/pick.h"

#include <glib/gi18n.h>

typedef struct BackdropState {
    wpt_point corner; /* of the image at the press */
    bool has_first;
    wpt_point first;
} BackdropState;

static bool has_backdrop(const Gesture *gesture)
{
    return *query_backdrop(gesture->document).path;
}

static void press(Gesture *gesture)
{
    BackdropState *state = gesture->state;
    wpt_backdrop backdrop = query_backdrop(gesture->document);
    state->corner = (wpt_point){backdrop.x, backdrop.y, 0};
}

static void drag(Gesture *gesture)
{
    const BackdropState *state = gesture->state;
    if (!has_backdrop(gesture) || state->has_first)
        return;
    wpt_backdrop backdrop = query_backdrop(gesture->document);
    wpt_point offset = point_offset(gesture->pressed.at, gesture->now.at);
    backdrop.x = units_tidy(state->corner.x + offset.x, gesture->now.pixel);
    backdrop.y = units_tidy(state->corner.y + offset.y, gesture->now.pixel);
    gesture_begin_step(gesture, _("Move Backdrop"));
    gesture_check(gesture, wpt_network_set_backdrop(document_get_network(gesture->document),
                                                    &backdrop, &gesture->error));
}

static void release(Gesture *gesture)
{
    BackdropState *state = gesture->state;
    if (!has_backdrop(gesture) || gesture->in_step)
        return;
    if (!state->has_first) {
        state->has_first = true;
        state->first = gesture->now.at;
    } else if (!pick_is_near(&gesture->now, state->first)) {
        double metres =
            plane_distance(state->first, gesture->now.at) / query_length(gesture->document, 1);
        CalibrateAnswers answers = {state->first, gesture->now.at, units_tidy(metres, 0.01),
                                    state->first};
        state->has_first = false;
        gesture->ask(command_find("calibrate-backdrop"), &answers, gesture->ask_data);
    }
}

static bool escape(Gesture *gesture)
{
    BackdropState *state = gesture->state;
    bool had_first = state->has_first;
    state->has_first = false;
    return had_first;
}

static const char *hint(const Gesture *gesture)
{
    const BackdropState *state = gesture->state;
    if (!has_backdrop(gesture))
        return _("Choose an image to trace over with Network ▸ Backdrop, or drop one here.");
    if (state->has_first)
        return _("Click the second point.");
    return _("Drag the image into place, or click two points whose distance you know.");
}

static void sketch_measure(const Gesture *gesture, const Sketch *sketch)
{
    const BackdropState *state = gesture->state;
    if (!state->has_first)
        return;
    sketch_line(sketch, state->first, gesture->now.at, sketch->palette->selection, STROKE_DASHED);
    sketch_handle(sketch, state->first);
    sketch_length(sketch, gesture->document, gesture->now.at,
                  plane_distance(state->first, gesture->now.at));
}

const Tool backdrop_tool = {
    .name = "backdrop",
    .state_size = sizeof(BackdropState),
    .hint = hint,
    .press = press,
    .drag = drag,
    .release = release,
    .escape = escape,
    .sketch = sketch_measure,
};
