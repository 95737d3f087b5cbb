/* The junction at the selected waypoint, as the junction tool and the inspector both edit it. */
#ifndef EDITOR_JUNCTION_H
#define EDITOR_JUNCTION_H

#include "document/document.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(wpt_intersection, wpt_intersection_free)

/* A new copy, or NULL if that waypoint, or the one selected, is at no junction of roads. */
wpt_intersection *junction_at(Document *document, wpt_id id);
wpt_intersection *junction_selected(Document *document);

/* The waypoint whose signal rules at `id`: its junction's, or else `id` itself. */
wpt_id junction_ruling_signal(Document *document, wpt_id id);

/* The phase that is shown on the canvas, or WPT_NO_INDEX. */
size_t junction_shown_phase(Document *document, const wpt_intersection *junction);

/*
 * Before a change to the first `count` phases of a copy. It drops the later ones that only stand in
 * for turns without a green, so that they do not become the designer's.
 */
void junction_drop_stand_ins(wpt_intersection *junction, size_t count);

/* Within an undo step: gives a turn green in a phase, or takes that away. */
wpt_status junction_toggle_green(Document *document, wpt_intersection *junction, size_t turn,
                                 size_t phase, wpt_error *error);

/* What a turn meets in a phase in which it has green, and must mind. */
typedef enum GreenKind {
    GREEN_NONE,
    GREEN_PROTECTED,
    GREEN_PERMITTED, /* it turns across oncoming traffic */
    GREEN_CONFLICTING,
} GreenKind;

GreenKind junction_green(Document *document, const wpt_intersection *junction, size_t turn,
                         size_t phase);

/* The side that crosses oncoming traffic. */
wpt_turn junction_far_side(Document *document);

/* The compass point, such as "NE", from which an approach comes. Translated. */
const char *junction_bearing(const wpt_leg *approach);
/* The same for any direction, with y up. */
const char *compass_point(double x, double y);

#endif
