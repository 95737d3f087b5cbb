/* Reading a map in pieces, through zlib if it is gzipped. */
#define ZLIB_CONST

#include "import/source.h"

#include "support/error.h"
#include "support/stream.h"
#include "xml/formats.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <waypoint/network.h>
#include <zlib.h>

enum {
    PIECE_SIZE = 65536,
    GZIP_WINDOW = 16 + MAX_WBITS,
    MEBIBYTE = 1024 * 1024,
};

struct map_source {
    FILE *file; /* or NULL, for `memory` */
    const unsigned char *memory;
    size_t length; /* 0 if it is not known */
    size_t taken, given;
    size_t limit;
    bool zipped, member_ended;
    z_stream stream; /* its input is the piece in hand, zipped or not */
    unsigned char raw[PIECE_SIZE], unzipped[PIECE_SIZE];
};

static wpt_status too_large(wpt_error *error)
{
    return FAIL(error, WPT_ERROR_LIMIT, _("The map is larger than %d MiB; give a box to cut out"),
                WPT_MAX_FILE_BYTES / MEBIBYTE);
}

static wpt_status take_piece(map_source *source, wpt_error *error)
{
    size_t length = source->length - source->taken;
    if (source->file) {
        length = fread(source->raw, 1, PIECE_SIZE, source->file);
        if (ferror(source->file))
            return FAIL(error, WPT_ERROR_IO, "%s", strerror(errno));
        source->stream.next_in = source->raw;
    } else if (length) {
        length = length < PIECE_SIZE ? length : PIECE_SIZE;
        source->stream.next_in = source->memory + source->taken;
    }
    source->stream.avail_in = (uInt)length;
    source->taken += length;
    return source->taken > source->limit ? too_large(error) : WPT_OK;
}

static wpt_status take_first_piece(map_source *source, wpt_error *error)
{
    if (source->length > source->limit)
        return too_large(error);
    TRY(take_piece(source, error));
    if (source->taken == 0)
        return FAIL(error, WPT_ERROR_FORMAT, _("The file is empty"));
    if (source->stream.avail_in >= 2 && memcmp(source->stream.next_in, "\x1f\x8b", 2) == 0) {
        if (inflateInit2(&source->stream, GZIP_WINDOW) != Z_OK)
            return FAIL_MEMORY(error);
        source->zipped = true;
    }
    return WPT_OK;
}

/* A gzip file may be several members, one after another. */
static wpt_status unzip_piece(map_source *source, size_t *length, wpt_error *error)
{
    z_stream *stream = &source->stream;
    stream->next_out = source->unzipped;
    stream->avail_out = PIECE_SIZE;
    while (stream->avail_out == PIECE_SIZE) {
        if (stream->avail_in == 0)
            TRY(take_piece(source, error));
        if (source->member_ended && stream->avail_in == 0)
            break;
        if (source->member_ended)
            inflateReset(stream);
        int result = inflate(stream, Z_NO_FLUSH);
        source->member_ended = result == Z_STREAM_END;
        if (result == Z_MEM_ERROR)
            return FAIL_MEMORY(error);
        if (result != Z_OK && result != Z_STREAM_END)
            return FAIL(error, WPT_ERROR_FORMAT, _("The gzipped data is damaged or cut short"));
    }
    *length = PIECE_SIZE - stream->avail_out;
    return WPT_OK;
}

wpt_status map_source_read(map_source *source, const char **bytes, size_t *length, wpt_error *error)
{
    if (source->taken == 0)
        TRY(take_first_piece(source, error));
    if (source->zipped) {
        TRY(unzip_piece(source, length, error));
        *bytes = (const char *)source->unzipped;
    } else {
        if (source->stream.avail_in == 0)
            TRY(take_piece(source, error));
        *bytes = (const char *)source->stream.next_in;
        *length = source->stream.avail_in;
        source->stream.avail_in = 0;
    }
    if (source->given == 0)
        TRY(refuse_foreign_format(*bytes, *length, error));
    source->given += *length;
    return source->given > source->limit ? too_large(error) : WPT_OK;
}

wpt_status map_source_start(map_source *source, bool any_size, wpt_error *error)
{
    if (source->taken > 0 && source->file && fseek(source->file, 0, SEEK_SET) != 0)
        return FAIL(error, WPT_ERROR_IO,
                    _("This map lists nodes after ways, so a box cannot be cut from it in a pipe"));
    if (source->zipped)
        inflateEnd(&source->stream);
    source->stream = (z_stream){0};
    source->taken = source->given = 0;
    source->zipped = source->member_ended = false;
    source->limit = any_size ? SIZE_MAX : WPT_MAX_FILE_BYTES;
    return WPT_OK;
}

double map_source_progress(const map_source *source)
{
    return source->taken < source->length ? (double)source->taken / (double)source->length : 1;
}

wpt_status map_source_open_memory(const void *bytes, size_t length, map_source **source,
                                  wpt_error *error)
{
    *source = calloc(1, sizeof **source);
    if (!*source)
        return FAIL_MEMORY(error);
    (*source)->memory = bytes;
    (*source)->length = length;
    return WPT_OK;
}

wpt_status map_source_open_file(const char *path, map_source **source, wpt_error *error)
{
    FILE *file;
    TRY(stream_open(path, &file, error));
    *source = calloc(1, sizeof **source);
    if (!*source) {
        fclose(file);
        return FAIL_MEMORY(error);
    }
    (*source)->file = file;
    /* A pipe cannot seek, and a folder's length means nothing. */
    if (ungetc(getc(file), file) != EOF && ftell(file) == 0 && fseek(file, 0, SEEK_END) == 0) {
        long length = ftell(file);
        (*source)->length = length > 0 ? (size_t)length : 0;
        fseek(file, 0, SEEK_SET);
    }
    return WPT_OK;
}

void map_source_close(map_source *source)
{
    if (source->zipped)
        inflateEnd(&source->stream);
    if (source->file)
        fclose(source->file);
    free(source);
}
