/* The document's export targets: remembering them, and writing several. */
#include "document/targets.h"

#include "exporters/exporter.h"
#include "exporters/failure.h"

#include <glib/gstdio.h>
#include <string.h>

wpt_export_settings targets_get(const wpt_network *network, size_t index)
{
    wpt_export_settings settings;
    if (!wpt_network_get_target(network, index, &settings, sizeof settings))
        wpt_export_settings_defaults(&settings, sizeof settings);
    return settings;
}

static bool is_same_file(const char *path, const char *other)
{
    GStatBuf a, b;
    return other && (g_str_equal(path, other) || (g_stat(path, &a) == 0 && g_stat(other, &b) == 0 &&
                                                  a.st_dev == b.st_dev && a.st_ino == b.st_ino));
}

static wpt_status refuse_network_file(const char *path, const char *network_path, wpt_error *error)
{
    if (!is_same_file(path, network_path))
        return WPT_OK;
    return export_fail(error, WPT_ERROR_ARGUMENT, "%s",
                       _("That is the network’s own file. Export to another."));
}

/* The count of targets if none has the path. */
static size_t find_target(Document *document, const char *path)
{
    wpt_export_settings target;
    size_t index = 0;
    for (; wpt_network_get_target(document_get_network(document), index, &target, sizeof target);
         index++) {
        g_autofree char *resolved = document_resolve_path(document, target.path);
        if (is_same_file(resolved, path))
            break;
    }
    return index;
}

wpt_status targets_remember(Document *document, wpt_export_settings settings, const char *path,
                            wpt_error *error)
{
    TRY(refuse_network_file(path, document_get_path(document), error));
    g_autofree char *stored = document_shorten_path(document_get_path(document), path);
    settings.path = stored;
    return wpt_network_set_target(document_get_network(document), find_target(document, path),
                                  &settings, error);
}

static bool has_extension(const char *path, wpt_export_format format)
{
    const char *dot = strrchr(path, '.');
    return dot && g_ascii_strcasecmp(dot + 1, exporter_get(format)->extension) == 0;
}

wpt_status targets_remember_godot(Document *document, const char *path, wpt_error *error)
{
    /* The mesh takes longer. Written first, it reaches a running game together with the map. */
    static const wpt_export_format formats[] = {WPT_EXPORT_MESH, WPT_EXPORT_PACKED};
    g_autofree char *stem = g_strdup(path);
    if (has_extension(stem, WPT_EXPORT_PACKED))
        *strrchr(stem, '.') = '\0';
    for (size_t i = 0; i < G_N_ELEMENTS(formats); i++) {
        g_autofree char *file = g_strconcat(stem, ".", exporter_get(formats[i])->extension, NULL);
        wpt_export_settings settings =
            targets_get(document_get_network(document), find_target(document, file));
        settings.format = formats[i];
        settings.on_save = true;
        TRY(targets_remember(document, settings, file, error));
    }
    return WPT_OK;
}

struct TargetBatch {
    GArray *targets; /* of wpt_export_settings, whose absolute paths are in `texts` */
    GStringChunk *texts;
    char *network_path; /* or NULL */
    TargetChoice choice;
};

TargetBatch *target_batch_new(Document *document, TargetChoice choice, const char *path)
{
    TargetBatch *batch = g_new(TargetBatch, 1);
    *batch = (TargetBatch){g_array_new(FALSE, FALSE, sizeof(wpt_export_settings)),
                           g_string_chunk_new(256), g_strdup(document_get_path(document)), choice};
    const wpt_network *network = document_get_network(document);
    wpt_export_settings target;
    for (size_t i = 0; wpt_network_get_target(network, i, &target, sizeof target); i++) {
        g_autofree char *resolved = document_resolve_path(document, target.path);
        if ((choice == TARGETS_ON_SAVE && !target.on_save) ||
            (choice == TARGETS_AT_PATH && !is_same_file(resolved, path)))
            continue;
        target.path = g_string_chunk_insert(batch->texts, resolved);
        g_array_append_val(batch->targets, target);
    }
    if (batch->targets->len == 0)
        g_clear_pointer(&batch, target_batch_free);
    return batch;
}

void target_batch_free(void *batch)
{
    TargetBatch *self = batch;
    g_array_unref(self->targets);
    g_string_chunk_free(self->texts);
    g_free(self->network_path);
    g_free(self);
}

typedef struct Progress {
    wpt_import_progress report;
    void *data;
    guint done, count;
} Progress;

static bool report_share(double fraction, void *data)
{
    const Progress *whole = data;
    return !whole->report || whole->report((whole->done + fraction) / whole->count, whole->data);
}

static wpt_status write_target(const TargetBatch *batch, const ExportRequest *request,
                               wpt_error *error)
{
    const Exporter *exporter = exporter_get(request->settings.format);
    TRY(refuse_network_file(request->path, batch->network_path, error));
    /* Somebody else's network may name any file, and a save does not show which. */
    if (batch->choice == TARGETS_ON_SAVE &&
        !has_extension(request->path, request->settings.format)) {
        g_autofree char *name = g_filename_display_name(request->path);
        return export_fail(
            error, WPT_ERROR_ARGUMENT,
            _("“%s” is not written on every save, since its name does not end in .%s"), name,
            exporter->extension);
    }
    return exporter->write(request, error);
}

wpt_status target_batch_write(const TargetBatch *batch, const wpt_network *network,
                              wpt_import_progress progress, void *data, wpt_error *error)
{
    wpt_status first = WPT_OK;
    Progress whole = {progress, data, 0, batch->targets->len};
    for (; whole.done < whole.count; whole.done++) {
        wpt_export_settings target = g_array_index(batch->targets, wpt_export_settings, whole.done);
        const ExportRequest request = {network, target, target.path, report_share, &whole};
        wpt_error later;
        wpt_status status = report_share(0, &whole)
                                ? write_target(batch, &request, first == WPT_OK ? error : &later)
                                : WPT_ERROR_CANCELLED;
        if (first == WPT_OK)
            first = status;
        if (status == WPT_ERROR_CANCELLED)
            break;
    }
    return first;
}

char *target_batch_names(const TargetBatch *batch)
{
    GString *names = g_string_new(NULL);
    for (guint i = 0; i < batch->targets->len; i++) {
        const char *path = g_array_index(batch->targets, wpt_export_settings, i).path;
        g_autofree char *name = batch->targets->len == 1 ? g_filename_display_name(path)
                                                         : g_filename_display_basename(path);
        g_string_append_printf(names, "%s%s", i > 0 ? ", " : "", name);
    }
    return g_string_free(names, FALSE);
}
