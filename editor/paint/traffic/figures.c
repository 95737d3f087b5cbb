/* What agents look like from above. Each is drawn in a box from -0.5 to 0.5, facing along x. */
#include "paint/traffic/figures.h"

#include "paint/glyphs.h"

#include <glib.h>

static const WpColour black = {0, 0, 0};
static const WpColour white = {1, 1, 1};
static const WpColour glass = {0.11, 0.16, 0.22};
static const WpColour headlight = {1, 0.97, 0.8};

/* Metres. A vehicle longer than this is drawn as a bus. */
static const double longest_car = 7;

uint32_t wp_figure_shade(uint32_t colour, uint32_t agent)
{
    const uint32_t pick = (agent * 2654435761U) >> 29;
    /* Up to half way to white. */
    return colour + ((~colour & 0xf0f0f0) >> 4) * (pick + 1);
}

uint32_t wp_figure_glow(uint32_t colour)
{
    const uint32_t red = (colour >> 16) & 0xff;
    const uint32_t green = (colour >> 8) & 0xff;
    const uint32_t blue = colour & 0xff;
    const uint32_t brightest = MAX(MAX(red, green), MAX(blue, 1));
    const uint32_t full =
        (red * 255 / brightest) << 16 | (green * 255 / brightest) << 8 | blue * 255 / brightest;
    return full + ((~full & 0xfcfcfc) >> 2);
}

uint32_t wp_figure_shadow(uint32_t colour)
{
    return colour - ((colour & 0xfcfcfc) >> 2);
}

static void fill_box(cairo_t *cr, WpColour colour, double from, double to, double half_width)
{
    cairo_rectangle(cr, from, -half_width, to - from, 2 * half_width);
    wp_set_colour(cr, colour, 1);
    cairo_fill(cr);
}

/* A body whose front and back are rounded over `nose` and `tail` of its length. */
static void trace_body(cairo_t *cr, double back, double front, double half_width, double tail,
                       double nose)
{
    cairo_move_to(cr, back + tail, -half_width);
    cairo_line_to(cr, front - nose, -half_width);
    cairo_curve_to(cr, front, -half_width, front, -half_width * 0.7, front, 0);
    cairo_curve_to(cr, front, half_width * 0.7, front, half_width, front - nose, half_width);
    cairo_line_to(cr, back + tail, half_width);
    cairo_curve_to(cr, back, half_width, back, half_width * 0.8, back, 0);
    cairo_curve_to(cr, back, -half_width * 0.8, back, -half_width, back + tail, -half_width);
}

/* Fills the path, with a dark rim of the same width in pixels all round. */
static void fill_outlined(cairo_t *cr, WpColour colour)
{
    wp_set_colour(cr, colour, 1);
    cairo_fill_preserve(cr);
    cairo_save(cr);
    cairo_identity_matrix(cr);
    wp_set_colour(cr, wp_colour_mix(colour, black, 0.6), 0.9);
    cairo_set_line_width(cr, 0.9);
    cairo_stroke(cr);
    cairo_restore(cr);
}

static void fill_pair(cairo_t *cr, WpColour colour, double from, double to)
{
    cairo_rectangle(cr, from, -0.39, to - from, 0.22);
    cairo_rectangle(cr, from, 0.17, to - from, 0.22);
    wp_set_colour(cr, colour, 1);
    cairo_fill(cr);
}

/* Round on the screen, and bright in the middle. */
static void draw_glow(cairo_t *cr, const WpFigure *figure, vector at, double metres,
                      WpColour colour)
{
    cairo_save(cr);
    cairo_translate(cr, at.x, at.y);
    cairo_scale(cr, metres / figure->length, metres / figure->width);
    wp_glyph_disc(cr, (vector){0, 0}, 1);
    wp_set_colour(cr, colour, 0.4);
    cairo_fill(cr);
    wp_glyph_disc(cr, (vector){0, 0}, 0.55);
    wp_set_colour(cr, colour, 1);
    cairo_fill(cr);
    cairo_restore(cr);
}

static void draw_lamps(cairo_t *cr, const WpFigure *figure)
{
    static const WpColour red = {1, 0.13, 0.1};
    static const WpColour amber = {1, 0.72, 0.05};
    const double depth = 0.2 / fmax(figure->length, 2);
    fill_pair(cr, headlight, 0.48 - depth, 0.48);
    fill_pair(cr, (WpColour){0.5, 0.08, 0.08}, -0.495, -0.495 + 0.8 * depth);
    for (int side = -1; side <= 1; side += 2) {
        if (figure->cues & WPT_CUE_BRAKE_LIGHTS)
            draw_glow(cr, figure, (vector){-0.49, 0.27 * side}, 0.45, red);
        if (figure->cues & (side < 0 ? WPT_CUE_LEFT_INDICATOR : WPT_CUE_RIGHT_INDICATOR))
            for (int end = -1; end <= 1; end += 2)
                draw_glow(cr, figure, (vector){(0.5 - 2 * depth) * end, 0.5 * side},
                          0.9 * WP_FIGURE_GLOW, amber);
    }
}

static void draw_car(cairo_t *cr, const WpFigure *figure, WpColour colour)
{
    trace_body(cr, -0.5, 0.5, 0.5, 0.1, 0.18);
    fill_outlined(cr, colour);
    trace_body(cr, -0.37, 0.24, 0.41, 0.08, 0.12);
    wp_set_colour(cr, glass, 1);
    cairo_fill(cr);
    fill_box(cr, wp_colour_mix(colour, white, 0.18), -0.26, 0.07, 0.34);
    draw_lamps(cr, figure);
}

static void draw_bus(cairo_t *cr, const WpFigure *figure, WpColour colour)
{
    trace_body(cr, -0.5, 0.5, 0.5, 0.025, 0.04);
    fill_outlined(cr, colour);
    fill_box(cr, glass, 0.41, 0.46, 0.42);
    fill_box(cr, wp_colour_mix(colour, white, 0.55), -0.44, 0.38, 0.34);
    const WpColour hatch = wp_colour_mix(colour, glass, 0.35);
    fill_box(cr, hatch, 0.2, 0.27, 0.17);
    fill_box(cr, white, -0.1, 0.1, 0.25);
    fill_box(cr, hatch, -0.33, -0.26, 0.17);
    draw_lamps(cr, figure);
}

static void trace_hull(cairo_t *cr, double size)
{
    const double half = size / 2;
    cairo_move_to(cr, -half, -0.8 * half);
    cairo_curve_to(cr, -0.2 * half, -1.1 * half, 0.6 * half, -1.1 * half, half, 0);
    cairo_curve_to(cr, 0.6 * half, 1.1 * half, -0.2 * half, 1.1 * half, -half, 0.8 * half);
    cairo_close_path(cr);
}

static void draw_boat(cairo_t *cr, const WpFigure *figure, WpColour colour)
{
    for (int side = -1; side <= 1 && figure->moving; side += 2) {
        cairo_move_to(cr, 0.3, 0.3 * side);
        cairo_line_to(cr, -1, 0.95 * side);
        cairo_line_to(cr, -0.5, 0.3 * side);
        wp_set_colour(cr, white, 0.3);
        cairo_fill(cr);
    }
    trace_hull(cr, 1);
    fill_outlined(cr, colour);
    trace_hull(cr, 0.8);
    wp_set_colour(cr, (WpColour){0.87, 0.76, 0.58}, 1);
    cairo_fill(cr);
    fill_box(cr, glass, -0.2, 0.14, 0.24);
    fill_box(cr, white, -0.25, 0.07, 0.26);
}

static void draw_person(cairo_t *cr, const WpFigure *figure, WpColour colour)
{
    wp_glyph_disc(cr, (vector){0.36 * figure->stride, -0.17}, 0.14);
    wp_glyph_disc(cr, (vector){-0.36 * figure->stride, 0.17}, 0.14);
    wp_set_colour(cr, glass, 1);
    cairo_fill(cr);
    cairo_save(cr);
    cairo_rotate(cr, -0.2 * figure->stride);
    cairo_scale(cr, 0.66, 1);
    wp_glyph_disc(cr, (vector){0, 0}, 0.5);
    cairo_restore(cr);
    fill_outlined(cr, colour);
    wp_glyph_disc(cr, (vector){0.07, 0}, 0.21);
    wp_set_colour(cr, (WpColour){0.25, 0.17, 0.12}, 1);
    cairo_fill(cr);
}

void wp_figure_draw(cairo_t *cr, const WpFigure *figure, double metre)
{
    const WpColour colour = wp_colour_unpack(figure->colour);
    const vector along = vector_scale(figure->forward, fmax(figure->length * metre, 1));
    const vector across =
        vector_scale(picture_right(figure->forward), fmax(figure->width * metre, 1));
    const cairo_matrix_t frame = {along.x, along.y, across.x, across.y, figure->at.x, figure->at.y};
    cairo_save(cr);
    cairo_transform(cr, &frame);
    if (figure->kind == WPT_KIND_FOOTPATH)
        draw_person(cr, figure, colour);
    else if (figure->kind == WPT_KIND_WATERWAY)
        draw_boat(cr, figure, colour);
    else if (figure->length > longest_car)
        draw_bus(cr, figure, colour);
    else
        draw_car(cr, figure, colour);
    cairo_restore(cr);
}

void wp_figure_draw_sounds(cairo_t *cr, const WpFigure *figure, double metre)
{
    const double size = fmax(metre, 3);
    for (int side = -1; side <= 1 && figure->cues & WPT_CUE_SIREN; side += 2) {
        const vector at = vector_along(figure->at, picture_right(figure->forward),
                                       0.25 * side * figure->width * size);
        const WpColour colour = side < 0 ? (WpColour){0.15, 0.45, 1} : (WpColour){1, 0.15, 0.15};
        if ((side < 0) == figure->alternate) {
            wp_glyph_disc(cr, at, 2 * size);
            wp_set_colour(cr, colour, 0.35);
            cairo_fill(cr);
        }
        wp_glyph_disc(cr, at, 0.4 * size);
        wp_glyph_fill_with_rim(cr, colour, white, 1);
    }
    if (!(figure->cues & WPT_CUE_HORN))
        return;
    const vector nose = vector_along(figure->at, figure->forward, figure->length / 2 * metre);
    const double angle = atan2(figure->forward.y, figure->forward.x);
    for (int wave = 0; wave < 3; wave++) {
        cairo_new_sub_path(cr);
        cairo_arc(cr, nose.x, nose.y, (0.6 + 0.7 * wave + (figure->alternate ? 0.35 : 0)) * size,
                  angle - 0.8, angle + 0.8);
    }
    wp_set_colour(cr, black, 0.6);
    cairo_set_line_width(cr, 3.5);
    cairo_stroke_preserve(cr);
    wp_set_colour(cr, white, 1);
    cairo_set_line_width(cr, 1.5);
    cairo_stroke(cr);
}
