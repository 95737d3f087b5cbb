/* Which waypoints make up a junction, where its legs lie, and which signals are its own. */
#include "junction/intersection.h"

#include "geometry/plane.h"
#include "junction/signal-defaults.h"
#include "layout/chain.h"
#include "layout/clusters.h"
#include "layout/controls.h"
#include "layout/mates.h"
#include "layout/tapers.h"
#include "support/error.h"

/* Legs each way. Every turn is compared with every other. */
#define MOST_LEGS 32

bool junction_holds(const junction_copy *junction, wpt_id id)
{
    for (size_t i = 0; i < junction->waypoints.count; i++)
        if (junction->waypoints.items[i] == id)
            return true;
    return false;
}

static bool is_roundabout(wpt_layout *layout, const cluster *group)
{
    for (uint32_t i = 0; i < group->member_count; i++)
        for (size_t k = 0; k < group->members[i]->arm_count; k++)
            if (arm_is_on_ring(layout, &group->members[i]->arms[k]))
                return true;
    return false;
}

static bool is_fork(const cluster *group)
{
    for (uint32_t i = 0; i < group->member_count; i++)
        if (group->members[i]->arm_count > 2)
            return true;
    return false;
}

/* The junction vertex that a waypoint is, or lies between two of, or whose signal it has. */
static vertex *find_junction(wpt_layout *layout, vertex *at)
{
    if (at->arm_count < 2)
        return NULL;
    if (vertex_is_plain(layout, at)) {
        landmark ahead = chain_find_ahead(layout, at->arms, NULL, APPROACH_DISTANCE);
        at = ahead.arm && arm_is_internal(layout, ahead.arm) && !arm_is_on_ring(layout, at->arms)
                 ? ahead.arm->vertex
             : at->has_signal ? vertex_signalled_junction(layout, at)
                              : NULL;
    }
    return at && is_fork(vertex_cluster(layout, at)) ? at : NULL;
}

static bool add_waypoint(junction_copy *made, wpt_id id)
{
    return junction_holds(made, id) || ARRAY_PUSH(made->waypoints, id);
}

static bool read_waypoints(junction_reader *reader, vertex *start)
{
    wpt_layout *layout = reader->layout;
    junction_copy *made = reader->made;
    const cluster *group = vertex_cluster(layout, start);
    bool is_alone = group->member_count == 1 || is_roundabout(layout, group);
    made->view.id = is_alone ? start->id : group->members[0]->id;
    bool has_memory = add_waypoint(made, start->id);
    for (uint32_t i = 0; !is_alone && i < group->member_count; i++) {
        vertex *at = group->members[i];
        has_memory = has_memory && add_waypoint(made, at->id);
        for (arm *way = at->arms; way < at->arms + at->arm_count; way++)
            for (chain walk = {.arm = way};
                 arm_is_internal(layout, way) && chain_advance(layout, &walk, INFINITY);)
                has_memory = has_memory && add_waypoint(made, walk.arm->vertex->id);
    }
    array_sort(made->waypoints.items, made->waypoints.count, sizeof(wpt_id), compare_int32);
    return has_memory;
}

static wpt_leg measure_leg(wpt_layout *layout, arm *way, int direction)
{
    arm_find_control(layout, way);
    spot on = chain_spot(layout, way, chain_find_ahead(layout, way, NULL, way->line).distance);
    pose at = arm_pose(layout, on.arm, on.station);
    profile across = arm_profile(layout, on.arm, on.station);
    vector forward = vector_scale(at.direction, direction == INBOUND ? -1 : 1);
    wpt_leg leg = {.from = direction == INBOUND ? way->to : way->vertex->id,
                   .to = direction == INBOUND ? way->vertex->id : way->to,
                   .lanes = way->section.lanes[direction],
                   .control = direction == INBOUND ? way->control : WPT_CONTROL_NONE,
                   .direction_x = forward.x,
                   .direction_y = forward.y,
                   .lane_width = way->section.lane_width};
    /* A taper may lie between the junction and its line. */
    if (on.arm->section.lanes[direction] != leg.lanes)
        across = arm_profile(layout, way, 0);
    for (int lane = 0; lane < leg.lanes; lane++) {
        vector middle =
            vector_along(at.at, vector_left(forward),
                         layout->kerb_side * profile_lane_middle(&across, direction, lane));
        leg.middles[lane] = (wpt_point){middle.x, middle.y, arm_height(layout, on.arm, on.station)};
    }
    return leg;
}

static int compare_legs(const void *first, const void *second)
{
    const wpt_leg *a = first, *b = second;
    double turn = vector_angle(leg_direction(a)) - vector_angle(leg_direction(b));
    if (turn != 0)
        return turn < 0 ? -1 : 1;
    return a->from != b->from ? compare_int32(&a->from, &b->from) : compare_int32(&a->to, &b->to);
}

/* The simulation's automatic plan tends to start with the lowest id, so this one does too. */
static void sort_legs(wpt_leg *legs, size_t count)
{
    array_sort(legs, count, sizeof *legs, compare_legs);
    size_t lowest = 0;
    for (size_t i = 1; i < count; i++)
        lowest = legs[i].from < legs[lowest].from ? i : lowest;
    while (lowest-- > 0) {
        wpt_leg first = legs[0];
        array_close_gap(legs, count, 0, sizeof *legs);
        legs[count - 1] = first;
    }
}

/* The signals and the crossings along an arm that go by the junction's plan. */
static bool read_surroundings(junction_reader *reader, arm *way)
{
    wpt_layout *layout = reader->layout;
    junction_copy *made = reader->made;
    double reach = arm_has(way, INBOUND) ? APPROACH_DISTANCE : SIGNAL_SPREAD;
    for (chain walk = {.arm = way}; chain_advance(layout, &walk, reach);) {
        vertex *at = walk.arm->vertex;
        reader->has_crossing |= at->has_other_kinds && walk.start < SIGNAL_REACH;
        const vertex *owner = at->has_signal ? vertex_signalled_junction(layout, at) : NULL;
        if (at->has_signal && (!owner || junction_holds(made, owner->id)) &&
            !ARRAY_PUSH(made->signals, at->id))
            return false;
    }
    return true;
}

static bool read_legs(junction_reader *reader, vertex *at)
{
    junction_copy *made = reader->made;
    reader->has_crossing |= at->has_other_kinds;
    for (arm *way = at->arms; way < at->arms + at->arm_count; way++) {
        if (junction_holds(made, way->to))
            continue;
        if ((arm_has(way, INBOUND) &&
             !ARRAY_PUSH(made->approaches, measure_leg(reader->layout, way, INBOUND))) ||
            (arm_has(way, OUTBOUND) &&
             !ARRAY_PUSH(made->exits, measure_leg(reader->layout, way, OUTBOUND))) ||
            !read_surroundings(reader, way))
            return false;
    }
    return true;
}

/* As in the simulation, the signal with the most phases rules. */
static void put_ruling_signal_first(const wpt_network *network, junction_copy *made)
{
    wpt_id *signals = made->signals.items;
    for (size_t i = 1; i < made->signals.count; i++) {
        wpt_id other = signals[i];
        if (wpt_network_phase_count(network, other) > wpt_network_phase_count(network, *signals)) {
            signals[i] = *signals;
            *signals = other;
        }
    }
}

static bool read_outline(junction_reader *reader, vertex *start)
{
    wpt_layout *layout = reader->layout;
    junction_copy *made = reader->made;
    bool has_memory = read_waypoints(reader, start);
    const wpt_id *ids = made->waypoints.items;
    for (size_t i = 0; has_memory && i < made->waypoints.count; i++)
        if (layout_vertex(layout, ids[i], WPT_KIND_ROAD)->has_signal)
            has_memory = ARRAY_PUSH(made->signals, ids[i]);
    bool is_signalled = made->signals.count > 0;
    for (size_t i = 0; has_memory && i < made->waypoints.count; i++)
        has_memory = read_legs(reader, layout_vertex(layout, ids[i], WPT_KIND_ROAD));
    /* Lone lights near a junction are part of its signals, but do not give it any. */
    for (size_t i = 0; !is_signalled && i < made->signals.count; i++)
        is_signalled =
            vertex_signalled_junction(
                layout, layout_vertex(layout, made->signals.items[i], WPT_KIND_ROAD)) != NULL;
    made->signals.count *= is_signalled;
    put_ruling_signal_first(layout->network, made);
    sort_legs(made->approaches.items, made->approaches.count);
    sort_legs(made->exits.items, made->exits.count);
    return has_memory;
}

static void fill_view(junction_copy *made)
{
    wpt_intersection *view = &made->view;
    view->waypoints = made->waypoints.items;
    view->waypoint_count = made->waypoints.count;
    view->approaches = made->approaches.items;
    view->approach_count = made->approaches.count;
    view->exits = made->exits.items;
    view->exit_count = made->exits.count;
    view->turns = made->turns.items;
    view->turn_count = made->turns.count;
    view->signal_ids = made->signals.items;
    view->signal_count = made->signals.count;
}

static wpt_status read_junction(junction_reader *reader, wpt_id id, wpt_error *error)
{
    wpt_layout *layout = reader->layout;
    vertex *start = wpt_network_has_waypoint(layout->network, id)
                        ? find_junction(layout, layout_vertex(layout, id, WPT_KIND_ROAD))
                        : NULL;
    junction_copy *made = reader->made = memory_calloc(layout->allocator, 1, sizeof *made);
    if (made)
        made->waypoints.allocator = made->signals.allocator = made->approaches.allocator =
            made->exits.allocator = made->turns.allocator = reader->steps.allocator =
                layout->allocator;
    if (!made || layout->has_failed || (start && !read_outline(reader, start)))
        return FAIL_MEMORY(error);
    if (!start)
        return FAIL(error, WPT_ERROR_NOT_FOUND, _("Waypoint %d is not at a junction of roads"),
                    (int)id);
    if (MAX(made->approaches.count, made->exits.count) > MOST_LEGS)
        return FAIL(error, WPT_ERROR_LIMIT,
                    _("Too many ways meet or overlap near waypoint %d to lay out a junction"),
                    (int)id);
    if (!read_turns(reader) || layout->has_failed)
        return FAIL_MEMORY(error);
    fill_view(made);
    if (made->signals.count > 0)
        read_plan(reader);
    return WPT_OK;
}

wpt_status wpt_network_get_intersection(const wpt_network *network, wpt_id id,
                                        wpt_intersection **junction, wpt_error *error)
{
    junction_reader reader = {0};
    *junction = NULL;
    TRY(wpt_layout_new(network, &reader.layout, error));
    wpt_status status = read_junction(&reader, id, error);
    if (status == WPT_OK)
        *junction = &reader.made->view;
    else
        wpt_intersection_free((wpt_intersection *)reader.made);
    wpt_layout_free(reader.layout);
    ARRAY_FREE(reader.steps);
    return status;
}

void wpt_intersection_free(wpt_intersection *junction)
{
    junction_copy *made = (junction_copy *)junction;
    if (!made)
        return;
    ARRAY_FREE(made->waypoints);
    ARRAY_FREE(made->signals);
    ARRAY_FREE(made->approaches);
    ARRAY_FREE(made->exits);
    ARRAY_FREE(made->turns);
    memory_free(made->turns.allocator, made);
}
