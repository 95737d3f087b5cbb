/* Small shapes that several layers share. */
#include "paint/glyphs.h"

#include <glib.h>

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
