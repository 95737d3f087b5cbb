/* Makes shortcuts, tooltips and the shortcuts window from the menus. */
#include "window/menus.h"

#include "canvas/focus.h"
#include "dialogs/dialog.h"

#include <glib/gi18n.h>

#define SHORTCUT_COLUMNS 3

typedef struct Item {
    char *label; /* without its mnemonic */
    char *action, *accel, *second_accel, *tooltip;
    GVariant *target;
} Item;

static char *attribute(GMenuModel *menu, int index, const char *name)
{
    char *text = NULL;
    g_menu_model_get_item_attribute(menu, index, name, "s", &text);
    return text;
}

static char *plain_label(GMenuModel *menu, int index)
{
    g_autofree char *label = attribute(menu, index, G_MENU_ATTRIBUTE_LABEL);
    GString *plain = g_string_new(label);
    g_string_replace(plain, "_", "", 1);
    g_string_replace(plain, "…", "", 1);
    return g_string_free(plain, FALSE);
}

static void item_clear(gpointer data)
{
    Item *item = data;
    g_free(item->label);
    g_free(item->action);
    g_free(item->accel);
    g_free(item->second_accel);
    g_free(item->tooltip);
    g_clear_pointer(&item->target, g_variant_unref);
}

/* The submenu or section that an item stands for, or NULL. The caller unrefs it. */
static GMenuModel *inner_menu(GMenuModel *menu, int index)
{
    GMenuModel *inner = g_menu_model_get_item_link(menu, index, G_MENU_LINK_SUBMENU);
    return inner ? inner : g_menu_model_get_item_link(menu, index, G_MENU_LINK_SECTION);
}

static void collect(GMenuModel *menu, GArray *items)
{
    for (int i = 0; i < g_menu_model_get_n_items(menu); i++) {
        g_autoptr(GMenuModel) inner = inner_menu(menu, i);
        if (inner) {
            collect(inner, items);
            continue;
        }
        Item item = {plain_label(menu, i),
                     attribute(menu, i, G_MENU_ATTRIBUTE_ACTION),
                     attribute(menu, i, "accel"),
                     attribute(menu, i, "second-accel"),
                     attribute(menu, i, "tooltip"),
                     g_menu_model_get_item_attribute_value(menu, i, G_MENU_ATTRIBUTE_TARGET, NULL)};
        g_array_append_val(items, item);
    }
}

static GArray *list_items(GMenuModel *menu)
{
    GArray *items = g_array_new(FALSE, FALSE, sizeof(Item));
    g_array_set_clear_func(items, item_clear);
    collect(menu, items);
    return items;
}

static bool is_function_key(const char *accel)
{
    guint key;
    return gtk_accelerator_parse(accel, &key, NULL) && key >= GDK_KEY_F1 && key <= GDK_KEY_F12;
}

static void add_shortcut(GtkEventController *early, GtkEventController *late, const Item *item,
                         const char *accel)
{
    if (!accel)
        return;
    GtkShortcut *shortcut = gtk_shortcut_new(gtk_shortcut_trigger_parse_string(accel),
                                             gtk_named_action_new(item->action));
    gtk_shortcut_set_arguments(shortcut, item->target);
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(is_function_key(accel) ? early : late), shortcut);
}

/* A field passes on the keys that it has no use for just now, such as Ctrl+A while it is empty. */
static void follow_focus(GtkWindow *window, GParamSpec *property, GtkEventController *editing)
{
    gtk_event_controller_set_propagation_phase(
        editing, focus_is_in_field(window) ? GTK_PHASE_NONE : GTK_PHASE_BUBBLE);
}

void menus_add_shortcuts(GMenuModel *menus, GtkWidget *window)
{
    GtkEventController *editing = gtk_shortcut_controller_new();
    GtkEventController *anywhere = gtk_shortcut_controller_new();
    /* Function keys go first, or a GtkPaned would take F6 and F8 to move the focus. */
    GtkEventController *early = gtk_shortcut_controller_new();
    gtk_event_controller_set_propagation_phase(early, GTK_PHASE_CAPTURE);
    for (int i = 0; i < g_menu_model_get_n_items(menus); i++) {
        g_autoptr(GMenuModel) menu = inner_menu(menus, i);
        g_autoptr(GArray) items = list_items(menu);
        g_autofree char *in_fields = attribute(menus, i, "in-fields");
        for (guint j = 0; j < items->len; j++) {
            const Item *item = &g_array_index(items, Item, j);
            add_shortcut(early, in_fields ? anywhere : editing, item, item->accel);
            add_shortcut(early, in_fields ? anywhere : editing, item, item->second_accel);
        }
    }
    gtk_widget_add_controller(window, early);
    gtk_widget_add_controller(window, anywhere);
    gtk_widget_add_controller(window, editing);
    g_signal_connect_object(window, "notify::focus-widget", G_CALLBACK(follow_focus), editing, 0);
}

static bool runs(GtkActionable *button, const Item *item)
{
    GVariant *target = gtk_actionable_get_action_target_value(button);
    return g_strcmp0(gtk_actionable_get_action_name(button), item->action) == 0 &&
           (!target || (item->target && g_variant_equal(target, item->target)));
}

/* Such as "Ctrl+S", or NULL. The caller frees it. */
static char *keys_label(const Item *item)
{
    guint key;
    GdkModifierType modifiers;
    if (!item->accel || !gtk_accelerator_parse(item->accel, &key, &modifiers))
        return NULL;
    return gtk_accelerator_get_label(key, modifiers);
}

static void describe_button(GtkWidget *button, const Item *item)
{
    g_autoptr(GString) tooltip = g_string_new(item->label);
    g_autofree char *keys = keys_label(item);
    if (keys)
        g_string_append_printf(tooltip, " (%s)", keys);
    if (item->tooltip)
        g_string_append_printf(tooltip, "\n%s", item->tooltip);
    gtk_widget_set_tooltip_text(button, tooltip->str);
    gtk_widget_set_focus_on_click(button, FALSE);
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   item->label, -1);
}

static void describe_within(GtkWidget *widget, const GArray *items)
{
    for (guint i = 0; GTK_IS_BUTTON(widget) && i < items->len; i++)
        if (runs(GTK_ACTIONABLE(widget), &g_array_index(items, Item, i)))
            describe_button(widget, &g_array_index(items, Item, i));
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        describe_within(child, items);
}

void menus_describe_buttons(GMenuModel *menus, GtkWidget *widget)
{
    g_autoptr(GArray) items = list_items(menus);
    describe_within(widget, items);
}

void menus_copy(GMenu *menu, GMenuModel *source, const char *const accels[][2], size_t count)
{
    for (int i = 0; i < g_menu_model_get_n_items(source); i++) {
        g_autoptr(GMenuItem) item = g_menu_item_new_from_model(source, i);
        g_autoptr(GMenuModel) section = g_menu_item_get_link(item, G_MENU_LINK_SECTION);
        g_autofree char *action = attribute(source, i, G_MENU_ATTRIBUTE_ACTION);
        if (section) {
            g_autoptr(GMenu) copy = g_menu_new();
            menus_copy(copy, section, accels, count);
            g_menu_item_set_section(item, G_MENU_MODEL(copy));
        }
        for (size_t j = 0; j < count; j++)
            if (g_strcmp0(action, accels[j][0]) == 0)
                g_menu_item_set_attribute(item, "accel", "s", accels[j][1]);
        g_menu_append_item(menu, item);
    }
}

static GtkWidget *label_new(const char *text, const char *style)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, NULL);
    gtk_widget_add_css_class(label, style);
    return label;
}

typedef struct Column {
    GtkGrid *grid;
    int rows;
} Column;

static void add_row(Column *column, const char *keys, const char *text)
{
    GtkWidget *label = label_new(keys, "shortcut");
    gtk_widget_set_halign(label, GTK_ALIGN_END);
    gtk_grid_attach(column->grid, label, 0, column->rows, 1, 1);
    gtk_grid_attach(column->grid, label_new(text, "body"), 1, column->rows++, 1, 1);
}

/* Starts a group in the shortest column, and returns that. */
static Column *add_group(Column *columns, const char *title)
{
    Column *column = columns;
    for (int i = 1; i < SHORTCUT_COLUMNS; i++)
        if (columns[i].rows < column->rows)
            column = &columns[i];
    gtk_grid_attach(column->grid, label_new(title, "heading"), 1, column->rows++, 1, 1);
    return column;
}

static void add_canvas_group(Column *columns)
{
    Column *column = add_group(columns, _("On the canvas"));
    add_row(column, _("Wheel"), _("Zoom"));
    add_row(column, _("Space+drag"), _("Pan"));
    add_row(column, _("Shift+click"), _("Add to the selection"));
    add_row(column, _("Ctrl+click"), _("Select one direction of a link"));
    add_row(column, _("Arrow keys"), _("Nudge the selection, or pan"));
    add_row(column, _("Escape"), _("Back out one step"));
}

void menus_show_shortcuts(GMenuModel *menus, GtkWindow *parent)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 24);
    Column columns[SHORTCUT_COLUMNS];
    for (int i = 0; i < SHORTCUT_COLUMNS; i++) {
        columns[i] =
            (Column){g_object_new(GTK_TYPE_GRID, "column-spacing", 10, "row-spacing", 3, NULL)};
        gtk_box_append(GTK_BOX(box), GTK_WIDGET(columns[i].grid));
    }
    gtk_widget_add_css_class(box, "form");
    add_canvas_group(columns);
    for (int i = 0; i < g_menu_model_get_n_items(menus); i++) {
        g_autoptr(GMenuModel) menu = inner_menu(menus, i);
        g_autoptr(GArray) items = list_items(menu);
        g_autofree char *title = plain_label(menus, i);
        Column *column = add_group(columns, title);
        for (guint j = 0; j < items->len; j++) {
            const Item *item = &g_array_index(items, Item, j);
            g_autofree char *keys = keys_label(item);
            if (keys)
                add_row(column, keys, item->label);
        }
    }
    Dialog *dialog = dialog_new(parent, _("Keyboard Shortcuts"));
    dialog_add(dialog, g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", box, "hscrollbar-policy",
                                    GTK_POLICY_NEVER, "min-content-height", 540, NULL));
    dialog_add_button(dialog, _("_Close"), BUTTON_DEFAULT, NULL);
    gtk_window_present(GTK_WINDOW(dialog));
}
