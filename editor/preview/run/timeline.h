/* Saved states of a run, to go back to. They thin out as it grows, so memory stays bounded. */
#pragma once

#include "preview/run/run.h"

typedef struct WpTimeline WpTimeline;

WpTimeline *wp_timeline_new(void);
void wp_timeline_free(WpTimeline *timeline);
void wp_timeline_clear(WpTimeline *timeline);

/* To be called after each step. Returns whether the last moment is old enough for another. */
bool wp_timeline_reach(WpTimeline *timeline, double time);
/* Takes what the moment owns. An altered one replaces all that was known from then on. */
void wp_timeline_add(WpTimeline *timeline, WpMoment *moment);
/* Of the latest saved state, or 0. */
size_t wp_timeline_state_size(const WpTimeline *timeline);

/* Oldest first, and valid until the timeline next changes. */
const WpMoment *wp_timeline_moments(const WpTimeline *timeline, size_t *count);
/* The last moment not after `time`, or else the first. NULL if there are none. */
const WpMoment *wp_timeline_find(const WpTimeline *timeline, double time);
/* The latest time that the run has reached. */
double wp_timeline_end(const WpTimeline *timeline);
bool wp_timeline_is_altered_after(const WpTimeline *timeline, uint64_t step);

/* Trips an hour over the minute or so that ends at moment `index`. */
double wp_timeline_trip_rate(const WpTimeline *timeline, size_t index);
