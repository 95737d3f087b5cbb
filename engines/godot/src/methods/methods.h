/* The tables of what scripts can call, one for each file of this folder. */
#pragma once

#include "node/traffic.h"

extern const Method life_methods[], agent_methods[], command_methods[], road_methods[],
    player_methods[], drawing_methods[], lane_methods[], event_signals[];

/* Emits a signal for each event that has happened. A handler may change anything. */
void emit_events(Traffic *self);

/* Tells the simulation of the bodies, which have taken `seconds` to get where they are. */
void report_bodies(Traffic *self, double seconds);

/* Calls a wpt_sim_ function with the simulation first and the error last, and gives its success. */
#define RESULT_OF(self, function, ...)                                                             \
    variant_bool(traffic_is_ready(self) &&                                                         \
                 traffic_succeeded(self, function((self)->sim, __VA_ARGS__, &(self)->error)))

/* The commonest parameters. */
/* clang-format off */
#define AGENT {"agent", TYPE_INT}
#define WAYPOINT {"waypoint", TYPE_INT}
#define FROM_TO {"from", TYPE_INT}, {"to", TYPE_INT}
/* clang-format on */
