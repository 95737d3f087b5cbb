/* The container of binary glTF: lists of JSON objects, and one buffer. */
#pragma once

#include <waypoint/network.h>

#include <json-glib/json-glib.h>

typedef enum {
    GLTF_SCENES,
    GLTF_NODES,
    GLTF_MATERIALS,
    GLTF_MESHES,
    GLTF_ACCESSORS,
    GLTF_VIEWS,
    GLTF_BUFFERS,
    GLTF_LIST_COUNT,
} GltfList;

typedef struct GltfFile GltfFile;

GltfFile *gltf_file_new(void);
void gltf_file_free(GltfFile *file);

/* Takes the object, and gives its index in the list. */
int64_t gltf_file_add(GltfFile *file, GltfList list, JsonObject *object);

/* Copies the bytes, and gives the index of a buffer view of them. A `stride` of 0 is left out. */
int64_t gltf_file_add_view(GltfFile *file, const void *bytes, size_t length, size_t stride,
                           int target);

wpt_status gltf_file_check_size(const GltfFile *file, wpt_error *error);

/* The first scene is the default. Afterwards the file can only be freed. */
wpt_status gltf_file_save(GltfFile *file, const wpt_settings *settings, const char *path,
                          wpt_error *error);
