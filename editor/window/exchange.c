/* Import from OpenStreetMap, Export for a game, and exporting again with one key. */
#include "window/private.h"

#include "../../exporters/exporter.h"
#include "app/compat.h"
#include "dialogs/dialog.h"
#include "document/query.h"
#include "window/job.h"

#include <glib/gstdio.h>
#include <string.h>

typedef struct Import {
    wpt_import_options options;
    char *summary;
} Import;

static void import_free(gpointer data)
{
    Import *import = data;
    wpt_free(import->summary);
    g_free(import);
}

static wpt_status read_map(Job *job)
{
    Import *import = job->data;
    import->options.progress = job_report_progress;
    import->options.progress_data = job;
    return wpt_import_osm(job->path, &import->options, &job->network, &import->summary,
                          &job->error);
}

static void on_imported(Window *window, Job *job)
{
    const Import *import = job->data;
    Window *self =
        window_take_network(window, g_steal_pointer(&job->network), NULL, true, job->revision);
    dialog_tell(GTK_WINDOW(self), _("The map has been imported"), import->summary);
}

static bool start_import(GtkWindow *window, void *answers, void *path, wpt_error *error)
{
    Import import = {*(wpt_import_options *)answers};
    window_start_job(EDITOR_WINDOW(window),
                     (Job){read_map, on_imported, NULL, _("Importing…"),
                           _("The map could not be imported"), .can_cancel = true, g_strdup(path),
                           .data = g_memdup2(&import, sizeof import), import_free});
    return true;
}

#define IMPORT(member) offsetof(wpt_import_options, member)

static const Field import_fields[] = {
    {N_("Traffic drives"), FIELD_CHOICE, IMPORT(drive), .choices = field_driving_sides},
    {N_("Footpaths"), FIELD_SWITCH, IMPORT(footpaths)},
    {N_("Waterways"), FIELD_SWITCH, IMPORT(waterways)},
    {N_("Private roads"), FIELD_SWITCH, IMPORT(private_roads),
     N_("Also driveways and parking aisles")},
    {NULL},
};

void window_import(Window *self, const char *path)
{
    static const Questions questions = {N_("_Import"), import_fields, sizeof(wpt_import_options)};
    wpt_import_options options;
    wpt_import_options_defaults(&options, sizeof options);
    dialog_ask(GTK_WINDOW(self), self->document, _("Import OpenStreetMap"), &questions, &options,
               start_import, g_strdup(path), g_free);
}

static void on_map_chosen(GtkWindow *window, const char *path, void *data)
{
    window_confirm_discard(EDITOR_WINDOW(window), window_import, path);
}

static void choose_map(Window *self)
{
    FileRequest request = {_("Import OpenStreetMap"), _("OpenStreetMap extracts"),
                           (const char *[]){"osm", "gz", "xml", NULL},
                           document_get_path(self->document)};
    compat_choose_file(GTK_WINDOW(self), &request, on_map_chosen, NULL, NULL);
}

static wpt_export_settings remembered_export(const wpt_network *network)
{
    wpt_export_settings settings;
    wpt_network_get_export(network, &settings, sizeof settings);
    return settings;
}

static wpt_status write_export(Job *job)
{
    const ExportRequest request = {job->network, remembered_export(job->network), job->path,
                                   job_report_progress, job};
    return exporter_get(request.settings.format)->write(&request, &job->error);
}

static void on_exported(Window *self, Job *job)
{
    g_autofree char *name = g_filename_display_name(job->path);
    document_say(self->document, _("Exported to %s"), name);
}

static bool refuse_own_file(Window *self, const char *path)
{
    const char *own = document_get_path(self->document);
    GStatBuf a, b;
    if (!own || g_stat(own, &a) != 0 || g_stat(path, &b) != 0 || a.st_dev != b.st_dev ||
        a.st_ino != b.st_ino)
        return false;
    dialog_tell(GTK_WINDOW(self), _("The network could not be exported"),
                _("That is the network’s own file. Export to another."));
    return true;
}

static void export_to(Window *self, const char *path)
{
    wpt_export_format format = remembered_export(document_get_network(self->document)).format;
    if (!refuse_own_file(self, path))
        window_start_job_on_copy(
            self, (Job){write_export, on_exported, NULL, _("Exporting…"),
                        _("The network could not be exported"),
                        .can_cancel = exporter_get(format)->features & EXPORT_PROGRESS,
                        .path = g_strdup(path)});
}

typedef struct ExportAnswers {
    wpt_export_settings settings;
    int32_t kind; /* one more than the wpt_kind, or 0 for all */
} ExportAnswers;

static void on_export_chosen(GtkWindow *window, const char *path, void *data)
{
    Window *self = EDITOR_WINDOW(window);
    const ExportAnswers *answers = data;
    if (refuse_own_file(self, path))
        return;
    g_autofree char *stored = document_shorten_path(document_get_path(self->document), path);
    wpt_export_settings settings = answers->settings;
    settings.path = stored;
    settings.kind = answers->kind == 0 ? WPT_DEFAULT : answers->kind - 1;
    wpt_error error;
    document_begin(self->document, _("Remember Export"));
    if (document_end(
            self->document,
            wpt_network_set_export(document_get_network(self->document), &settings, &error),
            &error))
        window_when_idle(self, export_to, path);
}

/* Such as "town-unity.json". The caller frees it. */
static char *suggest_name(Window *self, const wpt_export_settings *settings, const char *suffix)
{
    g_autofree char *stem = query_title(self->document);
    char *dot = strrchr(stem, '.');
    if (dot)
        *dot = '\0';
    wpt_axes axes = settings->frame.axes;
    return g_strdup_printf("%s-%s.%s", stem, axes == WPT_AXES_NATIVE ? "game" : wpt_axes_name(axes),
                           suffix);
}

static bool choose_export_file(GtkWindow *window, void *answers, void *data, wpt_error *error)
{
    Window *self = EDITOR_WINDOW(window);
    const wpt_export_settings *settings = &((ExportAnswers *)answers)->settings;
    wpt_export_settings last = remembered_export(document_get_network(self->document));
    const char *suffix = exporter_get(settings->format)->extension;
    g_autofree char *filter = g_ascii_strup(suffix, -1);
    g_autofree char *last_path =
        *last.path ? document_resolve_path(self->document, last.path) : NULL;
    bool as_before =
        last_path && last.format == settings->format && last.frame.axes == settings->frame.axes;
    g_autofree char *name =
        as_before ? g_filename_display_basename(last_path) : suggest_name(self, settings, suffix);
    FileRequest request = {_("Export"), filter, (const char *[]){suffix, NULL},
                           last_path ? last_path : document_get_path(self->document), name};
    compat_choose_file(window, &request, on_export_chosen,
                       g_memdup2(answers, sizeof(ExportAnswers)), g_free);
    return true;
}

static bool is_for_screen(const void *record)
{
    return ((const ExportAnswers *)record)->settings.frame.axes == WPT_AXES_SCREEN;
}

static bool offers(const ExportAnswers *answers, ExportFeature feature)
{
    return exporter_get(answers->settings.format)->features & feature;
}

static bool offers_core_only(const void *record)
{
    return offers(record, EXPORT_CORE_ONLY);
}

static bool offers_tiles(const void *record)
{
    return offers(record, EXPORT_TILES);
}

static GStrv list_formats(Document *document)
{
    g_autoptr(GStrvBuilder) labels = g_strv_builder_new();
    for (wpt_export_format format = 0; exporter_get(format); format++)
        g_strv_builder_add(labels, _(exporter_get(format)->label));
    return g_strv_builder_end(labels);
}

static const char *const axes[] = {N_("As in the network"), N_("Unity"), N_("Unreal"), N_("Godot"),
                                   N_("Screen (y down)"),   NULL};
static const char *const kinds[] = {N_("Everything"), N_("Roads only"), N_("Footpaths only"),
                                    N_("Waterways only"), NULL};

#define EXPORT(member) offsetof(ExportAnswers, settings.member)
#define ORIGIN_TOOLTIP N_("Where the network’s origin lies in the level, in the engine’s own units")

static const Field export_fields[] = {
    {N_("Format"), FIELD_CHOICE, EXPORT(format),
     N_("Baked JSON has lanes, turns, signal plans, outlines and markings"),
     .list_choices = list_formats},
    {N_("Axes and units"), FIELD_CHOICE, EXPORT(frame.axes),
     N_("A mesh always has glTF’s own: there they apply only to the origin"), .choices = axes},
    {N_("Pixels per metre"), FIELD_NUMBER, EXPORT(frame.pixels_per_metre), .minimum = 1e-6,
     .maximum = 1e6, .applies = is_for_screen},
    {N_("Origin X"), FIELD_NUMBER, EXPORT(frame.origin.x), ORIGIN_TOOLTIP},
    {N_("Origin Y"), FIELD_NUMBER, EXPORT(frame.origin.y), ORIGIN_TOOLTIP},
    {N_("Origin Z"), FIELD_NUMBER, EXPORT(frame.origin.z), ORIGIN_TOOLTIP},
    {N_("Keep"), FIELD_CHOICE, offsetof(ExportAnswers, kind), .choices = kinds},
    {N_("Core fields only"), FIELD_SWITCH, EXPORT(core_only),
     N_("Only id, position, neighbours, speed and rank"), .applies = offers_core_only},
    {N_("Tile size"), FIELD_NUMBER, EXPORT(tile_size),
     N_("The mesh is cut into squares, so that an engine can leave out those not in view"),
     NC_("unit", "m"), .minimum = WPT_MIN_TILE_SIZE, .maximum = WPT_MAX_TILE_SIZE,
     .applies = offers_tiles},
    {NULL},
};

static void ask_export(Window *self)
{
    static const Questions questions = {N_("_Export…"), export_fields, sizeof(ExportAnswers)};
    ExportAnswers answers = {remembered_export(document_get_network(self->document))};
    answers.kind = answers.settings.kind + 1;
    if (answers.settings.frame.pixels_per_metre == 0)
        answers.settings.frame.pixels_per_metre = 1;
    dialog_ask(GTK_WINDOW(self), self->document, _("Export"), &questions, &answers,
               choose_export_file, NULL, NULL);
}

static void export_again(Window *self)
{
    const char *stored = remembered_export(document_get_network(self->document)).path;
    g_autofree char *path = document_resolve_path(self->document, stored);
    if (*stored)
        window_when_idle(self, export_to, path);
    else
        ask_export(self);
}

void window_exchange_init(Window *self)
{
    static const WindowAction actions[] = {
        {"import", choose_map}, {"export", ask_export}, {"export-again", export_again}};
    window_add_actions(self, actions, G_N_ELEMENTS(actions));
}
