/* A curve's handles, from its knots and from the ways that it carries on. */
#include "shape/live/spline.h"

/* How many curves in a row may each take their direction from the next. */
enum {
    DEEPEST_GUIDE = 4
};

/* Of the chord on a knot's other side. A longer handle would swing a long span far out. */
static const double LONGEST_HANDLE = 0.8;

typedef struct spline {
    const wpt_network *network;
    const wpt_recipe *curve;
    int depth;
    bool from_centres; /* an end on a ring counts as lying at the ring's centre */
} spline;

size_t spline_next_knot(const wpt_recipe *curve, size_t place, bool ahead)
{
    while ((place += ahead ? 1 : SIZE_MAX) < curve->point_count)
        if (curve->points[place].role == WPT_ROLE_KNOT)
            return place;
    return WPT_NO_INDEX;
}

/* A ring's waypoints turn to face their arms, so an arm that took its aim from one would chase it.
 */
static vector steady_position(const wpt_network *network, wpt_id id)
{
    const wpt_recipe *ring = recipe_ring_at(network, id);
    return point_in_plane(ring ? ring->centre : wpt_network_position(network, id));
}

static vector knot_position(const spline *line, size_t knot)
{
    wpt_id id = line->curve->points[knot].id;
    return line->from_centres ? steady_position(line->network, id)
                              : point_in_plane(wpt_network_position(line->network, id));
}

static size_t end_of(const wpt_recipe *curve, bool at_start)
{
    return at_start ? 0 : curve->point_count - 1;
}

static bool carries_on_at(const wpt_recipe *curve, bool at_start)
{
    return at_start ? curve->smooth_start : curve->smooth_end;
}

static bool has_tangent(const wpt_recipe *curve, size_t knot)
{
    return curve->points[knot].tangent.x != 0 || curve->points[knot].tangent.y != 0;
}

vector spline_arc_handle(vector chord, vector direction)
{
    double cosine = vector_dot(vector_unit(chord), direction);
    return vector_scale(direction, vector_length(chord) / fmax(1.5 * (1 + cosine), 1));
}

vector spline_free_handle(vector chord, vector other_handle)
{
    vector way = vector_unit(chord);
    vector mirrored = vector_along(other_handle, way, -2 * vector_dot(other_handle, way));
    vector straight = vector_scale(vector_add(chord, other_handle), 0.5);
    double full =
        vector_length(spline_arc_handle(vector_scale(chord, -1), vector_unit(other_handle)));
    double share = full > 0 ? fmin(vector_length(other_handle) / full, 1) : 1;
    return vector_between(straight, mirrored, share * share);
}

vector spline_direction(vector before, vector at, vector after)
{
    vector in = vector_subtract(at, before), out = vector_subtract(after, at);
    vector sum = vector_add(vector_scale(vector_unit(in), vector_length(out)),
                            vector_scale(vector_unit(out), vector_length(in)));
    return vector_unit(vector_length(sum) > 1e-9 ? sum : vector_add(in, out));
}

const wpt_recipe *spline_ending_at(const wpt_network *network, wpt_id end, wpt_id neighbour,
                                   bool *at_start)
{
    const int32_t *ids;
    for (size_t i = wpt_network_recipes_at(network, end, &ids); i-- > 0;) {
        const wpt_recipe *curve = recipe_find(network, ids[i]);
        size_t count = curve->point_count;
        if (curve->kind != WPT_RECIPE_CURVE || count < 2 ||
            curve->points[0].role != WPT_ROLE_KNOT ||
            curve->points[count - 1].role != WPT_ROLE_KNOT)
            continue;
        *at_start = curve->points[0].id == end && curve->points[1].id == neighbour;
        if (*at_start ||
            (curve->points[count - 1].id == end && curve->points[count - 2].id == neighbour))
            return curve;
    }
    return NULL;
}

/* The way beyond a curve's end that it carries on from. */
typedef struct guide {
    wpt_id id;               /* its next waypoint, or WPT_NO_ID */
    const wpt_recipe *curve; /* if it is a curve that ends there too */
    bool at_start;           /* of that curve */
    size_t arms;             /* at the end, the curve's own included */
} guide;

static guide find_guide(const wpt_network *network, const wpt_recipe *curve, bool at_start)
{
    size_t end = end_of(curve, at_start);
    wpt_id id = curve->points[end].id, inner = curve->points[at_start ? 1 : end - 1].id;
    vector here = point_in_plane(wpt_network_position(network, id));
    wpt_id next_knot = curve->points[spline_next_knot(curve, end, at_start)].id;
    vector onward = vector_unit(vector_subtract(steady_position(network, next_knot), here));
    guide found = {WPT_NO_ID};
    wpt_link link;
    adjacent others;
    if (!get_either_link(network, id, inner, &link))
        return found;
    find_adjacent(network, id, link.kind, &others);
    found.arms = others.count;
    double best = others.count > 2 ? 0 : -INFINITY;
    for (size_t i = 0; i < others.count; i++) {
        wpt_id other = past_crossings(network, id, others.ids[i]);
        double straightness =
            vector_dot(onward, vector_unit(vector_subtract(here, steady_position(network, other))));
        if (others.ids[i] == inner || straightness <= best)
            continue;
        best = straightness;
        found.id = other;
        found.curve = spline_ending_at(network, id, others.ids[i], &found.at_start);
    }
    return found;
}

static bool guides_back(const guide *way)
{
    return way->curve && carries_on_at(way->curve, way->at_start) &&
           !has_tangent(way->curve, end_of(way->curve, way->at_start));
}

static wpt_id next_knot_of(const wpt_recipe *curve, bool at_start)
{
    return curve->points[spline_next_knot(curve, end_of(curve, at_start), at_start)].id;
}

static vector handle_of(const spline *line, size_t knot, bool ahead);

/* The direction into the curve from one end, if what lies beyond that end decides it. */
static bool guided_direction(const spline *line, bool at_start, vector *direction)
{
    const wpt_network *network = line->network;
    size_t end = end_of(line->curve, at_start);
    vector here = knot_position(line, end);
    const wpt_recipe *ring = recipe_ring_at(network, line->curve->points[end].id);
    if (ring) {
        *direction = vector_unit(vector_subtract(here, point_in_plane(ring->centre)));
        return !line->from_centres;
    }
    if (!carries_on_at(line->curve, at_start) || line->depth == DEEPEST_GUIDE)
        return false;
    guide way = find_guide(network, line->curve, at_start);
    if (guides_back(&way)) {
        *direction =
            spline_direction(steady_position(network, next_knot_of(way.curve, way.at_start)), here,
                             steady_position(network, next_knot_of(line->curve, at_start)));
    } else if (way.curve) {
        const spline other = {network, way.curve, line->depth + 1, line->from_centres};
        vector handle = handle_of(&other, end_of(way.curve, way.at_start), way.at_start);
        *direction = vector_unit(vector_scale(handle, -1));
    } else if (way.id != WPT_NO_ID) {
        *direction = vector_unit(vector_subtract(here, steady_position(network, way.id)));
    }
    return way.id != WPT_NO_ID;
}

/* False at a free end. */
static bool fixed_handle(const spline *line, size_t knot, bool ahead, vector *handle)
{
    const wpt_recipe *curve = line->curve;
    size_t opposite = spline_next_knot(curve, knot, !ahead);
    vector here = knot_position(line, knot), direction;
    vector there = knot_position(line, spline_next_knot(curve, knot, ahead));
    vector chord = vector_subtract(there, here);
    vector beyond = opposite == WPT_NO_INDEX ? here : knot_position(line, opposite);
    double other_chord = vector_distance(beyond, here);
    if (has_tangent(curve, knot)) {
        double factor = other_chord > 0 ? vector_length(chord) / other_chord : 1;
        *handle = vector_scale(point_in_plane(curve->points[knot].tangent), ahead ? 1 : -factor);
    } else if (opposite != WPT_NO_INDEX) {
        direction = spline_direction(beyond, here, there);
        *handle = vector_scale(direction, fmin(vector_length(spline_arc_handle(chord, direction)),
                                               LONGEST_HANDLE * other_chord));
    } else if (guided_direction(line, ahead, &direction)) {
        *handle = spline_arc_handle(chord, direction);
    } else {
        return false;
    }
    return true;
}

static vector handle_of(const spline *line, size_t knot, bool ahead)
{
    vector handle;
    if (fixed_handle(line, knot, ahead, &handle))
        return handle;
    size_t other = spline_next_knot(line->curve, knot, ahead);
    vector chord = vector_subtract(knot_position(line, other), knot_position(line, knot));
    return fixed_handle(line, other, !ahead, &handle) ? spline_free_handle(chord, handle)
                                                      : vector_scale(chord, 1.0 / 3);
}

vector spline_handle(const wpt_network *network, const wpt_recipe *curve, size_t knot, bool ahead)
{
    return handle_of(&(spline){network, curve}, knot, ahead);
}

vector spline_aim(const wpt_network *network, const wpt_recipe *curve, bool at_start)
{
    const spline line = {network, curve, .from_centres = true};
    return vector_unit(handle_of(&line, end_of(curve, at_start), at_start));
}

static double gradient(const wpt_network *network, wpt_id from, wpt_id to)
{
    wpt_point a = wpt_network_position(network, from), b = wpt_network_position(network, to);
    double run = plane_distance(a, b);
    return run > 0 ? (b.z - a.z) / run : 0;
}

double spline_end_slope(const wpt_network *network, const wpt_recipe *curve, bool at_start)
{
    wpt_id end = curve->points[end_of(curve, at_start)].id;
    guide way = find_guide(network, curve, at_start);
    /* A ramp that climbed within a junction would twist its surface. */
    if (!carries_on_at(curve, at_start) || way.id == WPT_NO_ID)
        return way.arms > 2 ? 0 : NAN;
    if (!guides_back(&way))
        return gradient(network, way.id, end);
    double in = gradient(network, next_knot_of(way.curve, way.at_start), end);
    double out = gradient(network, end, next_knot_of(curve, at_start));
    return in * out > 0 ? 2 * in * out / (in + out) : 0;
}

bezier spline_span(const wpt_network *network, const wpt_recipe *curve, size_t first, size_t last)
{
    const spline line = {network, curve};
    vector start = knot_position(&line, first), end = knot_position(&line, last);
    return (bezier){{start, vector_add(start, handle_of(&line, first, true)),
                     vector_add(end, handle_of(&line, last, false)), end}};
}

vector bezier_at(const bezier *span, double along)
{
    bezier left = *span;
    for (size_t count = 3; count > 0; count--)
        for (size_t i = 0; i < count; i++)
            left.controls[i] = vector_between(left.controls[i], left.controls[i + 1], along);
    return left.controls[0];
}

/* A ternary search between two parameters. */
static double refine(const bezier *span, vector point, double low, double high)
{
    enum {
        ROUNDS = 36
    };
    for (int round = 0; round < ROUNDS; round++) {
        double third = (high - low) / 3;
        if (vector_distance(bezier_at(span, low + third), point) <=
            vector_distance(bezier_at(span, high - third), point))
            high -= third;
        else
            low += third;
    }
    return (low + high) / 2;
}

static double search(const bezier *span, vector point, double guess, double near_enough,
                     int samples)
{
    const double step = 1.0 / samples;
    double best = guess, nearest = INFINITY;
    double before = INFINITY, here = vector_distance(bezier_at(span, 0), point);
    for (int i = 0; i <= samples; i++) {
        double at = i * step;
        double after = i < samples ? vector_distance(bezier_at(span, at + step), point) : INFINITY;
        if (here <= before && here <= after) {
            double found = refine(span, point, fmax(at - step, 0), fmin(at + step, 1));
            double distance = fmax(vector_distance(bezier_at(span, found), point), near_enough);
            if (distance < nearest ||
                (distance == nearest && fabs(found - guess) < fabs(best - guess))) {
                best = found;
                nearest = distance;
            }
        }
        before = here;
        here = after;
    }
    return best;
}

double bezier_nearest(const bezier *span, vector point, double guess, double near_enough)
{
    enum {
        SAMPLES = 96,
        FINE_SAMPLES = 8 * SAMPLES
    };
    double along = search(span, point, guess, near_enough, SAMPLES);
    /* Both legs of a hairpin can lie between two samples. */
    if (vector_distance(bezier_at(span, along), point) > near_enough)
        along = search(span, point, guess, near_enough, FINE_SAMPLES);
    return along;
}
