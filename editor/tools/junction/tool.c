/* The junction tool: connects lanes, chooses who gives way, adds turn pockets and sets greens. */
#include "tools/tool.h"

#include "document/point.h"
#include "document/query.h"
#include "tools/junction/handles.h"
#include "tools/pick.h"

#include <glib/gi18n.h>

#define SHORTEST_DRAGGED_POCKET 25.0 /* metres */

typedef struct State {
    JunctionHandle held; /* what the press was on */
} State;

/* The junction under the pointer: at a waypoint, or at the nearer end of a link. */
static wpt_intersection *pick_junction(Document *document, const Pointer *pointer)
{
    wpt_link_place place;
    wpt_intersection *junction =
        junction_at(document, pick_waypoint(document, pointer, KIND_BIT(WPT_KIND_ROAD)));
    if (junction || !pick_link(document, pointer, KIND_BIT(WPT_KIND_ROAD), &place))
        return junction;
    return junction_at(document, place.along < 0.5 ? place.from : place.to);
}

static void press(Gesture *gesture)
{
    Document *document = gesture->document;
    State *state = gesture->state;
    g_autoptr(wpt_intersection) junction = junction_selected(document);
    state->held = junction ? junction_pick(document, junction, &gesture->now) : (JunctionHandle){0};
    g_autoptr(wpt_intersection) other =
        state->held.part == PART_NONE ? pick_junction(document, &gesture->now) : NULL;
    if (!other || (junction && junction->id == other->id))
        return;
    selection_pick_waypoint(document_get_selection(document), other->id);
    document_get_options(document)->phase_number = 0;
    document_options_changed(document);
}

static wpt_status toggle_connection(Gesture *gesture, const wpt_intersection *junction,
                                    JunctionHandle in, JunctionHandle out)
{
    gesture_begin_step(gesture, _("Connect Lanes"));
    for (size_t i = 0; i < junction->turn_count; i++) {
        const wpt_turning *turn = &junction->turns[i];
        if (turn->approach == in.index && turn->exit == out.index)
            return wpt_network_connect_lanes(
                document_get_network(gesture->document), turn->movement, in.lane, out.lane,
                !(turn->lanes[in.lane] >> out.lane & 1), &gesture->error);
    }
    return document_refuse(&gesture->error,
                           _("No way through the junction joins those two lanes."));
}

static wpt_status cycle_control(Gesture *gesture, const wpt_leg *leg)
{
    gesture_begin_step(gesture, _("Change Priority"));
    return wpt_network_set_control(
        document_get_network(gesture->document), leg->from, leg->to,
        leg->control >= WPT_CONTROL_STOP ? WPT_CONTROL_NONE : leg->control + 1, &gesture->error);
}

static double dragged_length(const Gesture *gesture, const wpt_leg *leg)
{
    return fmax(plane_distance(query_position(gesture->document, leg->to), gesture->now.at),
                query_length(gesture->document, SHORTEST_DRAGGED_POCKET));
}

static wpt_status add_pocket(Gesture *gesture, const wpt_leg *leg, wpt_turn side)
{
    gesture_begin_step(gesture, _("Add Turn Pocket"));
    return wpt_network_add_turn_pocket(
        document_get_network(gesture->document), leg->from, leg->to, side,
        gesture->dragging ? dragged_length(gesture, leg) : WPT_DEFAULT, NULL, &gesture->error);
}

static wpt_status act(Gesture *gesture, wpt_intersection *junction, JunctionHandle held)
{
    Document *document = gesture->document;
    JunctionHandle last = junction_pick(document, junction, &gesture->now);
    if (held.part == PART_LANE_IN && last.part == PART_LANE_OUT)
        return toggle_connection(gesture, junction, held, last);
    if (held.part == PART_LANE_OUT && last.part == PART_LANE_IN)
        return toggle_connection(gesture, junction, last, held);
    if (held.part == PART_POCKET && held.index < junction->approach_count &&
        gesture->pressed.clicks < 2)
        return add_pocket(gesture, &junction->approaches[held.index], held.side);
    if (last.part != held.part || last.index != held.index)
        return WPT_OK;
    if (held.part == PART_SIGN)
        return cycle_control(gesture, &junction->approaches[held.index]);
    if (held.part != PART_TURN)
        return WPT_OK;
    gesture_begin_step(gesture, _("Edit Signal"));
    return junction_toggle_green(document, junction, held.index,
                                 junction_shown_phase(document, junction), &gesture->error);
}

static void release(Gesture *gesture)
{
    const State *state = gesture->state;
    g_autoptr(wpt_intersection) junction = junction_selected(gesture->document);
    if (junction)
        gesture_check(gesture, act(gesture, junction, state->held));
}

static bool escape(Gesture *gesture)
{
    EditOptions *options = document_get_options(gesture->document);
    bool showed_phase = options->phase_number > 0;
    options->phase_number = 0;
    document_options_changed(gesture->document);
    return showed_phase;
}

static JunctionHandle find_hovered(const Gesture *gesture, const wpt_intersection *junction)
{
    return gesture->hovering ? junction_pick(gesture->document, junction, &gesture->now)
                             : (JunctionHandle){PART_NONE};
}

static const char *hint(const Gesture *gesture)
{
    g_autoptr(wpt_intersection) junction = junction_selected(gesture->document);
    if (!junction)
        return _("Click a junction to set its lanes, who gives way, and its signals.");
    if (junction_shown_phase(gesture->document, junction) != WPT_NO_INDEX)
        return _(
            "Click a turn to give it green in this phase, or to take that away. Escape shows the "
            "lanes again.");
    JunctionHandle hovered = find_hovered(gesture, junction);
    if (hovered.part == PART_SIGN)
        return _("Click to choose between going first, giving way and stopping.");
    if (hovered.part == PART_POCKET)
        return _("Click to add a turn pocket on this side, or drag back to where it starts.");
    return _("Drag from a lane that comes in to one that goes out, to connect or part them.");
}

/* Shows what a click would pick, and how far that junction reaches. */
static void sketch_candidate(const Gesture *gesture, const Sketch *sketch, wpt_id selected)
{
    Document *document = gesture->document;
    g_autoptr(wpt_intersection) junction = pick_junction(document, &gesture->now);
    if (!junction || junction->id == selected)
        return;
    wpt_point centre = wpt_network_centre(document_get_network(document), junction->waypoints,
                                          junction->waypoint_count);
    double radius = 0;
    for (size_t i = 0; i < junction->waypoint_count; i++) {
        wpt_waypoint member = query_waypoint(document, junction->waypoints[i]);
        radius = fmax(radius, plane_distance(centre, member.position) + member.width);
    }
    sketch_ring(sketch, centre, radius, sketch->palette->hint);
}

static void sketch_junction(const Gesture *gesture, const Sketch *sketch)
{
    Document *document = gesture->document;
    const State *state = gesture->state;
    g_autoptr(wpt_intersection) junction = junction_selected(document);
    JunctionHandle hovered = junction ? find_hovered(gesture, junction) : (JunctionHandle){0};
    if (gesture->hovering && !gesture->held && hovered.part == PART_NONE)
        sketch_candidate(gesture, sketch, junction ? junction->id : WPT_NO_ID);
    if (!junction)
        return;
    JunctionHandle held = gesture->held ? state->held : (JunctionHandle){0};
    junction_sketch(document, junction, sketch, gesture->held ? held : hovered, hovered);
    if (!gesture->dragging || held.part == PART_NONE || held.part == PART_SIGN ||
        held.part == PART_TURN)
        return;
    sketch_line(sketch, held.at, gesture->now.at, sketch->palette->hint, STROKE_DASHED);
    if (held.part == PART_POCKET && held.index < junction->approach_count)
        sketch_length(sketch, document, gesture->now.at,
                      dragged_length(gesture, &junction->approaches[held.index]));
}

const Tool junction_tool = {.name = "junction",
                            .state_size = sizeof(State),
                            .hint = hint,
                            .press = press,
                            .release = release,
                            .escape = escape,
                            .sketch = sketch_junction};
