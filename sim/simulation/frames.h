/* Between our axes and an engine's, for what libwaypoint's own conversions leave out. */
#ifndef SIM_SIMULATION_FRAMES_H
#define SIM_SIMULATION_FRAMES_H

#include <waypoint/axes.h>

/* The frame for velocities, which its origin does not shift. */
static inline wpt_frame frame_of_directions(const wpt_frame *frame)
{
    return (wpt_frame){.axes = frame->axes, .pixels_per_metre = frame->pixels_per_metre};
}

#endif
