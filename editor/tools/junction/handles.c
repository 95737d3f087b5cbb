/* Places a junction's handles, and finds the one under the pointer. */
#include "tools/junction/handles.h"

#include "document/point.h"
#include "tools/pick.h"

/* Pixels from the edge of the lanes to a sign, and from the stop line back to a pocket's handle. */
#define ASIDE_PIXELS 14
#define BEHIND_PIXELS 44

static vector leg_direction(const wpt_leg *leg)
{
    return (vector){leg->direction_x, leg->direction_y};
}

static wpt_point to_world(Document *document, vector metres)
{
    return wpt_network_from_metres(document_get_network(document),
                                   (wpt_point){metres.x, metres.y, 0});
}

/* Beside the outermost lane on one side, as its drivers see it, and `back` metres before the line.
 */
static wpt_point beside(Document *document, const wpt_leg *leg, wpt_turn side, double aside,
                        double back)
{
    int lane = side == junction_far_side(document) ? leg->lanes - 1 : 0;
    vector at = vector_along(point_in_plane(leg->middles[lane]), leg_direction(leg), -back);
    return to_world(document,
                    vector_along(at, vector_left(leg_direction(leg)),
                                 (side == WPT_TURN_LEFT ? 1 : -1) * (leg->lane_width / 2 + aside)));
}

static void add_lanes(GArray *handles, Document *document, JunctionPart part, const wpt_leg *legs,
                      size_t count)
{
    for (size_t i = 0; i < count; i++) {
        for (int32_t lane = 0; lane < legs[i].lanes; lane++) {
            JunctionHandle handle = {
                part, i, lane, .at = to_world(document, point_in_plane(legs[i].middles[lane]))};
            g_array_append_val(handles, handle);
        }
    }
}

static bool has_turn(const wpt_intersection *junction, size_t approach, wpt_turn side)
{
    for (size_t i = 0; i < junction->turn_count; i++)
        if (junction->turns[i].approach == approach && junction->turns[i].direction == side &&
            !junction->turns[i].is_banned)
            return true;
    return false;
}

GArray *junction_handles(Document *document, const wpt_intersection *junction, double pixel)
{
    GArray *handles = g_array_new(FALSE, FALSE, sizeof(JunctionHandle));
    if (junction_shown_phase(document, junction) != WPT_NO_INDEX)
        return handles;
    double metres = pixel * wpt_network_scale(document_get_network(document));
    wpt_turn kerb = junction_far_side(document) == WPT_TURN_LEFT ? WPT_TURN_RIGHT : WPT_TURN_LEFT;
    add_lanes(handles, document, PART_LANE_IN, junction->approaches, junction->approach_count);
    add_lanes(handles, document, PART_LANE_OUT, junction->exits, junction->exit_count);
    for (size_t i = 0; i < junction->approach_count; i++) {
        const wpt_leg *leg = &junction->approaches[i];
        JunctionHandle sign = {
            PART_SIGN, i,
            .at = beside(document, leg, kerb, ASIDE_PIXELS * metres, ASIDE_PIXELS * metres)};
        if (junction->signal_count == 0)
            g_array_append_val(handles, sign);
        for (wpt_turn side = WPT_TURN_LEFT; side <= WPT_TURN_RIGHT; side <<= 2) {
            JunctionHandle pocket = {PART_POCKET, i, .side = side,
                                     .at = beside(document, leg, side, 0, BEHIND_PIXELS * metres)};
            if (has_turn(junction, i, side))
                g_array_append_val(handles, pocket);
        }
    }
    return handles;
}

void junction_trace(Document *document, const wpt_intersection *junction, const wpt_turning *turn,
                    int from_lane, int to_lane, wpt_point points[TURN_POINTS])
{
    const wpt_leg *in = &junction->approaches[turn->approach], *out = &junction->exits[turn->exit];
    vector from = point_in_plane(in->middles[from_lane]),
           to = point_in_plane(out->middles[to_lane]);
    double reach = vector_distance(from, to) *
                   (0.5 - 0.15 * vector_dot(leg_direction(in), leg_direction(out)));
    vector first = vector_along(from, leg_direction(in), reach);
    vector second = vector_along(to, leg_direction(out), -reach);
    for (int i = 0; i < TURN_POINTS; i++) {
        double share = (double)i / (TURN_POINTS - 1);
        vector middle = vector_between(first, second, share);
        vector early = vector_between(vector_between(from, first, share), middle, share);
        vector late = vector_between(middle, vector_between(second, to, share), share);
        points[i] = to_world(document, vector_between(early, late, share));
    }
}

bool junction_trace_turn(Document *document, const wpt_intersection *junction, size_t turn,
                         wpt_point points[TURN_POINTS])
{
    const wpt_turning *way = &junction->turns[turn];
    bool is_across = way->direction == junction_far_side(document);
    for (int i = 0; i < WPT_MAX_LANES; i++) {
        int lane = is_across ? WPT_MAX_LANES - 1 - i : i;
        if (!way->lanes[lane])
            continue;
        junction_trace(document, junction, way, lane,
                       is_across ? g_bit_nth_msf(way->lanes[lane], -1)
                                 : g_bit_nth_lsf(way->lanes[lane], -1),
                       points);
        return true;
    }
    return false;
}

static double distance_to_line(const wpt_point *points, size_t count, wpt_point at)
{
    double least = INFINITY;
    for (size_t i = 1; i < count; i++)
        least = fmin(
            least, plane_distance(at, point_between(points[i - 1], points[i],
                                                    plane_nearest(points[i - 1], points[i], at))));
    return least;
}

JunctionHandle junction_pick(Document *document, const wpt_intersection *junction,
                             const Pointer *pointer)
{
    JunctionHandle found = {PART_NONE};
    double least = (PICK_PIXELS + 2) * pointer->pixel;
    g_autoptr(GArray) handles = junction_handles(document, junction, pointer->pixel);
    for (guint i = 0; i < handles->len; i++) {
        JunctionHandle handle = g_array_index(handles, JunctionHandle, i);
        if (plane_distance(handle.at, pointer->at) < least) {
            least = plane_distance(handle.at, pointer->at);
            found = handle;
        }
    }
    bool shows_turns = junction_shown_phase(document, junction) != WPT_NO_INDEX;
    for (size_t i = 0; shows_turns && i < junction->turn_count; i++) {
        wpt_point points[TURN_POINTS];
        if (junction_trace_turn(document, junction, i, points) &&
            distance_to_line(points, TURN_POINTS, pointer->at) < least) {
            least = distance_to_line(points, TURN_POINTS, pointer->at);
            found = (JunctionHandle){PART_TURN, i, .at = pointer->at};
        }
    }
    return found;
}
