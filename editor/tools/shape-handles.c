/* Lists, draws and drags the handles of curves and roundabouts. */
#include "tools/shape-handles.h"

#include "document/point.h"
#include "document/query.h"
#include "document/shapes.h"
#include "tools/pick.h"
#include "tools/snap.h"

/* Any closer to its base, and a handle would be in the way of dragging that. */
#define LEAST_ARM_PIXELS 14

static void add_handle(GArray *handles, ShapeHandle handle, double pixel)
{
    if (handle.part == SHAPE_CENTRE ||
        plane_distance(handle.at, handle.base) >= LEAST_ARM_PIXELS * pixel)
        g_array_append_val(handles, handle);
}

static GArray *list_handles(Document *document, double pixel)
{
    wpt_network *network = document_get_network(document);
    GArray *handles = g_array_new(FALSE, FALSE, sizeof(ShapeHandle));
    wpt_id knot = selection_get_single(document_get_selection(document));
    const int32_t *curves;
    wpt_point places[2];
    for (size_t i = wpt_network_recipes_at(network, knot, &curves); i-- > 0;) {
        if (!wpt_network_get_handles(network, curves[i], knot, places))
            continue;
        for (ShapePart part = SHAPE_TANGENT_BEHIND; part <= SHAPE_TANGENT_AHEAD; part++)
            add_handle(
                handles,
                (ShapeHandle){part, curves[i], knot, places[part], query_position(document, knot)},
                pixel);
    }
    wpt_recipe ring;
    if (shapes_selected_ring(document, &ring)) {
        /* Between two of the ring's waypoints, so that it hides neither. */
        wpt_point gap = point_between(query_position(document, ring.points[1].id),
                                      query_position(document, ring.points[2].id), 0.5);
        wpt_point rim =
            point_along(ring.centre, plane_direction(plane_heading(ring.centre, gap)), ring.radius);
        add_handle(handles, (ShapeHandle){SHAPE_RADIUS, ring.id, WPT_NO_ID, rim, ring.centre},
                   pixel);
        add_handle(handles,
                   (ShapeHandle){SHAPE_CENTRE, ring.id, WPT_NO_ID, ring.centre, ring.centre},
                   pixel);
    }
    return handles;
}

bool shape_handles_pick(Document *document, const Pointer *pointer, ShapeHandle *handle)
{
    g_autoptr(GArray) handles = list_handles(document, pointer->pixel);
    for (guint i = 0; i < handles->len; i++) {
        *handle = g_array_index(handles, ShapeHandle, i);
        if (pick_is_near(pointer, handle->at))
            return true;
    }
    return false;
}

wpt_status shape_handles_drag(Document *document, const ShapeHandle *handle, const Pointer *pointer,
                              wpt_error *error)
{
    wpt_network *network = document_get_network(document);
    wpt_point place = snap_pointer(document, pointer, &handle->base, MAGNETS_NONE).point;
    wpt_recipe ring;
    if (handle->part < SHAPE_CENTRE)
        return wpt_network_set_handle(network, handle->recipe, handle->knot,
                                      handle->part == SHAPE_TANGENT_AHEAD, &place, error);
    if (!wpt_network_get_recipe(network, handle->recipe, &ring, sizeof ring))
        return WPT_OK;
    if (handle->part == SHAPE_CENTRE)
        ring.centre = (wpt_point){place.x, place.y, ring.centre.z};
    else
        ring.radius = fmax(units_tidy(plane_distance(ring.centre, pointer->at), pointer->pixel),
                           query_length(document, WPT_MIN_RING_RADIUS));
    wpt_status status =
        wpt_network_set_roundabout(network, ring.id, ring.centre, ring.radius, error);
    /* It may have other waypoints now. */
    if (status == WPT_OK && wpt_network_get_recipe(network, ring.id, &ring, sizeof ring))
        shapes_select_ring(document, &ring, SELECTION_REPLACE);
    return status;
}

static void sketch_knots(Document *document, const Sketch *sketch)
{
    g_autoptr(GArray) curves = shapes_selected_curves(document);
    for (guint i = 0; i < curves->len; i++) {
        wpt_recipe curve;
        wpt_network_get_recipe(document_get_network(document), ids_of(curves)[i], &curve,
                               sizeof curve);
        for (size_t j = 0; j < curve.point_count; j++)
            if (curve.points[j].role == WPT_ROLE_KNOT)
                sketch_handle(sketch, query_position(document, curve.points[j].id));
    }
}

void shape_handles_sketch(Document *document, const Sketch *sketch)
{
    g_autoptr(GArray) handles = list_handles(document, 1 / sketch->camera->zoom);
    for (guint i = 0; i < handles->len; i++) {
        const ShapeHandle *handle = &g_array_index(handles, ShapeHandle, i);
        sketch_line(sketch, handle->base, handle->at, sketch->palette->selection, STROKE_GUIDE);
        sketch_round_handle(sketch, handle->at);
    }
    sketch_knots(document, sketch);
}
