/* The inside of the player. */
#pragma once

#include "preview/player/player.h"
#include "preview/run/chore.h"

typedef enum {
    WP_DRIVING_NOT,
    WP_DRIVING_WANTED,   /* once there is traffic */
    WP_DRIVING_RECORDED, /* the timeline has the moment to come back to */
    WP_DRIVING_NOW,
} WpDriving;

struct _WpPlayer {
    GObject parent;
    WpBaker *baker;
    WpRun run;      /* empty while there is no traffic; without its simulation during a chore */
    WpChore *chore; /* that another thread is doing, or NULL */
    GArray *light_blocks;
    WpTimeline *timeline;
    WpPace pace;
    double speed;
    double step;    /* seconds */
    double now;     /* the simulation's time, which is known during a chore too */
    double target;  /* the simulation steps until it has reached this time */
    bool replaying; /* it has gone back, and the timeline knows a future */

    /* What has been asked for, and waits for the chore under way. */
    bool wants_seek, wants_to_go_on;
    double seek_time;

    WpDriving driving;
    WpDrive drive;
    wpt_agent_id drive_agent; /* whose place is wanted, */
    wpt_point drive_start;    /* or else where */

    double stride, stride_end; /* of a fast-forward */
    guint stride_timer;

    guint idle;
    gint64 last_moved;
    GArray *poses;
    bool poses_current;
};

/* Whether the simulation is at hand. If a chore has it, this says so to the designer. */
bool wp_player_may_meddle(WpPlayer *self);
/* Records the altered state, or else says why it was refused. */
bool wp_player_finish_meddling(WpPlayer *self, wpt_status status, const wpt_error *error);
