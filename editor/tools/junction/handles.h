/* What the junction tool shows to be clicked or dragged, and where. Positions are in the world. */
#ifndef EDITOR_JUNCTION_HANDLES_H
#define EDITOR_JUNCTION_HANDLES_H

#include "document/junction.h"
#include "tools/toolbox.h"

typedef enum JunctionPart {
    PART_NONE,
    PART_LANE_IN,
    PART_LANE_OUT,
    PART_SIGN,   /* who gives way */
    PART_POCKET, /* adds a turn pocket */
    PART_TURN,   /* while a phase is shown */
} JunctionPart;

typedef struct JunctionHandle {
    JunctionPart part;
    size_t index; /* of its leg, or of its turn */
    int32_t lane;
    wpt_turn side; /* of a pocket */
    wpt_point at;
} JunctionHandle;

/* A new array of all but the turns. `pixel` is in world units. */
GArray *junction_handles(Document *document, const wpt_intersection *junction, double pixel);
JunctionHandle junction_pick(Document *document, const wpt_intersection *junction,
                             const Pointer *pointer);

enum {
    TURN_POINTS = 17
};

/* The line from a lane of a turn's approach to a lane of its exit. */
void junction_trace(Document *document, const wpt_intersection *junction, const wpt_turning *turn,
                    int from_lane, int to_lane, wpt_point points[TURN_POINTS]);
/* The one line that stands for a whole turn. False if it is banned. */
bool junction_trace_turn(Document *document, const wpt_intersection *junction, size_t turn,
                         wpt_point points[TURN_POINTS]);

/* sketch.c. `lane` is the one whose connections stand out, if it is a PART_LANE_IN. */
void junction_sketch(Document *document, const wpt_intersection *junction, const Sketch *sketch,
                     JunctionHandle lane, JunctionHandle hovered);

#endif
