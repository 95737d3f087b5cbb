/* Exporting lanes, turning curves and signal plans, for games that move their own agents. */
#ifndef WAYPOINT_BAKED_H
#define WAYPOINT_BAKED_H

#include <waypoint/file.h>

WPT_BEGIN_DECLS

/*
 * Bakes the network and writes the map and the layout's shapes as JSON, with the frame and the kind
 * of `settings`. The native frame is in metres with y up, whatever the file's units. Free `text`
 * with wpt_free().
 */
WPT_API wpt_status wpt_export_baked(const wpt_network *network, const wpt_export_settings *settings,
                                    char **text, size_t *length, wpt_error *error);

/*
 * As wpt_network_export(), but it takes WPT_EXPORT_BAKED and WPT_EXPORT_PACKED too. A packed map is
 * written without the export targets and the backdrop's path.
 */
WPT_API wpt_status wpt_export_file(const wpt_network *network, const wpt_export_settings *settings,
                                   const char *path, wpt_error *error);

WPT_END_DECLS

#endif
