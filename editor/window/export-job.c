/* Writes export targets in the background. */
#include "window/private.h"

#include "document/targets.h"
#include "window/job.h"

static wpt_status write_targets(Job *job)
{
    return target_batch_write(job->data, job->network, job_report_progress, job, &job->error);
}

static void on_exported(Window *self, Job *job)
{
    g_autofree char *names = target_batch_names(job->data);
    document_say(self->document, _("Exported to %s"), names);
}

static void start(Window *self, TargetChoice choice, const char *path)
{
    TargetBatch *batch = target_batch_new(self->document, choice, path);
    if (batch)
        window_start_job_on_copy(self, (Job){write_targets, on_exported, NULL, _("Exporting…"),
                                             _("The network could not be exported"),
                                             .can_cancel = true, .data = batch, target_batch_free});
}

static void start_chosen(Window *self, const char *path)
{
    start(self, path ? TARGETS_AT_PATH : TARGETS_ALL, path);
}

static void start_repeated(Window *self, const char *unused)
{
    start(self, TARGETS_ON_SAVE, NULL);
}

void window_export_to(Window *self, const char *path)
{
    window_when_idle(self, start_chosen, path);
}

void window_export_repeated(Window *self)
{
    window_when_idle(self, start_repeated, NULL);
}
