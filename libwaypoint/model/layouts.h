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

/* What <pavement> says. */
typedef struct paving_mark {
    wpt_paving role;
    wpt_id road;     /* the road's waypoint that a WPT_PAVING_SIDE lies beside, or WPT_NO_ID */
    wpt_point shift; /* by hand, in metres: along the road, to its left, and up */
    /* Not saved: metres from `road` when it was laid, by which it is known again. */
    double east, north;
} paving_mark;

typedef struct id_span {
    const wpt_id *ids;
    size_t count;
} id_span;

/* What <curve> and <roundabout> say. */
typedef struct recipe_lists {
    wpt_recipe recipe; /* but for its points */
    id_span waypoints;
    id_span by_role[WPT_ROLE_KNOT + 1];
    const wpt_point *tangents; /* of the first knots */
    size_t tangent_count;
} recipe_lists;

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
    double latitude, longitude, grid_spacing;
} header;

/* Both describe a wpt_waypoint: the attributes, and the children from <speed> to <branch-ratio>. */
extern const layout waypoint_layout, waypoint_values_layout;
extern const layout stop_layout, building_layout, property_layout, header_layout;
extern const layout link_layout, ban_layout, signal_layout, phase_layout;
extern const layout give_way_layout, connection_layout; /* a halt, and a wpt_connection */
extern const layout paving_layout, curve_layout, roundabout_layout;

/* The size of a table by wpt_subject. Waypoints and the history have no records. */
#define SUBJECT_COUNT (WPT_SUBJECT_ROAD_TYPE + 1)

extern const layout record_layouts[SUBJECT_COUNT];

extern const wpt_agent_type built_in_types[WPT_BUILT_IN_TYPES];

/* Not translated: it goes into files, which do not depend on the locale. */
#define FIRST_GROUP_NAME "Main"

#define DEFAULT_BRANCH_RATIO 0.5
#define DEFAULT_STOP_WAIT 2
#define DEFAULT_BUILDING_WAIT 10
#define DEFAULT_OBSTACLE_HEIGHT 2 /* metres */

#endif
