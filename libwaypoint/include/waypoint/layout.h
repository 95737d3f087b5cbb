/*
 * Where the ways lie on the ground: smooth centre lines, lanes, junction outlines and markings.
 * The painter, the mesh, the baked export and the simulation all take their geometry from here.
 *
 * Unlike the other headers, this one works in metres with y up (see wpt_network_to_metres()). Its
 * results are the same on every platform, and do not depend on the order of the calls.
 *
 * A layout works out only what it is asked for, from the waypoints nearby, and remembers it. So it
 * is cheap to make one, ask about a small part of a large network, and free it. The network must
 * not change while a layout of it is in use. A layout is for one thread at a time.
 */
#ifndef WAYPOINT_LAYOUT_H
#define WAYPOINT_LAYOUT_H

#include <waypoint/network.h>

WPT_BEGIN_DECLS

/* Metres. An edit changes nothing farther than this from the links of the waypoints it touches. */
#define WPT_LAYOUT_REACH 500

/*
 * Metres. Every point of a shape is within this, plus the link's width, of a link that brings the
 * shape with it in wpt_layout_shapes(). Grow an area by it before you look for the links there.
 */
#define WPT_LAYOUT_MARGIN 20

typedef struct wpt_layout wpt_layout;

/* Costs the same for any network. The network must outlast the layout. */
WPT_API wpt_status wpt_layout_new(const wpt_network *network, wpt_layout **layout,
                                  wpt_error *error);

/* NULL is allowed. */
WPT_API void wpt_layout_free(wpt_layout *layout);

/*
 * Makes the lanes of roads and waterways at least this wide, as far as a way may be widened. The
 * simulation does so where its vehicles could not pass each other. Call it before any query.
 * False if no lane can be narrower than that anyway, so that it changes nothing.
 */
WPT_API bool wpt_layout_widen_lanes(wpt_layout *layout, double width);

/* What a shape is. Later releases may add values, which WPT_PARTS_ALL here does not ask for. */
typedef enum wpt_part {
    /*
     * The ground that ways of every kind cover, as polygons. Neighbours share the points of their
     * common edge. They overlap where ways crowd or cross, and a footpath runs on over a road, so
     * take the union of each kind and level, and lay roads over footpaths.
     */
    WPT_PART_WAY = 1 << 0,      /* a link between junctions, shoulders and median included */
    WPT_PART_JUNCTION = 1 << 1, /* also a sharp corner or an end; it may take several polygons */
    WPT_PARTS_SURFACE = WPT_PART_WAY | WPT_PART_JUNCTION,

    /* Polygons that lie within a road's surface. */
    WPT_PART_MEDIAN = 1 << 2,   /* an island between the two directions */
    WPT_PART_SHOULDER = 1 << 3, /* paved, but no lane */

    /* Paint on roads. Each dash and each stripe is a shape of its own. */
    WPT_PART_CENTRE_LINE = 1 << 4,   /* between the two directions */
    WPT_PART_LANE_LINE = 1 << 5,     /* between lanes of one direction */
    WPT_PART_EDGE_LINE = 1 << 6,     /* along a shoulder, a fast road or a nose */
    WPT_PART_STOP_LINE = 1 << 7,     /* at a signal or a stop; it starts on the kerb side */
    WPT_PART_GIVE_WAY_LINE = 1 << 8, /* the dashes of one straight line */
    WPT_PART_ZEBRA = 1 << 9,
    WPT_PART_ARROW = 1 << 10, /* one arrow may be several shapes that overlap */
    WPT_PART_HATCHING = 1 << 11,
    WPT_PARTS_PAINT = (1 << 12) - WPT_PART_CENTRE_LINE,

    WPT_PARTS_ALL = (1 << 12) - 1,
} wpt_part;

/* A polygon or a line. Later releases may add fields at its end. */
typedef struct wpt_layout_shape {
    size_t size;
    /*
     * With heights on the surface. A polygon runs anticlockwise, has no holes and does not repeat
     * its first point. On very tangled ways one may cross itself: fill by the non-zero rule.
     */
    const wpt_point *points;
    size_t point_count;
    double width; /* of a line, which ends square at its end points; 0 for a polygon */
    wpt_part part;
    wpt_kind kind;
    /*
     * The link that it lies on or near, or else a waypoint of its junction and WPT_NO_ID. Stop
     * lines, give-way lines and arrows name the link in the direction of their traffic; other
     * shapes of a two-way link name it from its lower id.
     */
    wpt_id from, to;
    /*
     * For a junction's shapes, and for the lines and arrows before one: the lowest id among its
     * waypoints. For a zebra or a lone stop line: its waypoint. Otherwise WPT_NO_ID.
     */
    wpt_id junction;
} wpt_layout_shape;

/* Which shapes to visit. */
typedef struct wpt_layout_query {
    size_t size;
    /*
     * The shapes of these waypoints, of their links in either direction, and of the junctions that
     * those links run into. Ids may repeat, and unknown ones are skipped. NULL, the default, means
     * the whole network.
     */
    const wpt_id *ids;
    size_t id_count;
    wpt_rect area;    /* shapes wholly outside it may be left out; by default it has no bounds */
    double tolerance; /* how far a chord may stray from its curve: at least 0.001, default 0.02 */
    uint32_t parts;   /* wpt_part values; by default all */
    bool is_flat;     /* leaves every z at 0, which is quicker */
} wpt_layout_query;

WPT_API void wpt_layout_query_defaults(wpt_layout_query *query, size_t size);

/*
 * The shape and its points last until it returns. It returns false to stop. It may make any call on
 * the layout but wpt_layout_shapes() and wpt_layout_free().
 */
typedef bool (*wpt_layout_visitor)(const wpt_layout_shape *shape, void *data);

/* Visits each shape once, in no set order. WPT_ERROR_CANCELLED if the visitor stopped it. */
WPT_API wpt_status wpt_layout_shapes(wpt_layout *layout, const wpt_layout_query *query,
                                     wpt_layout_visitor visit, void *data, wpt_error *error);

/*
 * The height at (x, y) of the surface that a shape with this `kind`, `from` and `to` lies on.
 * Vehicles drive at this height. It is smooth, level across a link, and carries on beyond the
 * surface's edge. A junction's is curved, so a mesh on a slope needs points inside it too.
 * Gives 0 if there is no such link or waypoint, or no memory.
 */
WPT_API double wpt_layout_height(wpt_layout *layout, wpt_kind kind, wpt_id from, wpt_id to,
                                 double x, double y);

/* What becomes of a way at a waypoint. */
typedef enum wpt_joint {
    WPT_JOINT_PLAIN,    /* the same lanes carry on, perhaps round a bend or at another width */
    WPT_JOINT_TAPER,    /* a lane begins or ends */
    WPT_JOINT_MERGE,    /* ways join or fork at a shallow angle, and nobody has to turn */
    WPT_JOINT_JUNCTION, /* any other meeting of ways, or a corner too sharp for a bend */
    WPT_JOINT_END,      /* a two-way road has a turning circle here */
} wpt_joint;

typedef enum wpt_control {
    WPT_CONTROL_NONE,
    WPT_CONTROL_GIVE_WAY,
    WPT_CONTROL_STOP,
    WPT_CONTROL_SIGNAL,
} wpt_control;

/* A link, seen from `from` towards `to`. */
typedef struct wpt_layout_link {
    size_t size;
    double length; /* of its centre line */
    /* Away from tapers. A road that is too narrow for its lanes is laid out wider. */
    double width, lane_width, median, shoulder;
    size_t piece_count; /* of its centre line, and of each lane in either direction */
    wpt_kind kind;
    int32_t lanes, oncoming_lanes; /* either may be 0 */

    /* Its end at `to`. Distances run back from there along the way, perhaps beyond `from`. */
    wpt_joint joint;
    wpt_control control; /* of the traffic that arrives */
    wpt_id junction;     /* as in wpt_layout_shape, or WPT_NO_ID at a plain joint or a taper */
    double mouth;        /* to where the junction's surface begins */
    double setback;     /* to where vehicles leave their lanes to turn or merge, or a bend begins */
    double line;        /* to where the front of a waiting vehicle belongs */
    double curvature;   /* of the centre line there, as in wpt_layout_piece */
    int32_t lane_shift; /* at a taper, lane n carries on as lane n - lane_shift */
} wpt_layout_link;

/* The two must be linked, in either direction; otherwise it fails with WPT_ERROR_NOT_FOUND. */
WPT_API wpt_status wpt_layout_get_link(wpt_layout *layout, wpt_id from, wpt_id to,
                                       wpt_layout_link *link, size_t size, wpt_error *error);

/* Where vehicles stand at a stop in a bay. Its surface is a WPT_PART_WAY of the stop's link. */
typedef struct wpt_layout_bay {
    size_t size;
    wpt_point middle;   /* beside the stop's waypoint */
    double half_length; /* of the part that has the full depth */
    double taper;       /* the length over which it narrows to nothing, at each end */
    double depth;       /* by which it juts out beyond the edge of the road */
    double offset;      /* from the middle of the kerb lane to its own */
} wpt_layout_bay;

/*
 * The bay at `at` for traffic that comes from `from`. False if there is none, also where the stop
 * asks for one but is too near a junction: its vehicles then halt in their lane.
 */
WPT_API bool wpt_layout_get_bay(wpt_layout *layout, wpt_id from, wpt_id at, wpt_layout_bay *bay,
                                size_t size);

/* A straight line or a circular arc, at a constant gradient. This struct does not grow. */
typedef struct wpt_layout_piece {
    wpt_point start;
    double direction_x, direction_y; /* at its start: a unit vector */
    double length;                   /* in the plane */
    double curvature;                /* 1 / radius, above 0 to the left */
    double slope;                    /* rise for each metre */
} wpt_layout_piece;

/* In place of a lane: the middle of the whole way. */
#define WPT_CENTRE_LINE (-1)

/*
 * Fills `pieces`, which has room for the link's piece_count, with the middle of a lane from `from`
 * to `to`. Lanes count from the kerb, from 0. The nth pieces of all lanes lie side by side. A lane
 * runs from waypoint to waypoint, also within junctions. In a taper, one that begins or ends
 * meets the lane beside it.
 */
WPT_API wpt_status wpt_layout_get_lane(wpt_layout *layout, wpt_id from, wpt_id to, int32_t lane,
                                       wpt_layout_piece *pieces, wpt_error *error);

WPT_END_DECLS

#endif
