/* The centre, lane and edge lines along a link. */
#include "layout/lines.h"

#include "layout/chain.h"
#include "layout/clusters.h"
#include "layout/controls.h"
#include "layout/corners.h"
#include "layout/mates.h"
#include "layout/tapers.h"

#define FAST_ROAD 19.0  /* m/s from which a road has edge lines and long dashes */
#define EDGE_INSET 0.25 /* of an edge line where there is no shoulder */

#define DASH_SHARE 0.45 /* of a period */
#define SHORTEST_DASH 1.0
#define SOLID_APPROACH 15.0 /* metres before a stop or give-way line */
#define LONGEST_RHYTHM 150  /* metres over which short links share their dashes */

rhythm fit_rhythm(double from, double to, double period)
{
    return (rhythm){from, (to - from) / MAX(floor((to - from) / period + 0.5), 1)};
}

bool next_dash(rhythm beat, double from, double to, int64_t *index, double dash[2])
{
    if (from >= to || beat.period < 1.5)
        return false;
    *index = *index < 0 ? (int64_t)MAX((from - beat.start) / beat.period, 0) : *index + 1;
    double middle = beat.start + ((double)*index + 0.5) * beat.period;
    dash[0] = MAX(middle - beat.period * DASH_SHARE / 2, from);
    dash[1] = MIN(middle + beat.period * DASH_SHARE / 2, to);
    return dash[0] < to;
}

double dash_period(const arm *way)
{
    return way->speed >= FAST_ROAD ? FAST_DASH_PERIOD : DASH_PERIOD;
}

bool has_edge_lines(const arm *way)
{
    return way->section.shoulder > 0 || way->speed >= FAST_ROAD;
}

double edge_line_inset(const arm *way)
{
    return way->section.shoulder > 0 ? way->section.shoulder : EDGE_INSET;
}

void stroke_strand(pen *drawing, arm *way, double from, double to, strand line, wpt_part part)
{
    if (to - from < 0.01)
        return;
    pen_strand(drawing, way, from, to, line);
    pen_stroke(drawing, part, LINE_WIDTH);
}

/* Dashes start afresh beside a long link, and now and then on a curve of short ones. */
static bool resets_rhythm(wpt_layout *layout, vertex *at)
{
    (void)layout;
    return at->id % 16 == 0 || MAX(at->arms[0].chord, at->arms[1].chord) > 2 * FAST_DASH_PERIOD;
}

static rhythm link_rhythm(wpt_layout *layout, arm *way)
{
    landmark behind = chain_find_behind(layout, way, resets_rhythm, LONGEST_RHYTHM);
    landmark ahead = chain_find_ahead(layout, way, resets_rhythm, LONGEST_RHYTHM);
    if (!behind.arm || !ahead.arm || behind.distance + ahead.distance > LONGEST_RHYTHM)
        return fit_rhythm(0, arm_length(layout, way), dash_period(way));
    return fit_rhythm(-behind.distance, ahead.distance, dash_period(way));
}

static bool has_line(wpt_layout *layout, vertex *at)
{
    arm_find_control(layout, at->arms);
    arm_find_control(layout, at->arms + 1);
    return at->arms[0].line > 0 || at->arms[1].line > 0;
}

double arm_marked_from(wpt_layout *layout, arm *way)
{
    const landmark found[] = {arm_junction(layout, way),
                              chain_find_behind(layout, way, has_line, 8)};
    if (found[0].arm && arm_is_internal(layout, found[0].arm) && !arm_is_on_ring(layout, way))
        return INFINITY;
    bool is_corner = found[0].arm && found[0].arm->vertex->arm_count == 2;
    double from = is_corner ? MAX(found[0].arm->setback - found[0].distance, 0) : 0;
    for (size_t i = 0; i < COUNT_OF(found); i++) {
        if (found[i].arm) {
            arm_find_control(layout, found[i].arm);
            from = MAX(from, found[i].arm->line - found[i].distance);
        }
    }
    return from;
}

/* The station up to which lines are solid, because traffic waits at the junction behind the arm. */
static double solid_end(wpt_layout *layout, arm *way)
{
    landmark behind = arm_junction(layout, way);
    if (!behind.arm || behind.arm->is_flowing || behind.arm->control == WPT_CONTROL_NONE)
        return -INFINITY;
    return behind.arm->line + SOLID_APPROACH - behind.distance;
}

/* Whether the lines of an arm carry on past its vertex, so that a dash may be cut there. */
static bool lines_go_on(wpt_layout *layout, arm *way)
{
    if (!vertex_is_plain(layout, way->vertex))
        return false;
    arm *other = arm_next(way);
    return arm_marked_from(layout, other) == 0 &&
           arm_marked_from(layout, arm_twin(layout, other)) < arm_length(layout, other);
}

/* A line from `span[0]` to `span[1]` that is dashed, but for the ends that `solid` asks for. */
static void dash_strand(pen *drawing, arm *way, const double span[2], const bool solid[2],
                        strand line, wpt_part part)
{
    wpt_layout *layout = drawing->layout;
    if (!pen_wants(drawing, part) || span[0] >= span[1])
        return;
    double length = arm_length(layout, way);
    double from = solid[0] ? solid_end(layout, way) : -INFINITY;
    double to = solid[1] ? length - solid_end(layout, arm_twin(layout, way)) : INFINITY;
    from = CLAMP(from, span[0], span[1]);
    to = CLAMP(to, from, span[1]);
    stroke_strand(drawing, way, span[0], from, line, part);
    stroke_strand(drawing, way, to, span[1], line, part);
    rhythm beat = link_rhythm(layout, way);
    double dash[2];
    pen_clip(drawing, way, &from, &to);
    for (int64_t i = -1; next_dash(beat, from, to, &i, dash) && !drawing->is_cancelled;)

        if (dash[1] - dash[0] >= SHORTEST_DASH || (dash[0] == 0 && lines_go_on(layout, way)) ||
            (dash[1] == length && lines_go_on(layout, arm_twin(layout, way))))
            stroke_strand(drawing, way, dash[0], dash[1], line, part);
}

/* The station up to which a line has no lane on one side, since that lane is still opening. */
static double opening_end(wpt_layout *layout, arm *way, int direction, int edge)
{
    double end = arm_taper_end(layout, way);
    profile across = arm_profile(layout, way, 0);
    int there = edge - across.shifts[direction];
    if (end == 0 || (there > 0 && there < across.tip.lanes[direction]))
        return 0;
    return end - (1 - MERGING_SHARE) * way->taper_length;
}

static bool has_double_line(const arm *way)
{
    return way->section.lanes[OUTBOUND] + way->section.lanes[INBOUND] > 2;
}

static void draw_centre_line(pen *drawing, arm *way, double from, double to)
{
    wpt_layout *layout = drawing->layout;
    if (!has_double_line(way) && way->section.median == 0) {
        dash_strand(drawing, way, (const double[]){from, to}, (const bool[]){true, true},
                    (strand){LEFT, 1, 0}, WPT_PART_CENTRE_LINE);
        return;
    }
    for (int side = RIGHT; side <= LEFT; side += 2)
        stroke_strand(drawing, way, from, to,
                      (strand){side, way->section.lanes[side_direction(layout, side)], -LINE_WIDTH},
                      WPT_PART_CENTRE_LINE);
}

void draw_way_lines(pen *drawing, arm *way)
{
    wpt_layout *layout = drawing->layout;
    arm *far = arm_twin(layout, way);
    double length = arm_length(layout, way);
    double from = arm_marked_from(layout, way);
    double to = length - arm_marked_from(layout, far);
    pen_on_link(drawing, way, WPT_NO_ID);
    if (arm_is_two_way(way))
        draw_centre_line(drawing, way, from, to);
    for (int side = RIGHT; side <= LEFT; side += 2) {
        int direction = side_direction(layout, side);
        for (int edge = 1; edge < way->section.lanes[direction]; edge++) {
            double open_from = opening_end(layout, way, direction, edge);
            double open_to = length - opening_end(layout, far, !direction, edge);
            dash_strand(drawing, way, (const double[]){MAX(from, open_from), MIN(to, open_to)},
                        (const bool[]){direction == INBOUND, direction == OUTBOUND},
                        (strand){side, edge, 0}, WPT_PART_LANE_LINE);
        }
        if (has_edge_lines(way))
            stroke_strand(drawing, way, arm_covered(layout, way), length - arm_covered(layout, far),
                          (strand){side, 0, way->section.shoulder > 0 ? 0 : EDGE_INSET},
                          WPT_PART_EDGE_LINE);
        /* The other half of a dual carriageway may lie right beside it. */
        else if (!arm_has(way, direction) && way->section.lanes[!direction] > 1 &&
                 !arm_is_on_ring(layout, way))
            stroke_strand(drawing, way, from, to, (strand){side, 0, EDGE_INSET},
                          WPT_PART_EDGE_LINE);
    }
}
