/* Curves that are given by four control points. */
#include "shape/live/strands.h"

enum {
    SAMPLES = 256
};

static const double BEND_PER_WAYPOINT = 12 * DEGREE;
static const double LEAST_BEND = 1 * DEGREE;

static wpt_point curve_at(const wpt_point controls[4], double fraction)
{
    wpt_point points[4] = {controls[0], controls[1], controls[2], controls[3]};
    for (size_t left = 3; left > 0; left--)
        for (size_t i = 0; i < left; i++)
            points[i] = point_between(points[i], points[i + 1], fraction);
    return points[0];
}

/* The length and the bending from the start to each sample. */
static void measure(const wpt_point controls[4], double *length, double *bend)
{
    wpt_point last = controls[0];
    double last_heading = NAN;
    length[0] = bend[0] = 0;
    for (size_t i = 1; i <= SAMPLES; i++) {
        wpt_point at = curve_at(controls, (double)i / SAMPLES);
        double heading = plane_heading(last, at);
        length[i] = length[i - 1] + plane_distance(last, at);
        bend[i] = bend[i - 1] + (i > 1 ? fabs(plane_turn(last_heading, heading)) : 0);
        last = at;
        last_heading = heading;
    }
}

size_t wpt_curve_points(const wpt_point controls[4], wpt_point points[WPT_MAX_CURVE_POINTS])
{
    double length[SAMPLES + 1];
    double bend[SAMPLES + 1];
    measure(controls, length, bend);
    if (!(bend[SAMPLES] > LEAST_BEND && length[SAMPLES] > 0))
        return 0;
    size_t count = (size_t)fmin(ceil(bend[SAMPLES] / BEND_PER_WAYPOINT), WPT_MAX_CURVE_POINTS);

    /* Spacing by bend alone would crowd the waypoints into a tight corner. */
    double progress[SAMPLES + 1];
    for (size_t i = 0; i <= SAMPLES; i++)
        progress[i] = (bend[i] / bend[SAMPLES] + length[i] / length[SAMPLES]) / 2;
    size_t sample = 1;
    for (size_t i = 0; i < count; i++) {
        double wanted = (double)(i + 1) / (double)(count + 1);
        while (sample < SAMPLES && progress[sample] < wanted)
            sample++;
        double excess = (progress[sample] - wanted) / (progress[sample] - progress[sample - 1]);
        points[i] = curve_at(controls, ((double)sample - excess) / SAMPLES);
    }
    return count;
}

static wpt_recipe_point knot_at(const wpt_network *network, wpt_id id, wpt_point from, wpt_point to)
{
    return (wpt_recipe_point){id, WPT_ROLE_KNOT,
                              tidy_point(network, (wpt_point){to.x - from.x, to.y - from.y, 0}),
                              wpt_network_position(network, id), WPT_DEFAULT};
}

/* The waypoints stay as they are until something touches the curve. */
static wpt_status keep_recipe(wpt_network *network, const wpt_id ends[2],
                              const wpt_point controls[4], const id_array *between,
                              wpt_error *error)
{
    wpt_recipe_point points[WPT_MAX_CURVE_POINTS + 2] = {
        knot_at(network, ends[0], controls[0], controls[1])};
    wpt_recipe curve = {
        .id = WPT_NO_ID, .kind = WPT_RECIPE_CURVE, .points = points, .point_count = 1};
    for (size_t i = 0; i < between->count; i++)
        points[curve.point_count++] = (wpt_recipe_point){
            between->items[i], .laid = wpt_network_position(network, between->items[i]),
            .along = WPT_DEFAULT};
    points[curve.point_count++] = knot_at(network, ends[1], controls[2], controls[3]);
    curve.smooth_start = goes_on_beyond(network, ends[0], points[1].id);
    curve.smooth_end = goes_on_beyond(network, ends[1], points[curve.point_count - 2].id);
    TRY(edit_begin(network, N_("Curve"), error));
    return edit_end_allocating(network, recipe_put(network, &curve), error);
}

static wpt_status lay(wpt_network *network, wpt_id from, const wpt_point inner[2], wpt_id to,
                      bool two_way, id_array *created, wpt_error *error)
{
    wpt_waypoint start;
    wpt_waypoint end;
    wpt_link link;
    TRY(need_waypoint(network, from, &start, error));
    TRY(need_waypoint(network, to, &end, error));
    if (!isfinite(plane_distance(inner[0], inner[1])))
        return FAIL(error, WPT_ERROR_ARGUMENT, _("A control point is not a finite position"));
    if (!get_either_link(network, from, to, &link))
        TRY(wpt_network_join(network, from, to, two_way, error));

    /* Control points come from a flat canvas, so the height runs evenly between the ends. */
    wpt_point controls[4] = {start.position, inner[0], inner[1], end.position};
    controls[1].z = point_between(start.position, end.position, 1.0 / 3).z;
    controls[2].z = point_between(start.position, end.position, 2.0 / 3).z;
    wpt_point points[WPT_MAX_CURVE_POINTS];
    size_t count = wpt_curve_points(controls, points);
    bool is_loose = count > 0 && !recipe_along(network, from, to);
    for (size_t i = 0; i < count; i++) {
        TRY(split_either_link(network, from, to, tidy_point(network, points[i]), &from, error));
        TRY(note_id(created, from, error));
    }
    return is_loose ? keep_recipe(network, (wpt_id[]){start.id, to}, controls, created, error)
                    : WPT_OK;
}

wpt_status wpt_network_lay_curve(wpt_network *network, wpt_id from, wpt_point control_1,
                                 wpt_point control_2, wpt_id to, bool two_way, wpt_ids *created,
                                 wpt_error *error)
{
    id_array laid = {0};
    const wpt_point inner[2] = {control_1, control_2};
    wpt_status status = wpt_network_begin(network, _("Curve"), error);
    if (status == WPT_OK)
        status = wpt_network_end(network, lay(network, from, inner, to, two_way, &laid, error));
    return hand_over_ids(status, &laid, created);
}
