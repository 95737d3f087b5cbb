/*
 * The shape of a curve in the plane: a cubic Bezier span from each knot to the next. Automatic
 * handles follow the circle through three knots, so moving one changes two spans on each side.
 * Everything is in the file's units.
 */
#ifndef WAYPOINT_SHAPE_SPLINE_H
#define WAYPOINT_SHAPE_SPLINE_H

#include "shape/live/shaping.h"

/* The place of the knot before or after a place in a curve, or WPT_NO_INDEX. */
size_t spline_next_knot(const wpt_recipe *curve, size_t place, bool ahead);

/* From a knot to its handle ahead or behind. There must be a span on that side. */
vector spline_handle(const wpt_network *network, const wpt_recipe *curve, size_t knot, bool ahead);

/* The direction in which a curve that ends on a ring would leave the ring's centre. */
vector spline_aim(const wpt_network *network, const wpt_recipe *curve, bool at_start);

/* The curve that ends at `end` with the link to `neighbour`, or NULL. */
const wpt_recipe *spline_ending_at(const wpt_network *network, wpt_id end, wpt_id neighbour,
                                   bool *at_start);

/* The gradient with which a curve leaves one of its ends, or NAN if nothing there decides it. */
double spline_end_slope(const wpt_network *network, const wpt_recipe *curve, bool at_start);

/* The handle that makes a circular arc of a span that leaves in `direction`, a unit vector. */
vector spline_arc_handle(vector chord, vector direction);

/* The handle at the free end of a span, from the chord to the other end and that end's handle. */
vector spline_free_handle(vector chord, vector other_handle);

/* The direction at the middle one of three knots. */
vector spline_direction(vector before, vector at, vector after);

typedef struct bezier {
    vector controls[4];
} bezier;

bezier spline_span(const wpt_network *network, const wpt_recipe *curve, size_t first, size_t last);
vector bezier_at(const bezier *span, double along);

/*
 * The parameter at which the span comes nearest to a point. Where it passes `near_enough` more than
 * once, the one nearest to `guess`.
 */
double bezier_nearest(const bezier *span, vector point, double guess, double near_enough);

#endif
