/* The toolbar's list of road types, and the dialog that edits them. */
#include "dialogs/road-types.h"

#include "dialogs/cross-section.h"
#include "dialogs/settings.h"
#include "document/query.h"
#include "document/road-types.h"
#include "document/shapes.h"
#include "forms/form.h"
#include "forms/section.h"

#include <glib/gi18n.h>

static Document *document_of(gpointer chooser)
{
    return g_object_get_data(chooser, "document");
}

static void show_choice(GtkMenuButton *chooser)
{
    Document *document = document_of(chooser);
    wpt_road_type type;
    gtk_label_set_text(GTK_LABEL(gtk_menu_button_get_child(chooser)),
                       road_types_find(document, document_get_options(document)->road_type, &type)
                           ? road_types_title(document, type.name)
                           : _("Road type"));
}

static void on_row_activated(GtkListBox *list, GObject *row, GtkMenuButton *chooser)
{
    document_get_options(document_of(chooser))->road_type = g_object_get_data(row, "name");
    document_options_changed(document_of(chooser));
    gtk_menu_button_popdown(chooser);
    gtk_widget_activate_action(GTK_WIDGET(chooser), "win.draw-kind", "s", "road");
    gtk_widget_activate_action(GTK_WIDGET(chooser), "win.to-canvas", NULL);
}

static void add_row(GtkListBox *list, Document *document, const char *name)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 10);
    if (name)
        gtk_box_append(GTK_BOX(box), cross_section_new(document, name, 150, 26));
    gtk_box_append(GTK_BOX(box),
                   g_object_new(GTK_TYPE_LABEL, "label",
                                name ? road_types_title(document, name)
                                     : _("Like the road that it starts from"),
                                "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 40, NULL));
    GtkListBoxRow *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);
    g_object_set_data(G_OBJECT(row), "name", (gpointer)g_intern_string(name));
    gtk_list_box_append(list, GTK_WIDGET(row));
    if (g_strcmp0(name, document_get_options(document)->road_type) == 0)
        gtk_list_box_select_row(list, row);
}

static void focus_chosen(GtkWidget *list)
{
    GtkListBoxRow *row = gtk_list_box_get_selected_row(GTK_LIST_BOX(list));
    if (row)
        gtk_widget_grab_focus(GTK_WIDGET(row));
}

static void fill_popover(GtkMenuButton *chooser, gpointer data)
{
    Document *document = document_of(chooser);
    GtkWidget *list = gtk_list_box_new(), *popover = gtk_popover_new();
    g_autoptr(GArray) types = road_types_list(document);
    add_row(GTK_LIST_BOX(list), document, NULL);
    for (guint i = 0; i < types->len; i++)
        add_row(GTK_LIST_BOX(list), document, g_array_index(types, wpt_road_type, i).name);
    g_signal_connect(list, "row-activated", G_CALLBACK(on_row_activated), chooser);
    g_signal_connect_data(popover, "show", G_CALLBACK(focus_chosen), list, NULL,
                          G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    gtk_popover_set_child(GTK_POPOVER(popover),
                          g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", list, "hscrollbar-policy",
                                       GTK_POLICY_NEVER, "propagate-natural-height", TRUE,
                                       "propagate-natural-width", TRUE, "max-content-height", 520,
                                       NULL));
    gtk_menu_button_set_popover(chooser, popover);
}

GtkWidget *road_types_chooser_new(Document *document)
{
    static const char *const signals[] = {"settled", "options-changed"};
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "width-chars",
                                    6, "max-width-chars", 18, NULL);
    GtkWidget *chooser = g_object_new(GTK_TYPE_MENU_BUTTON, "child", label, "always-show-arrow",
                                      TRUE, "focus-on-click", FALSE, "tooltip-text",
                                      _("The road type to draw with (Y)"), NULL);
    g_object_set_data_full(G_OBJECT(chooser), "document", g_object_ref(document), g_object_unref);
    gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(chooser), fill_popover, NULL, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(signals); i++)
        g_signal_connect_object(document, signals[i], G_CALLBACK(show_choice), chooser,
                                G_CONNECT_SWAPPED);
    show_choice(GTK_MENU_BUTTON(chooser));
    return chooser;
}

static wpt_status show_type(Document *document, const Cell *cell, wpt_error *error)
{
    document_get_options(document)->shown_road_type = g_intern_string(cell->key);
    document_options_changed(document);
    return WPT_OK;
}

static wpt_status copy_type(Document *document, const Cell *cell, wpt_error *error)
{
    wpt_road_type type, namesake;
    g_autofree char *name = NULL;
    road_types_find(document, cell->key, &type);
    for (int number = 2; !name || road_types_find(document, name, &namesake); number++) {
        g_free(name);
        name = g_strdup_printf("%s %d", road_types_title(document, cell->key), number);
    }
    type.name = name;
    wpt_status status =
        wpt_network_add_road_type(document_get_network(document), &type, NULL, error);
    return status != WPT_OK ? status : show_type(document, &(Cell){.key = name}, error);
}

static wpt_status remove_type(Document *document, const Cell *cell, wpt_error *error)
{
    return wpt_network_remove_road_type(document_get_network(document), cell->a, error);
}

static void list_types(Cells *cells, Document *document, void *data)
{
    EditOptions *options = document_get_options(document);
    g_autoptr(GArray) types = road_types_list(document);
    wpt_road_type shown;
    if (!road_types_find(document, options->shown_road_type, &shown)) {
        shown = g_array_index(types, wpt_road_type, 0);
        show_type(document, &(Cell){.key = shown.name}, NULL);
    }
    cells->undo_label = _("Change Road Type");
    const wpt_road_type *first = (wpt_road_type *)types->data;
    for (const wpt_road_type *type = first; type < first + types->len; type++)
        cells_add(cells, (Cell){CELL_ITEM, road_types_title(document, type->name),
                                .active = g_str_equal(type->name, shown.name), show_type,
                                .key = type->name, .span = CELL_WHOLE_ROW});
    cells_add(cells, (Cell){CELL_BUTTON, _("Add a Copy"), .action = copy_type, .key = shown.name});
    if (shown.id > 0)
        cells_add(cells, (Cell){CELL_BUTTON, _("Remove"), _("Its roads stay as they are"),
                                .action = remove_type, shown.id});
}

static bool draw_with_shown(Dialog *dialog, void *document)
{
    EditOptions *options = document_get_options(document);
    options->road_type = options->shown_road_type;
    document_options_changed(document);
    return true;
}

/* It opens at the type of the selected road, or else at the one that is drawn with. */
static void choose_first_shown(Document *document)
{
    EditOptions *options = document_get_options(document);
    g_autoptr(GArray) roads = shapes_some_selected_roads(document, 1);
    const wpt_link_ends *ends = (wpt_link_ends *)roads->data;
    wpt_road_type type;
    if ((roads->len > 0 &&
         wpt_network_get_road_type(document_get_network(document),
                                   query_link(document, ends->from, ends->to).road_type, &type,
                                   sizeof type)) ||
        road_types_find(document, options->road_type, &type))
        options->shown_road_type = g_intern_string(type.name);
}

void road_types_show(GtkWindow *parent, Document *document)
{
    choose_first_shown(document);
    Dialog *dialog = dialog_new(parent, _("Road Types"));
    GtkWidget *columns = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 18);
    GtkWidget *details = gtk_box_new(GTK_ORIENTATION_VERTICAL, 12);
    gtk_box_append(GTK_BOX(columns),
                   g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child",
                                section_new(document, list_types, NULL), "hscrollbar-policy",
                                GTK_POLICY_NEVER, "width-request", 220, "height-request", 440,
                                NULL));
    gtk_box_append(GTK_BOX(details), cross_section_new(document, NULL, 380, 120));
    gtk_box_append(GTK_BOX(details), form_new(document, &road_type_sheet));
    gtk_box_append(GTK_BOX(columns), details);
    dialog_add(dialog, columns);
    dialog_set_data(dialog, document, NULL);
    dialog_add_button(dialog, _("_Draw with It"), BUTTON_PLAIN, draw_with_shown);
    settings_present(dialog, document);
}
