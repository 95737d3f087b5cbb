/* Snaps to the grid, to angles, and onto or into line with waypoints. */
#include "tools/snap.h"

#include "document/point.h"
#include "document/query.h"

#define ANGLE_STEP (G_PI / 12)
#define LINE_UP_PIXELS 5
#define LINE_UP_RANGE_PIXELS 500

typedef struct Attraction {
    Document *document;
    wpt_point at;
    double tolerance;
    bool moving;
    double nearest_x, nearest_y; /* the distances to the waypoints in `snap` */
    Snap snap;
} Attraction;

static bool attract(wpt_id id, void *data)
{
    Attraction *search = data;
    Document *document = search->document;
    if ((search->moving && selection_has_waypoint(document_get_selection(document), id)) ||
        !document_can_edit(document, id) || wpt_network_is_laid(document_get_network(document), id))
        return true;
    wpt_point other = query_position(document, id);
    double distance = plane_distance(search->at, other);
    if (fabs(other.x - search->at.x) <= search->tolerance && distance < search->nearest_x) {
        search->nearest_x = distance;
        search->snap.same_x = id;
        search->snap.point.x = other.x;
    }
    if (fabs(other.y - search->at.y) <= search->tolerance && distance < search->nearest_y) {
        search->nearest_y = distance;
        search->snap.same_y = id;
        search->snap.point.y = other.y;
    }
    return true;
}

static Snap line_up(Document *document, const Pointer *pointer, Snap snap, bool moving)
{
    wpt_network *network = document_get_network(document);
    double tolerance = LINE_UP_PIXELS * pointer->pixel;
    double range = LINE_UP_RANGE_PIXELS * pointer->pixel;
    Attraction search = {document, pointer->at, tolerance, moving, INFINITY, INFINITY, snap};
    wpt_network_waypoints_in(network, point_surroundings(pointer->at, tolerance, range), attract,
                             &search);
    wpt_network_waypoints_in(network, point_surroundings(pointer->at, range, tolerance), attract,
                             &search);
    return search.snap;
}

static double to_grid(double value, double spacing)
{
    return units_tidy(round(value / spacing) * spacing, 1e-6);
}

static wpt_point along_angle(const Pointer *pointer, wpt_point origin, bool on_grid)
{
    wpt_point reach = point_offset(origin, pointer->at);
    double angle = round(atan2(reach.y, reach.x) / ANGLE_STEP) * ANGLE_STEP;
    double length = reach.x * cos(angle) + reach.y * sin(angle);
    length = on_grid ? to_grid(length, pointer->grid) : units_tidy(length, pointer->pixel);
    double precision = pointer->pixel / 100;
    return point_shifted(origin, (wpt_point){units_tidy(length * cos(angle), precision),
                                             units_tidy(length * sin(angle), precision), 0});
}

Snap snap_pointer(Document *document, const Pointer *pointer, const wpt_point *origin,
                  Magnets magnets)
{
    const EditOptions *options = document_get_options(document);
    wpt_point at = pointer->at;
    Snap snap = {{units_tidy(at.x, pointer->pixel), units_tidy(at.y, pointer->pixel), 0},
                 WPT_NO_ID,
                 WPT_NO_ID};
    if (pointer->control)
        return snap;
    bool on_grid = options->snap_to_grid && pointer->grid > 0;
    if (origin && (options->snap_to_angle || pointer->shift)) {
        snap.point = along_angle(pointer, *origin, on_grid);
        return snap;
    }
    if (on_grid)
        snap.point = (wpt_point){to_grid(at.x, pointer->grid), to_grid(at.y, pointer->grid), 0};
    if (!options->snap_to_waypoints || magnets == MAGNETS_NONE)
        return snap;
    return line_up(document, pointer, snap, magnets == MAGNETS_UNSELECTED);
}

void snap_sketch(const Snap *snap, Document *document, const Sketch *sketch)
{
    wpt_id others[] = {snap->same_x, snap->same_y};
    for (size_t i = 0; i < G_N_ELEMENTS(others); i++)
        if (others[i] != WPT_NO_ID)
            sketch_line(sketch, query_position(document, others[i]), snap->point,
                        sketch->palette->hint, STROKE_GUIDE);
}
