/* The agents of a simulation: where they are, what they are doing, and telling them what to do. */
#ifndef WAYPOINT_AGENTS_H
#define WAYPOINT_AGENTS_H

#include <waypoint/axes.h>
#include <waypoint/simulation.h>

WPT_BEGIN_DECLS

typedef enum wpt_state {
    WPT_STATE_MOVING,
    WPT_STATE_WAITING,     /* at a standstill */
    WPT_STATE_STOPPED,     /* at a stop, for its wait */
    WPT_STATE_INSIDE,      /* in a building: do not draw it */
    WPT_STATE_AWAY,        /* between a one-way end and a start: do not draw it */
    WPT_STATE_HANDED_OVER, /* the game moves it: see wpt_sim_hand_over() */
} wpt_state;

/* What a vehicle shows or sounds. An indicator stays on, and the game makes it blink. */
enum {
    WPT_CUE_BRAKE_LIGHTS = 1 << 0,
    WPT_CUE_LEFT_INDICATOR = 1 << 1,
    WPT_CUE_RIGHT_INDICATOR = 1 << 2, /* both are on while the game holds it, and after a crash */
    WPT_CUE_HORN = 1 << 3,
    WPT_CUE_SIREN = 1 << 4,
};

typedef struct wpt_pose {
    wpt_point position; /* the centre of its footprint */
    float heading;      /* -pi to pi */
    float pitch;        /* above 0 when the nose is up */
    float speed;        /* never negative */
    wpt_agent_id id;
    wpt_id destination; /* or WPT_NO_ID */
    uint16_t type;      /* the index of its wpt_agent_type, which has its size */
    uint8_t kind;       /* a wpt_kind */
    uint8_t state;      /* a wpt_state */
    float acceleration; /* of a vehicle, along its way; below 0 as it brakes */
    float steering;     /* the angle of its front wheels; above 0 to the left */
    float roll;         /* above 0 when its left side is up, as in a turn to the left */
    uint16_t cues;      /* WPT_CUE_ bits */
    uint16_t variant;   /* a random number that the agent keeps for life, to choose its model by */
} wpt_pose;

WPT_API size_t wpt_sim_agent_count(const wpt_sim *sim);

/* Every agent's pose after the last step. Their order changes only when agents come or go. */
WPT_API size_t wpt_sim_read_poses(const wpt_sim *sim, wpt_pose *poses, size_t capacity,
                                  size_t item_size);

/*
 * The same, at `blend` of the way from the step before (0) to the last one (1). With a frame,
 * positions, speeds and accelerations are in the engine's axes and units, `heading` holds its yaw,
 * and all angles are in degrees. `frame` may be NULL.
 */
WPT_API size_t wpt_sim_read_poses_in(const wpt_sim *sim, const wpt_frame *frame, double blend,
                                     wpt_pose *poses, size_t capacity, size_t item_size);

/*
 * The same, a batch at a time, so that a crowd of any size needs only a small array. Set `cursor`
 * to 0, and call it until it returns 0, with no step or command in between. Returns how many it
 * filled.
 */
WPT_API size_t wpt_sim_read_pose_batch(const wpt_sim *sim, const wpt_frame *frame, double blend,
                                       size_t *cursor, wpt_pose *poses, size_t capacity,
                                       size_t item_size);

/*
 * As wpt_sim_read_poses_in(), for those whose centre is within `radius` of a point, nearest first.
 * It leaves out those who are inside or away. With a frame, the point and the radius are in the
 * engine's terms too.
 */
WPT_API size_t wpt_sim_read_poses_near(const wpt_sim *sim, const wpt_frame *frame, double blend,
                                       wpt_point centre, double radius, wpt_pose *poses,
                                       size_t capacity, size_t item_size);

typedef enum wpt_wait {
    WPT_WAIT_NONE,
    WPT_WAIT_QUEUE,       /* behind the one ahead */
    WPT_WAIT_CROSSING,    /* for a vehicle whose path it crosses or joins */
    WPT_WAIT_PRIORITY,    /* for one who has right of way, or came first */
    WPT_WAIT_ROOM,        /* for room beyond the junction or the door */
    WPT_WAIT_SIGNAL,      /* for green */
    WPT_WAIT_STOP,        /* at a stop */
    WPT_WAIT_BUILDING,    /* inside */
    WPT_WAIT_PEDESTRIANS, /* for people at a crossing */
    WPT_WAIT_TRAFFIC,     /* at the kerb, for vehicles to give way */
    WPT_WAIT_BODY,        /* for a body that the game put in its way */
    WPT_WAIT_CLOSED,      /* every way on is closed */
} wpt_wait;

/* One lower-case word each, the same in every language; NULL for any other value. */
WPT_API const char *wpt_state_name(wpt_state state);
WPT_API const char *wpt_wait_name(wpt_wait wait);

typedef struct wpt_agent {
    size_t size;
    wpt_agent_id id;
    size_t type;
    wpt_kind kind;
    wpt_state state;
    wpt_point position;
    double heading, pitch, speed;
    double length, width;
    wpt_id destination; /* or WPT_NO_ID */
    int32_t order;      /* the id of the order that it follows, or -1 */
    uint32_t trips;     /* finished so far */
    uint32_t track;     /* that a vehicle is on, or WPT_NONE */
    wpt_wait wait;
    wpt_agent_id waits_for; /* or WPT_NO_AGENT */
} wpt_agent;

WPT_API bool wpt_sim_get_agent(const wpt_sim *sim, wpt_agent_id id, wpt_agent *agent, size_t size);

/* The waypoints ahead of it: up to its destination, or as far as a wanderer has made up its mind.
 */
WPT_API size_t wpt_sim_agent_route(const wpt_sim *sim, wpt_agent_id id, wpt_id *waypoints,
                                   size_t capacity);

/* Adds all of them, spread over the map, or none. They get the ids from `first`, which may be NULL.
 */
WPT_API wpt_status wpt_sim_add_agents(wpt_sim *sim, size_t type, size_t count, wpt_agent_id *first,
                                      wpt_error *error);

/* These take the free place nearest to `position`, or give WPT_ERROR_NO_ROOM if there is none. */
WPT_API wpt_status wpt_sim_add_agent(wpt_sim *sim, size_t type, wpt_point position,
                                     wpt_agent_id *id, wpt_error *error);
WPT_API wpt_status wpt_sim_move_agent(wpt_sim *sim, wpt_agent_id id, wpt_point position,
                                      wpt_error *error);

/*
 * Adds an agent at exactly this place and speed, or not at all. The place is `along` metres from
 * waypoint `from` towards `to`, in a lane counted from the kerb; a path has only lane 0.
 *
 * Gives WPT_ERROR_NO_ROOM if an agent or a body is in the way, or if it or the one behind could not
 * stop in time. Gives WPT_ERROR_NOT_FOUND for a place where its type never may start: in a junction
 * or a crossing, or on a way that it could not go on from.
 */
WPT_API wpt_status wpt_sim_add_agent_on_link(wpt_sim *sim, size_t type, wpt_id from, wpt_id to,
                                             int32_t lane, double along, double speed,
                                             wpt_agent_id *id, wpt_error *error);

/* The same for a vehicle, at a place that wpt_map_nearest_lane() gives. */
WPT_API wpt_status wpt_sim_add_agent_on_track(wpt_sim *sim, size_t type, uint32_t track,
                                              double along, double speed, wpt_agent_id *id,
                                              wpt_error *error);

WPT_API wpt_status wpt_sim_remove_agent(wpt_sim *sim, wpt_agent_id id, wpt_error *error);

/*
 * Sends it to a waypoint, in place of any order. Once there it wanders or makes trips again, as it
 * does at once for WPT_NO_ID. Gives WPT_ERROR_NOT_FOUND if it could not get there and back.
 */
WPT_API wpt_status wpt_sim_set_destination(wpt_sim *sim, wpt_agent_id id, wpt_id destination,
                                           wpt_error *error);

/* Gives it the network's order with this id, from the start; -1 takes its order away. */
WPT_API wpt_status wpt_sim_set_order(wpt_sim *sim, wpt_agent_id id, int32_t order,
                                     wpt_error *error);

/*
 * Gives the orders that lack agents to those with ids from `first` that have none, as wpt_sim_new()
 * does. Call it for agents that you have just added: one that cannot get to an order's waypoints is
 * moved to the first of them.
 */
WPT_API void wpt_sim_give_orders(wpt_sim *sim, wpt_agent_id first);

/*
 * Fails, with a message that names the order and says why, if one has a waypoint that its agents
 * cannot get to, or fewer agents than it asks for. The agents of an order that is followed once are
 * counted only before the first step, since they may have finished it.
 */
WPT_API wpt_status wpt_sim_check_orders(const wpt_sim *sim, wpt_error *error);

WPT_END_DECLS

#endif
