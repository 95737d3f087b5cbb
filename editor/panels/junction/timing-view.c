/* The widget that shows the timing diagram, and follows the document. */
#include "panels/junction/timing.h"

#include "app/compat.h"

static Document *document_of(GtkWidget *view)
{
    return g_object_get_data(G_OBJECT(view), "document");
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *document)
{
    g_autoptr(wpt_intersection) junction = junction_selected(document);
    if (junction && junction->phase_count > 0)
        timing_paint(cr, wp_palette(compat_is_dark(GTK_WIDGET(area))), document, junction, width);
}

static void refresh(GtkWidget *view)
{
    g_autoptr(wpt_intersection) junction = junction_selected(document_of(view));
    gtk_drawing_area_set_content_height(
        GTK_DRAWING_AREA(view),
        junction && junction->phase_count > 0 ? timing_height(junction) : 0);
    gtk_widget_queue_draw(view);
}

static void on_pressed(GtkGestureClick *gesture, int presses, double x, double y, GtkWidget *view)
{
    timing_click(document_of(view), gtk_widget_get_width(view), x, y);
}

GtkWidget *timing_view_new(Document *document)
{
    static const char *const signals[] = {"settled", "replaced", "options-changed"};
    GtkWidget *view = gtk_drawing_area_new();
    g_object_set_data_full(G_OBJECT(view), "document", g_object_ref(document), g_object_unref);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(view), draw, document, NULL);
    GtkGesture *click = gtk_gesture_click_new();
    g_signal_connect(click, "pressed", G_CALLBACK(on_pressed), view);
    gtk_widget_add_controller(view, GTK_EVENT_CONTROLLER(click));
    for (size_t i = 0; i < G_N_ELEMENTS(signals); i++)
        g_signal_connect_object(document, signals[i], G_CALLBACK(refresh), view, G_CONNECT_SWAPPED);
    g_signal_connect_object(document_get_selection(document), "changed", G_CALLBACK(refresh), view,
                            G_CONNECT_SWAPPED);
    return view;
}
