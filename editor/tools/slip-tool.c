/* The slip road tool: drag, or click twice, from where the traffic leaves to where it arrives. */
#include "tools/tool.h"

#include "document/query.h"
#include "tools/pick.h"
#include "tools/snap.h"

#include <glib/gi18n.h>

#define SKETCHED_WIDTH 4.5 /* metres */

typedef struct State {
    bool has_start;
    wpt_slip_end start;
} State;

/* The side of a road that is under the pointer, or else a road's end or junction, or open ground.
 */
static wpt_slip_end find_end(Document *document, const Pointer *pointer, double height)
{
    wpt_link_place place;
    wpt_id id = pick_waypoint(document, pointer, KIND_BIT(WPT_KIND_ROAD));
    g_autoptr(GArray) arms = query_arms(document, id);
    if (id != WPT_NO_ID && arms->len != 2 && pick_is_near(pointer, query_position(document, id)))
        return (wpt_slip_end){id, WPT_NO_ID, query_position(document, id)};
    if (pick_link(document, pointer, KIND_BIT(WPT_KIND_ROAD), &place))
        return (wpt_slip_end){place.from, place.to, place.position};
    wpt_point at = snap_pointer(document, pointer, NULL, MAGNETS_ALL).point;
    return (wpt_slip_end){WPT_NO_ID, WPT_NO_ID, {at.x, at.y, height}};
}

static void press(Gesture *gesture)
{
    State *state = gesture->state;
    if (!state->has_start)
        state->start = find_end(gesture->document, &gesture->now, 0);
}

/* An end on open ground is as high as the other. */
static void find_ends(const Gesture *gesture, wpt_slip_end ends[2])
{
    ends[0] = ((const State *)gesture->state)->start;
    ends[1] = find_end(gesture->document, &gesture->now, ends[0].position.z);
    if (ends[0].from == WPT_NO_ID)
        ends[0].position.z = ends[1].position.z;
}

static void release(Gesture *gesture)
{
    State *state = gesture->state;
    if (!state->has_start && !gesture->dragging) {
        state->has_start = true;
        return;
    }
    wpt_slip_end ends[2];
    find_ends(gesture, ends);
    gesture_reset(gesture);
    gesture_begin_step(gesture, _("Add Slip Road"));
    wpt_ids made;
    if (!gesture_check(gesture,
                       wpt_network_add_slip_road(document_get_network(gesture->document), ends[0],
                                                 ends[1], &made, &gesture->error)))
        return;
    selection_pick_waypoint(document_get_selection(gesture->document), made.ids[made.count - 1]);
    wpt_free(made.ids);
}

static bool escape(Gesture *gesture)
{
    bool had_start = ((const State *)gesture->state)->has_start;
    gesture_reset(gesture);
    return had_start;
}

static const char *hint(const Gesture *gesture)
{
    if (((const State *)gesture->state)->has_start || gesture->dragging)
        return _("End on the side of a road whose traffic it joins, or on open ground.");
    return _(
        "Drag a slip road from the side of a road whose traffic it takes, or from open ground.");
}

static void sketch_slip(const Gesture *gesture, const Sketch *sketch)
{
    Document *document = gesture->document;
    wpt_slip_end ends[2];
    if (!gesture->hovering)
        return;
    find_ends(gesture, ends);
    sketch_ring(sketch, ends[1].position, 0, sketch->palette->hint);
    if (!((const State *)gesture->state)->has_start && !gesture->dragging)
        return;
    wpt_point points[WPT_MAX_SLIP_POINTS];
    size_t count;
    if (wpt_network_preview_slip_road(document_get_network(document), ends[0], ends[1], points,
                                      &count, NULL) == WPT_OK)
        sketch_way(sketch, points, count, query_length(document, SKETCHED_WIDTH));
    else
        sketch_line(sketch, ends[0].position, ends[1].position, sketch->palette->error,
                    STROKE_DASHED);
}

const Tool slip_tool = {.name = "slip",
                        .state_size = sizeof(State),
                        .hint = hint,
                        .press = press,
                        .release = release,
                        .escape = escape,
                        .sketch = sketch_slip};
