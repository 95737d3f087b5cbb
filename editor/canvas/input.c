/* The canvas's pointer, wheel, pinch and Space key. */
#include "canvas/input.h"

#include "canvas/focus.h"

static const double zoom_per_notch = 1.3;
static const double pixels_per_notch = 40;

typedef struct {
    WpCanvas *canvas;
    vector pointer;
    unsigned int button; /* that the tools know to be held, or 0 */
    bool panning, space_held;
    GdkCursor *cursor_before_pan;
    GtkEventController *motion;
    GtkEventController *keys; /* on the window, while the canvas is in one */
    double pinch_start_zoom;
    struct {
        vector at;
        guint32 time;
        unsigned int button;
        int clicks;
    } last_press;
} Input;

static void emit(Input *input, WpCanvasEventType type, void *controller)
{
    const WpCamera *camera = wp_canvas_get_camera(input->canvas);
    const WpCanvasEvent event = {.type = type,
                                 .world = wp_camera_to_world(camera, input->pointer),
                                 .screen = input->pointer,
                                 .pixel = 1 / camera->zoom,
                                 .button = input->button,
                                 .clicks = input->button ? input->last_press.clicks : 0,
                                 .modifiers =
                                     gtk_event_controller_get_current_event_state(controller)};
    gboolean handled = FALSE;
    g_signal_emit_by_name(input->canvas, "pointer", &event, &handled);
}

static void pan(Input *input, vector pixels)
{
    WpCamera camera = *wp_canvas_get_camera(input->canvas);
    wp_camera_pan(&camera, pixels);
    wp_canvas_look_at(input->canvas, camera.centre, 0);
}

static void zoom(Input *input, double level, vector anchor)
{
    WpCamera camera = *wp_canvas_get_camera(input->canvas);
    wp_camera_zoom_at(&camera, level, anchor);
    wp_canvas_look_at(input->canvas, camera.centre, camera.zoom);
}

static void set_panning(Input *input, bool panning)
{
    GtkWidget *widget = GTK_WIDGET(input->canvas);
    if (panning) {
        g_set_object(&input->cursor_before_pan, gtk_widget_get_cursor(widget));
        gtk_widget_set_cursor_from_name(widget, "grabbing");
    } else if (input->panning) {
        gtk_widget_set_cursor(widget, input->cursor_before_pan);
        g_clear_object(&input->cursor_before_pan);
    }
    input->panning = panning;
}

static void count_clicks(Input *input, unsigned int button, guint32 time)
{
    int longest = 0;
    int farthest = 0;
    g_object_get(gtk_widget_get_settings(GTK_WIDGET(input->canvas)), "gtk-double-click-time",
                 &longest, "gtk-double-click-distance", &farthest, NULL);
    const bool again =
        button == input->last_press.button && time - input->last_press.time <= (guint32)longest &&
        vector_length(vector_subtract(input->pointer, input->last_press.at)) <= farthest;
    input->last_press.clicks = again ? input->last_press.clicks + 1 : 1;
    input->last_press.at = input->pointer;
    input->last_press.time = time;
    input->last_press.button = button;
}

static void on_drag_begin(GtkGestureDrag *gesture, double x, double y, Input *input)
{
    const unsigned int button =
        MAX(gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(gesture)), 1);
    gtk_widget_grab_focus(GTK_WIDGET(input->canvas));
    pan(input, (vector){0, 0}); /* the view is now the user's, and stays put on a resize */
    input->pointer = (vector){x, y};
    if (button == GDK_BUTTON_MIDDLE || (button == GDK_BUTTON_PRIMARY && input->space_held)) {
        set_panning(input, true);
    } else if (button == GDK_BUTTON_PRIMARY || button == GDK_BUTTON_SECONDARY) {
        count_clicks(input, button,
                     gtk_event_controller_get_current_event_time(GTK_EVENT_CONTROLLER(gesture)));
        input->button = button;
        emit(input, WP_CANVAS_PRESS, gesture);
    }
}

static vector dragged_to(GtkGestureDrag *gesture, double x, double y)
{
    vector start = {0, 0};
    gtk_gesture_drag_get_start_point(gesture, &start.x, &start.y);
    return vector_add(start, (vector){x, y});
}

static void on_drag_update(GtkGestureDrag *gesture, double x, double y, Input *input)
{
    const vector before = input->pointer;
    input->pointer = dragged_to(gesture, x, y);
    if (input->panning)
        pan(input, vector_subtract(input->pointer, before));
    else if (input->button)
        emit(input, WP_CANVAS_MOTION, gesture);
}

static void finish_press(Input *input, WpCanvasEventType type, void *gesture)
{
    if (input->button)
        emit(input, type, gesture);
    input->button = 0;
    set_panning(input, false);
}

static void on_drag_end(GtkGestureDrag *gesture, double x, double y, Input *input)
{
    input->pointer = dragged_to(gesture, x, y);
    finish_press(input, WP_CANVAS_RELEASE, gesture);
}

static void on_drag_cancel(GtkGesture *gesture, GdkEventSequence *sequence, Input *input)
{
    finish_press(input, WP_CANVAS_CANCEL, gesture);
}

static void on_motion(GtkEventControllerMotion *controller, double x, double y, Input *input)
{
    if (input->button || input->panning)
        return;
    input->pointer = (vector){x, y};
    emit(input, WP_CANVAS_MOTION, controller);
}

static void on_leave(GtkEventControllerMotion *controller, Input *input)
{
    if (!input->button)
        emit(input, WP_CANVAS_LEAVE, controller);
}

static gboolean on_scroll(GtkEventControllerScroll *controller, double dx, double dy, Input *input)
{
    const GdkModifierType state =
        gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(controller));
    const bool wheel = gtk_event_controller_scroll_get_unit(controller) == GDK_SCROLL_UNIT_WHEEL;
    const double pixels = wheel ? pixels_per_notch : 1;
    if ((state & GDK_CONTROL_MASK) || (wheel && dy != 0 && !(state & GDK_SHIFT_MASK)))
        zoom(input,
             wp_canvas_get_camera(input->canvas)->zoom *
                 pow(zoom_per_notch, -dy * pixels / pixels_per_notch),
             input->pointer);
    else if (wheel)
        pan(input, (vector){-(dx + dy) * pixels, 0});
    else
        pan(input, (vector){-dx, -dy});
    /* The world has moved under the pointer. */
    emit(input, WP_CANVAS_MOTION, controller);
    return TRUE;
}

static void on_pinch_begin(GtkGesture *gesture, GdkEventSequence *sequence, Input *input)
{
    input->pinch_start_zoom = wp_canvas_get_camera(input->canvas)->zoom;
    finish_press(input, WP_CANVAS_CANCEL, gesture);
}

static void on_pinch(GtkGesture *gesture, double scale, Input *input)
{
    vector middle = input->pointer;
    gtk_gesture_get_bounding_box_center(gesture, &middle.x, &middle.y);
    zoom(input, input->pinch_start_zoom * scale, middle);
}

static gboolean on_key_pressed(GtkEventControllerKey *controller, guint key, guint code,
                               GdkModifierType state, Input *input)
{
    GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(GTK_WIDGET(input->canvas)));
    const bool pointed_at =
        gtk_event_controller_motion_contains_pointer(GTK_EVENT_CONTROLLER_MOTION(input->motion));
    const bool ours =
        key == GDK_KEY_space &&
        (focus == GTK_WIDGET(input->canvas) ||
         (pointed_at &&
          !focus_is_in_field(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(input->canvas))))));
    input->space_held |= ours;
    return ours;
}

static void on_key_released(GtkEventControllerKey *controller, guint key, guint code,
                            GdkModifierType state, Input *input)
{
    input->space_held &= key != GDK_KEY_space;
}

/* The release of Space goes to whichever window has the keyboard by then. */
static void on_activity_changed(Input *input)
{
    input->space_held = false;
}

/* Space is heard at the window, so that it pans even while a button has the focus. */
static void on_realize(GtkWidget *canvas, Input *input)
{
    GtkWidget *window = GTK_WIDGET(gtk_widget_get_root(canvas));
    input->keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(input->keys, GTK_PHASE_CAPTURE);
    g_signal_connect(input->keys, "key-pressed", G_CALLBACK(on_key_pressed), input);
    g_signal_connect(input->keys, "key-released", G_CALLBACK(on_key_released), input);
    gtk_widget_add_controller(window, input->keys);
    g_signal_connect_swapped(window, "notify::is-active", G_CALLBACK(on_activity_changed), input);
}

static void on_unrealize(GtkWidget *canvas, Input *input)
{
    GtkWidget *window = gtk_event_controller_get_widget(input->keys);
    g_signal_handlers_disconnect_by_data(window, input);
    gtk_widget_remove_controller(window, g_steal_pointer(&input->keys));
}

static void *add_controller(Input *input, void *controller)
{
    gtk_widget_add_controller(GTK_WIDGET(input->canvas), controller);
    return controller;
}

static void free_input(void *data)
{
    Input *input = data;
    g_clear_object(&input->cursor_before_pan);
    g_free(input);
}

void wp_canvas_attach_input(WpCanvas *canvas)
{
    Input *input = g_new0(Input, 1);
    input->canvas = canvas;
    g_object_set_data_full(G_OBJECT(canvas), "wp-canvas-input", input, free_input);

    GtkGestureSingle *drag = add_controller(input, gtk_gesture_drag_new());
    gtk_gesture_single_set_button(drag, 0);
    g_signal_connect(drag, "drag-begin", G_CALLBACK(on_drag_begin), input);
    g_signal_connect(drag, "drag-update", G_CALLBACK(on_drag_update), input);
    g_signal_connect(drag, "drag-end", G_CALLBACK(on_drag_end), input);
    g_signal_connect(drag, "cancel", G_CALLBACK(on_drag_cancel), input);

    input->motion = add_controller(input, gtk_event_controller_motion_new());
    g_signal_connect(input->motion, "enter", G_CALLBACK(on_motion), input);
    g_signal_connect(input->motion, "motion", G_CALLBACK(on_motion), input);
    g_signal_connect(input->motion, "leave", G_CALLBACK(on_leave), input);

    GtkEventController *scroll = add_controller(
        input, gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES));
    g_signal_connect(scroll, "scroll", G_CALLBACK(on_scroll), input);

    GtkGesture *pinch = add_controller(input, gtk_gesture_zoom_new());
    g_signal_connect(pinch, "begin", G_CALLBACK(on_pinch_begin), input);
    g_signal_connect(pinch, "scale-changed", G_CALLBACK(on_pinch), input);

    g_signal_connect(canvas, "realize", G_CALLBACK(on_realize), input);
    g_signal_connect(canvas, "unrealize", G_CALLBACK(on_unrealize), input);
}
