/* Explains the selection on the canvas: where Insert acts, banned turns, an order's stops. */
#include "tools/marks.h"

#include "document/point.h"
#include "document/query.h"

#include <glib/gi18n.h>

#define TURN_PIXELS 30
#define KERB_PIXELS 5
#define LABEL_PIXELS 50
/* Room for a label, in pixels. */
#define LABEL_HALF_WIDTH 27
#define LABEL_HALF_HEIGHT 13

/* The point that far from `from` towards `to`, but short of it. */
static wpt_point towards(wpt_point from, wpt_point to, double distance)
{
    double length = plane_distance(from, to);
    return length > 0 ? point_between(from, to, fmin(distance / length, 0.7)) : from;
}

static wpt_point aside(wpt_point point, wpt_point side, double distance)
{
    return (wpt_point){point.x + side.x * distance, point.y + side.y * distance, 0};
}

static void sketch_own_link(Document *document, const Sketch *sketch, const wpt_waypoint *waypoint,
                            wpt_id other, const char *text)
{
    if (other == WPT_NO_ID)
        return;
    double pixel = 1 / sketch->camera->zoom;
    wpt_point at = waypoint->position, end = query_position(document, other);
    double length = plane_distance(at, end);
    if (length == 0)
        return;
    /* Beside the link, since the preview labels the link itself with its chance. */
    wpt_point side = {(end.y - at.y) / length, (at.x - end.x) / length, 0};
    double clear = (fabs(side.x) * LABEL_HALF_WIDTH + fabs(side.y) * LABEL_HALF_HEIGHT) * pixel;
    double kerb = fmin(waypoint->width, query_waypoint(document, other).width) / 2;
    double gap = fmax(clear, kerb + KERB_PIXELS * pixel);
    /* It starts beyond the junction's other arms, and so may outrun a short link. */
    double label = gap + LABEL_PIXELS * pixel;
    wpt_point first = aside(point_between(at, end, gap / length), side, gap);
    wpt_point last = aside(point_between(at, end, fmax(length - gap, label) / length), side, gap);
    sketch_line(sketch, first, last, sketch->palette->hint, STROKE_DASHED);
    sketch_label(sketch, aside(point_between(at, end, label / length), side, gap + clear), 0, text,
                 sketch->palette->hint);
}

static void sketch_bans(Document *document, const Sketch *sketch, const wpt_waypoint *waypoint)
{
    const wpt_ban *bans;
    size_t count = wpt_network_bans(document_get_network(document), waypoint->id, &bans);
    double reach = waypoint->width / 2 + TURN_PIXELS / sketch->camera->zoom;
    wpt_point at = waypoint->position;
    for (size_t i = 0; i < count; i++) {
        wpt_point entry = towards(at, query_position(document, bans[i].from), reach);
        wpt_point exit = towards(at, query_position(document, bans[i].to), reach);
        sketch_turn(sketch, entry, at, exit, sketch->palette->error);
        sketch_label(sketch, point_between(point_between(entry, exit, 0.5), at, 0.4), 0, "×",
                     sketch->palette->error);
    }
}

static void sketch_waypoint(Document *document, const Sketch *sketch, wpt_id id)
{
    wpt_waypoint waypoint = query_waypoint(document, id);
    wpt_id previous, next;
    wpt_network_own_path(document_get_network(document), id, &previous, &next);
    sketch_own_link(document, sketch, &waypoint, previous, C_("insert", "before"));
    sketch_own_link(document, sketch, &waypoint, next, C_("insert", "after"));
    sketch_bans(document, sketch, &waypoint);
}

static void sketch_order(Document *document, const Sketch *sketch, int32_t id)
{
    wpt_order order = query_order(document, id);
    size_t count = order.waypoint_count;
    for (size_t i = 0; i < count; i++) {
        g_autofree char *number = g_strdup_printf("%zu", i + 1);
        sketch_label(sketch, query_position(document, order.waypoints[i]), 0, number,
                     sketch->palette->route);
    }
}

void marks_sketch(Document *document, const Sketch *sketch)
{
    Selection *selection = document_get_selection(document);
    if (selection_get_single(selection) != WPT_NO_ID)
        sketch_waypoint(document, sketch, selection_get_single(selection));
    if (selection_get_order(selection) != WPT_NO_ID)
        sketch_order(document, sketch, selection_get_order(selection));
}
