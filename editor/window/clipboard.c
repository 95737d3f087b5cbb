/* Cut, copy and paste. The clipboard holds a network file's text, which any program can take. */
#include "window/private.h"

#include "document/point.h"
#include "document/query.h"

static bool copy_selection(Window *self)
{
    g_auto(wpt_items) items = items_selected(self->document);
    char *text = NULL;
    wpt_error error;
    if (wpt_network_copy_items(document_get_network(self->document), &items, &text, &error) !=
        WPT_OK) {
        document_say(self->document, "%s", error.message);
        return false;
    }
    gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(self)), text);
    wpt_free(text);
    return true;
}

static void copy(Window *self)
{
    copy_selection(self);
}

static void cut(Window *self)
{
    size_t links;
    selection_get_links(document_get_selection(self->document), &links);
    if (copy_selection(self))
        window_run(self, links > 0 ? "remove" : "delete", NULL);
}

/* Under the pointer, or else in the middle of the view. */
static wpt_point paste_place(Window *self)
{
    const Pointer *pointer = toolbox_get_pointer(self->toolbox);
    const WpCamera *camera = wp_canvas_get_camera(self->canvas);
    wpt_point place = pointer ? pointer->at : (wpt_point){camera->centre.x, camera->centre.y, 0};
    return (wpt_point){units_tidy(place.x, 1 / camera->zoom),
                       units_tidy(place.y, 1 / camera->zoom)};
}

static void paste_result(GObject *clipboard, GAsyncResult *result, Window *self, bool in_place)
{
    g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
    if (gtk_widget_get_realized(GTK_WIDGET(self))) {
        toolbox_interrupt(self->toolbox);
        if (text)
            window_run(self, "paste", &(PasteAnswers){text, !in_place, paste_place(self)});
        else
            window_say(self, _("The clipboard holds no waypoints."));
    }
    g_object_unref(self);
}

static void on_text(GObject *clipboard, GAsyncResult *result, gpointer self)
{
    paste_result(clipboard, result, self, false);
}

static void on_text_in_place(GObject *clipboard, GAsyncResult *result, gpointer self)
{
    paste_result(clipboard, result, self, true);
}

static void read_text(Window *self, GAsyncReadyCallback callback)
{
    gdk_clipboard_read_text_async(gtk_widget_get_clipboard(GTK_WIDGET(self)), NULL, callback,
                                  g_object_ref(self));
}

static void paste(Window *self)
{
    read_text(self, on_text);
}

static void paste_in_place(Window *self)
{
    read_text(self, on_text_in_place);
}

void window_clipboard_init(Window *self)
{
    static const WindowAction actions[] = {
        {"cut", cut}, {"copy", copy}, {"paste", paste}, {"paste-in-place", paste_in_place}};
    window_add_actions(self, actions, G_N_ELEMENTS(actions));
}
