/*
 * The rules that a waypoint holds: banned turns, lane connections, who gives way or stops, and the
 * signal plan. intersection.h edits them for a whole junction, however many waypoints it has.
 */
#ifndef WAYPOINT_JUNCTION_H
#define WAYPOINT_JUNCTION_H

#include <waypoint/network.h>

WPT_BEGIN_DECLS

/* A turn that may not be made through the waypoint that holds it. */
typedef struct wpt_ban {
    wpt_id from, to;
} wpt_ban;

/* Returns the count; `bans` may be NULL. They are in order of from, then to. */
WPT_API size_t wpt_network_bans(const wpt_network *network, wpt_id via, const wpt_ban **bans);
WPT_API bool wpt_network_is_banned(const wpt_network *network, wpt_id from, wpt_id via, wpt_id to);

/* Both links must exist. */
WPT_API wpt_status wpt_network_set_banned(wpt_network *network, wpt_id from, wpt_id via, wpt_id to,
                                          bool banned, wpt_error *error);

/*
 * A way through a junction: in by the link from `from` to `entry`, and out by the link from `exit`
 * to `to`. In a junction of one waypoint, `entry` and `exit` are the same. A rule that names a
 * movement follows its links when they are split or moved, and goes with them. This struct does
 * not grow.
 */
typedef struct wpt_movement {
    wpt_id from, entry, exit, to;
} wpt_movement;

/* Which lanes lead to which in one movement. This struct does not grow. */
typedef struct wpt_connection {
    wpt_movement movement;
    /* Bit m of item n: lane n leads to lane m. Both count from the kerb. All 0 bans it. */
    uint16_t lanes[WPT_MAX_LANES];
} wpt_connection;

/* Those whose `entry` is this waypoint. Returns the count; `connections` may be NULL. */
WPT_API size_t wpt_network_connections(const wpt_network *network, wpt_id entry,
                                       const wpt_connection **connections);

/* `lanes` has WPT_MAX_LANES items. NULL leaves the lanes to the simulation again. */
WPT_API wpt_status wpt_network_set_connection(wpt_network *network, wpt_movement movement,
                                              const uint16_t *lanes, wpt_error *error);

/* Whether traffic from `from` gives way at `via` to all that does not, whatever their ranks. */
WPT_API bool wpt_network_gives_way(const wpt_network *network, wpt_id from, wpt_id via);
WPT_API wpt_status wpt_network_set_gives_way(wpt_network *network, wpt_id from, wpt_id via,
                                             bool gives_way, wpt_error *error);

typedef enum wpt_stop_place {
    WPT_STOP_IN_LANE,
    WPT_STOP_IN_BAY, /* at the kerb, while others drive on; only on a road between junctions */
} wpt_stop_place;

/* A stop that names types or an order is a bus stop: it has no sign, and others pass it. */
typedef struct wpt_stop {
    size_t size;
    double wait;
    uint64_t types;    /* bit n: agent type n halts; 0 for every type */
    const char *order; /* only agents that follow an order of this name halt; "" for all */
    wpt_stop_place place;
} wpt_stop;

WPT_API void wpt_stop_defaults(wpt_stop *stop, size_t size);
WPT_API bool wpt_network_get_stop(const wpt_network *network, wpt_id id, wpt_stop *stop,
                                  size_t size);

/*
 * Adds or changes the stop, and keeps its approaches. NULL takes it away. A stop follows its order
 * when that is renamed, and serves the order's type once the order has been removed.
 */
WPT_API wpt_status wpt_network_set_stop(wpt_network *network, wpt_id id, const wpt_stop *stop,
                                        wpt_error *error);

/* Whether the stop at `id`, if there is one, applies to those who come from `from`. */
WPT_API bool wpt_network_stops_from(const wpt_network *network, wpt_id from, wpt_id id);

/* The approaches that a waypoint's stop is limited to. A count of 0 means all of them. */
WPT_API size_t wpt_network_stop_from(const wpt_network *network, wpt_id id, const wpt_id **from);

/* The waypoint must have a stop. If the last of these links goes, the stop goes with it. */
WPT_API wpt_status wpt_network_set_stop_from(wpt_network *network, wpt_id id, const wpt_id *from,
                                             size_t count, wpt_error *error);

/* Times are in seconds. Where one is WPT_DEFAULT, the simulation chooses. */
typedef struct wpt_signal {
    size_t size;
    double green;     /* a lone light's green, and that of each automatic phase; or WPT_DEFAULT */
    double red;       /* a lone light's red; or WPT_DEFAULT */
    double amber;     /* or WPT_DEFAULT */
    double clearance; /* all red between phases; or WPT_DEFAULT */
    double offset;    /* by which the plan lags the shared clock */
    bool sensors;     /* skip a phase that nobody waits for, and draw out a busy automatic one */
    bool turn_on_red; /* allow the near-side turn on red */
} wpt_signal;

typedef struct wpt_phase {
    size_t size;
    double green;       /* seconds, above 0 */
    const wpt_id *from; /* the approaches that have green: waypoints that lead to this one */
    size_t from_count;
    bool pedestrians;          /* pedestrians cross in this phase */
    const wpt_movement *turns; /* single movements that have green, beside those of `from` */
    size_t turn_count;
} wpt_phase;

WPT_API void wpt_signal_defaults(wpt_signal *signal, size_t size);
WPT_API void wpt_phase_defaults(wpt_phase *phase, size_t size);

WPT_API bool wpt_network_get_signal(const wpt_network *network, wpt_id id, wpt_signal *signal,
                                    size_t size);

/* Adds or changes the signal, and keeps its phases. NULL takes it away. */
WPT_API wpt_status wpt_network_set_signal(wpt_network *network, wpt_id id, const wpt_signal *signal,
                                          wpt_error *error);

/* A signal without phases gets an automatic plan. */
WPT_API size_t wpt_network_phase_count(const wpt_network *network, wpt_id id);
WPT_API bool wpt_network_get_phase(const wpt_network *network, wpt_id id, size_t index,
                                   wpt_phase *phase, size_t size);

/* Replaces all the phases of the waypoint's signal. `phase_size` is sizeof(wpt_phase). */
WPT_API wpt_status wpt_network_set_phases(wpt_network *network, wpt_id id, const wpt_phase *phases,
                                          size_t count, size_t phase_size, wpt_error *error);

WPT_END_DECLS

#endif
