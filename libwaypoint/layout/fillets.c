/* Fits a circle between the edges of two arms, which may curve and taper. */
#include "layout/fillets.h"

#include "layout/chain.h"
#include "layout/tapers.h"

/* Metres. */
#define NOSE_RADIUS 0.6
#define HIGHEST_NOSE_STEP 0.6    /* between its two arms, beyond which it would be a wall */
#define UNUSED_CORNER_RADIUS 2.0 /* where nobody turns */
#define LONGEST_FLARE 5.0        /* metres of an edge that an obtuse corner takes */
#define LONGEST_TURNING_MOUTH 60

/* Metres by which a corner may run on past the next junction, if the way does. */
#define OVERRUN 8

pose arm_edge(wpt_layout *layout, arm *way, double station, int side, double outside)
{
    spot on = chain_spot(layout, way, station);
    pose at = arm_pose(layout, on.arm, on.station);
    at.at = vector_along(at.at, vector_left(at.direction),
                         side * (arm_half_width(layout, on.arm, on.station) + outside));
    return at;
}

static vector edge_direction(wpt_layout *layout, arm *way, double station)
{
    spot on = chain_spot(layout, way, station);
    return arm_pose(layout, on.arm, on.station).direction;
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

double arm_room(wpt_layout *layout, arm *way)
{
    double longest = way->is_flowing ? LONGEST_MOUTH : LONGEST_TURNING_MOUTH;
    landmark far = chain_find_ahead(layout, way, NULL, longest - OVERRUN);
    bool runs_on = !far.arm || arm_onward(layout, far.arm);
    return far.distance + (runs_on ? OVERRUN : 0);
}

bool arms_are_joined(const wpt_layout *layout, const arm *a, const arm *b)
{
    return arm_leads_to(layout, a, b) || arm_leads_to(layout, b, a);
}

static double wanted_radius(const wpt_layout *layout, arm *const pair[2], double wedge)
{
    vector half = vector_from_angle((PI - wedge) / 2);
    double a = kerb_radius(pair[0], half.x);
    double b = kerb_radius(pair[1], half.x);
    double radius = MAX(a, b);
    if (!arms_are_joined(layout, pair[0], pair[1]))
        return MIN(radius, wedge < SHALLOW_ANGLE ? NOSE_RADIUS : UNUSED_CORNER_RADIUS);
    /* An obtuse corner may be wider, as long as it cuts in no farther than a square one. */
    double flare = MIN(0.41 * radius * half.x / (1 - half.x), LONGEST_FLARE * half.x / half.y);
    return MAX(radius, flare);
}

/* Whether a circle fits near the crossing. Ways that wind about may part again much later. */
static bool fit_radius(wpt_layout *layout, arm *const pair[2], const double limits[2], corner *made)
{
    vector a = edge_direction(layout, pair[0], made->crossings[0]);
    vector b = edge_direction(layout, pair[1], made->crossings[1]);
    double tangent = made->radius * (1 + vector_dot(a, b)) / MAX(vector_cross(a, b), 1e-3);
    double near[2];
    for (int i = 0; i < 2; i++) {
        double guess = made->crossings[i] + tangent;
        near[i] = MIN(limits[i], guess + 2 * tangent + 2);
        made->stations[i] = MIN(guess, near[i]);
    }
    if (!fit_circle(layout, pair, near, made->radius, made->stations))
        return false;
    if (!made->is_nose)
        return true;
    double step = chain_height(layout, pair[0], made->stations[0]) -
                  chain_height(layout, pair[1], made->stations[1]);
    return fabs(step) < HIGHEST_NOSE_STEP;
}

corner fit_fillet(wpt_layout *layout, arm *const pair[2], double wedge)
{
    const double limits[2] = {arm_room(layout, pair[0]), arm_room(layout, pair[1])};
    corner made = {.shape = CORNER_FILLET};
    if (!fit_circle(layout, pair, limits, 0, made.crossings)) {
        double reach = pair[0]->section.half_width + LONGEST_TURN;
        for (int i = 0; i < 2; i++)
            reach = chain_find_ahead(layout, pair[i], NULL, reach).distance;
        return (corner){{reach, reach}, {reach, reach}, .shape = CORNER_OPEN};
    }
    made.is_nose =
        wedge < SHALLOW_ANGLE && (!arms_are_joined(layout, pair[0], pair[1]) ||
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
