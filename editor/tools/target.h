/* Where a way is drawn to: a waypoint that is there, a place on a link, or open ground. */
#ifndef EDITOR_TARGET_H
#define EDITOR_TARGET_H

#include "tools/snap.h"

typedef struct Target {
    wpt_id id; /* the waypoint, or WPT_NO_ID while there is none yet */
    wpt_point point;
    bool on_link;
    wpt_link_place link;
    Snap snap; /* on open ground */
} Target;

/* The selected waypoint, if the kind of way being drawn can go on from it; or else WPT_NO_ID. */
wpt_id target_anchor(Document *document);
/* What a waypoint drawn from `anchor`, which may be WPT_NO_ID, is like. */
wpt_waypoint target_template(Document *document, wpt_id anchor);
/* The width in effect of such a waypoint. */
double target_width(Document *document, wpt_id anchor);

/* Control makes it open ground, whatever is there. `origin` may be NULL. */
Target target_find(Document *document, const Pointer *pointer, const wpt_point *origin);
/* Gives the target a waypoint, if it has none. */
wpt_status target_realise(Document *document, wpt_id anchor, Target *target, wpt_error *error);
/* And links `anchor`, unless that is WPT_NO_ID, to it. */
wpt_status target_extend(Document *document, wpt_id anchor, Target *target, wpt_error *error);

void target_sketch(const Target *target, Document *document, const Sketch *sketch);

#endif
