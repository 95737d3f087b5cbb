/* Whether the keyboard belongs to a field or to the canvas. */
#ifndef EDITOR_FOCUS_H
#define EDITOR_FOCUS_H

#include <gtk/gtk.h>
#include <stdbool.h>

/* A field is anything that holds a value: an entry, a list of choices, a check box or a slider. */
bool focus_is_in_field(GtkWindow *window);

/* From now on a click on a field that takes no text leaves the keyboard with `canvas`. */
void focus_return_after_clicks(GtkWindow *window, GtkWidget *canvas);

#endif
