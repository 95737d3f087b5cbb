/* Reading OpenStreetMap XML. */
#ifndef WAYPOINT_IMPORT_OSM_READ_H
#define WAYPOINT_IMPORT_OSM_READ_H

#include "import/sink.h"

/* A wpt_osm_reader whose data is a map_source. */
wpt_status osm_read_xml(wpt_osm_sink *sink, void *source, wpt_error *error);

#endif
