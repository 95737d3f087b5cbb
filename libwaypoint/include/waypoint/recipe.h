/*
 * Shapes that stay editable: curves, roundabouts and pavements.
 *
 * Each is laid as ordinary waypoints and links, and keeps its recipe beside them. The calls here
 * change a recipe and lay it again. After any other edit, call wpt_network_update_shapes().
 *
 * Laying a shape again keeps the ids that it can. It never drops a waypoint that has a name, a
 * stop, a building, a signal, a ban, a property, a place in an order or a link of its own.
 */
#ifndef WAYPOINT_RECIPE_H
#define WAYPOINT_RECIPE_H

#include <waypoint/shape.h>

WPT_BEGIN_DECLS

/*
 * Lays again each shape that the edits of the open transaction have touched. It costs in step with
 * the edits since its last call, so it can follow each motion of a drag. What was moved by hand
 * goes into the recipe:
 *  - a curve's waypoint becomes a knot, or keeps its height if only that has changed;
 *  - a roundabout's waypoint takes the whole ring with it;
 *  - a pavement's waypoint keeps its new distance from the road, and a crossing stays where it is.
 */
WPT_API wpt_status wpt_network_update_shapes(wpt_network *network, wpt_error *error);

/* The same for every shape in the network. It changes nothing where they are up to date. */
WPT_API wpt_status wpt_network_update_all_shapes(wpt_network *network, wpt_error *error);

/*
 * Call this after loading a file whose shapes you will edit. Where its waypoints and recipes
 * disagree, as after a change in a text editor, the recipes give way and no waypoint moves.
 * `strays`, which may be NULL, gets the number of such waypoints.
 */
WPT_API wpt_status wpt_network_reconcile_shapes(wpt_network *network, size_t *strays,
                                                wpt_error *error);

/*
 * Makes loose waypoints of each curve and roundabout that has a link among `ids` or, if there is
 * one id, that runs through it; and of the pavements along each street with a pavement's waypoint
 * or a link among them. Nothing moves.
 */
WPT_API wpt_status wpt_network_detach(wpt_network *network, const wpt_id *ids, size_t count,
                                      wpt_error *error);

/* Whether a shape decides where this waypoint lies, so that it is no handle for the designer. */
WPT_API bool wpt_network_is_laid(const wpt_network *network, wpt_id id);

typedef enum wpt_recipe_kind {
    WPT_RECIPE_CURVE,
    WPT_RECIPE_ROUNDABOUT,
} wpt_recipe_kind;

/* What a waypoint is to its curve or ring. A ring has only the first two. */
typedef enum wpt_role {
    WPT_ROLE_FILLER, /* it only traces the shape, and may go when that needs fewer */
    WPT_ROLE_RIDER,  /* it keeps its place along the shape */
    WPT_ROLE_LEVEL,  /* a rider that also sets the height there */
    WPT_ROLE_KNOT,   /* the curve passes through it, wherever it is put */
} wpt_role;

/* This struct does not grow. */
typedef struct wpt_recipe_point {
    wpt_id id;
    wpt_role role;
    wpt_point tangent; /* from a knot to its handle ahead, in the plane; 0 where it is automatic */
    wpt_point laid;    /* where the waypoint was when the shape was last laid */
    double along;      /* the curve's parameter since the last knot, 0 to 1; or WPT_DEFAULT */
} wpt_recipe_point;

/* Only reported. */
typedef struct wpt_recipe {
    size_t size;
    int32_t id;
    wpt_recipe_kind kind;
    const wpt_recipe_point *points; /* in order along the curve, or as traffic circles the ring */
    size_t point_count;
    wpt_point centre; /* of a ring; its waypoints keep their own heights */
    double radius;
    bool smooth_start, smooth_end; /* a curve carries on there from the way beyond its end */
} wpt_recipe;

/* Listed by index in order of id. The ids are not saved. */
WPT_API size_t wpt_network_recipe_count(const wpt_network *network);
WPT_API int32_t wpt_network_recipe_id_at(const wpt_network *network, size_t index);
WPT_API bool wpt_network_get_recipe(const wpt_network *network, int32_t id, wpt_recipe *recipe,
                                    size_t size);

/* The curves and rings that run through a waypoint. Returns the count; `ids` may be NULL. */
WPT_API size_t wpt_network_recipes_at(const wpt_network *network, wpt_id waypoint,
                                      const int32_t **ids);

/*
 * Makes curves of the paths among these waypoints, which become their knots. Where a path goes on
 * beyond them, the curve meets it without a kink. Those that are on a curve already give up the
 * tangents and heights that were set by hand.
 */
WPT_API wpt_status wpt_network_smooth(wpt_network *network, const wpt_id *ids, size_t count,
                                      wpt_error *error);

/*
 * Makes a curve of the link between two waypoints. It lengthens a curve that ends at `from`, and
 * otherwise carries on in the direction of a way that ends there. The same goes for a way that
 * ends at `to`.
 */
WPT_API wpt_status wpt_network_extend_curve(wpt_network *network, wpt_id from, wpt_id to,
                                            wpt_error *error);

/* The control points, for wpt_curve_points(), of the span that the call above would add. */
WPT_API void wpt_network_preview_curve(const wpt_network *network, wpt_id from, wpt_point to,
                                       wpt_point controls[4]);

/*
 * Where a knot's handles lie: behind it, and ahead of it. At an end of the curve, one is at the
 * knot itself. False unless the waypoint is a knot of that curve.
 */
WPT_API bool wpt_network_get_handles(const wpt_network *network, int32_t curve, wpt_id knot,
                                     wpt_point handles[2]);

/* Moves one of them, and the other with it. A NULL `place` makes the tangent automatic again. */
WPT_API wpt_status wpt_network_set_handle(wpt_network *network, int32_t curve, wpt_id knot,
                                          bool ahead, const wpt_point *place, wpt_error *error);

/*
 * Lays a way like the paths among `ids`, `distance` to their left as seen from above, or below 0
 * to their right. Curves stay curves. With `reversed` its links run the other way.
 */
WPT_API wpt_status wpt_network_lay_parallel(wpt_network *network, const wpt_id *ids, size_t count,
                                            double distance, bool reversed, wpt_ids *created,
                                            wpt_error *error);

#define WPT_MIN_RING_RADIUS 7 /* metres */

/* Moves or resizes a ring of wpt_network_make_roundabout(). Its arms aim at the new centre. */
WPT_API wpt_status wpt_network_set_roundabout(wpt_network *network, int32_t ring, wpt_point centre,
                                              double radius, wpt_error *error);

/* Gives all the ring's links this many lanes, and a width to suit. */
WPT_API wpt_status wpt_network_set_roundabout_lanes(wpt_network *network, int32_t ring,
                                                    int32_t lanes, wpt_error *error);

/* A pavement's recipe is in the fields of its road's links: see wpt_link. */
typedef enum wpt_paving {
    WPT_PAVING_NONE,
    WPT_PAVING_SIDE,           /* a footpath's waypoint beside its road */
    WPT_PAVING_CROSSING,       /* a road's waypoint that keeps its distance from a junction */
    WPT_PAVING_FIXED_CROSSING, /* a road's waypoint at which the designer wants a crossing */
} wpt_paving;

WPT_API wpt_paving wpt_network_paving(const wpt_network *network, wpt_id id);

/* Asks for a crossing at a waypoint in the course of a paved road, or takes either sort away. */
WPT_API wpt_status wpt_network_set_crossing(wpt_network *network, wpt_id id, bool crossing,
                                            wpt_error *error);

/*
 * Gives each street with a link among `ids` the loose footpaths that run along it, as its
 * pavements, and lays them again. So it does with pavements that were moved by hand.
 */
WPT_API wpt_status wpt_network_adopt_pavements(wpt_network *network, const wpt_id *ids,
                                               size_t count, wpt_error *error);

/*
 * Takes away the pavement, from junction to junction, that each of these pavement's waypoints lies
 * in, and the crossings among them. A road's waypoints stand for both sides of their links.
 */
WPT_API wpt_status wpt_network_remove_pavements(wpt_network *network, const wpt_id *ids,
                                                size_t count, wpt_error *error);

WPT_END_DECLS

#endif
