/*
 * The menus are the one list of what the editor can do. Shortcuts, the buttons' tooltips and the
 * shortcuts window all come from their items' attributes: accel, second-accel and tooltip.
 */
#ifndef EDITOR_MENUS_H
#define EDITOR_MENUS_H

#include <gtk/gtk.h>

/* A text field that has the focus gets a key first, so single letters can be shortcuts. */
void menus_add_shortcuts(GMenuModel *menus, GtkWidget *window);
/* Gives each button within `widget` the tooltip and the accessible label of its action. */
void menus_describe_buttons(GMenuModel *menus, GtkWidget *widget);
/* Appends the items of `source`, with shortcuts from pairs of an action and its accel. */
void menus_copy(GMenu *menu, GMenuModel *source, const char *const accels[][2], size_t count);
void menus_show_shortcuts(GMenuModel *menus, GtkWindow *parent);

#endif
