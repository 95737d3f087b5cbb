/* The calls that make curves, lengthen them and move their handles. */
#include "shape/live/spline.h"
#include "shape/live/strands.h"

static wpt_recipe_point point_at(const wpt_network *network, wpt_id id, bool is_knot)
{
    return (wpt_recipe_point){
        id, is_knot && !is_crossing(network, id) ? WPT_ROLE_KNOT : WPT_ROLE_FILLER,
        .laid = wpt_network_position(network, id), .along = WPT_DEFAULT};
}

/* The one other neighbour of a way's end that has the link to `inner`, or WPT_NO_ID. */
static wpt_id way_beyond(const wpt_network *network, wpt_id end, wpt_id inner, wpt_kind kind)
{
    adjacent others;
    find_adjacent(network, end, kind, &others);
    if (others.count != (inner == WPT_NO_ID ? 1 : 2))
        return WPT_NO_ID;
    return others.ids[others.ids[0] == inner];
}

bool goes_on_beyond(const wpt_network *network, wpt_id end, wpt_id inner)
{
    wpt_link link;
    return get_either_link(network, end, inner, &link) &&
           way_beyond(network, end, inner, link.kind) != WPT_NO_ID;
}

wpt_status curve_through(const shaping *work, const wpt_id *path, size_t count, const bool *knots)
{
    wpt_recipe curve = {.id = WPT_NO_ID, .kind = WPT_RECIPE_CURVE};
    curve.smooth_start = goes_on_beyond(work->network, path[0], path[1]);
    curve.smooth_end = goes_on_beyond(work->network, path[count - 1], path[count - 2]);
    point_array points = {0};
    TRY(shaping_allocated(work, ARRAY_RESERVE(points, count)));
    for (; points.count < count; points.count++)
        points.items[points.count] =
            point_at(work->network, path[points.count], !knots || knots[points.count]);
    wpt_status status = put_points(work, &curve, &points);
    free(points.items);
    return status;
}

static bool is_loose(const wpt_network *network, wpt_id a, wpt_id b)
{
    wpt_link link;
    return get_either_link(network, a, b, &link) && !link.is_pavement &&
           recipe_along(network, a, b) == NULL;
}

/* On a curve, smoothing gives a waypoint's tangent or its height back to the curve. */
static wpt_status relax(const shaping *work, int32_t id, const id_array *chosen,
                        point_array *points)
{
    wpt_recipe curve = *recipe_find(work->network, id);
    if (curve.kind != WPT_RECIPE_CURVE)
        return WPT_OK;
    TRY(copy_points(work, &curve, points));
    wpt_recipe_point *first = points->items, *last = first + points->count - 1;
    for (wpt_recipe_point *point = first; point <= last; point++) {
        if (!is_chosen(chosen, point->id) || last == first ||
            (chosen->count > 1 && !(point > first && is_chosen(chosen, point[-1].id)) &&
             !(point < last && is_chosen(chosen, point[1].id))))
            continue;
        point->tangent = (wpt_point){0};
        point->role = point->role == WPT_ROLE_LEVEL ? WPT_ROLE_FILLER : point->role;
        curve.smooth_start |=
            point == first && goes_on_beyond(work->network, point->id, point[1].id);
        curve.smooth_end |= point == last && goes_on_beyond(work->network, point->id, point[-1].id);
    }
    return put_points(work, &curve, points);
}

typedef struct smoothing {
    id_array chosen, curves, strands;
    point_array points;
} smoothing;

static wpt_status smooth(const shaping *work, const wpt_id *ids, size_t count, smoothing *job)
{
    TRY(choose_ids(work->network, ids, count, &job->chosen, work->error));
    for (size_t i = 0; i < count; i++) {
        const int32_t *curves;
        for (size_t j = wpt_network_recipes_at(work->network, ids[i], &curves); j-- > 0;)
            TRY(note_id(&job->curves, curves[j], work->error));
    }
    sort_ids(&job->curves);
    for (size_t i = 0; i < job->curves.count; i++)
        TRY(relax(work, job->curves.items[i], &job->chosen, &job->points));
    TRY(find_strands(work, ids, count, is_loose, &job->strands));
    if (job->strands.count + job->curves.count == 0)
        return FAIL(work->error, WPT_ERROR_ARGUMENT, _("No way runs between these waypoints"));
    for (size_t at = 0, length; at < job->strands.count; at += length + 1) {
        length = strand_length(job->strands.items + at);
        TRY(curve_through(work, job->strands.items + at, length, NULL));
    }
    return WPT_OK;
}

wpt_status wpt_network_smooth(wpt_network *network, const wpt_id *ids, size_t count,
                              wpt_error *error)
{
    shaping work;
    smoothing job = {0};
    TRY(shaping_begin(&work, network, N_("Smooth"), error));
    wpt_status status = smooth(&work, ids, count, &job);
    free(job.chosen.items);
    free(job.curves.items);
    free(job.strands.items);
    free(job.points.items);
    return shaping_end(&work, status);
}

/* Fills `path` with the link from one waypoint to another, and any crossings in it. */
static wpt_status trace_link(const shaping *work, wpt_id from, wpt_id to, id_array *path)
{
    wpt_link link;
    adjacent roads;
    wpt_id step = to;
    find_roads(work->network, from, &roads);
    for (size_t i = 0; !get_either_link(work->network, from, to, &link) && i < roads.count; i++)
        if (past_crossings(work->network, from, roads.ids[i]) == to)
            step = roads.ids[i];
    TRY(need_either_link(work->network, from, step, &link, work->error));
    TRY(note_id(path, from, work->error));
    while (step != to) {
        TRY(note_id(path, step, work->error));
        find_roads(work->network, step, &roads);
        step = roads.ids[roads.ids[0] == path->items[path->count - 2]];
    }
    return note_id(path, to, work->error);
}

static wpt_status extend(const shaping *work, const id_array *path, point_array *points)
{
    const wpt_network *network = work->network;
    const wpt_id *ids = path->items, *last = ids + path->count - 1;
    wpt_link link;
    bool at_start;
    TRY(need_either_link(network, ids[0], ids[1], &link, work->error));
    if (!is_loose(network, ids[0], ids[1]))
        return WPT_OK;
    wpt_id inner = way_beyond(network, ids[0], ids[1], link.kind);
    const wpt_recipe *found = spline_ending_at(network, ids[0], inner, &at_start);
    if (!found)
        return curve_through(work, ids, path->count, NULL);
    wpt_recipe curve = *found;
    TRY(copy_points(work, &curve, points));
    for (const wpt_id *id = ids + 1; id <= last; id++) {
        size_t place = at_start ? 0 : points->count;
        TRY(shaping_allocated(work, ARRAY_INSERT(*points, place, point_at(network, *id, true))));
    }
    *(at_start ? &curve.smooth_start : &curve.smooth_end) =
        goes_on_beyond(network, *last, last[-1]);
    return put_points(work, &curve, points);
}

wpt_status wpt_network_extend_curve(wpt_network *network, wpt_id from, wpt_id to, wpt_error *error)
{
    shaping work;
    point_array points = {0};
    TRY(shaping_begin(&work, network, N_("Curve"), error));
    id_array path = {0};
    wpt_status status = trace_link(&work, from, to, &path);
    if (status == WPT_OK)
        status = extend(&work, &path, &points);
    free(path.items);
    free(points.items);
    return shaping_end(&work, status);
}

static wpt_point raised(vector at, double z)
{
    return (wpt_point){at.x, at.y, z};
}

void wpt_network_preview_curve(const wpt_network *network, wpt_id from, wpt_point to,
                               wpt_point controls[4])
{
    const node *end = store_find(network, from);
    wpt_point start = wpt_network_position(network, from);
    vector here = point_in_plane(start), chord = vector_subtract(point_in_plane(to), here);
    vector direction = vector_unit(chord);
    wpt_id inner = end ? way_beyond(network, from, WPT_NO_ID, (wpt_kind)end->kind) : WPT_NO_ID;
    bool at_start;
    const wpt_recipe *curve = spline_ending_at(network, from, inner, &at_start);
    if (curve) {
        size_t knot = at_start ? 0 : curve->point_count - 1;
        wpt_id before = curve->points[spline_next_knot(curve, knot, at_start)].id;
        vector tangent = point_in_plane(curve->points[knot].tangent);
        direction = vector_length(tangent) > 0
                        ? vector_scale(vector_unit(tangent), at_start ? -1 : 1)
                        : spline_direction(point_in_plane(wpt_network_position(network, before)),
                                           here, point_in_plane(to));
    } else if (inner != WPT_NO_ID) {
        direction =
            vector_unit(point_in_plane(point_minus(start, wpt_network_position(network, inner))));
    }
    vector handle = spline_arc_handle(chord, direction);
    controls[0] = start;
    controls[1] = raised(vector_add(here, handle), start.z);
    controls[2] = raised(
        vector_add(point_in_plane(to), spline_free_handle(vector_scale(chord, -1), handle)), to.z);
    controls[3] = to;
}

/* Its place in the curve, or WPT_NO_INDEX. */
static size_t find_knot(const wpt_recipe *curve, wpt_id id)
{
    size_t place =
        curve && curve->kind == WPT_RECIPE_CURVE ? recipe_place(curve, id) : WPT_NO_INDEX;
    bool has_ends = place != WPT_NO_INDEX && curve->points[0].role == WPT_ROLE_KNOT &&
                    curve->points[curve->point_count - 1].role == WPT_ROLE_KNOT;
    return has_ends && curve->points[place].role == WPT_ROLE_KNOT ? place : WPT_NO_INDEX;
}

bool wpt_network_get_handles(const wpt_network *network, int32_t curve, wpt_id knot,
                             wpt_point handles[2])
{
    const wpt_recipe *found = recipe_find(network, curve);
    size_t place = find_knot(found, knot);
    for (int ahead = 0; place != WPT_NO_INDEX && ahead < 2; ahead++) {
        handles[ahead] = wpt_network_position(network, knot);
        if (spline_next_knot(found, place, ahead) != WPT_NO_INDEX)
            handles[ahead] = point_along(handles[ahead],
                                         raised(spline_handle(network, found, place, ahead), 0), 1);
    }
    return place != WPT_NO_INDEX;
}

static double chord_of(const wpt_network *network, const wpt_recipe *curve, size_t knot, bool ahead)
{
    size_t other = spline_next_knot(curve, knot, ahead);
    if (other == WPT_NO_INDEX)
        return 0;
    return plane_distance(wpt_network_position(network, curve->points[knot].id),
                          wpt_network_position(network, curve->points[other].id));
}

static wpt_status set_tangent(const shaping *work, wpt_recipe curve, size_t knot, bool ahead,
                              const wpt_point *place, point_array *points)
{
    const wpt_network *network = work->network;
    wpt_point tangent = {0};
    if (place) {
        TRY(layout_check(&waypoint_layout, &(wpt_waypoint){.position = *place},
                         WPT_FIELD_X | WPT_FIELD_Y, work->error));
        double before = chord_of(network, &curve, knot, false);
        double after = chord_of(network, &curve, knot, true);
        double factor = ahead ? 1 : before > 0 && after > 0 ? -after / before : -1;
        wpt_point arm = point_minus(*place, wpt_network_position(network, curve.points[knot].id));
        tangent = tidy_point(network, (wpt_point){arm.x * factor, arm.y * factor, 0});
        TRY(layout_check(&waypoint_layout, &(wpt_waypoint){.position = tangent}, WPT_FIELD_POSITION,
                         work->error));
    }
    TRY(copy_points(work, &curve, points));
    points->items[knot].tangent = tangent;
    return put_points(work, &curve, points);
}

wpt_status wpt_network_set_handle(wpt_network *network, int32_t curve, wpt_id knot, bool ahead,
                                  const wpt_point *place, wpt_error *error)
{
    const wpt_recipe *found = recipe_find(network, curve);
    size_t index = find_knot(found, knot);
    if (index == WPT_NO_INDEX)
        return FAIL(error, WPT_ERROR_NOT_FOUND, _("Waypoint %d is not a knot of that curve"),
                    (int)knot);
    shaping work;
    point_array points = {0};
    TRY(shaping_begin(&work, network, N_("Move Handle"), error));
    wpt_status status = set_tangent(&work, *found, index, ahead, place, &points);
    free(points.items);
    return shaping_end(&work, status);
}
