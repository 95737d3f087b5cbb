/* Bus stops: a bay beside the kerb lane, or a zigzag painted within it. */
#include "layout/chain.h"
#include "layout/controls.h"
#include "layout/corners.h"
#include "layout/lines.h"
#include "layout/tapers.h"
#include "support/sized.h"

#include <waypoint/junction.h>

/* Metres. A bay and its tapers stay within WPT_LAYOUT_MARGIN of the road's edge at its waypoint. */
#define BAY_WIDTH 3.0
#define HALF_BAY 8.0
#define BAY_TAPER 12.0
#define BAY_CLEARANCE 36.0 /* from its middle, that a bus needs to pull in and out */
#define BAY_STEP 1.5       /* between the points of its outline */
#define BAY_OVERLAP 0.3    /* with the road, so that no crack shows on a bend */
#define BAY_DASH_PERIOD 2.0

/* In a lane, a bus halts with its middle about this far before the waypoint. */
#define ZIGZAG_SETBACK 4.0
#define HALF_ZIGZAG 7.0
#define ZIGZAG_INSET 0.3

static bool find_stop(wpt_layout *layout, const arm *way, wpt_stop *stop)
{
    vertex *at = way->vertex;
    return at->has_stop && at->kind == WPT_KIND_ROAD && arm_has(way, INBOUND) &&
           vertex_is_plain(layout, at) &&
           wpt_network_stops_from(layout->network, way->to, at->id) &&
           wpt_network_get_stop(layout->network, at->id, stop, sizeof *stop);
}

static bool interrupts_kerb(wpt_layout *layout, vertex *at)
{
    return at->has_signal || zebra_reach(layout, at) > 0 ||
           at->arms[0].section.lanes[INBOUND] != at->arms[1].section.lanes[OUTBOUND] ||
           at->arms[0].section.lanes[OUTBOUND] != at->arms[1].section.lanes[INBOUND];
}

/* Metres along an arm to the line of the next junction, crossing or change of lanes. */
static double free_kerb(wpt_layout *layout, arm *way)
{
    landmark ahead = chain_find_ahead(layout, way, interrupts_kerb, FARTHEST_LINE);
    if (!ahead.arm)
        return ahead.distance;
    arm_find_control(layout, ahead.arm);
    return ahead.distance - MAX(ahead.arm->line, ahead.arm->mouth);
}

/* The length of each of its tapers, or 0 if the traffic that comes in by an arm has no bay. */
static double bay_taper(wpt_layout *layout, arm *way)
{
    wpt_stop stop;
    if (!find_stop(layout, way, &stop) || stop.place != WPT_STOP_IN_BAY ||
        interrupts_kerb(layout, way->vertex))
        return 0;
    bool has_room =
        free_kerb(layout, way) >= BAY_CLEARANCE && free_kerb(layout, way->mate) >= BAY_CLEARANCE;
    return has_room ? BAY_TAPER : 0;
}

/* `outside` metres beyond the edge of the kerb lane. Stations below 0 lie past the stop. */
static vector kerb_point(wpt_layout *layout, arm *way, double station, double outside)
{
    arm *along = station < 0 ? way->mate : way;
    strand edge = {station < 0 ? layout->kerb_side : -layout->kerb_side, 0, -outside};
    return way_point(layout, along, fabs(station),
                     strand_offset(layout, along, fabs(station), edge));
}

/* Adds the points from one station to another. A bay's own edge narrows along its `taper`. */
static void pen_kerb_line(pen *drawing, arm *way, double from, double to, double outside,
                          double taper)
{
    int steps = (int)ceil(fabs(to - from) / BAY_STEP);
    for (int i = 0; i <= steps; i++) {
        double station = from + (to - from) * i / steps;
        double share = taper > 0 ? ease((HALF_BAY + taper - fabs(station)) / taper) : 1;
        pen_point(drawing, kerb_point(drawing->layout, way, station, outside * share));
    }
}

static void draw_bay(pen *drawing, arm *way, double taper)
{
    /* Anticlockwise, whichever side the kerb is on. */
    double end = (HALF_BAY + taper) * -drawing->layout->kerb_side;
    pen_kerb_line(drawing, way, end, -end, BAY_WIDTH, taper);
    pen_kerb_line(drawing, way, -end, end, -BAY_OVERLAP, 0);
    pen_fill(drawing, WPT_PART_WAY);
    rhythm beat = fit_rhythm(-fabs(end), fabs(end), BAY_DASH_PERIOD);
    double dash[2];
    for (int64_t i = -1;
         !has_edge_lines(way) && next_dash(beat, -fabs(end), fabs(end), &i, dash);) {
        pen_kerb_line(drawing, way, dash[0], dash[1], 0, 0);
        pen_stroke(drawing, WPT_PART_EDGE_LINE, LINE_WIDTH);
    }
}

/* The zigzag that keeps a stop clear, between two distances beyond the edge of the kerb lane. */
static void draw_zigzag(pen *drawing, arm *way, double middle, double kerb, double tip)
{
    const int strokes = 8;
    vector last = kerb_point(drawing->layout, way, middle - HALF_ZIGZAG, kerb);
    for (int i = 1; i <= strokes; i++) {
        pen_point(drawing, last);
        last = kerb_point(drawing->layout, way, middle + HALF_ZIGZAG * (2.0 * i / strokes - 1),
                          i % 2 ? tip : kerb);
        pen_point(drawing, last);
        pen_stroke(drawing, WPT_PART_HATCHING, LINE_WIDTH);
    }
}

void draw_bus_stop(pen *drawing, arm *way)
{
    wpt_layout *layout = drawing->layout;
    wpt_stop stop;
    if (!find_stop(layout, way, &stop))
        return;
    pen_on_link(drawing, way->vertex->id < way->to ? way : arm_twin(layout, way), WPT_NO_ID);
    double taper = bay_taper(layout, way);
    if (taper > 0) {
        draw_bay(drawing, way, taper);
        draw_zigzag(drawing, way, 0, BAY_WIDTH - ZIGZAG_INSET, 2 * ZIGZAG_INSET);
    } else if ((stop.types || *stop.order) &&
               free_kerb(layout, way) > ZIGZAG_SETBACK + HALF_ZIGZAG &&
               free_kerb(layout, way->mate) > HALF_ZIGZAG - ZIGZAG_SETBACK) {
        draw_zigzag(drawing, way, ZIGZAG_SETBACK, -ZIGZAG_INSET, -way->section.lane_width / 2);
    }
}

bool wpt_layout_get_bay(wpt_layout *layout, wpt_id from, wpt_id at, wpt_layout_bay *bay,
                        size_t size)
{
    arm *way = layout_arm(layout, at, from);
    double taper = way ? bay_taper(layout, way) : 0;
    if (!way || taper == 0 || layout->has_failed)
        return false;
    vector middle = kerb_point(layout, way, 0, BAY_WIDTH / 2);
    wpt_layout_bay made = {.middle = {middle.x, middle.y, arm_height(layout, way, 0)},
                           .half_length = HALF_BAY,
                           .taper = taper,
                           .depth = MAX(BAY_WIDTH - way->section.shoulder, 0),
                           .offset = (way->section.lane_width + BAY_WIDTH) / 2};
    sized_give(bay, size, &made, sizeof made);
    return true;
}
