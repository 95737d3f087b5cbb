/* Shading by height, and the key to its colours. */
#include "paint/layers/heights.h"

#include "../../../libwaypoint/geometry/plane.h"
#include "paint/layers/layers.h"
#include "paint/text.h"

#include <glib/gi18n.h>
#include <waypoint/graph.h>

/* Metres. On a shorter scale, a kerb would look like a cliff. */
static const double least_range = 5;

/* From low to high. It grows lighter all the way, and white markings show on all of it. */
static const WpColour scale[] = {
    {0.22, 0.13, 0.45}, {0.16, 0.38, 0.62}, {0.12, 0.58, 0.55},
    {0.47, 0.69, 0.27}, {0.93, 0.66, 0.16},
};
enum {
    STEPS = G_N_ELEMENTS(scale) - 1
};

WpShading wp_shading_for(const wpt_network *network)
{
    double low = INFINITY, high = -INFINITY;
    for (size_t i = 0; i < wpt_network_waypoint_count(network); i++) {
        const double z = wpt_network_position(network, wpt_network_id_at(network, i)).z;
        low = MIN(low, z * wpt_network_scale(network));
        high = MAX(high, z * wpt_network_scale(network));
    }
    if (low > high)
        return (WpShading){0, least_range};
    const double step = MAX(1, pow(10, floor(log10(MAX(high - low, 1) / 4))));
    low = floor(low / step) * step;
    return (WpShading){low, MAX(ceil(high / step) * step, low + least_range)};
}

/* From 0 to STEPS within the scale. */
static double step_of(WpShading shading, double height)
{
    return (height - shading.low) / (shading.high - shading.low) * STEPS;
}

static WpColour colour_at(double step)
{
    const double within = CLAMP(step, 0, STEPS);
    const int below = MIN((int)within, STEPS - 1);
    return wp_colour_mix(scale[below], scale[below + 1], within - below);
}

static void add_stop(cairo_pattern_t *pattern, double offset, double step)
{
    const WpColour colour = colour_at(step);
    cairo_pattern_add_color_stop_rgb(pattern, offset, colour.red, colour.green, colour.blue);
}

void wp_set_height_source(cairo_t *cr, WpShading shading, wpt_point from, wpt_point to)
{
    const double first = step_of(shading, from.z), last = step_of(shading, to.z);
    if (fabs(last - first) < 0.01 || plane_distance(from, to) < 1) {
        wp_set_colour(cr, colour_at((first + last) / 2), 1);
        return;
    }
    cairo_pattern_t *pattern = cairo_pattern_create_linear(from.x, from.y, to.x, to.y);
    add_stop(pattern, 0, first);
    for (int step = 0; step <= STEPS; step++)
        if (step > MIN(first, last) && step < MAX(first, last))
            add_stop(pattern, (step - first) / (last - first), step);
    add_stop(pattern, 1, last);
    cairo_set_source(cr, pattern);
    cairo_pattern_destroy(pattern);
}

/* The slope, in metres a pixel, of the plane through `mean` that fits the points best. */
static vector fit_slope(const wpt_point *points, guint count, wpt_point mean)
{
    double xx = 0, xy = 0, yy = 0, xz = 0, yz = 0;
    for (guint i = 0; i < count; i++) {
        const wpt_point p = point_minus(points[i], mean);
        xx += p.x * p.x;
        xy += p.x * p.y;
        yy += p.y * p.y;
        xz += p.x * p.z;
        yz += p.y * p.z;
    }
    const double determinant = xx * yy - xy * xy;
    if (determinant <= 0)
        return (vector){0, 0};
    return (vector){(xz * yy - yz * xy) / determinant, (yz * xx - xz * xy) / determinant};
}

void wp_shade_surface(cairo_t *cr, const WpScene *scene, const WpSceneShape *shape)
{
    const wpt_point *points = wp_scene_points(scene, &shape->outline);
    wpt_point mean = {0};
    for (guint i = 0; i < shape->outline.count; i++)
        mean = point_along(mean, points[i], 1.0 / shape->outline.count);
    const vector slope = fit_slope(points, shape->outline.count, mean);
    const double steepness = vector_dot(slope, slope);
    wpt_point lowest = mean, highest = mean;
    if (shape->high - shape->low > 0.01 && steepness > 0) {
        const wpt_point metre_up = {slope.x / steepness, slope.y / steepness, 1};
        lowest = point_along(mean, metre_up, shape->low - mean.z);
        highest = point_along(mean, metre_up, shape->high - mean.z);
    }
    wp_set_height_source(cr, scene->options.shading, lowest, highest);
    wp_trace_outline(cr, scene, &shape->outline);
    cairo_fill_preserve(cr);
    cairo_set_line_width(cr, 1); /* closes the seam to the next surface */
    cairo_stroke(cr);
}

void wp_draw_height_key(cairo_t *cr, const WpCamera *camera, const WpPaintOptions *options)
{
    if (!wp_is_shaded(options))
        return;
    const WpShading shading = options->shading;
    const wpt_point foot = {round(camera->width) - 76, round(camera->height) - 20, shading.low};
    const wpt_point top = {foot.x, foot.y - 100, shading.high};
    wp_set_height_source(cr, shading, foot, top);
    cairo_rectangle(cr, top.x, top.y, 12, foot.y - top.y);
    cairo_fill(cr);
    for (int half = 0; half <= 2; half++) {
        const wpt_point at = point_between(foot, top, half / 2.0);
        g_autofree char *label = g_strdup_printf(_("%g m"), at.z);
        wp_text_label(cr, wp_palette(options->dark), (vector){at.x + 18, at.y}, label, 0.9);
    }
}
