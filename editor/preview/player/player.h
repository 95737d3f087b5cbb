/* Runs the traffic: play, pause, seek, carry on after an edit, and meddle. Needs no display. */
#pragma once

#include "preview/player/drive.h"
#include "preview/run/baker.h"
#include "preview/run/timeline.h"

/*
 * Signals:
 *   "moved" ()                The agents have moved.
 *   "changed" ()              It started, paused or was reset, or goes on with another bake.
 *   "message" (const char *)  Something to tell the designer.
 */
#define WP_TYPE_PLAYER (wp_player_get_type())
G_DECLARE_FINAL_TYPE(WpPlayer, wp_player, WP, PLAYER, GObject)

typedef enum {
    WP_PACE_PAUSED,
    WP_PACE_PLAYING,
    WP_PACE_FLAT_OUT, /* ever faster, up to what the machine can do */
} WpPace;

WpPlayer *wp_player_new(WpBaker *baker);

/* Anything but a pause starts the traffic if there is none, which takes a while. */
void wp_player_set_pace(WpPlayer *self, WpPace pace);
WpPace wp_player_get_pace(WpPlayer *self);
/* Simulated seconds to a real one, while playing. */
void wp_player_set_speed(WpPlayer *self, double speed);
double wp_player_get_speed(WpPlayer *self);

/* Tells a player that is playing how much real time has passed. It works for a few milliseconds
 * at most; the main loop's idle time does the rest. */
void wp_player_advance(WpPlayer *self, double seconds);
/* Pauses and takes one step. */
void wp_player_step(WpPlayer *self);
/* Pauses and goes to a time within the timeline. */
void wp_player_seek(WpPlayer *self, double time);
/* Takes all traffic away. The next start is at time 0. */
void wp_player_reset(WpPlayer *self);

/* Whether it is still baking, starting, doing a chore, or catching up with the time. */
bool wp_player_is_busy(WpPlayer *self);
/* The time that is shown, or that it is on its way to. */
double wp_player_get_time(WpPlayer *self);
const WpTimeline *wp_player_get_timeline(WpPlayer *self);
/* NULL while there is no traffic. */
WpBake *wp_player_get_bake(WpPlayer *self);
/* NULL then too, and while another thread has it for a chore. "changed" follows its return. */
const wpt_sim *wp_player_get_sim(WpPlayer *self);

/* The poses at this very moment, valid until the next "moved". */
const wpt_pose *wp_player_get_poses(WpPlayer *self, size_t *count);
const wpt_pose *wp_player_find_pose(WpPlayer *self, wpt_agent_id agent);
/* Fills in what a painter needs to know of the traffic, of which there must be some. */
void wp_player_fill_view(WpPlayer *self, WpTrafficView *view);

/* These emit "message" and return false if they are refused. Positions are in metres. */
bool wp_player_send(WpPlayer *self, wpt_agent_id agent, wpt_id destination);
bool wp_player_move(WpPlayer *self, wpt_agent_id agent, wpt_point position);
bool wp_player_remove(WpPlayer *self, wpt_agent_id agent);
bool wp_player_set_siren(WpPlayer *self, wpt_agent_id agent, bool is_on);
int32_t wp_player_count_removed(WpPlayer *self);

/*
 * Plays, with the designer at the wheel: see wp_drive_begin(). A drive is not recorded, since it
 * could not be played again. When it stops, the traffic goes back to the moment at which it began.
 * Seeking, fast-forward and a reset stop it too.
 */
void wp_player_drive(WpPlayer *self, wpt_agent_id agent, wpt_point near);
void wp_player_stop_driving(WpPlayer *self);
void wp_player_steer(WpPlayer *self, WpControls controls);
bool wp_player_is_driving(WpPlayer *self);
/* NULL until the traffic has started, and the drive with it. */
const WpDrive *wp_player_get_drive(WpPlayer *self);

/* Why an order runs with too few agents, or NULL. */
const char *wp_player_get_order_fault(WpPlayer *self);
