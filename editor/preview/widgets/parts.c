/* The small pieces from which the bar and the panel are built. */
#include "preview/widgets/parts.h"

void wp_part_bind(GtkWidget *widget, WpPreviewUi *ui, void *state, GCallback refresh)
{
    g_object_set_data_full(G_OBJECT(widget), "wp-state", state, g_free);
    g_signal_connect_swapped(ui, "refresh", refresh, state);
}

GtkWidget *wp_part_add(GtkWidget *box, GtkWidget *child)
{
    gtk_box_append(GTK_BOX(box), child);
    return child;
}

GtkWidget *wp_part_text(void)
{
    return g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                        PANGO_WRAP_WORD_CHAR, "max-width-chars", 12, NULL);
}

GtkWidget *wp_part_spin(double least, double most, double step)
{
    GtkWidget *spin = gtk_spin_button_new_with_range(least, most, step);
    gtk_editable_set_width_chars(GTK_EDITABLE(spin), 6);
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(spin);
    for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
        g_autoptr(GObject) controller = g_list_model_get_object(controllers, i);
        if (GTK_IS_EVENT_CONTROLLER_SCROLL(controller))
            gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(controller),
                                                       GTK_PHASE_NONE);
    }
    return spin;
}

GtkWidget *wp_part_add_text(GtkWidget *box, const char *style)
{
    GtkWidget *label = wp_part_add(box, wp_part_text());
    if (style)
        gtk_widget_add_css_class(label, style);
    return label;
}

void wp_part_set_text(GtkWidget *label, const char *text)
{
    if (text && !g_str_equal(text, gtk_label_get_text(GTK_LABEL(label))))
        gtk_label_set_text(GTK_LABEL(label), text);
    gtk_widget_set_visible(label, text != NULL);
}

GtkWidget *wp_part_section(const char *title)
{
    GtkWidget *section = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
    wp_part_set_text(wp_part_add_text(section, "heading"), title);
    return section;
}

GtkWidget *wp_part_add_grid(GtkWidget *box)
{
    return wp_part_add(box,
                       g_object_new(GTK_TYPE_GRID, "row-spacing", 4, "column-spacing", 10, NULL));
}

GtkWidget *wp_part_add_row(GtkWidget *grid, int row, const char *caption, GtkWidget *value)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", caption, "xalign", 0.0, "ellipsize",
                                    PANGO_ELLIPSIZE_END, "max-width-chars", 16, NULL);
    gtk_grid_attach(GTK_GRID(grid), label, 0, row, 1, 1);
    gtk_grid_attach(GTK_GRID(grid), value, 1, row, 1, 1);
    gtk_widget_set_hexpand(value, TRUE);
    g_object_bind_property(value, "visible", label, "visible", G_BINDING_SYNC_CREATE);
    if (!GTK_IS_LABEL(value))
        gtk_accessible_update_property(GTK_ACCESSIBLE(value), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                       caption, -1);
    return value;
}

GtkWidget *wp_part_describe(GtkWidget *widget, const char *description)
{
    gtk_widget_set_tooltip_text(widget, description);
    gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   description, -1);
    return widget;
}

GtkWidget *wp_part_action(GtkWidget *button, const char *action, const char *tooltip)
{
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), action);
    gtk_widget_set_focus_on_click(button, FALSE);
    return wp_part_describe(button, tooltip);
}
