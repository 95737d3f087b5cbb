/* Draws a road type as strips that run up the picture. */
#include "dialogs/cross-section.h"

#include "document/query.h"
#include "document/road-types.h"
#include "document/units.h"
#include "paint/palette.h"

#include <glib/gi18n.h>

/* Narrower roads are drawn to this scale, so that a list of them compares. */
#define USUAL_SPAN_METRES 38
#define KERB_METRES 0.75
#define LABELLED_HEIGHT 60

typedef struct Picture {
    Document *document;
    const char *name; /* interned */
} Picture;

/* Lays strips from left to right. */
typedef struct Pen {
    cairo_t *cr;
    const WpPalette *palette;
    double x, height;
    double zoom;  /* pixels for each of the file's units */
    double metre; /* in pixels */
} Pen;

static void fill_strip(Pen *pen, double width, WpColour colour)
{
    cairo_rectangle(pen->cr, pen->x, 0, width * pen->zoom + 0.5, pen->height);
    wp_set_colour(pen->cr, colour, width > 0);
    cairo_fill(pen->cr);
    pen->x += width * pen->zoom;
}

static void draw_line(const Pen *pen, double x, bool dashed)
{
    const double dashes[] = {MAX(1.2 * pen->metre, 3), MAX(1.2 * pen->metre, 3)};
    cairo_set_dash(pen->cr, dashes, dashed ? 2 : 0, 0);
    cairo_move_to(pen->cr, x, 0);
    cairo_line_to(pen->cr, x, pen->height);
    wp_set_colour(pen->cr, pen->palette->marking, 1);
    cairo_stroke(pen->cr);
    cairo_set_dash(pen->cr, NULL, 0, 0);
}

static void draw_lanes(Pen *pen, int32_t count, double width, bool upwards)
{
    double left = pen->x, pixels = width * pen->zoom;
    double size = MIN(0.22 * pixels, 0.2 * pen->height), rise = upwards ? -size : size;
    fill_strip(pen, count * width, pen->palette->road);
    for (int32_t lane = 0; lane < count; lane++) {
        double middle = left + (lane + 0.5) * pixels;
        if (lane > 0)
            draw_line(pen, left + lane * pixels, true);
        cairo_move_to(pen->cr, middle - size, (pen->height - rise) / 2);
        cairo_line_to(pen->cr, middle, (pen->height + rise) / 2);
        cairo_line_to(pen->cr, middle + size, (pen->height - rise) / 2);
        wp_set_colour(pen->cr, pen->palette->marking, 1);
        cairo_stroke(pen->cr);
    }
}

static void draw_road(Pen *pen, const wpt_road_type *type, bool drives_left, double kerb)
{
    const WpPalette *palette = pen->palette;
    double median = type->oncoming_lanes > 0 ? type->median : 0;
    fill_strip(pen, type->pavement, palette->footpath);
    fill_strip(pen, kerb, palette->parapet);
    fill_strip(pen, type->shoulder, palette->road);
    double left = pen->x;
    draw_lanes(pen, drives_left ? type->lanes : type->oncoming_lanes, type->lane_width,
               drives_left);
    double middle = pen->x;
    fill_strip(pen, median, palette->parapet);
    draw_lanes(pen, drives_left ? type->oncoming_lanes : type->lanes, type->lane_width,
               !drives_left);
    double right = pen->x;
    fill_strip(pen, type->shoulder, palette->road);
    fill_strip(pen, kerb, palette->parapet);
    fill_strip(pen, type->pavement, palette->footpath);
    if (median == 0 && type->oncoming_lanes > 0)
        draw_line(pen, middle, type->lanes + type->oncoming_lanes == 2);
    if (type->shoulder > 0) {
        draw_line(pen, left, false);
        draw_line(pen, right, false);
    }
}

static void draw_width(GtkWidget *widget, const Pen *pen, Document *document, double width)
{
    g_autofree char *number = units_format(width, 2);
    g_autofree char *text = g_strdup_printf("%s %s", number, units_length_name(document));
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(widget, text);
    int text_width;
    pango_layout_get_pixel_size(layout, &text_width, NULL);
    cairo_move_to(pen->cr, (gtk_widget_get_width(widget) - text_width) / 2.0, pen->height + 2);
    wp_set_colour(pen->cr, pen->palette->text, 1);
    pango_cairo_show_layout(pen->cr, layout);
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const Picture *picture = data;
    Document *document = picture->document;
    wpt_road_type type;
    if (!road_types_find(
            document,
            picture->name ? picture->name : document_get_options(document)->shown_road_type, &type))
        return;
    double metre = query_length(document, 1), kerb = type.pavement > 0 ? KERB_METRES * metre : 0;
    double whole = wpt_road_type_width(&type) + 2 * (type.pavement + kerb);
    double zoom = width / MAX(whole, USUAL_SPAN_METRES * metre);
    bool is_labelled = height >= LABELLED_HEIGHT;
    Pen pen = {cr,   wp_palette(false), (width - whole * zoom) / 2, height - (is_labelled ? 22 : 0),
               zoom, zoom * metre};
    wp_set_colour(cr, pen.palette->background, 1);
    cairo_paint(cr);
    cairo_set_line_width(cr, MAX(1, 0.15 * pen.metre));
    draw_road(&pen, &type, query_settings(document).drive == WPT_DRIVE_LEFT, kerb);
    if (is_labelled)
        draw_width(GTK_WIDGET(area), &pen, document, wpt_road_type_width(&type));
}

static void picture_free(gpointer data)
{
    g_object_unref(((Picture *)data)->document);
    g_free(data);
}

GtkWidget *cross_section_new(Document *document, const char *name, int width, int height)
{
    GtkWidget *area = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", width, "content-height",
                                   height, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);
    Picture picture = {g_object_ref(document), g_intern_string(name)};
    gtk_accessible_update_property(GTK_ACCESSIBLE(area), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _("Cross-section"), -1);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw,
                                   g_memdup2(&picture, sizeof picture), picture_free);
    g_signal_connect_object(document, "settled", G_CALLBACK(gtk_widget_queue_draw), area,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "options-changed", G_CALLBACK(gtk_widget_queue_draw), area,
                            G_CONNECT_SWAPPED);
    return area;
}
