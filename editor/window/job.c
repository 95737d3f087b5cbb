/* Long work on another thread, one job at a time, shown in the status bar. */
#include "window/job.h"

#include "dialogs/dialog.h"

#define PROGRESS_MS 150

void pending_set(Pending *pending, WindowStep step, const char *path)
{
    char *copy = g_strdup(path);
    g_free(pending->path);
    *pending = (Pending){step, copy};
}

void pending_resume(Pending *pending, Window *window)
{
    Pending taken = *pending;
    *pending = (Pending){0};
    if (taken.step)
        window_when_idle(window, taken.step, taken.path);
    g_free(taken.path);
}

void window_when_idle(Window *self, WindowStep step, const char *path)
{
    if (self->job)
        pending_set(&self->after_job, step, path);
    else
        step(self, path);
}

static void job_free(gpointer data)
{
    Job *job = data;
    if (job->free_data && job->data)
        job->free_data(job->data);
    wpt_network_free(job->network);
    g_free(job->path);
    g_free(job);
}

static void work(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    Job *job = data;
    if (job->status == WPT_OK)
        job->status = job->work(job);
    g_task_return_boolean(task, TRUE);
}

static void on_finished(GObject *source, GAsyncResult *result, gpointer data)
{
    Window *self = EDITOR_WINDOW(source);
    Job *job = g_steal_pointer(&self->job);
    g_source_remove_by_user_data(job);
    gtk_widget_set_visible(self->job_box, FALSE);
    if (job->status == WPT_OK) {
        job->done(self, job);
    } else {
        if (job->status != WPT_ERROR_CANCELLED) {
            pending_set(&self->after_job, NULL, NULL); /* the message must be read first */
            dialog_tell(GTK_WINDOW(self), job->failure, job->error.message);
        }
        if (job->failed)
            job->failed(self, job);
    }
    job_free(job);
    pending_resume(&self->after_job, self);
}

/* A job that ends before the first of these never shows. */
static gboolean show_progress(gpointer data)
{
    Job *job = data;
    Window *self = job->window;
    int percent = g_atomic_int_get(&job->percent);
    g_autofree char *text =
        percent > 0 ? g_strdup_printf("%s %d%%", job->doing, percent) : g_strdup(job->doing);
    gtk_label_set_text(GTK_LABEL(self->job_label), text);
    gtk_widget_set_visible(self->job_cancel, job->can_cancel);
    gtk_widget_set_visible(self->job_box, TRUE);
    return G_SOURCE_CONTINUE;
}

void window_start_job(Window *self, Job job)
{
    job.window = self;
    job.revision = wpt_network_revision(document_get_network(self->document));
    Job *copy = g_memdup2(&job, sizeof job);
    if (self->job) {
        window_say(self, _("Wait until the editor has finished with the last file."));
        job_free(copy);
        return;
    }
    self->job = copy;
    g_timeout_add(PROGRESS_MS, show_progress, copy);
    g_autoptr(GTask) task = g_task_new(self, NULL, on_finished, NULL);
    g_task_set_task_data(task, copy, NULL);
    g_task_run_in_thread(task, work);
}

void window_start_job_on_copy(Window *self, Job job)
{
    toolbox_interrupt(self->toolbox);
    job.status = wpt_network_copy(document_get_network(self->document), &job.network, &job.error);
    window_start_job(self, job);
}

bool job_report_progress(double fraction, void *job)
{
    Job *self = job;
    g_atomic_int_set(&self->percent, (int)(fraction * 100));
    return !g_atomic_int_get(&self->cancelled);
}

void window_cancel_job(Window *self)
{
    if (self->job && self->job->can_cancel)
        g_atomic_int_set(&self->job->cancelled, TRUE);
}
