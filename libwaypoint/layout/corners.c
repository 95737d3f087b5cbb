/* Chooses the shape of each corner of a junction, and fits it to the edges of its two arms. */
#include "layout/corners.h"

#include "layout/chain.h"
#include "layout/fillets.h"
#include "layout/mates.h"
#include "layout/tapers.h"

/* The angles between two arms for which their corner is flat. */
#define FLAT_FROM (140 * DEGREE)
#define FLAT_TO (220 * DEGREE)

#define SHALLOW_COSINE 0.82

#define STRAIGHT_COSINE 0.94 /* 20 degrees */

#define CIRCLE_ENTRY_RADIUS 3.25

#define SHORTEST_MOUTH 3.0

#define MERGE_ACCELERATION 2.0 /* m/s^2 sideways */
#define LONGEST_MERGE_CURVE 50

/* The direction in which traffic from the arm most nearly opposite would carry straight on. */
static vector through_axis(const arm *way)
{
    const vertex *at = way->vertex;
    const arm *opposite = way;
    for (const arm *other = at->arms; other < at->arms + at->arm_count; other++)
        if (arms_straightness(way, other) > arms_straightness(way, opposite))
            opposite = other;
    return vector_scale(opposite->direction, -1);
}

double arm_straight_reach(wpt_layout *layout, arm *way, double limit)
{
    vector start = arm_pose(layout, way, 0).direction;
    vector axis = through_axis(way);
    chain walk = {.arm = way};
    do {
        /* Maps often draw a slip road beside the main road, and then sharply into its middle. */
        double cosine =
            MAX(vector_dot(start, walk.arm->direction), vector_dot(axis, walk.arm->direction));
        double width = walk.arm->section.half_width / way->section.half_width;
        if (width < 0.8 || width > 1.25 || cosine < STRAIGHT_COSINE)
            return MIN(MAX(walk.start - walk.arm->arc, MIN(walk.start, SHORTEST_MOUTH)), limit);
    } while (chain_advance(layout, &walk, limit));
    return limit;
}

/* Room for the kerb, and for the lanes beside it, to swing from one arm into the other. */
static corner fit_flat(arm *const pair[2], double wedge, corner_shape shape)
{
    corner made = {.shape = shape};
    vector half = vector_from_angle(MIN(fabs(PI - wedge), PI / 2) / 2);
    double tangent = half.y / half.x;
    double speed = MIN(pair[0]->speed, pair[1]->speed);
    for (int i = 0; i < 2; i++) {
        double step = MAX(pair[i]->section.half_width - pair[!i]->section.half_width, 0);
        made.stations[i] = MIN(2 * step, 12) + (pair[i]->section.half_width + 8) * tangent;
        if (pair[0]->is_flowing && pair[1]->is_flowing) {
            double curve =
                speed * speed / MERGE_ACCELERATION * tangent + taper_length(step, speed) / 3;
            made.stations[i] = CLAMP(curve, made.stations[i], LONGEST_MERGE_CURVE);
        }
    }
    return made;
}

/* The angle from an arm to the next, as their centre lines leave the vertex. */
static double wedge_after(wpt_layout *layout, arm *way)
{
    arm *next = arm_next(way);
    double wedge = vector_turn(way->direction, next->direction);
    if (wedge < 0 || (wedge == 0 && next < way))
        wedge += 2 * PI;
    if (arm_onward(layout, way) && way->arc > 0)
        wedge += way->arc * way->turn / way->reach;
    if (arm_onward(layout, next) && next->arc > 0)
        wedge -= next->arc * next->turn / next->reach;
    return MAX(wedge, 0.01);
}

static corner fit_corner(wpt_layout *layout, arm *way)
{
    arm *const pair[2] = {way, arm_next(way)};
    double wedge = wedge_after(layout, way);
    if (wedge > FLAT_TO)
        return (corner){.shape = CORNER_ROUND};
    if (wedge < FLAT_FROM)
        return fit_fillet(layout, pair, wedge);
    corner made =
        fit_flat(pair, wedge, arm_onward(layout, way) == pair[1] ? CORNER_THROUGH : CORNER_FLAT);
    for (int i = 0; i < 2; i++) {
        double room = chain_find_ahead(layout, pair[i], NULL, 2 * made.stations[i]).distance / 2;
        made.stations[i] = arm_straight_reach(layout, pair[i], MIN(made.stations[i], room));
    }
    return made;
}

static corner fit_end(wpt_layout *layout, arm *way)
{
    bool is_road = way->vertex->kind == WPT_KIND_ROAD;
    if (is_road && !arm_is_two_way(way))
        return (corner){.shape = CORNER_SQUARE};
    if (!is_road || way->section.half_width >= TURNING_CIRCLE_RADIUS)
        return (corner){.shape = CORNER_ROUND};
    corner made = {.shape = CORNER_CIRCLE, .radius = CIRCLE_ENTRY_RADIUS};
    double apart = TURNING_CIRCLE_RADIUS + made.radius;
    for (int i = 0; i < 2; i++) {
        double station = apart;
        for (int round = 0; round < 12; round++) {
            pose centre = arm_edge(layout, way, station, i ? RIGHT : LEFT, made.radius);
            station += apart - vector_distance(centre.at, way->vertex->at);
            station = CLAMP(station, 0, 1.5 * apart);
        }
        made.stations[i] = made.crossings[i] = station;
    }
    return made;
}

bool vertex_needs_turning_circle(const vertex *at)
{
    int exits = 0;
    bool has_two_way = false;
    for (size_t i = 0; i < at->arm_count; i++) {
        exits += arm_has(&at->arms[i], OUTBOUND);
        has_two_way |= arm_is_two_way(&at->arms[i]);
    }
    return at->kind == WPT_KIND_ROAD && has_two_way && exits == 1;
}

static bool flows(wpt_layout *layout, arm *way)
{
    vertex *at = way->vertex;
    if (at->arm_count < 3 || at->kind != WPT_KIND_ROAD || at->has_signal || at->has_stop)
        return false;
    for (arm *other = at->arms; other < at->arms + at->arm_count; other++)
        if ((arms_straightness(way, other) < SHALLOW_COSINE &&
             arms_are_joined(layout, way, other)) ||
            arm_is_on_ring(layout, other))
            return false;
    return !vertex_needs_turning_circle(at);
}

double arm_crossing(arm *way, int side)
{
    return side == LEFT ? way->corner.crossings[0] : arm_previous(way)->corner.crossings[1];
}

/* Lanes run up to the tip of a nose, or farther if the way bends before the waypoint. */
static double flowing_setback(wpt_layout *layout, arm *way)
{
    const corner *right = &arm_previous(way)->corner;
    double on_left = way->corner.is_nose ? way->corner.crossings[0] : way->corner.stations[0];
    double on_right = right->is_nose ? right->crossings[1] : right->stations[1];
    double setback = MAX(MAX(on_left, on_right), SHORTEST_MOUTH);
    double straight = arm_straight_reach(layout, way, setback);
    return MAX(straight, MIN(setback, LONGEST_TURN));
}

static double shortest_mouth(const vertex *at)
{
    if (vertex_needs_turning_circle(at))
        return MAX(TURNING_CIRCLE_RADIUS, at->arms->section.half_width);
    if (at->kind == WPT_KIND_FOOTPATH || (at->arm_count == 1 && !arm_is_two_way(at->arms)))
        return 0.2;
    return at->arm_count == 1 ? at->arms->section.half_width : SHORTEST_MOUTH;
}

void vertex_fit_corners(wpt_layout *layout, vertex *at)
{
    if (!begin_stage(&at->done, DONE_CORNERS))
        return;
    arm *end = at->arms + at->arm_count;
    for (arm *way = at->arms; way < end; way++)
        way->is_flowing = flows(layout, way);
    for (arm *way = at->arms; way < end; way++)
        way->corner = at->arm_count == 1 ? fit_end(layout, way) : fit_corner(layout, way);
    double shortest = shortest_mouth(at);
    for (arm *way = at->arms; way < end; way++) {
        double kerbs = MAX(way->corner.stations[0], arm_previous(way)->corner.stations[1]);
        double room = kerbs < shortest ? arm_room(layout, way) : 0;
        way->mouth = MAX(kerbs, MIN(shortest, room));
        way->setback =
            way->is_flowing
                ? flowing_setback(layout, way)
                : MIN(way->mouth, MAX(at->half_width, way->section.half_width) + LONGEST_TURN);
    }
}

wpt_joint vertex_joint(wpt_layout *layout, vertex *at)
{
    if (vertex_is_plain(layout, at)) {
        const int *a = at->arms[0].section.lanes;
        const int *b = at->arms[1].section.lanes;
        return a[INBOUND] == b[OUTBOUND] && a[OUTBOUND] == b[INBOUND] ? WPT_JOINT_PLAIN
                                                                      : WPT_JOINT_TAPER;
    }
    if (at->arm_count < 2)
        return WPT_JOINT_END;
    vertex_fit_corners(layout, at);
    for (size_t i = 0; i < at->arm_count; i++)
        if (!at->arms[i].is_flowing)
            return WPT_JOINT_JUNCTION;
    return WPT_JOINT_MERGE;
}

void arm_find_junction(wpt_layout *layout, arm *way)
{
    way->junction = chain_find_behind(layout, way, NULL, LONGEST_MOUTH);
    if (way->junction.arm)
        vertex_fit_corners(layout, way->junction.arm->vertex);
}
