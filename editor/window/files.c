/* New, Open, Reload and the recent files. */
#include "window/private.h"

#include "app/compat.h"
#include "app/preferences.h"
#include "window/job.h"
#include "window/notices.h"

#define SAMPLE PKGDATADIR "/samples/town.xml"
#define MOST_NOTES 3

void window_list_recent(Window *self)
{
    g_auto(GStrv) paths = preferences_get_recent();
    g_menu_remove_all(self->recent_menu);
    for (size_t i = 0; paths[i]; i++) {
        g_autofree char *name = g_filename_display_name(paths[i]);
        g_autoptr(GString) label = g_string_new(name);
        g_string_replace(label, "_", "__", 0); /* one alone would mark a mnemonic */
        g_autoptr(GMenuItem) item = g_menu_item_new(label->str, NULL);
        g_menu_item_set_action_and_target_value(item, "win.open-recent",
                                                g_variant_new_bytestring(paths[i]));
        g_menu_append_item(self->recent_menu, item);
    }
    if (!paths[0])
        g_menu_append(self->recent_menu, _("No recent files"), "win.none");
}

Window *window_take_network(Window *self, wpt_network *network, const char *path, bool modified,
                            uint64_t revision)
{
    static const char *const notices[] = {"core-only", "notes", "engine", "changed", "backdrop"};
    toolbox_interrupt(self->toolbox);
    if (document_is_modified(self->document) &&
        revision != wpt_network_revision(document_get_network(self->document))) {
        self = window_new(gtk_window_get_application(GTK_WINDOW(self)));
        gtk_window_present(GTK_WINDOW(self));
    }
    for (size_t i = 0; i < G_N_ELEMENTS(notices); i++)
        notices_hide(self->notices, notices[i]);
    toolbox_choose(self->toolbox, "select");
    autosave_adopt(self->autosave, NULL);
    document_replace(self->document, network, path, modified);
    file_watch_follow(self->watch, path);
    return self;
}

static void show_notes(Window *self, const wpt_network *network)
{
    size_t count = wpt_network_note_count(network);
    g_autoptr(GString) text = g_string_new(NULL);
    for (size_t i = 0; i < MIN(count, MOST_NOTES); i++)
        g_string_append_printf(text, "%s%s", i > 0 ? "\n" : "", wpt_network_note(network, i));
    if (count > MOST_NOTES) {
        g_string_append_c(text, '\n');
        g_string_append_printf(text, ngettext("And %zu more.", "And %zu more.", count - MOST_NOTES),
                               count - MOST_NOTES);
    }
    if (count > 0)
        notices_show(self->notices, "notes", text->str, NULL);
}

static wpt_status load(Job *job)
{
    return wpt_network_load(job->path, &job->network, &job->error);
}

static void on_loaded(Window *window, Job *job)
{
    wpt_network *network = g_steal_pointer(&job->network);
    bool is_export =
        wpt_network_loaded_axes(network) != WPT_AXES_NATIVE || wpt_network_was_packed(network);
    bool is_sample = g_str_equal(job->path, SAMPLE);
    Window *self = window_take_network(window, network, is_export || is_sample ? NULL : job->path,
                                       false, job->revision);
    g_autofree char *absolute = g_canonicalize_filename(job->path, NULL);
    preferences_add_recent(absolute);
    window_list_recent(self);
    show_notes(self, network);
    if (is_export)
        notices_show(self->notices, "engine",
                     _("This file was exported for a game engine. It opens as a copy, so that "
                       "saving leaves the engine’s file as it is."),
                     NULL);
    else if (wpt_network_was_core_only(network))
        notices_show(self->notices, "core-only",
                     _("This file does not give its driving side, scale or y axis. It is taken to "
                       "drive on the right, in metres, with y up."),
                     (NoticeButton[]){{_("Settings…"), "win.settings"}, {NULL}});
}

static void open_network(Window *self, const char *path)
{
    window_start_job(self, (Job){load, on_loaded, NULL, _("Opening…"),
                                 _("The file could not be opened"), .path = g_strdup(path)});
}

static void open_path(GtkWindow *window, const char *path, void *data)
{
    Window *self = EDITOR_WINDOW(window);
    g_autofree char *type = g_content_type_guess(path, NULL, 0, NULL);
    g_autofree char *mime = g_content_type_get_mime_type(type);
    if (mime && g_str_has_prefix(mime, "image/"))
        window_set_backdrop(self, path);
    else
        window_confirm_discard(self, wpt_is_osm_path(path) ? window_import : open_network, path);
}

void window_open_file(Window *self, GFile *file)
{
    if (g_file_peek_path(file))
        open_path(GTK_WINDOW(self), g_file_peek_path(file), NULL);
    else
        window_say(self, _("Only files on this computer can be opened."));
}

static void choose_network(Window *self)
{
    g_auto(GStrv) recent = preferences_get_recent();
    const char *path = document_get_path(self->document);
    FileRequest request = {_("Open"), _("Networks"), (const char *[]){"xml", "wpmap", NULL},
                           path ? path : recent[0]};
    compat_choose_file(GTK_WINDOW(self), &request, open_path, NULL, NULL);
}

static void open_recent(GSimpleAction *action, GVariant *path, gpointer self)
{
    window_finish_input(self);
    open_path(self, g_variant_get_bytestring(path), NULL);
}

static void open_sample(Window *self)
{
    window_confirm_discard(self, open_network, SAMPLE);
}

static void reload(Window *self)
{
    window_confirm_discard(self, open_network, document_get_path(self->document));
}

static void start_afresh(Window *self, const char *path)
{
    wpt_network *network = NULL;
    if (wpt_network_new(&network, NULL) == WPT_OK)
        window_take_network(self, network, NULL, false,
                            wpt_network_revision(document_get_network(self->document)));
}

static void new_network(Window *self)
{
    window_confirm_discard(self, start_afresh, NULL);
}

static void close_window(Window *self)
{
    gtk_window_close(GTK_WINDOW(self));
}

static void on_changed_on_disk(void *data)
{
    Window *self = data;
    notices_show(self->notices, "changed", _("Another program has changed this file."),
                 (NoticeButton[]){{_("Reload"), "win.reload"}, {NULL}});
}

static void on_settled(Window *self)
{
    wpt_settings settings;
    wpt_network_get_settings(document_get_network(self->document), &settings, sizeof settings);
    if (settings.drive != WPT_DRIVE_RIGHT || settings.scale != 1 || settings.y_down)
        notices_hide(self->notices, "core-only");
}

void window_files_init(Window *self)
{
    static const GActionEntry recent = {"open-recent", open_recent, "ay"};
    static const WindowAction actions[] = {{"new", new_network},
                                           {"open", choose_network},
                                           {"open-sample", open_sample},
                                           {"reload", reload},
                                           {"close", close_window}};
    window_add_actions(self, actions, G_N_ELEMENTS(actions));
    g_action_map_add_action_entries(G_ACTION_MAP(self), &recent, 1, self);
    window_enable(self, "open-sample", g_file_test(SAMPLE, G_FILE_TEST_EXISTS));
    self->watch = file_watch_new(on_changed_on_disk, self);
    g_signal_connect_swapped(self->document, "settled", G_CALLBACK(on_settled), self);
    window_list_recent(self);
}
