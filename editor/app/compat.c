/* Everything that needs what GTK 4.10 deprecates, or that works round a fault in GTK. */
#include "app/compat.h"

#include <glib/gi18n.h>

G_GNUC_BEGIN_IGNORE_DEPRECATIONS

typedef struct Choice {
    GtkWindow *parent;
    FileChosen chosen;
    void *data;
    GDestroyNotify free_data;
} Choice;

static void on_response(GtkNativeDialog *dialog, int response, Choice *choice)
{
    if (response == GTK_RESPONSE_ACCEPT) {
        g_autoptr(GFile) file = gtk_file_chooser_get_file(GTK_FILE_CHOOSER(dialog));
        if (file && g_file_peek_path(file))
            choice->chosen(choice->parent, g_file_peek_path(file), choice->data);
    }
    if (choice->free_data)
        choice->free_data(choice->data);
    g_object_unref(choice->parent);
    g_free(choice);
    g_object_unref(dialog);
}

static void add_filters(GtkFileChooser *chooser, const FileRequest *request)
{
    g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();
    g_autoptr(GtkFileFilter) all = gtk_file_filter_new();
    gtk_file_filter_set_name(filter, request->filter_name);
    if (!request->suffixes)
        gtk_file_filter_add_pixbuf_formats(filter);
    for (const char *const *suffix = request->suffixes; suffix && *suffix; suffix++)
        gtk_file_filter_add_suffix(filter, *suffix);
    gtk_file_filter_set_name(all, _("All files"));
    gtk_file_filter_add_pattern(all, "*");
    gtk_file_chooser_add_filter(chooser, filter);
    gtk_file_chooser_add_filter(chooser, all);
}

void compat_choose_file(GtkWindow *parent, const FileRequest *request, FileChosen chosen,
                        void *data, GDestroyNotify free_data)
{
    GtkFileChooserNative *dialog = gtk_file_chooser_native_new(
        request->title, parent,
        request->new_name ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN, NULL,
        NULL);
    GtkFileChooser *chooser = GTK_FILE_CHOOSER(dialog);
    add_filters(chooser, request);
    g_autofree char *path = request->near ? g_path_get_dirname(request->near) : g_get_current_dir();
    g_autoptr(GFile) folder = g_file_new_for_path(path);
    gtk_file_chooser_set_current_folder(chooser, folder, NULL);
    if (request->new_name)
        gtk_file_chooser_set_current_name(chooser, request->new_name);
    Choice choice = {g_object_ref(parent), chosen, data, free_data};
    g_signal_connect(dialog, "response", G_CALLBACK(on_response),
                     g_memdup2(&choice, sizeof choice));
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(dialog), TRUE);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(dialog));
}

GtkWidget *compat_colour_button_new(void)
{
    return g_object_new(GTK_TYPE_COLOR_BUTTON, "use-alpha", FALSE, NULL);
}

bool compat_is_dark(GtkWidget *widget)
{
    GdkRGBA text;
    gtk_style_context_get_color(gtk_widget_get_style_context(widget), &text);
    return text.red + text.green + text.blue > 1.5;
}

void compat_add_style(const char *resource)
{
    g_autoptr(GtkCssProvider) style = gtk_css_provider_new();
    gtk_css_provider_load_from_resource(style, resource);
    gtk_style_context_add_provider_for_display(gdk_display_get_default(), GTK_STYLE_PROVIDER(style),
                                               GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

G_GNUC_END_IGNORE_DEPRECATIONS

static gboolean let_pointer_in(gpointer bar)
{
    gtk_widget_set_can_target(bar, TRUE);
    return G_SOURCE_REMOVE;
}

/*
 * As a menu closes, GTK takes the pointer's place within it for a place within the window. For an
 * item near the top of a menu that is a title in the bar, which would light up or even open.
 */
static gboolean on_menu_event(GtkEventController *controller, GdkEvent *event, GtkWidget *bar)
{
    GdkEventType type = gdk_event_get_event_type(event);
    if (type == GDK_BUTTON_RELEASE || type == GDK_KEY_PRESS) {
        gtk_widget_set_can_target(bar, FALSE);
        g_idle_add_full(G_PRIORITY_HIGH, let_pointer_in, g_object_ref(bar), g_object_unref);
    }
    return GDK_EVENT_PROPAGATE;
}

void compat_guard_menus(GtkWidget *menus, GtkWidget *bar)
{
    if (GTK_IS_POPOVER(menus)) {
        GtkEventController *events = gtk_event_controller_legacy_new();
        gtk_event_controller_set_propagation_phase(events, GTK_PHASE_CAPTURE);
        g_signal_connect_object(events, "event", G_CALLBACK(on_menu_event), bar, 0);
        gtk_widget_add_controller(menus, events);
    }
    for (GtkWidget *child = gtk_widget_get_first_child(menus); child;
         child = gtk_widget_get_next_sibling(child))
        compat_guard_menus(child, bar);
}
