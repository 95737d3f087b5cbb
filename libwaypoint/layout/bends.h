/*
 * Centre lines. Between mates, a circular arc cuts the corner and a parabola rounds the change of
 * gradient. Half of each belongs to either link, so a link is an arc, a straight and an arc.
 */
#ifndef WAYPOINT_LAYOUT_BENDS_H
#define WAYPOINT_LAYOUT_BENDS_H

#include "layout/mates.h"

void arm_find_bend(wpt_layout *layout, arm *way);

/* Its mate, if the two are joined by a smooth bend; otherwise NULL. */
static inline arm *arm_onward(wpt_layout *layout, arm *way)
{
    if (begin_stage(&way->done, DONE_BEND))
        arm_find_bend(layout, way);
    return way->is_smooth ? way->mate : NULL;
}

/* Whether one way simply runs through it. Any other vertex is a junction. */
static inline bool vertex_is_plain(wpt_layout *layout, vertex *at)
{
    return at->arm_count == 2 && arm_onward(layout, at->arms) &&
           (at->kind == WPT_KIND_FOOTPATH || arms_match(&at->arms[0], &at->arms[1]));
}

double arm_measure(wpt_layout *layout, arm *way);

static inline double arm_length(wpt_layout *layout, arm *way)
{
    return way->length > 0 ? way->length : arm_measure(layout, way);
}

void arm_size_crest(wpt_layout *layout, arm *way);

/* Sets the arm's `crest` and `crest_top`. */
static inline void arm_find_crest(wpt_layout *layout, arm *way)
{
    if (begin_stage(&way->done, DONE_CREST))
        arm_size_crest(layout, way);
}

/* Where its half of the bend meets the straight. */
static inline pose arm_bend_start(const arm *way)
{
    return (pose){vector_along(way->vertex->at, way->direction, way->reach), way->direction, 0};
}

/* These two are for an arm that has been measured. */
static inline pose arm_pose_on_straight(const arm *way, double station)
{
    pose at = arm_bend_start(way);
    at.at = vector_along(at.at, at.direction, station - CLAMP(station, 0, way->arc));
    return at;
}

pose arm_pose_in_bend(const arm *way, double station);

/* Beyond either end, the centre line carries straight on. The pose has no height. */
static inline pose arm_pose(wpt_layout *layout, arm *way, double station)
{
    double back = arm_length(layout, way) - station;
    bool bends = back < arm_twin(layout, way)->arc || (way->arc > 0 && station < way->arc);
    return bends ? arm_pose_in_bend(way, station) : arm_pose_on_straight(way, station);
}

double arm_curvature(wpt_layout *layout, arm *way, double station);
double arm_height(wpt_layout *layout, arm *way, double station);

/* The station that is level with a point, which may be beyond either end. */
double arm_station_of(wpt_layout *layout, arm *way, vector point);

/* The radius of the kerb on the inside of a turn; `cosine` is that of half its angle. */
double kerb_radius(const arm *way, double cosine);

#endif
