/* Labels and tags, shaped by Pango. */
#include "paint/text.h"

#include "paint/glyphs.h"

#include <pango/pangocairo.h>
#include <string.h>

enum {
    FONT_PIXELS = 11,
    BASELINE_DROP = 4, /* from the middle of a line */
    HALO_WIDTH = 3,
    /* More than fits in any label, so that a name of a megabyte is not shaped in full. */
    MOST_BYTES = 600,
};

/* Without hinting, a line is the same in a tile, a PNG and an SVG, at any density of pixels. */
static PangoLayout *shape_line(const char *text, PangoWeight weight)
{
    PangoContext *context = pango_font_map_create_context(pango_cairo_font_map_get_default());
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    pango_cairo_context_set_font_options(context, options);
    cairo_font_options_destroy(options);

    g_autoptr(PangoFontDescription) font = pango_font_description_new();
    pango_font_description_set_family_static(font, "sans-serif");
    pango_font_description_set_absolute_size(font, FONT_PIXELS * PANGO_SCALE);
    pango_font_description_set_weight(font, weight);

    g_autofree char *line = g_utf8_make_valid(text, (gssize)MIN(strlen(text), MOST_BYTES));
    PangoLayout *layout = pango_layout_new(context);
    g_object_unref(context);
    pango_layout_set_font_description(layout, font);
    pango_layout_set_single_paragraph_mode(layout, TRUE);
    pango_layout_set_text(layout, g_strdelimit(line, "\t\r\n", ' '), -1);
    return layout;
}

static PangoLayout *shape_label(const char *text)
{
    PangoLayout *layout = shape_line(text, PANGO_WEIGHT_NORMAL);
    pango_layout_set_width(layout, WP_LABEL_WIDTH * PANGO_SCALE);
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
    return layout;
}

static void draw_label(cairo_t *cr, const WpPalette *palette, vector at, PangoLayout *layout,
                       double alpha)
{
    PangoLayoutLine *line = pango_layout_get_line_readonly(layout, 0);
    const vector start = {round(at.x), round(at.y) + BASELINE_DROP};
    cairo_save(cr);
    /* Stacked accents could otherwise reach tiles that do not know of the label. */
    cairo_rectangle(cr, start.x - HALO_WIDTH, start.y - 1.5 * FONT_PIXELS - 0.5,
                    WP_LABEL_WIDTH + 2 * HALO_WIDTH, 2 * FONT_PIXELS + HALO_WIDTH);
    cairo_clip(cr);
    cairo_move_to(cr, start.x, start.y);
    pango_cairo_layout_line_path(cr, line);
    wp_set_colour(cr, palette->background, 0.85);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_width(cr, HALO_WIDTH);
    cairo_stroke(cr);
    wp_set_colour(cr, palette->text, alpha);
    cairo_move_to(cr, start.x, start.y);
    pango_cairo_show_layout_line(cr, line);
    cairo_new_path(cr);
    cairo_restore(cr);
}

void wp_text_label(cairo_t *cr, const WpPalette *palette, vector at, const char *text, double alpha)
{
    g_autoptr(PangoLayout) layout = shape_label(text);
    draw_label(cr, palette, at, layout, alpha);
}

void wp_text_centred(cairo_t *cr, const WpPalette *palette, const char *text, double room)
{
    g_autoptr(PangoLayout) layout = shape_label(text);
    int width = 0;
    pango_layout_get_pixel_size(layout, &width, NULL);
    if (width <= room)
        draw_label(cr, palette, (vector){-width / 2.0, 0}, layout, 1);
}

void wp_text_tag(cairo_t *cr, WpColour colour, vector at, const char *text)
{
    const WpColour white = {1, 1, 1};
    g_autoptr(PangoLayout) layout = shape_line(text, PANGO_WEIGHT_BOLD);
    int width = 0;
    pango_layout_get_pixel_size(layout, &width, NULL);
    const double half = width / 2.0;
    cairo_save(cr);
    wp_glyph_rounded(cr, (WpRect){at.x - half - 7, at.y - 9, at.x + half + 7, at.y + 9}, 9);
    wp_glyph_fill_with_rim(cr, wp_colour_mix(colour, (WpColour){0, 0, 0}, 0.25), white, 1);
    cairo_move_to(cr, round(at.x - half), round(at.y) + BASELINE_DROP);
    pango_cairo_show_layout_line(cr, pango_layout_get_line_readonly(layout, 0));
    cairo_new_path(cr);
    cairo_restore(cr);
}
