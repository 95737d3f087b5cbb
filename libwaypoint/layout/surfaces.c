/* The outlines of ways and junctions, and the shoulders within them. */
#include "layout/chain.h"
#include "layout/clusters.h"
#include "layout/controls.h"
#include "layout/corners.h"
#include "layout/drawing.h"
#include "layout/mates.h"
#include "layout/stations.h"
#include "layout/tapers.h"

#include <string.h>

/* Metres by which a one-way road runs on past its last waypoint, under a vehicle that is there. */
#define STUB_LENGTH 2.5

static const strand left_edge = {LEFT, WAY_EDGE, 0};
static const strand right_edge = {RIGHT, WAY_EDGE, 0};

static void fill_between(pen *drawing, arm *way, double from, double to, strand right, strand left,
                         wpt_part part)
{
    if (to - from < 1e-3 || !pen_wants(drawing, part))
        return;
    pen_strand(drawing, way, from, to, right);
    pen_strand(drawing, way, to, from, left);
    pen_fill(drawing, part);
}

void draw_way(pen *drawing, arm *way)
{
    wpt_layout *layout = drawing->layout;
    arm *far = arm_twin(layout, way);
    double length = arm_length(layout, way);
    double from = arm_covered(layout, way);
    double to = length - arm_covered(layout, far);
    pen_on_link(drawing, way, WPT_NO_ID);
    fill_between(drawing, way, from, to, right_edge, left_edge, WPT_PART_WAY);
    if (way->section.shoulder > 0) {
        fill_between(drawing, way, from, to, right_edge, (strand){RIGHT, 0, 0}, WPT_PART_SHOULDER);
        fill_between(drawing, way, from, to, (strand){LEFT, 0, 0}, left_edge, WPT_PART_SHOULDER);
    }
    if (way->section.median > 0 && pen_wants(drawing, WPT_PART_MEDIAN))
        draw_median(drawing, way);
}

static vector through_point(wpt_layout *layout, arm *way, double station, const double insets[2])
{
    arm *mate = way->mate;
    double share = ease((station + mate->setback) / (mate->setback + way->setback));
    double step = (way->section.half_width - insets[0]) - (mate->section.half_width - insets[1]);
    if (station >= 0)
        return arm_edge(layout, way, station, LEFT, -insets[0] - step * (1 - share)).at;
    return arm_edge(layout, mate, -station, RIGHT, -insets[1] + step * share).at;
}

void pen_through(pen *drawing, arm *way, double from, double to, const double insets[2])
{
    wpt_layout *layout = drawing->layout;
    const int samples = 64;
    /* Keeps only the samples at which the line has bent away from the last two that it kept. */
    vector kept = through_point(layout, way, from, insets);
    vector last = kept;
    vector heading = {0, 0};
    int steps = (int)MIN(ceil(fabs(to - from) / 0.7), samples);
    pen_point(drawing, kept);
    for (int i = 1; i <= steps; i++) {
        vector next = through_point(layout, way, from + (to - from) * i / steps, insets);
        bool has_bent =
            fabs(vector_cross(heading, vector_subtract(next, kept))) > 2 * drawing->query.tolerance;
        if (has_bent) {
            kept = last;
            pen_point(drawing, kept);
        }
        if (has_bent || i == 1)
            heading = vector_unit(vector_subtract(next, kept));
        last = next;
    }
    pen_point(drawing, last);
}

static void pen_turning_circle(pen *drawing, arm *way)
{
    wpt_layout *layout = drawing->layout;
    const corner *kerb = &way->corner;
    vector middle = way->vertex->at;
    vector centres[2];
    vector touches[2];
    for (int i = 0; i < 2; i++) {
        centres[i] = arm_edge(layout, way, kerb->stations[i], i ? RIGHT : LEFT, kerb->radius).at;
        touches[i] = vector_along(centres[i], vector_unit(vector_subtract(middle, centres[i])),
                                  kerb->radius);
    }
    pen_arc(drawing, centres[0], arm_edge(layout, way, kerb->stations[0], LEFT, 0).at, touches[0],
            RIGHT);
    pen_point(drawing, touches[0]);
    pen_arc(drawing, middle, touches[0], touches[1], LEFT);
    pen_point(drawing, touches[1]);
    pen_arc(drawing, centres[1], touches[1], arm_edge(layout, way, kerb->stations[1], RIGHT, 0).at,
            RIGHT);
}

/* The part of a kerb that lies between the edges of its two arms. */
static void pen_corner(pen *drawing, arm *way)
{
    wpt_layout *layout = drawing->layout;
    const corner *kerb = &way->corner;
    pose from = arm_edge(layout, way, kerb->stations[0], LEFT, 0);
    pose to = arm_edge(layout, arm_next(way), kerb->stations[1], RIGHT, 0);
    if (kerb->shape == CORNER_FILLET) {
        pen_arc(drawing, vector_along(from.at, vector_left(from.direction), kerb->radius), from.at,
                to.at, RIGHT);
    } else if (kerb->shape == CORNER_ROUND) {
        pen_arc(drawing, way->vertex->at, from.at, to.at, LEFT);
    } else if (kerb->shape == CORNER_CIRCLE) {
        pen_turning_circle(drawing, way);
    } else {
        pen_point(drawing, vector_along(from.at, from.direction, -STUB_LENGTH));
        pen_point(drawing, vector_along(to.at, to.direction, -STUB_LENGTH));
    }
}

void pen_kerb(pen *drawing, arm *way)
{
    wpt_layout *layout = drawing->layout;
    arm *next = arm_next(way);
    const corner *kerb = &way->corner;
    if (kerb->shape == CORNER_THROUGH) {
        pen_through(drawing, way, way->mouth, -next->mouth, (const double[]){0, 0});
    } else if (kerb->shape == CORNER_OPEN) {
        pen_strand(drawing, way, way->mouth, 0, (strand){LEFT, WAY_EDGE, way->section.half_width});
        pen_strand(drawing, next, 0, next->mouth,
                   (strand){RIGHT, WAY_EDGE, next->section.half_width});
    } else if (kerb->shape == CORNER_FLAT) {
        double here = arm_straight_reach(layout, way, way->setback);
        double there = arm_straight_reach(layout, next, next->setback);
        pose from = arm_edge(layout, way, here, LEFT, 0);
        from.direction = vector_scale(from.direction, -1);
        pen_strand(drawing, way, way->mouth, here, left_edge);
        pen_curve(drawing, from, arm_edge(layout, next, there, RIGHT, 0));
        pen_strand(drawing, next, there, next->mouth, right_edge);
    } else {
        pen_strand(drawing, way, way->mouth, kerb->stations[0], left_edge);
        pen_corner(drawing, way);
        pen_strand(drawing, next, kerb->stations[1], next->mouth, right_edge);
    }
}

static void fill_disc(pen *drawing, vector centre, double radius)
{
    vector ends[2] = {{centre.x + radius, centre.y}, {centre.x - radius, centre.y}};
    for (int i = 0; i < 2; i++) {
        pen_point(drawing, ends[i]);
        pen_arc(drawing, centre, ends[i], ends[!i], LEFT);
    }
    pen_fill(drawing, WPT_PART_JUNCTION);
}

/* Metres from a waypoint within which its junction lies. */
static double junction_reach(wpt_layout *layout, vertex *at)
{
    double longest = TURNING_CIRCLE_RADIUS, widest = at->half_width;
    for (arm *way = at->arms; way < at->arms + at->arm_count; way++) {
        const arm *last = chain_spot(layout, way, way->mouth).arm;
        for (arm *on = way;; on = arm_twin(layout, on)->mate) {
            widest = MAX(widest, on->section.half_width);
            if (on == last)
                break;
        }
        longest = MAX(longest, way->mouth);
    }
    return longest + 2 * widest;
}

void draw_junction(pen *drawing, vertex *at)
{
    if (!pen_sees(drawing, at->at, junction_reach(drawing->layout, at)))
        return;
    pen_on_junction(drawing, at);
    if (at->arm_count == 0) {
        fill_disc(drawing, at->at, at->half_width);
        return;
    }
    for (size_t i = 0; i < at->arm_count; i++)
        pen_kerb(drawing, &at->arms[i]);
    pen_fill(drawing, WPT_PART_JUNCTION);
    /* The outline leaves out the halves of arms that overlap, so that it does not cross itself. */
    for (arm *way = at->arms; way < at->arms + at->arm_count; way++)
        if (way->corner.shape == CORNER_OPEN || arm_previous(way)->corner.shape == CORNER_OPEN)
            fill_between(drawing, way, 0, way->mouth, right_edge, left_edge, WPT_PART_JUNCTION);
    if (at->arm_count > 1 && vertex_needs_turning_circle(at))
        fill_disc(drawing, at->at, TURNING_CIRCLE_RADIUS);
}

/* The next corner of the members' convex hull, anticlockwise. */
static const vertex *next_on_hull(const cluster *group, const vertex *from)
{
    const vertex *best = from;
    for (uint32_t i = 0; i < group->member_count; i++) {
        vector to_best = vector_subtract(best->at, from->at);
        vector to_other = vector_subtract(group->members[i]->at, from->at);
        double side = vector_cross(to_best, to_other);
        if (side < 0 || (side == 0 && vector_length(to_other) > vector_length(to_best)))
            best = group->members[i];
    }
    return best;
}

/* Paves over the scraps between the waypoints of a junction, unless they are a roundabout's. */
void draw_cluster_core(pen *drawing, const cluster *group)
{
    const vertex *first = group->members[0];
    size_t bonds = 0;
    for (uint32_t i = 0; group->member_count > 2 && i < group->member_count; i++) {
        vertex *at = group->members[i];
        for (arm *way = at->arms; way < at->arms + at->arm_count; way++) {
            if (arm_is_on_ring(drawing->layout, way))
                return;
            bonds += arm_is_internal(drawing->layout, way);
        }
        if (at->at.x < first->at.x || (at->at.x == first->at.x && at->at.y < first->at.y))
            first = at;
    }
    /* Without a loop, they enclose nothing. */
    if (bonds < 2 * (size_t)group->member_count || first->kind == WPT_KIND_FOOTPATH)
        return;
    pen_on_junction(drawing, group->members[0]);
    const vertex *at = first;
    for (uint32_t i = 0; i < group->member_count && (i == 0 || at != first); i++) {
        pen_point(drawing, at->at);
        at = next_on_hull(group, at);
    }
    pen_fill(drawing, WPT_PART_JUNCTION);
}
