/* Save, Save As, and the questions that keep work from being lost. */
#include "window/private.h"

#include "app/compat.h"
#include "app/preferences.h"
#include "dialogs/dialog.h"
#include "document/query.h"
#include "window/job.h"
#include "window/notices.h"

#include <string.h>

static void ask_if_modified(Window *self, const char *unused);

static wpt_status write_network(Job *job)
{
    return wpt_network_save(job->network, job->path, &job->error);
}

static void on_saved(Window *self, Job *job)
{
    Document *document = self->document;
    wpt_network *network = document_get_network(document);
    bool is_current = job->revision == wpt_network_revision(network);
    wpt_error error;
    document_begin(document, _("Save As"));
    wpt_status status = document_rebase_paths(document, network, job->path, &error);
    document_set_path(document, job->path);
    document_end(document, status, &error);
    document_mark_saved(document, is_current);
    file_watch_follow(self->watch, job->path);
    notices_hide(self->notices, "changed");
    notices_hide(self->notices, "engine");
    preferences_add_recent(document_get_path(document));
    window_list_recent(self);
    window_export_repeated(self);
    if (self->after_save.step && !self->after_job.step)
        ask_if_modified(self, NULL);
}

static void on_not_saved(Window *self, Job *job)
{
    file_watch_pause(self->watch, false);
}

static void save_to(Window *self, const char *path)
{
    Job job = {write_network,
               on_saved,
               on_not_saved,
               _("Saving…"),
               _("The file could not be saved"),
               .path = g_strdup(path)};
    toolbox_interrupt(self->toolbox);
    job.status = wpt_network_copy(document_get_network(self->document), &job.network, &job.error);
    if (job.status == WPT_OK)
        job.status = document_rebase_paths(self->document, job.network, path, &job.error);
    file_watch_pause(self->watch, true);
    window_start_job(self, job);
}

static void on_name_chosen(GtkWindow *window, const char *path, void *data)
{
    g_autofree char *name = g_path_get_basename(path);
    g_autofree char *with_suffix = g_strconcat(path, ".xml", NULL);
    /* The chooser has asked before replacing `path`, but not before replacing anything else. */
    bool add_suffix = !strchr(name, '.') && !g_file_test(path, G_FILE_TEST_EXISTS) &&
                      !g_file_test(with_suffix, G_FILE_TEST_EXISTS);
    window_when_idle(EDITOR_WINDOW(window), save_to, add_suffix ? with_suffix : path);
}

static void choose_name(Window *self)
{
    const char *path = document_get_path(self->document);
    g_autofree char *title = query_title(self->document);
    g_autofree char *name = g_strconcat(title, path ? "" : ".xml", NULL);
    FileRequest request = {_("Save As"), _("Networks"), (const char *[]){"xml", NULL}, path, name};
    compat_choose_file(GTK_WINDOW(self), &request, on_name_chosen, NULL, NULL);
}

static bool overwrite(Dialog *dialog, void *data)
{
    Window *self = data;
    window_when_idle(self, save_to, document_get_path(self->document));
    return true;
}

static void save_in_place(Window *self, const char *unused)
{
    const char *path = document_get_path(self->document);
    if (!path) {
        choose_name(self);
    } else if (!file_watch_differs(self->watch)) {
        save_to(self, path);
    } else {
        Dialog *dialog = dialog_new(GTK_WINDOW(self), _("File Changed"));
        dialog_set_data(dialog, self, NULL);
        dialog_add_text(dialog, _("Another program has changed this file."),
                        _("If you save, its changes will be lost."));
        dialog_add_button(dialog, _("_Cancel"), BUTTON_DEFAULT, NULL);
        dialog_add_button(dialog, _("_Save Anyway"), BUTTON_DESTRUCTIVE, overwrite);
        gtk_window_present(GTK_WINDOW(dialog));
    }
}

static void save(Window *self)
{
    pending_set(&self->after_save, NULL, NULL);
    window_when_idle(self, save_in_place, NULL);
}

static void save_as(Window *self)
{
    pending_set(&self->after_save, NULL, NULL);
    choose_name(self);
}

static bool save_first(Dialog *dialog, void *data)
{
    window_when_idle(data, save_in_place, NULL);
    return true;
}

static bool discard(Dialog *dialog, void *data)
{
    Window *self = data;
    gtk_window_destroy(GTK_WINDOW(dialog));
    pending_resume(&self->after_save, self);
    return false;
}

static void ask_if_modified(Window *self, const char *unused)
{
    if (!document_is_modified(self->document)) {
        pending_resume(&self->after_save, self);
        return;
    }
    g_autofree char *name = query_title(self->document);
    g_autofree char *heading = g_strdup_printf(_("Save the changes to “%s”?"), name);
    Dialog *dialog = dialog_new(GTK_WINDOW(self), _("Unsaved Changes"));
    dialog_set_data(dialog, self, NULL);
    dialog_add_text(dialog, heading, _("If you do not, they will be lost."));
    dialog_add_button(dialog, _("_Discard"), BUTTON_DESTRUCTIVE, discard);
    dialog_add_button(dialog, _("_Cancel"), BUTTON_PLAIN, NULL);
    gtk_window_set_focus(GTK_WINDOW(dialog),
                         dialog_add_button(dialog, _("_Save"), BUTTON_DEFAULT, save_first));
    gtk_window_present(GTK_WINDOW(dialog));
}

void window_confirm_discard(Window *self, WindowStep step, const char *path)
{
    pending_set(&self->after_save, step, path);
    window_when_idle(self, ask_if_modified, NULL);
}

void window_saving_init(Window *self)
{
    static const WindowAction actions[] = {{"save", save}, {"save-as", save_as}};
    window_add_actions(self, actions, G_N_ELEMENTS(actions));
}
