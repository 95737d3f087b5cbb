/* Arrows in the lanes before a junction. */
#include "layout/chain.h"
#include "layout/clusters.h"
#include "layout/controls.h"
#include "layout/corners.h"
#include "layout/drawing.h"
#include "layout/lane_use.h"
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
    uint8_t turns[WPT_MAX_LANES];
    arm_lane_turns(layout, approach, turns);
    pen_on_link(drawing, arm_twin(layout, way),
                vertex_cluster(layout, approach->vertex)->members[0]->id);
    for (int lane = 0; lane < approach->section.lanes[INBOUND]; lane++)
        draw_arrow(drawing, way, station, lane, turns[lane]);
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
