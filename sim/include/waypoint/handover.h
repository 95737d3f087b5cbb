/* Lending a vehicle to the game's physics, for a crash or a theft, and taking it back. */
#ifndef WAYPOINT_HANDOVER_H
#define WAYPOINT_HANDOVER_H

#include <waypoint/axes.h>
#include <waypoint/simulation.h>

WPT_BEGIN_DECLS

#define WPT_MAX_HANDED_OVER 256

/* The id that such a vehicle has as a body. Keep the ids of the game's own bodies below these. */
#define WPT_BODY_OF_AGENT(id) (0x80000000U | (uint32_t)(id))

/*
 * Where a vehicle is, and how it moves. With a frame, the position and the velocity are in the
 * engine's axes and units, `heading` is its yaw, and the angles are in degrees. A frame may be
 * NULL.
 */
typedef struct wpt_motion {
    size_t size;
    wpt_point position;          /* the centre of its footprint */
    wpt_point velocity;          /* which need not lie along its heading */
    double heading, pitch, roll; /* as in a wpt_pose */
} wpt_motion;

/*
 * The simulation stops driving a car or a boat, and fills in `motion`, which may be NULL, for the
 * game to go on from. It keeps its id and its place among the poses, as WPT_STATE_HANDED_OVER, and
 * others treat it as a body of its size. It fails for one who is inside or away.
 */
WPT_API wpt_status wpt_sim_hand_over(wpt_sim *sim, wpt_agent_id id, const wpt_frame *frame,
                                     wpt_motion *motion, size_t size, wpt_error *error);

/* Says where the game has moved it. It stays there until the next call. */
WPT_API wpt_status wpt_sim_set_motion(wpt_sim *sim, wpt_agent_id id, const wpt_frame *frame,
                                      const wpt_motion *motion, wpt_error *error);

/* False unless it has been handed over. */
WPT_API bool wpt_sim_get_motion(const wpt_sim *sim, wpt_agent_id id, const wpt_frame *frame,
                                wpt_motion *motion, size_t size);

/*
 * The simulation drives it again, from where it is and at its speed, to its old destination. It
 * steers into the nearest lane that runs its way.
 *
 * Gives WPT_ERROR_NO_ROOM if it could not do so safely just now: try again in a later frame. Gives
 * WPT_ERROR_NOT_FOUND if no lane within 4 m runs within 45 degrees of its heading. Either way it is
 * still the game's. wpt_sim_move_agent() takes it back from anywhere, with a jump.
 */
WPT_API wpt_status wpt_sim_take_back(wpt_sim *sim, wpt_agent_id id, wpt_error *error);

WPT_END_DECLS

#endif
