/* Reading and writing the XML format. Paths are UTF-8 on Windows, and the system's elsewhere. */
#ifndef WAYPOINT_FILE_H
#define WAYPOINT_FILE_H

#include <waypoint/axes.h>
#include <waypoint/network.h>

WPT_BEGIN_DECLS

#define WPT_FORMAT_VERSION 1

/*
 * Free the network with wpt_network_free(); on failure it is NULL. A file that was exported for an
 * engine comes back in the axes and units that it left. A packed map gives its network.
 * libwaypoint-runtime lacks these two calls: see wpt_map_load().
 */
WPT_API wpt_status wpt_network_load(const char *path, wpt_network **network, wpt_error *error);

/* `name` stands for the file in messages, and may be NULL. */
WPT_API wpt_status wpt_network_load_memory(const void *bytes, size_t length, const char *name,
                                           wpt_network **network, wpt_error *error);

/* What the load put up with and a user should be told, with file and line; NULL past the last. */
WPT_API size_t wpt_network_note_count(const wpt_network *network);
WPT_API const char *wpt_network_note(const wpt_network *network, size_t index);

/* The file said nothing of its driving side, scale or y axis, and had only the core fields. */
WPT_API bool wpt_network_was_core_only(const wpt_network *network);

/* The axes that the file declared. Saving over an engine's file would change them to ours. */
WPT_API wpt_axes wpt_network_loaded_axes(const wpt_network *network);

/* It came out of a packed map. Saving over that file would leave XML in its place. */
WPT_API bool wpt_network_was_packed(const wpt_network *network);

/* Writes the canonical form, through any symlink. The old file stays whole until the new is. */
WPT_API wpt_status wpt_network_save(const wpt_network *network, const char *path, wpt_error *error);

/* Free `text` with wpt_free(). It ends in a NUL that `length`, which may be NULL, leaves out. */
WPT_API wpt_status wpt_network_save_memory(const wpt_network *network, char **text, size_t *length,
                                           wpt_error *error);

/* Whether two networks would be saved as the same bytes. */
WPT_API wpt_status wpt_network_compare(const wpt_network *a, const wpt_network *b, bool *are_equal,
                                       wpt_error *error);

/* Writes any bytes as safely as wpt_network_save() does. */
WPT_API wpt_status wpt_write_file(const char *path, const void *bytes, size_t length,
                                  wpt_error *error);

/* The same for a file that is written bit by bit. It replaces the old one only at the commit. */
typedef struct wpt_draft wpt_draft;

WPT_API wpt_status wpt_draft_open(const char *path, wpt_draft **draft, wpt_error *error);
WPT_API wpt_status wpt_draft_write(wpt_draft *draft, const void *bytes, size_t length,
                                   wpt_error *error);

/* Both free the draft, also on failure. The second allows NULL. */
WPT_API wpt_status wpt_draft_commit(wpt_draft *draft, wpt_error *error);
WPT_API void wpt_draft_discard(wpt_draft *draft);

/* Frees memory that the library handed over. NULL is allowed. */
WPT_API void wpt_free(void *memory);

typedef enum wpt_export_format {
    WPT_EXPORT_XML,
    WPT_EXPORT_JSON,   /* the graph */
    WPT_EXPORT_BAKED,  /* JSON of lanes, turning curves and signal plans */
    WPT_EXPORT_MESH,   /* binary glTF, which only the two programs write */
    WPT_EXPORT_PACKED, /* a .wpmap, for wpt_map_load(). It takes no frame: the game gives one */
} wpt_export_format;

#define WPT_MIN_TILE_SIZE 10
#define WPT_MAX_TILE_SIZE 10000
#define WPT_MAX_TARGETS 64

typedef struct wpt_export_settings {
    size_t size;
    const char *path; /* absolute, or relative to the network's file; "" if never exported */
    wpt_export_format format;
    wpt_frame frame;  /* with WPT_AXES_NATIVE the file's own units and y axis stay */
    int32_t kind;     /* the one wpt_kind to keep, or WPT_DEFAULT for all */
    bool core_only;   /* only the core fields, with z where it is needed */
    double tile_size; /* of a mesh, in metres: WPT_MIN_TILE_SIZE to WPT_MAX_TILE_SIZE */
    bool on_save;     /* the editor repeats it whenever it saves the network */
} wpt_export_settings;

WPT_API void wpt_export_settings_defaults(wpt_export_settings *settings, size_t size);

/* The exports that the file remembers are its targets. They have indices from 0, and each a path.
 */
WPT_API size_t wpt_network_target_count(const wpt_network *network);
WPT_API bool wpt_network_get_target(const wpt_network *network, size_t index,
                                    wpt_export_settings *settings, size_t size);

/* An index equal to the count adds one. */
WPT_API wpt_status wpt_network_set_target(wpt_network *network, size_t index,
                                          const wpt_export_settings *settings, wpt_error *error);

/* Later targets move down an index. */
WPT_API wpt_status wpt_network_remove_target(wpt_network *network, size_t index, wpt_error *error);

/* The first target. Its path is "" if there is none. */
WPT_API void wpt_network_get_export(const wpt_network *network, wpt_export_settings *settings,
                                    size_t size);
WPT_API wpt_status wpt_network_set_export(wpt_network *network, const wpt_export_settings *settings,
                                          wpt_error *error);

/* A copy with only the links of one kind, their ends, and the other waypoints of that kind. */
WPT_API wpt_status wpt_network_copy_kind(const wpt_network *network, wpt_kind kind,
                                         wpt_network **copy, wpt_error *error);

/*
 * As wpt_network_save_memory(), in the frame and with the choices of `settings`, whose path and
 * format are not used. The text does not remember an export of its own.
 */
WPT_API wpt_status wpt_network_export_xml(const wpt_network *network,
                                          const wpt_export_settings *settings, char **text,
                                          size_t *length, wpt_error *error);

WPT_END_DECLS

#endif
