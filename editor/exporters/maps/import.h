/* Importing a map in any encoding that the programs read: the library's XML, and PBF. */
#pragma once

#include <waypoint/import.h>

/* As wpt_import_osm(). The file's first bytes say what it is, whatever its name. */
wpt_status import_map_file(const char *path, const wpt_import_options *options,
                           wpt_network **network, char **summary, wpt_error *error);

/* Makes an import line up with a network. False if that has no place on Earth. */
bool import_into_frame_of(const wpt_network *network, wpt_import_options *options);
