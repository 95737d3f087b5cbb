/* Removing the small traps that the edge of a map leaves. */
#ifndef WAYPOINT_IMPORT_TRAPS_H
#define WAYPOINT_IMPORT_TRAPS_H

#include "import/tally.h"

#include <waypoint/network.h>

wpt_status remove_traps(wpt_network *network, tally *counted, wpt_error *error);

#endif
