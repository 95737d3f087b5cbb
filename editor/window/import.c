/* Import from OpenStreetMap. */
#include "window/private.h"

#include "app/compat.h"
#include "dialogs/dialog.h"
#include "window/job.h"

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

void window_import_init(Window *self)
{
    static const WindowAction actions[] = {{"import", choose_map}};
    window_add_actions(self, actions, G_N_ELEMENTS(actions));
}
