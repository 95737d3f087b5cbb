/* The handles of the selection: a waypoint's width, a disc's radius, a polygon's corners. */
#ifndef EDITOR_HANDLES_H
#define EDITOR_HANDLES_H

#include "tools/toolbox.h"

/* Where they are at this zoom, as a new array of wpt_point. */
GArray *handles_list(Document *document, double pixel);
/* The index of the one under the pointer, or WPT_NO_INDEX. */
size_t handles_pick(Document *document, const Pointer *pointer);
wpt_status handles_drag(Document *document, size_t index, const Pointer *pointer, wpt_error *error);

#endif
