/* One unpacked block of a PBF file. */
#pragma once

#include <waypoint/import.h>

wpt_status pbf_read_header(wpt_osm_sink *sink, const uint8_t *bytes, size_t length,
                           wpt_error *error);
wpt_status pbf_read_objects(wpt_osm_sink *sink, const uint8_t *bytes, size_t length,
                            wpt_error *error);
wpt_status pbf_fail_damaged(wpt_error *error);
