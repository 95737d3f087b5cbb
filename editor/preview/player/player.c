/* Runs the traffic, in slices short enough that the window stays alive. */
#include "preview/player/private.h"

#include <glib/gi18n.h>
#include <math.h>

enum {
    FRAME_MICROSECONDS = 2000, /* of stepping within a frame */
    SLICE_MICROSECONDS = 5000, /* of stepping in idle time */
    /* While it hurries, drawing more often than this would only slow it down. */
    REDRAW_MICROSECONDS = 120000,
    STRIDE_MILLISECONDS = 40,
};
/* Real seconds by which it may fall behind before it gives up on keeping the speed. */
static const double most_lag = 0.25;
/*
 * Fast-forward gathers speed, or a small town would be hours past its first jam at once. A stride
 * of simulated seconds starts at 50 times real time, and grows fourfold in a second.
 */
static const double first_stride = 2;
static const double stride_growth = 1.057;
static const double longest_stride = 1e5;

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

static bool is_at_hand(const WpPlayer *self)
{
    return self->run.bake && self->run.sim;
}

static bool is_behind(const WpPlayer *self)
{
    return is_at_hand(self) &&
           self->now < (self->pace == WP_PACE_FLAT_OUT ? self->stride_end : self->target) - 1e-6;
}

static bool report(WpPlayer *self, wpt_status status, const wpt_error *error)
{
    if (status != WPT_OK)
        g_signal_emit(self, signals[MESSAGE], 0, error->message);
    return status == WPT_OK;
}

static void drop_traffic(WpPlayer *self)
{
    if (self->chore)
        self->chore->done = NULL;
    self->chore = NULL;
    wp_run_clear(&self->run);
    g_clear_pointer(&self->light_blocks, g_array_unref);
    g_clear_handle_id(&self->idle, g_source_remove);
    wp_timeline_clear(self->timeline);
    self->now = self->target = self->stride_end = 0;
    self->replaying = self->wants_seek = self->wants_to_go_on = false;
    self->driving = WP_DRIVING_NOT;
}

static void start_again(WpPlayer *self)
{
    drop_traffic(self);
    wp_baker_want_start(self->baker, true);
}

static void take_back(WpPlayer *self, WpChore *chore)
{
    const wpt_error *fault = &chore->run.order_fault;
    const bool has_new_fault =
        fault->status != WPT_OK && !g_str_equal(fault->message, self->run.order_fault.message);
    wp_run_clear(&self->run);
    self->run = chore->run;
    chore->run = (WpRun){0};
    g_clear_pointer(&self->light_blocks, g_array_unref);
    self->light_blocks = g_steal_pointer(&chore->light_blocks);
    self->now = wpt_sim_time(self->run.sim);
    if (chore->moment.state && chore->kind != WP_CHORE_RESTORE) {
        self->replaying &= !chore->moment.altered;
        wp_timeline_add(self->timeline, &chore->moment);
    } else if (chore->status != WPT_OK && chore->kind == WP_CHORE_MOVE) {
        start_again(self);
    } else if (chore->status != WPT_OK) {
        self->target = self->now;
    }
    if (report(self, chore->status, &chore->error) && has_new_fault)
        g_signal_emit(self, signals[MESSAGE], 0, self->run.order_fault.message);
}

static void carry_on(WpPlayer *self);

static void on_chore_done(WpChore *chore, void *data)
{
    WpPlayer *self = data;
    self->chore = NULL;
    take_back(self, chore);
    carry_on(self);
}

/* While a large run is away, the poses that it had stay on show. */
static void do_chore(WpPlayer *self, WpChore chore)
{
    const bool lend = self->run.bake->large || (chore.bake && chore.bake->large);
    size_t count = 0;
    self->poses_current = false;
    if (lend)
        wp_player_get_poses(self, &count);
    chore.run = self->run;
    self->run.sim = NULL;
    wp_bake_ref(self->run.bake);
    chore.light_blocks = self->light_blocks ? g_array_ref(self->light_blocks) : NULL;
    chore.state_size = wp_timeline_state_size(self->timeline);
    chore.done = on_chore_done;
    chore.data = self;
    if (lend) {
        self->chore = wp_chore_start(&chore);
        return;
    }
    wp_chore_do(&chore);
    take_back(self, &chore);
    wp_chore_clear(&chore);
}

static void work(WpPlayer *self, gint64 microseconds)
{
    const gint64 deadline = g_get_monotonic_time() + microseconds;
    while (is_behind(self)) {
        wpt_sim_step(self->run.sim);
        self->now = wpt_sim_time(self->run.sim);
        if (self->pace == WP_PACE_FLAT_OUT)
            self->target = self->now;
        if (self->driving != WP_DRIVING_NOW && wp_timeline_reach(self->timeline, self->now))
            do_chore(self, (WpChore){WP_CHORE_RECORD});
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

static gboolean on_stride(void *data)
{
    WpPlayer *self = data;
    if (self->run.sim)
        self->stride = MIN(self->stride * stride_growth, longest_stride);
    self->stride_end = self->now + self->stride;
    if (is_behind(self) && !self->idle)
        self->idle = g_idle_add(on_idle, self);
    return G_SOURCE_CONTINUE;
}

static void take_pace(WpPlayer *self, WpPace pace)
{
    self->pace = pace;
    self->stride = first_stride;
    self->stride_end = 0;
    g_clear_handle_id(&self->stride_timer, g_source_remove);
    if (pace == WP_PACE_FLAT_OUT)
        self->stride_timer = g_timeout_add(STRIDE_MILLISECONDS, on_stride, self);
}

static void seek(WpPlayer *self)
{
    const WpMoment *moment = wp_timeline_find(self->timeline, self->seek_time);
    self->target = CLAMP(round(self->seek_time / self->step) * self->step, moment->time,
                         wp_timeline_end(self->timeline));
    self->replaying = true;
    if (wpt_sim_step_count(self->run.sim) > moment->step && self->now <= self->target + 1e-6 &&
        !wp_run_is_driven(&self->run))
        return;
    self->now = moment->time;
    do_chore(self, (WpChore){WP_CHORE_RESTORE, .moment = wp_moment_copy(moment)});
}

static void begin_drive(WpPlayer *self)
{
    wpt_error error;
    const wpt_status status = wp_drive_begin(&self->drive, self->run.sim, self->run.bake,
                                             self->drive_agent, self->drive_start, &error);
    self->driving = status == WPT_OK ? WP_DRIVING_NOW : WP_DRIVING_NOT;
    self->target = self->now;
    if (status == WPT_ERROR_NO_ROOM)
        g_signal_emit(self, signals[MESSAGE], 0,
                      _("There is no free place on a road to drive from."));
    else
        report(self, status, &error);
}

/* Does one thing that is waiting for the simulation. False if there is none. */
static bool attend(WpPlayer *self)
{
    WpBake *bake = wp_baker_get_bake(self->baker);
    if (bake && !wp_bake_continues(self->run.bake, bake)) {
        start_again(self);
    } else if (bake && bake != self->run.bake) {
        do_chore(self, (WpChore){WP_CHORE_MOVE, .bake = wp_bake_ref(bake)});
    } else if (self->wants_seek) {
        self->wants_seek = false;
        seek(self);
    } else if (self->wants_to_go_on) {
        self->wants_to_go_on = false;
        /* Running on from the past keeps the recorded future, unless it could not come again. */
        if (self->replaying &&
            wp_timeline_is_altered_after(self->timeline, wpt_sim_step_count(self->run.sim)))
            do_chore(self, (WpChore){WP_CHORE_RECORD_NEW});
    } else if (self->driving == WP_DRIVING_WANTED) {
        self->driving = WP_DRIVING_RECORDED;
        self->target = self->now;
        do_chore(self, (WpChore){WP_CHORE_RECORD_NEW});
    } else if (self->driving == WP_DRIVING_RECORDED) {
        begin_drive(self);
    } else {
        return false;
    }
    return true;
}

static void carry_on(WpPlayer *self)
{
    while (is_at_hand(self) && attend(self))
        continue;
    changed(self);
    catch_up(self);
}

static void take_start(WpPlayer *self, wpt_sim *sim, WpBake *bake)
{
    wpt_sim_options options;
    wpt_sim_options_defaults(bake->map, &options, sizeof options);
    self->step = options.step;
    self->run = (WpRun){sim, wp_bake_ref(bake)};
    do_chore(self, (WpChore){WP_CHORE_RECORD});
}

static void on_baked(WpPlayer *self, wpt_sim **started, const char *failure)
{
    if (failure) {
        if (self->run.bake || self->pace != WP_PACE_PAUSED || self->target > 0)
            g_signal_emit(self, signals[MESSAGE], 0, failure);
        if (!self->run.bake)
            wp_player_reset(self);
        return;
    }
    if (*started)
        take_start(self, g_steal_pointer(started), wp_baker_get_bake(self->baker));
    carry_on(self);
}

static void wp_player_finalize(GObject *object)
{
    WpPlayer *self = WP_PLAYER(object);
    drop_traffic(self);
    take_pace(self, WP_PACE_PAUSED);
    wp_timeline_free(self->timeline);
    g_array_unref(self->poses);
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
    wp_baker_want_start(self->baker, !self->run.bake);
    wp_baker_demand(self->baker, WP_DEMAND_TRAFFIC, true);
    self->wants_to_go_on = true;
}

void wp_player_set_pace(WpPlayer *self, WpPace pace)
{
    if (pace == self->pace)
        return;
    if (pace == WP_PACE_FLAT_OUT)
        wp_player_stop_driving(self);
    take_pace(self, pace);
    if (pace != WP_PACE_PAUSED)
        ask_for_traffic(self);
    else if (self->run.bake)
        self->target = self->now;
    carry_on(self);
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

static void reach_for(WpPlayer *self, double time)
{
    if (self->driving == WP_DRIVING_NOW && is_at_hand(self))
        wp_drive_advance(&self->drive, self->run.sim, self->run.bake, time - self->target);
    self->target = time;
}

void wp_player_advance(WpPlayer *self, double seconds)
{
    if (!self->run.bake || self->pace != WP_PACE_PLAYING)
        return;
    const double furthest = MAX(self->now + most_lag * self->speed, self->target);
    reach_for(self, MIN(self->target + seconds * self->speed, furthest));
    catch_up(self);
}

void wp_player_step(WpPlayer *self)
{
    wp_player_set_pace(self, WP_PACE_PAUSED);
    ask_for_traffic(self);
    /* Before the start, the length of a step is not known: any time past 0 takes one. */
    reach_for(self, self->run.bake ? MAX(self->target, self->now) + self->step : 1e-4);
    carry_on(self);
}

void wp_player_seek(WpPlayer *self, double time)
{
    if (!self->run.bake)
        return;
    wp_player_stop_driving(self);
    wp_player_set_pace(self, WP_PACE_PAUSED);
    self->wants_seek = true;
    self->wants_to_go_on = false;
    self->seek_time = time;
    carry_on(self);
}

void wp_player_drive(WpPlayer *self, wpt_agent_id agent, wpt_point near)
{
    if (self->driving != WP_DRIVING_NOT)
        return;
    self->driving = WP_DRIVING_WANTED;
    self->drive_agent = agent;
    self->drive_start = near;
    self->speed = MIN(self->speed, 1);
    take_pace(self, WP_PACE_PLAYING);
    ask_for_traffic(self);
    carry_on(self);
}

void wp_player_stop_driving(WpPlayer *self)
{
    if (self->driving == WP_DRIVING_NOT)
        return;
    if (self->driving == WP_DRIVING_NOW) {
        self->wants_seek = true;
        self->seek_time = wp_timeline_end(self->timeline);
    }
    self->driving = WP_DRIVING_NOT;
    carry_on(self);
}

void wp_player_reset(WpPlayer *self)
{
    drop_traffic(self);
    take_pace(self, WP_PACE_PAUSED);
    wp_baker_want_start(self->baker, false);
    wp_baker_demand(self->baker, WP_DEMAND_TRAFFIC, false);
    changed(self);
}

bool wp_player_is_busy(WpPlayer *self)
{
    return wp_baker_is_busy(self->baker) || self->chore ||
           (self->pace != WP_PACE_FLAT_OUT && is_behind(self));
}

double wp_player_get_time(WpPlayer *self)
{
    return self->wants_seek ? CLAMP(self->seek_time, 0, wp_timeline_end(self->timeline))
                            : self->target;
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

bool wp_player_may_meddle(WpPlayer *self)
{
    if (self->chore)
        g_signal_emit(self, signals[MESSAGE], 0, _("The traffic is busy. Try again in a moment."));
    return is_at_hand(self);
}

bool wp_player_finish_meddling(WpPlayer *self, wpt_status status, const wpt_error *error)
{
    if (!report(self, status, error))
        return false;
    self->target = self->now;
    do_chore(self, (WpChore){WP_CHORE_RECORD_NEW});
    changed(self);
    return true;
}
