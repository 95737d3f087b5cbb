/* The strokes with which tools draw over the network. */
#include "tools/sketch.h"

#include "document/units.h"

#include <math.h>
#include <pango/pangocairo.h>

#define HANDLE_PIXELS 8
#define ARROW_PIXELS 8
#define LEAST_RING_PIXELS 8

static vector to_screen(const Sketch *sketch, wpt_point point)
{
    return wp_camera_to_screen(sketch->camera, (vector){point.x, point.y});
}

static void trace(const Sketch *sketch, const wpt_point *points, size_t count)
{
    cairo_new_path(sketch->cr);
    for (size_t i = 0; i < count; i++) {
        vector at = to_screen(sketch, points[i]);
        cairo_line_to(sketch->cr, at.x, at.y);
    }
}

/* A halo in the background's colour keeps the stroke visible on any way. */
static void stroke_path(const Sketch *sketch, WpColour colour, Stroke stroke)
{
    static const double dashes[] = {7, 5};
    cairo_t *cr = sketch->cr;
    cairo_save(cr);
    cairo_set_dash(cr, dashes, stroke == STROKE_SOLID ? 0 : G_N_ELEMENTS(dashes), 0);
    if (stroke != STROKE_GUIDE) {
        wp_set_colour(cr, sketch->palette->background, 0.8);
        cairo_set_line_width(cr, 4);
        cairo_stroke_preserve(cr);
    }
    wp_set_colour(cr, colour, 1);
    cairo_set_line_width(cr, stroke == STROKE_GUIDE ? 1 : 2);
    cairo_stroke(cr);
    cairo_restore(cr);
}

void sketch_line(const Sketch *sketch, wpt_point from, wpt_point to, WpColour colour, Stroke stroke)
{
    trace(sketch, (wpt_point[]){from, to}, 2);
    stroke_path(sketch, colour, stroke);
}

void sketch_way(const Sketch *sketch, const wpt_point *points, size_t count, double width)
{
    cairo_t *cr = sketch->cr;
    cairo_save(cr);
    trace(sketch, points, count);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_width(cr, width * sketch->camera->zoom);
    wp_set_colour(cr, sketch->palette->selection, 0.25);
    cairo_stroke_preserve(cr);
    cairo_restore(cr);
    stroke_path(sketch, sketch->palette->selection, STROKE_GUIDE);
}

void sketch_turn(const Sketch *sketch, wpt_point from, wpt_point via, wpt_point to, WpColour colour)
{
    cairo_t *cr = sketch->cr;
    vector start = to_screen(sketch, from), bend = to_screen(sketch, via);
    vector end = to_screen(sketch, to);
    double angle = atan2(end.y - bend.y, end.x - bend.x);
    cairo_new_path(cr);
    cairo_move_to(cr, start.x, start.y);
    cairo_curve_to(cr, bend.x, bend.y, bend.x, bend.y, end.x, end.y);
    for (int side = -1; side <= 1; side += 2) {
        cairo_move_to(cr, end.x, end.y);
        cairo_rel_line_to(cr, -ARROW_PIXELS * cos(angle + side * 0.5),
                          -ARROW_PIXELS * sin(angle + side * 0.5));
    }
    stroke_path(sketch, colour, STROKE_SOLID);
}

void sketch_ring(const Sketch *sketch, wpt_point centre, double radius, WpColour colour)
{
    vector at = to_screen(sketch, centre);
    cairo_new_path(sketch->cr);
    cairo_arc(sketch->cr, at.x, at.y, fmax(radius * sketch->camera->zoom, LEAST_RING_PIXELS), 0,
              2 * G_PI);
    stroke_path(sketch, colour, STROKE_SOLID);
}

void sketch_box(const Sketch *sketch, wpt_point corner, wpt_point opposite)
{
    vector a = to_screen(sketch, corner), b = to_screen(sketch, opposite);
    cairo_rectangle(sketch->cr, a.x, a.y, b.x - a.x, b.y - a.y);
    wp_set_colour(sketch->cr, sketch->palette->selection, 0.12);
    cairo_fill_preserve(sketch->cr);
    stroke_path(sketch, sketch->palette->selection, STROKE_GUIDE);
}

void sketch_handle(const Sketch *sketch, wpt_point at)
{
    vector centre = to_screen(sketch, at);
    cairo_rectangle(sketch->cr, centre.x - HANDLE_PIXELS / 2.0, centre.y - HANDLE_PIXELS / 2.0,
                    HANDLE_PIXELS, HANDLE_PIXELS);
    wp_set_colour(sketch->cr, sketch->palette->background, 1);
    cairo_fill_preserve(sketch->cr);
    stroke_path(sketch, sketch->palette->selection, STROKE_SOLID);
}

void sketch_round_handle(const Sketch *sketch, wpt_point at)
{
    vector centre = to_screen(sketch, at);
    cairo_new_path(sketch->cr);
    cairo_arc(sketch->cr, centre.x, centre.y, HANDLE_PIXELS * 0.6, 0, 2 * G_PI);
    wp_set_colour(sketch->cr, sketch->palette->background, 1);
    cairo_fill_preserve(sketch->cr);
    stroke_path(sketch, sketch->palette->selection, STROKE_SOLID);
}

void sketch_label(const Sketch *sketch, wpt_point at, double rise, const char *text,
                  WpColour colour)
{
    cairo_t *cr = sketch->cr;
    vector centre = to_screen(sketch, at);
    if (centre.x < 0 || centre.y < 0 || centre.x > sketch->camera->width ||
        centre.y > sketch->camera->height)
        return;
    g_autoptr(PangoLayout) layout = pango_cairo_create_layout(cr);
    g_autoptr(PangoFontDescription) font = pango_font_description_from_string("Sans 11px");
    int width, height;
    pango_layout_set_font_description(layout, font);
    pango_layout_set_text(layout, text, -1);
    pango_layout_get_pixel_size(layout, &width, &height);
    double left = round(centre.x - width / 2.0), top = round(centre.y - rise - height / 2.0);
    cairo_rectangle(cr, left - 4, top - 1, width + 8, height + 2);
    wp_set_colour(cr, colour, 1);
    cairo_fill(cr);
    cairo_move_to(cr, left, top);
    wp_set_colour(cr, sketch->palette->background, 1);
    pango_cairo_show_layout(cr, layout);
    cairo_new_path(cr);
}

void sketch_length(const Sketch *sketch, Document *document, wpt_point at, double length)
{
    g_autofree char *number = units_format(length, 1);
    g_autofree char *text = g_strdup_printf("%s %s", number, units_length_name(document));
    sketch_label(sketch, at, 20, text, sketch->palette->text);
}
