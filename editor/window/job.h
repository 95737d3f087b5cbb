/* Long work on another thread, one job at a time, shown in the status bar. */
#ifndef EDITOR_JOB_H
#define EDITOR_JOB_H

#include "window/private.h"

struct Job {
    /* On the other thread. It may touch only the job. */
    wpt_status (*work)(Job *job);
    /* Back on the main thread, after success. */
    void (*done)(Window *window, Job *job);
    /* And after a failure has been shown. May be NULL. */
    void (*failed)(Window *window, Job *job);
    const char *doing;   /* such as "Saving…" */
    const char *failure; /* the heading over the error's message */
    bool can_cancel;

    /* The job owns these, and any may be NULL. */
    char *path;
    wpt_network *network;
    void *data;
    GDestroyNotify free_data;

    Window *window;
    uint64_t revision; /* of the document's network at the start */
    wpt_status status;
    wpt_error error;
    gint cancelled, percent; /* atomic */
};

/* Takes what `job` owns. It is refused while another runs: see window_when_idle(). */
void window_start_job(Window *self, Job job);
/* The same, with a copy of the document's network as the job's. */
void window_start_job_on_copy(Window *self, Job job);
/* A wpt_import_progress for a job's work. */
bool job_report_progress(double fraction, void *job);
void window_cancel_job(Window *self);

/* Takes the step now, or when the running job has ended. */
void window_when_idle(Window *self, WindowStep step, const char *path);

void pending_set(Pending *pending, WindowStep step, const char *path);
/* Takes the step, if there is one, once the window is idle. */
void pending_resume(Pending *pending, Window *window);

#endif
