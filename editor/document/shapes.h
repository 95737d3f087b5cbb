/* What the selection says about curves, roundabouts and the roads among it. Needs no display. */
#ifndef EDITOR_SHAPES_H
#define EDITOR_SHAPES_H

#include "document/document.h"

/* The roundabout that a waypoint lies on. */
bool shapes_ring_at(Document *document, wpt_id id, wpt_recipe *ring);
/* The roundabout that all the selection lies on. */
bool shapes_selected_ring(Document *document, wpt_recipe *ring);
/* The roundabout whose island holds a point. Costs a pass over the recipes. */
bool shapes_ring_round(Document *document, wpt_point point, wpt_recipe *ring);
void shapes_select_ring(Document *document, const wpt_recipe *ring, SelectionMode mode);

/*
 * The ids of the curves through the one selected waypoint, or with a link among what is selected,
 * as a new array. A large selection has none.
 */
GArray *shapes_selected_curves(Document *document);

/*
 * The link from `from` to `to`, lengthened both ways past the waypoints that `passes` allows and
 * that are no junction, as a new array of wpt_id in order.
 */
GArray *shapes_span(Document *document, wpt_id from, wpt_id to,
                    bool (*passes)(const wpt_network *network, wpt_id id));

/*
 * The selected roads, or those among the selected waypoints, as a new array of wpt_link_ends. Each
 * is listed once, and runs as its path does.
 */
GArray *shapes_selected_roads(Document *document);
/* About `most` of them, each in a direction that it has. */
GArray *shapes_some_selected_roads(Document *document, size_t most);

#endif
