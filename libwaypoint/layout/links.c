/* The public calls that describe one link: its measures, its lanes and its height. */
#include "layout/chain.h"
#include "layout/clusters.h"
#include "layout/controls.h"
#include "layout/corners.h"
#include "layout/stations.h"
#include "layout/tapers.h"
#include "support/sized.h"

#include <waypoint/graph.h>

/* Metres of radius below which a bend at a taper is part of the turn there. */
#define TIGHT_BEND 20

static const tolerances piece_tolerances = {INFINITY, 0.03};

/* Both directions of a link are cut at the stations of this arm. */
static arm *leading_arm(wpt_layout *layout, arm *way)
{
    return way->vertex->id < way->to ? way : arm_twin(layout, way);
}

static size_t count_pieces(wpt_layout *layout, arm *way)
{
    if (way->piece_count == 0)
        for (double station = 0; station < arm_length(layout, way); way->piece_count++)
            station = arm_next_station(layout, way, station, piece_tolerances);
    return way->piece_count;
}

static wpt_status fail_no_link(wpt_id from, wpt_id to, wpt_error *error)
{
    return FAIL(error, WPT_ERROR_NOT_FOUND, _("Waypoints %d and %d are not linked"), (int)from,
                (int)to);
}

static wpt_status check_memory(const wpt_layout *layout, wpt_error *error)
{
    return layout->has_failed ? FAIL_MEMORY(error) : WPT_OK;
}

wpt_status wpt_layout_get_link(wpt_layout *layout, wpt_id from, wpt_id to, wpt_layout_link *link,
                               size_t size, wpt_error *error)
{
    arm *end = layout_arm(layout, to, from);
    if (!end)
        return fail_no_link(from, to, error);
    arm_find_control(layout, end);
    wpt_layout_link made = {.length = arm_length(layout, end),
                            .width = 2 * end->section.half_width,
                            .lane_width = end->section.lane_width,
                            .median = end->section.median,
                            .shoulder = end->section.shoulder,
                            .piece_count = count_pieces(layout, leading_arm(layout, end)),
                            .kind = end->vertex->kind,
                            .lanes = end->section.lanes[INBOUND],
                            .oncoming_lanes = end->section.lanes[OUTBOUND],
                            .joint = vertex_joint(layout, end->vertex),
                            .control = end->control,
                            .junction = WPT_NO_ID,
                            .mouth = end->mouth,
                            .setback = end->setback,
                            .line = end->line};
    made.curvature = -arm_curvature(layout, end, 0);
    if (made.joint == WPT_JOINT_PLAIN) {
        made.setback = end->arc;
    } else if (made.joint == WPT_JOINT_TAPER) {
        double merging = MERGING_SHARE * arm_taper_end(layout, end);
        made.setback = MAX(merging, fabs(made.curvature) > 1.0 / TIGHT_BEND ? end->arc : 0);
        made.lane_shift = lane_shift(end, end->mate);
    } else {
        made.junction = vertex_cluster(layout, end->vertex)->members[0]->id;
    }
    TRY(check_memory(layout, error));
    sized_give(link, size, &made, sizeof made);
    return WPT_OK;
}

typedef struct lane_choice {
    arm *way;
    int direction, lane;
} lane_choice;

static double lane_offset(wpt_layout *layout, lane_choice choice, double station)
{
    if (choice.lane == WPT_CENTRE_LINE)
        return 0;
    profile across = arm_profile(layout, choice.way, station);
    return profile_lane_middle(&across, choice.direction, choice.lane) * layout->kerb_side *
           (choice.direction == OUTBOUND ? 1 : -1);
}

/* In the direction of the arm, whichever way the lane goes. */
static pose lane_pose(wpt_layout *layout, lane_choice choice, double station)
{
    const double step = 1e-3;
    pose at = arm_pose(layout, choice.way, station);
    double offset = lane_offset(layout, choice, station);
    bool tapers = choice.way->taper.arm || arm_twin(layout, choice.way)->taper.arm;
    double drift = tapers ? (lane_offset(layout, choice, station + step) - offset) / step : 0;
    at.at = vector_along(at.at, vector_left(at.direction), offset);
    if (drift != 0)
        at.direction = vector_rotate(at.direction, vector_unit((vector){1, drift}));
    at.z = surface_height(layout, choice.way, station, at.at);
    return at;
}

/* The arc from one place to the other that turns by as much as their directions differ. */
static wpt_layout_piece fit_piece(pose from, pose to)
{
    vector span = vector_subtract(to.at, from.at);
    double length = vector_length(span);
    wpt_layout_piece made = {.start = {from.at.x, from.at.y, from.z}, .length = MAX(length, 1e-3)};
    vector direction = length > 1e-3 ? vector_unit(span) : from.direction;
    if (length > 1e-3 && fabs(vector_cross(from.direction, to.direction)) > 1e-5) {
        double turn = vector_turn(from.direction, to.direction);
        vector half = vector_from_angle(turn / 2);
        direction = vector_rotate(direction, (vector){half.x, -half.y});
        made.curvature = 2 * half.y / length;
        made.length = turn / made.curvature;
    }
    made.direction_x = direction.x;
    made.direction_y = direction.y;
    made.slope = (to.z - from.z) / made.length;
    return made;
}

static pose turned_round(pose at)
{
    at.direction = vector_scale(at.direction, -1);
    return at;
}

wpt_status wpt_layout_get_lane(wpt_layout *layout, wpt_id from, wpt_id to, int32_t lane,
                               wpt_layout_piece *pieces, wpt_error *error)
{
    arm *start = layout_arm(layout, from, to);
    if (!start)
        return fail_no_link(from, to, error);
    arm *way = leading_arm(layout, start);
    size_t count = count_pieces(layout, way);
    TRY(check_memory(layout, error));
    if (lane < WPT_CENTRE_LINE || lane >= start->section.lanes[OUTBOUND])
        return FAIL(error, WPT_ERROR_ARGUMENT, _("The link from waypoint %d to %d has no lane %d"),
                    (int)from, (int)to, (int)lane);
    lane_choice choice = {way, way == start ? OUTBOUND : INBOUND, lane};
    double station = 0;
    pose last = lane_pose(layout, choice, station);
    for (size_t i = 0; i < count; i++) {
        station =
            i + 1 == count ? way->length : arm_next_station(layout, way, station, piece_tolerances);
        pose next = lane_pose(layout, choice, station);
        if (way == start)
            pieces[i] = fit_piece(last, next);
        else
            pieces[count - 1 - i] = fit_piece(turned_round(next), turned_round(last));
        last = next;
    }
    return check_memory(layout, error);
}

double wpt_layout_height(wpt_layout *layout, wpt_kind kind, wpt_id from, wpt_id to, double x,
                         double y)
{
    if ((unsigned)kind >= KIND_COUNT || !wpt_network_has_waypoint(layout->network, from))
        return 0;
    vector point = {x, y};
    double z = 0;
    if (to == WPT_NO_ID) {
        vertex *at = layout_vertex(layout, from, kind);
        z = vertex_is_plain(layout, at) ? height_near_link(layout, at->arms, point)
                                        : junction_height(layout, at, point);
    } else {
        arm *way = layout_arm(layout, from, to);
        z = way ? height_near_link(layout, way, point) : 0;
    }
    return layout->has_failed ? 0 : z;
}
