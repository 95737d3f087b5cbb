/* Packed maps: a network and its bake in one .wpmap file, which is what a game ships. */
#ifndef WAYPOINT_RUNTIME_H
#define WAYPOINT_RUNTIME_H

#include <waypoint/map.h>

WPT_BEGIN_DECLS

typedef struct wpt_map_load_options {
    size_t size;
    /*
     * For the map, its routes, and the simulations that start on it; NULL for the C library's. The
     * struct is copied, and its context must outlast them all.
     */
    const wpt_allocator *allocator;
    uint64_t
        extra_types; /* as in wpt_map_options. A type that the file's bake lacks costs a bake */
    bool bake_again; /* trust only the file's network, as for a map from a stranger */
} wpt_map_load_options;

WPT_API void wpt_map_load_options_defaults(wpt_map_load_options *options, size_t size);

/*
 * Free the map with wpt_map_free(). `options` may be NULL. It takes the file's bake if this release
 * would bake the same, and otherwise bakes again. Gives WPT_ERROR_FORMAT for a damaged file or any
 * other kind of file, and WPT_ERROR_VERSION for one that needs a later release.
 */
WPT_API wpt_status wpt_map_load(const char *file_name, const wpt_map_load_options *options,
                                wpt_map **map, wpt_error *error);

/* The bytes may go afterwards. `name` stands for the file in messages, and may be NULL. */
WPT_API wpt_status wpt_map_load_memory(const void *bytes, size_t length, const char *name,
                                       const wpt_map_load_options *options, wpt_map **map,
                                       wpt_error *error);

/* False if it had to be baked, which takes far longer. Packing it again mends that. */
WPT_API bool wpt_map_was_prebaked(const wpt_map *map);

/* What it was baked from, with the names, properties and agent types. The map owns it. */
WPT_API const wpt_network *wpt_map_network(const wpt_map *map);

/* The bytes of a .wpmap file. Free them with wpt_free(). */
WPT_API wpt_status wpt_map_pack(const wpt_map *map, void **bytes, size_t *length, wpt_error *error);

WPT_END_DECLS

#endif
