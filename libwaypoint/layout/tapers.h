/*
 * Cross-sections along a link. Where a way changes its width or its lanes at a plain vertex, the
 * wider side starts with the other's cross-section and eases into its own. So a taper never covers
 * more ground than the links do.
 */
#ifndef WAYPOINT_LAYOUT_TAPERS_H
#define WAYPOINT_LAYOUT_TAPERS_H

#include "layout/graph.h"

/* The share of a taper's length over which a lane that ends is too narrow for a car. */
#define MERGING_SHARE 0.65

/* The cross-section at one station: a blend of the link's own and that at the tip of a taper. */
typedef struct profile {
    cross_section full, tip;
    int shifts[2]; /* by direction: a lane of `full` becomes the one this many nearer the kerb */
    double share;  /* of `full`, from 0 to 1 */
} profile;

profile arm_profile(wpt_layout *layout, arm *way, double station);

void arm_find_taper(wpt_layout *layout, arm *way);

/* Finds the arm's `taper` and `taper_length`, and gives the station at which it ends, or 0. */
static inline double arm_taper_end(wpt_layout *layout, arm *way)
{
    if (begin_stage(&way->done, DONE_TAPER))
        arm_find_taper(layout, way);
    return way->taper.arm ? MAX(way->taper_length - way->taper.distance, 0) : 0;
}

double profile_half_width(const profile *across);

/* The same as the half width of its profile, and quicker. */
static inline double arm_half_width(wpt_layout *layout, arm *way, double station)
{
    if (arm_taper_end(layout, way) == 0 && arm_taper_end(layout, arm_twin(layout, way)) == 0)
        return way->section.half_width;
    profile across = arm_profile(layout, way, station);
    return profile_half_width(&across);
}

/* Distances from the middle of the way towards the kerb of one direction. Edge 0 is the kerb's. */
double profile_lane_edge(const profile *across, int direction, int edge);
double profile_lane_middle(const profile *across, int direction, int lane);

/* The shift that lines the inbound lanes of one arm up best with the outbound lanes of another. */
int lane_shift(const arm *in, const arm *out);

/* Metres in which a vehicle moves sideways by `distance` in comfort. */
double taper_length(double distance, double speed);

/* Rises from 0 to 1 as `share` does, along two parabolas, without a kink at either end. */
static inline double ease(double share)
{
    double x = CLAMP(share, 0, 1);
    return x < 0.5 ? 2 * x * x : 1 - 2 * (1 - x) * (1 - x);
}

#endif
