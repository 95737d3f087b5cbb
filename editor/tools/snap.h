/* Turns the pointer's place into the place that the designer means. */
#ifndef EDITOR_SNAP_H
#define EDITOR_SNAP_H

#include "tools/toolbox.h"

typedef struct Snap {
    wpt_point point;
    wpt_id same_x, same_y; /* waypoints that it lines up with, or WPT_NO_ID */
} Snap;

/* Which waypoints a point lines up with. Those that move along with it must not count. */
typedef enum Magnets {
    MAGNETS_ALL,
    MAGNETS_UNSELECTED,
    MAGNETS_NONE,
} Magnets;

/*
 * Snaps as the document's options say; Control turns all of it off. Angles are measured from
 * `origin`, which may be NULL, and Shift snaps them whatever the options.
 */
Snap snap_pointer(Document *document, const Pointer *pointer, const wpt_point *origin,
                  Magnets magnets);

/* Draws a guide to each waypoint that the point lines up with. */
void snap_sketch(const Snap *snap, Document *document, const Sketch *sketch);

#endif
