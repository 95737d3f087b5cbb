/* Turns lines along ways, arcs and curves into points. */
#include "layout/pen.h"

#include "layout/chain.h"
#include "layout/clusters.h"
#include "layout/corners.h"
#include "layout/stations.h"
#include "layout/tapers.h"

/* Points lie on a grid this fine, so that neighbouring surfaces get the very same ones. */
#define GRID 4096

/* Metres between the points of a shape on a sloping junction. */
#define LONGEST_DRAPED_STEP 2.0

enum {
    MOST_STRAND_POINTS = 4096
};

void pen_on_link(pen *drawing, arm *way, wpt_id junction)
{
    drawing->shape = (wpt_layout_shape){
        .kind = way->vertex->kind, .from = way->vertex->id, .to = way->to, .junction = junction};
    drawing->junction = NULL;
    drawing->link = way;
}

void pen_on_junction(pen *drawing, vertex *at)
{
    drawing->shape =
        (wpt_layout_shape){.kind = at->kind,
                           .from = at->id,
                           .to = WPT_NO_ID,
                           .junction = vertex_cluster(drawing->layout, at)->members[0]->id};
    drawing->junction = at;
}

static void clip_axis(double start, double step, double low, double high, double *from, double *to)
{
    if (fabs(step) < 1e-12) {
        *to = start < low || start > high ? -INFINITY : *to;
        return;
    }
    double first = (low - start) / step;
    double second = (high - start) / step;
    *from = MAX(*from, MIN(first, second));
    *to = MIN(*to, MAX(first, second));
}

void pen_clip(const pen *drawing, arm *way, double *from, double *to)
{
    const wpt_rect *area = &drawing->query.area;
    double margin = 2 * way->section.half_width + WPT_LAYOUT_MARGIN;
    vector start = way->vertex->at;
    clip_axis(start.x, way->direction.x, area->min_x - margin, area->max_x + margin, from, to);
    clip_axis(start.y, way->direction.y, area->min_y - margin, area->max_y + margin, from, to);
}

double strand_offset(wpt_layout *layout, arm *way, double station, strand line)
{
    spot on = chain_spot(layout, way, station);
    profile across = arm_profile(layout, on.arm, on.station);
    double out = line.edge == WAY_EDGE
                     ? profile_half_width(&across)
                     : profile_lane_edge(&across, side_direction(layout, line.side), line.edge);
    return line.side * (out - line.inset);
}

vector way_point(wpt_layout *layout, arm *way, double station, double left)
{
    spot on = chain_spot(layout, way, station);
    pose at = arm_pose(layout, on.arm, on.station);
    return vector_along(at.at, vector_left(at.direction), left);
}

static double on_grid(double metres)
{
    return floor(metres * GRID + 0.5) / GRID;
}

/* Without a height, which it gets when the shape ends. */
static void add_point(pen *drawing, vector point)
{
    wpt_point made = {on_grid(point.x), on_grid(point.y), 0};
    const wpt_point *points = drawing->points.items;
    size_t count = drawing->points.count;
    if (points && count && points[count - 1].x == made.x && points[count - 1].y == made.y)
        return;
    if (!ARRAY_RESERVE(drawing->points, count + 1) || !drawing->points.items)
        drawing->layout->has_failed = true;
    else
        drawing->points.items[drawing->points.count++] = made;
}

void pen_point(pen *drawing, vector point)
{
    if (drawing->points.count && drawing->junction && !drawing->junction->cluster->is_level) {
        const wpt_point *last = &drawing->points.items[drawing->points.count - 1];
        vector from = {last->x, last->y};
        int steps = (int)MIN(ceil(vector_distance(from, point) / LONGEST_DRAPED_STEP), 64);
        for (int i = 1; i < steps; i++)
            add_point(drawing, vector_between(from, point, (double)i / steps));
    }
    add_point(drawing, point);
}

static double next_station(const pen *drawing, arm *way, double station)
{
    const double nudge = 1e-6;
    if (station < 0)
        return 0;
    spot on = chain_spot(drawing->layout, way, station + nudge);
    if (on.station > arm_length(drawing->layout, on.arm))
        return INFINITY;
    tolerances most = {drawing->query.tolerance, drawing->query.tolerance};
    return station + nudge - on.station +
           arm_next_station(drawing->layout, on.arm, on.station, most);
}

static vector strand_point(wpt_layout *layout, arm *way, double station, strand line)
{
    return line.edge == WAY_EDGE
               ? arm_edge(layout, way, station, line.side, -line.inset).at
               : way_point(layout, way, station, strand_offset(layout, way, station, line));
}

void pen_strand(pen *drawing, arm *way, double from, double to, strand line)
{
    wpt_layout *layout = drawing->layout;
    pen_point(drawing, strand_point(layout, way, from, line));
    size_t first = drawing->points.count;
    double station = MIN(from, to);
    for (int i = 0; i < MOST_STRAND_POINTS; i++) {
        station = next_station(drawing, way, station);
        if (station > MAX(from, to) - 0.02)
            break;
        add_point(drawing, strand_point(layout, way, station, line));
    }
    for (size_t last = drawing->points.count; from > to && first + 1 < last; first++, last--) {
        wpt_point kept = drawing->points.items[first];
        drawing->points.items[first] = drawing->points.items[last - 1];
        drawing->points.items[last - 1] = kept;
    }
    add_point(drawing, strand_point(layout, way, to, line));
}

void pen_arc(pen *drawing, vector centre, vector from, vector to, int sense)
{
    vector first = vector_subtract(from, centre);
    vector last = vector_subtract(to, centre);
    double radii[2] = {vector_length(first), vector_length(last)};
    double radius = MAX(radii[0], radii[1]);
    double angle = vector_turn(first, last) * sense;
    angle += angle < -0.1 ? 2 * PI : 0;
    int steps = radius > 0.01 ? arc_steps(angle * radius, 1 / radius, drawing->query.tolerance) : 1;
    for (int i = 1; i < steps; i++) {
        double share = (double)i / steps;
        vector out = vector_rotate(vector_unit(first), vector_from_angle(sense * angle * share));
        pen_point(drawing, vector_along(centre, out, radii[0] + (radii[1] - radii[0]) * share));
    }
}

/* A cubic Bézier curve. Where the two directions meet ahead of both, it makes for that corner. */
void pen_curve(pen *drawing, pose from, pose to)
{
    vector span = vector_subtract(to.at, from.at);
    double length = vector_length(span);
    double handles[2] = {length / 3, length / 3};
    double sine = vector_cross(from.direction, to.direction);
    if (fabs(sine) > 1e-3) {
        double before = vector_cross(span, to.direction) / sine;
        double after = vector_cross(from.direction, span) / sine;
        if (before > 0 && after > 0 && before + after < 1.5 * length) {
            handles[0] = before * 2 / 3;
            handles[1] = after * 2 / 3;
        }
    }
    vector first = vector_along(from.at, from.direction, handles[0]);
    vector second = vector_along(to.at, to.direction, -handles[1]);
    double bulge =
        fabs(vector_cross(from.direction, span)) + fabs(vector_cross(to.direction, span));
    int steps = arc_steps(1, 3 * bulge, drawing->query.tolerance);
    for (int i = 1; i <= steps; i++) {
        double share = (double)i / steps;
        vector middle = vector_between(first, second, share);
        vector early = vector_between(vector_between(from.at, first, share), middle, share);
        vector late = vector_between(middle, vector_between(second, to.at, share), share);
        pen_point(drawing, vector_between(early, late, share));
    }
}

static bool is_in_area(const pen *drawing, double margin)
{
    wpt_rect bounds = {INFINITY, INFINITY, -INFINITY, -INFINITY};
    for (size_t i = 0; i < drawing->points.count; i++) {
        wpt_point at = drawing->points.items[i];
        bounds = (wpt_rect){MIN(bounds.min_x, at.x), MIN(bounds.min_y, at.y),
                            MAX(bounds.max_x, at.x), MAX(bounds.max_y, at.y)};
    }
    const wpt_rect *area = &drawing->query.area;
    return bounds.min_x - margin <= area->max_x && bounds.max_x + margin >= area->min_x &&
           bounds.min_y - margin <= area->max_y && bounds.max_y + margin >= area->min_y;
}

void pen_stroke(pen *drawing, wpt_part part, double width)
{
    wpt_layout *layout = drawing->layout;
    wpt_point *points = drawing->points.items;
    size_t count = drawing->points.count;
    if (count >= (width > 0 ? 2U : 3U) && pen_wants(drawing, part) && !drawing->is_cancelled &&
        is_in_area(drawing, width)) {
        for (wpt_point *at = points; !drawing->query.is_flat && at < points + count; at++)
            at->z = drawing->junction
                        ? junction_height(layout, drawing->junction, (vector){at->x, at->y})
                        : height_near_link(layout, drawing->link, (vector){at->x, at->y});
        wpt_layout_shape shape = drawing->shape;
        shape.size = sizeof shape;
        shape.points = points;
        shape.point_count = count;
        shape.width = width;
        shape.part = part;
        drawing->is_cancelled = !layout->has_failed && !drawing->visit(&shape, drawing->data);
    }
    drawing->points.count = 0;
}

void pen_fill(pen *drawing, wpt_part part)
{
    const wpt_point *points = drawing->points.items;
    size_t count = drawing->points.count;
    if (count > 1 && points[0].x == points[count - 1].x && points[0].y == points[count - 1].y)
        drawing->points.count--;
    pen_stroke(drawing, part, 0);
}
