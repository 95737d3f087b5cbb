/* Draws a profile: the path with its gradients, and the ways that it crosses with their clearances.
 */
#include "panels/profile/chart.h"

#include "canvas/guides.h"
#include "document/query.h"
#include "document/units.h"
#include "paint/glyphs.h"
#include "paint/text.h"
#include "tools/pick.h"

#include <glib/gi18n.h>

#define SPARE_METRES 7 /* above and below, so that one drag can make a bridge */
#define LEVEL 0.0005   /* a gradient that rounds to 0% */
#define STEEP 0.08     /* about the most for a main road */
#define TOO_STEEP 0.25
#define CHARACTER_PIXELS 6 /* about, to centre labels and keep them apart */

typedef struct Pen {
    const Chart *chart;
    const Profile *profile;
    Document *document;
    cairo_t *cr;
    const WpPalette *palette;
} Pen;

Chart chart_fit(const Profile *profile, Document *document, vector size, double start, double end)
{
    double low = INFINITY, high = -INFINITY;
    for (guint i = 0; i < profile->stations->len; i++) {
        low = fmin(low, profile_station(profile, i)->height);
        high = fmax(high, profile_station(profile, i)->height);
    }
    for (guint i = 0; i < profile->overpasses->len; i++) {
        low = fmin(low, g_array_index(profile->overpasses, Overpass, i).height);
        high = fmax(high, g_array_index(profile->overpasses, Overpass, i).height);
    }
    double metre = query_length(document, 1);
    double spare = fmax(SPARE_METRES * metre - (high - low) / 2, (high - low) / 4);
    return (Chart){{64, 8, fmax(size.x - 24, 65), fmax(size.y - 22, 9)},
                   start,
                   fmax(end, start + metre),
                   low - spare,
                   high + spare};
}

vector chart_place(const Chart *chart, double distance, double height)
{
    double across = (distance - chart->start) / (chart->end - chart->start);
    return (vector){chart->plot.min_x + across * (chart->plot.max_x - chart->plot.min_x),
                    chart->plot.max_y - (height - chart->low) / chart_height_per_pixel(chart)};
}

static double chart_distance_at(const Chart *chart, double x)
{
    double across = (x - chart->plot.min_x) / (chart->plot.max_x - chart->plot.min_x);
    return chart->start + across * (chart->end - chart->start);
}

double chart_height_per_pixel(const Chart *chart)
{
    return (chart->high - chart->low) / (chart->plot.max_y - chart->plot.min_y);
}

static vector place_station(const Chart *chart, const Profile *profile, guint index)
{
    const Station *station = profile_station(profile, index);
    return chart_place(chart, station->distance, station->height);
}

ChartPart chart_pick(const Chart *chart, const Profile *profile, vector at)
{
    ChartPart found = {false};
    double nearest = PICK_PIXELS;
    for (guint i = 0; i < profile->stations->len; i++) {
        double distance = vector_distance(at, place_station(chart, profile, i));
        if (distance < nearest) {
            nearest = distance;
            found = (ChartPart){true, i, i};
        }
    }
    for (guint i = 1; !found.exists && i < profile->stations->len; i++) {
        vector from = place_station(chart, profile, i - 1), to = place_station(chart, profile, i);
        vector foot = vector_along(from, vector_subtract(to, from), segment_nearest(from, to, at));
        if (vector_distance(at, foot) < PICK_PIXELS)
            found = (ChartPart){true, i - 1, i};
    }
    return found;
}

static double half_width(const char *text)
{
    return (double)g_utf8_strlen(text, -1) * CHARACTER_PIXELS / 2;
}

static char *describe_length(const Pen *pen, double length, int decimals)
{
    g_autofree char *number = units_format(length, decimals);
    return g_strdup_printf("%s %s", number, units_length_name(pen->document));
}

static void draw_rule(const Pen *pen, vector from, vector to, bool is_zero)
{
    wp_glyph_line(pen->cr, from, to);
    wp_set_colour(pen->cr, pen->palette->grid, is_zero ? 0.4 : 0.12);
    cairo_set_line_width(pen->cr, 1);
    cairo_stroke(pen->cr);
}

static void draw_axes(const Pen *pen)
{
    const Chart *chart = pen->chart;
    const WpRect plot = chart->plot;
    double step = wp_round_length(50 * chart_height_per_pixel(chart));
    for (gint64 line = (gint64)ceil(chart->low / step); (double)line * step <= chart->high;
         line++) {
        double y = floor(chart_place(chart, 0, (double)line * step).y) + 0.5;
        g_autofree char *label = describe_length(pen, (double)line * step, 2);
        draw_rule(pen, (vector){plot.min_x, y}, (vector){plot.max_x, y}, line == 0);
        wp_text_label(pen->cr, pen->palette, (vector){6, y}, label, 0.7);
    }
    step = wp_round_length(chart_distance_at(chart, plot.min_x + 200) - chart->start);
    for (gint64 line = (gint64)ceil(chart->start / step); (double)line * step <= chart->end;
         line++) {
        double x = floor(chart_place(chart, (double)line * step, 0).x) + 0.5;
        g_autofree char *label = describe_length(pen, (double)line * step, 2);
        draw_rule(pen, (vector){x, plot.min_y}, (vector){x, plot.max_y}, false);
        wp_text_label(pen->cr, pen->palette, (vector){x - half_width(label), plot.max_y + 11},
                      label, 0.7);
    }
}

static bool is_in_view(const Pen *pen, double left, double right)
{
    return right >= pen->chart->plot.min_x - PICK_PIXELS &&
           left <= pen->chart->plot.max_x + PICK_PIXELS;
}

static void draw_overpasses(const Pen *pen)
{
    const WpPalette *palette = pen->palette;
    const WpColour colours[] = {[WPT_KIND_ROAD] = palette->road_edge,
                                [WPT_KIND_FOOTPATH] = palette->footpath_edge,
                                [WPT_KIND_WATERWAY] = palette->water_edge};
    WpRect labelled = wp_rect_empty();
    for (guint i = 0; i < pen->profile->overpasses->len; i++) {
        const Overpass *other = &g_array_index(pen->profile->overpasses, Overpass, i);
        vector at = chart_place(pen->chart, other->distance, other->height);
        vector path = chart_place(pen->chart, other->distance + other->width / 2,
                                  other->height + other->clearance);
        if (!is_in_view(pen, at.x, at.x))
            continue;
        double half = fmax(path.x - at.x, 4);
        wp_set_colour(pen->cr, colours[other->kind], 1);
        cairo_rectangle(pen->cr, at.x - half, at.y - 2, 2 * half, 5);
        cairo_fill(pen->cr);
        WpColour colour = other->is_low ? palette->error : palette->route;
        wp_set_colour(pen->cr, colour, 1);
        wp_glyph_line(pen->cr, at, (vector){at.x, path.y});
        cairo_set_line_width(pen->cr, 1.5);
        cairo_stroke(pen->cr);
        g_autofree char *label = describe_length(pen, fabs(other->clearance), 1);
        vector tag = {at.x, at.y + (other->clearance >= 0 ? 14 : -14)};
        WpRect room = wp_rect_grow(
            (WpRect){tag.x - half_width(label), tag.y, tag.x + half_width(label), tag.y}, 9);
        if (other->is_low || !wp_rect_overlaps(room, labelled)) {
            wp_text_tag(pen->cr, colour, tag, label);
            labelled = room;
        }
    }
}

static void draw_links(const Pen *pen, ChartPart current)
{
    const WpPalette *palette = pen->palette;
    for (guint i = 0; i + 1 < pen->profile->stations->len; i++) {
        vector from = place_station(pen->chart, pen->profile, i);
        vector to = place_station(pen->chart, pen->profile, i + 1);
        if (!is_in_view(pen, from.x, to.x))
            continue;
        double slope = fabs(profile_gradient(pen->profile, i)) - LEVEL;
        wp_set_colour(pen->cr,
                      slope > TOO_STEEP ? palette->error
                      : slope > STEEP   ? palette->warning
                                        : palette->text,
                      1);
        cairo_set_line_width(pen->cr,
                             current.exists && current.first == i && current.last > i ? 4 : 2);
        wp_glyph_line(pen->cr, from, to);
        cairo_stroke(pen->cr);
    }
}

typedef struct Slope {
    double gradient;
    vector at;
} Slope;

static int compare_steepness(const void *left, const void *right)
{
    double a = fabs(((const Slope *)left)->gradient), b = fabs(((const Slope *)right)->gradient);
    return (a < b) - (a > b);
}

/* Where there is no room for all, the steepest get theirs. */
static void label_gradients(const Pen *pen)
{
    g_autoptr(GArray) slopes = g_array_new(FALSE, FALSE, sizeof(Slope));
    for (guint i = 0; i + 1 < pen->profile->stations->len; i++) {
        vector from = place_station(pen->chart, pen->profile, i),
               to = place_station(pen->chart, pen->profile, i + 1);
        Slope slope = {profile_gradient(pen->profile, i),
                       {(from.x + to.x) / 2, (from.y + to.y) / 2 - 13}};
        if (fabs(slope.gradient) >= LEVEL && is_in_view(pen, slope.at.x, slope.at.x))
            g_array_append_val(slopes, slope);
    }
    g_array_sort(slopes, compare_steepness);
    Slope *sorted = (Slope *)slopes->data;
    for (guint i = 0, shown = 0; i < slopes->len; i++) {
        guint other = 0;
        while (other < shown && fabs(sorted[other].at.x - sorted[i].at.x) > 8 * CHARACTER_PIXELS)
            other++;
        if (other < shown)
            continue;
        const Slope slope = sorted[shown++] = sorted[i];
        g_autofree char *number = units_format(100 * slope.gradient, 1);
        /* Translators: a road's gradient, such as "8%". */
        g_autofree char *label = g_strdup_printf(_("%s%%"), number);
        wp_text_label(pen->cr, pen->palette, (vector){slope.at.x - half_width(label), slope.at.y},
                      label, 1);
    }
}

static void draw_stations(const Pen *pen, ChartPart current)
{
    Selection *selection = document_get_selection(pen->document);
    for (guint i = 0; i < pen->profile->stations->len; i++) {
        vector at = place_station(pen->chart, pen->profile, i);
        bool is_selected = selection_has_waypoint(selection, profile_station(pen->profile, i)->id);
        bool is_current = current.exists && i >= current.first && i <= current.last;
        if (!is_in_view(pen, at.x, at.x))
            continue;
        wp_glyph_disc(pen->cr, at, is_current ? 6 : 4);
        wp_glyph_fill_with_rim(pen->cr,
                               is_selected ? pen->palette->selection : pen->palette->waypoint,
                               pen->palette->background, 1);
    }
    if (!current.exists)
        return;
    vector at = place_station(pen->chart, pen->profile, current.first);
    g_autofree char *label =
        describe_length(pen, profile_station(pen->profile, current.first)->height, 2);
    const WpRect plot = pen->chart->plot;
    at.x = CLAMP(at.x, plot.min_x + half_width(label), plot.max_x - half_width(label));
    at.y = CLAMP(at.y + 20, plot.min_y + 9, plot.max_y);
    wp_text_tag(pen->cr, pen->palette->selection, at, label);
}

void chart_draw(const Chart *chart, const Profile *profile, Document *document, ChartPart current,
                cairo_t *cr, const WpPalette *palette)
{
    const Pen pen = {chart, profile, document, cr, palette};
    draw_axes(&pen);
    cairo_save(cr);
    cairo_rectangle(cr, chart->plot.min_x - 12, 0, chart->plot.max_x, chart->plot.max_y + 10);
    cairo_clip(cr);
    draw_overpasses(&pen);
    draw_links(&pen, current);
    label_gradients(&pen);
    draw_stations(&pen, current);
    cairo_restore(cr);
}
