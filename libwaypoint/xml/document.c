/* The stages of reading a document, and what the reading found. */
#include "xml/document.h"

#include "model/rect.h"
#include "xml/frame.h"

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

static wpt_status read_stages(reader *in, document_parser parse, void *input)
{
    TRY(network_new_with(in->allocator, &in->network, in->error));
    TRY(parse(in, input));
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

wpt_status read_document(document_parser parse, void *input, const char *name,
                         const wpt_allocator *allocator, wpt_network **network, wpt_error *cause)
{
    reader in = {.name = name, .error = cause};
    reader_use_allocator(&in, allocator);
    wpt_status status = read_stages(&in, parse, input);
    reader_free(&in);
    if (status == WPT_OK)
        *network = in.network;
    else
        wpt_network_free(in.network);
    return status;
}

wpt_status read_report(wpt_status status, wpt_error *cause, const char *name, wpt_error *error)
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

bool wpt_network_was_packed(const wpt_network *network)
{
    return network->was_packed;
}
