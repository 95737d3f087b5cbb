/* Making a network from OpenStreetMap XML, plain or gzipped. */
#ifndef WAYPOINT_IMPORT_H
#define WAYPOINT_IMPORT_H

#include <waypoint/network.h>

WPT_BEGIN_DECLS

/* WPT_MAX_FILE_BYTES, counted after unzipping, and WPT_MAX_NESTING hold for a map too. */
#define WPT_MAX_MAP_NODES 20000000

/* Told how much is done, from 0 to 1. Returns false to cancel. */
typedef bool (*wpt_import_progress)(double fraction, void *data);

typedef struct wpt_import_options {
    size_t size;
    wpt_drive drive;
    bool footpaths;               /* true by default */
    bool waterways;               /* true by default */
    bool private_roads;           /* also driveways and parking aisles; false by default */
    wpt_import_progress progress; /* may be NULL */
    void *progress_data;
} wpt_import_options;

WPT_API void wpt_import_options_defaults(wpt_import_options *options, size_t size);

/* Whether the name ends in .osm, .osm.xml or .gz, in any letter case. */
WPT_API bool wpt_is_osm_path(const char *path);

/*
 * The network is in metres from the middle of the map, and carries the OpenStreetMap credit.
 * `options` may be NULL for the defaults. `summary`, which may be NULL, gets lines for the user on
 * what came along, and on what was left out and why. Free them with wpt_network_free() and
 * wpt_free(); on failure both are NULL.
 */
WPT_API wpt_status wpt_import_osm(const char *path, const wpt_import_options *options,
                                  wpt_network **network, char **summary, wpt_error *error);

/* `name` stands for the file in messages, and may be NULL. */
WPT_API wpt_status wpt_import_osm_memory(const void *bytes, size_t length, const char *name,
                                         const wpt_import_options *options, wpt_network **network,
                                         char **summary, wpt_error *error);

WPT_END_DECLS

#endif
