/* Lays a curve again: takes in what was moved by hand, then spaces the fillers along it. */
#include "shape/live/course.h"

static const double SHORTEST_LINK = 3; /* metres */
static const double MOST_LINKS_IN_A_RUN = 200;

/* A run keeps its fillers while it has this share of what it needs, so that ids outlast a drag. */
static const double FEWEST_KEPT = 0.8, MOST_KEPT = 1.35;

/* A filler within this share of a link from its even place stays, so that it leaves no diff. */
static const double SLACK = 0.04;

/* Parameters this near differ only by the rounding of a place. */
static const double SAME_PARAMETER = 1e-3;
static const int MOST_PASSES = 3;

typedef struct laying {
    shaping *work;
    wpt_recipe curve; /* its points are those below, while that array keeps its size */
    point_array points;
    course line;
} laying;

static bool is_guest(const laying *job, size_t place)
{
    return is_crossing(job->work->network, job->points.items[place].id);
}

static wpt_point displacement(const laying *job, size_t place)
{
    const wpt_recipe_point *point = &job->points.items[place];
    if (is_guest(job, place))
        return (wpt_point){0};
    return point_minus(wpt_network_position(job->work->network, point->id), point->laid);
}

static bool was_moved(const laying *job, size_t place)
{
    return vector_length(point_in_plane(displacement(job, place))) > 1e-6 * job->work->metre;
}

static bool was_lifted(const laying *job, size_t place)
{
    return fabs(displacement(job, place).z) > 1e-6 * job->work->metre;
}

/* Whether an inner point keeps its place along the curve. */
static bool is_anchor(const laying *job, size_t place)
{
    const wpt_recipe_point *point = &job->points.items[place];
    return !is_guest(job, place) && (point->role != WPT_ROLE_FILLER ||
                                     !is_plain(job->work, point[-1].id, point->id, point[1].id));
}

static void make_knot(laying *job, size_t place)
{
    wpt_recipe_point *points = job->points.items;
    size_t last = spline_next_knot(&job->curve, place, true);
    for (size_t i = spline_next_knot(&job->curve, place, false) + 1; i < last; i++)
        points[i].along = WPT_DEFAULT;
    points[place].role = WPT_ROLE_KNOT;
}

static void turn_tangents(laying *job, const similarity *map)
{
    for (size_t i = 0; i < job->points.count; i++) {
        wpt_point *tangent = &job->points.items[i].tangent;
        vector turned = similarity_turn(map, point_in_plane(*tangent));
        if (vector_distance(turned, point_in_plane(*tangent)) > SHAPE_TOLERANCE * job->work->metre)
            *tangent = tidy_point(job->work->network, (wpt_point){turned.x, turned.y, 0});
    }
}

/* A filler that moved along with a knot of its span was only caught by the selection. */
static void take_in_moves(laying *job)
{
    similarity map;
    if (find_similarity(job->work, &job->points, &map)) {
        turn_tangents(job, &map);
        return;
    }
    for (size_t first = 0, last;
         (last = spline_next_knot(&job->curve, first, true)) != WPT_NO_INDEX; first = last) {
        bool carried = was_moved(job, first) || was_moved(job, last);
        for (size_t i = first + 1; i < last; i++)
            if (was_moved(job, i) && (!carried || is_anchor(job, i)))
                make_knot(job, i);
    }
}

/* Heights that were set together, as for a bridge, end where that edit left them. */
static void take_in_heights(laying *job)
{
    wpt_recipe_point *points = job->points.items;
    size_t count = job->points.count, lifted = 0, lifted_inside = 0;
    bool alike = true;
    for (size_t i = 0; i < count; i++) {
        lifted += was_lifted(job, i);
        lifted_inside += was_lifted(job, i) && points[i].role != WPT_ROLE_KNOT;
        alike =
            alike && (is_guest(job, i) || fabs(displacement(job, i).z - displacement(job, 0).z) <
                                              SHAPE_TOLERANCE * job->work->metre);
    }
    for (size_t i = 1; !alike && i + 1 < count; i++) {
        bool is_foot = was_lifted(job, i - 1 - (i > 1 && is_guest(job, i - 1))) ||
                       was_lifted(job, i + 1 + (i + 2 < count && is_guest(job, i + 1)));
        bool is_new = points[i].role == WPT_ROLE_RIDER && points[i].along == WPT_DEFAULT;
        if (points[i].role < WPT_ROLE_LEVEL && !is_guest(job, i) &&
            (was_lifted(job, i) || (is_foot && (is_new || (lifted > 1 && lifted_inside > 0)))))
            points[i].role = WPT_ROLE_LEVEL;
    }
}

/* Only one shape may decide where a waypoint lies. */
static bool is_placed_by_another(const laying *job, wpt_id id)
{
    const int32_t *ids;
    for (size_t i = wpt_network_recipes_at(job->work->network, id, &ids); i-- > 0;) {
        const wpt_recipe *other = recipe_find(job->work->network, ids[i]);
        if (other->id != job->curve.id &&
            (job->work->is_circular ||
             other->points[recipe_place(other, id)].role != WPT_ROLE_KNOT))
            return true;
    }
    return paving_of(job->work->network, id)->role == WPT_PAVING_SIDE;
}

static size_t choose_links(double needed, double room, size_t present)
{
    double most = fmax(1, fmin(floor(room), MOST_LINKS_IN_A_RUN));
    double wanted = fmin(fmax(1, ceil(needed)), most), links = (double)present;
    bool will_do = links >= fmin(needed * FEWEST_KEPT, most - 1) &&
                   links <= fmin(wanted * MOST_KEPT + 1, most * MOST_KEPT);
    return will_do ? present : (size_t)wanted;
}

/* Judged by where it lies, which a file keeps, so that a loaded curve is laid no differently. */
static bool may_stay(const laying *job, const course_span *span, const wpt_recipe_point *filler,
                     double progress, double step)
{
    if (filler->along == WPT_DEFAULT)
        return false;
    vector here = point_in_plane(wpt_network_position(job->work->network, filler->id));
    vector even = bezier_at(&span->shape, course_along(span, progress));
    vector limit = bezier_at(&span->shape, course_along(span, progress + SLACK * step));
    return vector_distance(here, even) <= vector_distance(limit, even) &&
           vector_distance(here, bezier_at(&span->shape, filler->along)) <=
               SHAPE_TOLERANCE * job->work->metre;
}

/* `from` and `to` are the parameters of its two ends. */
static wpt_status lay_run(laying *job, const course_span *span, size_t first, size_t *last,
                          double from, double to)
{
    shaping *work = job->work;
    double length = course_read(span->length, to) - course_read(span->length, from);
    size_t links = choose_links(course_read(span->links, to) - course_read(span->links, from),
                                length / (SHORTEST_LINK * work->metre),
                                count_fillers(work, &job->points, first, *last) + 1);
    TRY(resize_run(work, job->curve.id, &job->points, first, last, links - 1));
    links = count_fillers(work, &job->points, first, *last) + 1;
    double progress = course_read(span->progress, from);
    double step = (course_read(span->progress, to) - progress) / (double)links;
    for (size_t i = first + 1; i < *last; i++) {
        wpt_recipe_point *filler = &job->points.items[i];
        if (is_guest(job, i))
            continue;
        progress += step;
        if (!may_stay(job, span, filler, progress, step))
            filler->along = course_along(span, progress);
        TRY(place_waypoint(work, filler->id, course_at(&job->line, span, filler->along)));
    }
    return WPT_OK;
}

/* A level has its own height, even where another on the same spot gives the curve a step. */
static wpt_point place_of(const laying *job, const course_span *span, const wpt_recipe_point *point)
{
    wpt_point place = course_at(&job->line, span, point->along);
    if (point->role == WPT_ROLE_LEVEL)
        place.z = wpt_network_position(job->work->network, point->id).z;
    return place;
}

static wpt_status lay_runs(laying *job)
{
    const course_span *span = job->line.spans.items;
    double from = 0;
    for (size_t first = 0, last = 1; last < job->points.count; last++) {
        wpt_recipe_point end = job->points.items[last];
        bool is_knot = end.role == WPT_ROLE_KNOT;
        if (!is_knot && !is_anchor(job, last))
            continue;
        end.along = job->points.items[last].along = is_knot ? end.along : fmax(end.along, from);
        TRY(lay_run(job, span, first, &last, from, is_knot ? 1 : end.along));
        if (!is_knot)
            TRY(place_waypoint(job->work, end.id, place_of(job, span, &end)));
        span += is_knot;
        from = is_knot ? 0 : end.along;
        first = last;
    }
    return WPT_OK;
}

static wpt_status store(laying *job)
{
    for (size_t i = 0; i < job->points.count; i++)
        if (!is_guest(job, i))
            job->points.items[i].laid =
                wpt_network_position(job->work->network, job->points.items[i].id);
    return put_points(job->work, &job->curve, &job->points);
}

/* A span whose controls all advance along its chord cannot. */
static bool may_double_back(const course *line)
{
    for (size_t i = 0; i < line->spans.count; i++) {
        const vector *controls = line->spans.items[i].shape.controls;
        vector chord = vector_subtract(controls[3], controls[0]);
        for (size_t j = 0; j < 3; j++)
            if (vector_dot(vector_subtract(controls[j + 1], controls[j]), chord) <= 0)
                return true;
    }
    return false;
}

/*
 * A file keeps where the points lie, but not their parameters, and where a curve doubles back one
 * place has several. Takes those that a loaded file would get, wherever they are not the same.
 */
static wpt_status take_parameters_from_places(laying *job, bool *changed)
{
    point_array loaded = {0};
    wpt_status status = copy_points(job->work, &job->curve, &loaded);
    for (size_t i = 0; i < loaded.count; i++)
        loaded.items[i].along = WPT_DEFAULT;
    if (status == WPT_OK)
        status = course_measure(job->work, &job->curve, loaded.items, &job->line);
    *changed = false;
    for (size_t i = 0; status == WPT_OK && i < loaded.count; i++) {
        double along = loaded.items[i].along, *ours = &job->points.items[i].along;
        if (along != WPT_DEFAULT && fabs(along - *ours) > SAME_PARAMETER) {
            *ours = along;
            *changed = true;
        }
    }
    free(loaded.items);
    return status;
}

static wpt_status lay(laying *job)
{
    take_in_heights(job);
    take_in_moves(job);
    for (size_t i = 1; i + 1 < job->points.count; i++)
        if (job->points.items[i].role != WPT_ROLE_KNOT && !is_guest(job, i) &&
            is_placed_by_another(job, job->points.items[i].id))
            make_knot(job, i);
    bool again = true;
    for (int pass = 0; again && pass < MOST_PASSES; pass++) {
        TRY(course_measure(job->work, &job->curve, job->points.items, &job->line));
        TRY(lay_runs(job));
        TRY(store(job));
        again = may_double_back(&job->line);
        if (again)
            TRY(take_parameters_from_places(job, &again));
    }
    return WPT_OK;
}

static wpt_status reconcile(laying *job)
{
    wpt_recipe_point *points = job->points.items;
    TRY(course_measure(job->work, &job->curve, points, &job->line));
    const course_span *span = job->line.spans.items;
    double tolerance = STRAY_DISTANCE * job->work->metre;
    bool bent = false;
    for (size_t i = 1; i + 1 < job->points.count; i++) {
        span += points[i].role == WPT_ROLE_KNOT;
        if (points[i].role == WPT_ROLE_KNOT || is_guest(job, i))
            continue;
        wpt_point off = point_minus(wpt_network_position(job->work->network, points[i].id),
                                    place_of(job, span, &points[i]));
        bool aside = vector_length(point_in_plane(off)) > tolerance;
        if (aside || fabs(off.z) > tolerance) {
            points[i].role = aside ? WPT_ROLE_KNOT : WPT_ROLE_LEVEL;
            job->work->strays++;
        }
        bent = bent || aside;
    }
    for (size_t i = 0; bent && i < job->points.count; i++)
        points[i].along = WPT_DEFAULT;
    return store(job);
}

/* The pieces of a curve that had to be cut are touched, and so have their turn. */
static wpt_status with_curve(shaping *work, int32_t id, wpt_status (*step)(laying *))
{
    bool whole;
    TRY(curve_cut(work, id, &whole));
    if (!whole)
        return WPT_OK;
    laying job = {work, *recipe_find(work->network, id)};
    wpt_status status = copy_points(work, &job.curve, &job.points);
    job.curve.points = job.points.items;
    if (job.points.items)
        status = step(&job);
    free(job.points.items);
    course_free(&job.line);
    return status;
}

wpt_status curve_lay(shaping *work, int32_t id)
{
    return with_curve(work, id, lay);
}

wpt_status curve_reconcile(shaping *work, int32_t id)
{
    return with_curve(work, id, reconcile);
}
