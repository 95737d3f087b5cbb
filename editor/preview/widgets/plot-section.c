/* The panel's plot of trips an hour, and of the share of agents that stand, over time. */
#include "paint/glyphs.h"
#include "paint/text.h"
#include "preview/widgets/parts.h"
#include "preview/widgets/sections.h"

#include <math.h>

static const double text_height = 16;

typedef struct {
    WpPreviewUi *ui;
    GtkWidget *plot, *legend;
} Section;

static double plot_span(const WpTimeline *timeline)
{
    return fmax(wp_timeline_end(timeline), 60);
}

static void draw_series(cairo_t *cr, const WpPalette *palette, const WpTimeline *timeline,
                        WpRect frame)
{
    size_t count = 0;
    const WpMoment *moments = wp_timeline_moments(timeline, &count);
    const double second = frame.max_x / plot_span(timeline);
    const double height = frame.max_y - frame.min_y;
    double highest = 0;
    for (size_t i = 0; i < count; i++) {
        highest = fmax(highest, wp_timeline_trip_rate(timeline, i));
        if (i == 0)
            cairo_move_to(cr, moments[i].time * second, frame.max_y);
        cairo_line_to(cr, moments[i].time * second, frame.max_y - moments[i].standing * height);
        if (i + 1 == count)
            cairo_line_to(cr, moments[i].time * second, frame.max_y);
    }
    wp_set_colour(cr, palette->warning, 0.4);
    cairo_fill(cr);
    if (highest <= 0)
        return;
    for (size_t i = 0; i < count; i++)
        cairo_line_to(cr, moments[i].time * second,
                      frame.max_y - wp_timeline_trip_rate(timeline, i) / highest * height);
    wp_set_colour(cr, palette->route, 1);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_width(cr, 1.8);
    cairo_stroke(cr);
    g_autofree char *top = g_strdup_printf(_("Peak: %.0f an hour"), highest);
    wp_text_label(cr, palette, (vector){4, text_height / 2}, top, 0.8);
}

static void draw_plot(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *data)
{
    const WpPreviewUi *ui = ((Section *)data)->ui;
    const WpPalette *palette = wp_canvas_get_palette(ui->canvas);
    const WpTimeline *timeline = wp_player_get_timeline(ui->player);
    const WpRect frame = {0, text_height, width, height - text_height};
    wp_glyph_rounded(cr, (WpRect){0, 0, width, height}, 4);
    wp_set_colour(cr, palette->background, 1);
    cairo_fill(cr);
    draw_series(cr, palette, timeline, frame);

    const double now =
        fmin(round(wp_player_get_time(ui->player) / plot_span(timeline) * width), width - 1);
    cairo_rectangle(cr, 0, frame.max_y, width, 1);
    cairo_rectangle(cr, now, frame.min_y, 1, frame.max_y - frame.min_y);
    wp_set_colour(cr, palette->text, 0.45);
    cairo_fill(cr);
    g_autofree char *start = wp_describe_clock(0);
    g_autofree char *end = wp_describe_clock(plot_span(timeline));
    wp_text_label(cr, palette, (vector){4, height - text_height / 2}, start, 0.7);
    wp_text_label(cr, palette, (vector){width - 54, height - text_height / 2}, end, 0.7);
}

static void refresh(Section *section)
{
    const WpPreviewUi *ui = section->ui;
    const WpPalette *palette = wp_canvas_get_palette(ui->canvas);
    const WpTimeline *timeline = wp_player_get_timeline(ui->player);
    const WpMoment *now = wp_timeline_find(timeline, wp_player_get_time(ui->player));
    size_t count = 0;
    const WpMoment *moments = wp_timeline_moments(timeline, &count);
    g_autofree char *trips =
        g_strdup_printf(_("Trips an hour: %.0f"),
                        now ? wp_timeline_trip_rate(timeline, (size_t)(now - moments)) : 0);
    g_autofree char *standing =
        g_strdup_printf(_("Standing still: %.0f%%"), now ? 100 * now->standing : 0);
    const WpBake *bake = wp_player_get_bake(ui->player);
    const bool wanders = bake && bake->scene.mode == WPT_MODE_WANDER && now && now->trips == 0;
    g_autofree char *markup = g_markup_printf_escaped(
        "<span color='#%06x'>━</span> %s\n<span color='#%06x'>■</span> %s",
        wp_colour_pack(palette->route), wanders ? _("No trips: agents wander") : trips,
        wp_colour_pack(palette->warning), standing);
    if (!g_str_equal(markup, gtk_label_get_label(GTK_LABEL(section->legend))))
        gtk_label_set_markup(GTK_LABEL(section->legend), markup);
    gtk_widget_queue_draw(section->plot);
}

static void on_click(GtkGestureClick *gesture, int presses, double x, double y, Section *section)
{
    WpPlayer *player = section->ui->player;
    wp_player_seek(player, x / gtk_widget_get_width(section->plot) *
                               plot_span(wp_player_get_timeline(player)));
}

GtkWidget *wp_plot_section_new(WpPreviewUi *ui)
{
    Section *section = g_new0(Section, 1);
    section->ui = ui;
    GtkWidget *box = wp_part_section(_("Over Time"));
    section->plot =
        wp_part_add(box, g_object_new(GTK_TYPE_DRAWING_AREA, "content-height", 104, NULL));
    wp_part_describe(section->plot,
                     _("Trips and standstill over time. Click to go back to a moment."));
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(section->plot), draw_plot, section, NULL);
    GtkGesture *click = gtk_gesture_click_new();
    g_signal_connect(click, "pressed", G_CALLBACK(on_click), section);
    gtk_widget_add_controller(section->plot, GTK_EVENT_CONTROLLER(click));
    section->legend = wp_part_add_text(box, NULL);
    wp_part_bind(box, ui, section, G_CALLBACK(refresh));
    return box;
}
