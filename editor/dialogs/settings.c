/* The dialogs whose changes take effect at once, each as an undo step. */
#include "dialogs/settings.h"

#include "document/query.h"
#include "forms/form.h"
#include "forms/section.h"

#include <glib/gi18n.h>

static void clear_error(Dialog *dialog)
{
    dialog_show_error(dialog, "");
}

/* Moving the focus away takes in what is half typed. */
static gboolean on_close_request(GtkWindow *dialog)
{
    gtk_window_set_focus(dialog, NULL);
    return GDK_EVENT_PROPAGATE;
}

void settings_present(Dialog *dialog, Document *document)
{
    g_signal_connect_object(document, "message", G_CALLBACK(dialog_show_error), dialog,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "settled", G_CALLBACK(clear_error), dialog,
                            G_CONNECT_SWAPPED);
    g_signal_connect(dialog, "close-request", G_CALLBACK(on_close_request), NULL);
    dialog_add_button(dialog, _("_Close"), BUTTON_PLAIN, NULL);
    gtk_window_present(GTK_WINDOW(dialog));
}

static void show_sheet(GtkWindow *parent, Document *document, const char *title, const Sheet *sheet)
{
    Dialog *dialog = dialog_new(parent, title);
    dialog_add(dialog, form_new(document, sheet));
    settings_present(dialog, document);
}

void settings_show_network(GtkWindow *parent, Document *document)
{
    show_sheet(parent, document, _("Network Settings"), &settings_sheet);
}

void settings_show_view(GtkWindow *parent, Document *document)
{
    show_sheet(parent, document, _("Grid and Heights"), &options_sheet);
}

void settings_show_backdrop(GtkWindow *parent, Document *document)
{
    show_sheet(parent, document, _("Backdrop"), &backdrop_sheet);
}

void settings_show_list(GtkWindow *parent, Document *document, const char *title, CellLister lister)
{
    Dialog *dialog = dialog_new(parent, title);
    dialog_add(dialog,
               g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child",
                            section_new(document, lister, dialog), "hscrollbar-policy",
                            GTK_POLICY_NEVER, "width-request", 520, "height-request", 240, NULL));
    settings_present(dialog, document);
}

typedef struct TypeChooser {
    size_t index;
    Form *form;
} TypeChooser;

static wpt_status choose_type(Document *document, const Cell *cell, wpt_error *error)
{
    TypeChooser *chooser = cell->data;
    size_t index = (size_t)cell->a;
    if (cell->key && !command_run(command_find(cell->key), document, &index, error))
        return error->status;
    chooser->index = MIN(index, wpt_network_agent_type_count(document_get_network(document)) - 1);
    form_set_index(chooser->form, chooser->index);
    return WPT_OK;
}

static void list_types(Cells *cells, Document *document, void *data)
{
    const TypeChooser *chooser = data;
    int32_t chosen = (int32_t)chooser->index;
    cells->undo_label = _("Edit Agent Type");
    g_auto(GStrv) names = sheet_agent_type_names(document);
    for (int32_t i = 0; names[i]; i++) {
        cells_add(cells,
                  (Cell){CELL_ITEM, names[i], .active = i == chosen, choose_type, i, .data = data});
        cells_add(cells, (Cell){CELL_LABEL,
                                cells_printf(cells, "%d", query_agent_type(document, i).count)});
        cells_end_row(cells);
    }
    cells_add(cells, (Cell){CELL_BUTTON, _("Add a Copy"), .action = choose_type, chosen,
                            .key = "copy-agent-type", data, CELL_WHOLE_ROW});
    if (chosen >= WPT_BUILT_IN_TYPES)
        cells_add(cells, (Cell){CELL_BUTTON, _("Remove"), .action = choose_type, chosen,
                                .key = "remove-agent-type", data, CELL_WHOLE_ROW});
}

void settings_show_agent_types(GtkWindow *parent, Document *document)
{
    Dialog *dialog = dialog_new(parent, _("Agent Types"));
    TypeChooser *chooser = g_new0(TypeChooser, 1);
    chooser->form = EDITOR_FORM(form_new(document, &agent_type_sheet));
    form_set_index(chooser->form, chooser->index);
    dialog_set_data(dialog, chooser, g_free);
    GtkWidget *columns = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 18);
    gtk_box_append(GTK_BOX(columns),
                   g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child",
                                section_new(document, list_types, chooser), "hscrollbar-policy",
                                GTK_POLICY_NEVER, "width-request", 180, NULL));
    gtk_box_append(GTK_BOX(columns), GTK_WIDGET(chooser->form));
    dialog_add(dialog, columns);
    settings_present(dialog, document);
}
