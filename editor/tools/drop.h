/* Joins a dragged waypoint to what it is dropped on. */
#ifndef EDITOR_DROP_H
#define EDITOR_DROP_H

#include "tools/target.h"

/*
 * Finds what `dragged` would join at `pointer`: another waypoint or, for the end of a path, a link.
 * False if there is nothing, or if Control is held.
 */
bool drop_find(Document *document, wpt_id dragged, const Pointer *pointer, Target *target);

/* Merges `dragged` into the target, and selects that. */
wpt_status drop_join(Document *document, wpt_id dragged, Target *target, wpt_error *error);

#endif
