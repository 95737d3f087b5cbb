/* What the other shapes and the road types need of pavements. All of it runs within an edit. */
#ifndef WAYPOINT_SHAPE_PAVEMENT_H
#define WAYPOINT_SHAPE_PAVEMENT_H

#include "shape/live/shaping.h"

/* A change of a waypoint's or a link's kind also changes the streets at the links' other ends. */
wpt_status pavements_touch_roads(const shaping *work, const id_array *edited);

/*
 * The next step after edits to these waypoints, which are sorted. If `alone`, nothing but
 * waypoints has changed, so those of a pavement may have been moved by hand.
 */
wpt_status pavements_take_in_edits(shaping *work, const id_array *edited, bool alone);

/* Lays the pavements of every street that has one of `touched`, which include the `edited`. */
wpt_status pavements_lay(shaping *work, id_array *touched, const id_array *edited);

wpt_status pavements_reconcile(shaping *work, id_array *all);

/* It lays nothing yet. With `straighten`, it forgets what was moved by hand. */
wpt_status pavements_adopt(shaping *work, const wpt_id *ids, size_t count, bool straighten);

/* Takes the pavements off the streets among `chosen`. Sets `any` if there were some. */
wpt_status pavements_detach(shaping *work, const id_array *chosen, bool *any);

#endif
