/*
 * A network that was unpacked for a game lives in the game's memory. It takes no edits, so only the
 * code that reads a file, lays roads out or frees a network has to mind the allocator. Each list,
 * array and record carries it, and copies are made with the C library's.
 */
#ifndef WAYPOINT_MODEL_ALLOCATOR_H
#define WAYPOINT_MODEL_ALLOCATOR_H

#include <waypoint/network.h>

wpt_status network_new_with(const wpt_allocator *allocator, wpt_network **network,
                            wpt_error *error);
const wpt_allocator *network_allocator(const wpt_network *network);

#endif
