/* Runs the traffic, in slices short enough that the window stays alive. */
#include "preview/player.h"

#include <math.h>
#include <string.h>

enum {
    FRAME_MICROSECONDS = 2000, /* of stepping within a frame */
    SLICE_MICROSECONDS = 5000, /* of stepping in idle time */
    /* While it hurries, drawing more often than this would only slow it down. */
    REDRAW_MICROSECONDS = 120000,
};
/* Real seconds by which it may fall behind before it gives up on keeping the speed. */
static const double most_lag = 0.25;

struct _WpPlayer {
    GObject parent;
    WpBaker *baker;
    WpRun run; /* its simulation is NULL while there is no traffic */
    WpTimeline *timeline;
    WpPace pace;
    double speed;
    double step;    /* seconds */
    double target;  /* the simulation steps until it has reached this time */
    bool replaying; /* it has gone back, and the timeline knows a future */

    guint idle;
    gint64 last_moved;
    GArray *poses;
    GArray *earlier_poses; /* of the last reading at another time, to tell who is braking */
    double poses_time;
    bool poses_current;
};

enum {
    MOVED,
    CHANGED,
    MESSAGE,
    SIGNAL_COUNT
};
static guint signals[SIGNAL_COUNT];

G_DEFINE_FINAL_TYPE(WpPlayer, wp_player, G_TYPE_OBJECT)

static void moved(WpPlayer *self)
{
    self->poses_current = false;
    self->last_moved = g_get_monotonic_time();
    g_signal_emit(self, signals[MOVED], 0);
}

static void changed(WpPlayer *self)
{
    self->poses_current = false;
    g_signal_emit(self, signals[CHANGED], 0);
    moved(self);
}

static bool is_behind(const WpPlayer *self)
{
    return self->run.sim &&
           (self->pace == WP_PACE_FLAT_OUT || wpt_sim_time(self->run.sim) < self->target - 1e-6);
}

static void work(WpPlayer *self, gint64 microseconds)
{
    const gint64 deadline = g_get_monotonic_time() + microseconds;
    while (is_behind(self)) {
        wpt_sim_step(self->run.sim);
        wp_timeline_follow(self->timeline, &self->run);
        if (self->pace == WP_PACE_FLAT_OUT)
            self->target = wpt_sim_time(self->run.sim);
        if (g_get_monotonic_time() >= deadline)
            break;
    }
}

static gboolean on_idle(void *data)
{
    WpPlayer *self = data;
    work(self, SLICE_MICROSECONDS);
    const bool more = is_behind(self);
    if (!more)
        self->idle = 0;
    if (!more || g_get_monotonic_time() - self->last_moved >= REDRAW_MICROSECONDS)
        moved(self);
    return more;
}

static void catch_up(WpPlayer *self)
{
    work(self, FRAME_MICROSECONDS);
    if (is_behind(self) && !self->idle)
        self->idle = g_idle_add(on_idle, self);
    moved(self);
}

/* From here on the run is no longer the one that the timeline recorded. */
static void altered(WpPlayer *self)
{
    self->target = wpt_sim_time(self->run.sim);
    self->replaying = false;
    wp_timeline_alter(self->timeline, &self->run);
}

/* Running on from the past keeps the recorded future, unless it could not come about again. */
static void leave_the_past(WpPlayer *self)
{
    if (self->run.sim && self->replaying &&
        wp_timeline_is_altered_after(self->timeline, wpt_sim_step_count(self->run.sim)))
        altered(self);
}

static void drop_traffic(WpPlayer *self)
{
    g_clear_pointer(&self->run.sim, wpt_sim_free);
    g_clear_pointer(&self->run.bake, wp_bake_unref);
    g_clear_handle_id(&self->idle, g_source_remove);
    wp_timeline_clear(self->timeline);
    memset(self->run.removed, 0, sizeof self->run.removed);
    self->target = 0;
    self->replaying = false;
}

static void take_start(WpPlayer *self, wpt_sim *sim, WpBake *bake)
{
    wpt_sim_options options;
    wpt_sim_options_defaults(bake->map, &options, sizeof options);
    self->step = options.step;
    self->run.sim = sim;
    self->run.bake = wp_bake_ref(bake);
    wp_timeline_follow(self->timeline, &self->run);
}

static bool report(WpPlayer *self, wpt_status status, const wpt_error *error)
{
    if (status != WPT_OK)
        g_signal_emit(self, signals[MESSAGE], 0, error->message);
    return status == WPT_OK;
}

static void carry_on_with(WpPlayer *self, WpBake *bake)
{
    wpt_error error;
    if (!wp_bake_continues(self->run.bake, bake) ||
        !report(self, wpt_sim_set_map(self->run.sim, bake->map, &error), &error)) {
        drop_traffic(self);
        wp_baker_want_start(self->baker, true);
        return;
    }
    for (size_t type = 0; type < self->run.bake->type_count; type++)
        if (bake->types[type].count != self->run.bake->types[type].count)
            self->run.removed[type] = 0;
    wp_bake_unref(self->run.bake);
    self->run.bake = wp_bake_ref(bake);
    wp_bake_populate(bake, self->run.sim, self->run.removed);
    altered(self);
}

static void on_baked(WpPlayer *self, wpt_sim **started, const char *failure)
{
    WpBake *bake = wp_baker_get_bake(self->baker);
    if (failure) {
        if (self->run.sim || self->pace != WP_PACE_PAUSED || self->target > 0)
            g_signal_emit(self, signals[MESSAGE], 0, failure);
        if (!self->run.sim)
            wp_player_reset(self);
        return;
    }
    if (*started)
        take_start(self, g_steal_pointer(started), bake);
    else if (self->run.sim && bake != self->run.bake)
        carry_on_with(self, bake);
    changed(self);
    catch_up(self);
}

static void wp_player_finalize(GObject *object)
{
    WpPlayer *self = WP_PLAYER(object);
    drop_traffic(self);
    wp_timeline_free(self->timeline);
    g_array_unref(self->poses);
    g_array_unref(self->earlier_poses);
    g_object_unref(self->baker);
    G_OBJECT_CLASS(wp_player_parent_class)->finalize(object);
}

static guint add_signal(const char *name, guint parameters)
{
    return g_signal_new(name, WP_TYPE_PLAYER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                        parameters, G_TYPE_STRING);
}

static void wp_player_class_init(WpPlayerClass *class)
{
    G_OBJECT_CLASS(class)->finalize = wp_player_finalize;
    signals[MOVED] = add_signal("moved", 0);
    signals[CHANGED] = add_signal("changed", 0);
    signals[MESSAGE] = add_signal("message", 1);
}

static void wp_player_init(WpPlayer *self)
{
    self->speed = 1;
    self->timeline = wp_timeline_new();
    self->poses = g_array_new(FALSE, FALSE, sizeof(wpt_pose));
    self->earlier_poses = g_array_new(FALSE, FALSE, sizeof(wpt_pose));
}

WpPlayer *wp_player_new(WpBaker *baker)
{
    WpPlayer *self = g_object_new(WP_TYPE_PLAYER, NULL);
    self->baker = g_object_ref(baker);
    g_signal_connect_object(baker, "finished", G_CALLBACK(on_baked), self, G_CONNECT_SWAPPED);
    return self;
}

static void ask_for_traffic(WpPlayer *self)
{
    wp_baker_want_start(self->baker, !self->run.sim);
    wp_baker_demand(self->baker, WP_DEMAND_TRAFFIC, true);
}

void wp_player_set_pace(WpPlayer *self, WpPace pace)
{
    if (pace == self->pace)
        return;
    self->pace = pace;
    if (pace != WP_PACE_PAUSED) {
        ask_for_traffic(self);
        leave_the_past(self);
    } else if (self->run.sim) {
        self->target = wpt_sim_time(self->run.sim);
    }
    changed(self);
    catch_up(self);
}

WpPace wp_player_get_pace(WpPlayer *self)
{
    return self->pace;
}

void wp_player_set_speed(WpPlayer *self, double speed)
{
    self->speed = speed;
    changed(self);
}

double wp_player_get_speed(WpPlayer *self)
{
    return self->speed;
}

void wp_player_advance(WpPlayer *self, double seconds)
{
    if (!self->run.sim || self->pace != WP_PACE_PLAYING)
        return;
    const double furthest = MAX(wpt_sim_time(self->run.sim) + most_lag * self->speed, self->target);
    self->target = MIN(self->target + seconds * self->speed, furthest);
    catch_up(self);
}

void wp_player_step(WpPlayer *self)
{
    wp_player_set_pace(self, WP_PACE_PAUSED);
    ask_for_traffic(self);
    leave_the_past(self);
    /* Before the start, the length of a step is not known: any time past 0 takes one. */
    self->target =
        self->run.sim ? MAX(self->target, wpt_sim_time(self->run.sim)) + self->step : 1e-4;
    changed(self);
    catch_up(self);
}

/* A moment from before an edit is restored on its own map, and then moved to the present one. */
static bool restore(WpPlayer *self, const WpMoment *moment)
{
    wpt_error error;
    gsize size = 0;
    const void *state = g_bytes_get_data(moment->state, &size);
    if (moment->bake == self->run.bake)
        return report(self, wpt_sim_restore(self->run.sim, state, size, &error), &error);
    wpt_sim *sim = NULL;
    wpt_sim_options options;
    wpt_sim_options_defaults(moment->bake->map, &options, sizeof options);
    options.empty = true;
    if (!report(self, wpt_sim_new(moment->bake->map, &options, &sim, &error), &error) ||
        !report(self, wpt_sim_restore(sim, state, size, &error), &error) ||
        !report(self, wpt_sim_set_map(sim, self->run.bake->map, &error), &error)) {
        wpt_sim_free(sim);
        return false;
    }
    wpt_sim_free(self->run.sim);
    self->run.sim = sim;
    wp_bake_populate(self->run.bake, sim, moment->removed);
    return true;
}

void wp_player_seek(WpPlayer *self, double time)
{
    if (!self->run.sim)
        return;
    wp_player_set_pace(self, WP_PACE_PAUSED);
    const WpMoment *moment = wp_timeline_find(self->timeline, time);
    const double target =
        CLAMP(round(time / self->step) * self->step, moment->time, wp_timeline_end(self->timeline));
    const bool on_the_way = wpt_sim_step_count(self->run.sim) > moment->step &&
                            wpt_sim_time(self->run.sim) <= target + 1e-6;
    if (!on_the_way && !restore(self, moment))
        return;
    memcpy(self->run.removed, moment->removed, sizeof moment->removed);
    self->target = target;
    self->replaying = true;
    changed(self);
    catch_up(self);
}

void wp_player_reset(WpPlayer *self)
{
    drop_traffic(self);
    self->pace = WP_PACE_PAUSED;
    wp_baker_want_start(self->baker, false);
    wp_baker_demand(self->baker, WP_DEMAND_TRAFFIC, false);
    changed(self);
}

bool wp_player_is_busy(WpPlayer *self)
{
    return wp_baker_is_busy(self->baker) || (self->pace != WP_PACE_FLAT_OUT && is_behind(self));
}

double wp_player_get_time(WpPlayer *self)
{
    return self->target;
}

const WpTimeline *wp_player_get_timeline(WpPlayer *self)
{
    return self->timeline;
}

const wpt_sim *wp_player_get_sim(WpPlayer *self)
{
    return self->run.sim;
}

WpBake *wp_player_get_bake(WpPlayer *self)
{
    return self->run.bake;
}

static void read_poses(WpPlayer *self)
{
    const double time = wpt_sim_time(self->run.sim);
    if (time != self->poses_time) {
        GArray *spare = self->earlier_poses;
        self->earlier_poses = self->poses;
        self->poses = spare;
        self->poses_time = time;
    }
    const double blend = self->pace == WP_PACE_PLAYING ? 1 - (time - self->target) / self->step : 1;
    wp_read_poses(self->run.sim, CLAMP(blend, 0, 1), self->poses);
}

const wpt_pose *wp_player_get_poses(WpPlayer *self, size_t *count)
{
    if (!self->run.sim)
        g_array_set_size(self->poses, 0);
    else if (!self->poses_current)
        read_poses(self);
    self->poses_current = true;
    *count = self->poses->len;
    return (const wpt_pose *)(void *)self->poses->data;
}

const wpt_pose *wp_player_find_pose(WpPlayer *self, wpt_agent_id agent)
{
    size_t count = 0;
    const wpt_pose *poses = wp_player_get_poses(self, &count);
    for (size_t i = 0; i < count && agent != WPT_NO_AGENT; i++)
        if (poses[i].id == agent)
            return &poses[i];
    return NULL;
}

void wp_player_fill_view(WpPlayer *self, WpTrafficView *view)
{
    size_t count = 0;
    wp_player_get_poses(self, &count);
    view->sim = self->run.sim;
    view->types = self->run.bake->types;
    view->poses = self->poses;
    view->earlier_poses = self->earlier_poses;
    view->time = self->target;
}

static bool finish_meddling(WpPlayer *self, wpt_status status, const wpt_error *error)
{
    if (!report(self, status, error))
        return false;
    altered(self);
    changed(self);
    return true;
}

bool wp_player_send(WpPlayer *self, wpt_agent_id agent, wpt_id destination)
{
    wpt_error error;
    return self->run.sim &&
           finish_meddling(self, wpt_sim_set_destination(self->run.sim, agent, destination, &error),
                           &error);
}

bool wp_player_move(WpPlayer *self, wpt_agent_id agent, wpt_point position)
{
    wpt_error error;
    return self->run.sim &&
           finish_meddling(self, wpt_sim_move_agent(self->run.sim, agent, position, &error),
                           &error);
}

bool wp_player_remove(WpPlayer *self, wpt_agent_id agent)
{
    wpt_error error;
    const wpt_pose *pose = wp_player_find_pose(self, agent);
    if (!pose)
        return false;
    self->run.removed[pose->type]++;
    return finish_meddling(self, wpt_sim_remove_agent(self->run.sim, agent, &error), &error);
}

int32_t wp_player_count_removed(WpPlayer *self)
{
    int32_t count = 0;
    for (size_t type = 0; type < WPT_MAX_AGENT_TYPES; type++)
        count += self->run.removed[type];
    return count;
}
