/* Saved states of a run. */
#include "preview/run/timeline.h"

enum {
    MOST_MOMENTS = 240,
    MOST_BYTES = 192 << 20,
    /* A moment from before an edit keeps its whole map alive. */
    MOST_BAKES = 8,
};
static const double first_interval = 5; /* seconds */
/* Saving holds up the traffic, so a large state is saved more rarely: this many bytes a second. */
static const double most_saving = 100e3;
static const double rate_period = 60;

struct WpTimeline {
    GArray *moments;
    double interval, end;
    size_t last_size; /* of a saved state */
};

static void free_state(void *state)
{
    g_bytes_unref(state);
}

static void clear_moment(void *data)
{
    WpMoment *moment = data;
    wp_bake_dispose_of(moment->bake, g_steal_pointer(&moment->state), free_state);
    wp_moment_clear(moment);
}

static WpMoment *moment_at(const WpTimeline *timeline, size_t index)
{
    return &g_array_index(timeline->moments, WpMoment, index);
}

WpTimeline *wp_timeline_new(void)
{
    WpTimeline *timeline = g_new0(WpTimeline, 1);
    timeline->moments = g_array_new(FALSE, FALSE, sizeof(WpMoment));
    g_array_set_clear_func(timeline->moments, clear_moment);
    wp_timeline_clear(timeline);
    return timeline;
}

void wp_timeline_free(WpTimeline *timeline)
{
    g_array_unref(timeline->moments);
    g_free(timeline);
}

void wp_timeline_clear(WpTimeline *timeline)
{
    g_array_set_size(timeline->moments, 0);
    timeline->interval = first_interval;
    timeline->end = 0;
    timeline->last_size = 0;
}

static bool is_over_limit(const WpTimeline *timeline)
{
    size_t bytes = 0;
    for (guint i = 0; i < timeline->moments->len; i++)
        bytes += g_bytes_get_size(moment_at(timeline, i)->state);
    return timeline->moments->len > MOST_MOMENTS ||
           (bytes > MOST_BYTES && timeline->moments->len > 2);
}

/* Keeps both ends, what was altered, and moments twice as far apart as before. */
static void thin_out(WpTimeline *timeline)
{
    timeline->interval *= 2;
    for (guint i = 1; i + 1 < timeline->moments->len;) {
        const WpMoment *moment = moment_at(timeline, i);
        if (!moment->altered && moment->time - moment[-1].time < 0.99 * timeline->interval)
            g_array_remove_index(timeline->moments, i);
        else
            i++;
    }
    while (is_over_limit(timeline))
        g_array_remove_index(timeline->moments, 0);
}

static void forget_old_bakes(WpTimeline *timeline)
{
    int bakes = 1;
    for (guint i = timeline->moments->len - 1; i > 0; i--) {
        if (moment_at(timeline, i - 1)->bake != moment_at(timeline, i)->bake &&
            ++bakes > MOST_BAKES) {
            g_array_remove_range(timeline->moments, 0, i);
            return;
        }
    }
}

bool wp_timeline_reach(WpTimeline *timeline, double time)
{
    const guint count = timeline->moments->len;
    timeline->end = MAX(timeline->end, time);
    return count == 0 || time >= moment_at(timeline, count - 1)->time + timeline->interval - 1e-6;
}

static void forget_future(WpTimeline *timeline, const WpMoment *now)
{
    guint kept = timeline->moments->len;
    while (kept > 0 && moment_at(timeline, kept - 1)->step >= now->step)
        kept--;
    g_array_set_size(timeline->moments, kept);
    timeline->end = now->time;
}

void wp_timeline_add(WpTimeline *timeline, WpMoment *moment)
{
    if (moment->altered)
        forget_future(timeline, moment);
    /* Agents that have only just been placed stand still, which is no jam. */
    if (moment->altered && timeline->moments->len > 0)
        moment->standing =
            MIN(moment->standing, moment_at(timeline, timeline->moments->len - 1)->standing);
    g_array_append_vals(timeline->moments, moment, 1);
    timeline->last_size = g_bytes_get_size(moment->state);
    *moment = (WpMoment){0};
    timeline->interval = MAX(timeline->interval, (double)timeline->last_size / most_saving);
    forget_old_bakes(timeline);
    if (is_over_limit(timeline))
        thin_out(timeline);
}

size_t wp_timeline_state_size(const WpTimeline *timeline)
{
    return timeline->last_size;
}

const WpMoment *wp_timeline_moments(const WpTimeline *timeline, size_t *count)
{
    *count = timeline->moments->len;
    return *count > 0 ? moment_at(timeline, 0) : NULL;
}

const WpMoment *wp_timeline_find(const WpTimeline *timeline, double time)
{
    guint count = timeline->moments->len;
    while (count > 1 && moment_at(timeline, count - 1)->time > time + 1e-6)
        count--;
    return count > 0 ? moment_at(timeline, count - 1) : NULL;
}

double wp_timeline_end(const WpTimeline *timeline)
{
    return timeline->end;
}

bool wp_timeline_is_altered_after(const WpTimeline *timeline, uint64_t step)
{
    for (guint i = timeline->moments->len; i > 0 && moment_at(timeline, i - 1)->step > step; i--)
        if (moment_at(timeline, i - 1)->altered)
            return true;
    return false;
}

double wp_timeline_trip_rate(const WpTimeline *timeline, size_t index)
{
    const WpMoment *now = moment_at(timeline, index);
    const WpMoment *then =
        wp_timeline_find(timeline, now->time - MAX(rate_period, 3 * timeline->interval));
    return now->time > then->time
               ? (double)(now->trips - then->trips) * 3600 / (now->time - then->time)
               : 0;
}
