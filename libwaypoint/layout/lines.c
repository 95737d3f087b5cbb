/* The lines along a road: centre, lane and edge lines, also through junctions and round noses. */
#include "layout/chain.h"
#include "layout/clusters.h"
#include "layout/controls.h"
#include "layout/corners.h"
#include "layout/drawing.h"
#include "layout/mates.h"
#include "layout/tapers.h"

#define FAST_ROAD 19.0  /* m/s from which a road has edge lines and long dashes */
#define EDGE_INSET 0.25 /* of an edge line where there is no shoulder */

/* Metres from the start of one dash to the next, and the share of that which is paint. */
#define DASH_PERIOD 6.0
#define FAST_DASH_PERIOD 12.0
#define MERGE_DASH_PERIOD 3.0
#define DASH_SHARE 0.45

#define LONGEST_RHYTHM 150 /* metres over which short links share their dashes */

#define CHEVRON_PERIOD 3.5
#define CHEVRON_WIDTH 0.35

/* Dashes that fit a stretch a whole number of times. */
typedef struct rhythm {
    double start, period;
} rhythm;

static rhythm fit_rhythm(double from, double to, double period)
{
    return (rhythm){from, (to - from) / MAX(floor((to - from) / period + 0.5), 1)};
}

/* Narrows a stretch to its next dash. Start with `index` at -1. */
static bool next_dash(rhythm beat, double from, double to, int64_t *index, double dash[2])
{
    if (from >= to || beat.period < 1.5)
        return false;
    *index = *index < 0 ? (int64_t)MAX((from - beat.start) / beat.period, 0) : *index + 1;
    double middle = beat.start + ((double)*index + 0.5) * beat.period;
    dash[0] = MAX(middle - beat.period * DASH_SHARE / 2, from);
    dash[1] = MIN(middle + beat.period * DASH_SHARE / 2, to);
    return dash[0] < to;
}

static double dash_period(const arm *way)
{
    return way->speed >= FAST_ROAD ? FAST_DASH_PERIOD : DASH_PERIOD;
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
    double from = 0;
    for (size_t i = 0; i < COUNT_OF(found); i++) {
        if (found[i].arm) {
            arm_find_control(layout, found[i].arm);
            from = MAX(from, found[i].arm->line - found[i].distance);
        }
    }
    return from;
}

static void stroke_strand(pen *drawing, arm *way, double from, double to, strand line,
                          wpt_part part)
{
    if (to - from < 0.01)
        return;
    pen_strand(drawing, way, from, to, line);
    pen_stroke(drawing, part, LINE_WIDTH);
}

static void dash_strand(pen *drawing, arm *way, double from, double to, strand line, wpt_part part)
{
    if (!pen_wants(drawing, part))
        return;
    rhythm beat = link_rhythm(drawing->layout, way);
    double dash[2];
    /* Whole dashes, so that they are the same for any area. */
    double near[2] = {from, to};
    pen_clip(drawing, way, &near[0], &near[1]);
    for (int64_t i = -1; next_dash(beat, near[0], near[1], &i, dash) && !drawing->is_cancelled;)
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

static bool has_edge_lines(const arm *way)
{
    return way->section.shoulder > 0 || way->speed >= FAST_ROAD;
}

static bool has_double_line(const arm *way)
{
    return way->section.lanes[OUTBOUND] + way->section.lanes[INBOUND] > 2;
}

static void draw_centre_line(pen *drawing, arm *way, double from, double to)
{
    wpt_layout *layout = drawing->layout;
    if (!has_double_line(way) && way->section.median == 0) {
        dash_strand(drawing, way, from, to, (strand){LEFT, 1, 0}, WPT_PART_CENTRE_LINE);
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
            dash_strand(drawing, way, MAX(from, open_from), MIN(to, open_to),
                        (strand){side, edge, 0}, WPT_PART_LANE_LINE);
        }
        if (has_edge_lines(way))
            stroke_strand(drawing, way, arm_covered(layout, way), length - arm_covered(layout, far),
                          (strand){side, 0, way->section.shoulder > 0 ? 0 : EDGE_INSET},
                          WPT_PART_EDGE_LINE);
    }
}

static double edge_line_inset(const arm *way)
{
    return way->section.shoulder > 0 ? way->section.shoulder : EDGE_INSET;
}

/* Along the kerb after an arm, moved in from it by as much as the arms' own edge lines. */
static void draw_kerb_line(pen *drawing, arm *way)
{
    pen_kerb(drawing, way);
    wpt_point *points = drawing->points.items;
    size_t count = drawing->points.count;
    const double insets[2] = {edge_line_inset(way), edge_line_inset(arm_next(way))};
    vector before = {0, 0};
    for (size_t i = 0; count > 1 && i < count; i++) {
        vector after = i + 1 == count ? before
                                      : vector_unit((vector){points[i + 1].x - points[i].x,
                                                             points[i + 1].y - points[i].y});
        vector inwards = vector_left(vector_unit(vector_add(before, after)));
        double inset = insets[0] + (insets[1] - insets[0]) * (double)i / (double)(count - 1);
        points[i].x += inwards.x * inset;
        points[i].y += inwards.y * inset;
        before = after;
    }
    pen_stroke(drawing, WPT_PART_EDGE_LINE, LINE_WIDTH);
}

/* Solid lines from the nose to where the edges cross, and chevrons that point there. */
static void draw_nose(pen *drawing, arm *way)
{
    wpt_layout *layout = drawing->layout;
    const corner *nose = &way->corner;
    arm *const pair[2] = {way, arm_next(way)};
    for (int i = 0; i < 2; i++)
        stroke_strand(drawing, pair[i], nose->crossings[i],
                      has_edge_lines(pair[i]) ? pair[i]->mouth : nose->stations[i],
                      (strand){i ? RIGHT : LEFT, WAY_EDGE, edge_line_inset(pair[i])},
                      WPT_PART_EDGE_LINE);
    int count = (int)((nose->stations[0] - nose->crossings[0]) / CHEVRON_PERIOD + 0.5);
    for (int k = 1; k <= count; k++) {
        pose sides[2];
        for (int i = 0; i < 2; i++) {
            double station =
                nose->crossings[i] + (nose->stations[i] - nose->crossings[i]) * k / (count + 0.3);
            sides[i] = arm_edge(layout, pair[i], station, i ? RIGHT : LEFT,
                                0.1 - edge_line_inset(pair[i]));
        }
        pen_point(drawing, sides[0].at);
        pen_point(drawing,
                  vector_along(vector_between(sides[0].at, sides[1].at, 0.5), sides[0].direction,
                               -vector_distance(sides[0].at, sides[1].at) / 2));
        pen_point(drawing, sides[1].at);
        pen_stroke(drawing, WPT_PART_HATCHING, CHEVRON_WIDTH);
    }
}

/* The edge of the lanes that is `edge` lanes in from the left of an arm, through its junction. */
static void dash_through(pen *drawing, arm *way, int edge, const double span[2], double period,
                         wpt_part part)
{
    const cross_section *sections[2] = {&way->section, &way->mate->section};
    double insets[2];
    for (int i = 0; i < 2; i++)
        insets[i] = sections[i]->shoulder + edge * sections[i]->lane_width;
    rhythm beat = fit_rhythm(span[0], span[1], period);
    double dash[2];
    for (int64_t i = -1; next_dash(beat, span[0], span[1], &i, dash);) {
        pen_through(drawing, way, dash[0], dash[1], insets);
        pen_stroke(drawing, part, LINE_WIDTH);
    }
}

/* The lines of the lanes whose kerb is on the left of an arm; of all, if it is one-way. */
static void draw_through_lines(pen *drawing, arm *way)
{
    arm *mate = way->mate;
    int direction =
        arm_is_two_way(way) ? side_direction(drawing->layout, LEFT) : !arm_has(way, OUTBOUND);
    int here = way->section.lanes[direction];
    int there = mate->section.lanes[!direction];
    double span[2] = {-mate->line, way->line};
    if (here != there && !way->is_flowing)
        return;
    for (int edge = 1; edge < MIN(here, there); edge++)
        dash_through(drawing, way, edge, span, dash_period(way), WPT_PART_LANE_LINE);
    if (arm_is_two_way(way) && way < mate && way->section.median + mate->section.median == 0)
        dash_through(drawing, way, here, span, DASH_PERIOD, WPT_PART_CENTRE_LINE);
    /* Between the main road and the slip road, until that has run out or become a lane. */
    if (way->is_flowing && !arm_is_two_way(way) && way->corner.shape == CORNER_THROUGH) {
        if (here == there)
            span[way->setback < mate->setback] = 0;
        dash_through(drawing, way, MIN(here, there), span, MERGE_DASH_PERIOD, WPT_PART_LANE_LINE);
    }
}

/* Whether the lines of a road carry on through a junction, which they do if it goes first. */
static bool has_right_of_way(wpt_layout *layout, arm *way)
{
    vertex *at = way->vertex;
    bool outranks = way->is_flowing || arm_is_on_ring(layout, way);
    for (arm *other = at->arms; other < at->arms + at->arm_count; other++) {
        arm_find_control(layout, other);
        if (other != way && other != way->mate)
            outranks |=
                other->control == WPT_CONTROL_GIVE_WAY || other->control == WPT_CONTROL_STOP;
        else if (other->control != WPT_CONTROL_NONE || arm_is_internal(layout, other) ||
                 other->line > other->mouth + 1)
            return false;
    }
    return outranks;
}

/* A one-way road's lines are counted from its unbroken side, and so drawn from one of its arms. */
static bool draws_through_lines(const arm *way)
{
    bool is_unbroken = way->corner.shape == CORNER_THROUGH;
    if (arm_is_two_way(way))
        return true;
    return is_unbroken != (way->mate->corner.shape == CORNER_THROUGH) ? is_unbroken
                                                                      : way < way->mate;
}

void draw_junction_lines(pen *drawing, vertex *at)
{
    wpt_layout *layout = drawing->layout;
    pen_on_junction(drawing, at);
    for (arm *way = at->arms; way < at->arms + at->arm_count; way++) {
        arm *next = arm_next(way);
        bool is_at_edge = !arm_is_internal(layout, way) && !arm_is_internal(layout, next);
        if (way->corner.is_nose && is_at_edge)
            draw_nose(drawing, way);
        else if (way->corner.shape != CORNER_OPEN && next != way && is_at_edge &&
                 has_edge_lines(way) && has_edge_lines(next))
            draw_kerb_line(drawing, way);
        if (arm_onward(layout, way) && draws_through_lines(way) && has_right_of_way(layout, way))
            draw_through_lines(drawing, way);
    }
}
