/* Small shapes and labels that several layers share. */
#include "glyphs.h"

#include <glib.h>
#include <string.h>

void wp_glyph_disc(cairo_t *cr, vector centre, double radius)
{
    cairo_new_sub_path(cr);
    cairo_arc(cr, centre.x, centre.y, radius, 0, 2 * G_PI);
    cairo_close_path(cr);
}

void wp_glyph_band(cairo_t *cr, vector from, vector to, double half_width)
{
    const vector side =
        vector_scale(picture_right(vector_unit(vector_subtract(to, from))), half_width);
    cairo_move_to(cr, from.x - side.x, from.y - side.y);
    cairo_line_to(cr, to.x - side.x, to.y - side.y);
    cairo_line_to(cr, to.x + side.x, to.y + side.y);
    cairo_line_to(cr, from.x + side.x, from.y + side.y);
    cairo_close_path(cr);
}

void wp_glyph_polygon(cairo_t *cr, vector centre, double radius, int corners, double rotation)
{
    cairo_new_sub_path(cr);
    for (int i = 0; i < corners; i++) {
        const double angle = rotation + 2 * G_PI * i / corners;
        cairo_line_to(cr, centre.x + radius * cos(angle), centre.y + radius * sin(angle));
    }
    cairo_close_path(cr);
}

void wp_glyph_rounded(cairo_t *cr, WpRect box, double radius)
{
    cairo_new_sub_path(cr);
    cairo_arc(cr, box.max_x - radius, box.min_y + radius, radius, -G_PI_2, 0);
    cairo_arc(cr, box.max_x - radius, box.max_y - radius, radius, 0, G_PI_2);
    cairo_arc(cr, box.min_x + radius, box.max_y - radius, radius, G_PI_2, G_PI);
    cairo_arc(cr, box.min_x + radius, box.min_y + radius, radius, G_PI, 3 * G_PI_2);
    cairo_close_path(cr);
}

void wp_glyph_line(cairo_t *cr, vector from, vector to)
{
    cairo_move_to(cr, from.x, from.y);
    cairo_line_to(cr, to.x, to.y);
}

void wp_glyph_chevron(cairo_t *cr, vector tip, vector direction, double size)
{
    const vector back = vector_along(tip, direction, -size);
    const vector right = vector_along(back, picture_right(direction), 0.8 * size);
    wp_glyph_line(cr, vector_along(back, picture_right(direction), -0.8 * size), tip);
    cairo_line_to(cr, right.x, right.y);
}

void wp_glyph_fill_with_rim(cairo_t *cr, WpColour fill, WpColour rim, double alpha)
{
    wp_set_colour(cr, fill, alpha);
    cairo_fill_preserve(cr);
    wp_set_colour(cr, rim, alpha);
    cairo_set_line_width(cr, 1.2);
    cairo_stroke(cr);
}

static double text_width(cairo_t *cr, const char *text)
{
    cairo_text_extents_t extents;
    cairo_text_extents(cr, text, &extents);
    return extents.x_advance;
}

/* One line of valid UTF-8 that fits a label: bad text would put `cr` into an error state. */
static char *fit_text(cairo_t *cr, const char *text)
{
    g_autofree char *valid = g_strdelimit(g_utf8_make_valid(text, -1), "\t\r\n", ' ');
    glong length = g_utf8_strlen(valid, -1);
    if (length <= WP_LABEL_WIDTH / 2 && text_width(cr, valid) <= WP_LABEL_WIDTH)
        return g_steal_pointer(&valid);
    for (length = MIN(length, WP_LABEL_WIDTH / 4);; length--) {
        *g_utf8_offset_to_pointer(valid, length) = '\0';
        char *cut = g_strconcat(valid, "…", NULL);
        if (length == 0 || text_width(cr, cut) <= WP_LABEL_WIDTH)
            return cut;
        g_free(cut);
    }
}

static void choose_font(cairo_t *cr, cairo_font_weight_t weight)
{
    cairo_select_font_face(cr, "sans-serif", CAIRO_FONT_SLANT_NORMAL, weight);
    cairo_set_font_size(cr, 11);
}

void wp_glyph_label(cairo_t *cr, const WpPalette *palette, vector at, const char *text,
                    double alpha)
{
    cairo_save(cr);
    choose_font(cr, CAIRO_FONT_WEIGHT_NORMAL);
    g_autofree char *fitted = fit_text(cr, text);
    cairo_move_to(cr, round(at.x), round(at.y) + 4);
    cairo_text_path(cr, fitted);
    wp_set_colour(cr, palette->background, 0.85);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_width(cr, 3);
    cairo_stroke_preserve(cr);
    wp_set_colour(cr, palette->text, alpha);
    cairo_fill(cr);
    cairo_restore(cr);
}

void wp_glyph_tag(cairo_t *cr, WpColour colour, vector at, const char *text)
{
    cairo_save(cr);
    choose_font(cr, CAIRO_FONT_WEIGHT_BOLD);
    const double half = text_width(cr, text) / 2;
    const WpColour white = {1, 1, 1};
    wp_glyph_rounded(cr, (WpRect){at.x - half - 7, at.y - 9, at.x + half + 7, at.y + 9}, 9);
    wp_glyph_fill_with_rim(cr, wp_colour_mix(colour, (WpColour){0, 0, 0}, 0.25), white, 1);
    cairo_move_to(cr, round(at.x - half), round(at.y) + 4);
    cairo_show_text(cr, text);
    cairo_new_path(cr);
    cairo_restore(cr);
}
