/* Autosave, and the offer of work that a crash left unsaved. */
#include "window/private.h"

#include "app/preferences.h"
#include "window/job.h"
#include "window/notices.h"

void window_offer_recovery(Window *self)
{
    g_autofree char *home = preferences_drafts_folder();
    notices_hide(self->notices, "recovery");
    g_clear_pointer(&self->offered_draft, draft_release);
    self->offered_draft = draft_find_abandoned(home);
    window_enable(self, "recover", self->offered_draft != NULL);
    window_enable(self, "discard-draft", self->offered_draft != NULL);
    if (!self->offered_draft)
        return;
    g_autofree char *origin = draft_get_origin(self->offered_draft);
    g_autofree char *name = origin ? g_filename_display_basename(origin) : g_strdup(_("Untitled"));
    g_autoptr(GDateTime) time =
        g_date_time_new_from_unix_local(draft_get_time(self->offered_draft));
    g_autofree char *when = time ? g_date_time_format(time, "%x %R") : g_strdup("?");
    g_autofree char *text = g_strdup_printf(
        _("The editor did not close properly. There is unsaved work on “%s” from %s."), name, when);
    notices_show(self->notices, "recovery", text,
                 (NoticeButton[]){
                     {_("Recover"), "win.recover"}, {_("Discard"), "win.discard-draft"}, {NULL}});
}

static wpt_status load_draft(Job *job)
{
    return wpt_network_load(job->path, &job->network, &job->error);
}

static void on_recovered(Window *self, Job *job)
{
    Draft *draft = g_steal_pointer(&job->data);
    g_autofree char *origin = draft_get_origin(draft);
    Window *target =
        window_take_network(self, g_steal_pointer(&job->network), origin, true, job->revision);
    file_watch_look_back(target->watch, draft_get_time(draft));
    autosave_adopt(target->autosave, draft);
    window_offer_recovery(self);
}

static void on_not_recovered(Window *self, Job *job)
{
    g_clear_pointer((Draft **)&job->data, draft_release);
    window_offer_recovery(self);
}

static void start_recovery(Window *self, const char *unused)
{
    Draft *draft = g_steal_pointer(&self->offered_draft);
    if (draft)
        window_start_job(self, (Job){load_draft, on_recovered, on_not_recovered, _("Opening…"),
                                     _("The work could not be recovered"),
                                     .path = g_strdup(draft_get_file(draft)), .data = draft});
}

static void recover(Window *self)
{
    window_confirm_discard(self, start_recovery, NULL);
}

static void discard_draft(Window *self)
{
    g_clear_pointer(&self->offered_draft, draft_discard);
    window_offer_recovery(self);
}

void window_recovery_init(Window *self)
{
    static const WindowAction actions[] = {{"recover", recover}, {"discard-draft", discard_draft}};
    g_autofree char *home = preferences_drafts_folder();
    self->autosave = autosave_new(self->document, home);
    window_add_actions(self, actions, G_N_ELEMENTS(actions));
    window_enable(self, "recover", false);
}
