/* The public calls that save and export a network. */
#include "model/scene.h"
#include "support/stream.h"
#include "xml/frame.h"
#include "xml/write.h"

#include <stdlib.h>
#include <string.h>

static wpt_status write_text(const wpt_network *network, const header *head, bool core_only,
                             char **text, size_t *length, wpt_error *error)
{
    text_buffer out = {0};
    write_network(&out, network, head, core_only);
    if (!out.failed && out.length <= WPT_MAX_FILE_BYTES) {
        *text = out.text;
        if (length)
            *length = out.length;
        return WPT_OK;
    }
    free(out.text);
    if (out.failed)
        return FAIL_MEMORY(error);
    return stream_too_large(error);
}

wpt_status wpt_network_save_memory(const wpt_network *network, char **text, size_t *length,
                                   wpt_error *error)
{
    const header head = write_header_of(network);
    *text = NULL;
    return write_text(network, &head, false, text, length, error);
}

wpt_status wpt_network_compare(const wpt_network *a, const wpt_network *b, bool *are_equal,
                               wpt_error *error)
{
    const header heads[] = {write_header_of(a), write_header_of(b)};
    text_buffer texts[] = {{.allocator = a->allocator}, {.allocator = b->allocator}};
    write_network(&texts[0], a, &heads[0], false);
    write_network(&texts[1], b, &heads[1], false);
    bool has_memory = !texts[0].failed && !texts[1].failed;
    *are_equal = has_memory && strcmp(texts[0].text, texts[1].text) == 0;
    text_free(&texts[0]);
    text_free(&texts[1]);
    return has_memory ? WPT_OK : FAIL_MEMORY(error);
}

wpt_status wpt_network_save(const wpt_network *network, const char *path, wpt_error *error)
{
    char *text;
    size_t length = 0;
    TRY(wpt_network_save_memory(network, &text, &length, error));
    wpt_status status = wpt_write_file(path, text, length, error);
    free(text);
    return status;
}

static wpt_status export_copy(wpt_network *copy, const wpt_export_settings *settings, char **text,
                              size_t *length, wpt_error *error)
{
    header head = write_header_of(copy);
    if (settings->core_only)
        head.next_id = WPT_DEFAULT;
    /* An export is not where the next export should start from. */
    while (wpt_network_target_count(copy) > 0)
        TRY(wpt_network_remove_target(copy, 0, error));
    TRY(frame_apply(copy, &settings->frame, &head, error));
    return write_text(copy, &head, settings->core_only, text, length, error);
}

wpt_status wpt_network_export_xml(const wpt_network *network, const wpt_export_settings *settings,
                                  char **text, size_t *length, wpt_error *error)
{
    record_values values;
    wpt_network *copy;
    *text = NULL;
    TRY(layout_take(&record_layouts[WPT_SUBJECT_EXPORT], &values, settings, error));
    values.export_settings.path = NULL;
    TRY(record_check(WPT_SUBJECT_EXPORT, &values, error));
    int32_t kind = values.export_settings.kind;
    TRY(kind == WPT_DEFAULT ? wpt_network_copy(network, &copy, error)
                            : wpt_network_copy_kind(network, (wpt_kind)kind, &copy, error));
    wpt_status status = export_copy(copy, &values.export_settings, text, length, error);
    wpt_network_free(copy);
    return status;
}
