/* Exports in any format. It needs no display: the editor and `waypoint convert` share it. */
#pragma once

#include <waypoint/file.h>

/* As wpt_network_export(), but WPT_EXPORT_BAKED too. */
wpt_status wp_export_file(const wpt_network *network, const wpt_export_settings *settings,
                          const char *path, wpt_error *error);
