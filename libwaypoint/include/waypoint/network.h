/*
 * The network: making, copying and freeing it, its settings, and its limits.
 *
 * These rules hold for every header of libwaypoint.
 *  - Positions and lengths are in the file's units and axes, speeds in units a second and times in
 *    seconds, unless a field says otherwise. Text is UTF-8.
 *  - A struct that starts with `size` may grow. It comes from a _defaults() or a _get_ call, which
 *    is told your sizeof. A _get_ call returns false, and fills nothing, if there is no such thing.
 *  - Strings and arrays that you pass in are copied. Those that you get belong to the network and
 *    last until it next changes. A string that you get is "" rather than NULL unless stated.
 *  - Any number of threads may make calls that take a const network, while nobody changes it.
 *  - A call that changes the network happens whole or not at all, and is one step of the history.
 */
#ifndef WAYPOINT_NETWORK_H
#define WAYPOINT_NETWORK_H

#include <waypoint/base.h>

WPT_BEGIN_DECLS

#define WPT_MAX_FILE_BYTES 1073741824 /* 1 GiB */
#define WPT_MAX_WAYPOINTS 4000000
#define WPT_MAX_NEIGHBOURS 256 /* links out of one waypoint, and links into it */
#define WPT_MAX_COORDINATE 1e9 /* units, either side of 0; also bounds lengths and speeds */
#define WPT_MAX_NESTING 64     /* XML elements within each other */
#define WPT_MAX_TEXT 65536     /* bytes in a name, a key or a value */
#define WPT_MAX_LANES 16
#define WPT_MAX_RANK 1000000
#define WPT_MAX_PHASES 64
#define WPT_MAX_MOVEMENTS 4096  /* in a phase, and with connections at one waypoint */
#define WPT_MAX_PROPERTIES 1024 /* of one waypoint, and of one link */
#define WPT_MAX_AGENT_TYPES 64
#define WPT_MAX_GROUPS 10000
#define WPT_MAX_ITEMS 1000000 /* obstacles, and orders */
#define WPT_MAX_POINTS 100000 /* corners of a polygon, or waypoints of an order */

/* In a field that allows it: no value of its own, so the default applies. */
#define WPT_DEFAULT (-1)

/* What a search for an index gives when there is nothing to find. */
#define WPT_NO_INDEX SIZE_MAX

typedef struct wpt_network wpt_network;

/* A rectangle in the plane, edges included. It is empty if min_x > max_x. */
typedef struct wpt_rect {
    double min_x, min_y, max_x, max_y;
} wpt_rect;

typedef enum wpt_drive {
    WPT_DRIVE_RIGHT,
    WPT_DRIVE_LEFT,
} wpt_drive;

typedef struct wpt_settings {
    size_t size;
    wpt_drive drive;
    double scale;       /* metres per unit, 1e-6 to 1e6 */
    bool y_down;        /* screen coordinates: y grows southwards */
    const char *credit; /* attribution that must stay with the data */
    /* Degrees north and east (WGS 84) of the origin. Both are 0 if its place on Earth is unknown.
     */
    double latitude, longitude;
    double grid_spacing; /* of the editor's grid; 0 follows the zoom */
} wpt_settings;

/* An empty network with one group, the built-in agent types, and its history on. */
WPT_API wpt_status wpt_network_new(wpt_network **network, wpt_error *error);

/* Everything but the history, the listeners and the load notes. The two share no memory. */
WPT_API wpt_status wpt_network_copy(const wpt_network *network, wpt_network **copy,
                                    wpt_error *error);

/* NULL is allowed. */
WPT_API void wpt_network_free(wpt_network *network);

WPT_API void wpt_network_get_settings(const wpt_network *network, wpt_settings *settings,
                                      size_t size);

/* Changes what the numbers mean, and none of the numbers. */
WPT_API wpt_status wpt_network_set_settings(wpt_network *network, const wpt_settings *settings,
                                            wpt_error *error);

/* Metres per unit. */
WPT_API double wpt_network_scale(const wpt_network *network);

/* Between the file's units and axes, and metres with y up. */
WPT_API wpt_point wpt_network_to_metres(const wpt_network *network, wpt_point position);
WPT_API wpt_point wpt_network_from_metres(const wpt_network *network, wpt_point metres);

/* Round every waypoint's disc and every obstacle. Costs a pass over the network. */
WPT_API wpt_rect wpt_network_bounds(const wpt_network *network);

/* "road", "footpath" or "waterway", as in the file; NULL for any other value. */
WPT_API const char *wpt_kind_name(wpt_kind kind);

/* The defaults of a kind of way, in metres and metres a second. */
WPT_API double wpt_kind_default_width(wpt_kind kind);
WPT_API double wpt_kind_default_speed(wpt_kind kind);

WPT_END_DECLS

#endif
