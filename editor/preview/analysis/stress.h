/* A stress run: hours of the scene, simulated on a thread, and the junctions that did worst. */
#pragma once

#include "preview/run/baker.h"

enum {
    WP_STRESS_JUNCTIONS = 10
};

typedef struct {
    wpt_id waypoint;
    double delay, mean_delay; /* seconds lost by all vehicles, and by each */
    uint32_t queue;           /* at the end */
} WpStressJunction;

typedef struct {
    double seconds;
    size_t agents;
    uint64_t trips;
    double longest_standstill; /* seconds within a metre of one spot, to the nearest few */
    size_t junction_count;
    WpStressJunction junctions[WP_STRESS_JUNCTIONS]; /* worst first */
} WpStressReport;

/* Signal "changed" (const char *failure): it began, ended, was cancelled, or failed and why. */
#define WP_TYPE_STRESS (wp_stress_get_type())
G_DECLARE_FINAL_TYPE(WpStress, wp_stress, WP, STRESS, GObject)

WpStress *wp_stress_new(WpBaker *baker);
/* Runs the network as it is now. Later edits do not reach it. */
void wp_stress_start(WpStress *self, double seconds);
/* Stops a run, and forgets any report. */
void wp_stress_cancel(WpStress *self);

bool wp_stress_is_running(WpStress *self);
double wp_stress_get_progress(WpStress *self); /* 0 to 1 */
/* NULL until a run has finished. */
const WpStressReport *wp_stress_get_report(WpStress *self);
