/* Opening files by name. */
#include "support/stream.h"

#include "support/error.h"
#include "support/pages.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <waypoint/network.h>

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

wpt_status stream_too_large(wpt_error *error)
{
    return FAIL(error, WPT_ERROR_LIMIT, _("The file is too large: the limit is %d MiB"),
                WPT_MAX_FILE_BYTES >> 20);
}

/* The size that the file claims, or 0 for a pipe. */
static size_t claimed_size(FILE *stream)
{
    if (fseek(stream, 0, SEEK_END) != 0)
        return 0;
    long size = ftell(stream);
    rewind(stream);
    /* A folder claims any size, and fails only when read. */
    int first = getc(stream);
    return size > 0 && first != EOF && ungetc(first, stream) != EOF ? (size_t)size : 0;
}

static wpt_status read_all(FILE *stream, const char *path, text_buffer *bytes, wpt_error *error)
{
    size_t size = claimed_size(stream);
    for (; size <= WPT_MAX_FILE_BYTES && text_reserve(bytes, size + BUFSIZ); size = bytes->length) {
        prefer_large_pages(bytes->text, bytes->capacity);
        bytes->length +=
            fread(bytes->text + bytes->length, 1, size + BUFSIZ - bytes->length, stream);
        if (ferror(stream))
            return stream_read_failed(path, errno, error);
        if (feof(stream))
            return WPT_OK;
    }
    wpt_status status = size > WPT_MAX_FILE_BYTES ? stream_too_large(error) : FAIL_MEMORY(error);
    error_locate(error, path, 0);
    return status;
}

wpt_status stream_read_file(const char *path, text_buffer *bytes, wpt_error *error)
{
    FILE *stream;
    TRY(stream_open(path, &stream, error));
    wpt_status status = read_all(stream, path, bytes, error);
    fclose(stream);
    return status;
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
