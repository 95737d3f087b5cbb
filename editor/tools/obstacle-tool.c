/* The obstacle tool: drag out a disc, or click the corners of a polygon. */
#include "tools/tool.h"

#include "document/point.h"
#include "document/query.h"
#include "tools/pick.h"
#include "tools/snap.h"

#include <glib/gi18n.h>

#define MOST_CORNERS 256

typedef struct ObstacleState {
    size_t count;
    wpt_point corners[MOST_CORNERS];
} ObstacleState;

static wpt_point snapped(const Gesture *gesture, const Pointer *pointer)
{
    const ObstacleState *state = gesture->state;
    const wpt_point *origin = state->count > 0 ? &state->corners[state->count - 1] : NULL;
    return snap_pointer(gesture->document, pointer, origin, MAGNETS_ALL).point;
}

static wpt_obstacle dragged_disc(const Gesture *gesture)
{
    wpt_obstacle disc = query_obstacle(gesture->document, WPT_NO_ID);
    disc.position = snapped(gesture, &gesture->pressed);
    disc.radius = units_tidy(plane_distance(disc.position, gesture->now.at), gesture->now.pixel);
    return disc;
}

static void add(Gesture *gesture, const wpt_obstacle *obstacle)
{
    int32_t id;
    gesture_begin_step(gesture, _("Add Obstacle"));
    if (gesture_check(gesture, wpt_network_add_obstacle(document_get_network(gesture->document),
                                                        obstacle, &id, &gesture->error)))
        selection_pick_obstacles(document_get_selection(gesture->document), &id, 1,
                                 SELECTION_REPLACE);
    gesture_reset(gesture);
}

static void close_polygon(Gesture *gesture)
{
    const ObstacleState *state = gesture->state;
    if (state->count < 3)
        return;
    wpt_obstacle polygon = query_obstacle(gesture->document, WPT_NO_ID);
    polygon.points = state->corners;
    polygon.point_count = state->count;
    add(gesture, &polygon);
}

static void release(Gesture *gesture)
{
    ObstacleState *state = gesture->state;
    if (state->count == 0 && gesture->dragging) {
        wpt_obstacle disc = dragged_disc(gesture);
        add(gesture, &disc);
    } else if (state->count == MOST_CORNERS ||
               (state->count > 0 &&
                (pick_is_near(&gesture->now, state->corners[0]) ||
                 pick_is_near(&gesture->now, state->corners[state->count - 1])))) {
        close_polygon(gesture);
    } else {
        wpt_point corner = snapped(gesture, &gesture->now);
        state->corners[state->count++] = corner;
    }
}

static bool escape(Gesture *gesture)
{
    ObstacleState *state = gesture->state;
    bool had_begun = state->count > 0;
    gesture_reset(gesture);
    return had_begun;
}

static const char *hint(const Gesture *gesture)
{
    const ObstacleState *state = gesture->state;
    if (state->count == 0)
        return _("Drag out a round obstacle, or click the corners of a polygon.");
    return _("Click the next corner. Click the first, or press Enter, to close the polygon.");
}

static void sketch_outline(const Gesture *gesture, const Sketch *sketch)
{
    const ObstacleState *state = gesture->state;
    WpColour colour = sketch->palette->selection;
    if (state->count == 0 && gesture->dragging) {
        wpt_obstacle disc = dragged_disc(gesture);
        sketch_ring(sketch, disc.position, disc.radius, colour);
        sketch_length(sketch, gesture->document, gesture->now.at, disc.radius);
    }
    for (size_t i = 0; i < state->count; i++) {
        bool is_last = i + 1 == state->count;
        sketch_line(sketch, state->corners[i],
                    is_last ? snapped(gesture, &gesture->now) : state->corners[i + 1], colour,
                    is_last ? STROKE_DASHED : STROKE_SOLID);
        sketch_handle(sketch, state->corners[i]);
    }
}

const Tool obstacle_tool = {
    .name = "obstacle",
    .state_size = sizeof(ObstacleState),
    .hint = hint,
    .release = release,
    .confirm = close_polygon,
    .escape = escape,
    .sketch = sketch_outline,
};
