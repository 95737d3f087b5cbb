/* Explains the selection on the canvas: where Insert acts, banned turns, an order's stops. */
#ifndef EDITOR_MARKS_H
#define EDITOR_MARKS_H

#include "tools/sketch.h"

void marks_sketch(Document *document, const Sketch *sketch);

#endif
