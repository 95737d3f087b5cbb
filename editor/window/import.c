/* Import from OpenStreetMap: as a new network, or into the open one at its true place. */
#include "window/private.h"

#include "app/compat.h"
#include "dialogs/dialog.h"
#include "exporters/maps/import.h"
#include "window/job.h"

typedef struct ImportAnswers {
    wpt_import_options options;
    bool is_cut;
    bool is_added; /* to the open network, which gives the origin and the driving side */
} ImportAnswers;

typedef struct Import {
    ImportAnswers answers;
    char *summary;
    char *text; /* of the network, if it is to be added */
} Import;

static void import_free(gpointer data)
{
    Import *import = data;
    wpt_free(import->summary);
    wpt_free(import->text);
    g_free(import);
}

static wpt_status read_map(Job *job)
{
    Import *import = job->data;
    wpt_import_options options = import->answers.options;
    options.progress = job_report_progress;
    options.progress_data = job;
    if (!import->answers.is_cut)
        options.box = (wpt_map_box){0};
    wpt_status status =
        import_map_file(job->path, &options, &job->network, &import->summary, &job->error);
    if (status != WPT_OK || !import->answers.is_added)
        return status;
    return wpt_network_save_memory(job->network, &import->text, NULL, &job->error);
}

static void on_imported(Window *window, Job *job)
{
    const Import *import = job->data;
    if (import->text) {
        toolbox_interrupt(window->toolbox);
        window_run(window, "paste", &(PasteAnswers){import->text});
    } else {
        window =
            window_take_network(window, g_steal_pointer(&job->network), NULL, true, job->revision);
    }
    dialog_tell(GTK_WINDOW(window), _("The map has been imported"), import->summary);
}

static bool start_import(GtkWindow *window, void *answers, void *path, wpt_error *error)
{
    Import import = {*(ImportAnswers *)answers};
    window_start_job(EDITOR_WINDOW(window),
                     (Job){read_map, on_imported, NULL, _("Importing…"),
                           _("The map could not be imported"), .can_cancel = true, g_strdup(path),
                           .data = g_memdup2(&import, sizeof import), import_free});
    return true;
}

static bool is_new(const void *record)
{
    return !((const ImportAnswers *)record)->is_added;
}

static bool is_cut(const void *record)
{
    return ((const ImportAnswers *)record)->is_cut;
}

static bool has_own_origin(const void *record)
{
    return is_new(record) && ((const ImportAnswers *)record)->options.has_origin;
}

#define IMPORT(member) offsetof(ImportAnswers, options.member)

static const Field import_fields[] = {
    {N_("Traffic drives"), FIELD_CHOICE, IMPORT(drive), .choices = field_driving_sides,
     .applies = is_new},
    {N_("Footpaths"), FIELD_SWITCH, IMPORT(footpaths)},
    {N_("Waterways"), FIELD_SWITCH, IMPORT(waterways)},
    {N_("Private roads"), FIELD_SWITCH, IMPORT(private_roads),
     N_("Also driveways and parking aisles")},
    {N_("Buildings"), FIELD_SWITCH, IMPORT(buildings),
     N_("Their outlines, for the canvas and the mesh")},
    {N_("Cut out a box"), FIELD_SWITCH, offsetof(ImportAnswers, is_cut),
     N_("A district from the map of a whole country")},
    {N_("West"), FIELD_NUMBER, IMPORT(box.west), .unit = NC_("unit", "°"), .minimum = -180,
     .maximum = 180, .applies = is_cut},
    {N_("South"), FIELD_NUMBER, IMPORT(box.south), .unit = NC_("unit", "°"), .minimum = -90,
     .maximum = 90, .applies = is_cut},
    {N_("East"), FIELD_NUMBER, IMPORT(box.east), .unit = NC_("unit", "°"), .minimum = -180,
     .maximum = 180, .applies = is_cut},
    {N_("North"), FIELD_NUMBER, IMPORT(box.north), .unit = NC_("unit", "°"), .minimum = -90,
     .maximum = 90, .applies = is_cut},
    {N_("Choose the origin"), FIELD_SWITCH, IMPORT(has_origin),
     N_("Otherwise it is the middle of the map"), .applies = is_new},
    {N_("Latitude"), FIELD_NUMBER, IMPORT(latitude), .unit = NC_("unit", "°"), .minimum = -90,
     .maximum = 90, .applies = has_own_origin},
    {N_("Longitude"), FIELD_NUMBER, IMPORT(longitude), .unit = NC_("unit", "°"), .minimum = -180,
     .maximum = 180, .applies = has_own_origin},
    {NULL},
};

static void ask_import(Window *self, const char *path, bool is_added)
{
    static const Questions questions = {N_("_Import"), import_fields, sizeof(ImportAnswers)};
    ImportAnswers answers = {.is_added = is_added};
    wpt_import_options_defaults(&answers.options, sizeof answers.options);
    if (is_added)
        import_into_frame_of(document_get_network(self->document), &answers.options);
    dialog_ask(GTK_WINDOW(self), self->document, _("Import OpenStreetMap"), &questions, &answers,
               start_import, g_strdup(path), g_free);
}

void window_import(Window *self, const char *path)
{
    ask_import(self, path, false);
}

static void on_map_chosen(GtkWindow *window, const char *path, void *data)
{
    window_confirm_discard(EDITOR_WINDOW(window), window_import, path);
}

static void on_addition_chosen(GtkWindow *window, const char *path, void *data)
{
    ask_import(EDITOR_WINDOW(window), path, true);
}

static void choose_file(Window *self, FileChosen chosen)
{
    FileRequest request = {_("Import OpenStreetMap"), _("OpenStreetMap extracts"),
                           (const char *[]){"osm", "pbf", "gz", "xml", NULL},
                           document_get_path(self->document)};
    compat_choose_file(GTK_WINDOW(self), &request, chosen, NULL, NULL);
}

static void choose_map(Window *self)
{
    choose_file(self, on_map_chosen);
}

static void choose_addition(Window *self)
{
    if (import_into_frame_of(document_get_network(self->document), &(wpt_import_options){0}))
        choose_file(self, on_addition_chosen);
    else
        window_say(self,
                   _("First give the origin’s latitude and longitude in Network ▸ Settings."));
}

void window_import_init(Window *self)
{
    static const WindowAction actions[] = {{"import", choose_map}, {"add-map", choose_addition}};
    window_add_actions(self, actions, G_N_ELEMENTS(actions));
}
