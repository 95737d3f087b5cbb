/* Saved states of a run, to go back to. They thin out as it grows, so memory stays bounded. */
#pragma once

#include "preview/bake.h"

/* A simulation, and what the preview must know beside it. */
typedef struct {
    wpt_sim *sim;
    WpBake *bake;
    int32_t removed[WPT_MAX_AGENT_TYPES]; /* by the designer, so not to be made up for */
} WpRun;

typedef struct {
    uint64_t step;
    double time;
    uint64_t trips;  /* finished so far */
    double standing; /* the share of agents that were waiting */
    GBytes *state;
    WpBake *bake;
    int32_t removed[WPT_MAX_AGENT_TYPES];
    /* The designer changed something here, so this does not follow from the moment before. */
    bool altered;
} WpMoment;

typedef struct WpTimeline WpTimeline;

WpTimeline *wp_timeline_new(void);
void wp_timeline_free(WpTimeline *timeline);
void wp_timeline_clear(WpTimeline *timeline);

/* To be called after each step. It saves the state when the last one is old enough. */
void wp_timeline_follow(WpTimeline *timeline, const WpRun *run);
/* Saves a state that the designer has altered, in place of all that was known from then on. */
void wp_timeline_alter(WpTimeline *timeline, const WpRun *run);

/* Oldest first, and valid until the timeline next changes. */
const WpMoment *wp_timeline_moments(const WpTimeline *timeline, size_t *count);
/* The last moment not after `time`, or else the first. NULL if there are none. */
const WpMoment *wp_timeline_find(const WpTimeline *timeline, double time);
/* The latest time that the run has reached. */
double wp_timeline_end(const WpTimeline *timeline);
bool wp_timeline_is_altered_after(const WpTimeline *timeline, uint64_t step);

/* Trips an hour over the minute or so that ends at moment `index`. */
double wp_timeline_trip_rate(const WpTimeline *timeline, size_t index);
