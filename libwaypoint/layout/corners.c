/* Chooses the shape of each corner of a junction, and fits it to the edges of its two arms. */
#include "layout/corners.h"

#include "layout/chain.h"
#include "layout/mates.h"
#include "layout/tapers.h"

#define DEGREE (PI / 180)

/* The angles between two arms for which their corner is flat. */
#define FLAT_FROM (140 * DEGREE)
#define FLAT_TO (220 * DEGREE)

#define SHALLOW_ANGLE (35 * DEGREE)
#define SHALLOW_COSINE 0.82

#define STRAIGHT_COSINE 0.94 /* 20 degrees */

#define NOSE_RADIUS 0.6
#define HIGHEST_NOSE_STEP 0.6    /* between its two arms, beyond which it would be a wall */
#define UNUSED_CORNER_RADIUS 2.0 /* where nobody turns */
#define LONGEST_FLARE 5.0        /* metres of an edge that an obtuse corner takes */
#define CIRCLE_ENTRY_RADIUS 3.25

#define SHORTEST_MOUTH 3.0
#define LONGEST_TURNING_MOUTH 60

/* Metres beyond a waypoint's circle within which vehicles make their turns. */
#define LONGEST_TURN 10

/* Metres by which a corner may run on past the next junction, if the way does and if not. */
#define OVERRUN 8
#define END_OVERRUN 1

#define MERGE_ACCELERATION 2.0 /* m/s^2 sideways */
#define LONGEST_MERGE_CURVE 50

pose arm_edge(wpt_layout *layout, arm *way, double station, int side, double outside)
{
    spot on = chain_spot(layout, way, station);
    pose at = arm_pose(layout, on.arm, on.station);
    at.at = vector_along(at.at, vector_left(at.direction),
                         side * (arm_half_width(layout, on.arm, on.station) + outside));
    return at;
}

/* The metres that a point beside the way moves for each metre of station. */
static double edge_stretch(wpt_layout *layout, arm *way, double station, int side, double outside)
{
    spot on = chain_spot(layout, way, station);
    double stretch = 1 - arm_curvature(layout, on.arm, on.station) * side *
                             (on.arm->section.half_width + outside);
    return MAX(stretch, 0.4);
}

/* Finds by Newton's method where a circle touches the two edges of a corner. */
static bool fit_circle(wpt_layout *layout, arm *const pair[2], const double limits[2],
                       double radius, double stations[2])
{
    static const int sides[2] = {LEFT, RIGHT};
    for (int round = 0; round < 16; round++) {
        pose a = arm_edge(layout, pair[0], stations[0], LEFT, radius);
        pose b = arm_edge(layout, pair[1], stations[1], RIGHT, radius);
        vector gap = vector_subtract(b.at, a.at);
        if (vector_dot(gap, gap) < 1e-6)
            return true;
        double sine = vector_cross(a.direction, b.direction);
        /* Edges that still close in on each other can only part farther out. */
        double steps[2] = {5, 5};
        if (sine > 1e-3) {
            steps[0] = vector_cross(gap, b.direction) / sine;
            steps[1] = vector_cross(gap, a.direction) / sine;
        }
        double longest = MAX(MAX(fabs(steps[0]), fabs(steps[1])), 20);
        for (int i = 0; i < 2; i++) {
            double stretch = edge_stretch(layout, pair[i], stations[i], sides[i], radius);
            double next = stations[i] + steps[i] * (20 / longest) / stretch;
            stations[i] = CLAMP(next, -pair[i]->section.half_width - OVERRUN, limits[i]);
        }
    }
    return false;
}

static double room_on(wpt_layout *layout, arm *way)
{
    double longest = way->is_flowing ? LONGEST_MOUTH : LONGEST_TURNING_MOUTH;
    landmark far = chain_find_ahead(layout, way, NULL, longest - OVERRUN);
    bool runs_on = !far.arm || arm_onward(layout, far.arm);
    return far.distance + (runs_on ? OVERRUN : END_OVERRUN);
}

static bool is_turned(const wpt_layout *layout, const arm *a, const arm *b)
{
    return arm_leads_to(layout, a, b) || arm_leads_to(layout, b, a);
}

static double wanted_radius(const wpt_layout *layout, arm *const pair[2], double wedge)
{
    vector half = vector_from_angle((PI - wedge) / 2);
    double a = kerb_radius(pair[0], half.x);
    double b = kerb_radius(pair[1], half.x);
    double radius = MAX(a, b);
    if (!is_turned(layout, pair[0], pair[1]))
        return MIN(radius, wedge < SHALLOW_ANGLE ? NOSE_RADIUS : UNUSED_CORNER_RADIUS);
    /* An obtuse corner may be wider, as long as it cuts in no farther than a square one. */
    double flare = MIN(0.41 * radius * half.x / (1 - half.x), LONGEST_FLARE * half.x / half.y);
    return MAX(radius, flare);
}

/* Whether a circle fits near the crossing. Ways that wind about may part again much later. */
static bool fit_radius(wpt_layout *layout, arm *const pair[2], const double limits[2], corner *made)
{
    vector a = arm_edge(layout, pair[0], made->crossings[0], LEFT, 0).direction;
    vector b = arm_edge(layout, pair[1], made->crossings[1], RIGHT, 0).direction;
    double tangent = made->radius * (1 + vector_dot(a, b)) / MAX(vector_cross(a, b), 1e-3);
    double near[2];
    for (int i = 0; i < 2; i++) {
        double guess = made->crossings[i] + tangent;
        near[i] = MIN(limits[i], guess + 2 * tangent + 2);
        made->stations[i] = MIN(guess, near[i]);
    }
    if (!fit_circle(layout, pair, near, made->radius, made->stations))
        return false;
    double step = chain_height(layout, pair[0], made->stations[0]) -
                  chain_height(layout, pair[1], made->stations[1]);
    return !made->is_nose || fabs(step) < HIGHEST_NOSE_STEP;
}

static corner fit_fillet(wpt_layout *layout, arm *const pair[2], double wedge)
{
    const double limits[2] = {room_on(layout, pair[0]), room_on(layout, pair[1])};
    corner made = {.shape = CORNER_FILLET};
    if (!fit_circle(layout, pair, limits, 0, made.crossings)) {
        double reach = pair[0]->section.half_width + LONGEST_TURN;
        for (int i = 0; i < 2; i++)
            reach = chain_find_ahead(layout, pair[i], NULL, reach).distance;
        return (corner){{reach, reach}, {reach, reach}, .shape = CORNER_OPEN};
    }
    made.is_nose =
        wedge < SHALLOW_ANGLE && (!is_turned(layout, pair[0], pair[1]) ||
                                  (!arm_is_two_way(pair[0]) && !arm_is_two_way(pair[1])));
    made.radius = wanted_radius(layout, pair, wedge);
    for (int tries = 0; tries < 4; tries++) {
        if (fit_radius(layout, pair, limits, &made))
            return made;
        made.radius *= 0.6;
    }
    made.radius = 0;
    made.stations[0] = made.crossings[0];
    made.stations[1] = made.crossings[1];
    return made;
}

double arm_straight_reach(wpt_layout *layout, arm *way, double limit)
{
    vector start = arm_pose(layout, way, 0).direction;
    chain walk = {.arm = way};
    do {
        double width = walk.arm->section.half_width / way->section.half_width;
        if (width < 0.8 || width > 1.25 || vector_dot(start, walk.arm->direction) < STRAIGHT_COSINE)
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
        if ((arms_straightness(way, other) < SHALLOW_COSINE && is_turned(layout, way, other)) ||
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
        double room = kerbs < shortest ? room_on(layout, way) : 0;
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

landmark arm_junction(wpt_layout *layout, arm *way)
{
    if (begin_stage(&way->done, DONE_JUNCTION)) {
        way->junction = chain_find_behind(layout, way, NULL, LONGEST_MOUTH);
        if (way->junction.arm)
            vertex_fit_corners(layout, way->junction.arm->vertex);
    }
    return way->junction;
}
