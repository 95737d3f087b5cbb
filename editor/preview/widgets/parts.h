/* The small pieces from which the bar and the panel are built. */
#pragma once

#include "preview/controls/state.h"

/* Gives `widget` the memory `state`, and calls `refresh` with it on the "refresh" signal. */
void wp_part_bind(GtkWidget *widget, WpPreviewUi *ui, void *state, GCallback refresh);

/* A column that starts with its heading. */
GtkWidget *wp_part_section(const char *title);
/* These append what they make to `box`, and return it. */
GtkWidget *wp_part_add(GtkWidget *box, GtkWidget *child);
GtkWidget *wp_part_add_text(GtkWidget *box, const char *style);
GtkWidget *wp_part_add_grid(GtkWidget *box);

/* Puts a caption and `value` in a row of the grid, and returns `value`. They hide together. */
GtkWidget *wp_part_add_row(GtkWidget *grid, int row, const char *caption, GtkWidget *value);

/* It leaves the wheel to the panel, so that scrolling past it changes nothing. */
GtkWidget *wp_part_spin(double least, double most, double step);
/* A label that wraps, and never widens the panel. */
GtkWidget *wp_part_text(void);
/* Sets a label's plain text, and hides it if there is none. */
void wp_part_set_text(GtkWidget *label, const char *text);
/* Sets the tooltip and the accessible label. Returns the widget. */
GtkWidget *wp_part_describe(GtkWidget *widget, const char *description);
/* Ties a button to one of the preview's actions. Returns the button. */
GtkWidget *wp_part_action(GtkWidget *button, const char *action, const char *tooltip);
