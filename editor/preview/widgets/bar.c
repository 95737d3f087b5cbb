/* The strip under the canvas: play, step, reset, speed, the clock and the timeline. */
#include "preview/widgets/bar.h"

#include "preview/controls/actions.h"
#include "preview/widgets/parts.h"

typedef struct {
    WpPreviewUi *ui;
    GtkWidget *play, *speed, *spinner, *clock, *timeline, *jams;
    bool updating;
} Bar;

/* The timeline's span grows in leaps, or the knob would sit at its end and all else would slide. */
static double timeline_span(const WpTimeline *timeline)
{
    double span = 60;
    while (span < wp_timeline_end(timeline))
        span *= 2;
    return span;
}

static void refresh(Bar *bar)
{
    WpPlayer *player = bar->ui->player;
    const WpTimeline *timeline = wp_player_get_timeline(player);
    const bool paused = wp_player_get_pace(player) == WP_PACE_PAUSED;
    const bool working = wp_player_is_busy(player) && (paused || !wp_player_get_bake(player));
    g_autofree char *clock = wp_describe_clock(wp_player_get_time(player));
    guint count = 0;
    guint current = 0;
    wp_ui_speeds(&count, &current, player);

    bar->updating = true;
    gtk_image_set_from_icon_name(GTK_IMAGE(gtk_button_get_child(GTK_BUTTON(bar->play))),
                                 paused ? "media-playback-start-symbolic"
                                        : "media-playback-pause-symbolic");
    gtk_drop_down_set_selected(GTK_DROP_DOWN(bar->speed), current);
    gtk_spinner_set_spinning(GTK_SPINNER(bar->spinner), working);
    wp_part_set_text(bar->clock, clock);
    gtk_widget_set_sensitive(bar->timeline, wp_player_get_bake(player) != NULL);
    gtk_range_set_range(GTK_RANGE(bar->timeline), 0, timeline_span(timeline));
    gtk_range_set_fill_level(GTK_RANGE(bar->timeline), wp_timeline_end(timeline));
    gtk_range_set_value(GTK_RANGE(bar->timeline), wp_player_get_time(player));
    gtk_widget_queue_draw(bar->jams);
    bar->updating = false;
}

/* Behind the timeline, the share of agents that stood still: it rises where a jam began. */
static void draw_jams(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *data)
{
    Bar *bar = data;
    const WpTimeline *timeline = wp_player_get_timeline(bar->ui->player);
    size_t count = 0;
    const WpMoment *moments = wp_timeline_moments(timeline, &count);
    GdkRectangle trough;
    double left = 0;
    gtk_range_get_range_rect(GTK_RANGE(bar->timeline), &trough);
    gtk_widget_translate_coordinates(bar->timeline, GTK_WIDGET(area), trough.x, 0, &left, NULL);
    const double second = trough.width / timeline_span(timeline);
    for (size_t i = 1; i < count; i++) {
        const double from = (int)(left + moments[i - 1].time * second);
        const double rise = moments[i].standing * (height / 2.0 - 2);
        cairo_rectangle(cr, from, height / 2.0 - 2 - rise,
                        (int)(left + moments[i].time * second) - from, 2 * rise + 4);
        wp_set_colour(cr, wp_colour_heat(moments[i].standing), 0.9);
        cairo_fill(cr);
    }
}

static gboolean on_scrub(GtkRange *range, GtkScrollType scroll, double time, Bar *bar)
{
    wp_player_seek(bar->ui->player, time);
    return TRUE;
}

static void on_speed_chosen(GtkDropDown *chooser, GParamSpec *property, Bar *bar)
{
    guint count = 0;
    guint current = 0;
    const double *speeds = wp_ui_speeds(&count, &current, bar->ui->player);
    if (!bar->updating && gtk_drop_down_get_selected(chooser) < count)
        wp_player_set_speed(bar->ui->player, speeds[gtk_drop_down_get_selected(chooser)]);
}

static GtkWidget *make_speed_chooser(Bar *bar)
{
    guint count = 0;
    guint current = 0;
    const double *speeds = wp_ui_speeds(&count, &current, bar->ui->player);
    GtkStringList *names = gtk_string_list_new(NULL);
    for (guint i = 0; i < count; i++)
        gtk_string_list_take(names, g_strdup_printf("%g×", speeds[i]));
    bar->speed = gtk_drop_down_new(G_LIST_MODEL(names), NULL);
    g_signal_connect(bar->speed, "notify::selected", G_CALLBACK(on_speed_chosen), bar);
    return wp_part_describe(bar->speed, _("Speed of play"));
}

static GtkWidget *make_timeline(Bar *bar)
{
    bar->timeline = gtk_scale_new_with_range(GTK_ORIENTATION_HORIZONTAL, 0, 60, 1);
    gtk_scale_set_has_origin(GTK_SCALE(bar->timeline), FALSE);
    gtk_range_set_round_digits(GTK_RANGE(bar->timeline), 1);
    gtk_widget_set_focus_on_click(bar->timeline, FALSE);
    g_signal_connect(bar->timeline, "change-value", G_CALLBACK(on_scrub), bar);
    wp_part_describe(bar->timeline,
                     _("Timeline: drag to go back. It swells where many agents stood still."));
    bar->jams = gtk_drawing_area_new();
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(bar->jams), draw_jams, bar, NULL);
    GtkWidget *stack = g_object_new(GTK_TYPE_OVERLAY, "child", bar->jams, "hexpand", TRUE, NULL);
    gtk_overlay_add_overlay(GTK_OVERLAY(stack), bar->timeline);
    gtk_overlay_set_measure_overlay(GTK_OVERLAY(stack), bar->timeline, TRUE);
    return stack;
}

static GtkWidget *add_button(GtkWidget *box, GType type, const char *icon, const char *action,
                             const char *tooltip)
{
    return wp_part_add(
        box, wp_part_action(g_object_new(type, "icon-name", icon, NULL), action, tooltip));
}

GtkWidget *wp_bar_new(WpPreviewUi *ui)
{
    Bar *bar = g_new0(Bar, 1);
    bar->ui = ui;
    GtkWidget *strip = g_object_new(GTK_TYPE_BOX, "spacing", 8, "margin-start", 6, "margin-end", 6,
                                    "margin-top", 4, "margin-bottom", 4, NULL);
    GtkWidget *buttons = wp_part_add(strip, gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0));
    gtk_widget_add_css_class(buttons, "linked");
    bar->play = add_button(buttons, GTK_TYPE_BUTTON, "media-playback-start-symbolic",
                           "preview.play", _("Play or pause the traffic"));
    gtk_widget_add_css_class(bar->play, "suggested-action");
    add_button(buttons, GTK_TYPE_BUTTON, "media-skip-forward-symbolic", "preview.step",
               _("Take one step"));
    add_button(buttons, GTK_TYPE_TOGGLE_BUTTON, "media-seek-forward-symbolic",
               "preview.fast-forward", _("Fast-forward: run faster and faster"));
    add_button(buttons, GTK_TYPE_BUTTON, "media-playback-stop-symbolic", "preview.reset",
               _("Reset: clear the traffic and the clock"));
    wp_part_add(strip, make_speed_chooser(bar));
    bar->clock = wp_part_add(strip, g_object_new(GTK_TYPE_LABEL, "width-chars", 8, NULL));
    wp_part_add(strip, make_timeline(bar));
    bar->spinner =
        wp_part_add(strip, wp_part_describe(gtk_spinner_new(), _("Preparing the traffic")));
    wp_part_add(strip, wp_part_action(gtk_toggle_button_new_with_label(_("Drive")), "preview.drive",
                                      _("Drive a car among the traffic, with the arrow keys")));
    wp_part_add(strip, wp_part_action(gtk_toggle_button_new_with_label(_("Heat Map")),
                                      "preview.heat-map", _("Colour each lane by its queue")));
    wp_part_bind(strip, ui, bar, G_CALLBACK(refresh));
    return strip;
}
