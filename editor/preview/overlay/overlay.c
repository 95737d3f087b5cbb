/* Routes, chances, fields of view and chains of waiting. */
#include "preview/overlay/overlay.h"

#include "paint/clip.h"
#include "paint/glyphs.h"
#include "paint/text.h"
#include "preview/analysis/inspect.h"

#include <glib/gi18n.h>

enum {
    LONGEST_CHAIN = 40
};
static const WpColour white = {1, 1, 1};

#define ROUTE_ASIDE 1.75  /* metres from the middle of the road */
#define ARROW_SPACING 120 /* pixels */

static vector place_of(const WpOverlay *overlay, wpt_id id)
{
    return wp_camera_place(overlay->camera, wpt_network_position(overlay->network, id));
}

/* Adds the part of a line that is in the picture. */
static void trace_line(const WpOverlay *overlay, vector from, vector to)
{
    const WpRect picture = {-20, -20, overlay->camera->width + 20, overlay->camera->height + 20};
    const vector span = vector_subtract(to, from);
    const vector direction = vector_unit(span);
    const WpSpan part = wp_clip_line(from, direction, vector_length(span), picture);
    if (part.from < part.to)
        wp_glyph_line(overlay->cr, vector_along(from, direction, part.from),
                      vector_along(from, direction, part.to));
}

static void stroke_with_halo(cairo_t *cr, WpColour colour, double width, double alpha)
{
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    wp_set_colour(cr, white, 0.7 * alpha);
    cairo_set_line_width(cr, width + 2);
    cairo_stroke_preserve(cr);
    wp_set_colour(cr, colour, alpha);
    cairo_set_line_width(cr, width);
    cairo_stroke(cr);
}

static void draw_path(const WpOverlay *overlay, vector start, const wpt_id *ids, size_t count,
                      double width)
{
    for (size_t i = 0; i < count && wpt_network_has_waypoint(overlay->network, ids[i]); i++) {
        const vector next = place_of(overlay, ids[i]);
        if (i + 1 < count && vector_length(vector_subtract(next, start)) < 3)
            continue;
        trace_line(overlay, start, next);
        start = next;
    }
    stroke_with_halo(overlay->cr, overlay->palette->route, width, 0.85);
}

static void draw_flag(const WpOverlay *overlay, wpt_id id)
{
    if (!wpt_network_has_waypoint(overlay->network, id))
        return;
    const vector foot = place_of(overlay, id);
    cairo_t *cr = overlay->cr;
    wp_glyph_line(cr, foot, (vector){foot.x, foot.y - 26});
    stroke_with_halo(cr, overlay->palette->route, 2, 1);
    wp_glyph_polygon(cr, (vector){foot.x + 5, foot.y - 19}, 9, 3, 0);
    wp_glyph_fill_with_rim(cr, overlay->palette->route, white, 1);
}

/* Above `at`, but moved in from the picture's edge if `at` itself is in view. */
static void draw_tag_above(const WpOverlay *overlay, vector at, WpColour colour, const char *text)
{
    const WpCamera *camera = overlay->camera;
    vector place = {at.x, at.y < 56 ? at.y + 24 : at.y - 42};
    if (at.x >= 0 && at.x <= camera->width)
        place.x = MAX(MIN(at.x, camera->width - 80), 80);
    wp_text_tag(overlay->cr, colour, place, text);
}

static void draw_route(const WpOverlay *overlay, const WpEnquiry *enquiry)
{
    const wpt_route *route = &enquiry->route;
    const vector end = place_of(overlay, enquiry->second);
    if (route->waypoint_count == 0) {
        draw_tag_above(overlay, end, overlay->palette->error, _("No route"));
        return;
    }
    g_autofree char *length = wp_describe_distance(route->length);
    g_autofree char *duration = wp_describe_duration(route->seconds);
    g_autofree char *text = g_strdup_printf("%s · %s", length, duration);
    draw_path(overlay, place_of(overlay, enquiry->first), route->waypoints, route->waypoint_count,
              4);
    draw_flag(overlay, enquiry->second);
    draw_tag_above(overlay, end, overlay->palette->route, text);
}

/* Each link of an order's route, on the side that its traffic keeps to, with arrows. */
static void trace_line_route(const WpOverlay *overlay, const wpt_route *route)
{
    wpt_settings settings;
    wpt_network_get_settings(overlay->network, &settings, sizeof settings);
    const double aside = (settings.drive == WPT_DRIVE_LEFT ? -1 : 1) *
                         fmax(3, ROUTE_ASIDE * wp_camera_pixels_per_metre(overlay->camera));
    const WpRect picture = {0, 0, overlay->camera->width, overlay->camera->height};
    vector last = {0, 0};
    double since_arrow = 0;
    for (size_t i = 1; i < route->waypoint_count; i++) {
        if (!wpt_network_has_waypoint(overlay->network, route->waypoints[i - 1]) ||
            !wpt_network_has_waypoint(overlay->network, route->waypoints[i]))
            return;
        vector from = place_of(overlay, route->waypoints[i - 1]);
        vector to = place_of(overlay, route->waypoints[i]);
        const double length = vector_distance(from, to), corner = fmin(2 * fabs(aside), length / 3);
        const vector forward = vector_unit(vector_subtract(to, from));
        from = vector_along(vector_along(from, forward, corner), picture_right(forward), aside);
        to = vector_along(vector_along(to, forward, -corner), picture_right(forward), aside);
        trace_line(overlay, i > 1 ? last : from, from);
        trace_line(overlay, from, to);
        last = to;
        since_arrow += length;
        if (since_arrow > ARROW_SPACING && wp_rect_holds(picture, vector_between(from, to, 0.5))) {
            wp_glyph_chevron(overlay->cr, vector_between(from, to, 0.5), forward, 7);
            since_arrow = 0;
        }
    }
}

static void draw_order(const WpOverlay *overlay, const WpEnquiry *enquiry)
{
    wpt_order order;
    if (!wpt_network_get_order(overlay->network, enquiry->order, &order, sizeof order) ||
        order.waypoint_count < 2)
        return;
    const vector heading = {overlay->camera->width / 2, 24};
    if (enquiry->route.waypoint_count == 0) {
        wp_text_tag(overlay->cr, overlay->palette->error, heading, enquiry->refusal.message);
        return;
    }
    trace_line_route(overlay, &enquiry->route);
    stroke_with_halo(overlay->cr, overlay->palette->route, 3, 0.85);
    g_autofree char *length = wp_describe_distance(enquiry->route.length);
    g_autofree char *duration = wp_describe_duration(enquiry->route.seconds);
    g_autofree char *text =
        g_strdup_printf(order.loop ? _("Round trip: %s · about %s") : _("One way: %s · about %s"),
                        length, duration);
    wp_text_tag(overlay->cr, overlay->palette->route, heading, text);
}

static void draw_chances(const WpOverlay *overlay, const WpEnquiry *enquiry)
{
    const vector at = place_of(overlay, enquiry->first);
    const double distance = CLAMP(11 * wp_camera_pixels_per_metre(overlay->camera), 46, 130);
    if (wpt_network_has_waypoint(overlay->network, enquiry->came_from)) {
        const vector inward =
            vector_unit(vector_subtract(at, place_of(overlay, enquiry->came_from)));
        wp_glyph_line(overlay->cr, vector_along(at, inward, -0.7 * distance),
                      vector_along(at, inward, -14));
        wp_glyph_chevron(overlay->cr, vector_along(at, inward, -14), inward, 7);
        stroke_with_halo(overlay->cr, overlay->palette->route, 3, 1);
    }
    for (size_t i = 0; i < enquiry->chance_count; i++) {
        const wpt_chance *chance = &enquiry->chances[i];
        if (!wpt_network_has_waypoint(overlay->network, chance->to))
            continue;
        const vector outward = vector_unit(vector_subtract(place_of(overlay, chance->to), at));
        g_autofree char *text = wp_describe_share(chance->chance);
        wp_text_tag(overlay->cr, overlay->palette->route, vector_along(at, outward, distance),
                    text);
    }
}

void wp_overlay_enquiry(const WpOverlay *overlay, const WpEnquiry *enquiry)
{
    if (enquiry->answered && enquiry->order != WPT_NO_ID)
        draw_order(overlay, enquiry);
    if (!enquiry->answered || !wpt_network_has_waypoint(overlay->network, enquiry->first))
        return;
    if (enquiry->second == WPT_NO_ID)
        draw_chances(overlay, enquiry);
    else if (wpt_network_has_waypoint(overlay->network, enquiry->second))
        draw_route(overlay, enquiry);
}

static void draw_view(cairo_t *cr, const WpCamera *metric, const wpt_pose *pose,
                      const wpt_agent_type *type)
{
    const vector at = wp_camera_place(metric, pose->position);
    const double half_angle = type->view_angle * G_PI / 360;
    if (type->view_angle < 360)
        cairo_move_to(cr, at.x, at.y);
    cairo_arc(cr, at.x, at.y, fmin(type->view_distance * metric->zoom, 1e5),
              -pose->heading - half_angle, -pose->heading + half_angle);
    cairo_close_path(cr);
    wp_set_colour(cr, wp_colour_unpack(type->colour), 0.16);
    cairo_fill_preserve(cr);
    wp_set_colour(cr, wp_colour_unpack(type->colour), 0.8);
    cairo_set_line_width(cr, 1);
    cairo_stroke(cr);
}

/* The first arrow is the selected agent's; fainter ones lead on to the head of the jam. */
static void draw_chain(const WpOverlay *overlay, const WpCamera *metric, WpPlayer *player,
                       const wpt_pose *pose)
{
    const wpt_sim *sim = wp_player_get_sim(player);
    wpt_agent_id chain[LONGEST_CHAIN];
    const size_t count = wp_wait_chain(sim, pose->id, chain, LONGEST_CHAIN);
    vector from = wp_camera_place(metric, pose->position);
    for (size_t i = 1; i < count; i++) {
        wpt_agent agent = {0};
        wpt_sim_get_agent(sim, chain[i], &agent, sizeof agent);
        const vector to = wp_camera_place(metric, agent.position);
        trace_line(overlay, from, to);
        wp_glyph_chevron(overlay->cr, to, vector_unit(vector_subtract(to, from)), i == 1 ? 7 : 4);
        stroke_with_halo(overlay->cr, overlay->palette->error, i == 1 ? 2.5 : 1.5,
                         i == 1 ? 1 : 0.75);
        from = to;
    }
}

void wp_overlay_agent(const WpOverlay *overlay, WpPlayer *player, wpt_agent_id agent,
                      const GArray *route)
{
    const wpt_pose *pose = wp_player_find_pose(player, agent);
    if (!pose || pose->state == WPT_STATE_AWAY)
        return;
    const wpt_agent_type *type = &wp_player_get_bake(player)->types[pose->type];
    const WpCamera metric = wp_metric_camera(overlay->camera);
    const vector at = wp_camera_place(&metric, pose->position);
    const vector nose = vector_along(at, (vector){cosf(pose->heading), -sinf(pose->heading)},
                                     type->length / 2 * metric.zoom);
    draw_view(overlay->cr, &metric, pose, type);
    draw_path(overlay, nose, (const wpt_id *)(void *)route->data, route->len, 2.5);
    draw_flag(overlay, pose->destination);
    draw_chain(overlay, &metric, player, pose);
    wp_glyph_disc(overlay->cr, at, hypot(type->length, type->width) / 2 * metric.zoom + 5);
    stroke_with_halo(overlay->cr, overlay->palette->selection, 2, 1);
}

void wp_overlay_heat_legend(const WpOverlay *overlay)
{
    enum {
        STEPS = 24,
        STEP_WIDTH = 8
    };
    const vector corner = {round(overlay->camera->width) - 16 - STEPS * STEP_WIDTH,
                           round(overlay->camera->height) - 20};
    for (int i = 0; i < STEPS; i++) {
        wp_set_colour(overlay->cr, wp_colour_heat(i / (STEPS - 1.0)), 1);
        cairo_rectangle(overlay->cr, corner.x + i * STEP_WIDTH, corner.y, STEP_WIDTH, 6);
        cairo_fill(overlay->cr);
    }
    wp_text_label(overlay->cr, overlay->palette, (vector){corner.x, corner.y - 10},
                  _("Short queue"), 1);
    wp_text_label(overlay->cr, overlay->palette,
                  (vector){corner.x + STEPS * STEP_WIDTH - 48, corner.y - 10}, _("Jammed"), 1);
}
