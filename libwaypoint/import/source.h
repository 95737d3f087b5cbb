/* The bytes of a map, from a file or from memory, unzipped as they are read. */
#ifndef WAYPOINT_IMPORT_SOURCE_H
#define WAYPOINT_IMPORT_SOURCE_H

#include <waypoint/base.h>

typedef struct map_source map_source;

wpt_status map_source_open_file(const char *path, map_source **source, wpt_error *error);

/* `bytes` must outlast the source. */
wpt_status map_source_open_memory(const void *bytes, size_t length, map_source **source,
                                  wpt_error *error);
void map_source_close(map_source *source);

/* Goes to the first byte, also after a reading. With `any_size`, no limit holds. */
wpt_status map_source_start(map_source *source, bool any_size, wpt_error *error);

/* Gives the next bytes, which last until the next call. A length of 0 is the end. */
wpt_status map_source_read(map_source *source, const char **bytes, size_t *length,
                           wpt_error *error);

/* How much has been read, from 0 to 1. */
double map_source_progress(const map_source *source);

#endif
