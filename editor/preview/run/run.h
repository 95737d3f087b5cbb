/* A simulation with what the preview must know beside it, and saved states of it. */
#pragma once

#include "preview/run/bake.h"

typedef struct {
    wpt_sim *sim;
    WpBake *bake;
    int32_t removed[WPT_MAX_AGENT_TYPES]; /* by the designer, so not to be made up for */
    wpt_error
        order_fault; /* why an order lacked agents at the start or the last edit, if one did */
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

/* These three take long on a large network. After a failure the run is as it was. */

/* `size` is a guess at that of the state, or 0. */
WpMoment wp_run_save(const WpRun *run, size_t size);
/* The run stays on its own bake, whichever the moment was saved on. */
wpt_status wp_run_restore(WpRun *run, const WpMoment *moment, wpt_error *error);
wpt_status wp_run_move(WpRun *run, WpBake *bake, wpt_error *error);

/* Whether it holds what a drive has made of it, which is never recorded. */
static inline bool wp_run_is_driven(const WpRun *run)
{
    return wpt_sim_get_foci(run->sim, NULL, NULL, 0, sizeof(wpt_focus)) > 0;
}

/* Sets or clears `order_fault`. */
void wp_run_check_orders(WpRun *run);

void wp_run_clear(WpRun *run);
WpMoment wp_moment_copy(const WpMoment *moment);
void wp_moment_clear(WpMoment *moment);
