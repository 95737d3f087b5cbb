/* Finds what lies under the pointer. What is hidden or locked is never found. */
#ifndef EDITOR_PICK_H
#define EDITOR_PICK_H

#include "tools/toolbox.h"

/* How far a click may miss. */
#define PICK_PIXELS 8

/* Sets of wpt_kind values. */
#define KIND_BIT(kind) (1U << (kind))
#define ANY_KIND (~0U)

/* Of several on one spot a selected one wins, then the newest. WPT_NO_ID if there is none. */
wpt_id pick_waypoint(Document *document, const Pointer *pointer, unsigned kinds);
/* The link's ends are in the direction of the side that the pointer is on. */
bool pick_link(Document *document, const Pointer *pointer, unsigned kinds, wpt_link_place *place);
/* Whether that link is selected, itself or by both its ends. */
bool pick_link_is_selected(Document *document, const wpt_link_place *place);
wpt_id pick_obstacle(Document *document, const Pointer *pointer);
wpt_id pick_root(Document *document, const Pointer *pointer);
/* The waypoints whose centres lie between two corners, in order of id, as a new array. */
GArray *pick_box(Document *document, wpt_rect box);

/* Whether the pointer is close enough to a point to mean it. */
bool pick_is_near(const Pointer *pointer, wpt_point point);

#endif
