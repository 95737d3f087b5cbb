/* The public calls that load a network. */
#include "model/rect.h"
#include "support/stream.h"
#include "xml/frame.h"
#include "xml/reader.h"

#include <errno.h>
#include <stdlib.h>

/* The root marker of a file without groups goes at a corner, clear of every waypoint. */
static void place_root_marker(wpt_network *network)
{
    wpt_rect bounds = wpt_network_bounds(network);
    if (bounds.min_x > bounds.max_x)
        return;
    record *group = network->tables[WPT_SUBJECT_GROUP].rows.items[0];
    double margin = store_units(network, 5);
    group->as.group.root = (wpt_point){fmax(floor(bounds.min_x - margin), -WPT_MAX_COORDINATE),
                                       fmax(floor(bounds.min_y - margin), -WPT_MAX_COORDINATE), 0};
}

static wpt_status read_network(reader *in, const source *input, bool *malformed)
{
    TRY(wpt_network_new(&in->network, in->error));
    if (input->guessed_latin)
        TRY(reader_note(in, 0, _("The text is not UTF-8, so it was read as Latin-1")));
    TRY(parse_source(in, input, malformed));
    TRY(reader_finish(in));
    wpt_status status = resolve_references(in);
    if (status != WPT_OK) {
        in->error->line = status == WPT_ERROR_MEMORY ? 0 : in->line;
        return status;
    }
    TRY(frame_undo(in->network, &in->header, in->error));
    if (!(in->open[0].children >> ELEMENT_GROUP & 1))
        place_root_marker(in->network);
    return WPT_OK;
}

static wpt_status read_once(const source *input, const char *name, wpt_network **network,
                            bool *malformed, wpt_error *error)
{
    reader in = {.name = name, .error = error};
    *malformed = false;
    wpt_status status = read_network(&in, input, malformed);
    reader_free(&in);
    if (status == WPT_OK)
        *network = in.network;
    else
        wpt_network_free(in.network);
    return status;
}

static wpt_status fail_too_large(wpt_error *error)
{
    return FAIL(error, WPT_ERROR_LIMIT, _("The file is too large: the limit is %d MiB"),
                WPT_MAX_FILE_BYTES >> 20);
}

/* Quotes are straightened only in a text that is not XML as it stands. */
static wpt_status read_source(source *input, const char *name, wpt_network **network,
                              wpt_error *error)
{
    if (input->length == 0)
        return FAIL(error, WPT_ERROR_FORMAT, _("The file is empty"));
    bool malformed, changed;
    wpt_status status = read_once(input, name, network, &malformed, error);
    if (!malformed)
        return status;
    TRY(source_straighten(input, &changed, error));
    return changed ? read_once(input, name, network, &malformed, error) : status;
}

static wpt_status report(wpt_status status, wpt_error *cause, const char *name, wpt_error *error)
{
    if (status == WPT_OK)
        return status;
    /* Checks that edits share with the reader speak of arguments. */
    cause->status = status == WPT_ERROR_ARGUMENT ? WPT_ERROR_FORMAT : status;
    error_locate(cause, name, cause->line);
    if (error)
        *error = *cause;
    return cause->status;
}

wpt_status wpt_network_load_memory(const void *bytes, size_t length, const char *name,
                                   wpt_network **network, wpt_error *error)
{
    wpt_error cause = {0};
    source input;
    *network = NULL;
    if (length > WPT_MAX_FILE_BYTES)
        return report(fail_too_large(&cause), &cause, name, error);
    wpt_status status = source_open(&input, bytes ? bytes : "", bytes ? length : 0, &cause);
    if (status == WPT_OK)
        status = read_source(&input, name, network, &cause);
    source_close(&input);
    return report(status, &cause, name, error);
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
    wpt_error cause;
    for (size_t size = claimed_size(stream); size <= WPT_MAX_FILE_BYTES; size = bytes->length) {
        if (!array_reserve(&bytes->text, &bytes->capacity, size + BUFSIZ, 1))
            return report(FAIL_MEMORY(&cause), &cause, path, error);
        bytes->length +=
            fread(bytes->text + bytes->length, 1, size + BUFSIZ - bytes->length, stream);
        if (ferror(stream))
            return stream_read_failed(path, errno, error);
        if (feof(stream))
            return WPT_OK;
    }
    return report(fail_too_large(&cause), &cause, path, error);
}

wpt_status wpt_network_load(const char *path, wpt_network **network, wpt_error *error)
{
    FILE *stream;
    text_buffer bytes = {0};
    *network = NULL;
    TRY(stream_open(path, &stream, error));
    wpt_status status = read_all(stream, path, &bytes, error);
    fclose(stream);
    if (status == WPT_OK)
        status = wpt_network_load_memory(bytes.text, bytes.length, path, network, error);
    free(bytes.text);
    return status;
}

size_t wpt_network_note_count(const wpt_network *network)
{
    return network->notes.count;
}

const char *wpt_network_note(const wpt_network *network, size_t index)
{
    return index < network->notes.count ? network->notes.items[index] : NULL;
}

bool wpt_network_was_core_only(const wpt_network *network)
{
    return network->core_only;
}

wpt_axes wpt_network_loaded_axes(const wpt_network *network)
{
    return network->loaded_axes;
}
