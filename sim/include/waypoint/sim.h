/*
 * libwaypoint-sim: cars, pedestrians and boats on a network.
 *
 * These rules hold for all its headers.
 *  - Whatever the file's units, all is in metres, seconds and radians, with x east, y north, z up
 *    and headings anticlockwise from +x. Only a call that takes a wpt_frame differs.
 *  - A struct that starts with `size` may grow, as in libwaypoint. So may the items of an array,
 *    which is why calls that fill one are told the size of an item.
 *  - A call that takes an array and its `capacity` returns how many items there are, and fills as
 *    many as fit. The array may be NULL if the capacity is 0.
 *  - A map never changes, and any number of threads may use it. A simulation belongs to one thread
 *    at a time, const calls included.
 *  - Enumerations may gain values in later releases.
 */
#ifndef WAYPOINT_SIM_H
#define WAYPOINT_SIM_H

#include <waypoint/agents.h>
#include <waypoint/baked.h>
#include <waypoint/commands.h>
#include <waypoint/focus.h>
#include <waypoint/handover.h>
#include <waypoint/map.h>
#include <waypoint/runtime.h>
#include <waypoint/simulation.h>
#include <waypoint/traffic.h>
#include <waypoint/waypoint.h>

#endif
