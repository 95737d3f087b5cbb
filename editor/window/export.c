/* The dialogs that add, list and change the network's export targets. */
#include "window/private.h"

#include "app/compat.h"
#include "dialogs/dialog.h"
#include "dialogs/settings.h"
#include "document/query.h"
#include "document/targets.h"
#include "exporters/exporter.h"

#include <string.h>

typedef struct ExportAnswers {
    wpt_export_settings settings; /* without its path */
    int32_t kind;                 /* one more than the wpt_kind, or 0 for all */
    size_t target;                /* that they started from; the count of targets for none */
} ExportAnswers;

static ExportAnswers answers_of(Document *document, size_t target)
{
    ExportAnswers answers = {.target = target};
    answers.settings = targets_get(document_get_network(document), target);
    answers.settings.path = NULL;
    answers.kind = answers.settings.kind + 1;
    /* A file in screen coordinates is most likely in the game's pixels already. */
    wpt_frame *frame = &answers.settings.frame;
    if (frame->axes != WPT_AXES_SCREEN || frame->pixels_per_metre == 0)
        frame->pixels_per_metre = exporter_pixels_per_metre(document_get_network(document));
    return answers;
}

static wpt_export_settings settings_of(const ExportAnswers *answers)
{
    wpt_export_settings settings = answers->settings;
    settings.kind = answers->kind == 0 ? WPT_DEFAULT : answers->kind - 1;
    if (exporter_get(settings.format)->features & EXPORT_NO_FRAME)
        settings.frame = (wpt_frame){WPT_AXES_NATIVE};
    if (settings.frame.axes != WPT_AXES_SCREEN)
        settings.frame.pixels_per_metre = 1;
    return settings;
}

static void on_export_chosen(GtkWindow *window, const char *path, void *answers)
{
    Window *self = EDITOR_WINDOW(window);
    wpt_error error;
    document_begin(self->document, _("Remember Export"));
    wpt_status status = targets_remember(self->document, settings_of(answers), path, &error);
    if (document_end(self->document, status, &error))
        window_export_to(self, path);
}

/* Such as "town-unity.json" for the ending "-unity.json". The caller frees it. */
static char *suggest_name(Window *self, const char *ending)
{
    g_autofree char *stem = query_title(self->document);
    char *dot = strrchr(stem, '.');
    if (dot)
        *dot = '\0';
    return g_strconcat(stem, ending, NULL);
}

static bool choose_export_file(GtkWindow *window, void *record, void *data, wpt_error *error)
{
    Window *self = EDITOR_WINDOW(window);
    const ExportAnswers *answers = record;
    wpt_axes axes = settings_of(answers).frame.axes;
    wpt_export_settings last = targets_get(document_get_network(self->document), answers->target);
    const char *suffix = exporter_get(answers->settings.format)->extension;
    g_autofree char *filter = g_ascii_strup(suffix, -1);
    g_autofree char *last_path =
        *last.path ? document_resolve_path(self->document, last.path) : NULL;
    g_autofree char *ending =
        g_strdup_printf("-%s.%s", axes == WPT_AXES_NATIVE ? "game" : wpt_axes_name(axes), suffix);
    bool as_before =
        last_path && last.format == answers->settings.format && last.frame.axes == axes;
    g_autofree char *name =
        as_before ? g_filename_display_basename(last_path) : suggest_name(self, ending);
    FileRequest request = {_("Export"), filter, (const char *[]){suffix, NULL},
                           last_path ? last_path : document_get_path(self->document), name};
    compat_choose_file(window, &request, on_export_chosen, g_memdup2(answers, sizeof *answers),
                       g_free);
    return true;
}

static bool offers(const ExportAnswers *answers, ExportFeature feature)
{
    return exporter_get(answers->settings.format)->features & feature;
}

static bool offers_frame(const void *record)
{
    return !offers(record, EXPORT_NO_FRAME);
}

static bool is_for_screen(const void *record)
{
    return offers_frame(record) &&
           ((const ExportAnswers *)record)->settings.frame.axes == WPT_AXES_SCREEN;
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
     N_("A mesh always has glTF’s own: there they apply only to the origin"), .choices = axes,
     .applies = offers_frame},
    {N_("Pixels per metre"), FIELD_NUMBER, EXPORT(frame.pixels_per_metre), .minimum = 1e-6,
     .maximum = 1e6, .applies = is_for_screen},
    {N_("Origin X"), FIELD_NUMBER, EXPORT(frame.origin.x), ORIGIN_TOOLTIP, .applies = offers_frame},
    {N_("Origin Y"), FIELD_NUMBER, EXPORT(frame.origin.y), ORIGIN_TOOLTIP, .applies = offers_frame},
    {N_("Origin Z"), FIELD_NUMBER, EXPORT(frame.origin.z), ORIGIN_TOOLTIP, .applies = offers_frame},
    {N_("Keep"), FIELD_CHOICE, offsetof(ExportAnswers, kind), .choices = kinds},
    {N_("Core fields only"), FIELD_SWITCH, EXPORT(core_only),
     N_("Only id, position, neighbours, speed and rank"), .applies = offers_core_only},
    {N_("Tile size"), FIELD_NUMBER, EXPORT(tile_size),
     N_("The mesh is cut into squares, so that an engine can leave out those not in view"),
     NC_("unit", "m"), .minimum = WPT_MIN_TILE_SIZE, .maximum = WPT_MAX_TILE_SIZE,
     .applies = offers_tiles},
    {N_("Repeat on every save"), FIELD_SWITCH, EXPORT(on_save)},
    {NULL},
};

static void ask_export(Window *self)
{
    static const Questions questions = {N_("_Export…"), export_fields, sizeof(ExportAnswers)};
    size_t count = wpt_network_target_count(document_get_network(self->document));
    ExportAnswers answers = answers_of(self->document, count > 0 ? count - 1 : 0);
    dialog_ask(GTK_WINDOW(self), self->document, _("Export"), &questions, &answers,
               choose_export_file, NULL, NULL);
}

static void export_again(Window *self)
{
    if (wpt_network_target_count(document_get_network(self->document)) > 0)
        window_export_to(self, NULL);
    else
        ask_export(self);
}

static void on_godot_map_chosen(GtkWindow *window, const char *path, void *data)
{
    Window *self = EDITOR_WINDOW(window);
    wpt_error error;
    document_begin(self->document, _("Remember Export"));
    if (document_end(self->document, targets_remember_godot(self->document, path, &error), &error))
        window_export_repeated(self);
}

static void export_to_godot(Window *self)
{
    const Exporter *packed = exporter_get(WPT_EXPORT_PACKED);
    g_autofree char *ending = g_strconcat(".", packed->extension, NULL);
    g_autofree char *name = suggest_name(self, ending);
    FileRequest request = {_("Export into a Godot Project"), _(packed->label),
                           (const char *[]){packed->extension, NULL},
                           document_get_path(self->document), name};
    compat_choose_file(GTK_WINDOW(self), &request, on_godot_map_chosen, NULL, NULL);
}

/* The list of targets */

static wpt_status repeat_on_save(Document *document, const Cell *cell, wpt_error *error)
{
    wpt_network *network = document_get_network(document);
    wpt_export_settings settings = targets_get(network, (size_t)cell->a);
    settings.on_save = cell->active;
    return wpt_network_set_target(network, (size_t)cell->a, &settings, error);
}

static wpt_status remove_target(Document *document, const Cell *cell, wpt_error *error)
{
    return wpt_network_remove_target(document_get_network(document), (size_t)cell->a, error);
}

static bool is_same_format(const ExportAnswers *answers, const wpt_export_settings *target)
{
    return g_str_equal(exporter_get(answers->settings.format)->extension,
                       exporter_get(target->format)->extension);
}

static bool change_target(GtkWindow *parent, void *record, void *document, wpt_error *error)
{
    const ExportAnswers *answers = record;
    wpt_network *network = document_get_network(document);
    wpt_export_settings target = targets_get(network, answers->target);
    if (!is_same_format(answers, &target)) {
        g_strlcpy(error->message,
                  _("That format needs another kind of file. Add it with File ▸ Export."),
                  sizeof error->message);
        return false;
    }
    wpt_export_settings settings = settings_of(answers);
    settings.path = target.path;
    document_begin(document, _("Change Export"));
    return document_end(document,
                        wpt_network_set_target(network, answers->target, &settings, error), error);
}

static wpt_status ask_for_changes(Document *document, const Cell *cell, wpt_error *error)
{
    static const Questions questions = {N_("_Change"), export_fields, sizeof(ExportAnswers)};
    ExportAnswers answers = answers_of(document, (size_t)cell->a);
    dialog_ask(cell->data, document, _("Change Export"), &questions, &answers, change_target,
               document, NULL);
    return WPT_OK;
}

static void list_targets(Cells *cells, Document *document, void *dialog)
{
    const wpt_network *network = document_get_network(document);
    int32_t count = (int32_t)wpt_network_target_count(network);
    cells->undo_label = _("Change Export");
    for (int32_t i = 0; i < count; i++) {
        wpt_export_settings target = targets_get(network, (size_t)i);
        cells_add_heading(cells, target.path);
        cells_add(cells, (Cell){CELL_LABEL, _(exporter_get(target.format)->label)});
        cells_add(cells, (Cell){CELL_CHECK, _("On every save"), .active = target.on_save,
                                repeat_on_save, i});
        cells_add(cells,
                  (Cell){CELL_BUTTON, _("Change…"), .action = ask_for_changes, i, .data = dialog});
        cells_add(cells, (Cell){CELL_BUTTON, _("Remove"), _("The exported file stays"),
                                .action = remove_target, i});
        cells_end_row(cells);
    }
    if (count == 0)
        cells_add_note(cells, _("Nothing has been exported yet. File ▸ Export adds a target."));
}

static void show_targets(Window *self)
{
    settings_show_list(GTK_WINDOW(self), self->document, _("Export Targets"), list_targets);
}

void window_export_init(Window *self)
{
    static const WindowAction actions[] = {{"export", ask_export},
                                           {"export-again", export_again},
                                           {"export-godot", export_to_godot},
                                           {"export-targets", show_targets}};
    window_add_actions(self, actions, G_N_ELEMENTS(actions));
}
