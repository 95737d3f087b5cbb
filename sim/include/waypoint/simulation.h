/* A running simulation: its life, its clock, what the game does to it, and what happens in it. */
#ifndef WAYPOINT_SIMULATION_H
#define WAYPOINT_SIMULATION_H

#include <waypoint/axes.h>
#include <waypoint/map.h>
#include <waypoint/scene.h>

WPT_BEGIN_DECLS

#define WPT_MAX_AGENTS 16000000
#define WPT_MAX_THREADS 64
#define WPT_MAX_BODIES 4096

typedef struct wpt_sim wpt_sim;

/* Agents count from 0, and no number is used twice in one simulation. */
typedef uint32_t wpt_agent_id;
#define WPT_NO_AGENT UINT32_MAX

typedef void (*wpt_job)(void *work, uint32_t index);

/* Calls job(work, i) for every i below `count`, on any threads, and returns when all are done. */
typedef void (*wpt_job_runner)(void *context, wpt_job job, void *work, uint32_t count);

typedef struct wpt_sim_options {
    size_t size;
    uint64_t seed;
    double step; /* 0.01 to 1; 0.1 by default */
    wpt_mode mode;
    double local_share; /* of trips that stay within local_radius, 0 to 1 */
    double local_radius;
    uint32_t threads;        /* how many jobs share a large step; it never changes the result */
    wpt_job_runner run_jobs; /* the game's job system, or NULL for threads of our own */
    void *job_context;
    bool empty; /* start without the agents that the scene counts */
} wpt_sim_options;

/* The scene that was saved with the network, on one thread. */
WPT_API void wpt_sim_options_defaults(const wpt_map *map, wpt_sim_options *options, size_t size);

/*
 * Starts at time 0 with the scene's agents spread over the map. `options` may be NULL. If they do
 * not fit it gives WPT_ERROR_NO_ROOM, and the message says how many would. Orders that ask for more
 * agents than the scene counts start those too, as far as they fit: see wpt_sim_check_orders().
 */
WPT_API wpt_status wpt_sim_new(wpt_map *map, const wpt_sim_options *options, wpt_sim **sim,
                               wpt_error *error);

/* NULL is allowed. */
WPT_API void wpt_sim_free(wpt_sim *sim);

/* It lasts until the simulation is freed or given another. A restore may put another in its place.
 */
WPT_API const wpt_map *wpt_sim_map(const wpt_sim *sim);

/*
 * Goes on with a new bake of an edited network. Agents keep their ids, and carry on where nothing
 * changed. Others move to a free place nearby, or are removed, with an event, if there is none.
 * On an identical map they go on exactly as they would have.
 */
WPT_API wpt_status wpt_sim_set_map(wpt_sim *sim, wpt_map *map, wpt_error *error);

/* Takes one step. It allocates nothing and cannot fail. */
WPT_API void wpt_sim_step(wpt_sim *sim);

/*
 * Takes the steps that `seconds` more of the game's time call for, and returns the `blend` for
 * wpt_sim_read_poses_in() that shows that very moment.
 */
WPT_API double wpt_sim_advance(wpt_sim *sim, double seconds);

/*
 * From now on wpt_sim_advance() takes at most this many seconds from one call and drops the rest,
 * so that a hitch does not make the next frame slow too. It starts as 0, which is no limit.
 */
WPT_API wpt_status wpt_sim_set_catch_up_limit(wpt_sim *sim, double seconds, wpt_error *error);

WPT_API uint64_t wpt_sim_step_count(const wpt_sim *sim);
WPT_API double wpt_sim_time(const wpt_sim *sim);

/* Trips finished by all agents, removed ones too. */
WPT_API uint64_t wpt_sim_trip_count(const wpt_sim *sim);

/*
 * Something that the game moves, such as the player: a disc, or a box if it has a length. Vehicles
 * follow it, give way to it and pass it, and people walk round it. Start from all zeroes.
 */
typedef struct wpt_body {
    wpt_point position; /* the centre of its base */
    double velocity_x, velocity_y;
    double radius; /* of a disc */
    double height;
    double length, width, heading; /* of a box */
    uint32_t id;                   /* the game's own number for it, or 0 */
} wpt_body;

/* Replaces all bodies. They stay where they are until the next call. */
WPT_API wpt_status wpt_sim_set_bodies(wpt_sim *sim, const wpt_body *bodies, size_t count,
                                      size_t item_size, wpt_error *error);

/*
 * The same in the engine's axes and units, with its yaw in degrees for `heading`. The velocities
 * lie along its two level axes, in their order: where y is up, `velocity_y` is along z.
 */
WPT_API wpt_status wpt_sim_set_bodies_in(wpt_sim *sim, const wpt_frame *frame,
                                         const wpt_body *bodies, size_t count, size_t item_size,
                                         wpt_error *error);

/*
 * Closes or reopens one direction of a link. Others route round it, but those who are on it go on,
 * as do vehicles that are past the last junction before it. A body stops those.
 */
WPT_API wpt_status wpt_sim_set_link_closed(wpt_sim *sim, wpt_id from, wpt_id to, bool closed,
                                           wpt_error *error);

/*
 * Changes the speed limit of one direction of a link, to 0.1 to 1000 metres a second; 0 gives it
 * the network's limit again. Routes allow for a lower limit. Nobody exceeds their type's top speed,
 * nor a person the highest limit of the network's paths.
 */
WPT_API wpt_status wpt_sim_set_link_limit(wpt_sim *sim, wpt_id from, wpt_id to, double speed,
                                          wpt_error *error);

typedef enum wpt_event_type {
    WPT_EVENT_ARRIVED,          /* at its destination */
    WPT_EVENT_STOPPED,          /* it began its wait at a stop */
    WPT_EVENT_ENTERED_BUILDING, /* it is out of sight from now on */
    WPT_EVENT_LEFT_BUILDING,
    WPT_EVENT_WENT_AWAY, /* at a one-way end */
    WPT_EVENT_CAME_BACK, /* at a start */
    WPT_EVENT_ORDER_FINISHED,
    WPT_EVENT_SIGNAL_CHANGED, /* some light at this waypoint; there is no agent */
    WPT_EVENT_DISPLACED,      /* by wpt_sim_set_map() or a restore */
    WPT_EVENT_REMOVED,        /* by wpt_sim_set_map() or a restore */
    WPT_EVENT_CONTACT,        /* a vehicle and a body have begun to touch */
    WPT_EVENT_SPAWNED,        /* near a focus */
    WPT_EVENT_RETIRED,        /* for a focus; the agent is gone */
} wpt_event_type;

typedef struct wpt_event {
    double time;
    wpt_event_type type;
    wpt_agent_id agent;
    wpt_id waypoint; /* or WPT_NO_ID */
    double speed;    /* of a contact: how fast the one was moving against the other */
    uint32_t body;   /* of a contact: the body's id */
} wpt_event;

/*
 * Takes up to `capacity` events, oldest first, and returns how many it took. The simulation keeps
 * at least the latest 4,096, plus one for each agent and two for each signal; it counts those it
 * had to drop.
 */
WPT_API size_t wpt_sim_drain_events(wpt_sim *sim, wpt_event *events, size_t capacity,
                                    size_t item_size);
WPT_API uint64_t wpt_sim_dropped_events(const wpt_sim *sim);

/* Equal for equal states, on every platform and for any number of threads. */
WPT_API uint64_t wpt_sim_hash(const wpt_sim *sim);

/* Writes the whole state, but for undrained events, to a portable buffer. Returns its size. */
WPT_API size_t wpt_sim_save(const wpt_sim *sim, void *buffer, size_t capacity);

/*
 * Takes on a state that this or an earlier release saved on the same network. It keeps its own
 * threads, and drops undrained events. On the same bake and release it goes on exactly as the saved
 * simulation did. On any other, every agent goes on from where it was; one that the new layout
 * moves gets a WPT_EVENT_DISPLACED. If the map was not baked for a type that has agents, the
 * simulation goes on with a new bake that is: see wpt_sim_map().
 *
 * Gives WPT_ERROR_FORMAT for a damaged buffer, WPT_ERROR_VERSION for one that needs a later
 * release, and WPT_ERROR_ARGUMENT for one from another network. A failure changes nothing.
 */
WPT_API wpt_status wpt_sim_restore(wpt_sim *sim, const void *buffer, size_t size, wpt_error *error);

/*
 * The same for a network that may have been edited since, as wpt_sim_set_map() would go on. Drain
 * the events afterwards: there is a WPT_EVENT_DISPLACED or a WPT_EVENT_REMOVED for each agent that
 * could not stay where it was.
 */
WPT_API wpt_status wpt_sim_restore_edited(wpt_sim *sim, const void *buffer, size_t size,
                                          wpt_error *error);

WPT_END_DECLS

#endif
