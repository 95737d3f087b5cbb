/* Waypoints and obstacles together, for the commands that move, copy and remove both. */
#ifndef EDITOR_ITEMS_H
#define EDITOR_ITEMS_H

#include "document/document.h"

/* Where a point goes: a linear map about `centre`, and then `offset`. */
typedef struct PlaneMap {
    wpt_point centre, offset;
    double xx, xy, yx, yy;
} PlaneMap;

/* What is selected. A selected link counts as its two ends. */
wpt_items items_selected(Document *document);
void items_clear(wpt_items *items);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(wpt_items, items_clear)

void items_select(Document *document, const wpt_items *items, SelectionMode mode);

/* Round the waypoints' centres and the whole of the obstacles. */
wpt_rect items_bounds(Document *document, const wpt_items *items);
wpt_point items_centre(Document *document, const wpt_items *items);

wpt_status items_shift(Document *document, const wpt_items *items, wpt_point offset,
                       wpt_error *error);
wpt_status items_map_obstacles(Document *document, const wpt_items *items, const PlaneMap *map,
                               wpt_error *error);

#endif
