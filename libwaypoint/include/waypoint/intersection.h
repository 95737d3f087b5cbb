/*
 * A junction as one thing: the roads into and out of it, its turns, and its signal plan, whether it
 * is one waypoint or several whose surfaces meet. The edits here keep the rules of junction.h.
 */
#ifndef WAYPOINT_INTERSECTION_H
#define WAYPOINT_INTERSECTION_H

#include <waypoint/graph.h>
#include <waypoint/junction.h>
#include <waypoint/layout.h>
#include <waypoint/shape.h>

WPT_BEGIN_DECLS

/* One direction of a road at the edge of a junction. This struct does not grow. */
typedef struct wpt_leg {
    wpt_id from, to; /* its link, in the direction of its traffic */
    int32_t lanes;
    wpt_control control; /* of an approach */
    /* As in the layout, these are in metres with y up. */
    wpt_point middles[WPT_MAX_LANES]; /* of each lane from the kerb, level with the stop line */
    double direction_x, direction_y;  /* of its traffic there: a unit vector */
    double lane_width;
} wpt_leg;

/* A way through a junction. This struct does not grow. */
typedef struct wpt_turning {
    wpt_movement movement;
    uint32_t approach, exit; /* indices of its legs */
    wpt_turn direction;
    bool has_own_lanes;            /* they are the designer's, and not those that drivers expect */
    bool is_banned;                /* then it has no lanes */
    uint16_t lanes[WPT_MAX_LANES]; /* as in wpt_connection */
    uint64_t phases;               /* bit n: it has green in phase n */
} wpt_turning;

/*
 * A copy, which later edits do not change. Free it before its network. Later releases may add
 * fields at its end.
 */
typedef struct wpt_intersection {
    wpt_id id;               /* the lowest id among the waypoints at which its roads meet */
    const wpt_id *waypoints; /* those and any between them, in order of id */
    size_t waypoint_count;
    const wpt_leg *approaches, *exits; /* anticlockwise */
    size_t approach_count, exit_count;
    wpt_turning *turns; /* by approach, and then from the kerb side */
    size_t turn_count;

    /* The waypoints in it and on its legs that have signals. The first one's settings count. */
    const wpt_id *signal_ids;
    size_t signal_count;

    /* With signals, the plan as it runs: the designer's phases, and then automatic ones. */
    size_t phase_count, own_phase_count;
    double greens[WPT_MAX_PHASES]; /* seconds */
    uint64_t pedestrian_phases;
    double amber, clearance; /* seconds after each green */
} wpt_intersection;

/*
 * The road junction that a waypoint is part of, or whose signal it carries on an approach. Gives
 * WPT_ERROR_NOT_FOUND if there is none. Each waypoint of a roundabout is a junction of its own.
 */
WPT_API wpt_status wpt_network_get_intersection(const wpt_network *network, wpt_id id,
                                                wpt_intersection **junction, wpt_error *error);

/* NULL is allowed. */
WPT_API void wpt_intersection_free(wpt_intersection *junction);

typedef enum wpt_clash {
    WPT_CLASH_NONE,
    WPT_CLASH_ONCOMING, /* they meet, but come from opposite sides, so drivers expect each other */
    WPT_CLASH_CROSSING, /* they cross or merge, and should never have green together */
} wpt_clash;

/* Between two of its turns, by their indices. */
WPT_API wpt_clash wpt_intersection_clash(const wpt_intersection *junction, size_t a, size_t b);

/* The worst between one turn and the others that have green in a phase. */
WPT_API wpt_clash wpt_intersection_phase_clash(const wpt_intersection *junction, size_t turn,
                                               size_t phase);

/*
 * These change only the copy's plan. A new phase has green for nobody; false if there is no room.
 */
WPT_API bool wpt_intersection_insert_phase(wpt_intersection *junction, size_t index, double green);
WPT_API void wpt_intersection_remove_phase(wpt_intersection *junction, size_t index);

/*
 * Gives a turn a phase in which it meets nobody, such as a protected left. If it has lanes to
 * itself, it loses the greens in which it had to give way. False if there is no room.
 */
WPT_API bool wpt_intersection_protect(wpt_intersection *junction, size_t turn);

/*
 * Stores the copy's `phase_count`, `greens`, `pedestrian_phases` and the `phases` of its turns as
 * the designer's plan, and adds a signal if need be. With no phases, the plan is automatic again.
 */
WPT_API wpt_status wpt_network_set_plan(wpt_network *network, const wpt_intersection *junction,
                                        wpt_error *error);

/* Gives the junction at `id` signals, or takes away all that it has, on its approaches too. */
WPT_API wpt_status wpt_network_set_signalled(wpt_network *network, wpt_id id, bool is_signalled,
                                             wpt_error *error);

/*
 * Has an approach give way, or halt and give way. With WPT_CONTROL_NONE it goes first, and those
 * that outranked it give way. Signals, while the junction has any, rule instead.
 */
WPT_API wpt_status wpt_network_set_control(wpt_network *network, wpt_id from, wpt_id entry,
                                           wpt_control control, wpt_error *error);

/*
 * Connects or parts one lane of an approach and one of an exit. A turn that loses its last
 * connection is banned, and a banned one that gains a connection is allowed.
 */
WPT_API wpt_status wpt_network_connect_lanes(wpt_network *network, wpt_movement movement,
                                             int32_t from_lane, int32_t to_lane, bool is_connected,
                                             wpt_error *error);

/*
 * Gives an approach another lane, for turning to one `side`, that starts `length` before the
 * junction, or as far back as the street allows. WPT_DEFAULT suits the road's speed. A wide median
 * makes room for it; otherwise the road widens. `start`, which may be NULL, gets its first
 * waypoint.
 */
WPT_API wpt_status wpt_network_add_turn_pocket(wpt_network *network, wpt_id from, wpt_id entry,
                                               wpt_turn side, double length, wpt_id *start,
                                               wpt_error *error);

/* Where a slip road starts or ends. This struct does not grow. */
typedef struct wpt_slip_end {
    /*
     * On this link, whose traffic it takes or joins. With WPT_NO_ID for `to` it is the waypoint
     * `from`, and with that for both it is a new one.
     */
    wpt_id from, to;
    wpt_point position;
} wpt_slip_end;

#define WPT_MAX_SLIP_POINTS (WPT_MAX_CURVE_POINTS + 4)

/* The line that the call below would lay, from end to end. */
WPT_API wpt_status wpt_network_preview_slip_road(const wpt_network *network, wpt_slip_end start,
                                                 wpt_slip_end end,
                                                 wpt_point points[WPT_MAX_SLIP_POINTS],
                                                 size_t *count, wpt_error *error);

/*
 * Lays a one-way slip road. It leaves or joins a road at a shallow angle on the kerb side, where
 * that road gets a lane to slow down or to merge in, and no other traffic may turn into or out of
 * it. Only a slow road, at the other end from a faster one, is met at an ordinary junction.
 * `created` lists its waypoints, from end to end.
 */
WPT_API wpt_status wpt_network_add_slip_road(wpt_network *network, wpt_slip_end start,
                                             wpt_slip_end end, wpt_ids *created, wpt_error *error);

WPT_END_DECLS

#endif
