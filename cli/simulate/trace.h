/* Writes poses as CSV, fast enough for millions of rows. */
#pragma once

#include <waypoint/sim.h>

typedef struct Trace Trace;

/* It takes the agents' sizes from the network, and keeps no pointer to it. */
Trace *trace_new(const wpt_network *network, double from, double every);
void trace_free(Trace *trace);

/* These print the fault and return false on failure. `path` must outlast the trace. */
bool trace_open(Trace *trace, const char *path);
/* Starts the frame at `time`, if one is due. */
bool trace_start_frame(Trace *trace, double time);
/* Writes these poses, if a frame was due. */
bool trace_poses(Trace *trace, const wpt_pose *poses, size_t count);
bool trace_close(Trace *trace);
