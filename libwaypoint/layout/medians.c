/* The island between a road's two directions, with a round nose wherever it ends. */
#include "layout/chain.h"
#include "layout/clusters.h"
#include "layout/controls.h"
#include "layout/corners.h"
#include "layout/drawing.h"

/* Metres. Where a taper makes the island narrower, only the lines beside it go on. */
#define NARROWEST_ISLAND 0.6

static strand inner_edge(const wpt_layout *layout, const arm *way, int side)
{
    return (strand){side, way->section.lanes[side_direction(layout, side)], 0};
}

static double edge_offset(wpt_layout *layout, arm *way, double station, int side)
{
    return strand_offset(layout, way, station, inner_edge(layout, way, side));
}

static double width_at(wpt_layout *layout, arm *way, double station)
{
    return edge_offset(layout, way, station, LEFT) - edge_offset(layout, way, station, RIGHT);
}

/* The station nearest to `end` at which the island has the `least` width, as it has at `wide`. */
static double trim_end(wpt_layout *layout, arm *way, double end, double wide, double least)
{
    if (width_at(layout, way, end) >= least)
        return end;
    for (int i = 0; i < 24; i++) {
        double middle = (end + wide) / 2;
        *(width_at(layout, way, middle) >= least ? &wide : &end) = middle;
    }
    return wide;
}

/* Half a circle across the island, anticlockwise from its edge on `side`. */
static void pen_nose(pen *drawing, arm *way, double station, int side)
{
    wpt_layout *layout = drawing->layout;
    vector from = way_point(layout, way, station, edge_offset(layout, way, station, side));
    vector to = way_point(layout, way, station, edge_offset(layout, way, station, -side));
    pen_arc(drawing, vector_between(from, to, 0.5), from, to, LEFT);
}

/* Nobody crosses the middle of a road at a slip road, so its island goes on through that junction.
 */
static bool is_unbroken(wpt_layout *layout, arm *way)
{
    if (vertex_joint(layout, way->vertex) != WPT_JOINT_MERGE || !arm_onward(layout, way) ||
        !way->vertex->has_bans)
        return false;
    for (arm *other = way->vertex->arms; other < way->vertex->arms + way->vertex->arm_count;
         other++)
        if (other != way && other != way->mate && arm_is_two_way(other))
            return false;
    return way->section.median > 0 && way->mate->section.median > 0;
}

void draw_junction_median(pen *drawing, arm *way)
{
    wpt_layout *layout = drawing->layout;
    if (!is_unbroken(layout, way) || way > way->mate)
        return;
    int direction = side_direction(layout, LEFT);
    double near[2], far[2];
    for (int i = 0; i < 2; i++) {
        const cross_section *section = i ? &way->mate->section : &way->section;
        near[i] = section->shoulder + section->lanes[direction ^ i] * section->lane_width;
        far[i] = near[i] + section->median;
    }
    pen_through(drawing, way, -way->mate->mouth, way->mouth, far);
    pen_through(drawing, way, way->mouth, -way->mate->mouth, near);
    pen_fill(drawing, WPT_PART_MEDIAN);
}

/* The station at which the island begins, and whether it comes on from before there. */
static double island_start(wpt_layout *layout, arm *way, bool *goes_on)
{
    landmark behind = arm_junction(layout, way);
    double covered = arm_covered(layout, way);
    *goes_on = behind.arm && is_unbroken(layout, behind.arm);
    return *goes_on ? covered : MAX(covered, arm_marked_from(layout, way));
}

void draw_median(pen *drawing, arm *way)
{
    wpt_layout *layout = drawing->layout;
    arm *far = arm_twin(layout, way);
    double length = arm_length(layout, way);
    bool goes_on[2];
    double from = island_start(layout, way, &goes_on[0]);
    double to = length - island_start(layout, far, &goes_on[1]);
    if (to - from < 1e-3)
        return;
    double least = MIN(NARROWEST_ISLAND, way->section.median / 2);
    double wide = (from + to) / 2;
    if (width_at(layout, way, wide) < least)
        wide = width_at(layout, way, from) > width_at(layout, way, to) ? from : to;
    if (width_at(layout, way, wide) < least)
        return;
    from = trim_end(layout, way, from, wide, least);
    to = trim_end(layout, way, to, wide, least);

    /* An end at a waypoint goes on along the next link. */
    double noses[2] = {from > 0 && !goes_on[0] ? width_at(layout, way, from) / 2 : 0,
                       to < length && !goes_on[1] ? width_at(layout, way, to) / 2 : 0};
    if (noses[0] + noses[1] >= to - from)
        noses[0] = noses[1] = 0;
    from += noses[0];
    to -= noses[1];
    pen_strand(drawing, way, from, to, inner_edge(layout, way, RIGHT));
    if (noses[1] > 0)
        pen_nose(drawing, way, to, RIGHT);
    pen_strand(drawing, way, to, from, inner_edge(layout, way, LEFT));
    if (noses[0] > 0)
        pen_nose(drawing, way, from, LEFT);
    pen_fill(drawing, WPT_PART_MEDIAN);
}
