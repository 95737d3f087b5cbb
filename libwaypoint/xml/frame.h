/* Converts a whole network, in place and with no history, to and from an engine's frame. */
#ifndef WAYPOINT_XML_FRAME_H
#define WAYPOINT_XML_FRAME_H

#include "model/store.h"

/* Afterwards the network is only fit to be written, under `head`, whose frame this fills in. */
wpt_status frame_apply(wpt_network *network, const wpt_frame *frame, header *head,
                       wpt_error *error);

/* For a network that was read under `head`. */
wpt_status frame_undo(wpt_network *network, const header *head, wpt_error *error);

/* Gives a network other units and another y axis, and keeps its shape. */
wpt_status frame_change_units(wpt_network *network, double scale, bool y_down, wpt_error *error);

#endif
