/* The public calls that load a network. */
#include "packed/container.h"
#include "support/stream.h"
#include "xml/document.h"
#include "xml/formats.h"

typedef struct attempt {
    const source *input;
    bool malformed;
} attempt;

static wpt_status parse_with_libxml2(reader *in, void *data)
{
    attempt *parse = data;
    if (parse->input->guessed_latin)
        TRY(reader_note(in, 0, _("The text is not UTF-8, so it was read as Latin-1")));
    return parse_source(in, parse->input, &parse->malformed);
}

/* Quotes are straightened only in a text that is not XML as it stands. */
static wpt_status read_source(source *input, const char *name, wpt_network **network,
                              wpt_error *error)
{
    if (input->length == 0)
        return FAIL(error, WPT_ERROR_FORMAT, _("The file is empty"));
    attempt parse = {input};
    bool changed;
    wpt_status status = read_document(parse_with_libxml2, &parse, name, NULL, network, error);
    if (!parse.malformed)
        return status;
    TRY(source_straighten(input, &changed, error));
    return changed ? read_document(parse_with_libxml2, &parse, name, NULL, network, error) : status;
}

static wpt_status read_bytes(const char *bytes, size_t length, const char *name,
                             wpt_network **network, wpt_error *error)
{
    if (length > WPT_MAX_FILE_BYTES)
        return stream_too_large(error);
    container parts = {bytes ? bytes : "", bytes ? length : 0};
    if (container_is_packed(bytes, length))
        TRY(container_open(&parts, bytes, length, error));
    source input;
    wpt_status status = source_open(&input, parts.network, parts.network_length, error);
    if (status == WPT_OK)
        status = read_source(&input, name, network, error);
    source_close(&input);
    if (status != WPT_OK) /* a better cause, if there is one */
        TRY(refuse_foreign_format(parts.network, parts.network_length, error));
    if (status == WPT_OK)
        (*network)->was_packed = parts.bake != NULL;
    return status;
}

wpt_status wpt_network_load_memory(const void *bytes, size_t length, const char *name,
                                   wpt_network **network, wpt_error *error)
{
    wpt_error cause = {0};
    *network = NULL;
    return read_report(read_bytes(bytes, length, name, network, &cause), &cause, name, error);
}

wpt_status wpt_network_load(const char *path, wpt_network **network, wpt_error *error)
{
    text_buffer bytes = {0};
    *network = NULL;
    wpt_status status = stream_read_file(path, &bytes, error);
    if (status == WPT_OK)
        status = wpt_network_load_memory(bytes.text, bytes.length, path, network, error);
    text_free(&bytes);
    return status;
}
