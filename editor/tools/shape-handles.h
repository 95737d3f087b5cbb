/* The handles of the selected shapes: a knot's tangents, and a roundabout's centre and radius. */
#ifndef EDITOR_SHAPE_HANDLES_H
#define EDITOR_SHAPE_HANDLES_H

#include "tools/toolbox.h"

typedef enum ShapePart {
    SHAPE_TANGENT_BEHIND,
    SHAPE_TANGENT_AHEAD,
    SHAPE_CENTRE,
    SHAPE_RADIUS,
} ShapePart;

typedef struct ShapeHandle {
    ShapePart part;
    int32_t recipe;
    wpt_id knot;
    wpt_point at, base; /* the second is its knot, or its ring's centre */
} ShapeHandle;

bool shape_handles_pick(Document *document, const Pointer *pointer, ShapeHandle *handle);

/* Puts the handle where the pointer wants it. */
wpt_status shape_handles_drag(Document *document, const ShapeHandle *handle, const Pointer *pointer,
                              wpt_error *error);

/* Also marks the knots of the selected curves. */
void shape_handles_sketch(Document *document, const Sketch *sketch);

#endif
