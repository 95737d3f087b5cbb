/* Making a network from OpenStreetMap: from XML, plain or gzipped, or from a reader of your own. */
#ifndef WAYPOINT_IMPORT_H
#define WAYPOINT_IMPORT_H

#include <waypoint/network.h>

WPT_BEGIN_DECLS

/*
 * WPT_MAX_FILE_BYTES, counted after unzipping, and WPT_MAX_NESTING hold for a map too. With a box
 * to cut out, a map may be of any size, and only the nodes near the box count.
 */
#define WPT_MAX_MAP_NODES 20000000

/* The key of the link property that holds a street's name. */
#define WPT_STREET_NAME "street"

/* In degrees. If west is greater than east, it spans the date line. This struct does not grow. */
typedef struct wpt_map_box {
    double west, south, east, north;
} wpt_map_box;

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
    wpt_map_box box;            /* the part to cut out; all 0, the default, takes everything */
    double latitude, longitude; /* of the origin, if `has_origin` */
    bool has_origin; /* otherwise it is the middle of the box, or of the map's bounds, or of its
                        ways */
    bool buildings;  /* their outlines, as scenery; false by default */
} wpt_import_options;

WPT_API void wpt_import_options_defaults(wpt_import_options *options, size_t size);

/* Whether the name ends in .osm, .osm.xml, .gz or .pbf, in any letter case. */
WPT_API bool wpt_is_osm_path(const char *path);

/*
 * The network is in metres, and records its origin's place on Earth and the OpenStreetMap credit.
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

/* The rest is for a program that reads another encoding of the same data, such as PBF. */

typedef enum wpt_osm_type {
    WPT_OSM_NODE,
    WPT_OSM_WAY,
    WPT_OSM_RELATION,
} wpt_osm_type;

/* UTF-8 that need not end in a NUL. This struct and the next two do not grow. */
typedef struct wpt_osm_text {
    const char *text;
    size_t length;
} wpt_osm_text;

typedef struct wpt_osm_tag {
    wpt_osm_text key, value;
} wpt_osm_tag;

/* A way's node, or a relation's member. */
typedef struct wpt_osm_member {
    int64_t id;
    wpt_osm_type type;
    wpt_osm_text role;
} wpt_osm_member;

typedef struct wpt_osm_object {
    size_t size;
    wpt_osm_type type;
    int64_t id;
    double latitude, longitude; /* a node's */
    const wpt_osm_tag *tags;
    size_t tag_count;
    const wpt_osm_member *members;
    size_t member_count;
} wpt_osm_object;

typedef struct wpt_osm_sink wpt_osm_sink;

/* Copies what it needs. Stop reading if one of these fails, and return its status. */
WPT_API wpt_status wpt_osm_add(wpt_osm_sink *sink, const wpt_osm_object *object, wpt_error *error);
WPT_API wpt_status wpt_osm_report(wpt_osm_sink *sink, double fraction_read, wpt_error *error);

/* The bounds that the file claims. */
WPT_API void wpt_osm_add_bounds(wpt_osm_sink *sink, wpt_map_box bounds);

/* Reads a map from its start. To cut a box from one whose nodes come late, it is called twice. */
typedef wpt_status (*wpt_osm_reader)(wpt_osm_sink *sink, void *data, wpt_error *error);

WPT_API wpt_status wpt_import_osm_objects(wpt_osm_reader read, void *data, const char *name,
                                          const wpt_import_options *options, wpt_network **network,
                                          char **summary, wpt_error *error);

WPT_END_DECLS

#endif
