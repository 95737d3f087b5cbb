/* Works on a copy of the network on another thread, whenever the designer pauses after an edit. */
#ifndef EDITOR_SNAPSHOT_H
#define EDITOR_SNAPSHOT_H

#include "document/document.h"

typedef struct SnapshotTask {
    /* On the main thread: what `work` needs beside the network, or NULL to skip this round. */
    void *(*prepare)(void *data);
    /* On another thread. It leaves its result in `job`. */
    void (*work)(wpt_network *copy, void *job);
    /* On the main thread, unless the worker has been freed or the network replaced. */
    void (*finish)(void *job, void *data);
    /* On any thread. */
    GDestroyNotify free_job;
    /* For a small network. A large one waits longer, since the work takes a pass over it. */
    guint delay_ms;
    /* Whether each further edit starts the delay again. */
    bool wait_for_pause;
} SnapshotTask;

typedef struct SnapshotWorker SnapshotWorker;

/* Runs one round at a time. `task` and `document` must outlive the worker. */
SnapshotWorker *snapshot_worker_new(Document *document, const SnapshotTask *task, void *data);
void snapshot_worker_free(SnapshotWorker *self);

#endif
