/* The rules at a waypoint: banned turns, the approaches that stop, and the signal plan. */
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
    bool sensors;     /* skip a phase that nobody waits for */
    bool turn_on_red; /* allow the near-side turn on red */
} wpt_signal;

typedef struct wpt_phase {
    size_t size;
    double green;       /* seconds, above 0 */
    const wpt_id *from; /* the approaches that have green: waypoints that lead to this one */
    size_t from_count;
    bool pedestrians; /* pedestrians cross in this phase */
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
