/* Places stop and give-way lines by the rules that the simulation drives by. */
#include "layout/controls.h"

#include "junction/signal-defaults.h"
#include "layout/chain.h"
#include "layout/clusters.h"
#include "layout/corners.h"
#include "layout/mates.h"

#include <waypoint/junction.h>

/* Metres from a line to the edge of the road that it guards, to a zebra, and to a lone light. */
#define ROAD_GAP 0.9
#define ZEBRA_GAP 1.1
#define LONE_GAP 0.4

/* Metres beyond a lone light or stop within which a zebra can reach back to its line. */
#define LONE_ZEBRA_DISTANCE 5

/* Metres beyond a junction's edge within which a zebra or a stop is the junction's. */
#define ZEBRA_DISTANCE 11

/* Metres from the middle of a car, which waits where its lane ends, to the line before it. */
#define CAR_FRONT 2.5

#define STEEPEST_SKEW 0.6

zebra vertex_zebra(wpt_layout *layout, vertex *at)
{
    if (at->kind != WPT_KIND_ROAD || !at->has_other_kinds)
        return (zebra){0};
    vertex *paths = layout_vertex(layout, at->id, WPT_KIND_FOOTPATH);
    vector along = arm_pose(layout, at->arms, 0).direction;
    vector squarest[2] = {{0, 0}, {0, 0}}; /* on each side, with x along the road */
    double half_width = 0;
    for (const arm *path = paths->arms; path < paths->arms + paths->arm_count; path++) {
        vector seen = {vector_dot(along, path->direction), vector_cross(along, path->direction)};
        if (fabs(seen.y) > fabs(squarest[seen.y > 0].y))
            squarest[seen.y > 0] = seen;
        half_width = MAX(half_width, path->section.half_width);
    }
    if (squarest[0].y == 0 || squarest[1].y == 0)
        return (zebra){0};
    vector across = vector_subtract(squarest[1], squarest[0]);
    return (zebra){CLAMP(half_width, 1, 3),
                   CLAMP(across.x / across.y, -STEEPEST_SKEW, STEEPEST_SKEW)};
}

double zebra_reach(wpt_layout *layout, vertex *at)
{
    zebra stripes = vertex_zebra(layout, at);
    return stripes.half_length + fabs(stripes.skew) * at->arms->section.half_width;
}

/* A bus stop has no line. */
static bool stops(const wpt_layout *layout, const arm *way)
{
    wpt_stop stop;
    return way->vertex->has_stop &&
           wpt_network_get_stop(layout->network, way->vertex->id, &stop, sizeof stop) &&
           !stop.types && !*stop.order && stop.place == WPT_STOP_IN_LANE &&
           wpt_network_stops_from(layout->network, way->to, way->vertex->id);
}

/* A junction whose plan names turns has lights on all its approaches, and shares them with none. */
static bool has_plan_by_turns(wpt_layout *layout, vertex *at)
{
    const cluster *group = vertex_is_plain(layout, at) ? NULL : vertex_cluster(layout, at);
    wpt_phase phase;
    for (uint32_t i = 0; group && i < group->member_count; i++)
        for (size_t k = 0;
             group->members[i]->has_signal &&
             wpt_network_get_phase(layout->network, group->members[i]->id, k, &phase, sizeof phase);
             k++)
            if (phase.turn_count > 0)
                return true;
    return false;
}

static bool is_contested(const vertex *at)
{
    int approaches = 0;
    for (size_t i = 0; i < at->arm_count; i++)
        approaches += arm_has(&at->arms[i], INBOUND);
    return at->arm_count > 2 && approaches > 1;
}

vertex *vertex_signalled_junction(wpt_layout *layout, vertex *at)
{
    landmark nearest = {NULL, APPROACH_DISTANCE};
    for (arm *way = at->arms; way < at->arms + at->arm_count; way++) {
        landmark ahead = chain_find_ahead(layout, way, NULL, nearest.distance);
        if (arm_has(way, OUTBOUND) && ahead.arm &&
            (is_contested(ahead.arm->vertex) || has_plan_by_turns(layout, ahead.arm->vertex)))
            nearest = ahead;
    }
    return nearest.arm ? nearest.arm->vertex : NULL;
}

static bool has_signal(wpt_layout *layout, vertex *at)
{
    for (arm *way = at->arms; !at->has_signal && way < at->arms + at->arm_count; way++) {
        chain walk = {.arm = way};
        while (arm_has(way, INBOUND) && chain_advance(layout, &walk, APPROACH_DISTANCE))
            if (walk.arm->vertex->has_signal &&
                vertex_signalled_junction(layout, walk.arm->vertex) == at)
                return true;
    }
    return at->has_signal;
}

static bool shows_lights(wpt_layout *layout, vertex *at)
{
    return vertex_is_plain(layout, at) ? at->has_signal && !vertex_signalled_junction(layout, at)
                                       : has_signal(layout, at) || has_plan_by_turns(layout, at);
}

/* Traffic that has just passed the lights of the same plan does not stop again. */
static wpt_control signal_control(wpt_layout *layout, arm *way)
{
    landmark before = chain_find_ahead(layout, way, shows_lights, SIGNAL_SPREAD);
    if (!before.arm || !shows_lights(layout, before.arm->vertex))
        return WPT_CONTROL_SIGNAL;
    bool is_apart =
        has_plan_by_turns(layout, way->vertex) ||
        (!vertex_is_plain(layout, way->vertex) && has_plan_by_turns(layout, before.arm->vertex));
    return is_apart ? WPT_CONTROL_SIGNAL : WPT_CONTROL_NONE;
}

static bool gives_way(const wpt_layout *layout, const arm *way)
{
    return wpt_network_gives_way(layout->network, way->to, way->vertex->id);
}

static int64_t priority(wpt_layout *layout, arm *way)
{
    return gives_way(layout, way) ? -1 : 2 * (int64_t)way->rank + arm_is_on_ring(layout, way);
}

/* A slip road that gets a lane of its own still gives way, until it is past the nose. */
static wpt_control junction_control(wpt_layout *layout, arm *way)
{
    const cluster *group = vertex_cluster(layout, way->vertex);
    for (uint32_t i = 0; i < group->member_count; i++)
        if (has_signal(layout, group->members[i]))
            return signal_control(layout, way);
    int64_t own = priority(layout, way);
    bool is_outranked = gives_way(layout, way);
    for (uint32_t i = 0; i < group->member_count; i++) {
        vertex *at = group->members[i];
        for (arm *other = at->arms; other < at->arms + at->arm_count; other++)
            is_outranked |= arm_has(other, INBOUND) && priority(layout, other) > own &&
                            (at == way->vertex || !arm_is_internal(layout, other));
    }
    return stops(layout, way) ? WPT_CONTROL_STOP
           : is_outranked     ? WPT_CONTROL_GIVE_WAY
                              : WPT_CONTROL_NONE;
}

/* Where the inbound lanes are clear of the other arms. */
static double clear_station(wpt_layout *layout, arm *way)
{
    int kerb = -layout->kerb_side;
    double near = arm_crossing(way, kerb);
    double far = arm_crossing(way, -kerb);
    if (way->is_flowing || way->vertex->arm_count == 1)
        return MAX(way->setback, MAX(near, far));
    /* Across an acute corner, the outbound lanes lie between them and the other arm. */
    const arm *other = kerb == LEFT ? arm_previous(way) : arm_next(way);
    double cosine = vector_dot(way->direction, other->direction);
    if (cosine > 0)
        far -= way->section.lanes[OUTBOUND] * way->section.lane_width * cosine /
               MAX(fabs(vector_cross(way->direction, other->direction)), 0.1);
    double clear = MAX(MAX(near, far), way->vertex->has_other_kinds ? way->mouth : 1) + ROAD_GAP;
    return MAX(clear, way->setback - CAR_FRONT);
}

static void control_junction_arm(wpt_layout *layout, arm *way)
{
    vertex_fit_corners(layout, way->vertex);
    way->line = clear_station(layout, way);
    if (way->vertex->kind != WPT_KIND_ROAD)
        return;
    if (arm_has(way, INBOUND) && !arm_is_internal(layout, way))
        way->control = junction_control(layout, way);
    double limit = way->line + ZEBRA_DISTANCE;
    for (chain walk = {.arm = way}; chain_advance(layout, &walk, limit);) {
        double reach = zebra_reach(layout, walk.arm->vertex);
        if (reach > 0 && !way->is_flowing)
            way->line = MAX(way->line, walk.start + reach + ZEBRA_GAP);
        if (stops(layout, walk.arm) && way->control == WPT_CONTROL_GIVE_WAY)
            way->control = WPT_CONTROL_NONE;
    }
}

static void control_plain_arm(wpt_layout *layout, arm *way)
{
    vertex *at = way->vertex;
    if (at->kind != WPT_KIND_ROAD)
        return;
    if (arm_has(way, INBOUND))
        way->control = shows_lights(layout, at) ? signal_control(layout, way)
                       : stops(layout, way)     ? WPT_CONTROL_STOP
                                                : WPT_CONTROL_NONE;
    double reach = zebra_reach(layout, at);
    way->line = reach > 0 ? reach + ZEBRA_GAP : way->control != WPT_CONTROL_NONE ? LONE_GAP : 0;
    /* Maps put a stop or a light on the very edge of the zebra that it guards. */
    chain walk = {.arm = way->mate};
    while (way->control != WPT_CONTROL_NONE && chain_advance(layout, &walk, LONE_ZEBRA_DISTANCE)) {
        reach = zebra_reach(layout, walk.arm->vertex);
        if (reach > 0)
            way->line = MAX(way->line, reach + ZEBRA_GAP - walk.start);
    }
}

void arm_find_control(wpt_layout *layout, arm *way)
{
    if (!begin_stage(&way->done, DONE_CONTROL))
        return;
    if (vertex_is_plain(layout, way->vertex))
        control_plain_arm(layout, way);
    else
        control_junction_arm(layout, way);
}
