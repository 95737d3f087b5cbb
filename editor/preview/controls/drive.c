/* Drive on the canvas: the arrow keys, and a camera that follows the car. */
#include "preview/controls/drive.h"
#include "canvas/focus.h"

/* Metres across the shorter side of the canvas when a drive begins. */
static const double first_view = 90;
/* The camera looks ahead by so many seconds of travel, but by no more than this share of its view.
 */
static const double lead_seconds = 1;
static const double most_lead = 0.25;
static const double lead_lag = 0.8; /* seconds in which it eases to that */

static const guint arrows[] = {GDK_KEY_Up, GDK_KEY_Down, GDK_KEY_Left, GDK_KEY_Right};

static void hold_keys(WpPreviewUi *ui, unsigned int held)
{
    ui->held_keys = held;
    wp_player_steer(ui->player, (WpControls){(double)(held & 1) - (held >> 1 & 1),
                                             (double)(held >> 2 & 1) - (held >> 3 & 1)});
}

static unsigned int bit_of_key(guint key)
{
    for (size_t i = 0; i < G_N_ELEMENTS(arrows); i++)
        if (arrows[i] == key)
            return 1U << i;
    return 0;
}

/* Fields and open menus keep the arrow keys. */
static bool keys_may_drive(WpPreviewUi *ui)
{
    GtkWindow *window = GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(ui->canvas)));
    GtkWidget *focus = gtk_window_get_focus(window);
    return !focus_is_in_field(window) && !(focus && gtk_widget_get_mapped(focus) &&
                                           gtk_widget_get_ancestor(focus, GTK_TYPE_POPOVER));
}

static gboolean on_key_pressed(GtkEventControllerKey *controller, guint key, guint code,
                               GdkModifierType state, WpPreviewUi *ui)
{
    if (!bit_of_key(key) || !keys_may_drive(ui))
        return GDK_EVENT_PROPAGATE;
    hold_keys(ui, ui->held_keys | bit_of_key(key));
    return GDK_EVENT_STOP;
}

static void on_key_released(GtkEventControllerKey *controller, guint key, guint code,
                            GdkModifierType state, WpPreviewUi *ui)
{
    hold_keys(ui, ui->held_keys & ~bit_of_key(key));
}

/* The release of a key goes to whichever window has the keyboard by then. */
static void on_activity_changed(WpPreviewUi *ui)
{
    hold_keys(ui, 0);
}

static void take_keys(WpPreviewUi *ui)
{
    GtkWidget *window = GTK_WIDGET(gtk_widget_get_root(GTK_WIDGET(ui->canvas)));
    if (!window)
        return;
    ui->keys = g_object_ref(gtk_event_controller_key_new());
    gtk_event_controller_set_propagation_phase(ui->keys, GTK_PHASE_CAPTURE);
    g_signal_connect_object(ui->keys, "key-pressed", G_CALLBACK(on_key_pressed), ui, 0);
    g_signal_connect_object(ui->keys, "key-released", G_CALLBACK(on_key_released), ui, 0);
    g_signal_connect_object(window, "notify::is-active", G_CALLBACK(on_activity_changed), ui,
                            G_CONNECT_SWAPPED);
    gtk_widget_add_controller(window, ui->keys);
    gtk_widget_grab_focus(GTK_WIDGET(ui->canvas));
}

void wp_ui_give_back_keys(WpPreviewUi *ui)
{
    GtkWidget *window = ui->keys ? gtk_event_controller_get_widget(ui->keys) : NULL;
    if (window) {
        g_signal_handlers_disconnect_by_func(window, on_activity_changed, ui);
        gtk_widget_remove_controller(window, ui->keys);
    }
    g_clear_object(&ui->keys);
    ui->held_keys = 0;
}

void wp_ui_toggle_drive(WpPreviewUi *ui)
{
    if (wp_player_is_driving(ui->player)) {
        wp_player_stop_driving(ui->player);
        return;
    }
    const vector centre = wp_canvas_get_camera(ui->canvas)->centre;
    wp_player_drive(ui->player, ui->agent, wp_ui_place_in_metres(ui, centre));
}

static void follow_car(WpPreviewUi *ui, const WpDrive *drive, double zoom)
{
    const WpCamera metric = wp_metric_camera(wp_canvas_get_camera(ui->canvas));
    const double most = most_lead * MIN(metric.width, metric.height) / metric.zoom;
    const vector lead = vector_scale(wp_direction_of(drive->heading),
                                     CLAMP(drive->speed * lead_seconds, -most, most));
    const double time = wp_player_get_time(ui->player);
    ui->camera_lead =
        vector_between(ui->camera_lead, lead, CLAMP((time - ui->lead_time) / lead_lag, 0, 1));
    ui->lead_time = time;
    const wpt_point at =
        wpt_network_from_metres(ui->network, (wpt_point){drive->position.x + ui->camera_lead.x,
                                                         drive->position.y + ui->camera_lead.y});
    wp_canvas_look_at(ui->canvas, (vector){at.x, at.y}, zoom);
}

void wp_ui_follow_drive(WpPreviewUi *ui)
{
    const WpDrive *drive = wp_player_get_drive(ui->player);
    const WpCamera *camera = wp_canvas_get_camera(ui->canvas);
    const bool was_driving = ui->driving;
    ui->driving = drive != NULL;
    if (drive && !was_driving) {
        take_keys(ui);
        ui->camera_lead = (vector){0, 0};
        ui->lead_time = wp_player_get_time(ui->player);
        follow_car(ui, drive,
                   MIN(camera->width, camera->height) / first_view * camera->metres_per_unit);
    } else if (drive && wp_player_get_time(ui->player) != ui->lead_time) {
        follow_car(ui, drive, 0);
    } else if (!drive && was_driving) {
        wp_ui_give_back_keys(ui);
    }
}
