/*
 * Building operations on many waypoints at once, and the queries that select them.
 *
 * Each operation is one step of the history, and lays ordinary waypoints and links. Curves,
 * roundabouts and pavements also keep their recipe: see recipe.h. Lengths are in the file's units.
 * An id that is listed twice counts once; one that does not exist is an
 * error. A wpt_ids result may be NULL, and is empty after a failure.
 */
#ifndef WAYPOINT_SHAPE_H
#define WAYPOINT_SHAPE_H

#include <waypoint/graph.h>

WPT_BEGIN_DECLS

/* A list that the caller owns: free `ids` with wpt_free(). This struct does not grow. */
typedef struct wpt_ids {
    wpt_id *ids;
    size_t count;
} wpt_ids;

/* Names the link between two waypoints. This struct does not grow. */
typedef struct wpt_link_ends {
    wpt_id from, to;
} wpt_link_ends;

/* The shortest chain of links from one waypoint to another, whichever way they run, in order. */
WPT_API wpt_status wpt_network_find_path(const wpt_network *network, wpt_id from, wpt_id to,
                                         wpt_ids *path, wpt_error *error);

/* These waypoints and all that are joined to them by links of any kind and direction. */
WPT_API wpt_status wpt_network_find_connected(const wpt_network *network, const wpt_id *ids,
                                              size_t count, wpt_ids *part, wpt_error *error);

/* The links with both ends among these waypoints, a two-way link once. Free with wpt_free(). */
WPT_API wpt_status wpt_network_find_links(const wpt_network *network, const wpt_id *ids,
                                          size_t count, wpt_link_ends **links, size_t *link_count,
                                          wpt_error *error);

/* The middle of the box round these waypoints, to turn, mirror or scale them about. */
WPT_API wpt_point wpt_network_centre(const wpt_network *network, const wpt_id *ids, size_t count);

/* Anticlockwise as seen from above, whichever way the y axis runs. */
WPT_API wpt_status wpt_network_rotate(wpt_network *network, const wpt_id *ids, size_t count,
                                      wpt_point centre, double degrees, wpt_error *error);

typedef enum wpt_axis {
    WPT_AXIS_X,
    WPT_AXIS_Y,
    WPT_AXIS_Z,
} wpt_axis;

/*
 * Flips the x or the y coordinate about `centre`. One-way links keep their ends, so a mirrored
 * roundabout suits the other driving side until its links are reversed.
 */
WPT_API wpt_status wpt_network_mirror(wpt_network *network, const wpt_id *ids, size_t count,
                                      wpt_point centre, wpt_axis axis, wpt_error *error);

/* Spreads positions in the plane by a factor above 0. Heights and widths stay. */
WPT_API wpt_status wpt_network_spread(wpt_network *network, const wpt_id *ids, size_t count,
                                      wpt_point centre, double factor, wpt_error *error);

typedef enum wpt_alignment {
    WPT_ALIGN_LOWEST,  /* all take the lowest coordinate among them */
    WPT_ALIGN_MIDDLE,  /* or that halfway between the lowest and the highest */
    WPT_ALIGN_HIGHEST, /* or the highest */
    WPT_ALIGN_EVENLY,  /* they keep their order, with equal gaps */
} wpt_alignment;

WPT_API wpt_status wpt_network_align(wpt_network *network, const wpt_id *ids, size_t count,
                                     wpt_axis axis, wpt_alignment alignment, wpt_error *error);

/* Turns one-way links round. The two directions of a two-way link swap their overrides. */
WPT_API wpt_status wpt_network_reverse_links(wpt_network *network, const wpt_link_ends *links,
                                             size_t count, wpt_error *error);

/* Makes links two-way, or one-way from `from` to `to`. */
WPT_API wpt_status wpt_network_set_two_way(wpt_network *network, const wpt_link_ends *links,
                                           size_t count, bool two_way, wpt_error *error);

/*
 * Merges waypoints into the first, which moves to `position` and takes over the others' links,
 * turn bans and places in orders, and any stop, building, signal, name or property that it lacks.
 */
WPT_API wpt_status wpt_network_merge(wpt_network *network, const wpt_id *ids, size_t count,
                                     wpt_point position, wpt_error *error);

/*
 * Puts a shared waypoint wherever two links cross on one level: a junction, or a pedestrian
 * crossing where a footpath meets a road. Waterways join only each other. It looks at the links
 * among `ids`, or at all of them if `ids` is NULL.
 */
WPT_API wpt_status wpt_network_join_crossings(wpt_network *network, const wpt_id *ids, size_t count,
                                              wpt_ids *junctions, wpt_error *error);

#define WPT_MAX_CURVE_POINTS 64

/*
 * The points between the ends of the cubic Bezier curve with these four control points, close
 * enough that it bends by about 12 degrees at each. Returns how many: none for a straight line.
 */
WPT_API size_t wpt_curve_points(const wpt_point controls[4],
                                wpt_point points[WPT_MAX_CURVE_POINTS]);

/*
 * Lays those points as waypoints from `from` to `to`. If the two are linked, that link is bent and
 * keeps its directions and values; otherwise `two_way` says how the new one runs.
 */
WPT_API wpt_status wpt_network_lay_curve(wpt_network *network, wpt_id from, wpt_point control_1,
                                         wpt_point control_2, wpt_id to, bool two_way,
                                         wpt_ids *created, wpt_error *error);

/*
 * Replaces a road junction with a one-way ring that runs as the driving side demands and outranks
 * its arms. `radius` may be WPT_DEFAULT, for one that suits the arms. The junction's id lives on
 * in the ring. On a roundabout of loose waypoints, it makes that one round and editable.
 */
WPT_API wpt_status wpt_network_make_roundabout(wpt_network *network, wpt_id junction, double radius,
                                               wpt_ids *ring, wpt_error *error);

/* Qt makes `signals` a macro, so in C++ that field is also called `has_signals`. */
#pragma push_macro("signals")
#undef signals
typedef struct wpt_street_grid {
    size_t size;
    wpt_point corner;            /* the first junction */
    double spacing_x, spacing_y; /* between streets; either sign, not 0 */
    int32_t columns, rows;       /* of junctions, from 1 */
    int32_t lanes;               /* in each direction */
    bool two_way;                /* otherwise one-way streets alternate within a two-way edge */
#ifdef __cplusplus
    union {
        bool signals, has_signals;
    };
#else
    bool signals; /* at every crossroads */
#endif
} wpt_street_grid;
#pragma pop_macro("signals")

/* Four by four two-way streets, 80 units apart. */
WPT_API void wpt_street_grid_defaults(wpt_street_grid *grid, size_t size);

/* The waypoints take the kind, width, speed, rank and group of `like`, or NULL for the defaults. */
WPT_API wpt_status wpt_network_stamp_grid(wpt_network *network, const wpt_street_grid *grid,
                                          const wpt_waypoint *like, wpt_ids *created,
                                          wpt_error *error);

/*
 * Lays a two-way footpath along each side of the roads among `ids`. With `crossings`, they cross
 * each arm of a junction, and each road where the pavements end. `width` may be WPT_DEFAULT.
 */
WPT_API wpt_status wpt_network_add_pavements(wpt_network *network, const wpt_id *ids, size_t count,
                                             double width, bool crossings, wpt_ids *created,
                                             wpt_error *error);

/*
 * Raises these waypoints by `height` (below 0 for a tunnel), and slopes the ways that lead to them
 * at `gradient`, rise over run. A ramp ends early, and so steeper, at a junction or a dead end.
 * Either may be given as 0, for 6 m and 8%. `created` lists the feet of the ramps.
 */
WPT_API wpt_status wpt_network_raise_bridge(wpt_network *network, const wpt_id *ids, size_t count,
                                            double height, double gradient, wpt_ids *created,
                                            wpt_error *error);

/* The height of the ground at a place, or NAN where it is not known. */
typedef double (*wpt_height_callback)(double x, double y, void *data);

/*
 * Sets each waypoint's height to the ground's. With `keep_heights` it adds the ground's instead,
 * so that bridges stay above it.
 */
WPT_API wpt_status wpt_network_drape(wpt_network *network, const wpt_id *ids, size_t count,
                                     wpt_height_callback ground, void *data, bool keep_heights,
                                     wpt_error *error);

/*
 * Drapes, and keeps bridges and tunnels: they stay as far from the ground as they were, run
 * straight over a valley or through a hill, and lose no clearance where ways cross. Draping again
 * over the same ground changes nothing.
 */
WPT_API wpt_status wpt_network_drape_in_levels(wpt_network *network, const wpt_id *ids,
                                               size_t count, wpt_height_callback ground, void *data,
                                               wpt_error *error);

/* Heights in rows, as in an image. This struct does not grow. */
typedef struct wpt_heightmap {
    const float *heights;
    size_t columns, rows;
    double first_x, first_y; /* where the first sample lies */
    double last_x, last_y;   /* and the last */
} wpt_heightmap;

/* A wpt_height_callback that interpolates a wpt_heightmap, and is NAN outside it. */
WPT_API double wpt_heightmap_height(double x, double y, void *heightmap);

WPT_END_DECLS

#endif
