/* Works on a copy of the network on another thread, whenever the designer pauses after an edit. */
#include "document/snapshot.h"

#define WAYPOINTS_PER_EXTRA_MS 200

struct SnapshotWorker {
    Document *document;
    const SnapshotTask *task;
    void *data;
    guint timer;
    GCancellable *running;
    bool outdated; /* there was an edit during the round */
};

typedef struct Round {
    const SnapshotTask *task;
    Reflection *reflection;
    void *job;
} Round;

static void schedule(SnapshotWorker *self);

static void round_free(gpointer data)
{
    Round *round = data;
    round->task->free_job(round->job);
    g_free(round);
}

static void work(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    Round *round = data;
    wpt_network *copy = NULL;
    if (reflection_copy(round->reflection, &copy, NULL) == WPT_OK)
        round->task->work(copy, round->job);
    wpt_network_free(copy);
    reflection_release(round->reflection);
    g_task_return_boolean(task, TRUE);
}

static void on_finished(GObject *source, GAsyncResult *result, gpointer data)
{
    if (!g_task_propagate_boolean(G_TASK(result), NULL))
        return; /* cancelled, so the worker may be gone */
    SnapshotWorker *self = data;
    Round *round = g_task_get_task_data(G_TASK(result));
    g_clear_object(&self->running);
    self->task->finish(round->job, self->data);
    if (self->outdated)
        schedule(self);
}

static void start(gpointer data)
{
    SnapshotWorker *self = data;
    wpt_network *network = document_get_network(self->document);
    self->timer = 0;
    self->outdated = false;
    if (wpt_network_in_transaction(network)) {
        schedule(self);
        return;
    }
    Round round = {self->task, NULL, self->task->prepare(self->data)};
    if (!round.job)
        return;
    round.reflection = mirror_reflect(document_get_mirror(self->document));
    self->running = g_cancellable_new();
    g_autoptr(GTask) task = g_task_new(NULL, self->running, on_finished, self);
    g_task_set_task_data(task, g_memdup2(&round, sizeof round), round_free);
    g_task_run_in_thread(task, work);
}

static void schedule(SnapshotWorker *self)
{
    self->outdated = true;
    if (self->running || (self->timer != 0 && !self->task->wait_for_pause))
        return;
    size_t count = wpt_network_waypoint_count(document_get_network(self->document));
    guint delay = self->task->delay_ms + (guint)(count / WAYPOINTS_PER_EXTRA_MS);
    g_clear_handle_id(&self->timer, g_source_remove);
    self->timer = g_timeout_add_once(delay, start, self);
}

static void abandon(SnapshotWorker *self)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    g_cancellable_cancel(self->running);
    g_clear_object(&self->running);
}

static void on_replaced(SnapshotWorker *self)
{
    abandon(self);
    schedule(self);
}

SnapshotWorker *snapshot_worker_new(Document *document, const SnapshotTask *task, void *data)
{
    SnapshotWorker *self = g_new(SnapshotWorker, 1);
    *self = (SnapshotWorker){.document = document, .task = task, .data = data};
    g_signal_connect_swapped(document, "settled", G_CALLBACK(schedule), self);
    g_signal_connect_swapped(document, "replaced", G_CALLBACK(on_replaced), self);
    return self;
}

void snapshot_worker_free(SnapshotWorker *self)
{
    abandon(self);
    g_signal_handlers_disconnect_by_data(self->document, self);
    g_free(self);
}
