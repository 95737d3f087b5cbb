/* The lines in a junction: along its kerbs, round its noses, and those of the road that goes first.
 */
#include "layout/chain.h"
#include "layout/clusters.h"
#include "layout/controls.h"
#include "layout/corners.h"
#include "layout/lines.h"
#include "layout/mates.h"

#define MERGE_DASH_PERIOD 3.0
#define CHEVRON_PERIOD 3.5
#define CHEVRON_WIDTH 0.35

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
    /* On a two-way road, the lane that a slip road adds is the one by the kerb. */
    int direction = side_direction(drawing->layout, LEFT);
    int extra =
        arm_is_two_way(way) ? sections[0]->lanes[direction] - sections[1]->lanes[!direction] : 0;
    for (int i = 0; i < 2; i++)
        insets[i] =
            sections[i]->shoulder + (edge + MAX(i ? -extra : extra, 0)) * sections[i]->lane_width;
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
        dash_through(drawing, way, MIN(here, there), span, DASH_PERIOD, WPT_PART_CENTRE_LINE);
    if (arm_is_two_way(way) && here != there)
        dash_through(drawing, way, 0, span, MERGE_DASH_PERIOD, WPT_PART_LANE_LINE);
    /* Between the main road and the slip road, until that has run out or become a lane. */
    if (way->is_flowing && !arm_is_two_way(way) && way->corner.shape == CORNER_THROUGH) {
        bool has_nose = arm_crossing(way, RIGHT) > arm_crossing(mate, LEFT);
        span[has_nose] = has_nose ? arm_crossing(way, RIGHT) : -arm_crossing(mate, LEFT);
        if (here == there)
            span[!has_nose] = 0;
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
            outranks |= other->control == WPT_CONTROL_GIVE_WAY ||
                        other->control == WPT_CONTROL_STOP ||
                        other->rank < MIN(way->rank, way->mate->rank);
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

/* Where the two directions of an arm meet, facing its junction. */
static pose divide_at(wpt_layout *layout, arm *way, double station)
{
    spot on = chain_spot(layout, way, station);
    strand divide = {LEFT, way->section.lanes[side_direction(layout, LEFT)],
                     way->section.median / 2};
    pose at = arm_pose(layout, on.arm, on.station);
    at.at = way_point(layout, way, station, strand_offset(layout, way, station, divide));
    at.direction = vector_scale(at.direction, -1);
    return at;
}

static void draw_line_round_corner(pen *drawing, arm *way)
{
    arm *other = arm_next(way);
    pose from = divide_at(drawing->layout, way, way->setback);
    pose to = divide_at(drawing->layout, other, other->setback);
    to.direction = vector_scale(to.direction, -1);
    pen_point(drawing, from.at);
    pen_curve(drawing, from, to);
    pen_stroke(drawing, WPT_PART_CENTRE_LINE, LINE_WIDTH);
}

/* Where a two-way road divides, its centre line runs on to the tip of the nose after `way`. */
static void draw_line_to_nose(pen *drawing, arm *way)
{
    arm *stem = arm_previous(way);
    if (way->vertex->arm_count != 3 || !arm_is_two_way(stem) || arm_is_two_way(way) ||
        !arms_match(way, arm_next(way)))
        return;
    arm_find_control(drawing->layout, stem);
    pen_point(drawing, divide_at(drawing->layout, stem, stem->line).at);
    pen_point(drawing, arm_edge(drawing->layout, way, way->corner.crossings[0], LEFT, 0).at);
    pen_stroke(drawing, WPT_PART_CENTRE_LINE, LINE_WIDTH);
}

void draw_junction_lines(pen *drawing, vertex *at)
{
    wpt_layout *layout = drawing->layout;
    pen_on_junction(drawing, at);
    if (at->arm_count == 2 && arm_is_two_way(at->arms) && arm_is_two_way(at->arms + 1) &&
        vertex_cluster(layout, at)->member_count == 1)
        draw_line_round_corner(drawing, at->arms);
    for (arm *way = at->arms; way < at->arms + at->arm_count; way++) {
        arm *next = arm_next(way);
        bool is_at_edge = !arm_is_internal(layout, way) && !arm_is_internal(layout, next);
        if (way->corner.is_nose && is_at_edge) {
            draw_nose(drawing, way);
            draw_line_to_nose(drawing, way);
        } else if (way->corner.shape != CORNER_OPEN && next != way && is_at_edge &&
                   (way->is_flowing ? has_edge_lines(way) || has_edge_lines(next)
                                    : has_edge_lines(way) && has_edge_lines(next))) {
            draw_kerb_line(drawing, way);
        }
        if (arm_onward(layout, way) && draws_through_lines(way) && has_right_of_way(layout, way))
            draw_through_lines(drawing, way);
    }
}
