/* The dismissible bars above the canvas. */
#include "window/notices.h"

#include <glib/gi18n.h>

static void dismiss(GtkWidget *bar)
{
    gtk_widget_activate_action(bar, "win.to-canvas", NULL);
    gtk_box_remove(GTK_BOX(gtk_widget_get_parent(bar)), bar);
}

static GtkWidget *find_bar(GtkWidget *box, const char *name)
{
    GtkWidget *bar = gtk_widget_get_first_child(box);
    while (bar && !g_str_equal(gtk_widget_get_name(bar), name))
        bar = gtk_widget_get_next_sibling(bar);
    return bar;
}

bool notices_has(GtkWidget *box, const char *name)
{
    return find_bar(box, name) != NULL;
}

void notices_hide(GtkWidget *box, const char *name)
{
    if (notices_has(box, name))
        gtk_box_remove(GTK_BOX(box), find_bar(box, name));
}

void notices_show(GtkWidget *box, const char *name, const char *text, const NoticeButton *buttons)
{
    notices_hide(box, name);
    GtkWidget *bar = g_object_new(GTK_TYPE_BOX, "name", name, "spacing", 6, "accessible-role",
                                  GTK_ACCESSIBLE_ROLE_ALERT, NULL);
    gtk_widget_add_css_class(bar, "notice");
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    gtk_box_append(GTK_BOX(bar),
                   g_object_new(GTK_TYPE_LABEL, "label", valid, "xalign", 0.0, "hexpand", TRUE,
                                "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL));
    for (const NoticeButton *button = buttons; button && button->label; button++)
        gtk_box_append(GTK_BOX(bar), g_object_new(GTK_TYPE_BUTTON, "label", button->label,
                                                  "action-name", button->action, "focus-on-click",
                                                  FALSE, "valign", GTK_ALIGN_CENTER, NULL));
    GtkWidget *close =
        g_object_new(GTK_TYPE_BUTTON, "icon-name", "window-close-symbolic", "has-frame", FALSE,
                     "tooltip-text", _("Dismiss"), "valign", GTK_ALIGN_CENTER, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(close), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _("Dismiss"), -1);
    g_signal_connect_swapped(close, "clicked", G_CALLBACK(dismiss), bar);
    gtk_box_append(GTK_BOX(bar), close);
    gtk_box_append(GTK_BOX(box), bar);
}
