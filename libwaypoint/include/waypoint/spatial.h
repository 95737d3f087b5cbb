/*
 * Finding waypoints and links by place, in the plane. The first call builds an index, which edits
 * then keep up to date, so these calls take a network that is not const. They cannot fail: without
 * memory for the index they search the whole network.
 */
#ifndef WAYPOINT_SPATIAL_H
#define WAYPOINT_SPATIAL_H

#include <waypoint/network.h>

WPT_BEGIN_DECLS

/* They may read the network but not edit it. A visitor returns false to stop; a filter, to skip. */
typedef bool (*wpt_waypoint_callback)(wpt_id id, void *data);
typedef bool (*wpt_link_callback)(wpt_id from, wpt_id to, void *data);

/* Visits, in no set order, each waypoint whose disc's bounding square meets `area`. */
WPT_API void wpt_network_waypoints_in(wpt_network *network, wpt_rect area,
                                      wpt_waypoint_callback visit, void *data);

/* Visits each link whose bounding box, width included, meets `area`; a two-way link only once,
 * from its lower id. */
WPT_API void wpt_network_links_in(wpt_network *network, wpt_rect area, wpt_link_callback visit,
                                  void *data);

/*
 * The waypoint whose centre is nearest and within `reach` (which may be INFINITY), or WPT_NO_ID.
 * Of several on one spot, the newest. `filter` may be NULL.
 */
WPT_API wpt_id wpt_network_nearest_waypoint(wpt_network *network, double x, double y, double reach,
                                            wpt_waypoint_callback filter, void *data);

/* A place on a link's centre line. This struct does not grow. */
typedef struct wpt_link_place {
    wpt_id from, to;
    double along; /* 0 at from, 1 at to */
    double distance;
    wpt_point position;
} wpt_link_place;

/* Finds the nearest centre line within `reach`. `filter` may be NULL. */
WPT_API bool wpt_network_nearest_link(wpt_network *network, double x, double y, double reach,
                                      wpt_link_callback filter, void *data, wpt_link_place *place);

WPT_END_DECLS

#endif
