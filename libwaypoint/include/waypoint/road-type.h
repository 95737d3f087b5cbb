/*
 * Road types: named cross-sections. A link names its type, and holds all the values itself, so
 * nothing that reads a network needs the types. Applying or changing one lays pavements again.
 */
#ifndef WAYPOINT_ROAD_TYPE_H
#define WAYPOINT_ROAD_TYPE_H

#include <waypoint/shape.h>

WPT_BEGIN_DECLS

#define WPT_MAX_ROAD_TYPES 1000

typedef struct wpt_road_type {
    size_t size;
    int32_t id;             /* from 1 */
    const char *name;       /* unique, and not empty */
    int32_t lanes;          /* in the direction in which the road is drawn, from 1 */
    int32_t oncoming_lanes; /* 0 makes a one-way road */
    double lane_width;
    double median, shoulder; /* as in wpt_link */
    double pavement;         /* the width of the one on each side, or 0 for none */
    double speed;
    int32_t rank;
} wpt_road_type;

/*
 * The types that come with the library, from alley to motorway, in the units of `network`. Add one
 * to use it. False past the last.
 */
WPT_API bool wpt_road_type_preset(const wpt_network *network, size_t index, wpt_road_type *type,
                                  size_t size);

/* Of the whole road, without its pavements. */
WPT_API double wpt_road_type_width(const wpt_road_type *type);

/* Listed by index in order of id. */
WPT_API size_t wpt_network_road_type_count(const wpt_network *network);
WPT_API int32_t wpt_network_road_type_id_at(const wpt_network *network, size_t index);
WPT_API bool wpt_network_get_road_type(const wpt_network *network, int32_t id, wpt_road_type *type,
                                       size_t size);

/* Its id, or WPT_NO_ID. */
WPT_API int32_t wpt_network_find_road_type(const wpt_network *network, const char *name);
WPT_API wpt_status wpt_network_add_road_type(wpt_network *network, const wpt_road_type *type,
                                             int32_t *id, wpt_error *error);

/*
 * Changes all the type's roads too. A value that a link has of its own stays, and so does a lane
 * that it has more than its type, such as a turn pocket. Costs a pass over the network.
 */
WPT_API wpt_status wpt_network_set_road_type(wpt_network *network, int32_t id,
                                             const wpt_road_type *type, wpt_error *error);

/* Its roads stay as they are. */
WPT_API wpt_status wpt_network_remove_road_type(wpt_network *network, int32_t id, wpt_error *error);

/*
 * Gives the type to those of the links that are roads. Each runs from `from` to `to`. Their
 * waypoints take the greatest width, limit and rank of the roads that meet there. A type with
 * pavements first adopts any loose ones, as wpt_network_adopt_pavements() does.
 */
WPT_API wpt_status wpt_network_apply_road_type(wpt_network *network, int32_t id,
                                               const wpt_link_ends *links, size_t count,
                                               wpt_error *error);

/*
 * As wpt_network_set_link(), but when the lanes, the median or the shoulders of a road change,
 * its width follows, so that each lane stays as wide as it was.
 */
WPT_API wpt_status wpt_network_set_cross_section(wpt_network *network, wpt_id from, wpt_id to,
                                                 const wpt_link *link, uint32_t fields,
                                                 wpt_error *error);

WPT_END_DECLS

#endif
