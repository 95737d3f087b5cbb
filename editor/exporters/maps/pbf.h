/* OpenStreetMap's PBF format, decoded by protobuf-c a block at a time. */
#pragma once

#include <stdio.h>
#include <waypoint/import.h>

/* Looks at the first bytes of a file that has just been opened. */
bool pbf_is_in(FILE *file);

/* A wpt_osm_reader whose data is a FILE that can seek. */
wpt_status pbf_read(wpt_osm_sink *sink, void *file, wpt_error *error);
