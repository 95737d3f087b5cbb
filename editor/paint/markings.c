/* The paint on a road: lane lines, arrows, stop lines and zebra crossings. Sizes are in metres. */
#include "paint/layers.h"

#include "paint/glyphs.h"

#include <waypoint/graph.h>

static const double line_width = 0.14;
static const double dash_period = 6;
static const double arrow_length = 3.6;
static const double arrow_period = 90;
static const double stripe_period = 1;

static WpSpan overlap(WpSpan a, WpSpan b)
{
    return (WpSpan){fmax(a.from, b.from), fmin(a.to, b.to)};
}

/* A whole number of dashes fits each link, so they keep their rhythm from one to the next. */
static void trace_dashes(cairo_t *cr, const WpScene *scene, const WpSceneWay *way, WpSpan span,
                         double offset)
{
    const double period = way->length / fmax(round(way->length / (dash_period * scene->metre)), 1);
    for (int64_t i = (int64_t)(span.from / period); (double)i * period < span.to; i++) {
        const WpSpan dash = {((double)i + 0.27) * period, ((double)i + 0.73) * period};
        wp_way_trace(cr, way, overlap(dash, span), offset);
    }
}

static void draw_lines(cairo_t *cr, const WpScene *scene, const WpSceneWay *way, WpSpan span)
{
    const int32_t forward = way->ends[0].lanes;
    const int32_t total = forward + way->ends[1].lanes;
    const double width = fmax(line_width * scene->metre, 0.7);
    for (int32_t lane = 1; lane < total; lane++) {
        const double offset = wp_way_lane_offset(scene, way, 0, lane);
        if (lane == forward && total > 2) {
            wp_way_trace(cr, way, span, offset - width);
            wp_way_trace(cr, way, span, offset + width);
        } else {
            trace_dashes(cr, scene, way, span, offset);
        }
    }
    cairo_set_line_width(cr, width);
    cairo_stroke(cr);
}

static void trace_arrow(cairo_t *cr, vector at, vector direction, double size)
{
    static const vector outline[] = {{-0.5, -0.03}, {0.12, -0.03}, {0.12, -0.125}, {0.5, 0},
                                     {0.12, 0.125}, {0.12, 0.03},  {-0.5, 0.03}};
    cairo_new_sub_path(cr);
    for (size_t i = 0; i < G_N_ELEMENTS(outline); i++) {
        const vector point = vector_along(vector_along(at, direction, outline[i].x * size),
                                          picture_right(direction), outline[i].y * size);
        cairo_line_to(cr, point.x, point.y);
    }
    cairo_close_path(cr);
}

static void draw_arrows(cairo_t *cr, const WpScene *scene, const WpSceneWay *way, WpSpan span)
{
    const double size = arrow_length * scene->metre;
    if (way->length < 2.5 * size || scene->metre < WP_ZOOM_ARROWS)
        return;
    const double period = way->length / ceil(way->length / (arrow_period * scene->metre));
    for (int64_t i = (int64_t)(span.from / period); (double)i * period < span.to; i++) {
        const double along = ((double)i + 0.5) * period;
        if (along - size / 2 < span.from || along + size / 2 > span.to)
            continue;
        for (int end = 0; end < 2; end++)
            for (int32_t lane = 0; lane < way->ends[end].lanes; lane++)
                trace_arrow(
                    cr, wp_way_point(way, along, wp_way_lane_offset(scene, way, end, lane + 0.5)),
                    vector_scale(way->direction, end ? -1 : 1), size);
    }
    wp_set_colour(cr, scene->palette->marking, 0.55);
    cairo_fill(cr);
}

static void trace_turn_arrow(cairo_t *cr, vector at, vector forward, unsigned int turns,
                             double metre)
{
    const vector tip = vector_along(at, forward, 2 * metre);
    wp_glyph_line(cr, vector_along(at, forward, -2 * metre),
                  turns & WPT_TURN_STRAIGHT ? tip : vector_along(at, forward, -0.3 * metre));
    if (turns & WPT_TURN_STRAIGHT)
        wp_glyph_chevron(cr, tip, forward, 0.5 * metre);
    for (int side = -1; side <= 1; side += 2) {
        if (!(turns & (side < 0 ? WPT_TURN_LEFT : WPT_TURN_RIGHT)))
            continue;
        const vector fork = vector_along(at, forward, -0.3 * metre);
        const vector outward =
            vector_unit(vector_along(forward, picture_right(forward), 1.2 * side));
        wp_glyph_line(cr, fork, vector_along(fork, outward, 1.4 * metre));
        wp_glyph_chevron(cr, vector_along(fork, outward, 1.4 * metre), outward, 0.5 * metre);
    }
}

/* In the turn lanes that arrive at `end`, just before the junction. */
static void draw_turn_arrows(cairo_t *cr, const WpScene *scene, const WpSceneWay *way, WpSpan span,
                             int end)
{
    const double distance = way->ends[end].joint.clear + 1.5 * arrow_length * scene->metre;
    const double along = end ? way->length - distance : distance;
    const WpSceneEnd *start = &way->ends[!end];
    for (int32_t lane = 0; lane < start->lanes && along > span.from && along < span.to; lane++)
        if (start->turns[lane])
            trace_turn_arrow(
                cr, wp_way_point(way, along, wp_way_lane_offset(scene, way, !end, lane + 0.5)),
                vector_scale(way->direction, end ? 1 : -1), start->turns[lane], scene->metre);
    cairo_set_line_width(cr, 0.22 * scene->metre);
    cairo_stroke(cr);
}

/* Across the lanes that arrive at `end`: solid at a signal or a stop, broken where they yield. */
static void draw_stop_line(cairo_t *cr, const WpScene *scene, const WpSceneWay *way, int end)
{
    const WpSceneJoint *joint = &way->ends[end].joint;
    const WpSceneNode *node = wp_scene_node(scene, way->ends[end].node);
    const int32_t lanes = way->ends[!end].lanes;
    const bool solid = node->signal || node->stop;
    const double along = end ? way->length - joint->clear : joint->clear;
    const WpSpan visible = wp_way_visible(scene, way);
    if (lanes == 0 || !(solid || joint->gives_way) || along < visible.from || along > visible.to)
        return;
    const vector kerb = wp_way_point(way, along, wp_way_lane_offset(scene, way, !end, 0.05));
    const vector middle =
        wp_way_point(way, along, wp_way_lane_offset(scene, way, !end, lanes - 0.02));
    const double dashes[] = {0.5 * scene->metre, 0.35 * scene->metre};
    cairo_set_dash(cr, dashes, solid ? 0 : 2, 0);
    cairo_set_line_width(cr, (solid ? 0.4 : 0.25) * scene->metre);
    cairo_move_to(cr, kerb.x, kerb.y);
    cairo_line_to(cr, middle.x, middle.y);
    cairo_stroke(cr);
    cairo_set_dash(cr, NULL, 0, 0);
}

/* How far a footpath that leaves a road's waypoint in `direction` stays on the road. */
static double distance_to_kerb(const WpScene *scene, const WpSceneNode *node, vector direction)
{
    double distance = node->radius;
    for (guint i = 0; i < node->arm_count; i++) {
        const WpSceneArm *arm = wp_scene_arm(scene, node, i);
        if (arm->kind == WPT_KIND_ROAD && vector_dot(arm->direction, direction) > 0)
            distance = fmax(distance, arm->half_width /
                                          fmax(fabs(vector_cross(arm->direction, direction)), 0.6));
    }
    return distance;
}

static void draw_zebra(cairo_t *cr, const WpScene *scene, const WpSceneWay *way, int end)
{
    const WpSceneNode *node = wp_scene_node(scene, way->ends[end].node);
    if (node->kind != WPT_KIND_ROAD)
        return;
    const vector direction = vector_scale(way->direction, end ? -1 : 1);
    const double reach = fmin(distance_to_kerb(scene, node, direction), way->length);
    const int stripes = (int)CLAMP(round(reach / (stripe_period * scene->metre)), 1, 100);
    const WpSpan visible = wp_way_visible(scene, way);
    for (int i = 0; i < stripes; i++) {
        const double middle = (i + 0.5) * reach / stripes;
        const double along = end ? way->length - middle : middle;
        const double half = 0.26 * reach / stripes;
        wp_way_trace_straight(cr, way, overlap((WpSpan){along - half, along + half}, visible));
    }
    cairo_set_line_width(cr, 2 * way->half_width);
    cairo_stroke(cr);
}

void wp_draw_markings(cairo_t *cr, const WpScene *scene, const WpSceneWay *way)
{
    if (scene->metre < WP_ZOOM_MARKINGS || way->kind == WPT_KIND_WATERWAY || way->length < 1)
        return;
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_BUTT);
    wp_set_colour(cr, scene->palette->marking, 0.85);
    if (way->kind == WPT_KIND_FOOTPATH) {
        draw_zebra(cr, scene, way, 0);
        draw_zebra(cr, scene, way, 1);
        return;
    }
    const WpSpan open = {way->ends[0].joint.clear, way->length - way->ends[1].joint.clear};
    const WpSpan span = overlap(open, wp_way_visible(scene, way));
    if (span.from >= span.to)
        return;
    draw_lines(cr, scene, way, span);
    for (int end = 0; end < 2; end++) {
        draw_stop_line(cr, scene, way, end);
        draw_turn_arrows(cr, scene, way, span, end);
    }
    draw_arrows(cr, scene, way, span);
}
