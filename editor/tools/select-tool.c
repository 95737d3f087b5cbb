/* The select tool: click, Shift-click, box-select, and drag what is selected or its handles. */
#include "tools/tool.h"

#include "document/point.h"
#include "document/query.h"
#include "document/shapes.h"
#include "tools/drop.h"
#include "tools/handles.h"
#include "tools/marks.h"
#include "tools/pick.h"
#include "tools/shape-handles.h"
#include "tools/snap.h"

#include <glib/gi18n.h>

/* Moving more waypoints than this would take a good part of a frame. */
#define MOST_MOVED_LIVE 1000

typedef enum Grip {
    GRIP_BOX,
    GRIP_HANDLE,
    GRIP_SHAPE_HANDLE,
    GRIP_RING,
    GRIP_WAYPOINT,
    GRIP_LINK,
    GRIP_ROOT,
    GRIP_OBSTACLE,
} Grip;

typedef struct SelectState {
    Grip grip;
    wpt_id id;         /* of the waypoint, root or obstacle */
    size_t handle;     /* its index */
    ShapeHandle shape; /* or this; a ring is dragged by its centre's */
    SelectedLink link; /* in the direction of the side that was clicked */
    wpt_point start;   /* where the thing was at the press */
    Snap snap;         /* where the pointer wants it */
    wpt_point place;   /* and where it is now */
    bool was_selected;
    bool is_heavy; /* an outline moves in its stead until the release */
    wpt_rect outline;
    bool joins; /* at the release, the waypoint becomes one with `target` */
    Target target;
} SelectState;

static SelectState find_grip(Document *document, const Pointer *pointer)
{
    Selection *selection = document_get_selection(document);
    ShapeHandle shape;
    if (shape_handles_pick(document, pointer, &shape))
        return (SelectState){GRIP_SHAPE_HANDLE, .shape = shape, .was_selected = true};
    size_t handle = handles_pick(document, pointer);
    if (handle != WPT_NO_INDEX)
        return (SelectState){GRIP_HANDLE, .handle = handle, .was_selected = true};

    wpt_id id = pick_waypoint(document, pointer, ANY_KIND), root = pick_root(document, pointer);
    wpt_id obstacle = pick_obstacle(document, pointer);
    wpt_point at = query_position(document, id);
    bool is_selected = selection_has_waypoint(selection, id);
    bool on_centre = id != WPT_NO_ID && (is_selected || pick_is_near(pointer, at));
    if (root != WPT_NO_ID && (root == selection_get_root(selection) || !on_centre))
        return (SelectState){GRIP_ROOT, root, .start = query_group(document, root).root};
    if (id != WPT_NO_ID && (on_centre || obstacle == WPT_NO_ID))
        return (SelectState){GRIP_WAYPOINT, id, .start = at, .was_selected = is_selected};
    if (obstacle != WPT_NO_ID) {
        wpt_obstacle found = query_obstacle(document, obstacle);
        return (SelectState){GRIP_OBSTACLE, obstacle,
                             .start = found.point_count ? found.points[0] : found.position,
                             .was_selected = selection_has_obstacle(selection, obstacle)};
    }
    wpt_link_place place;
    if (pick_link(document, pointer, ANY_KIND, &place))
        return (SelectState){GRIP_LINK, .link = {place.from, place.to},
                             .start = query_position(document, place.from),
                             .was_selected = pick_link_is_selected(document, &place)};
    wpt_recipe ring;
    if (shapes_ring_round(document, pointer->at, &ring))
        return (SelectState){GRIP_RING, ring.points[0].id, .start = ring.centre,
                             .was_selected = selection_has_waypoint(selection, ring.points[0].id) &&
                                             selection_has_waypoint(selection, ring.points[1].id)};
    return (SelectState){GRIP_BOX};
}

/* The link as the designer drew it, whatever a shape has laid in it. Control takes one piece. */
static void select_link(const Gesture *gesture, SelectionMode mode)
{
    const SelectState *state = gesture->state;
    Document *document = gesture->document;
    g_autoptr(GArray) span =
        shapes_span(document, state->link.from, state->link.to, wpt_network_is_laid);
    g_autoptr(GArray) links = g_array_new(FALSE, FALSE, sizeof(SelectedLink));
    g_array_append_val(links, state->link);
    for (guint i = 2; !gesture->pressed.control && i < 2 * span->len; i++) {
        SelectedLink link = {ids_of(span)[i / 2 - 1 + i % 2], ids_of(span)[i / 2 - i % 2]};
        if (wpt_network_has_link(document_get_network(document), link.from, link.to) &&
            (link.from != state->link.from || link.to != state->link.to))
            g_array_append_val(links, link);
    }
    selection_pick_links(document_get_selection(document), (SelectedLink *)links->data, links->len,
                         mode);
}

static void select_gripped(const Gesture *gesture, SelectionMode mode)
{
    const SelectState *state = gesture->state;
    Selection *selection = document_get_selection(gesture->document);
    wpt_recipe ring;
    switch (state->grip) {
    case GRIP_WAYPOINT:
        selection_pick_waypoints(selection, &state->id, 1, mode);
        break;
    case GRIP_LINK:
        select_link(gesture, mode);
        break;
    case GRIP_RING:
        if (shapes_ring_at(gesture->document, state->id, &ring))
            shapes_select_ring(gesture->document, &ring, mode);
        break;
    case GRIP_ROOT:
        document_get_options(gesture->document)->group = state->id;
        selection_pick_root(selection, state->id);
        break;
    case GRIP_OBSTACLE:
        selection_pick_obstacles(selection, &state->id, 1, mode);
        break;
    case GRIP_BOX:
        selection_pick_waypoints(selection, NULL, 0, mode);
        break;
    case GRIP_HANDLE:
    case GRIP_SHAPE_HANDLE:
        break;
    }
}

static void press(Gesture *gesture)
{
    SelectState *state = gesture->state;
    *state = find_grip(gesture->document, &gesture->now);
    state->place = state->start;
    /* A link waits for the release, since a drag from it is more often meant as a box. */
    if (state->grip != GRIP_BOX && state->grip != GRIP_LINK && !state->was_selected)
        select_gripped(gesture, gesture->now.shift ? SELECTION_ADD : SELECTION_REPLACE);
}

static bool is_boxing(const Gesture *gesture)
{
    const SelectState *state = gesture->state;
    return gesture->dragging &&
           (state->grip == GRIP_BOX || (state->grip == GRIP_LINK && !state->was_selected));
}

/* Decides whether there is too much to move at every motion. */
static void weigh_load(const Gesture *gesture)
{
    SelectState *state = gesture->state;
    g_auto(wpt_items) items = items_selected(gesture->document);
    if (state->grip == GRIP_ROOT) {
        GArray *members = query_members(gesture->document, state->id);
        items_clear(&items);
        items = (wpt_items){.waypoint_count = members->len};
        items.waypoints = (wpt_id *)(void *)g_array_free(members, FALSE);
    }
    state->is_heavy = items.waypoint_count + items.obstacle_count > MOST_MOVED_LIVE;
    state->outline = items_bounds(gesture->document, &items);
}

static void aim(const Gesture *gesture)
{
    SelectState *state = gesture->state;
    Pointer carried = gesture->now;
    carried.at = point_shifted(state->start, point_offset(gesture->pressed.at, gesture->now.at));
    bool moves_unselected = state->grip == GRIP_ROOT || state->grip == GRIP_LINK;
    state->snap = snap_pointer(gesture->document, &carried, &state->start,
                               moves_unselected ? MAGNETS_NONE : MAGNETS_UNSELECTED);
    state->snap.point.z = state->start.z;
    state->joins = state->grip == GRIP_WAYPOINT &&
                   selection_get_single(document_get_selection(gesture->document)) == state->id &&
                   drop_find(gesture->document, state->id, &carried, &state->target);
    if (state->joins)
        state->snap = (Snap){
            {state->target.point.x, state->target.point.y, state->start.z}, WPT_NO_ID, WPT_NO_ID};
}

static wpt_status move_gripped(Gesture *gesture)
{
    SelectState *state = gesture->state;
    Document *document = gesture->document;
    wpt_point offset = point_offset(state->place, state->snap.point);
    state->place = state->snap.point;
    if (state->grip == GRIP_ROOT)
        return wpt_network_move_group(document_get_network(document), state->id, state->place,
                                      &gesture->error);
    if (command_run(command_find("move-by"), document, &offset, &gesture->error))
        return WPT_OK;
    return gesture->error.status;
}

static void drag_shape(Gesture *gesture)
{
    const SelectState *state = gesture->state;
    Pointer carried = gesture->now;
    carried.at = point_shifted(state->shape.at, point_offset(gesture->pressed.at, gesture->now.at));
    gesture_begin_step(gesture, state->shape.part == SHAPE_CENTRE ? _("Move") : _("Move Handle"));
    gesture_check(gesture,
                  shape_handles_drag(gesture->document, &state->shape, &carried, &gesture->error));
}

static void drag(Gesture *gesture)
{
    SelectState *state = gesture->state;
    wpt_recipe ring;
    if (is_boxing(gesture))
        return;
    if (!gesture->in_step && state->grip != GRIP_SHAPE_HANDLE && state->grip != GRIP_HANDLE &&
        shapes_selected_ring(gesture->document, &ring))
        *state = (SelectState){GRIP_SHAPE_HANDLE, .shape = {SHAPE_CENTRE, ring.id, WPT_NO_ID,
                                                            ring.centre, ring.centre}};
    if (state->grip == GRIP_SHAPE_HANDLE) {
        drag_shape(gesture);
        return;
    }
    if (state->grip == GRIP_HANDLE) {
        gesture_begin_step(gesture, _("Resize"));
        gesture_check(gesture, handles_drag(gesture->document, state->handle, &gesture->now,
                                            &gesture->error));
        return;
    }
    if (!gesture->in_step)
        weigh_load(gesture);
    gesture_begin_step(gesture, _("Move"));
    aim(gesture);
    if (!state->is_heavy)
        gesture_check(gesture, move_gripped(gesture));
}

static void select_box(const Gesture *gesture, SelectionMode mode)
{
    wpt_rect box = rect_joined(point_surroundings(gesture->pressed.at, 0, 0),
                               point_surroundings(gesture->now.at, 0, 0));
    g_autoptr(GArray) ids = pick_box(gesture->document, box);
    g_autoptr(GArray) obstacles = query_obstacles_within(gesture->document, box);
    items_select(gesture->document,
                 &(wpt_items){ids_of(ids), ids->len, ids_of(obstacles), obstacles->len}, mode);
}

static void release(Gesture *gesture)
{
    SelectState *state = gesture->state;
    Document *document = gesture->document;
    bool shift = gesture->pressed.shift;
    if (is_boxing(gesture)) {
        select_box(gesture, shift ? SELECTION_ADD : SELECTION_REPLACE);
    } else if (gesture->dragging) {
        if (state->is_heavy)
            gesture_check(gesture, move_gripped(gesture));
        else if (state->joins)
            gesture_check(gesture, drop_join(document, state->id, &state->target, &gesture->error));
    } else if (state->grip == GRIP_SHAPE_HANDLE && state->shape.part < SHAPE_CENTRE &&
               gesture->pressed.clicks == 2) {
        gesture_begin_step(gesture, _("Move Handle"));
        gesture_check(gesture,
                      wpt_network_set_handle(document_get_network(document), state->shape.recipe,
                                             state->shape.knot, true, NULL, &gesture->error));
    } else if ((state->grip == GRIP_WAYPOINT || state->grip == GRIP_LINK) &&
               gesture->pressed.clicks == 2 && !shift) {
        select_gripped(gesture, SELECTION_REPLACE);
        command_run(command_find("select-path"), document, NULL, &gesture->error);
    } else if (state->was_selected || state->grip == GRIP_BOX || state->grip == GRIP_LINK) {
        select_gripped(gesture, shift ? SELECTION_TOGGLE : SELECTION_REPLACE);
    }
}

static const char *hint(const Gesture *gesture)
{
    if (is_boxing(gesture))
        return _("Release to select what lies in the box.");
    if (gesture->dragging && ((const SelectState *)gesture->state)->joins)
        return _("Release to join them. Hold Ctrl to keep them apart.");
    if (gesture->dragging)
        return _("Shift snaps the angle, Ctrl turns snapping off, Escape takes the drag back.");
    if (selection_is_empty(document_get_selection(gesture->document)))
        return _("Click a waypoint or a link, or drag a box. Scroll to zoom, hold Space to pan.");
    return _("Drag to move. Shift-click selects more, and a double click the whole path.");
}

static void sketch_outline(const SelectState *state, const Sketch *sketch)
{
    wpt_point offset = point_offset(state->start, state->snap.point);
    wpt_rect box = state->outline;
    sketch_box(sketch, point_shifted((wpt_point){box.min_x, box.min_y, 0}, offset),
               point_shifted((wpt_point){box.max_x, box.max_y, 0}, offset));
}

static void sketch_hover(const Gesture *gesture, const Sketch *sketch)
{
    Document *document = gesture->document;
    wpt_id id = gesture->hovering ? pick_waypoint(document, &gesture->now, ANY_KIND) : WPT_NO_ID;
    if (id != WPT_NO_ID && !selection_has_waypoint(document_get_selection(document), id))
        sketch_ring(sketch, query_position(document, id), query_waypoint(document, id).width / 2,
                    sketch->palette->waypoint);
}

static void sketch_selection(const Gesture *gesture, const Sketch *sketch)
{
    const SelectState *state = gesture->state;
    Document *document = gesture->document;
    if (is_boxing(gesture)) {
        sketch_box(sketch, gesture->pressed.at, gesture->now.at);
    } else if (gesture->dragging && state->grip != GRIP_HANDLE &&
               state->grip != GRIP_SHAPE_HANDLE) {
        snap_sketch(&state->snap, document, sketch);
        if (state->joins)
            target_sketch(&state->target, document, sketch);
        if (state->is_heavy)
            sketch_outline(state, sketch);
    } else if (gesture->dragging) {
        wpt_id id = selection_get_single(document_get_selection(document));
        if (id != WPT_NO_ID && state->grip == GRIP_HANDLE)
            sketch_length(sketch, document, gesture->now.at, query_waypoint(document, id).width);
    } else {
        marks_sketch(document, sketch);
        sketch_hover(gesture, sketch);
    }
    shape_handles_sketch(document, sketch);
    g_autoptr(GArray) handles = handles_list(document, 1 / sketch->camera->zoom);
    for (guint i = 0; i < handles->len; i++)
        sketch_handle(sketch, g_array_index(handles, wpt_point, i));
}

const Tool select_tool = {
    .name = "select",
    .state_size = sizeof(SelectState),
    .hint = hint,
    .press = press,
    .drag = drag,
    .release = release,
    .sketch = sketch_selection,
};
