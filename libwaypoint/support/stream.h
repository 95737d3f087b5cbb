/* Opening files by name, and naming what went wrong. */
#ifndef WAYPOINT_SUPPORT_STREAM_H
#define WAYPOINT_SUPPORT_STREAM_H

#include "support/text.h"

#include <stdio.h>
#include <waypoint/base.h>

/* Opens a file for reading bytes. On Windows the path is UTF-8. */
wpt_status stream_open(const char *path, FILE **stream, wpt_error *error);

/* Reads a whole file, with no NUL after it. Free the buffer whatever the status. */
wpt_status stream_read_file(const char *path, text_buffer *bytes, wpt_error *error);

/* For a file of more than WPT_MAX_FILE_BYTES. */
wpt_status stream_too_large(wpt_error *error);

/* Fills the error from an errno value, and returns WPT_ERROR_IO or WPT_ERROR_MEMORY. */
wpt_status stream_read_failed(const char *path, int cause, wpt_error *error);
wpt_status stream_write_failed(const char *path, int cause, wpt_error *error);

#ifdef _WIN32
/* A copy to free(), or NULL with errno set. */
wchar_t *stream_wide_path(const char *path);
#endif

#endif
