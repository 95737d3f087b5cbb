/* The widget that shows a table of fields. */
#include "forms/form.h"

#include "app/compat.h"
#include "forms/entry.h"

#include <glib/gi18n.h>
#include <math.h>

/* With more selected than this, the form waits for the end of a drag. */
#define MOST_FOLLOWED_LIVE 100

typedef struct Row {
    Form *form;
    const Field *field;
    GtkWidget *label, *control, *unit;
    GStrv choices; /* as the control lists them */
    bool has_mixed_choice;
    guint choice_idle;
    char *text; /* that a record points to */
} Row;

struct _Form {
    GtkGrid parent;
    Document *document;
    const Field *fields;
    const Sheet *sheet; /* or NULL, with a record */
    size_t index;
    void *record;
    GPtrArray *rows;
    bool refreshing;
};

G_DEFINE_FINAL_TYPE(Form, form, GTK_TYPE_GRID)

static void show_choice(Row *row, const FieldSummary *summary)
{
    GtkDropDown *control = GTK_DROP_DOWN(row->control);
    g_auto(GStrv) choices = field_choices(row->field, row->form->document);
    guint count = g_strv_length(choices);
    if (!row->choices || row->has_mixed_choice != summary->mixed ||
        !g_strv_equal((const char *const *)choices, (const char *const *)row->choices)) {
        g_autoptr(GtkStringList) list = gtk_string_list_new((const char *const *)choices);
        if (summary->mixed)
            gtk_string_list_append(list, _("Mixed"));
        gtk_drop_down_set_model(control, G_LIST_MODEL(list));
        g_strfreev(row->choices);
        row->choices = g_steal_pointer(&choices);
        row->has_mixed_choice = summary->mixed;
    }
    gtk_drop_down_set_selected(control, summary->mixed ? count : (guint)summary->value.number);
}

static void show_text(Row *row, const FieldSummary *summary)
{
    const Field *field = row->field;
    g_autofree char *text = field_format(field, row->form->document, summary->value);
    if (summary->mixed)
        entry_show(row->control, "", _("Mixed"));
    else if (summary->inherited)
        entry_show(row->control, "", text);
    else
        entry_show(row->control, text, field->if_empty ? _(field->if_empty) : NULL);
    gtk_widget_remove_css_class(row->control, "error");
}

static void show_value(Row *row, const FieldSummary *summary)
{
    guint32 colour = row->field->type == FIELD_COLOUR ? (guint32)summary->value.number : 0;
    GdkRGBA rgba = {(float)(colour >> 16) / 255, (float)(colour >> 8 & 255) / 255,
                    (float)(colour & 255) / 255, 1};
    switch (row->field->type) {
    case FIELD_SWITCH:
        g_object_set(row->control, "active", !summary->mixed && summary->value.number != 0,
                     "inconsistent", summary->mixed, NULL);
        break;
    case FIELD_CHOICE:
        show_choice(row, summary);
        break;
    case FIELD_COLOUR:
        g_object_set(row->control, "rgba", &rgba, NULL);
        break;
    default:
        show_text(row, summary);
    }
}

/* With `values` false, it only shows and hides rows. */
static void update(Form *self, bool values)
{
    g_autofree FieldSummary *summaries =
        self->sheet ? sheet_summarise(self->sheet, self->document, self->index)
                    : sheet_summarise_record(self->fields, self->record);
    self->refreshing = true;
    for (guint i = 0; i < self->rows->len; i++) {
        Row *row = self->rows->pdata[i];
        if (values && (summaries[i].applies || self->record))
            show_value(row, &summaries[i]);
        gtk_label_set_text(GTK_LABEL(row->unit), field_unit(row->field, self->document));
        gtk_widget_set_visible(row->label, summaries[i].applies);
        gtk_widget_set_visible(row->control, summaries[i].applies);
        gtk_widget_set_visible(row->unit, summaries[i].applies);
    }
    self->refreshing = false;
}

static void refresh(Form *self)
{
    if (gtk_widget_get_mapped(GTK_WIDGET(self)))
        update(self, true);
}

static void on_document_changed(Form *self)
{
    size_t count;
    selection_get_waypoints(document_get_selection(self->document), &count);
    if (count <= MOST_FOLLOWED_LIVE &&
        wpt_network_in_transaction(document_get_network(self->document)))
        refresh(self);
}

static void store(Row *row, FieldValue value)
{
    Form *self = row->form;
    if (self->refreshing)
        return;
    if (self->sheet) {
        if (!sheet_apply(self->sheet, self->document, self->index, row->field, value))
            gtk_widget_error_bell(row->control);
        refresh(self);
        return;
    }
    g_free(row->text);
    value.text = row->text = g_strdup(value.text);
    field_write(row->field, self->record, value);
    update(self, false);
}

static void on_text(GtkWidget *entry, const char *text, void *data)
{
    Row *row = data;
    FieldValue value;
    wpt_error error;
    gtk_widget_remove_css_class(entry, "error");
    if (field_parse(row->field, row->form->document, text, &value, &error) == WPT_OK) {
        store(row, value);
    } else if (row->form->sheet) {
        document_say(row->form->document, "%s", error.message);
        refresh(row->form);
    } else {
        gtk_widget_add_css_class(entry, "error");
    }
}

static void on_toggled(Row *row)
{
    store(row, (FieldValue){.number = gtk_check_button_get_active(GTK_CHECK_BUTTON(row->control))});
}

static gboolean store_choice(gpointer data)
{
    Row *row = data;
    guint index = gtk_drop_down_get_selected(GTK_DROP_DOWN(row->control));
    row->choice_idle = 0;
    if (index < g_strv_length(row->choices))
        store(row, (FieldValue){.number = index});
    return G_SOURCE_REMOVE;
}

/* Storing may change the list, which a drop-down does not survive in the middle of its signal. */
static void on_chosen(Row *row)
{
    if (!row->form->refreshing && row->choice_idle == 0)
        row->choice_idle = g_idle_add_full(G_PRIORITY_HIGH, store_choice, row, NULL);
}

static void on_colour(Row *row)
{
    g_autoptr(GdkRGBA) rgba = NULL;
    g_object_get(row->control, "rgba", &rgba, NULL);
    long colour = lroundf(rgba->red * 255) << 16 | lroundf(rgba->green * 255) << 8 |
                  lroundf(rgba->blue * 255);
    store(row, (FieldValue){.number = (double)colour});
}

static void setup_choice(GtkListItemFactory *factory, GtkListItem *item, gpointer data)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END,
                                    "max-width-chars", 32, NULL);
    GtkExpression *object = gtk_property_expression_new(GTK_TYPE_LIST_ITEM, NULL, "item");
    gtk_expression_bind(gtk_property_expression_new(GTK_TYPE_STRING_OBJECT, object, "string"),
                        label, "label", item);
    gtk_list_item_set_child(item, label);
}

/* A long name must not widen the side bar. */
static GtkWidget *drop_down_new(void)
{
    g_autoptr(GtkListItemFactory) factory = gtk_signal_list_item_factory_new();
    g_signal_connect(factory, "setup", G_CALLBACK(setup_choice), NULL);
    return g_object_new(GTK_TYPE_DROP_DOWN, "factory", factory, "hexpand", TRUE, NULL);
}

static GtkWidget *control_new(Row *row)
{
    GtkWidget *control;
    switch (row->field->type) {
    case FIELD_SWITCH:
        control = g_object_new(GTK_TYPE_CHECK_BUTTON, "halign", GTK_ALIGN_START, NULL);
        g_signal_connect_swapped(control, "toggled", G_CALLBACK(on_toggled), row);
        return control;
    case FIELD_CHOICE:
        control = drop_down_new();
        g_signal_connect_swapped(control, "notify::selected", G_CALLBACK(on_chosen), row);
        return control;
    case FIELD_COLOUR:
        control = compat_colour_button_new();
        g_signal_connect_swapped(control, "notify::rgba", G_CALLBACK(on_colour), row);
        return control;
    default:
        return entry_new(on_text, row);
    }
}

static void add_row(Form *self, const Field *field)
{
    int top = (int)self->rows->len;
    Row *row = g_new(Row, 1);
    *row = (Row){.form = self, .field = field};
    g_ptr_array_add(self->rows, row);
    row->control = control_new(row);
    row->label = g_object_new(GTK_TYPE_LABEL, "label", _(field->label), "xalign", 0.0,
                              "mnemonic-widget", row->control, NULL);
    row->unit = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, NULL);
    gtk_widget_add_css_class(row->unit, "dim-label");
    gtk_accessible_update_property(GTK_ACCESSIBLE(row->control), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _(field->label), -1);
    if (field->tooltip) {
        gtk_widget_set_tooltip_text(row->label, _(field->tooltip));
        gtk_widget_set_tooltip_text(row->control, _(field->tooltip));
    }
    gtk_grid_attach(GTK_GRID(self), row->label, 0, top, 1, 1);
    gtk_grid_attach(GTK_GRID(self), row->control, 1, top, 1, 1);
    gtk_grid_attach(GTK_GRID(self), row->unit, 2, top, 1, 1);
}

static void row_free(gpointer data)
{
    Row *row = data;
    g_clear_handle_id(&row->choice_idle, g_source_remove);
    g_strfreev(row->choices);
    g_free(row->text);
    g_free(row);
}

static void form_finalize(GObject *object)
{
    Form *self = EDITOR_FORM(object);
    g_ptr_array_unref(self->rows);
    g_object_unref(self->document);
    G_OBJECT_CLASS(form_parent_class)->finalize(object);
}

static void form_class_init(FormClass *class)
{
    G_OBJECT_CLASS(class)->finalize = form_finalize;
}

static void form_init(Form *self)
{
    self->rows = g_ptr_array_new_with_free_func(row_free);
    self->index = SHEET_ALL;
    g_object_set(self, "row-spacing", 3, "column-spacing", 8, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self), "form");
}

static GtkWidget *build(Document *document, const Field *fields, const Sheet *sheet, void *record)
{
    Form *self = g_object_new(EDITOR_TYPE_FORM, NULL);
    self->document = g_object_ref(document);
    self->fields = fields;
    self->sheet = sheet;
    self->record = record;
    for (const Field *field = fields; field->label; field++)
        add_row(self, field);
    update(self, true);
    return GTK_WIDGET(self);
}

GtkWidget *form_new(Document *document, const Sheet *sheet)
{
    static const char *const signals[] = {"settled", "replaced", "options-changed"};
    GtkWidget *self = build(document, sheet->fields, sheet, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(signals); i++)
        g_signal_connect_object(document, signals[i], G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "changed", G_CALLBACK(on_document_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(document_get_selection(document), "changed", G_CALLBACK(refresh), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_after(self, "map", G_CALLBACK(refresh), NULL);
    return self;
}

void form_set_index(Form *self, size_t index)
{
    self->index = index;
    update(self, true);
}

GtkWidget *form_new_for_record(Document *document, const Field *fields, void *record)
{
    return build(document, fields, NULL, record);
}

bool form_finish(Form *self, wpt_error *error)
{
    for (guint i = 0; i < self->rows->len; i++) {
        Row *row = self->rows->pdata[i];
        FieldValue value;
        if (!GTK_IS_ENTRY(row->control) || !gtk_widget_get_visible(row->control))
            continue;
        entry_commit(row->control);
        if (gtk_widget_has_css_class(row->control, "error")) {
            field_parse(row->field, self->document,
                        gtk_editable_get_text(GTK_EDITABLE(row->control)), &value, error);
            gtk_widget_grab_focus(row->control);
            return false;
        }
    }
    return true;
}
