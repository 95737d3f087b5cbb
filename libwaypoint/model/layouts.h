/* The name in the file, the range and the default of every field. */
#ifndef WAYPOINT_MODEL_LAYOUTS_H
#define WAYPOINT_MODEL_LAYOUTS_H

#include "model/field.h"

#include <waypoint/waypoint.h>

/* What <stop> and <building> say. */
typedef struct halt {
    double wait;
    const wpt_id *from;
    size_t from_count;
    const char *order;
    wpt_stop_place place;
} halt;

typedef struct property {
    const char *key, *value;
} property;

/* The root's attributes. */
typedef struct header {
    double version;
    wpt_drive drive;
    double scale;
    int32_t y_down;
    wpt_axes axes;
    wpt_point origin;
    double source_scale; /* the units that an exported network had */
    int32_t source_y_down;
    double next_id; /* one more than an id can be, once all are used */
    const char *credit;
} header;

/* Both describe a wpt_waypoint: the attributes, and the children from <speed> to <branch-ratio>. */
extern const layout waypoint_layout, waypoint_values_layout;
extern const layout stop_layout, building_layout, property_layout, header_layout;
extern const layout link_layout, ban_layout, signal_layout, phase_layout;
extern const layout give_way_layout, connection_layout; /* a halt, and a wpt_connection */

/* By wpt_subject, from WPT_SUBJECT_GROUP to WPT_SUBJECT_EXPORT. */
extern const layout record_layouts[WPT_SUBJECT_HISTORY];

extern const wpt_agent_type built_in_types[WPT_BUILT_IN_TYPES];

/* Not translated: it goes into files, which do not depend on the locale. */
#define FIRST_GROUP_NAME "Main"

#define DEFAULT_BRANCH_RATIO 0.5
#define DEFAULT_STOP_WAIT 2
#define DEFAULT_BUILDING_WAIT 10
#define DEFAULT_OBSTACLE_HEIGHT 2 /* metres */

#endif
