/* The parts of a packed map. docs/runtime.md describes the bytes. */
#ifndef WAYPOINT_PACKED_CONTAINER_H
#define WAYPOINT_PACKED_CONTAINER_H

#include <waypoint/base.h>

typedef struct container {
    const char *network; /* canonical XML */
    size_t network_length;
    const void *bake;
    size_t bake_length;
} container;

/* Whether the bytes start as a packed map does, even a damaged one. */
bool container_is_packed(const void *bytes, size_t length);

/* Checks the whole, and points into it. An error has no file name yet. */
wpt_status container_open(container *parts, const void *bytes, size_t length, wpt_error *error);

/* Gives bytes to free(). */
wpt_status container_write(const container *parts, void **bytes, size_t *length, wpt_error *error);

#endif
