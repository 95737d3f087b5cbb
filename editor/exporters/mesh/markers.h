/* The places at which an artist hangs a model. */
#pragma once

#include "patch.h"

typedef enum {
    MARKER_SIGNAL,
    MARKER_STOP,
    MARKER_DOOR,
    MARKER_BUS_STOP,
} MarkerType;

typedef struct {
    MarkerType type;
    wpt_id waypoint; /* that has the signal, the stop or the building */
    wpt_id from, to; /* the approach whose stop line it stands at, or else WPT_NO_ID */
    wpt_point position;
    vector facing; /* towards those who come */
} Marker;

const char *marker_type_name(MarkerType type);

/* Appends a Marker for each stop line, for each side of a bus stop, and for each signal, stop or
 * building that has none. */
wpt_status markers_place(wpt_network *network, wpt_layout *layout, GArray *markers,
                         wpt_error *error);
