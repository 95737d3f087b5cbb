/* Opening files by name. */
#include "support/stream.h"

#include "support/error.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#ifdef _WIN32
#include <windows.h>

wchar_t *stream_wide_path(const char *path)
{
    int length = MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, path, -1, NULL, 0);
    wchar_t *wide = length > 0 ? malloc((size_t)length * sizeof *wide) : NULL;
    if (wide)
        MultiByteToWideChar(CP_UTF8, 0, path, -1, wide, length);
    else
        errno = length > 0 ? ENOMEM : EINVAL;
    return wide;
}

static FILE *open_for_reading(const char *path)
{
    wchar_t *wide = stream_wide_path(path);
    FILE *stream = wide ? _wfopen(wide, L"rb") : NULL;
    free(wide);
    return stream;
}
#else
static FILE *open_for_reading(const char *path)
{
    return fopen(path, "rb");
}
#endif

wpt_status stream_open(const char *path, FILE **stream, wpt_error *error)
{
    *stream = NULL;
    if (!path)
        return FAIL(error, WPT_ERROR_ARGUMENT, _("No file was named"));
    *stream = open_for_reading(path);
    return *stream ? WPT_OK : stream_read_failed(path, errno, error);
}

wpt_status stream_read_failed(const char *path, int cause, wpt_error *error)
{
    wpt_status status = cause == ENOMEM ? WPT_ERROR_MEMORY : WPT_ERROR_IO;
    error_set(error, status, _("Cannot read the file: %s"), strerror(cause));
    error_locate(error, path, 0);
    return status;
}

wpt_status stream_write_failed(const char *path, int cause, wpt_error *error)
{
    wpt_status status = cause == ENOMEM ? WPT_ERROR_MEMORY : WPT_ERROR_IO;
    error_set(error, status, _("Cannot write the file: %s"), strerror(cause));
    error_locate(error, path, 0);
    return status;
}
