/* Measures a curve. Heights follow a monotone cubic (Fritsch and Butland), so none overshoots. */
#include "shape/live/course.h"

/* At most, for one link. */
static const double BEND = 10 * DEGREE;
static const double SAG = 0.5; /* metres between the link and the curve */
static const double CHANGE_OF_SLOPE = 0.025;

double course_read(const double table[SPAN_SAMPLES + 1], double along)
{
    double place = along * SPAN_SAMPLES, sample = fmin(floor(place), SPAN_SAMPLES - 1);
    const double *pair = table + (size_t)sample;
    return pair[0] + (pair[1] - pair[0]) * (place - sample);
}

static double invert(const double table[SPAN_SAMPLES + 1], double value)
{
    size_t i = 0;
    while (i + 1 < SPAN_SAMPLES && table[i + 1] < value)
        i++;
    double step = table[i + 1] - table[i];
    double share = step > 0 ? fmin(fmax((value - table[i]) / step, 0), 1) : 0;
    return ((double)i + share) / SPAN_SAMPLES;
}

double course_along(const course_span *span, double progress)
{
    return invert(span->progress, progress);
}

static double height_at(const course *line, double distance)
{
    size_t low = 0, high = line->levels.count - 1;
    while (high - low > 1) {
        size_t middle = (low + high) / 2;
        *(line->levels.items[middle].distance <= distance ? &low : &high) = middle;
    }
    const course_level *a = &line->levels.items[low], *b = &line->levels.items[high];
    double run = b->distance - a->distance;
    if (!(run > 0))
        return a->height;
    double t = (distance - a->distance) / run;
    return a->height + (b->height - a->height) * t * t * (3 - 2 * t) +
           run * t * (1 - t) * (a->slope * (1 - t) - b->slope * t);
}

wpt_point course_at(const course *line, const course_span *span, double along)
{
    vector at = bezier_at(&span->shape, along);
    return (wpt_point){at.x, at.y, height_at(line, span->start + course_read(span->length, along))};
}

static double secant(const course_level *a, const course_level *b)
{
    return b->distance > a->distance ? (b->height - a->height) / (b->distance - a->distance) : 0;
}

/* A given slope, within what stays monotone; or else the one that makes a parabola. */
static double end_slope(double given, double secant_slope, double other_slope)
{
    if (isnan(given))
        return isnan(other_slope) ? secant_slope : (3 * secant_slope - other_slope) / 2;
    double most = fmax(3 * fabs(secant_slope), 0.15);
    return fmin(fmax(given, -most), most);
}

static void find_slopes(const shaping *work, const wpt_recipe *curve, course *line)
{
    course_level *levels = line->levels.items;
    size_t last = line->levels.count - 1;
    levels[0].slope = spline_end_slope(work->network, curve, true);
    levels[last].slope = -spline_end_slope(work->network, curve, false);
    for (size_t i = 1; i < last; i++) {
        double in = secant(&levels[i - 1], &levels[i]), out = secant(&levels[i], &levels[i + 1]);
        levels[i].slope = in * out > 0 ? 2 * in * out / (in + out) : 0;
    }
    double first = end_slope(levels[0].slope, secant(&levels[0], &levels[1]), levels[1].slope);
    levels[last].slope = end_slope(levels[last].slope, secant(&levels[last - 1], &levels[last]),
                                   levels[last - 1].slope);
    levels[0].slope = first;
}

static void measure_length(course_span *span)
{
    vector last = span->shape.controls[0];
    span->length[0] = 0;
    for (size_t i = 1; i <= SPAN_SAMPLES; i++) {
        vector at = bezier_at(&span->shape, (double)i / SPAN_SAMPLES);
        span->length[i] = span->length[i - 1] + vector_distance(last, at);
        last = at;
    }
}

/* A step's bend is that from the step before to the step after, halved. */
static void measure_bends(const shaping *work, const course *line, course_span *span)
{
    vector directions[SPAN_SAMPLES];
    double slopes[SPAN_SAMPLES];
    wpt_point last = course_at(line, span, 0);
    for (size_t i = 0; i < SPAN_SAMPLES; i++) {
        wpt_point at = course_at(line, span, (double)(i + 1) / SPAN_SAMPLES);
        double run = plane_distance(last, at);
        directions[i] = vector_unit(point_in_plane(point_minus(at, last)));
        slopes[i] = run > 0 ? (at.z - last.z) / run : 0;
        last = at;
    }
    span->links[0] = 0;
    for (size_t i = 0; i < SPAN_SAMPLES; i++) {
        size_t before = i - (i > 0), after = i + (i + 1 < SPAN_SAMPLES);
        double steps = (double)(after - before);
        double bend = vector_distance(directions[before], directions[after]) / steps;
        double metres = (span->length[i + 1] - span->length[i]) / work->metre;
        double crest = fabs(slopes[after] - slopes[before]) / steps;
        span->links[i + 1] = span->links[i] + fmax(fmax(bend / BEND, crest / CHANGE_OF_SLOPE),
                                                   sqrt(metres * bend / (8 * SAG)));
    }
    /* Spacing by bend alone would crowd the waypoints into a tight corner. */
    double links = span->links[SPAN_SAMPLES], length = fmax(span->length[SPAN_SAMPLES], 1e-12);
    for (size_t i = 0; i <= SPAN_SAMPLES; i++)
        span->progress[i] =
            (span->links[i] + (links + 1) * span->length[i] / length) / (2 * links + 1);
}

static bool add_level(const shaping *work, course *line, wpt_id id, double distance)
{
    return ARRAY_PUSH(line->levels,
                      (course_level){distance, wpt_network_position(work->network, id).z});
}

/* Where a waypoint lies on the span; or if that has moved away, as far along it as it was. */
static double find_along(const shaping *work, const course_span *span,
                         const wpt_recipe_point *first, const wpt_recipe_point *point,
                         const wpt_recipe_point *last)
{
    double before = 0, whole = 0;
    for (const wpt_recipe_point *from = first, *to = first + 1; to <= last; to++) {
        if (is_crossing(work->network, to->id))
            continue;
        whole += plane_distance(from->laid, to->laid);
        before = to == point ? whole : before;
        from = to;
    }
    double guess =
        invert(span->length, whole > 0 ? span->length[SPAN_SAMPLES] * before / whole : 0);
    vector at = point_in_plane(wpt_network_position(work->network, point->id));
    double along = bezier_nearest(&span->shape, at, guess, 2 * SHAPE_TOLERANCE * work->metre);
    return vector_distance(bezier_at(&span->shape, along), at) <= 2 * SAG * work->metre ? along
                                                                                        : guess;
}

static bool add_span(const shaping *work, const wpt_recipe *curve, wpt_recipe_point *points,
                     size_t first, size_t last, course *line)
{
    if (!ARRAY_RESERVE(line->spans, line->spans.count + 1))
        return false;
    course_span *span = &line->spans.items[line->spans.count++];
    span->shape = spline_span(work->network, curve, first, last);
    span->start = line->levels.items[line->levels.count - 1].distance;
    measure_length(span);
    double least = 0;
    for (wpt_recipe_point *point = points + first + 1; point < points + last; point++) {
        if (is_crossing(work->network, point->id))
            continue;
        if (point->along == WPT_DEFAULT)
            point->along = find_along(work, span, points + first, point, points + last);
        point->along = fmax(point->along, least);
        least = point->role == WPT_ROLE_FILLER ? least : point->along;
        if (point->role == WPT_ROLE_LEVEL &&
            !add_level(work, line, point->id, span->start + course_read(span->length, least)))
            return false;
    }
    return add_level(work, line, points[last].id, span->start + span->length[SPAN_SAMPLES]);
}

wpt_status course_measure(const shaping *work, const wpt_recipe *curve, wpt_recipe_point *points,
                          course *line)
{
    line->spans.count = line->levels.count = 0;
    TRY(shaping_allocated(work, add_level(work, line, points[0].id, 0)));
    for (size_t first = 0, last; (last = spline_next_knot(curve, first, true)) != WPT_NO_INDEX;
         first = last)
        TRY(shaping_allocated(work, add_span(work, curve, points, first, last, line)));
    find_slopes(work, curve, line);
    for (size_t i = 0; i < line->spans.count; i++)
        measure_bends(work, line, &line->spans.items[i]);
    return WPT_OK;
}

void course_free(course *line)
{
    free(line->spans.items);
    free(line->levels.items);
}
