/* The shades of an image, to drape waypoints over. Needs no display. */
#ifndef EDITOR_HEIGHTMAP_H
#define EDITOR_HEIGHTMAP_H

#include "document/document.h"

typedef struct Heightmap {
    size_t columns, rows;
    float shades[]; /* from 0 to 1, the top row first */
} Heightmap;

/* Slow. Any image that GTK reads; a 16-bit PNG keeps all its levels. Free it with g_free(). */
Heightmap *heightmap_read(const char *path, wpt_error *error);

#endif
