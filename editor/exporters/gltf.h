/* Binary glTF 2.0, put together from a level's tiles and markers. */
#pragma once

#include "mesh/markers.h"
#include "mesh/tile.h"

typedef struct Gltf Gltf;

Gltf *gltf_new(void);
void gltf_free(Gltf *gltf);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Gltf, gltf_free)

/* Fails if the file would grow past its limit. */
wpt_status gltf_add_tile(Gltf *gltf, const MeshTile *tile, wpt_error *error);

/* The network gives the waypoint's name and properties. */
void gltf_add_marker(Gltf *gltf, const Marker *marker, const wpt_network *network);

/* `origin` moves the whole level, in our metres. Afterwards `gltf` can only be freed. */
wpt_status gltf_save(Gltf *gltf, wpt_point origin, const wpt_settings *settings, const char *path,
                     wpt_error *error);
