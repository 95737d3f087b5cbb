/* Traffic where the player is: the simulation keeps a population round points of focus. */
#ifndef WAYPOINT_FOCUS_H
#define WAYPOINT_FOCUS_H

#include <waypoint/axes.h>
#include <waypoint/simulation.h>

WPT_BEGIN_DECLS

#define WPT_MAX_FOCI 16

/* The agents of one kind round a focus. This struct does not grow. */
typedef struct wpt_population {
    double inner_radius;  /* nearer than this nobody appears or vanishes, in any direction */
    double view_distance; /* nor within the view cone, as far as this */
    /*
     * They are kept within this, and retired beyond it. Make it longer than the view distance, so
     * that some can appear ahead. At most 5 km. With 0 this focus leaves the kind alone.
     */
    double outer_radius;
    double density; /* for each kilometre of lane or path, in a group of density 1; 0 to 10,000 */
    /* None is added while the simulation has as many of the kind as the limits of all foci add up
     * to, those who stay included. At most 1,000,000. */
    size_t limit;
} wpt_population;

typedef struct wpt_focus {
    wpt_point position; /* of the camera, or of the player. Height is ignored */
    double heading;     /* of the middle of the view cone */
    double view_angle;  /* from one edge of the cone to the other, up to a full turn */
    /*
     * Bit n: add agents of type n, as often as each other. For a kind that has no bit, the types
     * that the scene counts are mixed in its proportions, or else the default type is used.
     */
    uint64_t types;
    wpt_population cars, pedestrians, boats;
} wpt_focus;

/* A lively town at the origin, seen from the street. `frame` gives the units, and may be NULL. */
WPT_API void wpt_focus_defaults(const wpt_frame *frame, wpt_focus *focus, size_t size);

/*
 * Replaces all foci; call it whenever the player has moved. With a frame, positions and distances
 * are in the engine's axes and units, `heading` is its yaw, and both angles are in degrees.
 *
 * From then on the steps add agents out of sight and already under way, each with a
 * WPT_EVENT_SPAWNED, and remove far ones, each with a WPT_EVENT_RETIRED. Any agent may be retired,
 * unless it is pinned, follows an order or has been handed over. Where foci overlap, the first
 * sets the density. With a count of 0, all agents stay as they are.
 */
WPT_API wpt_status wpt_sim_set_foci(wpt_sim *sim, const wpt_frame *frame, const wpt_focus *foci,
                                    size_t count, size_t item_size, wpt_error *error);

/* As they were set, or restored from a snapshot. */
WPT_API size_t wpt_sim_get_foci(const wpt_sim *sim, const wpt_frame *frame, wpt_focus *foci,
                                size_t capacity, size_t item_size);

/*
 * Brings the population up to strength at once, in view as well. Call it while the screen is dark:
 * at the start of a level, or after a jump to another place. Returns how many it added.
 */
WPT_API size_t wpt_sim_fill_foci(wpt_sim *sim);

/* A pinned agent is never retired. Pin those that a mission depends on. */
WPT_API wpt_status wpt_sim_set_pinned(wpt_sim *sim, wpt_agent_id id, bool pinned, wpt_error *error);
WPT_API bool wpt_sim_is_pinned(const wpt_sim *sim, wpt_agent_id id);

WPT_END_DECLS

#endif
