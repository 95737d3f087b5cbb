/* How the traffic is doing: flow, queues, delay and the lights. */
#ifndef WAYPOINT_TRAFFIC_H
#define WAYPOINT_TRAFFIC_H

#include <waypoint/axes.h>
#include <waypoint/simulation.h>

WPT_BEGIN_DECLS

/* Totals run from the start, or from the last new map; subtract two readings for a period. */
typedef struct wpt_load {
    size_t size;
    uint64_t passed;   /* vehicles that it let through */
    double flow;       /* the same, an hour */
    double delay;      /* seconds that they lost in all, against driving at the limit */
    double mean_delay; /* for each of them */
    uint32_t vehicles; /* on it now, or with a place kept on it */
    uint32_t queue;    /* those of them that stand or creep */
    double fullness;   /* the share of its places that are taken, 0 to 1 */
} wpt_load;

/* False unless the track is a WPT_TRACK_LANE. */
WPT_API bool wpt_sim_get_lane_load(const wpt_sim *sim, uint32_t track, wpt_load *load, size_t size);

/* The sum of the lanes that lead into it. */
WPT_API bool wpt_sim_get_junction_load(const wpt_sim *sim, uint32_t junction, wpt_load *load,
                                       size_t size);

/* Fills in the junctions with the most delay, worst first, and returns how many it filled in. */
WPT_API size_t wpt_sim_worst_junctions(const wpt_sim *sim, uint32_t *junctions, size_t capacity);

typedef enum wpt_colour {
    WPT_RED,
    WPT_AMBER,
    WPT_GREEN,
} wpt_colour;

/* The light of one lane. */
typedef struct wpt_light {
    wpt_point position; /* the middle of the stop line */
    float heading;      /* of the traffic that it rules */
    float width;        /* of the line */
    wpt_id waypoint;    /* that has the signal */
    uint8_t kind;       /* a wpt_kind: whom it rules */
    uint8_t colour;     /* a wpt_colour */
} wpt_light;

/* All lights, always in the same order for one map. */
WPT_API size_t wpt_sim_read_lights(const wpt_sim *sim, wpt_light *lights, size_t capacity,
                                   size_t item_size);

/* One of them, for a caller who draws only a few. False past the last. */
WPT_API bool wpt_sim_get_light(const wpt_sim *sim, size_t index, wpt_light *light, size_t size);

/*
 * wpt_sim_read_lights() with positions and widths in the engine's axes and units, and its yaw in
 * degrees for `heading`. `frame` may be NULL.
 */
WPT_API size_t wpt_sim_read_lights_in(const wpt_sim *sim, const wpt_frame *frame, wpt_light *lights,
                                      size_t capacity, size_t item_size);

/*
 * The same for the pedestrians' lights: one at each kerb of each crossing that a signal rules. Its
 * heading is that of those who wait there. Amber means that they may finish, but not start.
 */
WPT_API size_t wpt_sim_read_walk_lights(const wpt_sim *sim, const wpt_frame *frame,
                                        wpt_light *lights, size_t capacity, size_t item_size);

/* In place of the number of a phase. */
enum {
    WPT_PHASE_AUTOMATIC = -1, /* the signal follows its plan again, and gets back in step */
    WPT_PHASE_ALL_RED = -2,
};

/*
 * Takes the signal at a waypoint to a phase of its plan, by way of amber, and holds it there. A
 * wpt_track names the phases in which it has green. A lone light has green in phase 0.
 */
WPT_API wpt_status wpt_sim_force_signal(wpt_sim *sim, wpt_id waypoint, int32_t phase,
                                        wpt_error *error);

WPT_END_DECLS

#endif
