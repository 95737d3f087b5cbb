/*
 * Telling one driver how to drive. These calls take a car or a boat that the simulation drives, and
 * give WPT_ERROR_ARGUMENT for any other agent. What they set lasts until it is changed, and is
 * saved with the game.
 */
#ifndef WAYPOINT_COMMANDS_H
#define WAYPOINT_COMMANDS_H

#include <waypoint/axes.h>
#include <waypoint/simulation.h>

WPT_BEGIN_DECLS

#define WPT_LEAST_PACE 0.05
#define WPT_MOST_PACE 2.0

/*
 * The share of the speed limit that it keeps to. Above 1 it speeds, but takes bends no faster. 0
 * gives it its own pace back. This call also takes a pedestrian.
 */
WPT_API wpt_status wpt_sim_set_pace(wpt_sim *sim, wpt_agent_id id, double pace, wpt_error *error);

/*
 * A held vehicle brakes to a halt in its lane, clear of any junction, and others pass it. This call
 * also takes a pedestrian, who stands still once they are off the road.
 */
WPT_API wpt_status wpt_sim_set_held(wpt_sim *sim, wpt_agent_id id, bool is_held, wpt_error *error);

/*
 * It drives to the kerb nearest to `position`, waits there for `seconds`, which may be INFINITY,
 * and then goes on with its trip. There is a WPT_EVENT_STOPPED as it begins to wait. Gives
 * WPT_ERROR_NOT_FOUND if it can stop at no kerb within 100 m. `frame` may be NULL.
 */
WPT_API wpt_status wpt_sim_pull_over(wpt_sim *sim, wpt_agent_id id, const wpt_frame *frame,
                                     wpt_point position, double seconds, wpt_error *error);

/*
 * It drives after the body with this id, or away from it, by the rules of the road. While there is
 * no such body it goes on with its trip. Either call takes the place of pulling over.
 */
WPT_API wpt_status wpt_sim_chase(wpt_sim *sim, wpt_agent_id id, uint32_t body, wpt_error *error);
WPT_API wpt_status wpt_sim_flee(wpt_sim *sim, wpt_agent_id id, uint32_t body, wpt_error *error);

/* Ends its pulling over, chasing or fleeing. */
WPT_API wpt_status wpt_sim_carry_on(wpt_sim *sim, wpt_agent_id id, wpt_error *error);

/* Others make way for it, and it slows for a red light and then crosses. */
WPT_API wpt_status wpt_sim_set_siren(wpt_sim *sim, wpt_agent_id id, bool is_on, wpt_error *error);

WPT_END_DECLS

#endif
