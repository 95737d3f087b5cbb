/* Whether the keyboard belongs to a field or to the canvas. */
#include "canvas/focus.h"

typedef struct Watch {
    GtkWindow *window;
    GtkWidget *canvas;
    bool by_pointer; /* the latest input was a click, not a key */
    guint idle;
} Watch;

bool focus_is_in_field(GtkWindow *window)
{
    GtkWidget *widget = gtk_window_get_focus(window);
    for (; widget; widget = gtk_widget_get_parent(widget))
        if (GTK_IS_EDITABLE(widget) || GTK_IS_TEXT_VIEW(widget) || GTK_IS_DROP_DOWN(widget) ||
            GTK_IS_CHECK_BUTTON(widget) || GTK_IS_SWITCH(widget) || GTK_IS_RANGE(widget))
            return true;
    return false;
}

/* An open list of choices keeps the keyboard until it closes. */
static void return_focus(gpointer data)
{
    Watch *watch = data;
    GtkWidget *focus = gtk_window_get_focus(watch->window);
    watch->idle = 0;
    if (watch->by_pointer && focus_is_in_field(watch->window) && !GTK_IS_EDITABLE(focus) &&
        !GTK_IS_TEXT_VIEW(focus) && gtk_widget_get_native(focus) == GTK_NATIVE(watch->window) &&
        !(GTK_IS_TOGGLE_BUTTON(focus) && gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(focus))))
        gtk_widget_grab_focus(watch->canvas);
}

static void on_focus_moved(Watch *watch)
{
    if (!watch->idle)
        watch->idle = g_idle_add_once(return_focus, watch);
}

static gboolean on_event(GtkEventController *controller, GdkEvent *event, Watch *watch)
{
    GdkEventType type = gdk_event_get_event_type(event);
    if (type == GDK_KEY_PRESS || type == GDK_BUTTON_PRESS || type == GDK_BUTTON_RELEASE)
        watch->by_pointer = type == GDK_BUTTON_RELEASE;
    if (type == GDK_BUTTON_RELEASE)
        on_focus_moved(watch);
    return GDK_EVENT_PROPAGATE;
}

static void on_destroy(GtkWindow *window, Watch *watch)
{
    g_signal_handlers_disconnect_by_data(window, watch);
    g_clear_handle_id(&watch->idle, g_source_remove);
}

void focus_return_after_clicks(GtkWindow *window, GtkWidget *canvas)
{
    Watch *watch = g_memdup2(&(Watch){window, canvas}, sizeof *watch);
    g_object_set_data_full(G_OBJECT(window), "focus-watch", watch, g_free);
    GtkEventController *events = gtk_event_controller_legacy_new();
    gtk_event_controller_set_propagation_phase(events, GTK_PHASE_CAPTURE);
    gtk_event_controller_set_propagation_limit(events, GTK_LIMIT_NONE);
    g_signal_connect(events, "event", G_CALLBACK(on_event), watch);
    gtk_widget_add_controller(GTK_WIDGET(window), events);
    g_signal_connect_swapped(window, "notify::focus-widget", G_CALLBACK(on_focus_moved), watch);
    g_signal_connect(window, "destroy", G_CALLBACK(on_destroy), watch);
}
