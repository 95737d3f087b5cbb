/* The Traffic panel: its sections in a column that scrolls. */
#include "preview/widgets/panel.h"

#include "preview/widgets/parts.h"
#include "preview/widgets/sections.h"

GtkWidget *wp_panel_new(WpPreviewUi *ui)
{
    GtkWidget *column = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                     "spacing", 18, "margin-start", 12, "margin-end", 12,
                                     "margin-top", 12, "margin-bottom", 12, NULL);
    wp_part_add(column, wp_agent_section_new(ui));
    wp_part_add(column, wp_ways_section_new(ui));
    wp_part_add(column, wp_scene_section_new(ui));
    wp_part_add(column, wp_plot_section_new(ui));
    wp_part_add(column, wp_stress_section_new(ui));
    return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER, "hexpand",
                        FALSE, "vexpand", TRUE, "child", column, NULL);
}

static gboolean scroll_to_last_section(GtkWidget *widget, GdkFrameClock *clock, void *data)
{
    GtkScrolledWindow *panel = GTK_SCROLLED_WINDOW(widget);
    GtkWidget *column = gtk_viewport_get_child(GTK_VIEWPORT(gtk_scrolled_window_get_child(panel)));
    double top = 0;
    gtk_widget_translate_coordinates(gtk_widget_get_last_child(column), column, 0, 0, NULL, &top);
    int *frames_left = data;
    gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(panel), top);
    return --*frames_left > 0;
}

void wp_panel_show_agent(WpPreviewUi *ui)
{
    GtkAdjustment *scroll = gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(ui->panel));

    gtk_adjustment_set_value(scroll, 0);
    g_signal_emit_by_name(ui, "show-panel");
}

void wp_panel_scroll_to_stress(WpPreviewUi *ui)
{
    /* The section has its new height only after the next frame's layout. */
    const int frames = 2;
    gtk_widget_add_tick_callback(ui->panel, scroll_to_last_section,
                                 g_memdup2(&frames, sizeof frames), g_free);
}
