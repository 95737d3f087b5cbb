/* The program as a whole: its command line, its theme, and its windows. */
#include "app/application.h"

#include "app/compat.h"
#include "app/preferences.h"
#include "window/window.h"

#include <glib/gi18n.h>
#include <stdlib.h>

#define APPLICATION_ID "org.waypoint.Editor"
#define DESKTOP_SCHEMA "org.gnome.desktop.interface"

static const char *const themes[] = {"system", "light", "dark", NULL};

/* Plain GTK does not look at this setting by itself. NULL on desktops that lack it. */
static GSettings *desktop_settings_new(void)
{
    GSettingsSchemaSource *source = g_settings_schema_source_get_default();
    g_autoptr(GSettingsSchema) schema =
        source ? g_settings_schema_source_lookup(source, DESKTOP_SCHEMA, TRUE) : NULL;
    if (!schema || !g_settings_schema_has_key(schema, "color-scheme"))
        return NULL;
    return g_settings_new(DESKTOP_SCHEMA);
}

static void apply_theme(GAction *action)
{
    g_autoptr(GVariant) state = g_action_get_state(action);
    const char *theme = g_variant_get_string(state, NULL);
    GSettings *desktop = g_object_get_data(G_OBJECT(action), "desktop");
    g_autofree char *scheme = desktop ? g_settings_get_string(desktop, "color-scheme") : NULL;
    bool follows = g_str_equal(theme, "system") || !g_strv_contains(themes, theme);
    if (follows && g_strcmp0(scheme, "prefer-dark") != 0)
        gtk_settings_reset_property(gtk_settings_get_default(),
                                    "gtk-application-prefer-dark-theme");
    else
        g_object_set(gtk_settings_get_default(), "gtk-application-prefer-dark-theme",
                     !g_str_equal(theme, "light"), NULL);
}

static void add_theme_action(GApplication *application)
{
    g_autoptr(GAction) action = preferences_action_new("theme", "'system'");
    GSettings *desktop = desktop_settings_new();
    if (desktop) {
        g_object_set_data_full(G_OBJECT(action), "desktop", desktop, g_object_unref);
        g_signal_connect_swapped(desktop, "changed::color-scheme", G_CALLBACK(apply_theme), action);
    }
    g_signal_connect(action, "notify::state", G_CALLBACK(apply_theme), NULL);
    g_action_map_add_action(G_ACTION_MAP(application), action);
    apply_theme(action);
}

static void new_window(GSimpleAction *action, GVariant *parameter, gpointer application)
{
    gtk_window_present(GTK_WINDOW(window_new(application)));
}

/* Each window asks about its own unsaved work. */
static void quit(GSimpleAction *action, GVariant *parameter, gpointer application)
{
    g_autoptr(GList) windows = g_list_copy(gtk_application_get_windows(application));
    for (GList *item = windows; item; item = item->next)
        gtk_window_close(item->data);
}

static void about(GSimpleAction *action, GVariant *parameter, gpointer application)
{
    gtk_show_about_dialog(gtk_application_get_active_window(application), "program-name",
                          "Waypoint", "version", PACKAGE_VERSION, "logo-icon-name", APPLICATION_ID,
                          "comments", _("Draw road networks for games, and watch their traffic."),
                          "license-type", GTK_LICENSE_MIT_X11, NULL);
}

static void on_startup(GApplication *application)
{
    static const GActionEntry actions[] = {
        {"new-window", new_window}, {"quit", quit}, {"about", about}};
    g_set_application_name("Waypoint");
    gtk_window_set_default_icon_name(APPLICATION_ID);
    compat_add_style("/org/waypoint/Editor/style.css");
    g_action_map_add_action_entries(G_ACTION_MAP(application), actions, G_N_ELEMENTS(actions),
                                    application);
    add_theme_action(application);
}

static void on_open(GApplication *application, GFile **files, int count)
{
    for (int i = 0; i < MAX(count, 1); i++) {
        Window *window = window_new(GTK_APPLICATION(application));
        gtk_window_present(GTK_WINDOW(window));
        if (i < count)
            window_open_file(window, files[i]);
        if (i == 0)
            window_offer_recovery(window);
    }
}

static void on_activate(GApplication *application)
{
    on_open(application, NULL, 0);
}

static int on_options(GApplication *application, GVariantDict *options)
{
    if (!g_variant_dict_contains(options, "version"))
        return -1; /* carry on */
    g_print("waypoint-editor %s\n", PACKAGE_VERSION);
    return EXIT_SUCCESS;
}

GtkApplication *application_new(void)
{
    /* Each start is a process of its own, so that one crash takes no other file with it. */
    GtkApplication *self =
        gtk_application_new(APPLICATION_ID, G_APPLICATION_HANDLES_OPEN | G_APPLICATION_NON_UNIQUE);
    GApplication *application = G_APPLICATION(self);
    g_application_set_option_context_parameter_string(application, _("[FILE…]"));
    g_application_set_option_context_summary(
        application, _("Draw road networks for games, and watch their traffic."));
    g_application_add_main_option(application, "version", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_NONE,
                                  _("Print the version and exit"), NULL);
    g_signal_connect(self, "handle-local-options", G_CALLBACK(on_options), NULL);
    g_signal_connect(self, "startup", G_CALLBACK(on_startup), NULL);
    g_signal_connect(self, "activate", G_CALLBACK(on_activate), NULL);
    g_signal_connect(self, "open", G_CALLBACK(on_open), NULL);
    return self;
}
