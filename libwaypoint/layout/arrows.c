/* Arrows in the lanes before a junction: as the lanes are marked, or as drivers would use them. */
#include "layout/chain.h"
#include "layout/clusters.h"
#include "layout/controls.h"
#include "layout/corners.h"
#include "layout/drawing.h"
#include "layout/mates.h"
#include "layout/tapers.h"

#include <waypoint/graph.h>

#define HALF_ARROW 2.0 /* metres */

/* Metres before the line. */
static const double arrow_places[] = {6, 28};

/* Anticlockwise, in metres, with x ahead and y to the left. */
static const vector straight_arrow[] = {{-2, -0.09}, {0.7, -0.09}, {0.7, -0.36}, {2, 0},
                                        {0.7, 0.36}, {0.7, 0.09},  {-2, 0.09}};
static const vector left_arrow[] = {{-2, -0.09},   {-1.0, -0.09}, {-0.42, 0.43},
                                    {-0.22, 0.21}, {0.27, 1.15},  {-0.74, 0.79},
                                    {-0.54, 0.57}, {-1.07, 0.09}, {-2, 0.09}};

/* The ways out of a junction, as one approach sees them. */
typedef struct exits {
    unsigned turns;     /* wpt_turn values */
    const arm *through; /* the straightest, or NULL */
} exits;

static exits find_exits(wpt_layout *layout, arm *approach)
{
    const cluster *group = vertex_cluster(layout, approach->vertex);
    exits found = {0, NULL};
    double straightest = 0.707;
    for (uint32_t i = 0; i < group->member_count; i++) {
        vertex *at = group->members[i];
        for (arm *out = at->arms; out < at->arms + at->arm_count; out++) {
            double cosine = -vector_dot(approach->direction, out->direction);
            if (!(at == approach->vertex ? arm_leads_to(layout, approach, out)
                                         : arm_has(out, OUTBOUND) && cosine > -0.9) ||
                arm_is_internal(layout, out))
                continue;
            if (cosine > straightest) {
                straightest = cosine;
                found.through = out;
            }
            found.turns |= cosine > 0.707 ? WPT_TURN_STRAIGHT
                           : vector_cross(out->direction, approach->direction) > 0 ? WPT_TURN_LEFT
                                                                                   : WPT_TURN_RIGHT;
        }
    }
    return found;
}

static unsigned expected_turns(const wpt_layout *layout, const arm *approach, exits ways, int lane)
{
    unsigned near = layout->kerb_side == LEFT ? WPT_TURN_LEFT : WPT_TURN_RIGHT;
    unsigned far = (WPT_TURN_LEFT | WPT_TURN_RIGHT) & ~near;
    int last = approach->section.lanes[INBOUND] - 1;
    if (!ways.through)
        return ways.turns != (near | far)
                   ? ways.turns
                   : (lane <= last / 2 ? near : 0) | (lane >= (last + 1) / 2 ? far : 0);
    int shift = lane_shift(approach, ways.through);
    int first_through = MAX(shift, 0);
    int last_through = MIN(ways.through->section.lanes[OUTBOUND] - 1 + shift, last);
    unsigned turns = ways.turns & ((lane <= MAX(first_through - 1, 0) ? near : 0) |
                                   (lane >= MIN(last_through + 1, last) ? far : 0));
    return (lane >= first_through && lane <= last_through) || !turns ? turns | WPT_TURN_STRAIGHT
                                                                     : turns;
}

static void fill_glyph(pen *drawing, pose at, const vector *outline, size_t count, int side)
{
    for (size_t i = 0; i < count; i++) {
        vector point = outline[side == LEFT ? i : count - 1 - i];
        pen_point(drawing, vector_add(at.at, vector_rotate((vector){point.x, point.y * side},
                                                           at.direction)));
    }
    pen_fill(drawing, WPT_PART_ARROW);
}

static void draw_arrow(pen *drawing, arm *way, double station, int lane, unsigned turns)
{
    wpt_layout *layout = drawing->layout;
    profile across = arm_profile(layout, way, station);
    if (across.share < 0.9)
        return;
    pose at = arm_pose(layout, way, station);
    at.direction = vector_scale(at.direction, -1);
    double off_middle = 0.3 * (!!(turns & WPT_TURN_RIGHT) - !!(turns & WPT_TURN_LEFT));
    at.at =
        vector_along(at.at, vector_left(at.direction),
                     layout->kerb_side * profile_lane_middle(&across, INBOUND, lane) + off_middle);
    if (turns & WPT_TURN_STRAIGHT)
        fill_glyph(drawing, at, straight_arrow, COUNT_OF(straight_arrow), LEFT);
    if (turns & WPT_TURN_LEFT)
        fill_glyph(drawing, at, left_arrow, COUNT_OF(left_arrow), LEFT);
    if (turns & WPT_TURN_RIGHT)
        fill_glyph(drawing, at, left_arrow, COUNT_OF(left_arrow), RIGHT);
}

static void draw_row(pen *drawing, arm *way, double station, arm *approach)
{
    wpt_layout *layout = drawing->layout;
    wpt_link link;
    if (!wpt_network_get_link(layout->network, approach->to, approach->vertex->id, &link,
                              sizeof link))
        return;
    exits ways = find_exits(layout, approach);
    bool has_choice =
        link.lanes > 1 && (ways.turns & (ways.turns - 1)) && !arm_is_on_ring(layout, approach);
    pen_on_link(drawing, arm_twin(layout, way),
                vertex_cluster(layout, approach->vertex)->members[0]->id);
    for (int lane = 0; lane < link.lanes; lane++)
        draw_arrow(drawing, way, station, lane,
                   link.turns[lane] ? link.turns[lane]
                   : has_choice     ? expected_turns(layout, approach, ways, lane)
                                    : 0);
}

void draw_arrows(pen *drawing, arm *way)
{
    wpt_layout *layout = drawing->layout;
    landmark ahead = arm_junction(layout, way);
    if (!ahead.arm || !arm_has(way, INBOUND) || ahead.arm->vertex->arm_count < 3 ||
        ahead.arm->section.lanes[INBOUND] != way->section.lanes[INBOUND])
        return;
    arm_find_control(layout, ahead.arm);
    double length = arm_length(layout, way);
    for (size_t i = 0; i < COUNT_OF(arrow_places); i++) {
        double station = ahead.arm->line + arrow_places[i] - ahead.distance;
        if (station < 0 || station >= length)
            continue;
        double from = arm_marked_from(layout, way);
        double back = arm_marked_from(layout, arm_twin(layout, way));
        if ((from == 0 || station > from + HALF_ARROW) &&
            (back == 0 || length - station > back + HALF_ARROW))
            draw_row(drawing, way, station, ahead.arm);
    }
}
