/* Writing a network for a game. file.h has the settings, and axes.h the engines' conventions. */
#ifndef WAYPOINT_EXPORT_H
#define WAYPOINT_EXPORT_H

#include <waypoint/file.h>

WPT_BEGIN_DECLS

/* As wpt_network_export_xml(), but JSON with every default filled in. Free with wpt_free(). */
WPT_API wpt_status wpt_network_export_json(const wpt_network *network,
                                           const wpt_export_settings *settings, char **text,
                                           size_t *length, wpt_error *error);

/*
 * Writes the file at `path`, which stands in for that of `settings`, as safely as a save. It
 * refuses WPT_EXPORT_BAKED and WPT_EXPORT_PACKED, which take the simulation library.
 */
WPT_API wpt_status wpt_network_export(const wpt_network *network,
                                      const wpt_export_settings *settings, const char *path,
                                      wpt_error *error);

WPT_END_DECLS

#endif
