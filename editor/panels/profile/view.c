/* The profile's widget: its pointer and keys, and keeping up with the document. */
#include "panels/profile/view.h"

#include "document/query.h"
#include "document/units.h"
#include "panels/profile/chart.h"
#include "tools/sketch.h"

#include <glib/gi18n.h>

#define HEIGHT_PIXELS 170
#define DRAG_THRESHOLD_PIXELS 3
#define ZOOM_PER_NOTCH 1.3
#define STEP_METRES 0.1
#define LONG_STEP 10
/* The run of a smooth ramp for each unit of rise. Its middle then has a gradient of under 8%. */
#define RAMP_RUN 20

G_DECLARE_FINAL_TYPE(ProfileView, profile_view, EDITOR, PROFILE_VIEW, GtkWidget)

struct _ProfileView {
    GtkWidget parent;
    Document *document;
    WpCanvas *canvas;
    GArray *path;      /* of wpt_id; NULL at first */
    Profile *profile;  /* NULL while it has to be measured again */
    Profile *at_press; /* during a drag, and else NULL */
    ChartPart held;    /* of at_press */
    bool in_step;      /* the drag has opened an undo step */
    Chart chart;       /* it holds still during a drag */
    double shown[2];   /* the part of the path that is in view, from 0 to 1 */
    ChartPart current; /* under the pointer, or chosen with the keys */
    double pointer_x;
};

G_DEFINE_FINAL_TYPE(ProfileView, profile_view, GTK_TYPE_WIDGET)

static bool have_same_ends(const GArray *a, const GArray *b)
{
    return a->len > 0 && b->len > 0 && ids_of(a)[0] == ids_of(b)[0] &&
           ids_of(a)[a->len - 1] == ids_of(b)[b->len - 1];
}

/* A curve gains and loses waypoints as its heights change. */
static ChartPart find_again(ChartPart part, const GArray *old, const GArray *path)
{
    if (!part.exists || part.last >= old->len)
        return (ChartPart){false};
    const wpt_id *ids = ids_of(path);
    size_t first = ids_find(ids, path->len, ids_of(old)[part.first]);
    size_t last = part.last == old->len - 1 ? path->len - 1
                                            : ids_find(ids, path->len, ids_of(old)[part.last]);
    return (ChartPart){first <= last && last != WPT_NO_INDEX,
                       (guint)(part.first == part.last ? last : first), (guint)last};
}

static void choose_path(ProfileView *self)
{
    g_autoptr(GArray) old = self->path;
    self->path = profile_choose_path(self->document);
    if (!old || !have_same_ends(old, self->path)) {
        self->shown[0] = 0;
        self->shown[1] = 1;
        self->current.exists = false;
    }
    self->current = find_again(self->current, old, self->path);
}

/* False if there is no path to show. The work waits until now, so a hidden profile costs nothing.
 */
static bool bring_up_to_date(ProfileView *self)
{
    if (!self->profile) {
        choose_path(self);
        self->profile = profile_measure(self->document, self->path);
    }
    guint count = self->profile->stations->len;
    self->current.exists &= self->current.last < count;
    if (count < 2)
        return false;
    double length = profile_station(self->profile, count - 1)->distance;
    vector size = {gtk_widget_get_width(GTK_WIDGET(self)), gtk_widget_get_height(GTK_WIDGET(self))};
    if (!self->at_press)
        self->chart = chart_fit(self->profile, self->document, size, self->shown[0] * length,
                                self->shown[1] * length);
    return true;
}

static void on_changed(ProfileView *self)
{
    g_clear_pointer(&self->profile, profile_free);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void set_current(ProfileView *self, ChartPart part)
{
    if (!part.exists && !self->current.exists)
        return;
    self->current = part;
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self), part.exists ? "ns-resize" : NULL);
    gtk_widget_queue_draw(GTK_WIDGET(self));
    gtk_widget_queue_draw(GTK_WIDGET(self->canvas));
}

static void profile_view_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    ProfileView *self = EDITOR_PROFILE_VIEW(widget);
    const WpPalette *palette = wp_canvas_get_palette(self->canvas);
    int width = gtk_widget_get_width(widget), height = gtk_widget_get_height(widget);
    cairo_t *cr =
        gtk_snapshot_append_cairo(snapshot, &GRAPHENE_RECT_INIT(0, 0, (float)width, (float)height));
    wp_set_colour(cr, wp_colour_mix(palette->background, palette->grid, 0.05), 1);
    cairo_paint(cr);
    wp_set_colour(cr, palette->grid, 0.3);
    cairo_rectangle(cr, 0, 0, width, 1);
    cairo_fill(cr);
    if (bring_up_to_date(self)) {
        chart_draw(&self->chart, self->profile, self->document, self->current, cr, palette);
    } else {
        g_autoptr(PangoLayout) note = gtk_widget_create_pango_layout(
            widget, _("Select a path to see its heights, and drag them here."));
        pango_layout_set_width(note, width * PANGO_SCALE);
        pango_layout_set_alignment(note, PANGO_ALIGN_CENTER);
        wp_set_colour(cr, palette->text, 0.6);
        cairo_move_to(cr, 0, height / 2.0 - 10);
        pango_cairo_show_layout(cr, note);
    }
    cairo_destroy(cr);
}

static void on_overlay(WpCanvas *canvas, cairo_t *cr, ProfileView *self)
{
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)) || !self->current.exists ||
        !bring_up_to_date(self))
        return;
    Sketch sketch = {cr, wp_canvas_get_camera(canvas), wp_canvas_get_palette(canvas)};
    for (guint i = self->current.first; self->current.exists && i <= self->current.last; i++)
        sketch_ring(&sketch, query_position(self->document, profile_station(self->profile, i)->id),
                    0, sketch.palette->hint);
}

static void end_drag(ProfileView *self, wpt_status status, const wpt_error *error)
{
    bool in_step = self->in_step;
    self->in_step = false;
    g_clear_pointer(&self->at_press, profile_free);
    if (in_step)
        document_end(self->document, status, error);
    on_changed(self);
}

static void cancel_drag(ProfileView *self)
{
    end_drag(self, WPT_ERROR_CANCELLED, NULL);
}

static void on_replaced(ProfileView *self)
{
    self->in_step = false; /* it went with the old network */
    cancel_drag(self);
}

static void on_drag_begin(GtkGestureDrag *gesture, double x, double y, ProfileView *self)
{
    if (!bring_up_to_date(self))
        return;
    gtk_widget_grab_focus(GTK_WIDGET(self));
    set_current(self, chart_pick(&self->chart, self->profile, (vector){x, y}));
    self->held = self->current;
    if (self->current.exists && bring_up_to_date(self))
        self->at_press = profile_measure(self->document, self->path);
}

static void on_drag_update(GtkGestureDrag *gesture, double x, double y, ProfileView *self)
{
    if (!self->at_press || (!self->in_step && fabs(y) < DRAG_THRESHOLD_PIXELS))
        return;
    GdkModifierType held =
        gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(gesture));
    double height = profile_station(self->at_press, self->held.first)->height;
    double wanted = height - y * chart_height_per_pixel(&self->chart);
    double step = query_length(self->document, held & GDK_CONTROL_MASK ? 0.001 : STEP_METRES);
    double rise = round(wanted / step) * step - height;
    if (!self->in_step)
        document_begin(self->document, _("Change Height"));
    self->in_step = true;
    wpt_error error;
    wpt_status status =
        profile_lift(self->at_press, self->document, self->held.first, self->held.last, rise,
                     held & GDK_SHIFT_MASK ? RAMP_RUN * fabs(rise) : 0, &error);
    if (status == WPT_OK)
        document_progress(self->document);
    else
        end_drag(self, status, &error);
}

static void on_drag_end(GtkGestureDrag *gesture, double x, double y, ProfileView *self)
{
    on_drag_update(gesture, x, y, self);
    end_drag(self, WPT_OK, NULL);
}

static void on_motion(GtkEventControllerMotion *controller, double x, double y, ProfileView *self)
{
    self->pointer_x = x;
    if (!self->at_press && bring_up_to_date(self))
        set_current(self, chart_pick(&self->chart, self->profile, (vector){x, y}));
}

static void on_leave(ProfileView *self)
{
    if (!self->at_press)
        set_current(self, (ChartPart){false});
}

static void show_part(ProfileView *self, double start, double span)
{
    self->shown[0] = CLAMP(start, 0, 1 - span);
    self->shown[1] = self->shown[0] + span;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static gboolean on_scroll(GtkEventControllerScroll *controller, double dx, double dy,
                          ProfileView *self)
{
    if (self->at_press || !bring_up_to_date(self))
        return GDK_EVENT_STOP;
    const WpRect plot = self->chart.plot;
    double across = CLAMP((self->pointer_x - plot.min_x) / (plot.max_x - plot.min_x), 0, 1);
    double old = self->shown[1] - self->shown[0],
           span = CLAMP(old * pow(ZOOM_PER_NOTCH, dy), 0.01, 1);
    show_part(self, self->shown[0] + across * (old - span) + dx * span / 10, span);
    return GDK_EVENT_STOP;
}

static void step_along(ProfileView *self, int way)
{
    int last = (int)self->profile->stations->len - 1;
    guint index = self->current.exists ? (guint)CLAMP((int)self->current.first + way, 0, last) : 0;
    set_current(self, (ChartPart){true, index, index});
    double length = profile_station(self->profile, (guint)last)->distance,
           span = self->shown[1] - self->shown[0];
    if (length > 0)
        show_part(self, profile_station(self->profile, index)->distance / length - span / 2, span);
}

static void nudge(ProfileView *self, double metres)
{
    wpt_error error;
    g_autoptr(Profile) before = g_steal_pointer(&self->profile);
    document_begin(self->document, _("Change Height"));
    document_end(self->document,
                 profile_lift(before, self->document, self->current.first, self->current.last,
                              query_length(self->document, metres), 0, &error),
                 &error);
}

static gboolean on_key(GtkEventControllerKey *controller, guint key, guint code,
                       GdkModifierType state, ProfileView *self)
{
    if (self->at_press) {
        if (key == GDK_KEY_Escape)
            cancel_drag(self);
        return GDK_EVENT_STOP; /* no command may run within the drag's undo step */
    }
    int along = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
    int up = (key == GDK_KEY_Up) - (key == GDK_KEY_Down);
    if ((!along && !up) || !bring_up_to_date(self))
        return GDK_EVENT_PROPAGATE;
    if (up && self->current.exists)
        nudge(self, up * STEP_METRES * (state & GDK_SHIFT_MASK ? LONG_STEP : 1));
    else
        step_along(self, along);
    return GDK_EVENT_STOP;
}

static void profile_view_finalize(GObject *object)
{
    ProfileView *self = EDITOR_PROFILE_VIEW(object);
    g_clear_pointer(&self->path, g_array_unref);
    g_clear_pointer(&self->profile, profile_free);
    g_clear_pointer(&self->at_press, profile_free);
    g_object_unref(self->canvas);
    g_object_unref(self->document);
    G_OBJECT_CLASS(profile_view_parent_class)->finalize(object);
}

static void profile_view_class_init(ProfileViewClass *class)
{
    G_OBJECT_CLASS(class)->finalize = profile_view_finalize;
    GTK_WIDGET_CLASS(class)->snapshot = profile_view_snapshot;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_IMG);
}

static void *add_controller(ProfileView *self, void *controller)
{
    gtk_widget_add_controller(GTK_WIDGET(self), controller);
    return controller;
}

static void profile_view_init(ProfileView *self)
{
    g_object_set(self, "height-request", HEIGHT_PIXELS, "focusable", TRUE, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _("Profile of the selected path"), -1);
    GtkGesture *drag = add_controller(self, gtk_gesture_drag_new());
    g_signal_connect(drag, "drag-begin", G_CALLBACK(on_drag_begin), self);
    g_signal_connect(drag, "drag-update", G_CALLBACK(on_drag_update), self);
    g_signal_connect(drag, "drag-end", G_CALLBACK(on_drag_end), self);
    g_signal_connect_swapped(drag, "cancel", G_CALLBACK(cancel_drag), self);
    GtkEventController *motion = add_controller(self, gtk_event_controller_motion_new());
    g_signal_connect(motion, "motion", G_CALLBACK(on_motion), self);
    g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_leave), self);
    g_signal_connect(
        add_controller(self, gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES |
                                                             GTK_EVENT_CONTROLLER_SCROLL_DISCRETE)),
        "scroll", G_CALLBACK(on_scroll), self);
    g_signal_connect(add_controller(self, gtk_event_controller_key_new()), "key-pressed",
                     G_CALLBACK(on_key), self);
}

GtkWidget *profile_view_new(Document *document, WpCanvas *canvas)
{
    ProfileView *self = g_object_new(profile_view_get_type(), NULL);
    self->document = g_object_ref(document);
    self->canvas = g_object_ref(canvas);
    g_signal_connect_object(document, "changed", G_CALLBACK(on_changed), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "options-changed", G_CALLBACK(on_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "replaced", G_CALLBACK(on_replaced), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(document_get_selection(document), "changed", G_CALLBACK(on_changed),
                            self, G_CONNECT_SWAPPED);
    g_signal_connect_object(canvas, "overlay", G_CALLBACK(on_overlay), self, 0);
    return GTK_WIDGET(self);
}
