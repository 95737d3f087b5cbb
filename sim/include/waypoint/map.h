/* A network baked for simulation: lanes, junctions, turning curves, signal plans and routes. */
#ifndef WAYPOINT_MAP_H
#define WAYPOINT_MAP_H

#include <waypoint/network.h>

WPT_BEGIN_DECLS

typedef struct wpt_map wpt_map;

/* In a field that holds the index of a track, a junction or a signal: there is none. */
#define WPT_NONE UINT32_MAX

typedef struct wpt_map_options {
    size_t size;
    /*
     * Turns are laid out for the default car, pedestrian and boat and for the types that the
     * scene starts. Bit n adds agent type n, for agents that the game will add later.
     */
    uint64_t extra_types;
    /*
     * From wpt_network_unpack(), or NULL. It saves baking if it was made for the same types. The
     * network must be the one that came with it, though its counts of agents may have changed.
     */
    const void *packed_bake;
    size_t packed_bake_length;
} wpt_map_options;

WPT_API void wpt_map_options_defaults(wpt_map_options *options, size_t size);

/* The map keeps all it needs, so the network may change or go afterwards. `options` may be NULL. */
WPT_API wpt_status wpt_map_bake(const wpt_network *network, const wpt_map_options *options,
                                wpt_map **map, wpt_error *error);

/* Gives up your share. Simulations that use the map keep it alive. NULL is allowed. */
WPT_API void wpt_map_free(wpt_map *map);

/* Whether agents of this type can be added without baking again. */
WPT_API bool wpt_map_has_type(const wpt_map *map, size_t type);

/* How many of a type the scene starts: its count, or the sum of its orders' counts if that is more.
 */
WPT_API size_t wpt_map_starting_count(const wpt_map *map, size_t type);

typedef struct wpt_route {
    size_t size;
    wpt_id *waypoints; /* from the first to the last; free with wpt_route_free() */
    size_t waypoint_count;
    double length;  /* along the links */
    double seconds; /* at the limits, without the cost of turns */
} wpt_route;

/*
 * The quickest route for an agent type, counting a few seconds for each turn at a junction.
 * Gives WPT_ERROR_NOT_FOUND if there is none, and WPT_ERROR_ARGUMENT for an unknown id or type.
 */
WPT_API wpt_status wpt_map_route(const wpt_map *map, size_t type, wpt_id from, wpt_id to,
                                 wpt_route *route, size_t size, wpt_error *error);

/*
 * The same route as on a map that was baked for that type, for one question about a network that
 * has no map. It bakes only what the route depends on, and keeps none of it.
 */
WPT_API wpt_status wpt_plan_route(const wpt_network *network, size_t type, wpt_id from, wpt_id to,
                                  wpt_route *route, size_t size, wpt_error *error);

/*
 * The way that the agents of an order take, once round if it loops. Here `seconds` is an estimate
 * for light traffic, with turns, stops and the mean wait at each light. Gives WPT_ERROR_NOT_FOUND,
 * and names the two waypoints, if one cannot be reached from the one before.
 */
WPT_API wpt_status wpt_map_order_route(const wpt_map *map, int32_t order, wpt_route *route,
                                       size_t size, wpt_error *error);
WPT_API void wpt_route_free(wpt_route *route);

typedef struct wpt_chance {
    wpt_id to;
    double chance; /* 0 to 1 */
} wpt_chance;

/* Where a wandering agent goes from `at`, having come from `from` (which may be WPT_NO_ID). */
WPT_API size_t wpt_map_chances(const wpt_map *map, wpt_kind kind, wpt_id from, wpt_id at,
                               wpt_chance *chances, size_t capacity, size_t item_size);

/* The nearest waypoint that has a link of this kind, or WPT_NO_ID. */
WPT_API wpt_id wpt_map_nearest_waypoint(const wpt_map *map, wpt_kind kind, wpt_point position);

/*
 * Vehicles drive along tracks. Tracks, junctions and signals are known by indices from 0, which
 * cover both roads and waterways, and last as long as the map.
 */
typedef enum wpt_track_role {
    WPT_TRACK_LANE,      /* a stretch of lane, where a vehicle may queue */
    WPT_TRACK_CONTESTED, /* a stretch of lane that other paths touch, so part of a junction */
    WPT_TRACK_TURN,      /* from the end of one lane to the start of another */
} wpt_track_role;

typedef struct wpt_track {
    size_t size;
    wpt_kind kind;
    wpt_track_role role;
    double length;
    double width; /* of the one lane */
    double limit;
    wpt_id from, to;   /* the waypoints at the ends of its road; a turn's are before and after it */
    int32_t lane;      /* counted from the kerb; a turn has that of the lane it leaves */
    uint32_t junction; /* that it is part of, or for a lane that it leads into; or WPT_NONE */
    uint32_t signal;   /* that rules a turn, or WPT_NONE */
    uint64_t phases;   /* bit n: the turn has green in phase n of that signal */
} wpt_track;

WPT_API size_t wpt_map_track_count(const wpt_map *map);
WPT_API bool wpt_map_get_track(const wpt_map *map, uint32_t index, wpt_track *track, size_t size);

/* The path of a vehicle's centre, as a line that strays less than 5 cm from it. */
WPT_API size_t wpt_map_track_points(const wpt_map *map, uint32_t index, wpt_point *points,
                                    size_t capacity);

/* The tracks that follow it, and the other tracks on which a vehicle could touch one on it. */
WPT_API size_t wpt_map_track_next(const wpt_map *map, uint32_t index, uint32_t *tracks,
                                  size_t capacity);
WPT_API size_t wpt_map_track_conflicts(const wpt_map *map, uint32_t index, uint32_t *tracks,
                                       size_t capacity);

typedef struct wpt_lane_point {
    size_t size;
    uint32_t track;
    double along;       /* from the start of the track */
    wpt_point position; /* on it */
    double heading;
} wpt_lane_point;

/* The nearest point on a lane of a road or a waterway. False if there are none. */
WPT_API bool wpt_map_nearest_lane(const wpt_map *map, wpt_kind kind, wpt_point position,
                                  wpt_lane_point *point, size_t size);

/*
 * Any place where vehicles ask before they enter: a crossroads, a stop, a tight bend. All such
 * places at one waypoint are one junction.
 */
typedef struct wpt_junction {
    size_t size;
    wpt_kind kind;
    wpt_id waypoint; /* its own, or else the nearest on a road through it */
    wpt_point position;
} wpt_junction;

WPT_API size_t wpt_map_junction_count(const wpt_map *map);
WPT_API bool wpt_map_get_junction(const wpt_map *map, uint32_t index, wpt_junction *junction,
                                  size_t size);

/*
 * A signal's plan as it runs, automatic or not. A phase is its green, then amber if any vehicles
 * had green, then clearance. A plan of one phase stays green.
 */
typedef struct wpt_plan {
    size_t size;
    wpt_id waypoint;
    size_t phase_count;
    const float *green;         /* for each phase; the map owns it */
    uint64_t pedestrian_phases; /* bit n: pedestrians cross in phase n */
    double amber, clearance, offset;
    bool sensors, turn_on_red;
    /* Bit n: phase n runs only when people wait, and its clearance lasts until they are across. */
    uint64_t on_call_phases;
} wpt_plan;

WPT_API size_t wpt_map_signal_count(const wpt_map *map);
WPT_API bool wpt_map_get_plan(const wpt_map *map, uint32_t index, wpt_plan *plan, size_t size);

WPT_END_DECLS

#endif
