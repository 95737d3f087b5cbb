/*
 * The container of a packed map, a .wpmap file: a network, and a bake that only the simulation
 * understands. Games need only wpt_map_load(), and wpt_network_load() reads the network too.
 */
#ifndef WAYPOINT_PACKED_H
#define WAYPOINT_PACKED_H

#include <waypoint/network.h>

WPT_BEGIN_DECLS

#define WPT_PACKED_VERSION 1

/* Free `bytes` with wpt_free(). A map that was packed with no bake is baked as it loads. */
WPT_API wpt_status wpt_network_pack(const wpt_network *network, const void *bake,
                                    size_t bake_length, void **bytes, size_t *length,
                                    wpt_error *error);

/*
 * Checks a packed map, reads its network, and points `bake` into `bytes`. `name` stands for the
 * file in messages; it and `allocator` may be NULL. An allocator must outlast the network, which
 * then refuses every edit; a wpt_network_copy() of it takes them.
 */
WPT_API wpt_status wpt_network_unpack(const void *bytes, size_t length, const char *name,
                                      const wpt_allocator *allocator, wpt_network **network,
                                      const void **bake, size_t *bake_length, wpt_error *error);

WPT_END_DECLS

#endif
