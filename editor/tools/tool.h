/* What a tool is: a small state machine that the toolbox drives. */
#ifndef EDITOR_TOOL_H
#define EDITOR_TOOL_H

#include "tools/toolbox.h"

typedef struct Gesture {
    Document *document;
    void *state; /* the tool's own; zeroes at first and after gesture_reset() */
    size_t state_size;
    Pointer now;     /* the latest pointer */
    Pointer pressed; /* and that of the latest press */
    bool hovering;   /* the pointer is over the canvas */
    bool held;       /* the button is down */
    bool dragging;   /* and has moved too far for a click */
    bool in_step;    /* an undo step is open, which the release closes */
    wpt_error error; /* for the library's calls; see gesture_check() */
    ToolAsk ask;
    void *ask_data;
} Gesture;

/* All but `name` and `hint` may be left out. */
typedef struct Tool {
    const char *name;
    size_t state_size;
    const char *(*hint)(const Gesture *gesture);
    void (*press)(Gesture *gesture);
    void (*drag)(Gesture *gesture);
    void (*release)(Gesture *gesture);
    void (*confirm)(Gesture *gesture);
    /* Drops what is unfinished. False if there was nothing. */
    bool (*escape)(Gesture *gesture);
    void (*sketch)(const Gesture *gesture, const Sketch *sketch);
} Tool;

extern const Tool select_tool, draw_tool, curve_tool, grid_tool, obstacle_tool, order_tool,
    junction_tool, slip_tool, backdrop_tool;

/* Opens the gesture's one undo step, unless it is open. `label` is translated. */
void gesture_begin_step(Gesture *gesture, const char *label);
/* On a failure, shows the gesture's error and takes back the gesture. Returns whether all is well.
 */
bool gesture_check(Gesture *gesture, wpt_status status);
void gesture_reset(Gesture *gesture);

#endif
