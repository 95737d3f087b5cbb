/* The main window: puts its parts together, and keeps its title and status bar true. */
#include "window/private.h"

#include "app/compat.h"
#include "app/preferences.h"
#include "dialogs/road-types.h"
#include "document/query.h"
#include "document/units.h"
#include "forms/section.h"
#include "panels/inspector.h"
#include "panels/listers.h"
#include "panels/profile/view.h"
#include "window/job.h"
#include "window/menus.h"

#include <string.h>

#define TOAST_MS 3000
#define TOAST_MS_PER_BYTE 40

G_DEFINE_FINAL_TYPE(Window, window, GTK_TYPE_APPLICATION_WINDOW)

static void hide_toast(gpointer data)
{
    Window *self = data;
    self->toast_timer = 0;
    gtk_widget_set_visible(self->toast, FALSE);
}

void window_say(Window *self, const char *text)
{
    g_clear_handle_id(&self->toast_timer, g_source_remove);
    gtk_label_set_text(GTK_LABEL(self->toast), text);
    gtk_widget_set_visible(self->toast, text && *text);
    guint length = text ? (guint)strlen(text) : 0;
    self->toast_timer = g_timeout_add_once(TOAST_MS + TOAST_MS_PER_BYTE * length, hide_toast, self);
}

void window_update_status(Window *self)
{
    const Pointer *pointer = toolbox_get_pointer(self->toolbox);
    gtk_label_set_label(GTK_LABEL(self->hint), toolbox_get_hint(self->toolbox));
    gtk_widget_queue_draw(GTK_WIDGET(self->canvas));
    if (!pointer) {
        gtk_label_set_label(GTK_LABEL(self->coordinates), "");
        return;
    }
    int decimals = (pointer->pixel < 1) + (pointer->pixel < 0.1);
    g_autofree char *text = g_strdup_printf("x %.*f   y %.*f %s", decimals, pointer->at.x, decimals,
                                            pointer->at.y, units_length_name(self->document));
    gtk_label_set_label(GTK_LABEL(self->coordinates), text);
}

static bool is_untouched(Window *self)
{
    wpt_network *network = document_get_network(self->document);
    return wpt_network_waypoint_count(network) == 0 && wpt_network_obstacle_count(network) == 0 &&
           !*query_backdrop(self->document).path &&
           g_str_equal(toolbox_get_name(self->toolbox), "select");
}

void window_update(Window *self)
{
    g_autofree char *name = query_title(self->document);
    g_autofree char *title =
        g_strdup_printf("%s%s – Waypoint", document_is_modified(self->document) ? "*" : "", name);
    if (g_strcmp0(title, gtk_window_get_title(GTK_WINDOW(self))) != 0)
        gtk_window_set_title(GTK_WINDOW(self), title);
    gtk_widget_set_visible(self->welcome, is_untouched(self));
    window_actions_update(self);
    window_update_status(self);
}

static void on_problems_changed(void *data)
{
    Window *self = data;
    const wpt_problems *list = problems_get(self->problems);
    size_t count = list ? wpt_problems_count(list) : 0;
    g_autofree char *text = g_strdup_printf(_("Problems (%zu)"), count);
    gtk_label_set_text(GTK_LABEL(self->problems_tab), count > 0 ? text : _("Problems"));
    if (list && wpt_problems_error_count(list) > 0)
        gtk_widget_add_css_class(self->problems_tab, "error");
    else
        gtk_widget_remove_css_class(self->problems_tab, "error");
    section_queue_refresh(EDITOR_SECTION(self->problems_section));
    window_update_trips_notice(self);
}

static void show_traffic(Window *self)
{
    gtk_notebook_set_current_page(GTK_NOTEBOOK(self->upper_pages), 1);
}

static void fill_page(GtkWidget *page, GtkWidget *content)
{
    gtk_scrolled_window_set_child(GTK_SCROLLED_WINDOW(page), content);
}

static void add_panels(Window *self)
{
    Document *document = self->document;
    self->problems =
        problems_new(document, (ProblemsListener){on_problems_changed, window_show_place, self});
    self->problems_section = section_new(document, list_problems, self->problems);
    fill_page(self->inspector_page, inspector_new(document));
    fill_page(self->groups_page, section_new(document, list_groups, NULL));
    fill_page(self->orders_page, section_new(document, list_orders, NULL));
    fill_page(self->problems_page, self->problems_section);
    GtkWidget *traffic = wp_preview_ui_get_panel(self->preview);
    gtk_widget_set_vexpand(traffic, TRUE);
    gtk_box_append(GTK_BOX(self->traffic_page), traffic);
    self->profile = profile_view_new(document, self->canvas);
    gtk_box_append(GTK_BOX(self->stage), self->profile);
    gtk_box_append(GTK_BOX(self->stage), wp_preview_ui_get_bar(self->preview));
}

static void add_toolbars(Window *self)
{
    g_autoptr(GtkBuilder) builder =
        gtk_builder_new_from_resource("/org/waypoint/Editor/toolbars.ui");
    self->road_type_chooser = road_types_chooser_new(self->document);
    gtk_box_append(GTK_BOX(gtk_builder_get_object(builder, "road_type_holder")),
                   self->road_type_chooser);
    fill_page(self->toolbar_holder, GTK_WIDGET(gtk_builder_get_object(builder, "toolbar")));
    gtk_box_prepend(GTK_BOX(self->middle),
                    GTK_WIDGET(gtk_builder_get_object(builder, "tool_strip")));
}

static void add_menus(Window *self)
{
    static const char *const preview_accels[][2] = {
        {"preview.play", "F5"},     {"preview.reset", "<Shift>F5"},
        {"preview.step", "F6"},     {"preview.slower", "F7"},
        {"preview.faster", "F8"},   {"preview.fast-forward", "F9"},
        {"preview.heat-map", "F4"}, {"preview.drive", "<Control>F5"},
    };
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource("/org/waypoint/Editor/menus.ui");
    self->menus = g_object_ref(G_MENU_MODEL(gtk_builder_get_object(builder, "menus")));
    self->recent_menu = G_MENU(gtk_builder_get_object(builder, "recent"));
    menus_copy(G_MENU(gtk_builder_get_object(builder, "traffic")),
               wp_preview_ui_get_menu(self->preview), preview_accels, G_N_ELEMENTS(preview_accels));
    gtk_popover_menu_bar_set_menu_model(GTK_POPOVER_MENU_BAR(self->menu_bar), self->menus);
    gtk_builder_add_from_resource(builder, "/org/waypoint/Editor/context-menu.ui", NULL);
    self->context_menu =
        gtk_popover_menu_new_from_model(G_MENU_MODEL(gtk_builder_get_object(builder, "context")));
    g_object_set(self->context_menu, "has-arrow", FALSE, "halign", GTK_ALIGN_START, NULL);
    gtk_widget_set_parent(self->context_menu, self->stage);
    g_signal_connect_object(self->context_menu, "closed", G_CALLBACK(gtk_widget_grab_focus),
                            self->canvas, G_CONNECT_SWAPPED);
    compat_guard_menus(self->menu_bar, self->menu_bar);
    compat_guard_menus(self->context_menu, self->menu_bar);
    menus_add_shortcuts(self->menus, GTK_WIDGET(self));
    menus_describe_buttons(self->menus, gtk_window_get_child(GTK_WINDOW(self)));
}

#define GEOMETRY_TYPE "(iibii)" /* size, maximised, and the side bar's width and lower height */

static void restore_geometry(Window *self)
{
    g_autoptr(GVariant) geometry = preferences_get("window", "(1280, 720, false, 310, 150)");
    int width, height, side_width, lower_height;
    gboolean maximised;
    g_variant_get(geometry, GEOMETRY_TYPE, &width, &height, &maximised, &side_width, &lower_height);
    g_object_set(self, "default-width", CLAMP(width, 640, 16384), "default-height",
                 CLAMP(height, 400, 16384), "maximized", maximised, NULL);
    gtk_widget_set_size_request(self->side_bar, CLAMP(side_width, 200, 800), -1);
    gtk_widget_set_size_request(self->lower_pages, -1, CLAMP(lower_height, 100, 500));
}

/* The remembered sizes have placed the dividers. From now on the designer may move them freely. */
static gboolean free_dividers(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    Window *self = EDITOR_WINDOW(widget);
    if (gtk_widget_get_height(self->lower_pages) == 0)
        return gtk_widget_get_visible(self->side_bar);
    GtkPaned *splits[] = {GTK_PANED(self->side_split), GTK_PANED(self->side_bar)};
    for (size_t i = 0; i < G_N_ELEMENTS(splits); i++) {
        gtk_paned_set_position(splits[i], gtk_paned_get_position(splits[i]));
        gtk_widget_set_size_request(gtk_paned_get_end_child(splits[i]), -1, -1);
    }
    return G_SOURCE_REMOVE;
}

static void close_for_good(Window *self, const char *path)
{
    int width, height;
    gtk_window_get_default_size(GTK_WINDOW(self), &width, &height);
    preferences_set("window", g_variant_new(GEOMETRY_TYPE, width, height,
                                            gtk_window_is_maximized(GTK_WINDOW(self)),
                                            gtk_widget_get_width(self->side_bar),
                                            gtk_widget_get_height(self->lower_pages)));
    /* Now, since something else may hold the window until the program has ended. */
    g_clear_pointer(&self->autosave, autosave_free);
    gtk_window_destroy(GTK_WINDOW(self));
}

static gboolean window_close_request(GtkWindow *window)
{
    Window *self = EDITOR_WINDOW(window);
    window_finish_input(self);
    window_cancel_job(self);
    window_confirm_discard(self, close_for_good, NULL);
    return GDK_EVENT_STOP;
}

static void window_css_changed(GtkWidget *widget, GtkCssStyleChange *change)
{
    Window *self = EDITOR_WINDOW(widget);
    GTK_WIDGET_CLASS(window_parent_class)->css_changed(widget, change);
    if (self->toolbox)
        window_view_apply_options(self);
}

static void release_parts(Window *self)
{
    g_signal_handlers_disconnect_by_data(self->document, self);
    g_signal_handlers_disconnect_by_data(document_get_selection(self->document), self);
    g_signal_handlers_disconnect_by_data(self->canvas, self);
    g_signal_handlers_disconnect_by_data(self->preview, self);
    g_clear_handle_id(&self->toast_timer, g_source_remove);
    g_clear_pointer(&self->toolbox, toolbox_free);
    g_clear_pointer(&self->problems, problems_free);
    g_clear_pointer(&self->autosave, autosave_free);
    g_clear_pointer(&self->watch, file_watch_free);
    g_clear_pointer(&self->offered_draft, draft_release);
    g_clear_pointer(&self->context_menu, gtk_widget_unparent);
    wp_preview_ui_follow(self->preview, NULL);
    wp_canvas_set_network(self->canvas, NULL);
    g_clear_object(&self->preview);
}

static void window_dispose(GObject *object)
{
    Window *self = EDITOR_WINDOW(object);
    if (self->toolbox)
        release_parts(self);
    gtk_widget_dispose_template(GTK_WIDGET(self), EDITOR_TYPE_WINDOW);
    G_OBJECT_CLASS(window_parent_class)->dispose(object);
}

static void window_finalize(GObject *object)
{
    Window *self = EDITOR_WINDOW(object);
    pending_set(&self->after_job, NULL, NULL);
    pending_set(&self->after_save, NULL, NULL);
    g_clear_pointer(&self->painted_selection, g_array_unref);
    g_clear_pointer(&self->backdrop, wp_backdrop_unref);
    g_free(self->backdrop_path);
    g_object_unref(self->menus);
    g_object_unref(self->document);
    G_OBJECT_CLASS(window_parent_class)->finalize(object);
}

#define BIND(member) gtk_widget_class_bind_template_child(widget_class, Window, member)

static void window_class_init(WindowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = window_dispose;
    G_OBJECT_CLASS(class)->finalize = window_finalize;
    GTK_WINDOW_CLASS(class)->close_request = window_close_request;
    widget_class->css_changed = window_css_changed;
    gtk_widget_class_set_template_from_resource(widget_class, "/org/waypoint/Editor/window.ui");
    BIND(menu_bar);
    BIND(toolbar_holder);
    BIND(middle);
    BIND(notices);
    BIND(stage);
    BIND(overlay);
    BIND(welcome);
    BIND(toast);
    BIND(side_split);
    BIND(side_bar);
    BIND(upper_pages);
    BIND(lower_pages);
    BIND(inspector_page);
    BIND(traffic_page);
    BIND(groups_page);
    BIND(orders_page);
    BIND(problems_page);
    BIND(problems_tab);
    BIND(hint);
    BIND(coordinates);
    BIND(job_box);
    BIND(job_label);
    BIND(job_cancel);
}

static void window_init(Window *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->document = document_new();
    self->canvas = WP_CANVAS(wp_canvas_new());
    self->preview = wp_preview_ui_new(self->canvas);
    self->toolbox = toolbox_new(self->document, window_ask, self);
    gtk_overlay_set_child(GTK_OVERLAY(self->overlay), GTK_WIDGET(self->canvas));
    gtk_widget_insert_action_group(GTK_WIDGET(self), "preview",
                                   wp_preview_ui_get_actions(self->preview));
    add_toolbars(self);
    add_panels(self);
    add_menus(self);
    window_actions_init(self);
    window_options_init(self);
    window_view_init(self);
    window_input_init(self);
    window_clipboard_init(self);
    window_files_init(self);
    window_saving_init(self);
    window_import_init(self);
    window_export_init(self);
    window_images_init(self);
    window_recovery_init(self);
    window_trips_notice_init(self);

    g_signal_connect_swapped(self->document, "state-changed", G_CALLBACK(window_update), self);
    g_signal_connect_swapped(self->document, "message", G_CALLBACK(window_say), self);
    g_signal_connect_swapped(self->preview, "show-panel", G_CALLBACK(show_traffic), self);
    g_signal_connect_swapped(self->preview, "status", G_CALLBACK(window_say), self);
    g_signal_connect_swapped(document_get_selection(self->document), "changed",
                             G_CALLBACK(window_update), self);
    if (!gdk_display_is_composited(gtk_widget_get_display(GTK_WIDGET(self))))
        gtk_widget_add_css_class(GTK_WIDGET(self), "opaque-popovers");
    restore_geometry(self);
    gtk_widget_add_tick_callback(GTK_WIDGET(self), free_dividers, NULL, NULL);
    gtk_window_set_focus(GTK_WINDOW(self), GTK_WIDGET(self->canvas));
    window_update(self);
}

Window *window_new(GtkApplication *application)
{
    return g_object_new(EDITOR_TYPE_WINDOW, "application", application, NULL);
}
