/* The strokes with which tools draw over the network. Positions are in the world. */
#ifndef EDITOR_SKETCH_H
#define EDITOR_SKETCH_H

#include "document/document.h"
#include "paint/camera.h"
#include "paint/palette.h"

typedef struct Sketch {
    cairo_t *cr; /* in pixels */
    const WpCamera *camera;
    const WpPalette *palette;
} Sketch;

typedef enum Stroke {
    STROKE_SOLID,
    STROKE_DASHED,
    STROKE_GUIDE, /* a hairline */
} Stroke;

void sketch_line(const Sketch *sketch, wpt_point from, wpt_point to, WpColour colour,
                 Stroke stroke);
/* A see-through way, `width` world units across. */
void sketch_way(const Sketch *sketch, const wpt_point *points, size_t count, double width);
/* An arrow that bends at `via`. */
void sketch_turn(const Sketch *sketch, wpt_point from, wpt_point via, wpt_point to,
                 WpColour colour);
/* A circle of that radius in the world, but large enough to see. */
void sketch_ring(const Sketch *sketch, wpt_point centre, double radius, WpColour colour);
void sketch_box(const Sketch *sketch, wpt_point corner, wpt_point opposite);
void sketch_handle(const Sketch *sketch, wpt_point at);
void sketch_round_handle(const Sketch *sketch, wpt_point at);
/* Plain text on a small plate, centred `rise` pixels above the point. */
void sketch_label(const Sketch *sketch, wpt_point at, double rise, const char *text,
                  WpColour colour);
/* Labels the point with a length in the document's units. */
void sketch_length(const Sketch *sketch, Document *document, wpt_point at, double length);

#endif
