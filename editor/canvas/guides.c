/* The grid and the scale bar. */
#include "canvas/guides.h"

#include "paint/text.h"

#include <glib/gi18n.h>
#include <math.h>

graphene_rect_t wp_graphene_rect(WpRect rect)
{
    return GRAPHENE_RECT_INIT((float)rect.min_x, (float)rect.min_y,
                              (float)(rect.max_x - rect.min_x), (float)(rect.max_y - rect.min_y));
}

void wp_snapshot_fill(GtkSnapshot *snapshot, WpRect rect, WpColour colour, double alpha)
{
    const GdkRGBA rgba = {(float)colour.red, (float)colour.green, (float)colour.blue, (float)alpha};
    const graphene_rect_t bounds = wp_graphene_rect(rect);
    gtk_snapshot_append_color(snapshot, &rgba, &bounds);
}

double wp_round_length(double most)
{
    const double power = pow(10, floor(log10(most)));
    return power * (most >= 5 * power ? 5 : most >= 2 * power ? 2 : 1);
}

double wp_grid_spacing(const WpCamera *camera, double wanted)
{
    if (wanted <= 0)
        return wp_round_length(60 / camera->zoom);
    return wanted * wp_round_length(fmax(25 / (wanted * camera->zoom), 1));
}

static double line_strength(gint64 line)
{
    return line == 0 ? 0.3 : line % 5 == 0 ? 0.13 : 0.06;
}

void wp_snapshot_grid(GtkSnapshot *snapshot, const WpCamera *camera, const WpPalette *palette,
                      double spacing)
{
    const WpRect seen = wp_camera_visible(camera);
    for (gint64 line = (gint64)ceil(seen.min_x / spacing); (double)line * spacing <= seen.max_x;
         line++) {
        const double x = floor(wp_camera_to_screen(camera, (vector){(double)line * spacing, 0}).x);
        wp_snapshot_fill(snapshot, (WpRect){x, 0, x + 1, camera->height}, palette->grid,
                         line_strength(line));
    }
    for (gint64 line = (gint64)ceil(seen.min_y / spacing); (double)line * spacing <= seen.max_y;
         line++) {
        const double y = floor(wp_camera_to_screen(camera, (vector){0, (double)line * spacing}).y);
        wp_snapshot_fill(snapshot, (WpRect){0, y, camera->width, y + 1}, palette->grid,
                         line_strength(line));
    }
}

static char *describe_length(double metres, double metres_per_unit)
{
    g_autofree char *metric = metres >= 1000 ? g_strdup_printf(_("%g km"), metres / 1000)
                                             : g_strdup_printf(_("%g m"), metres);
    if (metres_per_unit == 1)
        return g_steal_pointer(&metric);
    /* Translators: a length such as "20 m", then the same in the file's own units. */
    return g_strdup_printf(_("%s (%g units)"), metric, metres / metres_per_unit);
}

void wp_draw_scale_bar(cairo_t *cr, const WpCamera *camera, const WpPalette *palette)
{
    const double metres = wp_round_length(140 / wp_camera_pixels_per_metre(camera));
    const double length = round(metres * wp_camera_pixels_per_metre(camera));
    const vector start = {16.5, round(camera->height) - 14.5};
    g_autofree char *label = describe_length(metres, camera->metres_per_unit);
    cairo_move_to(cr, start.x, start.y - 6);
    cairo_rel_line_to(cr, 0, 6);
    cairo_rel_line_to(cr, length, 0);
    cairo_rel_line_to(cr, 0, -6);
    wp_set_colour(cr, palette->background, 0.85);
    cairo_set_line_width(cr, 4);
    cairo_stroke_preserve(cr);
    wp_set_colour(cr, palette->text, 0.9);
    cairo_set_line_width(cr, 1);
    cairo_stroke(cr);
    wp_text_label(cr, palette, (vector){start.x + 6, start.y - 11}, label, 0.9);
}
