/* The steps of drawing a way, which the curve tool shares with the draw tool. */
#ifndef EDITOR_DRAW_H
#define EDITOR_DRAW_H

#include "tools/target.h"
#include "tools/tool.h"

/* A tool that uses these steps starts its state with this. */
typedef struct DrawState {
    wpt_id anchor;
    wpt_id placed; /* follows the pointer until the release, or WPT_NO_ID */
} DrawState;

Target draw_find_target(const Gesture *gesture, wpt_id anchor);

/* Extends the way to the pointer. */
void draw_press(Gesture *gesture, bool curved);
void draw_drag(Gesture *gesture);
void draw_confirm(Gesture *gesture);
bool draw_end_way(Gesture *gesture);
void draw_sketch(const Gesture *gesture, const Sketch *sketch, bool curved);

#endif
