/*
 * Tries the shapes that can join two poses, simplest first, and keeps the one that best stays on
 * the road without a tight radius or needless steering. The last family, arc-line-arc and
 * arc-arc-arc of one radius (Dubins paths), joins any two poses.
 */
#include "geometry/curve.h"

#include "support/array.h"

#include <stdbool.h>

/* Below this a vehicle would seem to spin on the spot. */
#define TIGHTEST_RADIUS 1.1

/* Metres up an arm that a turn may use for its swing. Farther out it is just the wrong side. */
#define FARTHEST_SWING 11.0

/* Costs: of a turn at the radius that the driver likes, and of one that leaves the road. */
#define GOOD_COST 3.5
#define POOR_COST 11
#define BEND_COST 2.6  /* times the radius that the driver likes, over the tightest one */
#define TIGHT_COST 3   /* more, if that is less */
#define SWING_MERIT 14 /* for each metre by which a nose swings out less */
#define KERB_COST 12   /* for each metre by which a wheel leaves the paving */

typedef struct stroke {
    double length, curvature;
} stroke;

enum {
    STROKES = 5 /* a straight, one of the shapes of three strokes, and a straight */
};

typedef struct curve_search {
    const curve_request *request;
    double net_turn;
    double range;  /* beyond the middle of the junction */
    double lead;   /* the length of both straights */
    pose from, to; /* between them */
    stroke best[STROKES];
    double best_cost;
} curve_search;

/* Equal steps along a stroke, which come out as piece_pose() would give them. */
typedef struct pace {
    vector half_turn;
    double chord;
    int count;
    bool is_straight;
} pace;

static inline pace pace_along(stroke part, double longest)
{
    pace made = {.count = (int)MIN(ceil(part.length / longest), 24),
                 .is_straight = part.curvature == 0};
    if (made.count <= 0)
        return made;
    made.chord = part.length / made.count;
    if (!made.is_straight) {
        made.half_turn = vector_from_angle(part.curvature * made.chord / 2);
        made.chord = 2 * made.half_turn.y / part.curvature;
    }
    return made;
}

static inline void take_step(pose *walker, const pace *steps)
{
    if (steps->is_straight) {
        walker->at = vector_along(walker->at, walker->direction, steps->chord);
        return;
    }
    vector chord = vector_rotate(walker->direction, steps->half_turn);
    walker->at = vector_along(walker->at, chord, steps->chord);
    walker->direction = vector_rotate(chord, steps->half_turn);
}

/* Stops looking once it has found a corridor that the point is no more than `enough` beyond. */
static double beyond_edge(const curve_request *request, size_t first, size_t end, vector point,
                          double enough)
{
    double least = INFINITY;
    for (size_t i = first; i < end && least > enough; i++) {
        const corridor *way = &request->corridors[i];
        vector nearest = vector_along(way->from, vector_subtract(way->to, way->from),
                                      segment_nearest(way->from, way->to, point));
        double beyond = vector_distance(nearest, point) - way->reach;
        least = MIN(least, beyond);
    }
    return least;
}

static double beyond_middle(const curve_request *request, vector point)
{
    return beyond_edge(request, 0, request->middle_count, point, -INFINITY);
}

/* Stops counting once the cost is above `enough`. */
static double straying_cost(const curve_search *search, const stroke strokes[STROKES],
                            double enough)
{
    const curve_request *request = search->request;
    double farthest = 0;
    double worst = request->ground ? CURVE_STRAYING : -request->half_width / 2; /* costs nothing */
    double cost = 0;
    pose walker = request->from;
    for (int i = 0; i < STROKES && cost <= enough; i++) {
        pace steps = pace_along(strokes[i], 1.2);
        for (int k = 0; k < steps.count && cost <= enough; k++) {
            take_step(&walker, &steps);
            double out = beyond_middle(request, walker.at);
            farthest = MAX(farthest, out);
            if (out > worst) {
                double beyond = beyond_edge(request, request->middle_count, request->corridor_count,
                                            walker.at, worst);
                worst = MAX(worst, MIN(out, beyond));
            }
            /* A wheel on the kerb is a blemish. A centre well off the road is a fault. */
            double blemish = request->ground ? 0 : 1.2 * MAX(0, worst + request->half_width / 2);
            cost = blemish + 50 * MAX(0, worst - (request->ground ? CURVE_STRAYING : 1.2)) +
                   50 * MAX(0, farthest - search->range);
        }
    }
    return cost;
}

/* Likewise. */
static double kerb_cost(const curve_request *request, const stroke strokes[STROKES], double enough)
{
    double worst = 0;
    pose walker = request->from;
    for (int i = 0; i < STROKES; i++) {
        pace steps = pace_along(strokes[i], 1.5);
        for (int k = 0; k < steps.count && KERB_COST * worst < enough; k++) {
            take_step(&walker, &steps);
            for (int side = -1; side <= 1; side += 2) {
                vector wheel = vector_along(walker.at, vector_left(walker.direction),
                                            side * request->half_width);
                double off = paving_distance(request->ground, wheel, 3);
                worst = MAX(worst, off);
            }
        }
    }
    return KERB_COST * worst;
}

static void consider_strokes(curve_search *search, const stroke strokes[STROKES], double merit)
{
    double length = 0;
    double steering = 0;
    double tightest = 0;
    for (int i = 0; i < STROKES; i++) {
        length += strokes[i].length;
        steering += fabs(strokes[i].length * strokes[i].curvature);
        if (strokes[i].length * fabs(strokes[i].curvature) > 1e-3)
            tightest = MAX(tightest, fabs(strokes[i].curvature));
    }
    if (tightest > 1.001 / TIGHTEST_RADIUS)
        return;
    double radius = search->request->radius;
    double cost =
        BEND_COST * radius * tightest + (steering - fabs(search->net_turn)) + 0.02 * length - merit;
    cost += tightest * radius > 1.001 ? TIGHT_COST : 0;
    if (cost < search->best_cost)
        cost += straying_cost(search, strokes, search->best_cost - cost + 1e-6);
    if (cost < search->best_cost && search->request->ground)
        cost += kerb_cost(search->request, strokes, search->best_cost - cost);
    if (cost < search->best_cost) {
        search->best_cost = cost;
        for (int i = 0; i < STROKES; i++)
            search->best[i] = strokes[i];
    }
}

static void consider(curve_search *search, stroke first, stroke second, stroke third)
{
    consider_strokes(search, (stroke[]){{search->lead, 0}, first, second, third, {search->lead, 0}},
                     0);
}

/* A gentle arc after the tight one moves that one over, so that a nose stays nearer its lane. */
static void try_eased_corner(curve_search *search, double before, double after, vector half)
{
    double tight = search->request->radius;
    double gentle = EASING_RADII * tight;
    double shift = search->request->swing;
    double cosine = 1 - shift / (gentle - tight);
    vector eased = {cosine, sqrt(1 - cosine * cosine)};
    double angle = vector_angle(eased);
    double side = search->net_turn > 0 ? 1 : -1;
    double aside = shift / (2 * half.x * half.y);
    after -= (tight + shift) * half.y / half.x - aside + (gentle - tight) * eased.y;
    before -= tight * half.y / half.x + aside;
    if (before >= 0 && after >= 0 && angle < fabs(search->net_turn))
        consider_strokes(search,
                         (stroke[]){{before, 0},
                                    {tight * (fabs(search->net_turn) - angle), side / tight},
                                    {gentle * angle, side / gentle},
                                    {after, 0},
                                    {0, 0}},
                         SWING_MERIT * shift);
}

/* Line, arc, line, round the corner where the two directions meet. */
static void try_corner(curve_search *search)
{
    const curve_request *request = search->request;
    vector span = vector_subtract(request->to.at, request->from.at);
    double sine = vector_cross(request->from.direction, request->to.direction);
    if (fabs(sine) < 1e-4)
        return;
    double before = vector_cross(span, request->to.direction) / sine;
    double after = vector_cross(request->from.direction, span) / sine;
    if (before <= 0 || after <= 0)
        return;
    vector half = vector_from_angle(fabs(search->net_turn) / 2);
    double widest = MIN(before, after) * half.x / half.y;
    if (request->swing > 0)
        try_eased_corner(search, before, after, half);
    const double radii[] = {widest, request->radius, widest * 0.75, widest * 0.5};
    for (size_t i = 0; i < COUNT_OF(radii); i++) {
        double tangent = radii[i] * half.y / half.x;
        if (radii[i] <= widest)
            consider(search, (stroke){MAX(0, before - tangent), 0},
                     (stroke){radii[i] * fabs(search->net_turn), (sine > 0 ? 1 : -1) / radii[i]},
                     (stroke){MAX(0, after - tangent), 0});
    }
}

static stroke arc_to(vector from, vector direction, vector to)
{
    vector chord = vector_subtract(to, from);
    double length = vector_length(chord);
    double sine = length > 0 ? vector_cross(direction, chord) / length : 0;
    if (fabs(sine) < 1e-6)
        return (stroke){length, vector_dot(direction, chord) < 0 ? INFINITY : 0};
    double curvature = 2 * sine / length;
    return (stroke){2 * vector_turn(direction, chord) / curvature, curvature};
}

/* Two arcs whose tangents are equally long. */
static void try_two_arcs(curve_search *search)
{
    pose from = search->request->from;
    pose to = search->request->to;
    vector span = vector_subtract(to.at, from.at);
    double ahead = vector_dot(span, vector_add(from.direction, to.direction));
    double spread = 2 * (1 - vector_dot(from.direction, to.direction));
    double square = vector_dot(span, span);
    double divisor = ahead + sqrt(MAX(0, ahead * ahead + spread * square));
    if (divisor < 1e-3)
        return;
    vector first = vector_along(from.at, from.direction, square / divisor);
    vector second = vector_along(to.at, to.direction, -square / divisor);
    vector joint = vector_scale(vector_add(first, second), 0.5);
    consider(search, arc_to(from.at, from.direction, joint),
             arc_to(joint, vector_unit(vector_subtract(second, first)), to.at), (stroke){0, 0});
}

/* `side` is 1 for a turn to the left and -1 for one to the right. */
static stroke arc_between(vector from, vector to, int side, double radius)
{
    double angle = vector_turn(from, to) * side;
    return (stroke){(angle < -1e-6 ? angle + 2 * PI : MAX(angle, 0)) * radius, side / radius};
}

static void try_circles(curve_search *search, double radius, int side, int last_side)
{
    pose from = search->from;
    pose to = search->to;
    vector first = vector_along(from.at, vector_left(from.direction), side * radius);
    vector last = vector_along(to.at, vector_left(to.direction), last_side * radius);
    double apart = vector_distance(first, last);
    vector axis = vector_unit(vector_subtract(last, first));
    double shift = (side - last_side) * radius;
    if (apart >= fabs(shift)) {
        double straight = sqrt(apart * apart - shift * shift);
        vector along = vector_rotate(axis, vector_unit((vector){straight, shift}));
        consider(search, arc_between(from.direction, along, side, radius), (stroke){straight, 0},
                 arc_between(along, to.direction, last_side, radius));
    }
    if (side == last_side && apart < 4 * radius) {
        double height = sqrt(4 * radius * radius - apart * apart / 4);
        vector out = vector_rotate(axis, vector_unit((vector){apart / 2, side * height}));
        vector back = vector_rotate(axis, vector_unit((vector){apart / 2, -side * height}));
        vector enter = vector_scale(vector_left(out), side);
        vector leave = vector_scale(vector_left(back), -side);
        consider(search, arc_between(from.direction, enter, side, radius),
                 arc_between(enter, leave, -side, radius),
                 arc_between(leave, to.direction, side, radius));
    }
}

/* Whether no curve on circles this small can be the best. One that hardly turns may use none. */
static bool is_too_tight(const curve_search *search, double radius)
{
    double tightness = search->request->radius / radius;
    return fabs(search->net_turn) > 0.01 &&
           BEND_COST * tightness + (tightness > 1.01 ? TIGHT_COST : 0) > search->best_cost + 0.01;
}

static void try_all_circles(curve_search *search, double lead)
{
    search->lead = lead;
    search->from = search->request->from;
    search->to = search->request->to;
    search->from.at = vector_along(search->from.at, search->from.direction, lead);
    search->to.at = vector_along(search->to.at, search->to.direction, -lead);
    for (double radius = search->request->radius;;) {
        radius = MAX(radius, TIGHTEST_RADIUS);
        if (is_too_tight(search, radius))
            return;
        for (int sides = 0; sides < 4; sides++)
            try_circles(search, radius, sides & 1 ? 1 : -1, sides & 2 ? 1 : -1);
        if (radius == TIGHTEST_RADIUS)
            return;
        radius *= 0.78;
    }
}

static size_t lay_pieces(const curve_search *search, piece pieces[CURVE_PIECES])
{
    const curve_request *request = search->request;
    const stroke *strokes = search->best;
    double length = 0;
    for (int i = 0; i < STROKES; i++)
        length += strokes[i].length;
    length = MAX(length, 0.01);
    piece next = {.start = request->from,
                  .slope = (float)((request->to.z - request->from.z) / length)};
    size_t count = 0;
    for (int i = 0; i < STROKES; i++) {
        if (strokes[i].length <= 1e-3)
            continue;
        double quarters = ceil(fabs(strokes[i].length * strokes[i].curvature) / (PI / 2) - 1e-3);
        int parts = (int)CLAMP(quarters, 1, 4);
        for (int k = 0; k < parts; k++) {
            next.length = strokes[i].length / parts;
            next.curvature = strokes[i].curvature;
            pieces[count++] = next;
            next.start = piece_pose(&next, next.length);
        }
    }
    if (count == 0) {
        next.length = length;
        pieces[count++] = next;
    }
    return count;
}

size_t curve_join(const curve_request *request, piece pieces[CURVE_PIECES])
{
    curve_search search = {.request = request,
                           .net_turn = vector_turn(request->from.direction, request->to.direction),
                           .best_cost = INFINITY};
    vector span = vector_subtract(request->to.at, request->from.at);
    double ahead = vector_dot(span, request->from.direction);
    if (fabs(search.net_turn) < 2e-3 && ahead >= 0 &&
        fabs(vector_cross(request->from.direction, span)) < 2e-3) {
        search.best[0].length = ahead;
        return lay_pieces(&search, pieces);
    }
    double from_out = beyond_middle(request, request->from.at);
    double to_out = beyond_middle(request, request->to.at);
    search.range = MAX(MAX(from_out, to_out) + 0.3, FARTHEST_SWING);
    try_corner(&search);
    try_two_arcs(&search);
    if (search.best_cost > GOOD_COST)
        try_all_circles(&search, 0);
    /* Where cutting straight across would leave the road, it follows the road further in first. */
    for (int leads = 1; leads <= 4 && search.best_cost > POOR_COST; leads++)
        try_all_circles(&search, leads * 0.75 * request->radius);
    return lay_pieces(&search, pieces);
}
