/* Bakes copies of the network on a thread, one at a time. */
#include "preview/run/baker.h"

/* A burst of edits is baked once, when a period of this length has passed without any. */
enum {
    SETTLE_MILLISECONDS = 80
};

struct _WpBaker {
    GObject parent;
    Mirror *mirror;
    wpt_network *network;
    WpBake *bake;
    guint64 edits;       /* counts the changes that matter to traffic */
    guint64 baked_edits; /* that count when the latest bake, or failed attempt, began */
    guint64 seen_edits;  /* and when the timer last looked */
    guint demands;
    bool start_wanted;
    char *failure; /* why the latest attempt to bake failed, or NULL */
    guint settle_timer;
    GCancellable *job; /* of the work under way, or NULL */
};

typedef struct {
    Reflection *reflection; /* NULL if `bake` is current already */
    WpBake *bake;
    guint64 edits;
    bool start;
    wpt_sim *sim;
    wpt_error error;
} Work;

static guint finished_signal;

G_DEFINE_FINAL_TYPE(WpBaker, wp_baker, G_TYPE_OBJECT)

static void begin_work(WpBaker *self);

static void free_work(void *data)
{
    Work *work = data;
    g_clear_pointer(&work->reflection, reflection_release);
    wpt_sim_free(work->sim);
    g_clear_pointer(&work->bake, wp_bake_unref);
    g_free(work);
}

static void run_work(GTask *task, void *source, void *data, GCancellable *cancellable)
{
    Work *work = data;
    wpt_network *copy = NULL;
    if (work->reflection && reflection_copy(work->reflection, &copy, &work->error) == WPT_OK)
        work->bake = wp_bake_new(copy, &work->error);
    wpt_network_free(copy);
    if (work->bake && work->start && !g_cancellable_is_cancelled(cancellable))
        work->sim = wp_bake_start(work->bake, &work->error);
    g_task_return_boolean(task, work->bake && (work->sim || !work->start));
}

static void on_work_done(GObject *source, GAsyncResult *result, void *data)
{
    WpBaker *self = WP_BAKER(source);
    Work *work = g_task_get_task_data(G_TASK(result));
    if (g_task_get_cancellable(G_TASK(result)) != self->job)
        return;
    g_clear_object(&self->job);
    const bool succeeded = g_task_propagate_boolean(G_TASK(result), NULL);
    self->baked_edits = work->edits;
    g_free(self->failure);
    self->failure = work->bake ? NULL : g_strdup(work->error.message);
    if (work->bake) {
        g_clear_pointer(&self->bake, wp_bake_unref);
        self->bake = g_steal_pointer(&work->bake);
    }
    if (!self->start_wanted)
        g_clear_pointer(&work->sim, wpt_sim_free);
    if (work->sim || !succeeded)
        self->start_wanted = false;
    g_signal_emit(self, finished_signal, 0, &work->sim, succeeded ? NULL : work->error.message);
    begin_work(self);
}

static gboolean on_settled(void *data)
{
    WpBaker *self = data;
    const bool quiet = self->edits == self->seen_edits;
    self->seen_edits = self->edits;
    if (!quiet || wpt_network_in_transaction(self->network))
        return G_SOURCE_CONTINUE;
    self->settle_timer = 0;
    begin_work(self);
    return G_SOURCE_REMOVE;
}

static void begin_work(WpBaker *self)
{
    const bool outdated = self->edits != self->baked_edits;
    if (!self->network || self->job || self->settle_timer ||
        !(self->start_wanted || (self->demands && outdated)))
        return;
    Work *work = g_new0(Work, 1);
    work->edits = self->edits;
    work->start = self->start_wanted;
    if (wp_baker_is_current(self))
        work->bake = wp_bake_ref(self->bake);
    else
        work->reflection = mirror_reflect(self->mirror);
    self->job = g_cancellable_new();
    g_autoptr(GTask) task = g_task_new(self, self->job, on_work_done, NULL);
    g_task_set_task_data(task, work, free_work);
    g_task_run_in_thread(task, run_work);
}

static void on_network_changed(const wpt_change *change, void *data)
{
    WpBaker *self = data;
    if (change->subject == WPT_SUBJECT_HISTORY || change->subject == WPT_SUBJECT_BACKDROP ||
        change->subject == WPT_SUBJECT_EXPORT)
        return;
    self->edits++;
    if (!self->settle_timer)
        self->settle_timer = g_timeout_add(SETTLE_MILLISECONDS, on_settled, self);
}

void wp_baker_follow(WpBaker *self, Mirror *mirror)
{
    wpt_network *network = mirror ? mirror_get_network(mirror) : NULL;
    wpt_error error;
    if (self->network)
        wpt_network_remove_listener(self->network, on_network_changed, self);
    g_cancellable_cancel(self->job);
    g_clear_object(&self->job);
    g_clear_handle_id(&self->settle_timer, g_source_remove);
    g_clear_pointer(&self->bake, wp_bake_unref);
    g_clear_pointer(&self->failure, g_free);
    self->mirror = mirror;
    self->network = network;
    self->edits++;
    self->demands = 0;
    self->start_wanted = false;
    if (network && wpt_network_add_listener(network, on_network_changed, self, &error) != WPT_OK)
        g_warning("%s", error.message);
}

static void wp_baker_dispose(GObject *object)
{
    wp_baker_follow(WP_BAKER(object), NULL);
    G_OBJECT_CLASS(wp_baker_parent_class)->dispose(object);
}

static void wp_baker_class_init(WpBakerClass *class)
{
    G_OBJECT_CLASS(class)->dispose = wp_baker_dispose;
    finished_signal = g_signal_new("finished", WP_TYPE_BAKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_STRING);
}

static void wp_baker_init(WpBaker *self)
{
}

WpBaker *wp_baker_new(void)
{
    return g_object_new(WP_TYPE_BAKER, NULL);
}

void wp_baker_demand(WpBaker *self, WpDemand demand, bool wanted)
{
    self->demands = wanted ? self->demands | demand : self->demands & ~(guint)demand;
    begin_work(self);
}

void wp_baker_want_start(WpBaker *self, bool wanted)
{
    self->start_wanted = wanted;
    begin_work(self);
}

WpBake *wp_baker_get_bake(WpBaker *self)
{
    return self->bake;
}

bool wp_baker_is_current(WpBaker *self)
{
    return self->bake && !self->failure && self->edits == self->baked_edits;
}

bool wp_baker_is_busy(WpBaker *self)
{
    return self->job || (self->settle_timer && (self->demands || self->start_wanted));
}

const char *wp_baker_get_failure(WpBaker *self)
{
    return self->edits == self->baked_edits ? self->failure : NULL;
}
