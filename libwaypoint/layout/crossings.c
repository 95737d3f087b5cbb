/* The paint across a road: stop lines, give-way lines and zebras. */
#include "layout/chain.h"
#include "layout/clusters.h"
#include "layout/controls.h"
#include "layout/corners.h"
#include "layout/drawing.h"

/* Metres. */
#define STOP_LINE_WIDTH 0.4
#define GIVE_WAY_LINE_WIDTH 0.3
#define GIVE_WAY_PERIOD 0.9
#define STRIPE_PERIOD 1.0
#define KERB_GAP 0.15

#define STEEPEST_SQUARED_SKEW 0.35 /* about 20 degrees */

enum {
    MOST_STRIPES = 200
};

static int count_stripes(double length, double period)
{
    return (int)CLAMP(floor(length / period + 0.5), 1, MOST_STRIPES);
}

/* The line of an approach, which lies on `way` at `station`. */
static void draw_control_line(pen *drawing, arm *way, double station, const arm *approach)
{
    wpt_layout *layout = drawing->layout;
    vertex *at = approach->vertex;
    int side = -layout->kerb_side;
    const strand edges[2] = {
        {side, 0, KERB_GAP},
        {side, way->section.lanes[INBOUND], arm_is_two_way(way) ? 0 : -KERB_GAP}};
    vector ends[2];
    for (int i = 0; i < 2; i++)
        ends[i] = way_point(layout, way, station, strand_offset(layout, way, station, edges[i]));
    pen_on_link(drawing, arm_twin(layout, way),
                vertex_is_plain(layout, at) ? at->id : vertex_cluster(layout, at)->members[0]->id);
    bool is_solid = approach->control != WPT_CONTROL_GIVE_WAY;
    int count = is_solid ? 1 : count_stripes(vector_distance(ends[0], ends[1]), GIVE_WAY_PERIOD);
    double gap = is_solid ? 0 : 0.18;
    for (int i = 0; i < count; i++) {
        pen_point(drawing, vector_between(ends[0], ends[1], (i + gap) / count));
        pen_point(drawing, vector_between(ends[0], ends[1], (i + 1 - gap) / count));
        pen_stroke(drawing, is_solid ? WPT_PART_STOP_LINE : WPT_PART_GIVE_WAY_LINE,
                   is_solid ? STOP_LINE_WIDTH : GIVE_WAY_LINE_WIDTH);
    }
}

static bool may_stop_traffic(wpt_layout *layout, vertex *at)
{
    (void)layout;
    return at->has_signal || at->has_stop;
}

void draw_control_lines(pen *drawing, arm *way)
{
    wpt_layout *layout = drawing->layout;
    if (!arm_has(way, INBOUND))
        return;
    const landmark found[] = {arm_junction(layout, way),
                              chain_find_behind(layout, way, may_stop_traffic, 20)};
    for (size_t i = 0; i < COUNT_OF(found); i++) {
        if (!found[i].arm || (i > 0 && found[i].arm == found[0].arm))
            continue;
        arm_find_control(layout, found[i].arm);
        double station = found[i].arm->line - found[i].distance;
        if (found[i].arm->control != WPT_CONTROL_NONE && station >= 0 &&
            station < arm_length(layout, way))
            draw_control_line(drawing, way, station, found[i].arm);
    }
}

/* Stripes whose middles lie from `from` to `to`, and which reach `reach` to either side. */
static void draw_stripes(pen *drawing, vector from, vector to, vector reach)
{
    double across = fabs(vector_cross(vector_unit(reach), vector_subtract(to, from)));
    int count = count_stripes(across, STRIPE_PERIOD);
    for (int i = 0; across > STRIPE_PERIOD / 2 && i < count; i++) {
        vector middle = vector_between(from, to, (i + 0.5) / count);
        pen_point(drawing, vector_subtract(middle, reach));
        pen_point(drawing, vector_add(middle, reach));
        pen_stroke(drawing, WPT_PART_ZEBRA, across / count / 2);
    }
}

/* How far a footpath from the middle of a junction stays on its roads. */
static double distance_to_kerb(const vertex *at, vector direction)
{
    double distance = 0;
    for (const arm *way = at->arms; way < at->arms + at->arm_count; way++) {
        double sine = fabs(vector_cross(way->direction, direction));
        bool is_ahead = vector_dot(way->direction, direction) > 0;
        distance = MAX(distance, way->section.half_width / (is_ahead ? MAX(sine, 0.6) : 1));
    }
    return distance;
}

/* Footpaths that meet at a junction's waypoint each get stripes from there to the kerb. */
static void draw_junction_zebras(pen *drawing, vertex *at)
{
    const vertex *paths = layout_vertex(drawing->layout, at->id, WPT_KIND_FOOTPATH);
    pen_on_junction(drawing, at);
    for (const arm *path = paths->arms;
         paths->arm_count > 1 && path < paths->arms + paths->arm_count; path++) {
        double half_length = CLAMP(path->section.half_width, 1, 3);
        double from = paths->arm_count > 2 ? half_length : 0;
        double to = distance_to_kerb(at, path->direction);
        if (MIN(to, path->chord) > from)
            draw_stripes(drawing, vector_along(at->at, path->direction, from),
                         vector_along(at->at, path->direction, MIN(to, path->chord)),
                         vector_scale(vector_left(path->direction), half_length));
    }
}

/*
 * The share of `across`, which leads from a vertex to its kerb, that its zebra covers. Where the
 * halves of a dual carriageway overlap, their zebras meet instead.
 */
static double zebra_share(wpt_layout *layout, const vertex *at, vector across)
{
    const vertex *paths = layout_vertex(layout, at->id, WPT_KIND_FOOTPATH);
    double share = 1;
    for (const arm *path = paths->arms; path < paths->arms + paths->arm_count; path++) {
        const vertex *other = layout_vertex(layout, path->to, WPT_KIND_ROAD);
        if (other->arm_count != 2 || vector_dot(path->direction, vector_unit(across)) < 0.9)
            continue;
        double half_width = at->arms->section.half_width;
        double ours = path->chord * half_width / (half_width + other->arms->section.half_width);
        share = MIN(share, ours / vector_length(across));
    }
    return share;
}

void draw_zebras(pen *drawing, vertex *at)
{
    wpt_layout *layout = drawing->layout;
    if (!at->has_other_kinds || at->arm_count < 2)
        return;
    if (!vertex_is_plain(layout, at)) {
        draw_junction_zebras(drawing, at);
        return;
    }
    zebra stripes = vertex_zebra(layout, at);
    if (stripes.half_length == 0)
        return;
    pose middle = arm_pose(layout, at->arms, 0);
    double half_width = strand_offset(layout, at->arms, 0, (strand){LEFT, WAY_EDGE, 0});
    vector across = vector_scale(
        vector_along(vector_left(middle.direction), middle.direction, stripes.skew), half_width);
    pen_on_link(drawing, at->id < at->arms->to ? at->arms : arm_twin(layout, at->arms), at->id);
    /* Square to the footpath, the stripes of a dual carriageway's halves run alike. */
    bool is_squared = !arm_is_two_way(at->arms) && fabs(stripes.skew) < STEEPEST_SQUARED_SKEW;
    vector along = is_squared ? vector_unit(vector_left(across)) : middle.direction;
    draw_stripes(
        drawing,
        vector_along(middle.at, across, -zebra_share(layout, at, vector_scale(across, -1))),
        vector_along(middle.at, across, zebra_share(layout, at, across)),
        vector_scale(along, stripes.half_length));
}
