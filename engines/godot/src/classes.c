/* The two classes of the extension. They differ only in the types of positions and transforms. */
#include "methods/methods.h"

static const Method *const tables[] = {life_methods, agent_methods,  command_methods,
                                       road_methods, player_methods, drawing_methods,
                                       lane_methods, event_signals,  NULL};

#define UNITS                                                                                      \
    " Positions, transforms and velocities are global. Lone numbers are in metres and seconds. A " \
    "method that fails gives false, -1 or an empty value, and [method get_error] says why."

const Class classes[] = {
    {"WaypointSimulation3D", "Node3D",
     "The simulation behind [WaypointTraffic3D], which is the node to add." UNITS, false, tables,
     traffic_new, traffic_free},
    {"WaypointSimulation2D", "Node2D",
     "The simulation behind [WaypointTraffic2D], which is the node to add." UNITS, true, tables,
     traffic_new, traffic_free},
    {0},
};
