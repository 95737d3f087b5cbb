/* What Drive shows: the designer's car, the reach of the population, and a radar of it. */
#include "paint/glyphs.h"
#include "paint/text.h"
#include "paint/traffic/figures.h"
#include "preview/overlay/overlay.h"

#include <glib/gi18n.h>

static const double radar_radius = 84; /* pixels */
static const double radar_margin = 14;
static const WpColour ground = {0.1, 0.12, 0.15};

/* Shades where nobody appears or vanishes, and rings where they are kept. */
static void draw_focus(cairo_t *cr, const wpt_focus *focus, vector at, double metre,
                       WpColour colour, double shade)
{
    const double from = -focus->heading - focus->view_angle / 2;
    const double to = -focus->heading + focus->view_angle / 2;
    cairo_new_path(cr);
    cairo_arc(cr, at.x, at.y, focus->cars.view_distance * metre, from, to);
    cairo_arc(cr, at.x, at.y, focus->cars.inner_radius * metre, to, from + 2 * G_PI);
    cairo_close_path(cr);
    wp_set_colour(cr, colour, shade);
    if (shade > 0)
        cairo_fill_preserve(cr);
    wp_set_colour(cr, colour, 0.7);
    cairo_set_line_width(cr, 1);
    cairo_stroke(cr);
    wp_glyph_disc(cr, at, focus->cars.outer_radius * metre);
    cairo_set_line_width(cr, 2);
    cairo_stroke(cr);
}

static void draw_car(const WpOverlay *overlay, const WpDrive *drive, vector at, double metre)
{
    const WpFigure figure = {.at = at,
                             .forward = {cos(drive->heading), -sin(drive->heading)},
                             .length = drive->type.length,
                             .width = drive->type.width,
                             .kind = WPT_KIND_ROAD,
                             .colour = wp_colour_pack(overlay->palette->selection),
                             .cues = wp_drive_is_braking(drive) ? WPT_CUE_BRAKE_LIGHTS : 0};
    /* However far away, it stays large enough to find. */
    wp_figure_draw(overlay->cr, &figure, MAX(metre, 12 / drive->type.length));
}

/* Returns how many there are. */
static unsigned long draw_blips(cairo_t *cr, WpPlayer *player, wpt_kind kind, vector centre,
                                double metre)
{
    const WpDrive *drive = wp_player_get_drive(player);
    const double size = kind == WPT_KIND_FOOTPATH ? 1.5 : 3;
    size_t count = 0;
    unsigned long shown = 0;
    const wpt_pose *poses = wp_player_get_poses(player, &count);
    for (const wpt_pose *pose = poses; pose < poses + count; pose++) {
        const vector offset = {(pose->position.x - drive->position.x) * metre,
                               (drive->position.y - pose->position.y) * metre};
        if (pose->kind != kind || !wp_pose_is_seen(pose) || vector_length(offset) > radar_radius)
            continue;
        cairo_rectangle(cr, centre.x + offset.x - size / 2, centre.y + offset.y - size / 2, size,
                        size);
        shown++;
    }
    return shown;
}

static void draw_radar(const WpOverlay *overlay, WpPlayer *player, const char *speed)
{
    static const WpColour blips[] = {[WPT_KIND_ROAD] = {1, 1, 1},
                                     [WPT_KIND_FOOTPATH] = {0.55, 0.9, 0.6},
                                     [WPT_KIND_WATERWAY] = {0.5, 0.75, 1}};
    cairo_t *cr = overlay->cr;
    const WpDrive *drive = wp_player_get_drive(player);
    const double metre = radar_radius / drive->focus.cars.outer_radius;
    const vector centre = {round(overlay->camera->width) - radar_radius - 2 * radar_margin,
                           radar_radius + radar_margin};
    wp_glyph_disc(cr, centre, radar_radius);
    wp_set_colour(cr, ground, 0.88);
    cairo_fill(cr);
    draw_focus(cr, &drive->focus, centre, metre, overlay->palette->selection, 0.16);
    unsigned long counts[G_N_ELEMENTS(blips)];
    for (size_t kind = 0; kind < G_N_ELEMENTS(blips); kind++) {
        counts[kind] = draw_blips(cr, player, (wpt_kind)kind, centre, metre);
        wp_set_colour(cr, blips[kind], 1);
        cairo_fill(cr);
    }
    draw_car(overlay, drive, centre, metre);
    const unsigned long vehicles = counts[WPT_KIND_ROAD] + counts[WPT_KIND_WATERWAY];
    const unsigned long people = counts[WPT_KIND_FOOTPATH];
    g_autofree char *driving =
        g_strdup_printf(ngettext("%lu vehicle", "%lu vehicles", vehicles), vehicles);
    g_autofree char *walking =
        g_strdup_printf(ngettext("%lu person", "%lu people", people), people);
    g_autofree char *both = g_strdup_printf("%s · %s", driving, walking);
    wp_text_tag(cr, ground, (vector){centre.x, centre.y + radar_radius + 16}, both);
    wp_text_tag(cr, ground, (vector){centre.x, centre.y + radar_radius + 40}, speed);
}

void wp_overlay_drive(const WpOverlay *overlay, WpPlayer *player, const char *speed)
{
    const WpDrive *drive = wp_player_get_drive(player);
    const WpCamera metric = wp_metric_camera(overlay->camera);
    const vector at = wp_camera_place(&metric, drive->position);
    if (drive->focus.cars.inner_radius * metric.zoom < hypot(metric.width, metric.height) / 2)
        draw_focus(overlay->cr, &drive->focus, at, metric.zoom, overlay->palette->selection, 0);
    draw_car(overlay, drive, at, metric.zoom);
    draw_radar(overlay, player, speed);
    if (!drive->has_been_steered)
        wp_text_tag(overlay->cr, ground, (vector){metric.width / 2, metric.height - 60},
                    _("Drive with the arrow keys. Escape ends the drive."));
}
