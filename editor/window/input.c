/* Hands the canvas's pointer and keys to the preview and the tools, and takes dropped files. */
#include "window/private.h"

#include "canvas/focus.h"
#include "document/query.h"
#include "document/units.h"
#include "tools/pick.h"

#define PAN_PIXELS 60
#define LONG_NUDGE 10

static bool is_selecting(Window *self)
{
    return g_str_equal(toolbox_get_name(self->toolbox), "select");
}

static Pointer to_pointer(Window *self, const WpCanvasEvent *event)
{
    return (Pointer){
        .at = {event->world.x, event->world.y, 0},
        .pixel = event->pixel,
        .grid = wp_canvas_get_grid_spacing(self->canvas),
        .shift = event->modifiers & GDK_SHIFT_MASK,
        .control = event->modifiers & GDK_CONTROL_MASK,
        .clicks = event->clicks,
    };
}

static bool is_on_selected_waypoint(Window *self, const Pointer *pointer)
{
    return selection_has_waypoint(document_get_selection(self->document),
                                  pick_waypoint(self->document, pointer, ANY_KIND));
}

/* A car must not get between the designer and a waypoint's centre, or the one about to be dragged.
 */
static bool means_waypoint(Window *self, const Pointer *pointer)
{
    wpt_id id = pick_waypoint(self->document, pointer, ANY_KIND);
    return is_on_selected_waypoint(self, pointer) ||
           (id != WPT_NO_ID && pick_is_near(pointer, query_position(self->document, id)));
}

static bool is_on_unselected(Window *self, const Pointer *pointer)
{
    wpt_link_place place;
    if (pick_waypoint(self->document, pointer, ANY_KIND) != WPT_NO_ID)
        return !is_on_selected_waypoint(self, pointer);
    if (pick_link(self->document, pointer, ANY_KIND, &place))
        return !pick_link_is_selected(self->document, &place);
    return pick_obstacle(self->document, pointer) != WPT_NO_ID;
}

static void show_context_menu(Window *self, const WpCanvasEvent *event)
{
    Pointer pointer = to_pointer(self, event);
    pointer.clicks = 1;
    if (is_on_unselected(self, &pointer)) {
        toolbox_press(self->toolbox, &pointer);
        toolbox_release(self->toolbox, &pointer);
    }
    graphene_point_t at = GRAPHENE_POINT_INIT((float)event->screen.x, (float)event->screen.y);
    if (!gtk_widget_compute_point(GTK_WIDGET(self->canvas), self->stage, &at, &at))
        return;
    gtk_popover_set_pointing_to(GTK_POPOVER(self->context_menu),
                                &(GdkRectangle){(int)at.x, (int)at.y, 1, 1});
    gtk_popover_popup(GTK_POPOVER(self->context_menu));
}

static void escape(Window *self)
{
    if (!toolbox_interrupt(self->toolbox) && !wp_preview_ui_escape(self->preview))
        toolbox_escape(self->toolbox);
    window_update(self);
}

static void give_to_tools(Window *self, const WpCanvasEvent *event, const Pointer *pointer)
{
    switch (event->type) {
    case WP_CANVAS_PRESS:
        toolbox_press(self->toolbox, pointer);
        break;
    case WP_CANVAS_MOTION:
        toolbox_move(self->toolbox, pointer);
        break;
    case WP_CANVAS_RELEASE:
        toolbox_release(self->toolbox, pointer);
        break;
    case WP_CANVAS_LEAVE:
        toolbox_leave(self->toolbox);
        break;
    case WP_CANVAS_CANCEL:
        toolbox_interrupt(self->toolbox);
        break;
    }
}

static gboolean on_pointer(WpCanvas *canvas, const WpCanvasEvent *event, Window *self)
{
    Pointer pointer = to_pointer(self, event);
    bool is_press = event->type == WP_CANVAS_PRESS;
    if (event->button == GDK_BUTTON_SECONDARY) {
        if (event->type == WP_CANVAS_RELEASE && is_selecting(self))
            show_context_menu(self, event);
        else if (event->type == WP_CANVAS_RELEASE)
            escape(self);
        return GDK_EVENT_STOP;
    }
    bool may_pick =
        is_selecting(self) && !pointer.shift && !(is_press && means_waypoint(self, &pointer));
    if (!wp_preview_ui_pointer(self->preview, event, may_pick))
        give_to_tools(self, event, &pointer);
    window_update_status(self);
    return GDK_EVENT_STOP;
}

/* `way` is on the screen. With nothing selected, the arrow keys pan. */
static void nudge(Window *self, vector way, bool far)
{
    WpCamera camera = *wp_canvas_get_camera(self->canvas);
    toolbox_interrupt(self->toolbox);
    if (!command_is_possible(command_find("move-by"), self->document)) {
        wp_camera_pan(&camera, (vector){-way.x * PAN_PIXELS, -way.y * PAN_PIXELS});
        wp_canvas_look_at(self->canvas, camera.centre, 0);
        return;
    }
    double step = units_tidy(2 / camera.zoom, 2 / camera.zoom) * (far ? LONG_NUDGE : 1);
    if (document_get_options(self->document)->snap_to_grid)
        step = wp_canvas_get_grid_spacing(self->canvas);
    window_run(self, "move-by", &(wpt_point){way.x * step, way.y * (camera.y_down ? step : -step)});
}

static gboolean on_key(GtkEventControllerKey *controller, guint key, guint code,
                       GdkModifierType state, Window *self)
{
    vector way = {(key == GDK_KEY_Right) - (key == GDK_KEY_Left),
                  (key == GDK_KEY_Down) - (key == GDK_KEY_Up)};
    if (way.x != 0 || way.y != 0)
        nudge(self, way, state & GDK_SHIFT_MASK);
    else if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter)
        toolbox_confirm(self->toolbox);
    else
        return GDK_EVENT_PROPAGATE;
    window_update_status(self);
    return GDK_EVENT_STOP;
}

static gboolean on_escape(GtkWidget *window, GVariant *arguments, gpointer data)
{
    Window *self = EDITOR_WINDOW(window);
    if (focus_is_in_field(GTK_WINDOW(self)))
        gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
    else
        escape(self);
    return GDK_EVENT_STOP;
}

static gboolean on_drop(GtkDropTarget *target, const GValue *value, double x, double y,
                        Window *self)
{
    window_finish_input(self);
    window_open_file(self, g_value_get_object(value));
    return TRUE;
}

void window_input_init(Window *self)
{
    g_signal_connect(self->canvas, "pointer", G_CALLBACK(on_pointer), self);
    focus_return_after_clicks(GTK_WINDOW(self), GTK_WIDGET(self->canvas));

    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect(keys, "key-pressed", G_CALLBACK(on_key), self);
    gtk_widget_add_controller(GTK_WIDGET(self->canvas), keys);

    GtkEventController *shortcuts = gtk_shortcut_controller_new();
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(shortcuts),
        gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_Escape, 0),
                         gtk_callback_action_new(on_escape, NULL, NULL)));
    gtk_widget_add_controller(GTK_WIDGET(self), shortcuts);

    GtkDropTarget *drop = gtk_drop_target_new(G_TYPE_FILE, GDK_ACTION_COPY);
    g_signal_connect(drop, "drop", G_CALLBACK(on_drop), self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(drop));
}
