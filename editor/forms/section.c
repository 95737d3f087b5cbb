/* Shows a lister's cells. It keeps the widgets that still fit, so that focus and clicks survive. */
#include "forms/section.h"

#include "forms/entry.h"

struct _Section {
    GtkGrid parent;
    Document *document;
    CellLister lister;
    void *data;
    Cells *cells;
    GPtrArray *widgets; /* one for each cell; the grid owns them */
    guint refresh_idle;
    bool refreshing;
};

G_DEFINE_FINAL_TYPE(Section, section, GTK_TYPE_GRID)

static void act(Section *self, GtkWidget *widget, const char *text)
{
    guint index;
    if (self->refreshing || !g_ptr_array_find(self->widgets, widget, &index))
        return;
    Cell cell = g_array_index(self->cells->list, Cell, index);
    gboolean active = cell.active;
    if (cell.type == CELL_CHECK || cell.type == CELL_TOGGLE)
        g_object_get(widget, "active", &active, NULL);
    cell.active = active;
    cell.text = text ? text : cell.text;
    cells_act(self->cells, self->document, &cell);
    section_queue_refresh(self);
}

static void on_pressed(GtkWidget *widget, Section *self)
{
    act(self, widget, NULL);
}

static void on_text(GtkWidget *entry, const char *text, void *data)
{
    act(data, entry, text);
}

static GtkWidget *label_new(bool wrap, const char *style)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "wrap", wrap, "wrap-mode",
                                    PANGO_WRAP_WORD_CHAR, "hexpand", wrap, NULL);
    if (wrap)
        gtk_label_set_max_width_chars(GTK_LABEL(label), 20); /* it takes what room there is */
    if (style)
        gtk_widget_add_css_class(label, style);
    return label;
}

static GtkWidget *item_new(const Cell *cell)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    if (cell->icon) {
        GtkWidget *icon = gtk_image_new_from_icon_name(cell->icon);
        gtk_widget_add_css_class(icon, cell->icon);
        gtk_box_append(GTK_BOX(box), icon);
    }
    gtk_box_append(GTK_BOX(box), label_new(true, NULL));
    GtkWidget *item = g_object_new(GTK_TYPE_BUTTON, "child", box, "has-frame", FALSE, NULL);
    gtk_widget_add_css_class(item, "item");
    return item;
}

static GtkWidget *button_new(const Cell *cell)
{
    GtkWidget *button =
        g_object_new(cell->type == CELL_TOGGLE ? GTK_TYPE_TOGGLE_BUTTON : GTK_TYPE_BUTTON,
                     "has-frame", !cell->icon, "valign", GTK_ALIGN_CENTER, NULL);
    if (cell->span == CELL_WHOLE_ROW)
        gtk_widget_set_halign(button, GTK_ALIGN_START);
    return button;
}

static GtkWidget *widget_new(Section *self, const Cell *cell)
{
    GtkWidget *widget;
    switch (cell->type) {
    case CELL_HEADING:
        return label_new(true, "heading");
    case CELL_LABEL:
        return label_new(false, NULL);
    case CELL_NOTE:
        return label_new(true, cell->span == CELL_WHOLE_ROW ? "dim-label" : NULL);
    case CELL_ENTRY:
        return entry_new(on_text, self);
    case CELL_CHECK:
        widget = gtk_check_button_new();
        break;
    default:
        widget = cell->type == CELL_ITEM ? item_new(cell) : button_new(cell);
    }
    g_signal_connect(widget, cell->type == CELL_CHECK ? "toggled" : "clicked",
                     G_CALLBACK(on_pressed), self);
    return widget;
}

static void show_cell(GtkWidget *widget, const Cell *cell)
{
    if (cell->type == CELL_ENTRY) {
        entry_show(widget, cell->text ? cell->text : "", cell->placeholder);
    } else if (cell->type == CELL_ITEM) {
        GtkWidget *label = gtk_widget_get_last_child(gtk_button_get_child(GTK_BUTTON(widget)));
        gtk_label_set_text(GTK_LABEL(label), cell->text);
        (cell->active ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(widget, "current");
    } else if (cell->icon) {
        g_object_set(widget, "icon-name", cell->icon, NULL);
    } else if (cell->text) {
        g_object_set(widget, "label", cell->text, NULL);
    }
    if (cell->type == CELL_CHECK || cell->type == CELL_TOGGLE)
        g_object_set(widget, "active", cell->active, NULL);
    gtk_widget_set_tooltip_text(widget, cell->tooltip);
    if (cell->tooltip && (!cell->text || cell->type == CELL_ENTRY))
        gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                       cell->tooltip, -1);
}

static bool same_widget(const Cell *a, const Cell *b)
{
    return a->type == b->type && a->row == b->row && a->column == b->column && a->span == b->span &&
           !a->text == !b->text && (a->type != CELL_ITEM || g_strcmp0(a->icon, b->icon) == 0);
}

static int count_columns(const Cells *cells)
{
    int columns = 1;
    for (guint i = 0; cells && i < cells->list->len; i++) {
        const Cell *cell = &g_array_index(cells->list, Cell, i);
        if (cell->span != CELL_WHOLE_ROW)
            columns = MAX(columns, cell->column + cell->span);
    }
    return columns;
}

static gboolean refresh(gpointer data)
{
    Section *self = data;
    g_autoptr(Cells) old = self->cells;
    self->refresh_idle = 0;
    self->refreshing = true;
    self->cells = cells_list(self->lister, self->document, self->data);
    const Cell *cells = (Cell *)self->cells->list->data;
    guint count = self->cells->list->len, kept = 0;
    int columns = count_columns(self->cells);
    while (old && columns == count_columns(old) && kept < MIN(count, self->widgets->len) &&
           same_widget(&cells[kept], &g_array_index(old->list, Cell, kept)))
        kept++;
    while (self->widgets->len > kept)
        gtk_grid_remove(GTK_GRID(self),
                        g_ptr_array_steal_index(self->widgets, self->widgets->len - 1));
    for (guint i = 0; i < count; i++) {
        if (i >= kept) {
            g_ptr_array_add(self->widgets, widget_new(self, &cells[i]));
            gtk_grid_attach(GTK_GRID(self), self->widgets->pdata[i], cells[i].column, cells[i].row,
                            MIN(cells[i].span, columns - cells[i].column), 1);
        }
        show_cell(self->widgets->pdata[i], &cells[i]);
    }
    self->refreshing = false;
    return G_SOURCE_REMOVE;
}

void section_queue_refresh(Section *self)
{
    /* Before the next frame, but never within the handler of a widget that may go. */
    if (self->refresh_idle == 0 && gtk_widget_get_mapped(GTK_WIDGET(self)))
        self->refresh_idle = g_idle_add_full(G_PRIORITY_HIGH_IDLE, refresh, self, NULL);
}

static void on_unmap(Section *self)
{
    g_clear_handle_id(&self->refresh_idle, g_source_remove);
}

static void section_finalize(GObject *object)
{
    Section *self = EDITOR_SECTION(object);
    g_clear_pointer(&self->cells, cells_free);
    g_ptr_array_unref(self->widgets);
    g_object_unref(self->document);
    G_OBJECT_CLASS(section_parent_class)->finalize(object);
}

static void section_class_init(SectionClass *class)
{
    G_OBJECT_CLASS(class)->finalize = section_finalize;
}

static void section_init(Section *self)
{
    self->widgets = g_ptr_array_new();
    g_object_set(self, "row-spacing", 2, "column-spacing", 4, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self), "form");
    g_signal_connect_after(self, "map", G_CALLBACK(section_queue_refresh), NULL);
    g_signal_connect_after(self, "unmap", G_CALLBACK(on_unmap), NULL);
}

GtkWidget *section_new(Document *document, CellLister lister, void *data)
{
    static const char *const signals[] = {"settled", "replaced", "options-changed"};
    Section *self = g_object_new(EDITOR_TYPE_SECTION, NULL);
    self->document = g_object_ref(document);
    self->lister = lister;
    self->data = data;
    for (size_t i = 0; i < G_N_ELEMENTS(signals); i++)
        g_signal_connect_object(document, signals[i], G_CALLBACK(section_queue_refresh), self,
                                G_CONNECT_SWAPPED);
    g_signal_connect_object(document_get_selection(document), "changed",
                            G_CALLBACK(section_queue_refresh), self, G_CONNECT_SWAPPED);
    return GTK_WIDGET(self);
}
