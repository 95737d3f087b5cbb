/* A stress run, on a thread and a simulation of its own. */
#include "preview/analysis/stress.h"

#include <math.h>

enum {
    PROGRESS_STEPS = 1000
};
static const double look_interval = 2; /* simulated seconds between looks for standstills */

typedef struct {
    WpBake *bake;
    WpStressReport report;
    wpt_error error;
    int progress; /* atomic, up to PROGRESS_STEPS */
} Run;

/* Where an agent has been standing, and since when. */
typedef struct {
    wpt_point position;
    double since;
} Spot;

struct _WpStress {
    GObject parent;
    WpBaker *baker;
    double seconds;
    bool waits_for_bake, has_report;
    GTask *task; /* the run under way, or NULL */
    WpStressReport report;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE(WpStress, wp_stress, G_TYPE_OBJECT)

static double longest_standstill(const GArray *poses, GArray *spots, double time)
{
    double longest = 0;
    g_array_set_size(spots, poses->len);
    for (guint i = 0; i < poses->len; i++) {
        const wpt_pose *pose = &g_array_index(poses, wpt_pose, i);
        Spot *spot = &g_array_index(spots, Spot, i);
        if (!wp_pose_is_seen(pose) ||
            hypot(pose->position.x - spot->position.x, pose->position.y - spot->position.y) > 1)
            *spot = (Spot){pose->position, time};
        longest = MAX(longest, time - spot->since);
    }
    return longest;
}

static void list_worst(const wpt_sim *sim, WpStressReport *report)
{
    uint32_t worst[WP_STRESS_JUNCTIONS];
    const size_t count = wpt_sim_worst_junctions(sim, worst, WP_STRESS_JUNCTIONS);
    for (size_t i = 0; i < count; i++) {
        wpt_junction junction;
        wpt_load load;
        if (wpt_map_get_junction(wpt_sim_map(sim), worst[i], &junction, sizeof junction) &&
            wpt_sim_get_junction_load(sim, worst[i], &load, sizeof load) && load.delay > 0)
            report->junctions[report->junction_count++] =
                (WpStressJunction){junction.waypoint, load.delay, load.mean_delay, load.queue};
    }
}

static void simulate(Run *run, wpt_sim *sim, GCancellable *cancellable)
{
    WpStressReport *report = &run->report;
    report->agents = wpt_sim_agent_count(sim);
    g_autoptr(GArray) poses = g_array_new(FALSE, FALSE, sizeof(wpt_pose));
    g_autoptr(GArray) spots = g_array_new(FALSE, TRUE, sizeof(Spot));
    double next_look = 0;
    while (wpt_sim_time(sim) < report->seconds - 1e-6 && !g_cancellable_is_cancelled(cancellable)) {
        wpt_sim_step(sim);
        const double time = wpt_sim_time(sim);
        if (time < next_look)
            continue;
        next_look = time + look_interval;
        wp_read_poses(sim, 1, poses);
        report->longest_standstill =
            fmax(report->longest_standstill, longest_standstill(poses, spots, time));
        g_atomic_int_set(&run->progress, (int)(PROGRESS_STEPS * time / report->seconds));
    }
    report->trips = wpt_sim_trip_count(sim);
    list_worst(sim, report);
}

static void run_on_thread(GTask *task, void *source, void *data, GCancellable *cancellable)
{
    Run *run = data;
    wpt_sim *sim = wp_bake_start(run->bake, &run->error);
    const bool started = sim != NULL;
    if (started)
        simulate(run, sim, cancellable);
    wpt_sim_free(sim);
    g_task_return_boolean(task, started);
}

static void on_run_done(GObject *source, GAsyncResult *result, void *data)
{
    WpStress *self = WP_STRESS(source);
    if (G_TASK(result) != self->task)
        return;
    const Run *run = g_task_get_task_data(G_TASK(result));
    self->has_report = g_task_propagate_boolean(G_TASK(result), NULL);
    self->report = run->report;
    g_clear_object(&self->task);
    g_signal_emit(self, changed_signal, 0, self->has_report ? NULL : run->error.message);
}

static void free_run(void *data)
{
    Run *run = data;
    wp_bake_unref(run->bake);
    g_free(run);
}

static void wait_for_bake(WpStress *self, bool wait)
{
    self->waits_for_bake = wait;
    wp_baker_demand(self->baker, WP_DEMAND_STRESS, wait);
}

static void begin_if_baked(WpStress *self)
{
    const char *failure = wp_baker_get_failure(self->baker);
    if (!self->waits_for_bake || !(failure || wp_baker_is_current(self->baker)))
        return;
    wait_for_bake(self, false);
    if (failure) {
        g_signal_emit(self, changed_signal, 0, failure);
        return;
    }
    Run *run = g_new0(Run, 1);
    run->bake = wp_bake_ref(wp_baker_get_bake(self->baker));
    run->report.seconds = self->seconds;
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    self->task = g_task_new(self, cancellable, on_run_done, NULL);
    g_task_set_task_data(self->task, run, free_run);
    g_task_run_in_thread(self->task, run_on_thread);
}

static void wp_stress_finalize(GObject *object)
{
    g_object_unref(WP_STRESS(object)->baker);
    G_OBJECT_CLASS(wp_stress_parent_class)->finalize(object);
}

static void wp_stress_class_init(WpStressClass *class)
{
    G_OBJECT_CLASS(class)->finalize = wp_stress_finalize;
    changed_signal = g_signal_new("changed", WP_TYPE_STRESS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void wp_stress_init(WpStress *self)
{
}

WpStress *wp_stress_new(WpBaker *baker)
{
    WpStress *self = g_object_new(WP_TYPE_STRESS, NULL);
    self->baker = g_object_ref(baker);
    g_signal_connect_object(baker, "finished", G_CALLBACK(begin_if_baked), self, G_CONNECT_SWAPPED);
    return self;
}

void wp_stress_start(WpStress *self, double seconds)
{
    wp_stress_cancel(self);
    self->seconds = seconds;
    wait_for_bake(self, true);
    g_signal_emit(self, changed_signal, 0, NULL);
    begin_if_baked(self);
}

void wp_stress_cancel(WpStress *self)
{
    if (self->task)
        g_cancellable_cancel(g_task_get_cancellable(self->task));
    g_clear_object(&self->task);
    wait_for_bake(self, false);
    self->has_report = false;
    g_signal_emit(self, changed_signal, 0, NULL);
}

bool wp_stress_is_running(WpStress *self)
{
    return self->task || self->waits_for_bake;
}

double wp_stress_get_progress(WpStress *self)
{
    Run *run = self->task ? g_task_get_task_data(self->task) : NULL;
    return run ? MIN((double)g_atomic_int_get(&run->progress) / PROGRESS_STEPS, 1) : 0;
}

const WpStressReport *wp_stress_get_report(WpStress *self)
{
    return self->has_report ? &self->report : NULL;
}
